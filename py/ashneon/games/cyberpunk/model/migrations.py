"""How a table of an older format is lifted, as plain JSON."""

from ashneon.core.model import Migrations

MIGRATIONS: Migrations = {}
