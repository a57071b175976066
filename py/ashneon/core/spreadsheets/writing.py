"""CSV that a spreadsheet in the reader's language opens with a double click."""

import csv
import io
import re
from collections.abc import Iterable

from ashneon.core.log import in_words
from ashneon.core.text import decimal, without_overrides
from ashneon.core.words import _, pgettext

Cell = str | int | float | None
# Without it, Excel reads the file in the system's old code page.
BYTE_ORDER_MARK = "\ufeff"
FORMULA_STARTS = tuple("=+-@＝＋－＠")
# The words that spreadsheets in English or Polish accept inside a number, a date or a time.
_NUMERIC_WORD = re.compile(
    r"e|t|[ap]m?|zł|r|jan(uary)?|feb(ruary)?|mar(ch|zec|ca)?|apr(il)?|may|june?|july?|aug(ust)?"
    r"|sep(t|tember)?|oct(ober)?|nov(ember)?|dec(ember)?|sty(czeń|cznia)?|lut(y|ego)?"
    r"|kwi(ecień|etnia)?|maja?|cze(rwiec|rwca)?|lip(iec|ca)?|sie(rpień|rpnia)?|wrz(esień|eśnia)?"
    r"|paź(dziernika?)?|lis(topada?)?|gru(dzień|dnia)?"
)
_TRUTH_VALUES = ("true", "false", "prawda", "fałsz")


class Verbatim(str):
    """The app's own text, which is meant to be read as a time or a number."""

    __slots__ = ()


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
    if isinstance(value, str) and not isinstance(value, Verbatim):
        text = without_overrides(in_words(value))
        return f"'{text}" if _would_be_converted(text.strip().casefold()) else text
    return value


def _would_be_converted(text: str) -> bool:
    """Into a formula, a number, a date, a time or a truth value."""
    if text.startswith(FORMULA_STARTS) or text in _TRUTH_VALUES:
        return True
    if text.startswith("[") or not re.search(r"\d", text):
        return False
    return all(map(_NUMERIC_WORD.fullmatch, re.findall(r"[^\W\d_]+", text)))
