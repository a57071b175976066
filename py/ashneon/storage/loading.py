"""The one way in for saves, backups and links: size, depth, version, migrations, typed decode."""

import functools
import importlib
from typing import Annotated, Literal, TypeVar

import msgspec

from ashneon.core.decoding import check_size, convert, foreign, newer, parse
from ashneon.core.game_model import GameModel
from ashneon.core.model import Model, Named, Plain
from ashneon.core.moves import Table
from ashneon.core.refusal import Refusal
from ashneon.core.words import _
from ashneon.games import GAMES
from ashneon.kit.game import Game
from ashneon.kit.sharing import Sharing
from ashneon.storage.migrations import MIGRATIONS

FORMAT = 3

Kind = Literal["card", "table", "snapshot", "ruleset"]
"""What a link can hold."""
Shape = TypeVar("Shape")


class _Versioned(msgspec.Struct):
    format: Annotated[int, msgspec.Meta(ge=1)]


def load_document(data: bytes, shape: type[Shape]) -> Shape:
    """Its `format` stays that which it came in, which its game's migrations go by."""
    check_size(len(data))
    try:
        document = parse(data)
    except Refusal as fault:
        if data and fault.code != "too_deep" and b'"format"' not in data:
            raise foreign() from fault
        raise
    if not isinstance(document, dict) or "format" not in document:
        raise foreign()
    version = convert(document, _Versioned).format
    if version > FORMAT:
        raise newer()
    for step in range(version, FORMAT):
        document = MIGRATIONS[step](document)
    return convert(document, shape)


def load_if_valid(text: str | None, shape: type[Shape]) -> Shape | None:
    """For stored values that play can go on without."""
    try:
        return load_document(text.encode(errors="replace"), shape) if text else None
    except Refusal:
        return None


def check_game(key: str) -> None:
    if key not in GAMES:
        reason = _("This version of the app does not know the game “{game}”.")
        raise Refusal("newer", reason.format(game=key))


@functools.cache
def model_of(key: str) -> GameModel:
    check_game(key)
    model: GameModel = importlib.import_module(f"ashneon.games.{key}.model.contract").MODEL
    return model


@functools.cache
def game_of(key: str) -> Game[Table]:
    check_game(key)
    game: Game[Table] = importlib.import_module(f"ashneon.games.{key}.game").GAME
    return game


def table_of(game: str, plain: object, version: int = FORMAT) -> Table:
    """A game's table from plain values of that format, with its bounds and references checked."""
    if version > FORMAT:
        raise newer()
    for step in range(version, FORMAT):
        plain = model_of(game).migrations[step](convert(plain, Plain))
    table = convert(plain, model_of(game).table)
    table.check()
    return table


def check_table(game: str, table: Table) -> None:
    table_of(game, msgspec.to_builtins(table))


@functools.cache
def sharing_of(game: str) -> Sharing[Table, Named, Model]:
    check_game(game)
    module = importlib.import_module(f"ashneon.games.{game}.sharing")
    sharing: Sharing[Table, Named, Model] = module.SHARING
    return sharing
