"""What a Neuroshima table stores."""

from typing import Annotated

from ashneon.core.merging import Merging
from ashneon.core.model import MAX_CARDS, Model, Text, at_most, check_unique
from ashneon.core.notes import NOTES_REACH, NotesBySession
from ashneon.games.neuroshima.model.card import Award, Card, OwnAbility, Trick

MAX_TABLE_TRICKS = 300


class Rulings(Model):
    untrained_penalty: bool = False
    opposed_by_points: bool = False
    specialist_discount: bool = False
    master_steps: bool = False


class Table(Model):
    """`tricks` are those typed in so far, for reuse; a card keeps its own copy of each."""

    MERGING = Merging(reach={"tricks": "table", **NOTES_REACH})

    cards: Annotated[tuple[Card, ...], at_most(MAX_CARDS)] = ()
    rulings: Rulings = Rulings()
    tricks: Annotated[tuple[Trick, ...], at_most(MAX_TABLE_TRICKS)] = ()
    notes: Text = ""
    session_notes: NotesBySession = ()

    @property
    def session(self) -> int:
        """The game session after the last for which anyone had an award."""
        lines = (line for card in self.cards for line in card.ledger)
        return 1 + max((line.session for line in lines if isinstance(line, Award)), default=0)

    def check(self) -> None:
        check_unique(each.id for each in self.session_notes)
        check_unique(card.id for card in self.cards)
        check_unique(trick.id for trick in self.tricks)
        for card in self.cards:
            card.check()


def cards_in_play(table: Table) -> list[Card]:
    """The cards in play, without those still being created."""
    return [card for card in table.cards if card.creation is None]


def party_abilities(table: Table) -> tuple[OwnAbility, ...]:
    """Those of the whole party, each name once."""
    return tuple(
        {own.name: own for card in cards_in_play(table) for own in card.own_abilities}.values()
    )
