"""Numbers, names and searches as a reader expects them."""

import functools
import re
import unicodedata
from typing import SupportsFloat

from ashneon.core.words import pgettext

# Invisible characters that set the direction of whatever follows them.
OVERRIDES = "\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069"
# Each of these comes after its plain letter, and ż after ź.
POLISH_LETTERS = "ąćęłńóśźż"


def decimal(number: SupportsFloat, places: int = 1) -> str:
    nudged = float(number) * (1 + 1e-12)  # or a half would round to even
    return f"{nudged:.{places}f}".replace(".", pgettext("decimal mark", "."))


def percent(chance: SupportsFloat) -> str:
    """Never 0% or 100% for what is not. Pass a `Fraction` where the difference can be tiny."""
    value = float(chance) * 100
    if value in (0, 100) and chance in (0, 1):  # the second is slow for a fraction
        return f"{value:.0f}%"
    if value < 0.1:
        return f"<{decimal(0.1)}%"
    if value > 99.9:
        return f">{decimal(99.9)}%"
    return f"{int(value + 0.5)}%" if 1 <= value <= 99 else f"{decimal(value)}%"


def plain(number: int | str) -> str:
    """With a minus sign in place of Python's hyphen."""
    return str(number).replace("-", "−")


def signed(number: int) -> str:
    return f"+{number}" if number > 0 else plain(number)


def dotted(*parts: object) -> str:
    """Empty parts are left out."""
    return " · ".join(str(part) for part in parts if part)


def shortened(text: str, limit: int) -> str:
    return text if len(text) <= limit else f"{text[:limit]}…"


def matches(query: str, text: str) -> bool:
    """Whether every word of `query` is in `text`, ignoring case and diacritics."""
    folded = query and _fold(text)
    return all(word in folded for word in _fold(query).split())


@functools.lru_cache(maxsize=256)  # a pasted column repeats a few words
def simplified(text: str) -> str:
    """For telling names that others typed: only their words, without case or diacritics."""
    return " ".join(re.findall(r"[^\W_]+", _fold(text)))


def alphabetical(name: str) -> list[tuple[str, int]]:
    """The key for sorting names: the Polish alphabet, ignoring case and other diacritics."""
    return list(map(_rank, unicodedata.normalize("NFC", name.casefold())))


def without_overrides(text: str) -> str:
    """So that a name cannot reverse the text around it. Hebrew and Arabic need none of them."""
    for mark in OVERRIDES:  # ten times quicker than one regular expression
        text = text.replace(mark, "")
    return text


@functools.cache
def _rank(letter: str) -> tuple[str, int]:
    return _fold(letter), POLISH_LETTERS.find(letter)


def _fold(text: str) -> str:
    if text.isascii():
        return text.lower()
    # Unicode does not split "ł" into a letter and a mark.
    letters = unicodedata.normalize("NFKD", text.casefold()).replace("ł", "l")
    return "".join(letter for letter in letters if not unicodedata.combining(letter))
