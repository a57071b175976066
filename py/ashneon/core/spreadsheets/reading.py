"""A pasted text or a CSV file as headings and rows, however it was saved."""

import csv
import io
import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterator
from itertools import islice
from typing import NamedTuple

from ashneon.core.refusal import Refusal
from ashneon.core.words import _

MAX_ROWS = 1_000
MAX_COLUMNS = 60
# Of two that fit the headings equally, the earlier wins.
_SEPARATORS = "\t;,|"
_TITLE_LINES = 20
_DITTO = ('"', "〃")
_NOTHING = re.compile(r"[-–—−:`\s]*|#?n/a|null", re.IGNORECASE)


class Line(NamedTuple):
    number: int
    """Counted from the top of the text."""
    cells: list[str]
    fault: str = ""
    """Why its cells may not be under their headings."""


class Sheet(NamedTuple):
    """Each of its `rows` has a cell for each heading."""

    headings: Line
    rows: list[Line]


def read_sheet(text: str, is_heading: Callable[[str], object]) -> Sheet:
    """The headings are the line near the top with the most known ones, or else the widest."""
    text = unicodedata.normalize("NFC", re.sub("[\0\u200b\ufeff]", "", text))
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    tops = [
        (mark, line) for mark in _SEPARATORS for line in islice(_lines(text, mark), _TITLE_LINES)
    ]
    if not tops:
        raise Refusal("no_rows", _("There are no rows here."))
    separator, top = max(tops, key=lambda each: _fit(each[1].cells, is_heading))
    headings = top.cells
    lines = [
        line
        for line in _lines(text, separator)
        if line.number > top.number and line.cells[: len(headings)] != headings
    ]
    if len(lines) > MAX_ROWS or any(headings[MAX_COLUMNS:]):
        reason = _(
            "Rows: {rows}, columns: {columns}. At most {most_rows} rows of {most_columns} columns "
            "are read at a time."
        )
        sizes = {"rows": len(lines), "columns": len(headings)}
        reason = reason.format(**sizes, most_rows=MAX_ROWS, most_columns=MAX_COLUMNS)
        raise Refusal("too_many_rows", reason)
    top = top._replace(cells=headings[:MAX_COLUMNS])
    return Sheet(top, list(_rows(lines, top.cells, separator)))


def _fit(cells: list[str], is_heading: Callable[[str], object]) -> tuple[int, int]:
    """A number marks a row of the list, which may also hold a word such as "weapon"."""
    filled = set(cells) - {""}
    return sum(bool(is_heading(each)) for each in filled) - any(map(str.isdecimal, filled)), len(
        filled
    )


def _lines(text: str, separator: str) -> Iterator[Line]:
    """Those that are not empty."""
    source = io.StringIO(_with_marks_quoted(text, separator))
    reader, number = csv.reader(source, delimiter=separator, skipinitialspace=True), 1
    try:
        for cells in reader:
            if any(tidy := list(map(_tidy, cells))):
                yield Line(number, tidy)
            number = reader.line_num + 1
    except csv.Error as fault:
        reason = _("A cell in line {number} is too long.").format(number=number)
        raise Refusal("too_long", reason) from fault


def _with_marks_quoted(text: str, separator: str) -> str:
    """Spreadsheets copy `"Lucky" coin` and a ditto mark unquoted, and `csv` would open a quote."""
    if '"' not in text:
        return text
    edge, inside = f"{separator}\n", '(?:[^"]|"")*+'
    # A mark alone in its cell is a ditto, unless what follows it closes as a quoted cell does.
    quoted = rf'"(?![{edge}]){inside}"|"(?:\n{inside}|[{separator}][^"\n]*+)(?<![{edge}])"'
    cell = rf'(?<![^{edge}]) *+(?:(?:{quoted}) *+(?![^{edge}])|("[^{edge}]*))'
    return re.sub(cell, lambda it: '"' + it[1].replace('"', '""') + '"' if it[1] else it[0], text)


def _tidy(cell: str) -> str:
    if cell.isdecimal():  # most cells of a long list
        return cell
    if _NOTHING.fullmatch(cell.strip()):
        return ""
    return "\n".join(" ".join(line.split()) for line in cell.strip().splitlines())


def _rows(lines: list[Line], headings: list[str], separator: str) -> Iterator[Line]:
    # Every row may end in a separator. One row with more commas than the rest has one in a cell.
    widths = Counter(len(line.cells) for line in lines).most_common(1)
    width = max([len(headings), *(width for width, _count in widths)])
    above = blank = [""] * len(headings)
    for number, cells, _none in lines:
        pairs = zip(cells + blank, above, strict=False)
        above = [over if cell in _DITTO and over else cell for cell, over in pairs]
        yield Line(number, above, _fault(cells, headings, width, separator))


def _fault(cells: list[str], headings: list[str], width: int, separator: str) -> str:
    if any(cells[len(headings) :]) or (separator == "," and len(cells) > width):
        reason = _("It has {cells} cells for {headings} headings. Put quotes around any “{mark}”.")
        if separator == "\t":
            reason = _("It has {cells} cells for {headings} headings.")
        return reason.format(cells=len(cells), headings=len(headings), mark=separator)
    if len(cells) == 1 < len(headings):
        return _("It is not split into cells, so it may be a title.")
    return ""
