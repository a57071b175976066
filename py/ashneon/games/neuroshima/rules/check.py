"""The test: 3d20 against a target. It is called a check here, to keep clear of unit tests."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from ashneon.core.refusal import Refusal
from ashneon.core.span import Span
from ashneon.core.words import _, pgettext
from ashneon.games.neuroshima.rules.ladder import Difficulty, capped, ladder, penalised, shifted

DICE = 3
SIDES = 20
FACES = Span(1, SIDES)
ATTRIBUTE_LEVELS = Span(1, 40)
ABILITY_LEVELS = Span(0, 30)
NEEDS = Span(1, DICE)
USUAL_NEEDS = 2
LEVELS_PER_STEP = 4

Reroll = Literal["", "die", "test"]
"""What is thrown again after a failure: the highest die, or all three."""


class Check(NamedTuple):
    """Everything that is settled before the dice fall. No `ability` means a bare attribute."""

    attribute: int
    ability: int | None
    difficulty: Difficulty
    needs: int = USUAL_NEEDS
    penalty: int = 0
    combat: bool = False
    untrained_penalty: bool = False
    master_steps: bool = False
    steps: int = 0
    ceiling: Difficulty | None = None
    reroll: Reroll = ""

    def validated(self) -> "Check":
        ATTRIBUTE_LEVELS.check(pgettext("Neuroshima", "Attribute"), self.attribute)
        ABILITY_LEVELS.check(_("Ability"), self.points)
        NEEDS.check(_("Successes needed"), self.needs)
        if Difficulty(self.difficulty) not in ladder(self.master_steps):
            raise Refusal(
                "no_such_step", _("Master and Grandmaster are off in this table’s rulings.")
            )
        return self._replace(difficulty=Difficulty(self.difficulty))

    @property
    def points(self) -> int:
        return self.ability or 0

    @property
    def start(self) -> Difficulty:
        """The named difficulty after penalties, before any shift."""
        return penalised(self.difficulty, self.penalty, self.master_steps)

    @property
    def ability_shift(self) -> int:
        """Steps harder (easier, if negative) that the ability makes the test."""
        if self.combat:
            return 0
        if self.ability == 0 and self.untrained_penalty:
            return 1
        return -(self.points // LEVELS_PER_STEP)

    def step(self, dice_shift: int = 0) -> Difficulty:
        """The step that counts, when the 20s outnumber the 1s by `dice_shift`."""
        shift = self.steps + self.ability_shift + (0 if self.combat else dice_shift)
        return capped(shifted(self.start, shift, self.master_steps), self.ceiling)

    def target(self, dice_shift: int = 0) -> int:
        return self.attribute + self.step(dice_shift).modifier

    def twenty_succeeds(self, target: int) -> bool:
        return target >= SIDES and not self.combat


class Die(NamedTuple):
    face: int
    lowered_to: int
    success: bool
    dropped: bool = False

    @property
    def spent(self) -> int:
        return self.face - self.lowered_to


class CheckResult(NamedTuple):
    """A test with its working. Only an open test has `success_points`."""

    check: Check
    step: Difficulty
    target: int
    dice: tuple[Die, ...]
    successes: int
    passed: bool
    success_points: int | None = None

    @property
    def faces(self) -> tuple[int, ...]:
        return tuple(die.face for die in self.dice)

    @property
    def triumph(self) -> bool:
        return self.faces.count(1) == DICE

    @property
    def disaster(self) -> bool:
        return self.faces.count(SIDES) == DICE

    @property
    def spent(self) -> int:
        return sum(die.spent for die in self.dice)


def resolve_check(
    attribute: int,
    ability: int | None,
    difficulty: Difficulty,
    faces: Sequence[int],
    *,
    needs: int = USUAL_NEEDS,
    penalty: int = 0,
    combat: bool = False,
    untrained_penalty: bool = False,
    master_steps: bool = False,
    open_test: bool = False,
) -> CheckResult:
    """Read three faces, spending the ability's points as well as they can be spent."""
    check = Check(
        attribute, ability, difficulty, needs, penalty, combat, untrained_penalty, master_steps
    )
    return resolve(check, faces, open_test=open_test)


def resolve(check: Check, faces: Sequence[int], *, open_test: bool = False) -> CheckResult:
    return read(check.validated(), faces, open_test=open_test)


def read(check: Check, faces: Sequence[int], *, open_test: bool = False) -> CheckResult:
    """`resolve` without a character's limits, for tests of something other than an attribute."""
    if len(faces) != DICE:
        raise Refusal("three_dice", _("A test takes exactly three dice."))
    for face in faces:
        FACES.check(_("A die"), face)
    ones, twenties = faces.count(1), faces.count(SIDES)
    step = check.step(twenties - ones)
    target = check.attribute + step.modifier
    dice = (_spend_on_worse_die if open_test else _spend_on_successes)(check, faces, target)
    if DICE in (ones, twenties):
        dice = tuple(die._replace(success=ones == DICE and not die.dropped) for die in dice)
    successes = sum(die.success for die in dice)
    if not open_test:
        return CheckResult(check, step, target, dice, successes, successes >= check.needs)
    worse = max(die.lowered_to for die in dice if not die.dropped)
    points = success_points(check, target, worse)
    return CheckResult(check, step, target, dice, successes, successes == DICE - 1, points)


def dice_to_reroll(check: Check, faces: Sequence[int], *, open_test: bool = False) -> int:
    if not check.reroll or read(check, faces, open_test=open_test).passed:
        return 0
    return DICE if check.reroll == "test" else 1


def after_reroll(faces: Sequence[int], again: Sequence[int]) -> tuple[int, ...]:
    """The new faces take the places of the highest, since a lower face is never worse."""
    places = sorted(sorted(range(len(faces)), key=faces.__getitem__)[len(faces) - len(again) :])
    new = dict(zip(places, again, strict=True))
    return tuple(new.get(place, face) for place, face in enumerate(faces))


def lowest_worse_die(low: int, high: int, points: int) -> int:
    """How far the higher of two dice can fall, given that the lower may have to follow it."""
    if high == SIDES:
        return SIDES
    return max(1, high - points, (low + high - points + 1) // 2)


def success_points(check: Check, target: int, worse: int) -> int:
    if worse == SIDES and not check.twenty_succeeds(target):
        return min(-1, target - worse)
    return target - worse


def _cheapest_first(faces: Sequence[int]) -> list[int]:
    return sorted(range(DICE), key=faces.__getitem__)


def _die(check: Check, target: int, face: int, lowered_to: int) -> Die:
    success = check.twenty_succeeds(target) if face == SIDES else lowered_to <= target
    return Die(face, lowered_to, success)


def _spend_on_successes(check: Check, faces: Sequence[int], target: int) -> tuple[Die, ...]:
    lowered = list(faces)
    left = check.points
    for place in _cheapest_first(faces):
        cost = faces[place] - target
        if target >= 1 and faces[place] < SIDES and 0 < cost <= left:
            lowered[place] = target
            left -= cost
    return tuple(_die(check, target, *pair) for pair in zip(faces, lowered, strict=True))


def _spend_on_worse_die(check: Check, faces: Sequence[int], target: int) -> tuple[Die, ...]:
    low, high, dropped = _cheapest_first(faces)
    worse = lowest_worse_die(faces[low], faces[high], check.points)
    return tuple(
        Die(face, face, success=False, dropped=True)
        if place == dropped
        else _die(check, target, face, min(face, worse))
        for place, face in enumerate(faces)
    )
