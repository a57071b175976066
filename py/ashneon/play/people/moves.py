"""Making a passer-by, and making more of one."""

from ashneon.core.dice import Dice
from ashneon.core.log import Changed, logged_name
from ashneon.core.model import Id, Name, changed, find, free_name
from ashneon.core.moves import Move, Outcome
from ashneon.core.words import N_
from ashneon.play.cards.edits import add_cards, edit_card
from ashneon.play.fight.contract import FightTable, known_templates, rules_of


class MeetSomeone(Move[FightTable]):
    template: Name
    name: Name = ""

    def play(self, table: FightTable, dice: Dice) -> Outcome[FightTable]:
        block = find(known_templates(table).values(), self.template)
        name = free_name(self.name or block.name, {card.name for card in table.everyone})
        card = rules_of(table).as_card(table, block, name)
        return add_cards(table, [changed(card, gm=True, passer_by=True)])


class Promote(Move[FightTable]):
    card: Id

    def play(self, table: FightTable, dice: Dice) -> Outcome[FightTable]:
        card = find(table.cards, self.card)
        entry = Changed(logged_name(card), N_("A whole card"))
        return edit_card(table, changed(card, passer_by=False), entry)
