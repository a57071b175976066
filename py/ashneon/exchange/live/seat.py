"""What a game's screens are told of the line."""

import contextlib
from typing import Any

from msgspec.structs import replace

from ashneon.core import dates
from ashneon.core.moves import Table
from ashneon.core.refusal import Refusal
from ashneon.exchange.links.excerpt import read_snapshot
from ashneon.exchange.live.conversation import live_cards
from ashneon.exchange.live.phone_end import live_conversation
from ashneon.kit.game import Scene, Seat
from ashneon.session.session import Session
from ashneon.storage.player import Player, read_player


def with_seat(session: Session, scene: Scene[Table]) -> Scene[Table]:
    player = read_player(session.store, session.route.table)
    if not player.card:
        return replace(scene, live_cards=live_cards(session))
    talk = live_conversation(session)
    age = "" if talk or not player.news else dates.ago(player.news, session.now())
    seat = Seat(talk is not None, _order(session, player), age, bool(talk and talk.asked))
    return replace(scene, seat=seat)


def _order(session: Session, player: Player) -> Any:
    order = player.order
    if order and not any(record.undone for record in session.history().log.step(order.step)):
        with contextlib.suppress(Refusal):
            return read_snapshot(session.save.game, order.content)
    return None
