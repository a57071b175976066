"""Rolling a pool, with the app's dice or the player's."""

from typing import Annotated

from msgspec.structs import replace

from ashneon.core.dice import Dice
from ashneon.core.model import Id, Line, Name, lookup, within
from ashneon.core.moves import Move, Outcome
from ashneon.core.refusal import Refusal
from ashneon.core.words import _
from ashneon.games.cyberpunk.model.table import Table
from ashneon.games.cyberpunk.model.throws import Recipe, Throw
from ashneon.games.cyberpunk.rolls.choices import (
    Called,
    PoolChoice,
    as_called,
    as_counted,
    read_faces,
    recipe_for,
)
from ashneon.games.cyberpunk.rolls.entries import Opposed, Penalised, Rolled, TestCalled
from ashneon.games.cyberpunk.rules.pool import DIFFICULTY, POOL, roll_pool
from ashneon.play.seat.calls import Answer, new_call


def throw_for(recipe: Recipe, choice: PoolChoice, dice: Dice) -> Throw:
    if not choice.mine:
        return Throw.of(recipe, roll_pool(dice, recipe.dice, recipe.ruling), typed=False)
    if choice.mine == "counts":
        throw = as_counted(recipe, choice)
        throw.check_counts(recipe.dice)
        return throw
    pool = read_faces(recipe, choice.faces)
    if pool is None:
        raise Refusal("too_few_dice", _("This roll needs more dice than were entered."))
    return Throw.of(recipe, pool, typed=True)


def throw_side(table: Table, recipe: Recipe, choice: PoolChoice, dice: Dice) -> Throw:
    """One of two pools. Without a card its size is unknown, so real dice may show any counts."""
    if not choice.mine:
        return throw_for(recipe, choice, dice)
    throw = as_counted(recipe, choice)
    throw.check_counts(recipe.dice if lookup(table.cards, choice.card) else POOL.high)
    return throw


class RollPool(Move[Table]):
    pool: PoolChoice
    skill: Name = ""
    difficulty: Annotated[int, within(DIFFICULTY)] = 1

    def play(self, table: Table, dice: Dice) -> Outcome[Table]:
        throw = throw_for(recipe_for(table, self.pool, self.skill), self.pool, dice)
        return Outcome(table, (Rolled(throw, self.difficulty),))


class RollOpposed(Move[Table]):
    first: PoolChoice
    second: PoolChoice
    first_skill: Name = ""
    second_skill: Name = ""

    def play(self, table: Table, dice: Dice) -> Outcome[Table]:
        first, second = (
            throw_side(table, recipe_for(table, choice, skill), choice, dice)
            for choice, skill in ((self.first, self.first_skill), (self.second, self.second_skill))
        )
        return Outcome(table, (Opposed(first, second),))


class CallForTest(Move[Table]):
    cards: tuple[Id, ...]
    attribute: Name = ""
    skill: Name = ""
    difficulty: Annotated[int, within(DIFFICULTY)] = 1

    def play(self, table: Table, dice: Dice) -> Outcome[Table]:
        call = new_call(table.cards, self.cards)
        recipe = recipe_for(table, PoolChoice(call.cards[0], self.attribute), self.skill)
        name, _level = recipe.traits[-1]
        entry = TestCalled(call, self.attribute, self.skill, name, self.difficulty)
        return Outcome(table, (entry,))


class AnswerTest(Move[Table]):
    """`pool` is a phone's choices, and `called` what a player has called out to the GM."""

    test: TestCalled
    answers: tuple[Answer, ...]
    pool: PoolChoice = PoolChoice()
    called: Called | None = None

    def play(self, table: Table, dice: Dice) -> Outcome[Table]:
        return Outcome(table, tuple(self._rolled(table, each, dice) for each in self.answers))

    def _rolled(self, table: Table, answer: Answer, dice: Dice) -> Rolled:
        pool = replace(self.pool, card=table.card(answer.card).id, attribute=self.test.attribute)
        recipe = recipe_for(table, pool, self.test.skill)
        called = self.called
        throw = throw_for(recipe, pool, dice) if called is None else as_called(recipe, called)
        return Rolled(throw, self.test.difficulty, answer)


class NotePenalty(Move[Table]):
    throw: Throw
    penalty: Line

    def play(self, table: Table, dice: Dice) -> Outcome[Table]:
        throw = replace(self.throw, penalty=self.penalty)
        if throw == self.throw:
            return Outcome(table)
        if pending := table.pending:
            exchange = pending.exchange
            sides = [throw if side == self.throw else side for side in exchange.sides]
            exchange = replace(exchange, attack=sides[0], defence=sides[1])
            table = replace(table, pending=replace(pending, exchange=exchange))
        return Outcome(table, (Penalised(throw),))
