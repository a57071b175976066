"""Lifts what surrounds a table to the next format. Each game migrates its own tables."""

from ashneon.core.decoding import convert
from ashneon.core.model import Migrations, Plain
from ashneon.storage.log_lines import PAGE_LINES, deflate

# Format 1 kept this many full pages of a log.
_KEPT_PAGES = 40


def _to_format_2(document: Plain) -> Plain:
    """Marks need the game's model, so they are made when the table is opened."""
    if document.get("type") == "backup":
        tables = convert(document.get("tables"), list[Plain])
        logs = (deflate(_with_steps(table.get("log", []), 0)) for table in tables)
        return document | {
            "tables": [table | {"log": log} for table, log in zip(tables, logs, strict=True)]
        }
    if "lines" in document:
        number = convert(document.get("number"), int)
        lines = _with_steps(document["lines"], number * PAGE_LINES)
        first = max(0, number - _KEPT_PAGES)
        steps = number * PAGE_LINES + len(lines)
        return document | {
            "lines": lines,
            "steps": steps,
            "first": first,
            "dropped": first * PAGE_LINES,
        }
    return {key: value for key, value in document.items() if key != "lineage"}


def _with_steps(lines: object, before: int) -> list[Plain]:
    """A line's step used to be its place."""
    numbered = enumerate(convert(lines, list[Plain]), before + 1)
    return [
        line | {"step": step, "flips": int(bool(line.get("undone")))} for step, line in numbered
    ]


MIGRATIONS: Migrations = {1: _to_format_2, 2: lambda document: document}
