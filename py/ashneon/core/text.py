"""Numbers and searches as a reader expects them."""

import unicodedata
from typing import SupportsFloat

from ashneon.core.words import pgettext


def decimal(number: SupportsFloat, places: int = 1) -> str:
    return f"{float(number):.{places}f}".replace(".", pgettext("decimal mark", "."))


def percent(chance: SupportsFloat) -> str:
    """Never 0% or 100% for what is not. Pass a `Fraction` where the difference can be tiny."""
    if chance in (0, 1):
        return f"{float(chance):.0%}"
    value = float(chance) * 100
    if value < 0.1:
        return f"<{decimal(0.1)}%"
    if value > 99.9:
        return f">{decimal(99.9)}%"
    return f"{int(value + 0.5)}%" if 1 <= value <= 99 else f"{decimal(value)}%"


def signed(number: int) -> str:
    return f"{number:+d}".replace("-", "−") if number else "0"


def matches(query: str, text: str) -> bool:
    """Whether every word of `query` is in `text`, ignoring case and diacritics."""
    folded = _fold(text)
    return all(word in folded for word in _fold(query).split())


def _fold(text: str) -> str:
    # Unicode does not split "ł" into a letter and a mark.
    letters = unicodedata.normalize("NFKD", text.casefold()).replace("ł", "l")
    return "".join(letter for letter in letters if not unicodedata.combining(letter))
