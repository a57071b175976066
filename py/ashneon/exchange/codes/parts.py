"""A link's payload in parts, for QR codes that are shown in turn and caught in any order.

A part is `<code>-<number>-<count>-<letters>`, where `code` tells one payload from another.
"""

import re
import zlib
from typing import NamedTuple

from ashneon.core.refusal import Refusal
from ashneon.core.words import _

# With the site's address, about the most that a phone reads at once from a small, blurred code.
PART_LENGTH = 380
MAX_PARTS = 99
# Two phones may be in view at once, and a code may change while it is being read.
MAX_UNFINISHED = 4

_PART = re.compile(
    rf"([0-9a-f]{{8}})-([0-9]{{1,2}})-([0-9]{{1,2}})-([0-9A-Za-z]{{1,{PART_LENGTH}}})"
)


class Part(NamedTuple):
    code: str
    number: int
    """From 1."""
    total: int
    letters: str


def code_of(text: str) -> str:
    return f"{zlib.crc32(text.encode()):08x}"


def split(payload: str) -> list[str]:
    """Of nearly one length, so that the pictures keep their size."""
    total = -(-len(payload) // PART_LENGTH)
    if total > MAX_PARTS:
        raise Refusal("too_large", _("This is too long for a QR code. Send a file instead."))
    code, cuts = code_of(payload), [len(payload) * at // total for at in range(total + 1)]
    return [f"{code}-{n}-{total}-{payload[cuts[n - 1] : cuts[n]]}" for n in range(1, total + 1)]


def read_part(text: str) -> Part:
    found = _PART.fullmatch(text)
    if found is None or not 1 <= int(found[2]) <= int(found[3]):
        raise Refusal("altered", _("That code is damaged, or comes from a newer version."))
    return Part(found[1], int(found[2]), int(found[3]), found[4])


class Collector:
    def __init__(self) -> None:
        self._caught: dict[tuple[str, int], list[str]] = {}
        """By code and count, the one last seen last. A part that is still to come is empty."""
        self.sighted: dict[str, int] = {}
        """When each code that has been dealt with was last in view; 0 while it is previewed."""

    def add(self, part: Part) -> str | None:
        """The payload, once this was its last missing part. It carries its own checksum."""
        key = part.code, part.total
        caught = self._caught.pop(key, [""] * part.total)
        caught[part.number - 1] = part.letters
        if all(caught):
            return "".join(caught)
        self._caught = dict([*self._caught.items(), (key, caught)][-MAX_UNFINISHED:])
        return None

    def clear(self) -> None:
        self._caught.clear()

    def progress(self) -> list[bool]:
        """For each part of the code last seen, whether it is caught."""
        return [bool(letters) for letters in next(reversed(self._caught.values()), [])]
