"""Rows pasted from a spreadsheet, read by their headings. What could mean two things is refused."""

import csv
import io
import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterator
from fractions import Fraction
from itertools import islice
from typing import NamedTuple

from ashneon.core.refusal import Refusal
from ashneon.core.span import Span
from ashneon.core.text import shortened
from ashneon.core.words import _

# Of two that fit the headings equally, the earlier wins.
_SEPARATORS = "\t;,|"
_TITLE_LINES = 20
_NOTHING = re.compile(r"[-–—−:`\s]*|#?n/a|null", re.IGNORECASE)
_DIGITS = re.compile("[0-9]{1,12}")
_NUMBER = re.compile(r"([+-]?)([0-9]{1,3}(?:[ '’][0-9]{3})+|[0-9]{0,12})(?:[.,]([0-9]{1,12}))?")


class Cell(NamedTuple):
    heading: str
    text: str

    def __bool__(self) -> bool:
        return bool(self.text)

    def refusal(self, advice: str) -> Refusal:
        """`advice` says how to write it."""
        text = shortened(self.text, 40)
        reason = _("“{text}” under “{heading}” is unclear.").format(text=text, heading=self.heading)
        return Refusal("unclear", f"{reason} {advice}")

    def up_to(self, limit: int) -> str:
        if len(self.text) > limit:
            reason = _("“{place}” is longer than its limit of {limit}.")
            raise Refusal("too_long", reason.format(place=self.heading, limit=limit))
        return self.text

    def number(self, unit: str = "") -> Fraction:
        """With a decimal point or comma, and perhaps a `unit`, which is a pattern, after it."""
        if _DIGITS.fullmatch(self.text):
            return Fraction(int(self.text))
        text = unicodedata.normalize("NFKC", self.text).replace("−", "-").replace("–", "-")
        found = _NUMBER.fullmatch(re.sub(f"(?i)(?:{unit})$", "", text).strip())
        if not found or not (found[2] or found[3]):
            raise self.refusal(_("Write one number."))
        sign, whole, decimals = found[1], re.sub("[^0-9]", "", found[2]), found[3] or ""
        if len(decimals) == 3 and 0 < int(whole or 0) < 1000:
            advice = _("Write {thousands} or {decimal}.")
            shorter = found[0].rstrip("0").rstrip(".,")
            decimal = shorter if shorter != found[0] else f"{shorter}0"
            raise self.refusal(advice.format(thousands=sign + whole + decimals, decimal=decimal))
        return Fraction(int(f"{sign}{whole}{decimals}"), 10 ** len(decimals))

    def whole(self, span: Span, usual: int = 0, unit: str = "") -> int:
        if not self:
            return usual
        number = self.number(unit)
        if number.denominator != 1 or span.clamp(int(number)) != number:
            advice = _("Write a whole number from {low} to {high}.")
            raise self.refusal(advice.format(low=span.low, high=span.high))
        return int(number)

    def flag(self) -> bool:
        word = self.text.casefold()
        if word in ("yes", "y", "true", "tak", "t", "prawda", "1", "x", "+", "✓"):
            return True
        if word in ("", "no", "n", "false", "nie", "fałsz", "0"):
            return False
        raise self.refusal(_("Write yes or no."))


_EMPTY = Cell("", "")


class Row(NamedTuple):
    line: int
    """Counted from the top of the text."""
    cells: dict[str, Cell]
    others: list[Cell]
    """Those that are filled in under headings that are not known."""
    fault: str
    """Why its cells may not be under their headings."""

    def cell(self, key: str) -> Cell:
        return self.cells.get(key, _EMPTY)


class Sheet(NamedTuple):
    rows: list[Row]
    known: dict[str, str]
    """The headings as they are written, by their keys."""
    unknown: list[str]


Line = tuple[int, list[str]]


def read_sheet(text: str, key_of: Callable[[str], str | None], needed: str) -> Sheet | None:
    """`key_of` knows the headings. None if no line near the top has the one that is `needed`."""
    text = unicodedata.normalize("NFC", re.sub("[\0\u200b\ufeff]", "", text))
    best, found = (0, 0), None
    for separator in _SEPARATORS:
        for number, cells in islice(_lines(text, separator), _TITLE_LINES):
            keys = set(map(key_of, cells)) - {None}
            fit = len(keys), sum(map(bool, cells))
            if needed in keys and fit > best:
                best, found = fit, (separator, cells, number)
    if found is None:
        return None
    separator, headings, top = found
    lines = [line for line in _lines(text, separator) if line[0] > top]
    places: dict[str, int] = {}
    for place, heading in enumerate(headings):
        if key := key_of(heading):
            places.setdefault(key, place)
    # Every row may end in a separator. One row with more commas than the rest has one in a cell.
    widths = Counter(len(cells) for _line, cells in lines).most_common(1)
    width = max([len(headings), *(width for width, _count in widths)])
    rows = [
        _row(line, headings, places, _fault(line[1], headings, width, separator))
        for line in lines
        if line[1][: len(headings)] != headings
    ]
    unknown = [each for place, each in enumerate(headings) if each and place not in places.values()]
    return Sheet(rows, {key: headings[place] for key, place in places.items()}, unknown)


def _lines(text: str, separator: str) -> Iterator[Line]:
    """Those that are not empty."""
    for number, cells in _split(text, separator):
        tidy = list(map(_tidy, cells))
        if any(tidy):
            yield number, tidy


def _split(text: str, separator: str, *, quotes: bool = True) -> list[Line]:
    """A quotation mark that is never closed is only a character."""
    reader = csv.reader(
        io.StringIO(text, newline=None),
        delimiter=separator,
        quoting=csv.QUOTE_MINIMAL if quotes else csv.QUOTE_NONE,
        skipinitialspace=True,
        strict=True,
    )
    lines, number = [], 1
    try:
        for cells in reader:
            lines.append((number, cells))
            number = reader.line_num + 1
    except csv.Error:
        return _split(text, separator, quotes=False) if quotes else lines
    return lines


def _tidy(cell: str) -> str:
    if _NOTHING.fullmatch(cell.strip()):
        return ""
    return "\n".join(" ".join(line.split()) for line in cell.strip().splitlines())


def _fault(cells: list[str], headings: list[str], width: int, separator: str) -> str:
    if any(cells[len(headings) :]) or (separator == "," and len(cells) > width):
        reason = _("It has {cells} cells for {headings} headings. Put quotes around any “{mark}”.")
        if separator == "\t":
            reason = _("It has {cells} cells for {headings} headings.")
        return reason.format(cells=len(cells), headings=len(headings), mark=separator)
    if len(cells) == 1 < len(headings):
        return _("It is not split into cells, so it may be a title.")
    return ""


def _row(line: Line, headings: list[str], places: dict[str, int], fault: str) -> Row:
    number, texts = line
    cells = list(map(Cell, headings, texts + [""] * len(headings)))
    if not headings[0] and cells[0].text.isdecimal():
        cells[0] = _EMPTY  # the row's number
    others = [cell for place, cell in enumerate(cells) if cell and place not in places.values()]
    return Row(number, {key: cells[place] for key, place in places.items()}, others, fault)
