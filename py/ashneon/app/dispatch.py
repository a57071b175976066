"""From what the page reports to a change of the session."""

import functools
import re
from typing import Any

import msgspec
from msgspec.structs import replace

from ashneon.app import routes
from ashneon.app.commands.base import Command, stale_tap
from ashneon.app.commands.undo import step_name, undoable
from ashneon.app.screens import Manage
from ashneon.app.session import Session, screens_of
from ashneon.app.wire import Effect, Plain, Typed
from ashneon.core.log import worded
from ashneon.core.refusal import Refusal
from ashneon.core.span import Span
from ashneon.core.words import _
from ashneon.kit.actions import Action, Move, Print, Screen, family
from ashneon.saves.door import game_of, typed

# The log has the rest.
MOST_ANNOUNCED = 9


def visit(session: Session, location: str) -> None:
    address = routes.parse(location)
    if address.table and not session.shelf.playable(address.table):
        session.go(Manage(table=address.table))
    else:
        game = session.shelf.open(address.table).game if address.table else ""
        session.go(address.screen(screens_of(game)), address.table)
    session.pushes = False


def tap(session: Session, carried: str) -> None:
    _perform(session, msgspec.json.decode(carried))


def enter(session: Session, typing: Typed) -> None:
    plain = msgspec.json.decode(typing.action)
    *path, name = typing.field.split(".")
    nest = functools.reduce(lambda outer, key: outer.setdefault(key, {}), path, plain)
    if typing.low is not None and typing.high is not None:
        nest[name] = _number(typing, Span(typing.low, typing.high))
    else:
        nest[name] = _text(typing)
    _perform(session, plain)


def _number(typing: Typed, span: Span) -> int:
    if not re.fullmatch(r"-?\d{1,9}", typing.text):
        raise span.refusal(typing.label)
    before = int(typing.text)
    nearest = span.hold(before + typing.step)
    # A long step stops at the end of the range; a step from the end is told why it cannot.
    return (
        nearest
        if typing.step and nearest != before
        else span.check(typing.label, before + typing.step)
    )


def _text(typing: Typed) -> str:
    text = typing.text if typing.live else typing.text.strip()
    if typing.limit is not None and len(text) > typing.limit:
        reason = _("{label} is too long: the limit is {limit} characters, and this has {length}.")
        raise Refusal(
            "too_long", reason.format(label=typing.label, limit=typing.limit, length=len(text))
        )
    return text


def _perform(session: Session, plain: Plain) -> None:
    actions = _actions_of(session.save.game if session.route.table else "")
    # Not cached: some commands are imported only with the screen that offers them.
    kind = actions.get(plain["type"]) or family(Command).get(plain["type"])
    if kind is None:
        raise stale_tap()
    action = typed(plain, kind)
    if isinstance(action, Screen):
        session.go(action)
    elif isinstance(action, Move):
        _play(session, action)
    elif isinstance(action, Command):
        action.run(session)
    else:
        session.effects.append(Effect("print"))


def _play(session: Session, move: Move[Any]) -> None:
    save = session.save
    table, entries, then, toast = move.play(save.table, session.dice)
    screen = then or session.route.screen
    if entries or table != save.table:
        screen = replace(screen, result=session.record(replace(save, table=table), entries))
    session.go(screen)
    if toast and entries:
        session.message = undoable(step_name(session.history(), screen.result))
    else:
        wordings = map(worded, entries[:MOST_ANNOUNCED])
        session.announcement = " ".join(f"{each.headline}. {each.detail}" for each in wordings)


@functools.cache
def _actions_of(game: str) -> dict[str, type[Action]]:
    moves = family(game_of(game).move) if game else {}
    return {**screens_of(""), **screens_of(game), **moves, "Print": Print}
