"""Lifting a stored table from each format to the next, as plain JSON."""

from ashneon.core.model import Migrations

MIGRATIONS: Migrations = {1: lambda table: table, 2: lambda table: table}
