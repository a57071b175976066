"""The GM's hand on the order, and the end of the fight."""

from typing import Literal

from msgspec.structs import replace

from ashneon.core.dice import Dice
from ashneon.core.log import Changed, logged_name
from ashneon.core.model import Id
from ashneon.core.moves import Move, Outcome
from ashneon.core.refusal import Refusal
from ashneon.core.words import N_, _
from ashneon.games.neuroshima.fight import fighters
from ashneon.games.neuroshima.fight.entries import Acted, Noted
from ashneon.games.neuroshima.fight.order import turn_moves
from ashneon.games.neuroshima.fight.shooting.moves import paid_for
from ashneon.games.neuroshima.model.fight import Score
from ashneon.games.neuroshima.model.table import Table
from ashneon.play.conditions.moves import run_out
from ashneon.play.fight.model import CardOrNone, FightEnded, placed, running


class NextTurn(Move[Table]):
    """Let the segment of `card` pass. With nobody acting, give the turn to whoever can."""

    card: CardOrNone = ""

    def play(self, table: Table, dice: Dice) -> Outcome[Table]:
        fight = fighters.unhindered(table)
        if not fighters.able(table):
            raise Refusal("nobody_acts", _("Nobody in the fight can act."))
        if self.card != fight.acting:
            raise Refusal("turn_passed", _("That turn has already passed."))
        if not self.card:
            return Outcome(*turn_moves.begin_turn(table))
        fighter, who = fighters.fighter_of(table, self.card), logged_name(table.card(self.card))
        entry = Acted(who, fighter.task.deed) if fighter.task else Noted("waits", who)
        table = turn_moves.with_fighters(table, replace(fighter, task=None, pace=""))
        table, begun = turn_moves.end_turn(table)
        return Outcome(table, (entry, *begun))


class GiveTurn(Move[Table]):
    """Let someone act now. Whoever was acting keeps their turn for later."""

    card: Id

    def play(self, table: Table, dice: Dice) -> Outcome[Table]:
        card = table.card(self.card)
        fight = fighters.unhindered(table).give_turn(card, fighters.able(table))
        table, begun = turn_moves.begin_turn(replace(table, fight=fight))
        return Outcome(table, (Noted("acts_now", logged_name(card)), *begun))


class Shift(Move[Table]):
    card: Id
    by: Literal[-1, 1]

    def play(self, table: Table, dice: Dice) -> Outcome[Table]:
        fight, card = fighters.unhindered(table), table.card(self.card)
        old = fight.position(card) + 1
        entry = Changed(logged_name(card), N_("Place in the order"), old, old + self.by)
        fight = fight.shift(card, self.by, fighters.able(table))
        table, begun = turn_moves.begin_turn(replace(table, fight=fight))
        return Outcome(table, (entry, *begun))


class SetScore(Move[Table]):
    card: Id
    score: Score

    def play(self, table: Table, dice: Dice) -> Outcome[Table]:
        fight, fighter = fighters.unhindered(table), fighters.fighter_of(table, self.card)
        if fighter.score == self.score:
            return Outcome(table)
        others = [other for other in fight.order if other != fighter]
        order = placed(others, [replace(fighter, scores=(self.score,))], lambda each: each.rank)
        who = logged_name(table.card(self.card))
        entry = Changed(who, N_("Initiative"), fighter.score, self.score)
        fight = fight.reorder(order, fighters.able(table))
        table, begun = turn_moves.begin_turn(replace(table, fight=fight))
        return Outcome(table, (entry, *begun))


class SetOut(Move[Table]):
    """Unconscious, surrendered or otherwise done with, and back."""

    card: Id
    out: bool

    def play(self, table: Table, dice: Dice) -> Outcome[Table]:
        fighter = replace(fighters.fighter_of(table, self.card), out=self.out)
        table, begun = turn_moves.begin_turn(turn_moves.with_fighters(table, fighter))
        who = logged_name(table.card(self.card))
        return Outcome(table, (Noted("knocked_out" if self.out else "came_round", who), *begun))


class BreakOff(Move[Table]):
    card: Id

    def play(self, table: Table, dice: Dice) -> Outcome[Table]:
        fighters.unhindered(table)
        return Outcome(*turn_moves.broken_off(table, fighters.fighter_of(table, self.card)))


class Withdraw(Move[Table]):
    card: Id

    def play(self, table: Table, dice: Dice) -> Outcome[Table]:
        fighters.unhindered(table)
        fighter = turn_moves.out_of_melee(fighters.fighter_of(table, self.card))
        fight = running(table.fight).with_fighters(fighter).leave({self.card})
        left = Noted("left_fight", logged_name(table.card(self.card)))
        table, begun = turn_moves.begin_turn(replace(table, fight=fight))
        return Outcome(table, (left, *begun))


class EndFight(Move[Table]):
    """A hit that was not applied goes with it, but its rounds were fired."""

    def play(self, table: Table, dice: Dice) -> Outcome[Table]:
        fight = running(table.fight)
        ended, pending = FightEnded(fight.round), fight.pending
        if pending and pending.shot:
            table = paid_for(table, pending.card, pending.shot)
        table, over = run_out(replace(table, fight=None))
        return Outcome(table, (ended, *over))
