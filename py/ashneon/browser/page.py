"""The page's glue script, static/js/page.js. Only strings and plain values cross to it."""

from collections.abc import Callable
from typing import Literal

import js
import msgspec
from pyodide.ffi import create_proxy


class LocalStorage:
    def __init__(self) -> None:
        storage = js.ashneonPage.storage
        # Looked up once, since each look-up makes a new proxy.
        self._get: Callable[[str], str | Literal[True] | None] = storage.get
        self._set: Callable[[str, str], bool] = storage.set
        self._remove: Callable[[str], None] = storage.remove
        self.blocked: Callable[[], bool] = storage.blocked
        self._keys: Callable[[], str] = storage.names
        self._known: dict[str, str | None] = {}

    def get(self, key: str) -> str | None:
        """The page answers True for a text that we hold already."""
        answer = self._get(key)
        if answer is not True:
            self._known[key] = answer
        return self._known[key]

    def set(self, key: str, text: str) -> bool:
        self._known[key] = text
        return self._set(key, text)

    def remove(self, key: str) -> None:
        self._known.pop(key, None)
        self._remove(key)

    def keys(self) -> list[str]:
        return msgspec.json.decode(self._keys(), type=list[str])


def listen(respond: Callable[[str], str], idle: Callable[[], str]) -> None:
    """Hand every event of the page to `respond`, starting with its opening.

    In a lull the page calls `idle`, again and again until it returns "".
    See `Lull` in session/jobs.py.
    """
    js.ashneonPage.start(create_proxy(respond), create_proxy(idle))
