"""A table's log, in pages, so that a tap reads and writes one page however long the log is."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Annotated, Any

import msgspec
from msgspec.structs import replace

from ashneon.core.decoding import convert
from ashneon.core.kinds import kind_of
from ashneon.core.log import Entry, Record, Wording
from ashneon.core.model import Model, at_most
from ashneon.core.refusal import Refusal
from ashneon.core.words import _
from ashneon.storage.loading import FORMAT, game_of, load_if_valid
from ashneon.storage.save import to_text
from ashneon.storage.store import PREFIX, Store

LOG = f"{PREFIX}log:"
PAGE_LINES = 50
KEPT_PAGES = 40
KEPT_LINES = PAGE_LINES * KEPT_PAGES

Moment = Annotated[int, msgspec.Meta(ge=0, le=2**33)]


class LogLine(Model):
    """One tap. Its step is its place in the log, counted from 1."""

    at: Moment
    entries: tuple[dict[str, Any], ...]
    undone: bool = False


class LogPage(Model):
    format: int
    number: Annotated[int, msgspec.Meta(ge=0)]
    lines: Annotated[tuple[LogLine, ...], at_most(PAGE_LINES)]


class Unreadable(Entry, tag="Unreadable"):
    def wording(self) -> Wording:
        return Wording(_("An entry that cannot be read"))


class TableLog:
    """The page being filled is under `ashneon:log:<id>`; full ones add `:<number>`."""

    def __init__(self, store: Store, table_id: str, game: str) -> None:
        self._store = store
        self._key = LOG + table_id
        self._game = game

    def append(self, at: int, entries: Iterable[Entry]) -> int:
        """Returns the new step."""
        return self.extend([LogLine(at, tuple(map(msgspec.to_builtins, entries)))])

    def extend(self, lines: Iterable[LogLine]) -> int:
        last = self._last_page()
        number, filling = last.number, list(last.lines)
        for line in lines:
            if len(filling) == PAGE_LINES:
                # Few full pages are read again, so they are not held decoded.
                full = LogPage(FORMAT, number, tuple(filling))
                self._store.write(f"{self._key}:{number}", to_text(full))
                self._store.write(f"{self._key}:{number - KEPT_PAGES}", None)
                number, filling = number + 1, []
            filling.append(line)
        self._write(self._key, number, filling)
        return number * PAGE_LINES + len(filling)

    def strike(self, step: int, undone: bool) -> None:
        number, place = divmod(step - 1, PAGE_LINES)
        key = self._key_of(number)
        lines = list(self._lines_on(key))
        if place < len(lines):
            lines[place] = replace(lines[place], undone=undone)
            self._write(key, number, lines)

    def step(self, step: int) -> tuple[Record, ...]:
        number, place = divmod(step - 1, PAGE_LINES)
        lines = self._lines_on(self._key_of(number)) if step > 0 else ()
        return self._records(step, lines[place]) if place < len(lines) else ()

    def lines(self) -> Iterator[tuple[int, LogLine]]:
        """Steps and their lines, newest first."""
        last = self._last_page().number
        for number in range(last, max(last - KEPT_PAGES - 1, -1), -1):
            lines = self._lines_on(self._key_of(number))
            yield from reversed(list(enumerate(lines, number * PAGE_LINES + 1)))

    def records(self) -> Iterator[Record]:
        """Newest first."""
        for step, line in self.lines():
            yield from reversed(self._records(step, line))

    def lacks(self, lines: Sequence[LogLine]) -> tuple[LogLine, ...]:
        """Those of another copy's lines that are not here, and were not dropped as too old."""
        if not lines:
            return ()
        here = [line for _step, line in self.lines()]
        known = {_identity(line) for line in here}
        oldest = min(line.at for line in here) if len(here) >= KEPT_LINES else 0
        recent = (line for line in lines if line.at >= oldest)
        return tuple(line for line in recent if _identity(line) not in known)

    def length(self) -> int:
        """The number of steps ever made."""
        last = self._last_page()
        return last.number * PAGE_LINES + len(last.lines)

    def last_played(self) -> int:
        return max((line.at for line in self._last_page().lines), default=0)

    def _records(self, step: int, line: LogLine) -> tuple[Record, ...]:
        return tuple(
            Record(step, line.at, _entry(self._game, plain), line.undone) for plain in line.entries
        )

    def _last_page(self) -> LogPage:
        page = self._store.load(self._key, _read_page)
        if page is not None:
            return page
        numbers = (key.rpartition(":")[2] for key in self._store.under(f"{self._key}:"))
        return LogPage(FORMAT, max(map(int, filter(str.isdecimal, numbers)), default=-1) + 1, ())

    def _key_of(self, number: int) -> str:
        return self._key if number == self._last_page().number else f"{self._key}:{number}"

    def _lines_on(self, key: str) -> tuple[LogLine, ...]:
        page = self._store.load(key, _read_page)
        return page.lines if page else ()

    def _write(self, key: str, number: int, lines: list[LogLine]) -> None:
        self._store.keep(key, LogPage(FORMAT, number, tuple(lines)))


def _identity(line: LogLine) -> bytes:
    return msgspec.json.encode((line.at, line.entries), order="deterministic")


def _read_page(text: str | None) -> LogPage | None:
    """A damaged page costs its own lines and no more."""
    return load_if_valid(text, LogPage)


def _entry(game: str, plain: dict[str, Any]) -> Entry:
    try:
        game_of(game)  # its entries are known once it is imported
        return convert(plain, kind_of(Entry, game, plain.get("type")) or Unreadable)
    except Refusal:
        return Unreadable()
