"""A spreadsheet's cells as numbers and flags. What could mean two things is refused."""

import re
import unicodedata
from fractions import Fraction
from typing import NamedTuple

from ashneon.core.refusal import Refusal
from ashneon.core.span import Span
from ashneon.core.text import shortened
from ashneon.core.words import _

_DIGITS = re.compile("[0-9]{1,12}")
_NUMBER = re.compile(r"([+-]?)([0-9]{1,3}(?:[ '’][0-9]{3})+|[0-9]{0,12})(?:[.,]([0-9]{1,12}))?")


class Cell(NamedTuple):
    heading: str
    text: str

    def __bool__(self) -> bool:
        return bool(self.text)

    def label(self) -> str:
        words = _("“{text}” under “{heading}”") if self else _("Nothing under “{heading}”")
        return words.format(text=shortened(self.text, 40), heading=shortened(self.heading, 40))

    def refusal(self, advice: str) -> "Unclear":
        """`advice` says how to write it."""
        return Unclear(self, advice)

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


class Unclear(Refusal):
    def __init__(self, cell: Cell, advice: str) -> None:
        reason = _("{cell} is unclear.").format(cell=cell.label())
        super().__init__("unclear", f"{reason} {advice}")
        self.cell, self.advice = cell, advice


EMPTY = Cell("", "")


class Row(NamedTuple):
    cells: dict[str, Cell]
    """By what their columns mean."""
    others: list[Cell]
    """Those that are filled in, and mean nothing but their words."""

    def cell(self, key: str) -> Cell:
        return self.cells.get(key, EMPTY)
