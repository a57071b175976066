"""A pool of d6: successes, rerolled sixes and botches."""

from collections.abc import Iterable
from typing import Literal, NamedTuple, get_args

from ashneon.core.dice import Dice, throw
from ashneon.core.refusal import Refusal
from ashneon.core.span import Span
from ashneon.core.words import _

FACE = Span(1, 6)
POOL = Span(1, 60)
DIFFICULTY = Span(1, 99)
MAX_REROLLS = 120  # Bounds what is stored. Sixty fair dice get there less than once in 10^50.
LOWEST_SUCCESS = 5

Sixes = Literal["again", "once", "never"]


class Rerolls(NamedTuple):
    """The table's rulings on sixes: how often one is rerolled, and whether a new 1 counts."""

    sixes: Sixes = "again"
    ones_count: bool = False

    def checked(self) -> "Rerolls":
        if self.sixes not in get_args(Sixes):
            reason = _('Sixes are rerolled "again", "once" or "never".')
            raise Refusal("unknown_ruling", reason)
        return self


USUAL = Rerolls()


class Pool(NamedTuple):
    """A pool as it fell. One that was counted at the table has its counts and no faces."""

    successes: int
    ones: int
    faces: tuple[int, ...] = ()
    rerolls: tuple[int, ...] = ()
    sixes_left: int = 0
    """Sixes that could still be rolled again."""

    @property
    def botched(self) -> bool:
        return self.ones > self.successes

    @property
    def counted(self) -> int:
        """The successes that count: none after a botch."""
        return 0 if self.botched else self.successes

    def passes(self, difficulty: int = 1) -> bool:
        return self.counted >= DIFFICULTY.check(_("Difficulty"), difficulty)


def read_pool(faces: Iterable[int], rerolls: Iterable[int] = (), ruling: Rerolls = USUAL) -> Pool:
    """Count a first throw and its rerolls, given in the order they were rolled.

    A six need not be rerolled, but a reroll that no six earned is refused.
    """
    faces, rerolls = tuple(faces), tuple(rerolls)
    POOL.check(_("The number of dice"), len(faces))
    if not set(faces + rerolls) <= {1, 2, 3, 4, 5, 6}:
        raise FACE.refusal(_("A die"))
    sixes_left = 0 if ruling.checked().sixes == "never" else faces.count(6)
    for face in rerolls:
        if not sixes_left:
            raise Refusal("unearned_reroll", _("There are more rerolls than sixes to reroll."))
        if face != 6 or ruling.sixes == "once":
            sixes_left -= 1
    successes = sum(face >= LOWEST_SUCCESS for face in faces + rerolls)
    ones = faces.count(1) + (rerolls.count(1) if ruling.ones_count else 0)
    return Pool(successes, ones, faces, rerolls, sixes_left)


def could_fall(size: int, successes: int, ones: int, ruling: Rerolls) -> bool:
    """Whether `size` dice can give these counts. A die ends on at most one 1 that counts."""
    rerolls = {"again": MAX_REROLLS, "once": 1, "never": 0}[ruling.sixes]
    before_a_one = rerolls if ruling.ones_count else 0
    return ones <= size and successes <= (size - ones) * (1 + rerolls) + ones * before_a_one


def roll_pool(dice: Dice, size: int, ruling: Rerolls = USUAL) -> Pool:
    """Throw `size` dice, and reroll every six that the ruling allows."""
    pool = read_pool(throw(dice, POOL.check(_("The number of dice"), size), 6), (), ruling)
    while more := min(pool.sixes_left, MAX_REROLLS - len(pool.rerolls)):
        pool = read_pool(pool.faces, pool.rerolls + throw(dice, more, 6), ruling)
    return pool
