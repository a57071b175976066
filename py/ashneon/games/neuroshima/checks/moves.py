"""Tests of every kind. They change no card, beyond spending what is once a game session."""

from msgspec.structs import replace

from ashneon.core.dice import Dice
from ashneon.core.log import Entry, logged_name
from ashneon.core.model import Id, find
from ashneon.core.moves import Move, Outcome
from ashneon.core.refusal import Refusal
from ashneon.core.words import _
from ashneon.games.neuroshima.checks import choices
from ashneon.games.neuroshima.checks.choices import Faces, Goal, GroupChoice, Setup, SideChoice
from ashneon.games.neuroshima.checks.entries import (
    CalledOut,
    GroupTested,
    Successes,
    TestCalled,
    Tested,
)
from ashneon.games.neuroshima.checks.opposed_entries import Called, Opposed, Score, SideTested
from ashneon.games.neuroshima.checks.rolls import rolled, spent
from ashneon.games.neuroshima.model.table import Table, cards_in_play
from ashneon.games.neuroshima.rules import opposed
from ashneon.play.seat.calls import Answer, new_call


class RollTest(Move[Table]):
    side: SideChoice
    goal: Goal = "two"
    combat: bool = False

    def play(self, table: Table, dice: Dice) -> Outcome[Table]:
        setup = choices.set_up(table, self.side, self.goal, self.combat)
        roll = rolled(setup, dice, self.side.faces, self.goal == "open")
        return Outcome(spent(table, setup, roll), (Tested(roll),))


class RollOpposed(Move[Table]):
    first: SideChoice
    second: SideChoice
    combat: bool = False

    def play(self, table: Table, dice: Dice) -> Outcome[Table]:
        by_points = table.rulings.opposed_by_points
        rolls = []
        for side in (self.first, self.second):
            setup = choices.set_up(table, side, combat=self.combat)
            rolls.append(rolled(setup, dice, side.faces, by_points))
            table = spent(table, setup, rolls[-1])
        first, second = rolls
        winner = opposed.winner(first.working(), second.working())
        return Outcome(table, (Opposed(first, second, winner),))


class RollToCall(Move[Table]):
    side: SideChoice
    combat: bool = False

    def play(self, table: Table, dice: Dice) -> Outcome[Table]:
        setup = choices.set_up(table, self.side, combat=self.combat)
        roll = rolled(setup, dice, self.side.faces, table.rulings.opposed_by_points)
        return Outcome(spent(table, setup, roll), (SideTested(roll),))


class AnswerCall(Move[Table]):
    """The `caller` has rolled on a phone, and the `rival` rolls here."""

    caller: SideChoice
    rival: SideChoice
    result: Score
    caller_is_second: bool = False
    combat: bool = False

    def play(self, table: Table, dice: Dice) -> Outcome[Table]:
        by_points = table.rulings.opposed_by_points
        caller, rival = (
            choices.set_up(table, side, combat=self.combat) for side in (self.caller, self.rival)
        )
        who = logged_name(caller.card) if caller.card else ""
        called = Called(who, caller.check.ability, self.result, by_points)
        roll = rolled(rival, dice, self.rival.faces, by_points)
        score = opposed.score(roll.working())
        if self.caller_is_second:
            entry = Opposed(roll, None, opposed.higher(score, self.result), called=called)
        else:
            entry = Opposed(None, roll, opposed.higher(self.result, score), called=called)
        return Outcome(spent(table, rival, roll), (entry,))


class SettleDraw(Move[Table]):
    draw: Opposed

    def play(self, table: Table, dice: Dice) -> Outcome[Table]:
        winner = opposed.higher(*(side.ability or 0 for side in self.draw.sides))
        if winner == "draw":
            reason = _("The abilities are equal, so only a new roll can settle it.")
            raise Refusal("equal_abilities", reason)
        return Outcome(table, (replace(self.draw, winner=winner, by_ability=True),))


class RollGroup(Move[Table]):
    group: GroupChoice
    absent: tuple[str, ...] = ()

    def play(self, table: Table, dice: Dice) -> Outcome[Table]:
        rolls = [
            rolled(choices.in_group(table, self.group, card), dice, (), self.group.goal == "open")
            for card in cards_in_play(table)
            if card.id not in self.absent
        ]
        if not rolls:
            raise Refusal("nobody", _("Choose at least one character."))
        summary = GroupTested(rolls[0].stat, sum(roll.passed for roll in rolls), len(rolls))
        return Outcome(table, (summary, *map(Tested, rolls)))


class CallForTest(Move[Table]):
    group: GroupChoice
    cards: tuple[Id, ...]

    def play(self, table: Table, dice: Dice) -> Outcome[Table]:
        call, group = new_call(cards_in_play(table), self.cards), self.group
        side = group.side
        entry = TestCalled(call, side.stat, side.difficulty, group.goal, side.extra, group.combat)
        return Outcome(table, (entry,))


def called_test(table: Table, test: TestCalled, card: str, left_out: tuple[str, ...] = ()) -> Setup:
    side = SideChoice(stat=test.stat, difficulty=test.difficulty, extra=test.extra)
    group = GroupChoice(replace(side, left_out=left_out), test.goal, test.combat)
    return choices.in_group(table, group, find(table.cards, card))


class AnswerTest(Move[Table]):
    """`left_out` and `faces` are a phone's, and `successes` what a player has called out."""

    test: TestCalled
    answers: tuple[Answer, ...]
    left_out: tuple[str, ...] = ()
    faces: Faces = ()
    successes: Successes | None = None

    def play(self, table: Table, dice: Dice) -> Outcome[Table]:
        entries: list[Entry] = []
        for answer in self.answers:
            setup = called_test(table, self.test, answer.card, self.left_out)
            if self.successes is None:
                roll = rolled(setup, dice, self.faces, self.test.goal == "open")
                table = spent(table, setup, roll)
                entries.append(Tested(roll, answer))
            else:
                who, passed = (
                    logged_name(table.card(answer.card)),
                    self.successes >= setup.check.needs,
                )
                entries.append(CalledOut(who, setup.stat, self.successes, passed, answer))
        return Outcome(table, tuple(entries))
