"""Treatment in the field, drugs, fear, fatigue and hunger."""

import pytest
from msgspec.structs import replace

from ashneon.core.dice import RealDice
from ashneon.core.refusal import Refusal
from ashneon.core.words import set_language
from ashneon.games.neuroshima.checks.choices import SideChoice, set_up, treatment
from ashneon.games.neuroshima.gear import arms, changes, queries
from ashneon.games.neuroshima.gear.samples import outfit, samples
from ashneon.games.neuroshima.gear.trade_moves import Acquire, UseOne
from ashneon.games.neuroshima.gear.use_moves import SetJam
from ashneon.games.neuroshima.health.nerves import Trial
from ashneon.games.neuroshima.health.nerves_moves import Undergo
from ashneon.games.neuroshima.health.rest_moves import Rest
from ashneon.games.neuroshima.health.wounds import new_wound
from ashneon.games.neuroshima.model.card import Card
from ashneon.games.neuroshima.model.fight import Fight, Fighter
from ashneon.games.neuroshima.model.gear import Ammo, Item
from ashneon.games.neuroshima.model.table import Table
from ashneon.games.neuroshima.rules import Hit, resolve_hit
from ashneon.play.conditions.moves import run_out

PASS, FAIL = (2, 2, 2), (19, 19, 19)


def alone(*wounds, **counts):
    hurt = tuple(new_wound(grade, "torso", passed=False) for grade in wounds)
    return Table((Card("a", "Ada", wounds=hurt, equipment=outfit(**counts)),))


def fighting(table):
    return replace(table, fight=Fight(order=(Fighter("a"),), acting="a"))


def play(table, move, *faces):
    return move.play(table, RealDice(faces)).table


def penalty(table, stat="cleverness"):
    return set_up(table, SideChoice("a", stat)).check.penalty


def wounds(table):
    return [(each.grade, each.penalty) for each in table.cards[0].wounds]


def test_treatment_in_a_fight_is_first_aid_under_fire():
    table = fighting(alone("scratch"))
    [patient] = table.cards

    def test(*flipped, kit=0):
        side = SideChoice("a", "treating_wounds", left_out=flipped)
        return treatment(table, side, patient, patient.wounds[0], kit)

    assert (test().stat, test().check.penalty) == ("first_aid", 50)
    assert test("under_fire", "+double_time", kit=30).check.penalty == -40


def test_a_painkiller_makes_failed_pain_tests_good_for_six_hours():
    table = play(alone("heavy", "light", painkiller=1), UseOne("a", "painkiller"))
    assert (penalty(table), penalty(table, "perception")) == (45, 75)
    assert penalty(table := play(table, Rest("a", hours=5))) == 45
    assert penalty(play(table, Rest("a", hours=1)), "perception") == 90


def test_the_third_medpak_of_a_day_does_nothing():
    table, dose = alone("light", "light", "light", medpak=5), UseOne("a", "medpak")
    table = play(play(play(table, dose), dose), dose)
    assert (len(wounds(table)), table.cards[0].equipment[0].count) == (1, 2)
    table = play(play(table, Rest("a")), dose)
    assert not wounds(table)
    with pytest.raises(Refusal, match="light wound"):
        play(table, dose)


def test_in_a_fight_a_medpak_takes_a_full_round():
    table = play(fighting(alone("light", medpak=1)), UseOne("a", "medpak"))
    later = (replace(table, fight=replace(table.fight, round=number)) for number in (1, 3))
    assert [len(wounds(run_out(each)[0])) for each in later] == [1, 0]


@pytest.mark.parametrize(("faces", "after"), [(PASS, ("light", 15)), (FAIL, ("heavy", 30))])
def test_deadline_holds_only_if_its_test_passes(faces, after):
    table = play(alone("heavy", deadline=1), UseOne("a", "deadline"))
    assert wounds(table) == [("light", 15)]
    table = play(table, Rest("a", hours=1, idle=False), *faces)
    assert (wounds(table), table.cards[0].statuses) == ([after], ())


def test_deadline_makes_no_mending_wound_worse():
    table = play(alone("heavy", deadline=1), Rest("a", 10))
    assert wounds(table) == [("heavy", 10)]
    assert wounds(play(table, UseOne("a", "deadline"))) == [("light", 10)]


def test_days_without_water_weigh_until_a_day_with_it():
    table = play(alone(food=9, water=1), Rest("a", 4), *FAIL, *PASS)
    assert penalty(table) == 60
    table = play(table, Acquire("a", outfit("water")[0], 1))
    assert penalty(play(table, Rest("a"))) == 0


def test_a_card_that_counts_no_food_can_go_without(party):
    assert "No food or water but" not in party.tap("gambles", nth=0).tap("Rest").main
    party.tap("Cards").tap("Add a card").tap("Copy from paper").fill("Name", "Ada").tap("Done")
    party.visit(f"{party.frame.hash.rpartition('/')[0]}/rest?card={party.table.cards[-1].id}")
    party.tap("No food or water but").fill("Days of rest", 2).roll(*FAIL).tap("Rest for 2 days")
    assert [each.change for each in party.table.cards[-1].statuses] == [60]


def test_a_supply_that_is_no_food_starves_nobody():
    table = Table((Card("a", equipment=(Item("b", "Batteries", 0, daily=1),)),))
    assert penalty(play(table, Rest("a", 3))) == 0


@pytest.mark.parametrize(
    ("trial", "faces", "percent", "after_two_hours"),
    [
        (Trial("fear", "terror"), FAIL, 60, 40),
        (Trial("fear", "terror"), PASS, 0, None),
        (Trial("fatigue", work=60), PASS, 30, 10),
        (Trial("sleepless"), (), 30, None),
        (Trial("cowed", build=16, character=15), (12, 12, 12), 30, None),
        (Trial("cowed", build=15, character=15), (12, 12, 12), 0, None),
    ],
)
def test_nerves(trial, faces, percent, after_two_hours):
    table = play(alone(), Undergo(SideChoice("a"), trial), *faces)
    assert penalty(table) == percent
    if after_two_hours:
        assert penalty(play(table, Rest("a", hours=2))) == after_two_hours
        assert penalty(play(table, Rest("a", hours=2, idle=False))) == percent


def test_facing_a_foe_is_out_of_sight_until_it_is_ruled_in(party):
    party.tap("No wounds").tap("Nerves and fatigue")
    assert "Facing a foe" not in party.main
    assert "Fear +30%" in party.roll(*FAIL).tap("Roll 3d20").main
    party.tap("Back").tap("Let the hours pass").fill("Hours", 3).tap("Let the hours pass")
    assert not party.table.cards[0].statuses


def test_two_guns_bought_at_once_jam_apart():
    table = play(alone(), Acquire("a", outfit("pistol")[0], 2))
    table = play(table, SetJam("a", table.cards[0].equipment[0].id, "broken"))
    assert [(each.count, each.jammed) for each in table.cards[0].equipment] == [
        (1, "broken"),
        (1, ""),
    ]


def test_two_jackets_bought_at_once_wear_apart():
    first, second = play(alone(), Acquire("a", outfit("jacket")[0], 2)).cards[0].equipment
    jackets = replace(first, worn=True), second
    worn = arms.after_hit(jackets, resolve_hit(Hit(3, 10), arms.layers(jackets)))
    assert [(each.count, each.covers["torso"].wear) for each in worn] == [(1, 1), (1, 0)]


def test_samples_of_another_language_are_eaten_once_and_fit_the_bow():
    table = alone(bow=1, food=2)
    set_language("pl")
    for gear in outfit("food", "arrows"):
        table = play(table, Acquire("a", gear, 1))
    bow, food, _arrows = gear = play(table, Rest("a")).cards[0].equipment
    assert (food.count, queries.can_reload(gear, replace(bow, loaded=0))) == (2, True)


def test_samples_join_their_like_across_languages():
    english = tuple(each for each in samples() if isinstance(each, Item | Ammo))
    set_language("pl")
    try:
        both = english
        for each in samples():
            both = changes.added(both, each) if isinstance(each, Item | Ammo) else both
    finally:
        set_language("en")
    assert [each.count for each in both] == [2] * len(english)
    assert queries.rounds(both, "Strzały") == queries.rounds(both, "Arrows") == 2
