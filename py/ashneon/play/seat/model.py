"""How a phone, which has only the public order, names a turn and a target."""

from typing import Annotated, Any

from ashneon.core.model import MAX_CARDS, Model, Name, find, within
from ashneon.core.refusal import Refusal
from ashneon.core.span import Span
from ashneon.core.words import _
from ashneon.play.enemies.hiding import is_hidden, public_name
from ashneon.play.fight.contract import FightTable
from ashneon.play.fight.model import running

Place = Annotated[int, within(Span(0, MAX_CARDS))]
"""In the order, from 1. 0 is nobody's."""


def is_turn_of(turn: str, card: str) -> bool:
    """`turn` is a `TurnOrder.turn`, which a game's snapshot carries."""
    return bool(card) and turn.endswith(f".{card}")


class Target(Model):
    """By name, so that codes need carry no ids. The place tells namesakes apart."""

    name: Name = ""
    place: Place = 0

    def card_in(self, table: FightTable) -> Any:
        """On the GM's device, whose order may have changed since the phone drew it."""
        fighting = (find(table.everyone, key) for key in running(table.fight).ids())
        cards = [card for card in fighting if not is_hidden(card)]
        there = cards[self.place - 1] if 0 < self.place <= len(cards) else None
        # A card without a name is published under a word of the GM's language.
        named = [card for card in cards if public_name(card) == self.name]
        if there and (there in named or not (there.name or named)):
            return there
        if len(named) != 1:
            raise Refusal("target_gone", _("That target is no longer there. Choose another."))
        return named[0]
