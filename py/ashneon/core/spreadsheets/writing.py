"""CSV that a spreadsheet in the reader's language opens with a double click."""

import csv
import io
from collections.abc import Iterable

from ashneon.core.log import in_words
from ashneon.core.text import decimal, without_overrides
from ashneon.core.words import _, pgettext

Cell = str | int | float | None
# Without it, Excel reads the file in the system's old code page.
BYTE_ORDER_MARK = "\ufeff"
FORMULA_STARTS = tuple("=+-@＝＋－＠")


def csv_lines(rows: Iterable[Iterable[Cell]]) -> str:
    """Where decimals take a comma, spreadsheets expect a semicolon between cells."""
    text = io.StringIO()
    delimiter = ";" if pgettext("decimal mark", ".") == "," else ","
    csv.writer(text, delimiter=delimiter).writerows(map(_cell, row) for row in rows)
    return text.getvalue()


def csv_file(headings: Iterable[str], lines: Iterable[str]) -> str:
    return "".join([BYTE_ORDER_MARK, csv_lines([headings]), *lines])


def _cell(value: Cell) -> str | int | None:
    if isinstance(value, bool):
        return _("yes") if value else _("no")
    if isinstance(value, float):
        return decimal(value, 4)
    if isinstance(value, str):
        text = without_overrides(in_words(value))
        return f"'{text}" if text.lstrip().startswith(FORMULA_STARTS) else text
    return value
