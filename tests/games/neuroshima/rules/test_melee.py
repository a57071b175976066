"""Melee, by the rules' own examples, and its best play against a search of every line."""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import combinations, count, product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ashneon.core.refusal import Refusal
from ashneon.games.neuroshima.rules import (
    Armour,
    Die,
    Fighter,
    Hit,
    best_attack,
    best_defence,
    melee_chances,
    resolve_exchange,
    resolve_hit,
    start_bout,
)
from ashneon.games.neuroshima.rules.berserkers import (
    Answer,
    Onslaught,
    answers,
    clash,
    onslaughts,
    resolve_onslaught,
)
from ashneon.games.neuroshima.rules.bout import attacks, defences
from ashneon.games.neuroshima.rules.melee import fist_damage, strike_hits, sure_hit
from ashneon.games.neuroshima.rules.outnumbered import (
    best_flank_strikes,
    flank_strikes,
    free_defence,
    free_defence_chance,
    free_target,
    strike_aside,
)
from ashneon.games.neuroshima.rules.tactics import best_answer, best_onslaught

PLAIN = Fighter(12, damage=(1, 2, 3))
BERSERKER = PLAIN._replace(berserk=True)
D20 = range(1, 21)
FACES = st.tuples(*[st.integers(1, 20)] * 3)


def play(*faces, target=12):
    return tuple(Die(face, face, face <= target) for face in faces)


def told(result):
    blows = [f"{'AB'[b.striker]} {b.hit.damage} {resolve_hit(b.hit).place}" for b in result.blows]
    return ", ".join(blows + ["advantage"] * result.advantage_passed)


def in_order(first, first_faces, second, second_faces):
    bout, story = start_bout(first, first_faces, second, second_faces), []
    while not bout.over:
        attack = play(bout.attacker.faces[0], target=bout.attacker.attack_target)
        defence = play(bout.defender.faces[0], target=bout.defender.defence_target)
        result = resolve_exchange(bout, attack, defence)
        bout = result.bout
        story.append(told(result))
    return story


def test_the_examples_die_by_die():
    assert in_order(PLAIN, (5, 9, 17), PLAIN, (11, 15, 16)) == ["", "A 1 torso", ""]
    assert in_order(PLAIN, (10, 14, 18), PLAIN, (4, 7, 8)) == ["", "advantage", "B 1 torso"]


def test_the_example_of_a_triple_strike():
    bout = start_bout(PLAIN._replace(attack=1, ability=3), (4, 13, 16), PLAIN, (2, 3, 19))
    assert (bout.attacker.attack_target, bout.defender.defence_target) == (13, 12)
    attack = best_attack(bout)
    result = resolve_exchange(bout, attack, best_defence(bout, attack))
    [blow] = result.blows
    landed = [(hit.damage, resolve_hit(hit).place) for hit in blow.hits]
    assert landed == [(3, "right_arm"), (3, "torso"), (3, "right_leg")]
    assert (result.bout.over, result.bout.attacker.pool) == (True, 0)


def test_a_combined_strike_goes_round_armour():
    armoured = PLAIN._replace(armour=[Armour("right_arm", 2)])
    bout = start_bout(PLAIN, (4, 9, 19), armoured, (18, 18, 18))
    assert told(resolve_exchange(bout, play(4, 9), play(18, 18))) == "A 2 torso"


def test_fury_pays_for_a_lost_advantage():
    furious = PLAIN._replace(fury=True)
    story = in_order(furious, (14, 15, 1), PLAIN, (19, 5, 19))
    assert story == ["A 1 torso", "B 1 left_arm, advantage", "advantage"]


def test_full_defence_needs_two_segments_in_a_row():
    careful = PLAIN._replace(full_defence=True)
    assert in_order(PLAIN, (19, 19, 19), careful, (14, 14, 20)) == ["", "advantage", ""]
    assert in_order(PLAIN, (19, 19, 19), careful, (14, 15, 14)) == ["", "", ""]


@pytest.mark.parametrize(
    ("first", "second", "expected"),
    [
        ({"attack": 2, "defence": 1, "penalty": 15}, {}, (12, 11, 12, 12)),
        ({"ability": 2, "tempo": 2}, {"penalty": 15}, (7, 7, 4, 4)),
        ({"called": "head"}, {"called": "left_arm"}, (4, 12, 7, 12)),
        ({"charge": 3}, {"charge": 2, "charge_lost": True}, (12, 12, 10, 10)),
        ({"fury": True}, {"full_defence": True}, (14, 12, 12, 14)),
        ({"ability": 12}, {"hard_to_hit": 20}, (10, 12, 12, 12)),
    ],
)
def test_targets(first, second, expected):
    bout = start_bout(PLAIN._replace(**first), (1, 1, 1), PLAIN._replace(**second), (1, 1, 1))
    assert tuple(t for s in bout.sides for t in (s.attack_target, s.defence_target)) == expected


def test_fists_and_flight():
    expected = {10: (1, 1, 1), 11: (1, 1, 2), 12: (1, 1, 2), 13: (1, 2, 2), 14: (1, 2, 2)}
    expected |= {15: (1, 2, 3), 16: (1, 2, 3), 17: (2, 2, 3), 18: (2, 2, 3), 19: (2, 3, 3)}
    assert {build: fist_damage(build) for build in expected} == expected
    assert sure_hit(PLAIN._replace(called="head", bruising=True), 20) == Hit(1, 19, bruise=True)


def test_the_example_of_three_opponents():
    strike = play(5, 9)
    defence = free_defence(PLAIN, strike, (8, 10), opponents=3)
    assert (defence.target, defence.parried) == (9, False)
    assert strike_hits(PLAIN, strike)[0].damage == 2
    helped = free_defence(PLAIN._replace(ability=2), strike, (8, 10), opponents=3)
    assert (helped.parried, helped.spent) == (True, 1)
    assert free_defence(PLAIN._replace(ability=2), strike, (11, 10), opponents=3).spent == 0
    assert not free_defence(BERSERKER, strike, (1, 1), opponents=3).parried
    assert [free_target(PLAIN._replace(group=2), each) for each in (1, 2, 5)] == [12, 12, 9]


def test_an_opponent_at_the_flank_strikes_with_its_successes():
    found = flank_strikes(PLAIN, (5, 9, 17), PLAIN)
    assert set(found) == {(), (play(5),), (play(9),), (play(5), play(9)), (play(5, 9),)}
    assert best_flank_strikes(PLAIN, (5, 9, 17), PLAIN, 3) == (play(5, 9),)
    assert best_flank_strikes(Fighter(12, damage=(2, 2, 3)), (5, 9, 17), PLAIN, 5) == (
        play(5),
        play(9),
    )


def test_a_strike_at_another_foe_uses_up_segments():
    bout = strike_aside(start_bout(PLAIN, (5, 9, 17), PLAIN, (19, 3, 8)), play(5, 9))
    assert (bout.segment, bout.attacker.faces, bout.defender.faces) == (3, (17,), (3,))


def test_a_berserker_strikes_without_the_advantage():
    bout = start_bout(PLAIN, (7, 8, 19), BERSERKER, (5, 9, 20))
    double = Onslaught((play(5, 9),))
    assert told(resolve_onslaught(bout, double, Answer((play(7, 8),), ()))) == ""
    traded = resolve_onslaught(bout, double, Answer(((),), (play(7, 8),)))
    assert (told(traded), traded.bout.over) == ("A 2 torso, B 2 left_arm", True)
    seizing = Onslaught((play(5), play(9)), seize=True)
    split = Answer((play(7), ()), (play(8),))
    assert told(resolve_onslaught(bout, seizing, split)) == "A 1 torso, advantage"
    both = start_bout(BERSERKER, (7, 8, 19), BERSERKER, (5, 9, 20))
    assert {answer.parries for answer in answers(both, double)} == {((),)}


@st.composite
def fighters(draw):
    stance = draw(st.sampled_from([{}, {"fury": True}, {"full_defence": True}]))
    return Fighter(
        draw(st.integers(6, 14)),
        draw(st.integers(0, 4)),
        draw(st.sampled_from([(1, 1, 1), (1, 2, 3), (2, 2, 3)])),
        attack=draw(st.integers(0, 2)),
        armour=draw(st.sampled_from([(), (Armour("torso", 1),)])),
        **stance,
    )


def brute_force(fighters, faces):
    """The rules written again, with every way to spend points. Worth is to side 0."""

    def options(hand, dice, target, pool):
        for chosen in combinations(range(len(hand)), dice):
            rest = tuple(face for at, face in enumerate(hand) if at not in chosen)
            played = [hand[at] for at in chosen]
            for spends in product(range(pool + 1), repeat=dice):
                pairs = list(zip(played, spends, strict=True))
                if sum(spends) <= pool and all(face > spend for face, spend in pairs):
                    good = all(face < 20 and face - spend <= target for face, spend in pairs)
                    yield played, good, rest, pool - sum(spends)

    @cache
    def weight(side, dice, number):
        hit = Hit(fighters[side].damage[dice - 1], number)
        return resolve_hit(hit, fighters[1 - side].armour).weight * (-1 if side else 1)

    @cache
    def worth(side, hand, pool, foe_hand, foe_pool, opening):
        if not hand:
            return 0, -1 if side else 1
        own, foe = fighters[side], fighters[1 - side]
        best, worst = (min, max) if side else (max, min)
        lines = []
        for dice in range(1, len(hand) + 1):
            for played, good, *left in options(hand, dice, own.target("attack"), pool):
                if dice > 1 and not good:
                    continue
                replies = []
                for met, held, *foe_left in options(
                    foe_hand, dice, foe.target("defence"), foe_pool
                ):
                    now = best(weight(side, dice, f) for f in played) if good and not held else 0
                    won = held and not good
                    if won and (opening or not foe.full_defence):
                        now = weight(1 - side, 1, met[0]) if own.fury else 0
                        later = worth(1 - side, *foe_left, *left, False)
                    else:
                        later = worth(side, *left, *foe_left, won)
                    replies.append((now + later[0], later[1]))
                lines.append(worst(replies))
        return best(lines)

    return worth(0, faces[0], fighters[0].ability, faces[1], fighters[1].ability, False)


def net(result):
    return sum(-blow.weight if blow.striker else blow.weight for blow in result.blows)


def secured(bout, side):
    """The worst that any line of the foe's can do to a side that takes the app's advice."""
    if bout.over:
        return 0, -1 if bout.advantage else 1
    if bout.berserk:
        mine = side != bout.advantage
        results = [
            clash(bout, onslaught, answer)
            for onslaught in ([best_onslaught(bout)] if mine else onslaughts(bout))
            for answer in (answers(bout, onslaught) if mine else [best_answer(bout, onslaught)])
        ]
    else:
        mine = side == bout.advantage
        results = [
            resolve_exchange(bout, attack, defence)
            for attack in ([best_attack(bout)] if mine else attacks(bout))
            for defence in (defences(bout, attack) if mine else [best_defence(bout, attack)])
        ]
    lines = [(net(each), secured(each.bout, side)) for each in results]
    return (max if side else min)((now + later[0], later[1]) for now, later in lines)


@given(fighters(), FACES, fighters(), FACES)
def test_the_advice_secures_what_brute_force_finds(first, first_faces, second, second_faces):
    bout = start_bout(first, first_faces, second, second_faces)
    expected = brute_force((first, second), (first_faces, second_faces))
    assert secured(bout, 0) == secured(bout, 1) == expected


@given(fighters(), FACES, st.integers(0, 4), FACES, st.integers(0, 1))
def test_neither_side_can_beat_the_advice_with_a_berserker(foe, faces, ability, own, advantage):
    bout = start_bout(foe, faces, BERSERKER._replace(ability=ability), own, advantage=advantage)
    assert secured(bout, 0) == secured(bout, 1)


@given(fighters(), FACES, fighters(), FACES, st.randoms())
def test_any_legal_line_takes_three_segments(first, first_faces, second, second_faces, random):
    bout, segments = start_bout(first, first_faces, second, second_faces), 0
    while not bout.over:
        assert bout.segment == segments + 1
        attack = random.choice(attacks(bout))
        bout = resolve_exchange(bout, attack, random.choice(defences(bout, attack))).bout
        segments += len(attack)
    assert segments == 3
    assert all(side.pool >= 0 and not side.faces for side in bout.sides)


@pytest.mark.parametrize(("target", "pool"), [(0, 5), (1, 0), (7, 4), (12, 3), (15, 30), (22, 2)])
def test_odds_match_every_roll(target, pool):
    rolls = Counter()
    for faces in product(D20, repeat=3):
        costs = sorted(max(0, face - target) for face in faces if face < 20 and target >= 1)
        rolls[sum(sum(costs[: n + 1]) <= pool for n in range(len(costs)))] += 1
    assert melee_chances(target, pool) == tuple(Fraction(rolls[n], 8000) for n in range(4))
    defender = Fighter(target + 3, pool)
    assert free_defence_chance(defender, 3, 3) == Fraction(rolls[3], 8000)
    for dice in (1, 2):
        strike = play(*[5] * dice)
        parries = [free_defence(defender, strike, f, 3).parried for f in product(D20, repeat=dice)]
        assert free_defence_chance(defender, dice, 3) == Fraction(sum(parries), len(parries))


def bout_of(first=PLAIN, second=PLAIN):
    return start_bout(first, (5, 9, 17), second, (11, 15, 16))


@pytest.mark.parametrize(
    ("call", "code"),
    [
        (lambda: bout_of(PLAIN._replace(fury=True, full_defence=True)), "full_defence_alone"),
        (lambda: bout_of(PLAIN._replace(charge=1, full_defence=True)), "full_defence_alone"),
        (lambda: bout_of(PLAIN._replace(ability=1, tempo=2)), "tempo_too_high"),
        (lambda: bout_of(second=PLAIN._replace(ability=1, tempo=1)), "not_the_attacker"),
        (lambda: bout_of(PLAIN._replace(damage=(1, 2))), "three_damages"),
        (lambda: start_bout(PLAIN, (1, 2), PLAIN, (1, 2, 3)), "wrong_dice"),
        (lambda: resolve_exchange(bout_of(), play(6), play(11)), "illegal_play"),
        (lambda: resolve_exchange(bout_of(), play(5, 17), play(11, 15)), "illegal_play"),
        (lambda: resolve_exchange(bout_of(), play(5, 9), play(11)), "illegal_play"),
        (lambda: resolve_exchange(bout_of(), (Die(17, 12, True),), play(11)), "illegal_play"),
        (lambda: best_attack(bout_of(second=BERSERKER)), "berserk"),
        (lambda: best_onslaught(bout_of()), "not_berserk"),
        (lambda: strike_aside(bout_of(), play(17)), "not_a_strike"),
        (lambda: free_target(PLAIN, 6), "out_of_range"),
    ],
    ids=count(),
)
def test_refusals(call, code):
    with pytest.raises(Refusal) as refusal:
        call()
    assert refusal.value.code == code
