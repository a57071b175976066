"""Changing the table's rulings."""

from ashneon.core.dice import Dice
from ashneon.core.moves import Move, Outcome
from ashneon.games.neuroshima.character.entries import Ruled
from ashneon.games.neuroshima.model.table import Rulings, Table
from ashneon.play.cards.edits import set_rulings


class SetRulings(Move[Table]):
    rulings: Rulings

    def play(self, table: Table, dice: Dice) -> Outcome[Table]:
        new = self.rulings
        return set_rulings(table, table.rulings, new, lambda name: Ruled(name, getattr(new, name)))
