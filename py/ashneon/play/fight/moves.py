"""Joining, running and ending a fight."""

from collections.abc import Callable, Collection
from typing import Any, Literal, Self

from msgspec.structs import replace

from ashneon.core.dice import Dice
from ashneon.core.log import Changed, Entry, logged_name
from ashneon.core.model import Id, Name, changed, find
from ashneon.core.moves import Move, Outcome
from ashneon.core.refusal import Refusal
from ashneon.core.words import N_, _
from ashneon.play.conditions.moves import run_out
from ashneon.play.encounters.model import Harm
from ashneon.play.fight.contract import Fighting, FightTable, Step, bystanders, rules_of
from ashneon.play.fight.entries import FightEnded
from ashneon.play.fight.model import TurnOrder, running

Join = Callable[[Fighting, list[Any]], Step[Fighting]]
"""Roll initiative for the cards, and so start a fight or add them to the running one."""


def roll_initiative(
    table: Fighting, ids: Collection[str], join: Join[Fighting]
) -> Outcome[Fighting]:
    cards = [card for card in bystanders(table) if card.id in ids]
    if not cards:
        raise Refusal("nobody_chosen", _("Choose at least one character first."))
    return Outcome(*join(table, cards))


class TurnMove(Move[Fighting], kw_only=True):
    """A button names the `turn` that it was drawn for, so a late tap cannot use the next one."""

    turn: Name = ""

    def now(self, table: FightTable) -> Self:
        """The move, for the present turn."""
        return replace(self, turn=table.fight.turn if table.fight else "")

    def check_turn(self, table: Fighting) -> None:
        if self.turn and self.turn != running(table.fight).turn:
            raise Refusal("turn_passed", _("That turn has already passed."))


def _free_fight(table: FightTable) -> TurnOrder[Any]:
    rules_of(table).check_free(table)
    return running(table.fight)


def _settled(
    table: Fighting, fight: TurnOrder[Any], dice: Dice, *entries: Entry
) -> Outcome[Fighting]:
    table, begun = rules_of(table).settle(changed(table, fight=fight), dice)
    return Outcome(table, (*entries, *begun))


class NextTurn(TurnMove[FightTable]):
    """With nobody acting, it gives the turn to whoever can."""

    def play(self, table: FightTable, dice: Dice) -> Outcome[FightTable]:
        self.check_turn(table)
        rules, fight = rules_of(table), _free_fight(table)
        if fight.acting:
            return Outcome(*rules.pass_turn(table, dice))
        if set(fight.ids()).isdisjoint(rules.able(table)):
            raise Refusal("nobody_acts", _("Nobody in the fight can act."))
        return Outcome(*rules.settle(table, dice))


class GiveTurn(Move[FightTable]):
    """Let someone act now. Whoever was acting keeps their turn for later, unless it is spent."""

    card: Id

    def play(self, table: FightTable, dice: Dice) -> Outcome[FightTable]:
        rules, card = rules_of(table), find(table.everyone, self.card)
        fight = _free_fight(table).give_turn(card, rules.able(table))
        return Outcome(*rules.turn_given(changed(table, fight=fight)))


class Shift(Move[FightTable]):
    card: Id
    by: Literal[-1, 1]

    def play(self, table: FightTable, dice: Dice) -> Outcome[FightTable]:
        fight, card = _free_fight(table), find(table.everyone, self.card)
        old = fight.position(card) + 1
        entry = Changed(logged_name(card), N_("Place in the order"), old, old + self.by)
        return _settled(table, fight.shift(card, self.by, rules_of(table).able(table)), dice, entry)


class SetScore(Move[FightTable]):
    card: Id
    score: int

    def play(self, table: FightTable, dice: Dice) -> Outcome[FightTable]:
        rules, fight, card = rules_of(table), _free_fight(table), find(table.everyone, self.card)
        others = list(fight.order)
        fighter = others.pop(fight.position(card))
        if fighter.score == fight.SCORES.check(_("Initiative"), self.score):
            return Outcome(table)
        order = rules.rescored(others, fighter, self.score, dice)
        entry = Changed(logged_name(card), N_("Initiative"), fighter.score, self.score)
        thrown = rules.ties_parted(table, others, order)
        return _settled(table, fight.reorder(order, rules.able(table)), dice, entry, *thrown)


class Withdraw(Move[FightTable]):
    card: Id

    def play(self, table: FightTable, dice: Dice) -> Outcome[FightTable]:
        fight, card = _free_fight(table), find(table.everyone, self.card)
        fight.position(card)  # refuses someone who is not in the fight
        entry = rules_of(table).noted("left_fight", logged_name(card), "")
        return _settled(table, fight.leave({card.id}), dice, entry)


class EndFight(Move[FightTable]):
    def play(self, table: FightTable, dice: Dice) -> Outcome[FightTable]:
        ended = FightEnded(running(table.fight).round)
        table = rules_of(table).before_end(table)
        left = rules_of(table).aftermath(table)
        table, over = run_out(changed(table, fight=None))
        return Outcome(table, (ended, *([left] if left.fallen or left.fired else []), *over))


class HurtSeveral(Move[FightTable]):
    cards: tuple[Id, ...]
    harm: Harm

    def play(self, table: FightTable, dice: Dice) -> Outcome[FightTable]:
        fighting = [card for card in _free_fight(table).ids() if card in self.cards]
        if not (fighting and self.harm):
            raise Refusal("nobody_chosen", _("Choose at least one character first."))
        return Outcome(*rules_of(table).hurt(table, fighting, self.harm, dice))
