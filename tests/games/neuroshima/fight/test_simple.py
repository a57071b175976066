"""The simple fight: its rules, its three taps, and the ruling that chooses it."""

from collections import Counter
from fractions import Fraction
from itertools import product

import msgspec
import pytest
from msgspec.structs import replace

from ashneon.core.model import swap
from ashneon.games.neuroshima.fight.actions.moves import Act
from ashneon.games.neuroshima.fight.hits.moves import ApplyHits
from ashneon.games.neuroshima.fight.melee.moves import CloseIn
from ashneon.games.neuroshima.fight.order.moves import RollInitiative
from ashneon.games.neuroshima.fight.shooting.moves import RollShot
from ashneon.games.neuroshima.fight.simple.moves import RollAttack
from ashneon.games.neuroshima.model.enemies import Nature
from ashneon.games.neuroshima.model.fight import AttackChoice
from ashneon.games.neuroshima.model.table import Rulings, Table
from ashneon.games.neuroshima.rules import opposed, simple
from ashneon.games.neuroshima.rules.check import Check, resolve
from ashneon.games.neuroshima.rules.ladder import Difficulty
from ashneon.games.neuroshima.ruleset.moves import SetRulings
from ashneon.play.fight.moves import EndFight
from tests.games.neuroshima.fight.fights import Skirmish, enemy, person
from tests.games.neuroshima.fight.test_moves import WINS, at, refused, waits
from tests.games.neuroshima.fight.test_screens import add, controls, play_a_fight


def duel(*gear, foe=(), **rulings):
    return Skirmish(person("ann", *gear), enemy("rat", *foe), simple_fights=True, **rulings)


def attack(weapon="", difficulty=Difficulty.NORMAL):
    return RollAttack("ann", AttackChoice("rat", weapon, difficulty))


def test_the_order_is_by_successes_and_then_agility():
    quick = person("bob")
    quick = replace(quick, attributes=(12, 14, 12, 12, 12))
    game = Skirmish(person("ann"), quick, enemy("rat"), simple_fights=True).play(EndFight())
    game.play(RollInitiative(("ann", "bob", "rat")), 2, 2, 19, 12, 12, 19, 12, 12, 12)
    assert game.fight.ids() == ["rat", "bob", "ann"]
    assert [waits(game).now for _turn in range(3)] == [(1, 1, "bob"), (1, 1, "ann"), (2, 1, "rat")]


@pytest.mark.parametrize(
    ("faces", "wounds"),
    [
        ((5, 12, 19, 9), [("light", "torso")]),
        ((5, 12, 12, 20), [("heavy", "left_leg")]),
        ((5, 12, 19, 1), [("heavy", "head")]),
        ((5, 19, 19), []),
    ],
)
def test_a_shot_is_an_ordinary_test_that_spends_a_round_and_never_jams(faces, wounds):
    game = duel("pistol").play(attack("pistol"), *faces)
    if wounds:
        game.play(ApplyHits())
    assert (game.wounds("rat"), game.now) == (wounds, (1, 1, "rat"))
    assert (game.gun("ann").loaded, game.gun("ann").jammed) == (13, "")


def test_a_shot_has_the_named_difficulty_and_keeps_its_shifts():
    game = Skirmish(person("ann", "pistol", pistols=4), enemy("rat"), simple_fights=True)
    assert game.play(attack("pistol", Difficulty.VERY_HARD)).entries[0].roll.target == 7


@pytest.mark.parametrize(
    ("faces", "rat", "ann"),
    [
        ((5, 5, 19, 5, 19, 19), ["scratch"], []),
        ((5, 5, 5, 5, 5, 19), ["light"], []),
        ((5, 19, 19, 5, 5, 19), [], ["light"]),
        ((5, 19, 19, 19, 19, 19), [], []),
        ((5, 5, 19, 5, 5, 19), [], []),
    ],
)
def test_in_melee_a_winner_who_passed_wounds_the_loser(faces, rat, ann):
    game = duel("knife", foe=("axe",)).play(attack("knife"), *faces)
    if rat or ann:
        game.play(ApplyHits())
    assert [[grade for grade, _place in game.wounds(each)] for each in ("rat", "ann")] == [rat, ann]
    assert game.now == (1, 1, "rat")


def test_three_successes_count_when_points_decide_too():
    game = duel("knife", opposed_by_points=True).play(attack("knife"), 2, 3, 12, 9, 9, 9)
    assert game.play(ApplyHits()).wounds("rat") == [("light", "torso")]


@pytest.mark.parametrize("by_points", [False, True])
def test_the_chance_to_wound_is_that_of_reading_every_roll(by_points):
    checks = Check(12, 2, Difficulty.NORMAL), Check(10, 5, Difficulty.HARD)
    ours, theirs = (
        Counter(
            (opposed.score(result), result.passed)
            for faces in product(range(1, 21), repeat=3)
            for result in [resolve(check, faces, open_test=by_points)]
        )
        for check in checks
    )
    wins = sum(
        ours[own] * theirs[other]
        for own in ours
        for other in theirs
        if own[1] and own[0] > other[0]
    )
    assert simple.wound_chance(*checks, by_points=by_points) == Fraction(wins, 20**6)


def test_reloading_is_one_action_and_fills_the_gun():
    game = duel("shotgun")
    game.table = game.table.with_card(
        replace(
            ann := game.table.card("ann"),
            equipment=swap(ann.equipment, replace(game.gun("ann"), loaded=0)),
        )
    )
    assert refused(game, attack("shotgun")) == "empty"
    game.play(Act("ann", "load_round", "shotgun"))
    assert (game.gun("ann").loaded, waits(game).now) == (5, (2, 1, "ann"))


def test_each_kind_of_fight_refuses_the_others_moves():
    for move in (RollShot("ann", at()), CloseIn("ann", "rat"), Act("ann", "sprint")):
        assert refused(duel("pistol"), move) == "simple_fight"
    assert refused(Skirmish(person("ann"), enemy("rat")), attack()) == "tactical_fight"


def test_the_ruling_changes_a_running_fight_once_no_hit_waits():
    game = Skirmish(person("ann", "smg"), enemy("rat", nature=Nature(limit=99)))
    game.play(RollShot("ann", at("smg", fire="full_burst")), 12)
    assert not game.play(SetRulings(Rulings(simple_fights=True))).fight.simple
    assert game.play(ApplyHits()).fight.simple
    assert (game.gun("ann").loaded, waits(game).now) == (12, (2, 1, "ann"))
    game.play(SetRulings(Rulings())).play(CloseIn("ann", "rat"), *WINS)
    assert game.fight.fighter("ann").advantage


def test_a_table_stored_without_the_ruling_keeps_the_tactical_fight():
    assert not msgspec.json.decode(b'{"rulings": {}}', type=Table).rulings.simple_fights


@pytest.fixture
def fight(party):
    """Under the quick rules. Mags acts first."""
    add(party.tap("Table").tap("Fight"), "Ganger", 2)
    return party.roll(2, 2, 2, *[19] * 15).tap("Roll initiative")


def test_an_attack_on_anyone_takes_three_taps_from_the_first_round(fight):
    assert (fight.title, controls(fight) <= 20) == ("Round 1", True)
    assert controls(fight.tap("Attack Ganger 2")) <= 20
    assert "Passed" in fight.roll(2, 2, 19, 9).tap("Roll 3d20").main
    assert [len(each.wounds) for each in fight.tap("Apply").table.enemies] == [0, 1]


def test_real_dice_are_asked_for_in_turn(fight):
    fight.tap("Attack Ganger 1").tap("Fists").tap("My dice").tap("2").tap("2").tap("2").reload()
    assert "Ganger 1" in fight.main
    assert "Where is Ganger 1 hit?" in fight.tap("19").tap("19").tap("19").main
    (wound,) = fight.tap("17").tap("Apply").table.enemies[0].wounds
    assert (wound.grade, wound.place, wound.bruise) == ("light", "right_leg", True)


def test_a_simple_fight_played_at_random_never_breaks(fight):
    assert len(play_a_fight(fight, 0, 120)) > 5
