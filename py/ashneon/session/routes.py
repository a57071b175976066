"""Screens as hashes and back. Text stands as itself in a query; other values are JSON."""

import functools
from typing import Any, NamedTuple
from urllib.parse import parse_qsl, quote, unquote

import msgspec

from ashneon.core.decoding import check_depth, convert
from ashneon.core.kinds import kind_of
from ashneon.core.model import Plain
from ashneon.core.refusal import Refusal
from ashneon.core.words import _
from ashneon.kit.actions import Screen
from ashneon.kit.game import GameScreen
from ashneon.session.addresses import Incoming, Inside, Outside


class Route(NamedTuple):
    table: str
    """Empty outside every table."""
    screen: Screen

    @property
    def hash(self) -> str:
        fields = msgspec.to_builtins(self.screen)
        path = fields.pop("type")
        if self.table:
            path = f"t/{self.table}/{path}"
        elif isinstance(self.screen, Incoming) and self.screen.payload:
            path += f"/{fields.pop('payload')}"
        spelled = {name: msgspec.json.encode(value).decode() for name, value in fields.items()}
        query = "&".join(f"{name}={_quoted(text)}" for name, text in spelled.items())
        return f"#/{path}?{query}" if query else f"#/{path}"


class Address(NamedTuple):
    """A hash taken apart. Its screen depends on the table's game."""

    table: str
    tag: str
    fields: Plain

    def screen(self, game: str) -> Screen:
        """`game` is that of the address's table."""
        kind = kind_of(Screen, game, self.tag)
        if kind is None or not issubclass(kind, (Inside, GameScreen) if game else Outside):
            raise Refusal("no_screen", _("The app has no screen at that address."))
        names = kind.__struct_encode_fields__
        known = {name: value for name, value in self.fields.items() if name in names}
        return convert(known, kind)


def parse(location: str) -> Address:
    path, _mark, query = location.removeprefix("#").partition("?")
    # Mail and chat apps encode a link's slashes, or break it with spaces.
    path = "".join(unquote(path).split()).removeprefix("/")
    fields = {name: _read(text) for name, text in parse_qsl(query, keep_blank_values=True)}
    first, _slash, rest = path.partition("/")
    if first == "t":
        table, _slash, tag = rest.partition("/")
        return Address(table, tag or "front", fields)
    return Address("", first, fields | {"payload": rest})


@functools.lru_cache(maxsize=64)  # from tap to tap, most of an address stays
def _quoted(as_json: str) -> str:
    value = msgspec.json.decode(as_json)
    return quote(value if isinstance(value, str) and _read(value) == value else as_json, safe=",:")


def _read(text: str) -> Any:
    try:
        check_depth(text.encode())
        return msgspec.json.decode(text)
    except (msgspec.DecodeError, Refusal):
        return text
