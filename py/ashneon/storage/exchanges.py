"""Which versions of a card have left or reached this device.

Two copies that both know a version can tell who has changed what since. Only fingerprints are
kept, and losing them costs nothing but a question to the user.
"""

import zlib
from collections.abc import Iterable, Sequence

import msgspec

from ashneon.core.model import Model
from ashneon.kit.sharing import Part
from ashneon.storage.loading import FORMAT, load_if_valid
from ashneon.storage.save import to_text
from ashneon.storage.store import PREFIX, Store

# Stands for the table's own parts among its cards' ids.
TABLE_ITSELF = "_"
REMEMBERED = 12
QUOTED = 2


class Version(Model):
    name: str
    """The fingerprint of the parts that every link carries."""
    parts: dict[str, str]
    received: bool = False


class Versions(Model):
    format: int
    by_id: dict[str, tuple[Version, ...]]
    """Newest first."""


def fingerprint(holder: object, part: Part) -> str:
    return _digest([getattr(holder, field) for field in part.fields])


def version_of(holder: object, parts: Iterable[Part], *, received: bool = False) -> Version:
    prints = {part: fingerprint(holder, part) for part in parts}
    name = _digest([mark for part, mark in prints.items() if part.reach == "always"])
    return Version(name, {part.key: mark for part, mark in prints.items()}, received)


class Exchanges:
    def __init__(self, store: Store, table_id: str) -> None:
        self._store = store
        self._key = f"{PREFIX}exchanged:{table_id}"
        stored = load_if_valid(store.read(self._key), Versions)
        self._by_id = stored.by_id if stored else {}

    def remember(self, versions: dict[str, Version]) -> None:
        before = dict(self._by_id)
        for key, version in versions.items():
            known = self._by_id.get(key, ())
            same = next((old for old in known if old.name == version.name), version)
            others = [old for old in known if old.name != version.name]
            newest = Version(
                version.name, same.parts | version.parts, same.received or version.received
            )
            self._by_id[key] = (newest, *others)[:REMEMBERED]
        if self._by_id != before:
            self._store.write(self._key, to_text(Versions(FORMAT, self._by_id)))

    def lineage(self, key: str, current: Version) -> tuple[str, ...]:
        """The earlier versions that a link names: the latest few, and the last one received."""
        earlier = [old for old in self._by_id.get(key, ()) if old.name != current.name]
        received = [old for old in earlier if old.received][:1]
        return tuple(dict.fromkeys(old.name for old in earlier[:QUOTED] + received))

    def common(self, key: str, names: Sequence[str]) -> Version | None:
        """The latest version here that the sender knows too."""
        return next((old for old in self._by_id.get(key, ()) if old.name in names), None)


def _digest(value: object) -> str:
    return f"{zlib.crc32(msgspec.json.encode(value, order='deterministic')) >> 8:06x}"
