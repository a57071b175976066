"""Another program's JSON, read by keys in any letter case, with a record of what was not read."""

import math
import re
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from typing import Generic, NamedTuple, TypeVar

from ashneon.core.refusal import Refusal
from ashneon.core.words import _

MAX_ITEMS = 2_000

C = TypeVar("C")


class Value:
    """One that is missing or null reads as empty. One of another type is refused by its path."""

    def __init__(self, plain: object, path: str = "") -> None:
        self.plain, self.path = plain, path
        self._read = False
        self._parts: dict[str, Value] | None = None

    def __bool__(self) -> bool:
        return self.plain not in (None, "", [], {})

    def __getitem__(self, key: str) -> "Value":
        return self.fields().get(key.casefold(), Value(None, self._below(key)))

    def fields(self) -> dict[str, "Value"]:
        """By their keys in lower case."""
        if self and not isinstance(self.plain, dict):
            raise self.wrong()
        return self._split()

    def each(self) -> list["Value"]:
        if self and not isinstance(self.plain, list):
            raise self.wrong()
        return [item for item in self._split().values() if item]

    def text(self) -> str:
        if self and isinstance(self.plain, dict | list):
            raise self.wrong()
        self._read = True
        if isinstance(self.plain, float):
            return str(self.plain).removesuffix(".0")
        text = str(self.plain).replace("\r\n", "\n").strip() if self else ""
        return unicodedata.normalize("NFC", text)

    def number(self, usual: float = 0) -> float:
        """Forms often save a number as text."""
        text = self.text()
        if not text:
            return usual
        if not re.fullmatch(r"[+-]?[0-9]{1,15}([.,][0-9]+)?(e-[0-9]+)?", text):
            raise self.wrong()
        return float(text.replace(",", "."))

    def whole(self, usual: int = 0) -> int:
        """Rounded down."""
        return math.floor(self.number(usual))

    def flag(self, usual: bool = False) -> bool:
        return self.text().casefold() in ("true", "1") if self else usual

    def skip(self, *keys: str) -> None:
        for key in keys:
            self[key]._read = True

    def unread(self, ignored: Callable[[str], object]) -> Iterator[str]:
        """What is left, as "key: value", but for zeros and for the keys that are `ignored`."""
        if self._read or not self.plain or self.plain == "0":
            return
        if not isinstance(self.plain, dict | list):
            yield self.text()
            return
        for key, part in self._split().items():
            if not ignored(key) and (words := ", ".join(part.unread(ignored))):
                yield f"{key}: {words}" if isinstance(self.plain, dict) else words

    def wrong(self) -> Refusal:
        reason = _("The value in “{place}” is missing or wrong.")
        return Refusal("damaged", reason.format(place=self.path[-200:]))

    def _split(self) -> dict[str, "Value"]:
        if self._parts is None:
            plain = self.plain
            if isinstance(plain, list):
                plain = {str(place): item for place, item in enumerate(plain, 1)}
            pairs = plain.items() if isinstance(plain, dict) else {}.items()
            if len(pairs) > MAX_ITEMS:
                reason = _("“{place}” is longer than its limit of {limit}.")
                raise Refusal("too_long", reason.format(place=self.path[-200:], limit=MAX_ITEMS))
            self._parts = {key.casefold(): Value(item, self._below(key)) for key, item in pairs}
        return self._parts

    def _below(self, key: str) -> str:
        return f"{self.path}.{key}" if self.path else key


class Imported(NamedTuple, Generic[C]):
    """A card from another program. The same character must get the same id from every file."""

    program: str
    card: C
    set_aside: Sequence[str]
    """What had no place on the card, and went into its notes."""
    assumed: Sequence[str]
    """What the file does not say, and what stands for it."""
