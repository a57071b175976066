"""Lines of a log as values: how they are packed, and how two copies of a log combine."""

import binascii
import zlib
from collections import Counter
from collections.abc import Hashable, Iterable, Sequence
from typing import Annotated

import msgspec
from msgspec.structs import replace

from ashneon.core.decoding import check_size, convert, parse
from ashneon.core.log import Cast
from ashneon.core.model import Model, Name, Plain
from ashneon.core.refusal import Refusal
from ashneon.core.words import _

PAGE_LINES = 50
MAX_INFLATED = 64_000_000

Moment = Annotated[int, msgspec.Meta(ge=0, le=2**33)]
Count = Annotated[int, msgspec.Meta(ge=0, le=2**40)]


class LogLine(Model):
    """One tap."""

    at: Moment
    entries: tuple[Plain, ...]
    undone: bool = False
    id: Name = ""
    """Empty in lines of format 1, which are told apart by what they say."""
    step: Count = 0
    """Its number among the taps made on this copy; 0 if it came from another."""
    flips: Count = 0
    """How often it has been undone or redone, so that the later state wins a merge."""
    cast: Cast | None = None
    """Only a move's line has one, and none before format 3. Players see no line without it."""


class LogChange(Model):
    """Lines to take out, by their places before, and to put in, by their places after."""

    out: tuple[int, ...] = ()
    into: tuple[tuple[int, LogLine], ...] = ()
    flipped: int = 0
    skipped: int = 0
    """The number of old pages that it leaves alone. Places count from the next one."""

    def __bool__(self) -> bool:
        return bool(self.out or self.into)

    def balance(self) -> tuple[int, int]:
        """How many lines come and go. One that is only undone or redone does neither."""
        return len(self.into) - self.flipped, len(self.out) - self.flipped

    def apply(self, lines: Sequence[LogLine]) -> tuple[list[LogLine], "LogChange"]:
        """The changed lines, and the change that leads back."""
        out = {place: lines[place] for place in self.out if place < len(lines)}
        result = [line for place, line in enumerate(lines) if place not in out]
        for place, line in self.into:
            result.insert(place, line)
        places = tuple(place for place, _line in self.into)
        return result, LogChange(places, tuple(out.items()), skipped=self.skipped)


def merged_lines(
    mine: Sequence[LogLine], theirs: Sequence[LogLine], *, only: bool = False
) -> LogChange:
    """What brings in the lines that I lack, in order of time. With `only`, the rest of mine go."""
    arrived = dict(zip(_identities(theirs), theirs, strict=True))
    known = list(_identities(mine))
    lacking = arrived.keys() - set(known)
    new = [replace(line, step=0) for key, line in reversed(arrived.items()) if key in lacking]
    out: list[int] = []
    into: list[tuple[int, LogLine]] = []
    length = flipped = 0
    for place, (key, line) in enumerate(zip(known, mine, strict=True)):
        while new and new[-1].at < line.at:
            into.append((length, new.pop()))
            length += 1
        other = arrived.get(key)
        if other is None and only:
            out.append(place)
            continue
        if other and (other.flips > line.flips or (only and other.undone != line.undone)):
            out.append(place)
            flipped += 1
            flips = max(other.flips, line.flips + 1)
            into.append((length, replace(line, undone=other.undone, flips=flips)))
        length += 1
    return LogChange(tuple(out), (*into, *enumerate(reversed(new), length)), flipped)


def _identities(lines: Iterable[LogLine]) -> Iterable[Hashable]:
    seen: Counter[Hashable] = Counter()
    for line in lines:
        key = line.at, line.id or msgspec.json.encode(line.entries, order="deterministic")
        seen[key] += 1
        yield key, seen[key]


def deflate(value: object) -> str:
    """A sixth of the length of its JSON, in letters that any storage keeps in one byte each."""
    return binascii.b2a_base64(zlib.compress(msgspec.json.encode(value)), newline=False).decode()


def inflate(text: str, limit: int = MAX_INFLATED) -> bytes:
    try:
        stream = zlib.decompressobj()
        data = stream.decompress(binascii.a2b_base64(text), limit + 1)
    except (ValueError, zlib.error) as fault:
        raise _damaged() from fault
    check_size(len(data), limit)
    if not stream.eof:
        raise _damaged()
    return data


def inflate_lines(text: str) -> tuple[LogLine, ...]:
    return read_lines(inflate(text)) if text else ()


def read_lines(data: bytes) -> tuple[LogLine, ...]:
    return convert(parse(data), tuple[LogLine, ...])


def _damaged() -> Refusal:
    return Refusal("damaged", _("The log in it is cut short or damaged."))
