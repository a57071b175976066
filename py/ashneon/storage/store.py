"""localStorage with a memory behind it, so that play goes on when the browser stops keeping."""

from collections.abc import Callable
from typing import Any, Literal, Protocol, TypeVar

from ashneon.storage.save import to_text

PREFIX = "ashneon:"
# Written with everything else, so its absence shows that the storage was wiped.
SENTINEL = f"{PREFIX}seal"
# What makes room when the storage is full, first to last.
DISPOSABLE = (f"{PREFIX}screen", f"{PREFIX}undo:", f"{PREFIX}spare:")

Problem = Literal["", "full", "blocked", "cleared"]
Document = TypeVar("Document")


class Storage(Protocol):
    def get(self, key: str) -> str | None: ...
    def set(self, key: str, text: str) -> bool:
        """False when the browser refuses; the old value then stands."""

    def remove(self, key: str) -> None: ...
    def keys(self) -> list[str]: ...
    def blocked(self) -> bool: ...


class Store:
    """Writes wait for `commit`, so a tap that fails half way leaves nothing behind."""

    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._seen: dict[str, str | None] = {}
        self._fresh: set[str] = set()
        self._staged: dict[str, str | None] = {}
        self._unsaved: dict[str, str] = {}
        self._decoded: dict[str, tuple[str | None, Any]] = {}
        self.was_cleared = False

    def begin(self) -> None:
        """Start a tap: drop uncommitted writes, and expect that other windows have written."""
        self._staged.clear()
        self._fresh.clear()
        if self._seen.get(SENTINEL) and self._storage.get(SENTINEL) is None:
            lost = {key: text for key, text in self._seen.items() if text is not None}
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
        known = {*self._storage.keys(), *self._unsaved, *self._staged}
        return sorted(
            key for key in known if key.startswith(prefix) and self._staged.get(key, 1) is not None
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

    def commit(self) -> None:
        if self._staged and self.read(SENTINEL) is None:
            self._unsaved[SENTINEL] = "1"
        for key, text in self._staged.items():
            if text is None:
                self._unsaved.pop(key, None)
                self._remove(key)
            else:
                self._unsaved[key] = text
        self._staged.clear()
        for key in [key for key in self._unsaved if not key.startswith(DISPOSABLE)]:
            while not self._save_key(key) and self._make_room():
                pass
        if not self._at_risk():
            for key in list(self._unsaved):
                if not self._save_key(key):
                    self._remove(key)

    def problem(self) -> Problem:
        if self._at_risk():
            return "blocked" if self._storage.blocked() else "full"
        return "cleared" if self.was_cleared else ""

    def _at_risk(self) -> bool:
        return any(not key.startswith(DISPOSABLE) for key in self._unsaved)

    def _save_key(self, key: str) -> bool:
        stored = self._storage.set(key, self._unsaved[key])
        if stored:
            self._seen[key] = self._unsaved.pop(key)
        return stored

    def _remove(self, key: str) -> None:
        self._storage.remove(key)
        self._seen[key] = None

    def _make_room(self) -> bool:
        """Move one expendable value to memory, where it serves until the page closes."""
        keys = self._storage.keys()
        key = next((key for kind in DISPOSABLE for key in keys if key.startswith(kind)), None)
        if key is None:
            return False
        self._unsaved.setdefault(key, self._storage.get(key) or "")
        self._remove(key)
        return True
