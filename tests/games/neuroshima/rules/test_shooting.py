"""Shots and hits, by the rules' own examples and against every roll."""

from fractions import Fraction
from itertools import count, product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ashneon.core.refusal import Refusal
from ashneon.games.neuroshima.rules import (
    Armour,
    Difficulty,
    Hit,
    RangedWeapon,
    Shot,
    hit_chance,
    jam_chance,
    resolve_hit,
    resolve_shot,
)
from ashneon.games.neuroshima.rules.firearms import read_jam, reload, rounds_fired
from ashneon.games.neuroshima.rules.hits import consciousness_test, location
from ashneon.games.neuroshima.rules.ranges import range_penalty
from ashneon.games.neuroshima.rules.throwing import (
    Grenade,
    blade_hit,
    grenade_chance,
    grenade_penalty,
    resolve_grenade,
)
from ashneon.games.neuroshima.rules.wounds import PLACES

PISTOL = RangedWeapon("pistol")
SUBMACHINE_GUN = RangedWeapon("submachine_gun", rate=3)
SHOTGUN = RangedWeapon("shotgun", buckshot=True, penetration=2)
PLAIN = Shot(12, 0, PISTOL, 5)
D20 = range(1, 21)


def wounds(result, armour=()):
    landed = [resolve_hit(hit, armour) for hit in result.hits]
    return [f"{each.grade} {each.place}" for each in landed]


@pytest.mark.parametrize(
    ("shot", "faces", "target", "fired", "expected"),
    [
        (Shot(12, 2, PISTOL, 15), [12], 10, 1, ["light torso"]),
        (Shot(12, 3, PISTOL, 25, aim=2, cover="kneeling"), [18, 6, 11], 4, 1, ["light left_arm"]),
        (Shot(12, 0, PISTOL, 5, called="head"), [3], 4, 1, ["heavy head"]),
        (
            Shot(12, 5, SUBMACHINE_GUN, 15, "long_burst"),
            *([14], 12, 9),
            ["light torso"] * 2 + ["light right_leg"] * 2,
        ),
        (
            Shot(12, 0, SUBMACHINE_GUN, 5, "short_burst", loaded=2),
            *([2], 12, 2),
            ["heavy head", "light right_arm"],
        ),
        (Shot(12, 0, SHOTGUN, 5), [11], 14, 1, ["heavy torso"] + ["scratch torso"] * 3),
        (Shot(12, 0, SHOTGUN, 25), [8], 10, 1, ["scratch torso"] * 2),
        (
            Shot(20, 0, SUBMACHINE_GUN._replace(jam=20), 5, "short_burst"),
            [18],
            20,
            3,
            ["light left_leg"] * 3,
        ),
        (Shot(30, 9, RangedWeapon("bow"), 5), [20], 30, 1, []),
        (Shot(4, 30, PISTOL, 5, penalty=40), [1], -1, 1, []),
    ],
)
def test_examples(shot, faces, target, fired, expected):
    result = resolve_shot(shot, faces)
    assert (result.target, result.fired, wounds(result)) == (target, fired, expected)


def test_the_pool_lasts_the_turn():
    pool, seen = 3, []
    for face in (14, 14, 2):
        result = resolve_shot(PLAIN._replace(pool=pool), [face])
        pool = result.pool_left
        seen.append((wounds(result), pool))
    assert seen == [(["light torso"], 1), ([], 1), (["heavy head"], 1)]


def test_a_jam_fires_and_spends_nothing():
    result = resolve_shot(PLAIN._replace(pool=5), [17])
    assert (result.jammed, result.fired, result.hits, result.pool_left) == (True, 0, (), 5)
    assert read_jam(12) == "damaged"
    assert [read_jam(face) for face in D20] == ["stuck"] * 10 + ["damaged"] * 8 + ["broken"] * 2
    assert [read_jam(face, revolver=True) for face in (9, 10)] == [None, "stuck"]


def test_buckshot_weakens_with_distance_and_never_penetrates():
    first = [resolve_shot(Shot(12, 0, SHOTGUN, m), [3]).hits[0] for m in (2, 3, 5, 6, 10, 11)]
    assert [(hit.damage, hit.penetration) for hit in first] == [(d, 0) for d in (4, 3, 3, 2, 2, 1)]
    numbers = [hit.number for hit in resolve_shot(Shot(5, 0, SHOTGUN, 5), [3]).hits]
    assert numbers == [3, 3, 2, 1, 1]


def test_distant_buckshot_needs_a_success_point():
    shot = Shot(12, 1, SHOTGUN, 15)
    assert [len(resolve_shot(shot, [face]).hits) for face in (11, 12, 13)] == [2, 1, 0]
    assert hit_chance(shot) == Fraction(12, 20)


def test_the_working_lists_each_penalty():
    shot = Shot(12, 0, PISTOL._replace(accuracy=-10), 15, called="torso", cover="half", penalty=15)
    shot = shot._replace(circumstances=("scope", "target_runs"))
    assert [each.percent for each in shot.penalties] == [20, -10, 40, 20, 20, -40, 15]
    assert shot.step == Difficulty.VERY_HARD


@pytest.mark.parametrize(
    ("range_class", "expected"),
    [
        ("pistol", {0: 0, 10: 0, 11: 20, 80: 160, 81: None}),
        ("submachine_gun", {20: 10, 200: 160, 201: None}),
        ("rifle", {20: 0, 21: 10, 400: 160, 401: None}),
        ("sniper_rifle", {150: 30, 1500: 160, 1501: None}),
        ("shotgun", {10: -30, 30: 30, 31: None}),
        ("bow", {17: 34}),
        ("blade", {7: 35}),
    ],
)
def test_ranges(range_class, expected):
    assert {metres: range_penalty(range_class, metres) for metres in expected} == expected


def test_ammunition():
    assert rounds_fired("full_burst", 3, 30) == 18
    assert reload(14, 3, 40) == 11
    assert reload(14, 3, 4) == 4
    assert reload(6, 3, 4, by_round=True) == 1


@st.composite
def shots(draw, most_aim=1):
    fire = draw(st.sampled_from(["shot", "short_burst", "long_burst"]))
    weapon = RangedWeapon(
        "shotgun",
        rate=draw(st.integers(1, 3)),
        jam=draw(st.sampled_from([None, 1, 10, 17, 20])),
        buckshot=draw(st.booleans()),
    )
    return Shot(
        draw(st.integers(1, 24)),
        draw(st.integers(0, 12)),
        weapon,
        draw(st.integers(0, 30)),
        fire,
        draw(st.integers(0, most_aim)),
        draw(st.integers(1, 9)),
        penalty=draw(st.sampled_from([0, 40, 100])),
    )


def assert_odds_match_every_roll(shot):
    results = [resolve_shot(shot, faces) for faces in product(D20, repeat=shot.dice)]
    assert hit_chance(shot) == Fraction(sum(bool(each.hits) for each in results), len(results))
    assert jam_chance(shot) == Fraction(sum(each.jammed for each in results), len(results))


@given(shots(most_aim=0))
def test_odds_match_every_roll(shot):
    assert_odds_match_every_roll(shot)


@pytest.mark.parametrize("aim", [1, 2])
def test_odds_of_aiming_match_every_roll(aim):
    assert_odds_match_every_roll(Shot(12, 3, PISTOL, 25, aim=aim))


@given(shots(most_aim=0))
def test_it_proposes_the_fewest_points_for_the_most_hits(shot):
    for face in range(1, 20):
        spends = range(min(shot.pool, face - 1) + 1)
        hits = [len(resolve_shot(shot, [face], spend=spend).hits) for spend in spends]
        result = resolve_shot(shot, [face])
        assert (len(result.hits), result.die.spent) == (max(hits), hits.index(max(hits)))
        assert result.fired <= shot.loaded


def test_locations():
    places = ["head", "right_arm", "left_arm", "torso", "right_leg", "left_leg"]
    expected = [
        place for place, n in zip(places, (2, 2, 2, 9, 2, 2), strict=True) for _ in range(n)
    ]
    assert [location(number) for number in range(1, 20)] == expected


def test_a_bullet_through_armour_wears_nothing():
    shot = resolve_shot(Shot(12, 0, RangedWeapon("rifle", 3, 2), 5), [9])
    result = resolve_hit(shot.hits[0], [Armour("torso", 3, 4)])
    assert (shot.target, result.grade, result.place, result.wear) == (12, "light", "torso", 0)


def test_a_critical_to_the_head_gains_penetration():
    result = resolve_hit(Hit(4, 2, penetration=1), [Armour("head", 2, 5)])
    assert (result.grade, result.place, 5 - result.wear) == ("critical", "head", 2)


def test_only_the_best_sound_layer_counts():
    armour = [
        Armour("torso", 4, 0),
        Armour("torso", 2, 3),
        Armour("torso", 3, 2, 1),
        Armour("head", 4),
    ]
    blunt, cut = (resolve_hit(Hit(4, 9, cutting=cutting), armour) for cutting in (False, True))
    assert (blunt.layer, blunt.damage, blunt.wear) == (2, 1, 2)
    assert (cut.layer, cut.damage, cut.wear) == (1, 2, 3)
    assert resolve_hit(Hit(3, 9), armour)[-2:] == (0, 1)
    assert resolve_hit(Hit(4, 9), armour, toughness=2).grade is None


@pytest.mark.parametrize(
    ("hit", "covered", "place", "damage"),
    [
        (Hit(2, 16), ["right_leg"], "torso", 2),
        (Hit(2, 9), ["torso"], "left_leg", 2),
        (Hit(2, 9), ["torso", "left_leg", "right_leg"], "left_arm", 2),
        (Hit(2, 9), set(PLACES) - {"head"}, "head", 3),
        (Hit(2, 1), ["head"], "torso", 3),
        (Hit(2, 1, called="left_leg"), [], "left_leg", 3),
        (Hit(2, 1, called="head"), [], "head", 3),
    ],
)
def test_cover_and_the_extra_grade(hit, covered, place, damage):
    result = resolve_hit(hit, covered=covered)
    assert (result.place, result.damage) == (place, damage)


@pytest.mark.parametrize(
    ("wound", "expected"),
    [
        (("scratch", "head", 5), None),
        (("light", "torso", 2), None),
        (("light", "torso", 3), "problematic"),
        (("light", "head"), "problematic"),
        (("heavy", "left_leg"), "problematic"),
        (("critical", "torso"), "damn_hard"),
    ],
)
def test_staying_conscious(wound, expected):
    assert consciousness_test(*wound) == expected


def test_a_blade_may_strike_with_its_handle():
    [hit] = resolve_shot(Shot(12, 0, RangedWeapon("blade", 1), 2), [9]).hits
    assert (hit.cutting, hit.firearm) == (True, False)
    assert blade_hit(hit, 13, 3) == hit
    assert blade_hit(hit, 14, 3) == hit._replace(bruise=True, cutting=False)


def test_grenades():
    assert grenade_penalty(10, 19) == 0
    builds = (11, 12, 14, 15, 16, 17)
    assert [grenade_penalty(20, build) for build in builds] == [60, 50, 50, 40, 40, 30]
    grenade = Grenade(12, 2, build=12, metres=21)
    assert grenade.target == 7
    assert [resolve_grenade(grenade, [f]).metres_off for f in (7, 9, 12, 20)] == [0, 0, 9, 39]
    assert resolve_grenade(Grenade(25, 0, 12, 5), [20]).metres_off == 1
    aimed = grenade._replace(aim=1)
    hits = sum(not resolve_grenade(aimed, faces).metres_off for faces in product(D20, D20))
    assert grenade_chance(aimed) == Fraction(hits, 400)


@pytest.mark.parametrize(
    ("changes", "code"),
    [
        ({"agility": 0}, "out_of_range"),
        ({"aim": 3}, "out_of_range"),
        ({"metres": 81}, "out_of_reach"),
        ({"weapon": PISTOL._replace(longest=4)}, "out_of_reach"),
        ({"weapon": RangedWeapon("rifle", buckshot=True), "metres": 31}, "out_of_reach"),
        ({"weapon": RangedWeapon("laser")}, "no_such_choice"),
        ({"cover": "fog"}, "no_such_choice"),
        ({"loaded": 0}, "not_loaded"),
        ({"fire": "short_burst"}, "no_bursts"),
        ({"weapon": SUBMACHINE_GUN, "fire": "full_burst", "aim": 1}, "does_not_fit"),
        ({"weapon": SUBMACHINE_GUN, "fire": "short_burst", "called": "head"}, "cannot_call"),
        ({"weapon": SHOTGUN, "called": "head"}, "cannot_call"),
        ({"weapon": SHOTGUN, "circumstances": ("hip_shot",)}, "not_a_handgun"),
        ({"circumstances": ("target_runs", "target_sprints")}, "two_speeds"),
    ],
)
def test_a_bad_shot_is_refused(changes, code):
    for read in (hit_chance, jam_chance, lambda shot: resolve_shot(shot, [5])):
        with pytest.raises(Refusal) as refusal:
            read(PLAIN._replace(**changes))
        assert refusal.value.code == code


@pytest.mark.parametrize(
    ("call", "code"),
    [
        (lambda: resolve_shot(PLAIN, [5, 6]), "wrong_dice"),
        (lambda: resolve_shot(PLAIN, [21]), "out_of_range"),
        (lambda: resolve_shot(PLAIN, [13], spend=1), "out_of_range"),
        (lambda: resolve_hit(Hit(5, 9)), "out_of_range"),
        (lambda: resolve_hit(Hit(2, 9), covered=PLACES), "all_covered"),
        (lambda: reload(6, 6, 1), "fully_loaded"),
        (lambda: reload(6, 0, 0), "no_ammunition"),
    ],
    ids=count(),
)
def test_other_refusals(call, code):
    with pytest.raises(Refusal) as refusal:
        call()
    assert refusal.value.code == code
