"""Days of rest, and hours that pass."""

from typing import Annotated

from msgspec.structs import replace

from ashneon.core.dice import Dice, RealDice
from ashneon.core.log import logged_name
from ashneon.core.model import at_most, find, within
from ashneon.core.moves import Move, Outcome
from ashneon.core.refusal import Refusal
from ashneon.core.span import Span
from ashneon.core.words import _
from ashneon.games.neuroshima.character.entries import MAX_RAN_OUT, Rested
from ashneon.games.neuroshima.health.passing_time import Passage, Roller, is_timed
from ashneon.games.neuroshima.health.rest import AfterRest, needs_rest, rested, waited
from ashneon.games.neuroshima.health.road import Provisioned, provisioned, returned
from ashneon.games.neuroshima.health.wounds import Days, mortal_danger, total_penalty
from ashneon.games.neuroshima.model.card import Card, Face
from ashneon.games.neuroshima.model.gear import Equipment
from ashneon.games.neuroshima.model.table import DAY, Table, cards_in_play
from ashneon.games.neuroshima.rules.check import SIDES

RestFaces = Annotated[tuple[Face, ...], at_most(600)]
REST_HOURS = Span(1, 23)
Hours = Annotated[int, within(Span(0, REST_HOURS.high))]


class Rest(Move[Table]):
    """Without a `card`, the whole party rests. `faces` are real dice, card by card.

    With `hours`, only they pass, in rest if the characters are `idle`. With `fasting`, a card has
    only the food and water that it counts. A party that is `travelling` draws on its stash, and
    heals on every second day.
    """

    card: str = ""
    days: Days = 1
    faces: RestFaces = ()
    hours: Hours = 0
    idle: bool = True
    fasting: bool = False
    travelling: bool = False

    def results(self, table: Table, roller: Roller) -> tuple[list[AfterRest], Equipment]:
        """Each card that is `resting`, and the stash."""
        resting, healing = self.resting(table), self.days
        cards, stash, lent = Provisioned(resting, table.stash, {})
        if self.travelling:
            cards, stash, lent = provisioned(resting, table.stash, self.days)
            healing = (table.day + self.days) // 2 - table.day // 2
        results = []
        for before, card in zip(resting, cards, strict=True):
            time = Passage(card, table.rulings, roller, bool(self.faces))
            if self.hours:
                results.append(waited(time, self.hours, resting=self.idle))
            else:
                after = rested(time, self.days, healing, fasting=self.fasting)
                card, stash = returned(before, after.card, stash, lent)
                results.append(after._replace(card=card))
        return results, stash

    def resting(self, table: Table) -> list[Card]:
        cards = [find(table.cards, self.card)] if self.card else table.party
        if self.travelling:
            return [card for card in cards_in_play(table) if mortal_danger(card) != "dead"]
        if self.hours:
            return [card for card in cards if any(map(is_timed, card.penalties))]
        return list(cards) if self.fasting else needs_rest(cards)

    def play(self, table: Table, dice: Dice) -> Outcome[Table]:
        resting = self.resting(table)
        if not resting:
            reason = _("A rest would change nothing: no wounds, daily supplies or disease.")
            raise Refusal("no_wounds", reason)
        source = RealDice(self.faces) if self.faces else dice
        results, stash = self.results(table, lambda _why: source.roll(SIDES))
        ran_out = dict.fromkeys(use.name for each in results for use in each.uses if not use.left)
        entry = Rested(
            logged_name(resting[0]) if self.card else "",
            self.days,
            sum(map(total_penalty, resting)),
            sum(total_penalty(each.card) for each in results),
            tuple(ran_out)[:MAX_RAN_OUT],
            self.hours,
            self.travelling,
        )
        changed = {each.card.id: each.card for each in results}
        cards = tuple(changed.get(card.id, card) for card in table.cards)
        details = (detail for each in results for detail in each.entries)
        day = table.day if self.card or self.hours else DAY.clamp(table.day + self.days)
        return Outcome(replace(table, cards=cards, stash=stash, day=day), (entry, *details))
