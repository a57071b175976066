"""Starting, running and ending a fight."""

from typing import Literal

from msgspec.structs import replace

from ashneon.core.dice import Dice
from ashneon.core.log import Changed, logged_name
from ashneon.core.model import Id
from ashneon.core.moves import Move, Outcome
from ashneon.core.refusal import Refusal
from ashneon.core.words import N_, _
from ashneon.games.cyberpunk.character.entries import Noted
from ashneon.games.cyberpunk.fight.order import turn_moves
from ashneon.games.cyberpunk.model.fight import Score
from ashneon.games.cyberpunk.model.table import Table
from ashneon.play.conditions.moves import run_out
from ashneon.play.fight.model import FightEnded, running


class RollInitiative(Move[Table]):
    """Start a fight, or join one. `typed` holds the scores that were rolled elsewhere."""

    cards: tuple[Id, ...]
    typed: tuple[tuple[Id, Score], ...] = ()

    def play(self, table: Table, dice: Dice) -> Outcome[Table]:
        cards = [card for card in table.bystanders() if card.id in self.cards]
        if not cards:
            raise Refusal("nobody_chosen", _("Choose at least one character first."))
        return Outcome(*turn_moves.join(table, cards, dict(self.typed), dice))


class NextTurn(Move[Table]):
    def play(self, table: Table, dice: Dice) -> Outcome[Table]:
        fight = running(table.fight)
        if not fight.acting:
            raise Refusal("nobody_acts", _("Nobody in the fight can act."))
        table = replace(table, pending=table.waiting_hit())
        table, entries = turn_moves.end_turn(table, fight, dice)
        return Outcome(table, entries or (Noted("nobody_acts"),))


class GiveTurn(Move[Table]):
    """Let someone act now. Whoever was acting keeps their turn for later, unless it is spent."""

    card: Id

    def play(self, table: Table, dice: Dice) -> Outcome[Table]:
        fight, card = running(table.fight), table.card(self.card)
        return Outcome(*turn_moves.announce(table, fight.give_turn(card, table.able())))


class Shift(Move[Table]):
    card: Id
    by: Literal[-1, 1]

    def play(self, table: Table, dice: Dice) -> Outcome[Table]:
        fight, card = running(table.fight), table.card(self.card)
        old = fight.position(card) + 1
        entry = Changed(logged_name(card), N_("Place in the order"), old, old + self.by)
        shifted = fight.shift(card, self.by, table.able())
        table, begun = turn_moves.settle(replace(table, fight=shifted), dice)
        return Outcome(table, (entry, *begun))


class SetScore(Move[Table]):
    card: Id
    score: Score

    def play(self, table: Table, dice: Dice) -> Outcome[Table]:
        fight, card = running(table.fight), table.card(self.card)
        fighter = fight.order[fight.position(card)]
        if fighter.score == self.score:
            return Outcome(table)
        typed = replace(fighter, score=self.score, die=0, roll_off=())
        order = turn_moves.ranked(
            [other for other in fight.order if other != fighter], [typed], dice
        )
        entry = Changed(logged_name(card), N_("Initiative"), fighter.score, self.score)
        table, begun = turn_moves.settle(
            replace(table, fight=fight.reorder(order, table.able())), dice
        )
        return Outcome(table, (entry, *begun))


class Withdraw(Move[Table]):
    card: Id

    def play(self, table: Table, dice: Dice) -> Outcome[Table]:
        fight, card = running(table.fight), table.card(self.card)
        fight.position(card)  # refuses someone who is not in the fight
        table, begun = turn_moves.settle(replace(table, fight=fight.leave({card.id})), dice)
        return Outcome(table, (Noted("left_fight", logged_name(card)), *begun))


class EndFight(Move[Table]):
    def play(self, table: Table, dice: Dice) -> Outcome[Table]:
        ended = FightEnded(running(table.fight).round)
        table, over = run_out(replace(table, fight=None, pending=None))
        return Outcome(table, (ended, *over))
