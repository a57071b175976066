"""A table's log, in pages, so that a tap reads and writes one page however long the log is."""

import zlib
from collections.abc import Iterable, Iterator, Sequence
from functools import partial

import msgspec
from msgspec.structs import replace

from ashneon.core.decoding import convert
from ashneon.core.kinds import kind_of
from ashneon.core.log import Cast, Entry, LogPart, Record, Wording
from ashneon.core.model import Plain
from ashneon.core.refusal import Refusal
from ashneon.core.words import _
from ashneon.storage.loading import FORMAT, game_of
from ashneon.storage.log_lines import PAGE_LINES, LogChange, LogLine, deflate
from ashneon.storage.log_pages import DamagedPage, LogPage, is_intact, read_page
from ashneon.storage.save import to_text
from ashneon.storage.store import PREFIX, Store

LOG = f"{PREFIX}log:"
DAMAGED_PAGE = f"{PREFIX}damaged-page:"


class Unreadable(Entry, tag="Unreadable"):
    def wording(self) -> Wording:
        return Wording(_("An entry that cannot be read"))


class TableLog:
    """The page being filled is under `ashneon:log:<id>`; full ones add `:<number>`."""

    def __init__(self, store: Store, table_id: str, game: str) -> None:
        self._store = store
        self._key = LOG + table_id
        self._game = game
        self._aside = f"{DAMAGED_PAGE}{table_id}:"
        self._found_damaged: set[str] = set()

    def append(
        self, at: int, entries: Iterable[Entry], device: str, cast: Cast | None = None
    ) -> int:
        """Returns the new step."""
        last = self._last_page()
        if len(last.lines) == PAGE_LINES:
            self._write(last.number, last.lines)
            last = replace(last, number=last.number + 1, lines=())
        step = last.steps + 1
        line = LogLine(
            at, tuple(map(msgspec.to_builtins, entries)), id=f"{device}{step}", step=step, cast=cast
        )
        self._keep(replace(last, lines=(*last.lines, line), steps=step))
        return step

    def strike(self, step: int, undone: bool) -> None:
        if found := self._find(step):
            number, line = found
            struck = replace(line, undone=undone, flips=line.flips + 1)
            lines = tuple(struck if each is line else each for each in self._lines_on(number))
            last = self._last_page()
            if number == last.number:
                self._keep(replace(last, lines=lines))
            else:
                self._write(number, lines)

    def step(self, step: int) -> tuple[Record, ...]:
        return self.records_of(self.line(step))

    def line(self, step: int) -> LogLine:
        """An empty one if the log has no such step."""
        found = self._find(step)
        return found[1] if found else LogLine(0, ())

    def lines(self, skipped: int = 0) -> list[LogLine]:
        """Oldest first, after that many pages."""
        return [line for number in self._numbers()[skipped:] for line in self._lines_on(number)]

    def pages_before(self, moment: int) -> int:
        """How many of the oldest pages are from before then. It reads only the newer ones."""
        numbers = self._numbers()
        for number in reversed(numbers[:-1]):
            lines = self._lines_on(number)
            if lines and all(line.at < moment for line in lines):
                return numbers.index(number) + 1
        return 0

    def newest_lines(self) -> Iterator[LogLine]:
        for number in reversed(self._numbers()):
            yield from reversed(self._lines_on(number))

    def records(self) -> Iterator[Record]:
        """Newest first."""
        for line in self.newest_lines():
            yield from reversed(self.records_of(line))

    def tags(self) -> Iterator[object]:
        """Of the entries that stand, newest first, without decoding them."""
        standing = (line for line in self.newest_lines() if not line.undone)
        return (plain.get("type") for line in standing for plain in reversed(line.entries))

    def parts(self) -> list[LogPart]:
        """Each page as it is now, oldest first. Reading one leaves nothing decoded in the store."""
        texts = filter(None, map(self._store.read, (*self._full_keys(), self._key)))
        return [LogPart(text, partial(self._records_in, text)) for text in texts]

    def _records_in(self, text: str) -> list[Record]:
        return [record for line in read_page(text).lines for record in self.records_of(line)]

    def damaged(self) -> list[str]:
        """The texts of damaged pages, also of those that have since been written over.

        A page that this object has not read is judged by its checksum.
        """
        self._last_page()
        read = self._store.read
        keys = {key for key in self._full_keys() if not is_intact(read(key))}
        keys.update(self._found_damaged, self._store.under(self._aside))
        return list(dict.fromkeys(read(key) or "" for key in sorted(keys)))

    def set_aside(self, texts: Iterable[str]) -> None:
        """Keep the texts of damaged pages, for backups."""
        for text in texts:
            self._store.write(f"{self._aside}{zlib.crc32(text.encode(errors='replace'))}", text)

    def change(self, change: LogChange) -> LogChange:
        """Returns the change that leads back."""
        lines, way_back = change.apply(self.lines(change.skipped))
        last = self._last_page()
        first = last.first + change.skipped
        pages = [tuple(lines[at : at + PAGE_LINES]) for at in range(0, len(lines), PAGE_LINES)]
        filling = pages.pop() if pages else ()
        for number, page in enumerate(pages, first):
            old = self._page(number) if number < last.number else None
            if old is None or isinstance(old, DamagedPage) or old.lines != page:
                self._write(number, page)
        for number in range(first + len(pages), last.number):
            self._give_up(key := f"{self._key}:{number}")
            self._store.write(key, None)
        steps = max((line.step for line in lines), default=0)
        self._keep(
            replace(last, number=first + len(pages), lines=filling, steps=max(steps, last.steps))
        )
        return way_back

    def note_dropped(self, count: int) -> None:
        self._keep(replace(self._last_page(), dropped=count))

    def shorten(self, kept: int) -> None:
        """Drop the oldest pages, leaving at least `kept` lines."""
        last = self._last_page()
        pages = self.spare_lines(kept) // PAGE_LINES
        for key in self._full_keys()[:pages]:
            if not is_intact(text := self._store.read(key)):
                self.set_aside([text or ""])
            self._store.discard(key)
        self._keep(
            replace(last, first=last.first + pages, dropped=last.dropped + pages * PAGE_LINES)
        )

    def spare_lines(self, kept: int) -> int:
        """How many lines `shorten` would drop."""
        return max(0, self.length() - kept) // PAGE_LINES * PAGE_LINES

    def length(self) -> int:
        last = self._last_page()
        return (last.number - last.first) * PAGE_LINES + len(last.lines)

    def last_step(self) -> int:
        return self._last_page().steps

    def dropped(self) -> int:
        return self._last_page().dropped

    def last_played(self) -> int:
        return max((line.at for line in self._last_page().lines), default=0)

    def _find(self, step: int) -> tuple[int, LogLine] | None:
        """The line and the number of its page."""
        for number in reversed(self._numbers()) if step > 0 else ():
            for line in reversed(self._lines_on(number)):
                if 0 < line.step <= step:
                    return (number, line) if line.step == step else None
        return None

    def records_of(self, line: LogLine) -> tuple[Record, ...]:
        name = line.id or zlib.crc32(msgspec.json.encode(line.entries, order="sorted"))
        key = f"{line.at}.{name}"
        return tuple(
            Record(
                line.step,
                line.at,
                _entry(self._game, plain),
                line.undone,
                f"{key}.{place}",
                cast=line.cast,
            )
            for place, plain in enumerate(line.entries)
        )

    def _numbers(self) -> range:
        last = self._last_page()
        return range(last.first, last.number + 1)

    def _full_keys(self) -> list[str]:
        return [f"{self._key}:{number}" for number in self._numbers()[:-1]]

    def _last_page(self) -> LogPage:
        page = self._store.load(self._key, read_page)
        if not isinstance(page, DamagedPage):
            return page
        ends = (key.rpartition(":")[2] for key in self._store.under(f"{self._key}:"))
        numbers = sorted(map(int, filter(str.isdecimal, ends)))
        if not numbers and self._store.read(self._key) is None:
            return LogPage(FORMAT, 0)
        self._found_damaged.add(self._key)
        first, number = (numbers[0], numbers[-1] + 1) if numbers else (0, 0)
        lines = (*(self._page(number - 1).lines if numbers else ()), *page.lines)
        # Past any step that a lost line may have had.
        steps = max((line.step for line in lines), default=0) + PAGE_LINES
        return LogPage(FORMAT, number, page.lines, steps=steps, first=first, dropped=page.dropped)

    def _lines_on(self, number: int) -> tuple[LogLine, ...]:
        last = self._last_page()
        return (last if number == last.number else self._page(number)).lines

    def _page(self, number: int) -> LogPage:
        key = f"{self._key}:{number}"
        page = self._store.load(key, read_page)
        if isinstance(page, DamagedPage):
            self._found_damaged.add(key)
        return page

    def _give_up(self, *keys: str) -> None:
        """Before pages that have been read are written over."""
        damaged = self._found_damaged.intersection(keys)
        self.set_aside(self._store.read(key) or "" for key in damaged)
        self._found_damaged -= damaged

    def _keep(self, last: LogPage) -> None:
        self._give_up(self._key)
        self._store.keep(self._key, replace(last, format=FORMAT))

    def _write(self, number: int, lines: Sequence[LogLine]) -> None:
        key = f"{self._key}:{number}"
        self._give_up(key)
        # Few full pages are read again, so they are not held decoded.
        self._store.write(key, to_text(LogPage(FORMAT, number, packed=deflate(lines))))


def _entry(game: str, plain: Plain) -> Entry:
    try:
        game_of(game)  # its entries are known once it is imported
        return convert(plain, kind_of(Entry, game, plain.get("type")) or Unreadable)
    except Refusal:
        return Unreadable()
