"""Tests of every kind. They change no card; they are moves because they are logged."""

from msgspec.structs import replace

from ashneon.core.dice import Dice, throw
from ashneon.core.model import name_of
from ashneon.core.old_moves import Outcome
from ashneon.core.refusal import Refusal
from ashneon.core.words import _
from ashneon.games.neuroshima import setups, sheet
from ashneon.games.neuroshima.entries import GroupTested, Opposed, Roll, Tested
from ashneon.games.neuroshima.moves.base import NeuroshimaMove
from ashneon.games.neuroshima.rules import opposed
from ashneon.games.neuroshima.rules.check import DICE, SIDES, resolve
from ashneon.games.neuroshima.screens import Group, Tray, Versus
from ashneon.games.neuroshima.table import Table


def rolled(setup: setups.Setup, dice: Dice, faces: tuple[int, ...], open_test: bool) -> Roll:
    """The test on the real dice in `faces`, or on the app's when there are none."""
    result = resolve(setup.check, faces or throw(dice, DICE, SIDES), open_test=open_test)
    first, second, third = result.faces
    return Roll(
        faces=(first, second, third),
        target=result.target,
        successes=result.successes,
        passed=result.passed,
        points=result.success_points,
        who=name_of(setup.card) if setup.card else "",
        stat=setup.stat,
        real_dice=bool(faces),
        **setup.check._asdict(),
    )


class RollTest(NeuroshimaMove):
    tray: Tray

    def play(self, table: Table, dice: Dice) -> Outcome[Table]:
        tray = self.tray
        setup = setups.set_up(table, tray, tray.goal, tray.combat)
        roll = rolled(setup, dice, tray.faces, tray.goal == "open")
        # What was left out was left out of one roll.
        return Outcome(table, (Tested(roll),), replace(tray, faces=(), left_out=()))


class RollOpposed(NeuroshimaMove):
    versus: Versus

    def play(self, table: Table, dice: Dice) -> Outcome[Table]:
        versus, by_points = self.versus, table.rulings.opposed_by_points
        first, second = (
            rolled(setups.set_up(table, side, combat=versus.combat), dice, side.faces, by_points)
            for side in versus.sides()
        )
        entry = Opposed(first, second, opposed.winner(first.working(), second.working()))
        spent: dict[str, object] = {"faces": ()}
        if entry.winner != "draw":
            spent["left_out"] = ()
        then = replace(versus, **spent, other=replace(versus.other, **spent))
        # Real dice are entered first side first, so the keys go back to it.
        both_real = first.real_dice and second.real_dice
        return Outcome(table, (entry,), then.turned() if both_real and then.second_open else then)


class SettleDraw(NeuroshimaMove):
    draw: Opposed

    def play(self, table: Table, dice: Dice) -> Outcome[Table]:
        winner = opposed.higher(self.draw.first.ability or 0, self.draw.second.ability or 0)
        if winner == "draw":
            reason = _("The abilities are equal, so only a new roll can settle it.")
            raise Refusal("equal_abilities", reason)
        return Outcome(table, (replace(self.draw, winner=winner, by_ability=True),))


class RollGroup(NeuroshimaMove):
    group: Group

    def play(self, table: Table, dice: Dice) -> Outcome[Table]:
        rolls = [
            rolled(setups.in_group(table, self.group, card), dice, (), self.group.goal == "open")
            for card in sheet.party(table)
            if card.id not in self.group.absent
        ]
        if not rolls:
            raise Refusal("nobody", _("Choose at least one character."))
        summary = GroupTested(rolls[0].stat, sum(roll.passed for roll in rolls), len(rolls))
        return Outcome(table, (summary, *map(Tested, rolls)), replace(self.group, unburdened=False))
