"""A pool of d6: successes, rerolled sixes and botches."""

from collections.abc import Callable, Iterable, Sequence
from typing import Literal, NamedTuple, get_args

from ashneon.core.dice import Dice, throw
from ashneon.core.refusal import Refusal
from ashneon.core.span import Span
from ashneon.core.words import _

FACE = Span(1, 6)
POOL = Span(1, 60)
DIFFICULTY = Span(1, 99)
MAX_REROLLS = 120  # Bounds what is stored. Sixty fair dice get there less than once in 10^50.

Sixes = Literal["again", "once", "never"]
SuccessFace = Literal[4, 5, 6]
Botch = Literal["more", "bare", "half", "none"]
"""More 1s than successes, 1s with no success, 1s on at least half the dice, or never."""


class PoolRules(NamedTuple):
    """The table's rulings on reading a pool. `success` is the lowest face that is one."""

    sixes: Sixes = "again"
    ones_count: bool = False
    success: SuccessFace = 5
    botch: Botch = "more"

    def checked(self) -> "PoolRules":
        check_choice("sixes", self.sixes, Sixes)
        check_choice("success", self.success, SuccessFace)
        check_choice("botch", self.botch, Botch)
        return self


USUAL = PoolRules()


def check_choice(name: str, choice: object, literal: object) -> None:
    allowed = get_args(literal)
    if choice not in allowed or type(choice) is not type(allowed[0]):
        reason = _("{name} must be one of: {choices}.")
        choices = ", ".join(map(repr, allowed))
        raise Refusal("unknown_ruling", reason.format(name=name, choices=choices))


def saving_successes(botch: Botch, ones: int, size: int) -> int:
    """The fewest successes with which `size` dice that show `ones` are no botch."""
    if botch == "more":
        return ones
    if botch == "bare":
        return min(ones, 1)
    return POOL.high + MAX_REROLLS + 1 if botch == "half" and 2 * ones >= size else 0


class Pool(NamedTuple):
    """A pool as it fell. One that was counted at the table has its counts and no faces."""

    successes: int
    ones: int
    faces: tuple[int, ...] = ()
    rerolls: tuple[int, ...] = ()
    sixes_left: int = 0
    """Sixes that could still be rolled again."""
    botch: Botch = "more"
    size: int = 0
    """The ruling that it is read under, and the number of dice first thrown."""

    @property
    def botched(self) -> bool:
        return self.successes < saving_successes(self.botch, self.ones, self.size)

    @property
    def counted(self) -> int:
        """The successes that count: none after a botch."""
        return 0 if self.botched else self.successes

    def passes(self, difficulty: int = 1) -> bool:
        return self.counted >= DIFFICULTY.check(_("Difficulty"), difficulty)


def read_pool(faces: Iterable[int], rerolls: Iterable[int] = (), ruling: PoolRules = USUAL) -> Pool:
    """Count a first throw and its rerolls, given in the order they were rolled.

    A six need not be rerolled, but a reroll that no six earned is refused.
    """
    faces, rerolls = tuple(faces), tuple(rerolls)
    POOL.check(_("The number of dice"), len(faces))
    if not set(faces + rerolls) <= {1, 2, 3, 4, 5, 6}:
        raise FACE.refusal(_("A die"))
    ruling = ruling.checked()
    sixes_left = 0 if ruling.sixes == "never" else faces.count(6)
    for face in rerolls:
        if not sixes_left:
            raise Refusal("unearned_reroll", _("There are more rerolls than sixes to reroll."))
        if face != 6 or ruling.sixes == "once":
            sixes_left -= 1
    successes, ones = count_pool(faces, rerolls, ruling)
    return Pool(successes, ones, faces, rerolls, sixes_left, ruling.botch, len(faces))


def count_pool(faces: Sequence[int], rerolls: Sequence[int], ruling: PoolRules) -> tuple[int, int]:
    """The successes, and the 1s that count."""
    successes = 0
    for face in range(ruling.success, 7):
        successes += faces.count(face) + rerolls.count(face)
    return successes, faces.count(1) + (rerolls.count(1) if ruling.ones_count else 0)


def could_fall(size: int, successes: int, ones: int, ruling: PoolRules) -> bool:
    """Whether `size` dice can give these counts. A die ends on at most one 1 that counts."""
    rerolls = {"again": MAX_REROLLS, "once": 1, "never": 0}[ruling.sixes]
    before_a_one = rerolls if ruling.ones_count else 0
    return ones <= size and successes <= (size - ones) * (1 + rerolls) + ones * before_a_one


def throw_pool(
    take: Callable[[int], Sequence[int]], size: int, ruling: PoolRules
) -> tuple[Sequence[int], Sequence[int]]:
    """The first throw, and the rerolls of every six that the ruling allows."""
    faces = take(size)
    rerolls: list[int] = []
    sixes = 0 if ruling.sixes == "never" else faces.count(6)
    while sixes and len(rerolls) < MAX_REROLLS:
        more = take(min(sixes, MAX_REROLLS - len(rerolls)))
        rerolls += more
        sixes = more.count(6) if ruling.sixes == "again" else 0
    return faces, rerolls


def roll_pool(dice: Dice, size: int, ruling: PoolRules = USUAL) -> Pool:
    size = POOL.check(_("The number of dice"), size)
    return read_pool(*throw_pool(lambda count: throw(dice, count, 6), size, ruling), ruling)
