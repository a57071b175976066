import json
from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import product
from pathlib import Path

import pytest

from ashneon.core.refusal import Refusal
from ashneon.games.cyberpunk.rules import (
    Pool,
    PoolRules,
    botch_chance,
    damage_chances,
    read_pool,
    success_chance,
)
from ashneon.games.cyberpunk.rules.attack import HitRules, resolve_attack
from ashneon.games.cyberpunk.rules.health import Health, healing_chances
from ashneon.games.cyberpunk.rules.odds import counted_chances, mean_successes

EXPECTED = json.loads((Path(__file__).parents[3] / "expected.json").read_text())
REROLLS = list(product(("again", "once", "never"), (False, True)))
VARIED = [(4, "half"), (6, "bare"), (5, "half"), (4, "more"), (6, "more"), (4, "none")]
ENDLESS = PoolRules("again", True, 6, "half")
RULINGS = [
    *(PoolRules(*pair) for pair in REROLLS),
    *(PoolRules(*pair, *varied) for pair, varied in zip(REROLLS, VARIED, strict=True)),
    ENDLESS,
    PoolRules("once", True, 4, "half"),
]
every_ruling = pytest.mark.parametrize("ruling", RULINGS, ids=str)


def throws(faces, ruling, depth, rerolls=()):
    """Each way that a first throw can end, with its chance. Chains are cut at `depth` rerolls."""
    pool = read_pool(faces, rerolls, ruling)
    if pool.sixes_left and len(rerolls) < depth:
        for face in range(1, 7):
            yield from throws(faces, ruling, depth, (*rerolls, face))
    else:
        yield pool, Fraction(1, 6 ** (len(faces) + len(rerolls)))


@cache
def convolved(dice, ruling):
    """The second route: the chance of each (successes, ones), adding one die at a time."""
    chances = Counter()
    if dice == 1:
        for face in range(1, 7):
            for pool, chance in throws((face,), ruling, depth=18):
                chances[Pool(pool.successes, pool.ones, botch=ruling.botch, size=dice)] += float(
                    chance
                )
        return chances
    for (rest, chance), (die, its) in product(
        convolved(dice - 1, ruling).items(), convolved(1, ruling).items()
    ):
        if chance * its > 1e-18:
            pool = Pool(rest.successes + die.successes, rest.ones + die.ones)
            chances[pool._replace(botch=ruling.botch, size=dice)] += chance * its
    return chances


@pytest.mark.parametrize("row", EXPECTED["cyberpunk_pools"], ids=lambda row: row["dice"])
def test_expected_pools(row):
    assert botch_chance(row["dice"]) == pytest.approx(row["botch"], abs=1e-9)
    for needed in (1, 3, 5):
        expected = row[f"needs_{needed}"]
        assert success_chance(row["dice"], needed) == pytest.approx(expected, abs=1e-9)


@pytest.mark.parametrize("row", EXPECTED["cyberpunk_attacks"], ids=lambda row: row["attack_dice"])
def test_expected_attacks(row):
    chances = damage_chances(row["attack_dice"], row["defence_dice"])
    assert chances[:5] == pytest.approx(row["damage_0_to_4"], abs=1e-9)


def test_two_dice_botch_more_often_than_one():
    assert (botch_chance(1), botch_chance(2)) == (Fraction(1, 6), Fraction(7, 36))


# Under the ruling left out, a 1 at the end of any chain of sixes can still botch.
@pytest.mark.parametrize("ruling", [each for each in RULINGS if each != ENDLESS], ids=str)
@pytest.mark.parametrize("dice", [1, 2, 3])
def test_small_pools_match_plain_enumeration_exactly(dice, ruling):
    # After five rerolls three dice hold three successes, so no later face changes these verdicts.
    ends = [end for faces in product(range(1, 7), repeat=dice) for end in throws(faces, ruling, 5)]
    assert botch_chance(dice, ruling) == sum(chance for pool, chance in ends if pool.botched)
    for needed in (1, 2, 3):
        passes = sum(chance for pool, chance in ends if pool.passes(needed))
        assert success_chance(dice, needed, ruling) == passes


@every_ruling
@pytest.mark.parametrize("dice", [4, 7, 13, 24])
def test_large_pools_match_convolution(dice, ruling):
    ends = convolved(dice, ruling).items()
    botches = sum(chance for pool, chance in ends if pool.botched)
    assert botch_chance(dice, ruling) == pytest.approx(botches, abs=1e-12)
    for needed in (1, 2, 5, dice, dice + 3, 99):
        passes = sum(chance for pool, chance in ends if pool.counted >= needed)
        assert success_chance(dice, needed, ruling) == pytest.approx(passes, abs=1e-12)
    mean = sum(pool.successes * chance for pool, chance in ends)
    assert mean_successes(dice, ruling) == pytest.approx(mean)


@every_ruling
@pytest.mark.parametrize(
    ("defender_rerolls", "hit"), [(True, HitRules()), (False, HitRules(3, "attacker"))]
)
def test_damage_matches_resolving_every_pair_of_rolls(ruling, defender_rerolls, hit):
    defence_ruling = ruling if defender_rerolls else PoolRules("never")
    expected = Counter()
    for (attack, chance), (defence, its) in product(
        convolved(6, ruling).items(), convolved(4, defence_ruling).items()
    ):
        expected[resolve_attack(attack, defence, hit).damage] += chance * its
    chances = damage_chances(6, 4, ruling, defence_ruling, **hit._asdict())
    assert chances == pytest.approx([expected[k] for k in range(len(chances))], abs=1e-12)


@every_ruling
def test_healing_matches_giving_first_aid_with_every_roll(ruling):
    patient = Health(boxes=8, resistance=2, damage=4)
    expected = [0.0] * 5
    for pool, chance in convolved(7, ruling).items():
        expected[patient.damage - patient.after_first_aid(pool, 2).damage] += chance
    assert healing_chances(7, patient, ruling, 2) == pytest.approx(expected, abs=1e-12)


@every_ruling
def test_the_cut_off_leaves_out_less_than_it_says(ruling):
    for dice in range(1, 61):
        chances = counted_chances(dice, ruling)
        assert min(chances) >= 0
        assert sum(chances) == pytest.approx(1, abs=1e-14)
        assert success_chance(dice, len(chances), ruling) < 1e-15


@pytest.mark.parametrize(
    ("odds", "arguments"),
    [
        (botch_chance, (0,)),
        (botch_chance, (2.5,)),
        (success_chance, (10**9, 1)),
        (success_chance, (5, 0)),
        (success_chance, (5, 1.5)),
        (damage_chances, (61, 1)),
        (damage_chances, (1, 0)),
    ],
)
def test_odds_past_the_limits_are_refused_with_the_range(odds, arguments):
    with pytest.raises(Refusal, match=r"from 1 to \d+"):
        odds(*arguments)
