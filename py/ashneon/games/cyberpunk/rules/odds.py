"""The odds of a pool, worked out in whole numbers.

One die is a power series in z, where the term in z^s is 6^(s+1) times the chance of s successes.
A die ends with at most one 1 that counts, so it splits in two: `clean / chain` without such a 1,
and `spoilt / chain` with it. Dividing by `chain`, which is 1 - z, sums a run of sixes of any
length. Exactly j dice of n are spoilt in C(n, j) * spoilt^j * clean^(n-j) / chain^n ways, and the
first terms of that are the botches. Going from j to j - 1 is one short multiplication and one
short division, so a pool costs about n^2 steps under every ruling.
"""

from fractions import Fraction
from functools import cache, lru_cache
from itertools import accumulate
from math import comb
from operator import mul
from typing import NamedTuple

from ashneon.core.span import Span
from ashneon.core.words import _
from ashneon.games.cyberpunk.rules.attack import ARMOUR, WEAPON_DAMAGE, HitRules, Ties
from ashneon.games.cyberpunk.rules.pool import (
    DIFFICULTY,
    POOL,
    USUAL,
    PoolRules,
    check_choice,
    saving_successes,
)

# Sixes can chain for ever, so lists of chances stop this far past the number of dice. For one die
# the mean of 4^successes is at most 4, which bounds what is left out by 4^-25: under 1e-15. Where
# a 4 succeeds, the same holds of 3 and 3^-32.
BEYOND = {4: 32, 5: 25, 6: 25}


class _Die(NamedTuple):
    clean: tuple[int, int, int]
    spoilt_reroll: int
    """`spoilt` is 1 + spoilt_reroll * z."""
    chains: bool
    mean: float


@cache
def _die(ruling: PoolRules) -> _Die:
    blanks, hits = ruling.success - 2, 7 - ruling.success
    if ruling.sixes == "never":
        return _Die((blanks, 6 * hits, 0), 0, False, hits / 6)
    harmless = int(not ruling.ones_count)  # a rerolled 1
    last_hits = 6 * (hits - 1) + harmless
    if ruling.sixes == "once":
        return _Die((blanks, last_hits + blanks, 6 * hits), 1 - harmless, False, hits * 7 / 36)
    return _Die((blanks, last_hits, 0), -harmless, True, hits / 5)


def botch_chance(dice: int, ruling: PoolRules = USUAL) -> Fraction:
    """The exact chance that `dice` dice are a botch."""
    _size(dice)
    ruling = ruling.checked()
    if ruling.botch != "half":
        return _chance(_botches(dice, ruling), dice)
    # No number of successes saves these, so their series has no end. Only the 1s matter.
    die = _die(ruling)
    spoilt, of = 6 + die.spoilt_reroll, 30 if die.chains else 36
    ways = (
        comb(dice, ones) * spoilt**ones * (of - spoilt) ** (dice - ones)
        for ones in range(dice + 1)
        if saving_successes("half", ones, dice)
    )
    return Fraction(sum(ways), of**dice)


def success_chance(dice: int, difficulty: int = 1, ruling: PoolRules = USUAL) -> Fraction:
    """The exact chance of `difficulty` or more successes without a botch."""
    whole(DIFFICULTY, _("Difficulty"), difficulty)
    too_few = _unbotched(_size(dice), ruling.checked(), difficulty)
    return 1 - botch_chance(dice, ruling) - _chance(too_few, dice)


def damage_chances(
    attack: int,
    defence: int,
    ruling: PoolRules = USUAL,
    defence_ruling: PoolRules | None = None,
    *,
    points: int = 0,
    ties: Ties = "defender",
    armour: int = 0,
) -> tuple[float, ...]:
    """Item k is the chance of k damage. The list leaves out less than 1e-15 at its far end.

    `defence_ruling` is for a defender who rerolls differently from the attacker.
    """
    check_choice("ties", ties, Ties)
    return blow_chances(
        counted_chances(attack, ruling),
        counted_chances(defence, defence_ruling or ruling),
        float(botch_chance(attack, ruling)),
        HitRules(whole(WEAPON_DAMAGE, "points", points), ties, whole(ARMOUR, "armour", armour)),
    )


def opposed_chances(
    first: int, second: int, ruling: PoolRules = USUAL
) -> tuple[float, float, float]:
    """The chances that the first pool wins, that they tie, and that the second wins."""
    return contest_chances(counted_chances(first, ruling), counted_chances(second, ruling))


def contest_chances(
    first: tuple[float, ...], second: tuple[float, ...]
) -> tuple[float, float, float]:
    """The same, from each side's chances of every count of successes."""

    def ahead(one: tuple[float, ...], other: tuple[float, ...]) -> float:
        return sum(chance * sum(other[:count]) for count, chance in enumerate(one))

    return ahead(first, second), sum(map(mul, first, second)), ahead(second, first)


@lru_cache(maxsize=16)
def blow_chances(
    attack: tuple[float, ...], defence: tuple[float, ...], botch: float, hit: HitRules
) -> tuple[float, ...]:
    """Damage, from each side's chances of every count of successes and the attack's of a botch."""
    attack = (max(0.0, attack[0] - botch), *attack[1:])
    chances = [0.0] * (hit.damage(len(attack) - 1) + 1)
    for lead in range(len(attack)):
        chances[hit.damage(lead)] += sum(map(mul, attack[lead:], defence))
    return (max(0.0, 1 - sum(chances[1:])), *chances[1:])


@lru_cache(maxsize=128)
def counted_chances(dice: int, ruling: PoolRules = USUAL) -> tuple[float, ...]:
    """Item s is the chance that s successes count, a botch counting none."""
    ruling = ruling.checked()
    ways = _unbotched(_size(dice), ruling, dice + BEYOND[ruling.success])
    chances = [count / 6 ** (dice + successes) for successes, count in enumerate(ways)]
    chances[0] += float(botch_chance(dice, ruling))
    return tuple(chances)


def mean_successes(dice: int, ruling: PoolRules = USUAL) -> float:
    """Successes shown on the dice, botched or not."""
    return dice * _die(ruling).mean


def _size(dice: int) -> int:
    return whole(POOL, _("The number of dice"), dice)


def whole(span: Span, label: str, number: int) -> int:
    if not isinstance(number, int):
        raise span.refusal(label)
    return span.check(label, number)


def _chance(ways: tuple[int, ...], dice: int) -> Fraction:
    total = 0
    for count in ways:
        total = total * 6 + count
    return Fraction(total, 6 ** (dice + len(ways) - 1))


def _unbotched(dice: int, ruling: PoolRules, terms: int) -> tuple[int, ...]:
    die = _die(ruling)
    none, one, two = die.clean
    ways = _power((none + 1, one + die.spoilt_reroll, two), dice, terms, die.chains)
    for successes, botches in enumerate(_botches(dice, ruling)[:terms]):
        ways[successes] -= botches
    return tuple(ways)


@lru_cache(maxsize=128)
def _botches(dice: int, ruling: PoolRules) -> tuple[int, ...]:
    """The series of the rolls that botch, as far as any difficulty needs it."""
    die = _die(ruling)
    none, one, two = die.clean
    terms = min(DIFFICULTY.high, max(1, saving_successes(ruling.botch, dice, dice)))
    botches = [0] * terms
    series = _power((1, die.spoilt_reroll, 0), dice, terms, die.chains)
    for ones in range(dice, 0, -1):
        choices = comb(dice, ones)
        last = before_last = quotient = 0
        for successes in range(min(terms, saving_successes(ruling.botch, ones, dice))):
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
    for _each in range(dice if chains else 0):
        series = list(accumulate(series))
    return series
