"""Days of rest."""

from typing import Annotated

from msgspec.structs import replace

from ashneon.core.dice import Dice, RealDice
from ashneon.core.log import logged_name
from ashneon.core.model import at_most, find
from ashneon.core.moves import Move, Outcome
from ashneon.core.refusal import Refusal
from ashneon.core.words import _
from ashneon.games.neuroshima.character.entries import MAX_RAN_OUT, Rested
from ashneon.games.neuroshima.health.rest import needs_rest, rested
from ashneon.games.neuroshima.health.wounds import Days, total_penalty
from ashneon.games.neuroshima.model.card import Card, Face
from ashneon.games.neuroshima.model.table import Table
from ashneon.games.neuroshima.rules.check import SIDES

RestFaces = Annotated[tuple[Face, ...], at_most(600)]


class Rest(Move[Table]):
    """Without a `card`, the whole party rests. `faces` are real dice, card by card."""

    card: str = ""
    days: Days = 1
    faces: RestFaces = ()

    def resting(self, table: Table) -> list[Card]:
        return needs_rest([find(table.cards, self.card)] if self.card else table.party)

    def play(self, table: Table, dice: Dice) -> Outcome[Table]:
        resting = self.resting(table)
        if not resting:
            reason = _("A rest would change nothing: no wounds, daily supplies or disease.")
            raise Refusal("no_wounds", reason)
        source = RealDice(self.faces) if self.faces else dice
        results = [
            rested(card, self.days, lambda *_why: source.roll(SIDES), real_dice=bool(self.faces))
            for card in resting
        ]
        ran_out = dict.fromkeys(use.name for each in results for use in each.uses if not use.left)
        entry = Rested(
            logged_name(resting[0]) if self.card else "",
            self.days,
            sum(map(total_penalty, resting)),
            sum(total_penalty(each.card) for each in results),
            tuple(ran_out)[:MAX_RAN_OUT],
        )
        changed = {each.card.id: each.card for each in results}
        cards = tuple(changed.get(card.id, card) for card in table.cards)
        details = (detail for each in results for detail in each.entries)
        return Outcome(replace(table, cards=cards), (entry, *details))
