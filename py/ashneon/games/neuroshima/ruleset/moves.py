"""Changing the table's rulings."""

from ashneon.core.dice import Dice
from ashneon.core.moves import Move, Outcome
from ashneon.games.neuroshima.character.entries import Ruled
from ashneon.games.neuroshima.fight.fighters import unhindered
from ashneon.games.neuroshima.fight.order.turn_moves import settle
from ashneon.games.neuroshima.model.table import Rulings, Table
from ashneon.play.cards.edits import set_rulings


class SetRulings(Move[Table]):
    rulings: Rulings

    def play(self, table: Table, dice: Dice) -> Outcome[Table]:
        new = self.rulings
        ruled = set_rulings(table, table.rulings, new, lambda name: Ruled(name, getattr(new, name)))
        if new.simple_fights == table.rulings.simple_fights:
            return ruled
        if table.fight and table.fight.held:  # it could not be made in the other kind of fight
            unhindered(table)
        table, begun = settle(ruled.table)
        return Outcome(table, (*ruled.entries, *begun))
