"""localStorage with a memory behind it, so that play goes on when the browser stops keeping."""

from collections.abc import Callable, Mapping
from typing import Any, Literal, Protocol, TypeVar

from ashneon.core.refusal import Refusal
from ashneon.core.words import _
from ashneon.storage.save import to_text

PREFIX = "ashneon:"
# Written with everything else, so its absence shows that the storage was wiped.
SENTINEL = f"{PREFIX}seal"
# Its two values are of one length, so a full storage still takes the change.
SAVED, UNSAVED = "1", "0"
# What makes room when the storage is full, first to last.
DISPOSABLE = (f"{PREFIX}screen", f"{PREFIX}undo:", f"{PREFIX}spare:")
# It must not outlive any change that was counted under it.
DEVICE_ID = f"{PREFIX}device:"
PLAYED = (f"{PREFIX}table:", f"{PREFIX}log:")

Problem = Literal["", "full", "blocked", "cleared"]
Document = TypeVar("Document")


class Storage(Protocol):
    def get(self, key: str) -> str | None: ...
    def set(self, key: str, text: str) -> bool:
        """False when the browser refuses; the old value then stands."""

    def remove(self, key: str) -> None: ...
    def keys(self) -> list[str]: ...
    def blocked(self) -> bool: ...


def table_in(key: str) -> str:
    """A table's keys are `ashneon:<kind>:<id>`, with or without a number after them."""
    return "".join(key.split(":")[2:3])


class Store:
    """Writes wait for `commit`, so a tap that fails half way leaves nothing behind.

    The keys of one table are written together or not at all.
    """

    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._seen: dict[str, str | None] = {}
        self._fresh: set[str] = set()
        self._staged: dict[str, str | None] = {}
        self._discarded: list[str] = []
        self._unsaved: dict[str, str | None] = {}
        self._decoded: dict[str, tuple[str | None, Any]] = {}
        self.was_cleared = False
        self.must_fit = False
        """Set by a tap whose writes are refused, not held in memory, if there is no room."""

    def begin(self) -> None:
        """Start a tap: drop uncommitted writes, and expect that other windows have written."""
        self._staged.clear()
        self._discarded.clear()
        self._fresh.clear()
        self.must_fit = False
        if self._seen.get(SENTINEL) and self._storage.get(SENTINEL) is None:
            lost = {
                key: text
                for key, text in self._seen.items()
                if text is not None and not key.startswith(DEVICE_ID)
            }
            self._unsaved = lost | self._unsaved
            self._seen.clear()
            self.was_cleared = True

    def read(self, key: str) -> str | None:
        if key in self._staged:
            return self._staged[key]
        if key in self._unsaved:
            return self._unsaved[key]
        if key not in self._fresh:
            self._seen[key] = self._storage.get(key)
            self._fresh.add(key)
        return self._seen[key]

    def write(self, key: str, text: str | None) -> None:
        self._staged[key] = text
        self._decoded.pop(key, None)

    def discard(self, key: str) -> None:
        """A removal that the user asked for. It goes first, whatever else fails to fit."""
        self.write(key, None)
        self._discarded.append(key)

    def load(self, key: str, decode: Callable[[str | None], Document]) -> Document:
        """`decode` runs only for a text that this window has neither loaded nor kept before."""
        text = self.read(key)
        known = self._decoded.get(key)
        if known is None or known[0] != text:
            known = self._decoded[key] = (text, decode(text))
        document: Document = known[1]
        return document

    def keep(self, key: str, document: object) -> str:
        """Write a frozen document, and return its text."""
        text = self._staged[key] = to_text(document)
        self._decoded[key] = (text, document)
        return text

    def under(self, prefix: str) -> list[str]:
        known = dict.fromkeys(self._storage.keys(), "") | self._unsaved | self._staged
        return sorted(
            key for key, text in known.items() if key.startswith(prefix) and text is not None
        )

    def read_all(self) -> None:
        """Read everything, so that a wipe spares the tables that are not open as well."""
        present = self._storage.keys()
        self._seen = {key: self._seen[key] for key in present if key in self._seen}
        self._fresh.intersection_update(self._seen)
        for key in present:
            # Old log pages hardly change, and there can be megabytes of them.
            settled = key in self._seen and key.count(":") > 2
            if key.startswith(PREFIX) and not key.startswith(DISPOSABLE) and not settled:
                self.read(key)

    def commit(self, *, retry: bool = True) -> None:
        """Without `retry`, what did not fit before waits for the next write."""
        if not (self._staged or retry or self.was_cleared):
            return
        for key in self._discarded:
            self._unsaved.pop(key, None)
            self._set(key, None)
        if self._staged and self.read(SENTINEL) is None:
            self._staged[SENTINEL] = SAVED
        fits = not self.must_fit or self._save(self._at_risk(self._unsaved | self._staged))
        if not fits and not self._storage.blocked():
            reason = _("There is no room for this on the device. Make room, then try again.")
            raise Refusal("no_room", reason)
        self._unsaved |= self._staged
        self._staged.clear()
        self._discarded.clear()
        at_risk = self._at_risk(self._unsaved)
        for table in dict.fromkeys(map(table_in, at_risk)):
            if not self._save(
                {key: text for key, text in at_risk.items() if table_in(key) == table}
            ):
                self._set(DEVICE_ID + table, None)
        if any(key.startswith(PLAYED) for key in at_risk):
            seal = UNSAVED if self.unsaved_tables() else SAVED
            if self.read(SENTINEL) != seal:
                self._set(SENTINEL, seal)
        if not self._at_risk(self._unsaved):
            for key, text in list(self._unsaved.items()):
                if self._set(key, text):
                    del self._unsaved[key]
                else:
                    self._set(key, None)

    def problem(self) -> Problem:
        if self._at_risk(self._unsaved):
            return "blocked" if self._storage.blocked() else "full"
        return "cleared" if self.was_cleared else ""

    def is_behind(self) -> bool:
        """Whether the last window to change a table, this one or another, could not save it."""
        return self.read(SENTINEL) == UNSAVED

    def unsaved_tables(self) -> set[str]:
        return set(map(table_in, self._at_risk(self._unsaved))) - {""}

    def saved_text(self, key: str) -> str | None:
        """What the storage holds, whatever this window holds in memory."""
        return self._storage.get(key)

    def is_overtaken(self, key: str) -> bool:
        """Whether another window has saved what this one still holds unsaved."""
        return key in self._unsaved and self._storage.get(key) != self._seen.get(key)

    def drop_unsaved(self, table: str) -> None:
        self._unsaved = {key: text for key, text in self._unsaved.items() if table_in(key) != table}

    @staticmethod
    def _at_risk(texts: Mapping[str, str | None]) -> dict[str, str | None]:
        return {key: text for key, text in texts.items() if not key.startswith(DISPOSABLE)}

    def _save(self, texts: Mapping[str, str | None]) -> bool:
        """What grows goes first, so a failure comes before anything is lost, and can be undone."""
        for key in texts.keys() - self._fresh:
            self._seen[key] = self._storage.get(key)
        before = {key: self._seen[key] for key in texts}
        changing = [key for key in texts if texts[key] != before[key]]
        changing.sort(key=lambda key: len(before[key] or "") - len(texts[key] or ""))
        for done, key in enumerate(changing):
            while not self._set(key, texts[key]):
                if not self._make_room():
                    for written in changing[:done]:
                        self._set(written, before[written])
                    return False
        for key in texts:
            self._unsaved.pop(key, None)
        return True

    def _set(self, key: str, text: str | None) -> bool:
        if text is None:
            self._storage.remove(key)
        elif not self._storage.set(key, text):
            return False
        self._seen[key] = text
        return True

    def _make_room(self) -> bool:
        """Move one disposable value to memory, where it serves until there is room again."""
        keys = self._storage.keys()
        key = next((key for kind in DISPOSABLE for key in keys if key.startswith(kind)), None)
        if key is None:
            return False
        self._unsaved.setdefault(key, self._storage.get(key))
        self._set(key, None)
        return True
