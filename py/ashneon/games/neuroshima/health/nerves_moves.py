"""A test of nerves or of stamina."""

from ashneon.core.dice import Dice
from ashneon.core.model import find
from ashneon.core.moves import Move, Outcome
from ashneon.games.neuroshima.checks.choices import SideChoice
from ashneon.games.neuroshima.checks.entries import Tested
from ashneon.games.neuroshima.checks.rolls import rolled, spent
from ashneon.games.neuroshima.health import nerves
from ashneon.games.neuroshima.model.table import Table


class Undergo(Move[Table]):
    side: SideChoice
    trial: nerves.Trial

    def play(self, table: Table, dice: Dice) -> Outcome[Table]:
        card = find(table.cards, self.side.card)
        setup = nerves.test_of(table.rulings, card, self.trial, self.side)
        roll = setup and rolled(setup, dice, self.side.faces, open_test=False)
        if setup and roll:
            table = spent(table, setup, roll)
        card, entry = nerves.undergone(table.card(card.id), self.trial, bool(roll and roll.passed))
        return Outcome(table.with_card(card), (entry, Tested(roll)) if roll else (entry,))
