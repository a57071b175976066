"""Reputation: copied from paper, awarded, bought and tested."""

from typing import Annotated

from ashneon.core.dice import Dice, RealDice, throw
from ashneon.core.log import Changed, as_key, logged_name
from ashneon.core.model import find, within
from ashneon.core.moves import Move, Outcome
from ashneon.core.words import N_
from ashneon.games.neuroshima.character.edits import CardMove
from ashneon.games.neuroshima.checks.choices import Faces
from ashneon.games.neuroshima.creation import budgets
from ashneon.games.neuroshima.experience import ledger
from ashneon.games.neuroshima.experience.moves import entered, line_id
from ashneon.games.neuroshima.model.card import Card, NewReputation, Region
from ashneon.games.neuroshima.model.table import Table
from ashneon.games.neuroshima.reputation import standing
from ashneon.games.neuroshima.reputation.entries import ReputationRaised, ReputationTested
from ashneon.games.neuroshima.reputation.standing import ReputationTest
from ashneon.games.neuroshima.rules.check import DICE, SIDES
from ashneon.games.neuroshima.rules.reputation import REGIONS, REPUTATION_PRICE, REPUTATIONS
from ashneon.play.cards.edits import edit_card


class SetReputation(CardMove):
    """A free edit, outside the price and the limits."""

    region: Region
    points: Annotated[int, within(REPUTATIONS)]

    def change(self, table: Table, card: Card) -> Outcome[Table]:
        budgets.check_finished(card)
        subject = f"{logged_name(card)} · {as_key(N_('Reputation'))}"
        before = card.reputation.get(self.region, 0)
        entry = Changed(subject, REGIONS[self.region], before, self.points)
        return edit_card(table, standing.with_points(card, self.region, self.points), entry)


class RaiseReputation(CardMove):
    """One point, bought with experience unless it is the GM's `award`."""

    region: Region
    award: bool = False

    def change(self, table: Table, card: Card) -> Outcome[Table]:
        budgets.check_finished(card)
        if obstacle := standing.obstacle(card, self.region, award=self.award):
            raise obstacle
        level, xp = card.reputation.get(self.region, 0) + 1, 0 if self.award else REPUTATION_PRICE
        key, session = line_id(card, "reputation", self.region, level, xp), ledger.session(card)
        line = NewReputation(key, session, xp, self.region, level, ledger.in_second_round(card))
        changed = entered(standing.with_points(card, self.region, level), line)
        return edit_card(
            table, changed, ReputationRaised(logged_name(card), self.region, level, xp)
        )


class RollReputation(Move[Table]):
    card: str
    test: ReputationTest
    region: Region
    faces: Faces = ()

    def play(self, table: Table, dice: Dice) -> Outcome[Table]:
        card = find(table.cards, self.card)
        check = standing.check(card, self.test, self.region, table.rulings)
        first, second, third = throw(RealDice(self.faces) if self.faces else dice, DICE, SIDES)
        entry = ReputationTested(
            logged_name(card),
            self.region,
            (first, second, third),
            check.attribute,
            check.ability,
            check.master_steps,
            real_dice=bool(self.faces),
        )
        return Outcome(table, (entry,))
