"""The rules of gear, reputation and disease."""

from fractions import Fraction
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ashneon.core.refusal import Refusal
from ashneon.games.neuroshima.rules import reputation
from ashneon.games.neuroshima.rules.character import ORIGINS
from ashneon.games.neuroshima.rules.check import read
from ashneon.games.neuroshima.rules.disease import (
    STAGES,
    Course,
    pass_day,
    worsening_chance,
)
from ashneon.games.neuroshima.rules.gear import (
    armour_penalties,
    load,
    plain_armour_penalty,
    shortfall_penalty,
)
from ashneon.games.neuroshima.rules.hits import pain_attributes, rest_per_day
from ashneon.games.neuroshima.rules.odds import chance

D20 = range(1, 21)


def test_load_and_heavy_weapons():
    expected = {0: 0, 6000: 0, 6001: 10, 12000: 10, 13000: 20}
    assert {grams: load(12, grams).penalty for grams in expected} == expected
    assert [load(11, grams).penalty for grams in (5500, 5501)] == [0, 10]
    assert [shortfall_penalty(build, 12) for build in (9, 12, 13)] == [30, 0, 0]


def test_armour():
    assert plain_armour_penalty([0, 1, 2, 3, 4]) == 85
    worn = [("agility", 10), ("agility", 15), ("perception", 10)]
    totals = [armour_penalties(build, worn) for build in (14, 15, 16, 17, 18, 19)]
    assert [each.get("agility", 0) for each in totals] == [25, 15, 15, 5, 5, 0]
    assert totals[-1] == {"perception": 10}


def test_bruises():
    assert (rest_per_day(True), rest_per_day(False)) == (30, 5)
    assert ("build" in pain_attributes(True), "build" in pain_attributes(False)) == (True, False)


@pytest.mark.parametrize(
    ("check", "faces", "target", "passed"),
    [
        (reputation.recognition_check(9, 1, 1), (4, 11, 17), 11, True),
        (reputation.fame_check(12, 4), (5, 10, 19), 7, True),
        (reputation.fame_check(12, 0), (4, 5, 19), 4, False),
        (reputation.recognition_check(0, 0, 0), (2, 2, 2), 0, False),
        (reputation.recognition_check(20, 23, 12), (19, 19, 19), 55, True),
    ],
)
def test_the_tests_of_reputation(check, faces, target, passed):
    result = read(check, faces)
    assert (result.target, result.passed) == (target, passed)


def test_the_odds_of_a_nobody_match_every_roll():
    check = reputation.recognition_check(0, 0, 0)
    passes = sum(read(check, f).passed for f in product(D20, repeat=3))
    assert chance(check) == Fraction(passes, 8000)


def test_regions_fame_and_gear():
    assert len(reputation.REGIONS) == 23
    assert [each for each in ORIGINS if not reputation.home_region(each)] == ["desert", "outpost"]
    assert reputation.fame([20, 19, 20, 0]) == 2
    assert reputation.gear_reputation([("weapon", 2), ("weapon", 3), ("clothes", 1)]) == 4
    assert reputation.raised(18, 2, award=False, awarded=3) == 20


@pytest.mark.parametrize(
    ("points", "keywords", "code"),
    [
        (19, {"award": False}, "reputation_full"),
        (5, {"award": True, "awarded": 2}, "award_limit"),
        (5, {"award": True, "bought": 4}, "session_limit"),
        (5, {"award": False, "awarded": 3, "bought": 1}, "session_limit"),
    ],
)
def test_the_limits_of_reputation(points, keywords, code):
    with pytest.raises(Refusal) as refusal:
        reputation.raised(points, 2, **keywords)
    assert refusal.value.code == code


def test_a_disease_worsens_and_mends():
    course = Course()
    for doses, face, stage, days, used in [
        (9, None, "none", 1, 1),
        (0, 15, "none", 2, 0),
        (0, 16, "first", 1, 0),
        (0, 17, "first", 2, 0),
        (0, 18, "acute", 1, 0),
        (1, None, "acute", 2, 1),
        (0, 20, "critical", 1, 0),
        (9, None, "acute", 2, 2),
        (2, None, "acute", 1, 2),
        (2, None, "first", 2, 2),
        (2, None, "none", 2, 1),
    ]:
        day = pass_day(course, doses, face)
        course = day.course
        assert (course.stage, course.days_here, day.doses_used) == (stage, days, used)
    assert pass_day(Course("terminal"), 9)[1:] == (0, None, "same")
    with pytest.raises(Refusal, match="needs a die"):
        pass_day(course, 0)


@pytest.mark.parametrize("stage", STAGES)
def test_the_odds_of_worsening_match_every_roll(stage):
    worse = sum(pass_day(Course(stage), 0, face).change == "worse" for face in D20)
    assert worsening_chance(stage) == Fraction(worse, 20)


@given(st.lists(st.tuples(st.integers(0, 3), st.integers(14, 20)), max_size=30))
def test_a_day_moves_one_stage_at_most_and_medicine_never_harms(days):
    course, order = Course(), list(STAGES)
    for doses, face in days:
        day = pass_day(course, doses, face)
        moved = order.index(day.course.stage) - order.index(course.stage)
        assert moved == {"better": -1, "same": 0, "worse": 1}[day.change]
        assert day.doses_used <= doses
        assert not (doses and moved > 0)
        course = day.course
