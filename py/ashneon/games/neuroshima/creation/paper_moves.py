"""Lines of a paper card, typed as they are written."""

import re
from typing import Literal

from ashneon.core.dice import Dice
from ashneon.core.model import NAME_LENGTH, Line, Name, check_room, find, new_id
from ashneon.core.moves import Move, Outcome
from ashneon.core.refusal import Refusal
from ashneon.core.text import simplified
from ashneon.core.words import _
from ashneon.games.neuroshima.character.edits import CardMove
from ashneon.games.neuroshima.character.moves import AddAbility, SetLevel
from ashneon.games.neuroshima.importing import spellings
from ashneon.games.neuroshima.model.card import Card, Trick
from ashneon.games.neuroshima.model.table import Table
from ashneon.games.neuroshima.rules.character import Attribute
from ashneon.games.neuroshima.tricks.moves import GiveTrick, SaveTrick


class StartCopying(Move[Table]):
    """Only an id is drawn, so a form that is left empty leaves no card."""

    def play(self, table: Table, dice: Dice) -> Outcome[Table]:
        check_room(len(table.cards) + 1)
        return Outcome(table, new_card=new_id())


class CopyAbilities(CardMove):
    """As in "History 2, Chess 1". One that the card has already only gets its level."""

    under: Attribute | Literal["knowledge"]
    text: Line = ""

    def change(self, table: Table, card: Card) -> Outcome[Table]:
        outcome = Outcome(table)
        for part in filter(None, map(str.strip, re.split("[,;]", self.text))):
            found = re.fullmatch(r"(.*?[^\W\d].*?)[\s:]+([0-9]{1,3})", part)
            if not found or len(found[1]) > NAME_LENGTH:
                reason = _("“{text}” should be a name and its level, such as “History 2”.")
                raise Refusal("no_level", reason.format(text=part))
            name, level = found[1], int(found[2])
            own = (each.name for each in find(outcome.table.cards, card.id).own_abilities)
            known = spellings.stat(name) or next(
                (each for each in own if each.casefold() == name.casefold()), None
            )
            moves = [] if known else [AddAbility(card.id, name, self.under)]
            for move in (*moves, SetLevel(card.id, known or name, level)):
                step = move.change(outcome.table, find(outcome.table.cards, card.id))
                outcome = Outcome(step.table, outcome.entries + step.entries)
        return outcome


class CopyTrick(CardMove):
    """One that is on the table's list brings its effect and requirements."""

    name: Name = ""

    def change(self, table: Table, card: Card) -> Outcome[Table]:
        if not self.name:
            return Outcome(table)
        for trick in table.tricks:
            if simplified(trick.name) == simplified(self.name):
                return GiveTrick(card.id, trick.id).change(table, card)
        return SaveTrick(card.id, Trick(self.name)).change(table, card)
