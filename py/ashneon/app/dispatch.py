"""From what the page reports to a change of the session."""

import functools
from typing import Literal

import msgspec
from msgspec.structs import replace

from ashneon.app import typed
from ashneon.app.teaching.rolls import copy_roll, explain
from ashneon.core.decoding import convert
from ashneon.core.kinds import kind_of
from ashneon.core.log import worded
from ashneon.core.model import Plain
from ashneon.core.moves import Action, Move, Table
from ashneon.core.text import without_overrides
from ashneon.exchange.codes.scanning import follow_link
from ashneon.exchange.live import phone_end
from ashneon.exchange.merge.tallies import Cause
from ashneon.kit.actions import CopyRoll, Explain, Export, Play, Screen, SendRules, SendText
from ashneon.kit.game import GameScreen
from ashneon.play.seat.moves import Request, SeatRoll
from ashneon.session import routes
from ashneon.session.addresses import Scan, Send, in_place_of
from ashneon.session.command import Command, stale_tap
from ashneon.session.exports import start_export
from ashneon.session.session import Session
from ashneon.session.undo import step_name, undoable
from ashneon.session.wire import Effect, Typed
from ashneon.storage.player import change_player

# The log has the rest.
MAX_ANNOUNCED = 9


def visit(session: Session, location: str) -> None:
    if not session.reopen(location):
        address = routes.parse(location)
        session.go(in_place_of(address.table, address.tag))
    elif isinstance(screen := session.route.screen, Scan) and screen.payload:
        follow_link(session, screen.payload)


def tap(session: Session, carried: str) -> None:
    _perform(session, msgspec.json.decode(carried))


def enter(session: Session, typing: Typed) -> None:
    plain = msgspec.json.decode(typing.action)
    *path, name = typing.field.split(".")
    nest = functools.reduce(lambda outer, key: outer.setdefault(key, {}), path, plain)
    nest[name] = typed.read(typing)
    _perform(session, plain, "total" if typed.is_total(typing) else "move")


def _perform(session: Session, plain: Plain, cause: Cause = "move") -> None:
    session.deed = "change"
    match _decode(session.save.game if session.route.table else "", plain):
        case Screen() as screen:
            session.deed = "choice"
            session.go(screen.following(session.route.screen))
        case Move() as move:
            _play(session, move, None, cause, toast=False)
        case Play(Move() as move, then, toast):
            _play(session, move, then, cause, toast=toast)
        case Export(what):
            start_export(session, what)
        case SendRules(ruleset):
            session.deed = "choice"
            session.go(Send(what="ruleset", ruleset=ruleset))
        case SendText(text):
            kind: Literal["share_text", "copy"] = (
                "share_text" if session.device.can_share else "copy"
            )
            session.effects.append(Effect(kind, without_overrides(text)))
        case CopyRoll(step, record):
            copy_roll(session, step, record)
        case Explain(step, record):
            explain(session, step, record)
        case Command() as command:
            command.run(session)
        case _:
            session.effects.append(Effect("print"))


def _decode(game: str, plain: Plain) -> Action:
    kind = kind_of(Action, game, plain["type"])
    if kind is None:
        raise stale_tap()
    if kind is not Play:
        return convert(plain, kind)
    then = _decode(game, plain["then"]) if "then" in plain else None
    assert then is None or isinstance(then, Screen)
    return Play(_decode(game, plain["move"]), then, plain.get("toast", False))


def _play(
    session: Session, move: Move[Table], then: Screen | None, cause: Cause, *, toast: bool
) -> None:
    save = session.save
    if isinstance(move, Request) and session.is_player:
        phone_end.submit(session, move)
        session.go(then or session.route.screen)
        return
    outcome = move.reading(save.table, session.history().log.records()).play(
        save.table, session.dice
    )
    table, entries, new_card = outcome
    if table == save.table:
        session.deed = "roll"
    if new_card and session.is_player and not session.mine:
        change_player(session.store, save.id, card=new_card)
    screen = then or session.route.screen
    if then and new_card and hasattr(then, "card"):
        screen = replace(then, card=new_card)
    if then and isinstance(screen, GameScreen):
        screen = screen.after(outcome)
    if entries or session.deed == "change":
        secret = session.route.screen.rolls_in_secret()
        step = session.record(replace(save, table=table), entries, cause, secret=secret)
        screen = replace(screen, result=step)
    session.go(screen)
    request = (
        isinstance(move, SeatRoll)
        and phone_end.live_conversation(session)
        and move.request(outcome)
    )
    if request:
        phone_end.submit(session, request)
    if toast and entries:
        session.message = undoable(step_name(session.history(), screen.result))
    else:
        wordings = map(worded, entries[:MAX_ANNOUNCED])
        session.announcement = " ".join(f"{each.headline}. {each.detail}" for each in wordings)
