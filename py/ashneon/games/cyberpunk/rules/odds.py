"""The odds of a pool, worked out in whole numbers.

One die is a power series in z, where the term in z^s is 6^(s+1) times the chance of s successes.
A die ends with at most one 1 that counts, so it splits in two: `clean / chain` without such a 1,
and `spoilt / chain` with it. Dividing by `chain`, which is 1 - z, sums a run of sixes of any
length. Exactly j dice of n are spoilt in C(n, j) * spoilt^j * clean^(n-j) / chain^n ways, and the
terms of that below z^j are the botches. Going from j to j - 1 is one short multiplication and one
short division, so a pool costs about n^2 steps under every ruling.
"""

from fractions import Fraction
from functools import lru_cache
from itertools import accumulate, chain, repeat
from math import comb
from operator import mul
from typing import NamedTuple

from ashneon.core.span import Span
from ashneon.core.words import _
from ashneon.games.cyberpunk.rules.pool import DIFFICULTY, POOL, USUAL, Rerolls

# Sixes can chain for ever, so lists of chances stop this far past the number of dice. The mean of
# 4^successes is 4 for one die, which bounds what is left out by 4^-25: under 1e-15.
BEYOND = 25


class _Die(NamedTuple):
    clean: tuple[int, int, int]
    spoilt_reroll: int
    """`spoilt` is 1 + spoilt_reroll * z."""
    chains: bool
    mean: float


_DIE = {
    Rerolls("again", False): _Die((3, 7, 0), -1, True, 2 / 5),
    Rerolls("again", True): _Die((3, 6, 0), 0, True, 2 / 5),
    Rerolls("once", False): _Die((3, 10, 12), 0, False, 7 / 18),
    Rerolls("once", True): _Die((3, 9, 12), 1, False, 7 / 18),
    Rerolls("never", False): _Die((3, 12, 0), 0, False, 1 / 3),
    Rerolls("never", True): _Die((3, 12, 0), 0, False, 1 / 3),
}


def botch_chance(dice: int, ruling: Rerolls = USUAL) -> Fraction:
    """The exact chance that `dice` dice show more 1s than successes."""
    return _chance(_botches(_size(dice), ruling.checked()), dice)


def success_chance(dice: int, difficulty: int = 1, ruling: Rerolls = USUAL) -> Fraction:
    """The exact chance of `difficulty` or more successes without a botch."""
    _whole(DIFFICULTY, _("Difficulty"), difficulty)
    too_few = _unbotched(_size(dice), ruling.checked(), difficulty)
    return 1 - botch_chance(dice, ruling) - _chance(too_few, dice)


def damage_chances(
    attack: int, defence: int, ruling: Rerolls = USUAL, defence_ruling: Rerolls | None = None
) -> tuple[float, ...]:
    """Item k is the chance of k damage. The list leaves out less than 1e-15 at its far end.

    `defence_ruling` is for a defender who rerolls differently from the attacker.
    """
    return margin_chances(
        counted_chances(attack, ruling), counted_chances(defence, defence_ruling or ruling)
    )


@lru_cache(maxsize=16)
def margin_chances(attack: tuple[float, ...], defence: tuple[float, ...]) -> tuple[float, ...]:
    """Damage, from each side's chances of every count of successes."""
    hits = [sum(map(mul, attack[damage:], defence)) for damage in range(1, len(attack))]
    return (max(0.0, 1 - sum(hits)), *hits)


def mean_damage(attack: tuple[float, ...], defence: tuple[float, ...]) -> float:
    """Summing the defence twice gives the mean damage of each count of attacking successes."""
    at_most = accumulate(chain(defence, repeat(0.0)))
    return float(sum(map(mul, attack[1:], accumulate(at_most))))


@lru_cache(maxsize=128)
def counted_chances(dice: int, ruling: Rerolls = USUAL) -> tuple[float, ...]:
    """Item s is the chance that s successes count, a botch counting none."""
    ways = _unbotched(_size(dice), ruling.checked(), dice + BEYOND)
    chances = [count / 6 ** (dice + successes) for successes, count in enumerate(ways)]
    chances[0] += float(botch_chance(dice, ruling))
    return tuple(chances)


def mean_successes(dice: int, ruling: Rerolls = USUAL) -> float:
    """Successes shown on the dice, botched or not."""
    return dice * _DIE[ruling].mean


def _size(dice: int) -> int:
    return _whole(POOL, _("The number of dice"), dice)


def _whole(span: Span, label: str, number: int) -> int:
    if not isinstance(number, int):
        raise span.refusal(label)
    return span.check(label, number)


def _chance(ways: tuple[int, ...], dice: int) -> Fraction:
    total = 0
    for count in ways:
        total = total * 6 + count
    return Fraction(total, 6 ** (dice + len(ways) - 1))


def _unbotched(dice: int, ruling: Rerolls, terms: int) -> tuple[int, ...]:
    die = _DIE[ruling]
    none, one, two = die.clean
    ways = _power((none + 1, one + die.spoilt_reroll, two), dice, terms, die.chains)
    for successes, botches in enumerate(_botches(dice, ruling)[:terms]):
        ways[successes] -= botches
    return tuple(ways)


@lru_cache(maxsize=128)
def _botches(dice: int, ruling: Rerolls) -> tuple[int, ...]:
    """The series of the rolls that botch."""
    die = _DIE[ruling]
    none, one, two = die.clean
    botches = [0] * dice
    series = _power((1, die.spoilt_reroll, 0), dice, dice, die.chains)
    for ones in range(dice, 0, -1):
        choices = comb(dice, ones)
        last = before_last = quotient = 0
        for successes in range(ones):
            term = series[successes]
            botches[successes] += choices * term
            # Trade one spoilt die for a clean one, ready for the next pass.
            quotient = none * term + one * last + two * before_last - die.spoilt_reroll * quotient
            series[successes], last, before_last = quotient, term, last
    return tuple(botches)


def _power(base: tuple[int, int, int], dice: int, terms: int, chains: bool) -> list[int]:
    """The first terms of (base / chain)^dice, by J. C. P. Miller's recurrence for a power."""
    none, one, two = base
    series = [0, none**dice]
    for term in range(1, terms):
        weight = one * (dice + 1 - term) * series[-1] + two * (2 * dice + 2 - term) * series[-2]
        series.append(weight // (term * none))
    del series[0]
    for _die in range(dice if chains else 0):
        series = list(accumulate(series))
    return series
