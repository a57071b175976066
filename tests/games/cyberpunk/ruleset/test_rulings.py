"""The rules that a table can vary, from the rule to the log."""

import pytest
from msgspec.structs import replace

from ashneon.core.log import Cast
from ashneon.core.refusal import Refusal
from ashneon.core.text import percent
from ashneon.games.cyberpunk.character.moves import SetLevel
from ashneon.games.cyberpunk.fight.attack.moves import RollAttack
from ashneon.games.cyberpunk.fight.order.moves import AddEnemies
from ashneon.games.cyberpunk.health.moves import GiveAid, MarkBoxes, SetBoxes, Stabilise
from ashneon.games.cyberpunk.model.card import StatBlock
from ashneon.games.cyberpunk.model.rulings import Rulings
from ashneon.games.cyberpunk.rolls.choices import PoolChoice
from ashneon.games.cyberpunk.rolls.moves import RollPool
from ashneon.games.cyberpunk.rules import (
    PoolRules,
    damage_chances,
    opposed_chances,
    read_pool,
    success_chance,
)
from ashneon.games.cyberpunk.ruleset.moves import SetRulings
from tests.games.cyberpunk.gm import Gm, attack, person
from tests.tables import do, started
from tests.window import Window


def ruled(*cards, **rulings):
    gm = Gm(*cards)
    gm.play(SetRulings(Rulings(**rulings)))
    return gm


@pytest.mark.parametrize(("success", "successes"), [(4, 4), (5, 2), (6, 1)])
def test_the_face_that_succeeds(success, successes):
    assert read_pool((3, 4, 5, 6), (4,), PoolRules(success=success)).successes == successes


@pytest.mark.parametrize(
    ("faces", "botches"),
    [
        ((1, 1, 5, 2, 2), {"more"}),
        ((1, 2, 3), {"more", "bare"}),
        ((1, 1, 5, 5), {"half"}),
        ((1, 2), {"more", "bare", "half"}),
        ((2, 3), set()),
    ],
)
def test_what_a_botch_is(faces, botches):
    rules = ("more", "bare", "half", "none")
    assert {
        rule for rule in rules if read_pool(faces, (), PoolRules(botch=rule)).botched
    } == botches


@pytest.mark.parametrize("wrong", [{"success": 3}, {"success": 5.0}, {"botch": "all"}])
def test_an_unknown_ruling_is_refused_with_the_choices(wrong):
    with pytest.raises(Refusal, match="must be one of"):
        success_chance(3, 1, PoolRules(**wrong))


def test_counted_dice_botch_by_the_size_of_their_pool():
    roll = RollPool(PoolChoice(dice=4, mine="counts", successes=2, ones=2))
    assert ruled(botch="half").play(roll) == ["4 dice: Botch · 2 ones / 4 dice"]


@pytest.mark.parametrize(
    ("rulings", "faces", "verdict"),
    [
        ({"damage": "points"}, (5, 5, 2, 2, 2, 2), "3 damage"),
        ({"damage": "points"}, (5, 2, 2, 2, 5, 2), "Tie"),
        ({"ties": "attacker"}, (5, 2, 2, 2, 2, 5, 2), "1 damage"),
        ({"ties": "attacker"}, (1, 2, 2, 2, 2, 2, 2), "Botch"),
        ({"ties": "attacker", "damage": "points"}, (2, 2, 2, 2, 2, 2), "2 damage"),
    ],
)
def test_weapons_as_points_and_ties_to_the_attacker(rulings, faces, verdict):
    gm = ruled("a", "b", **rulings)
    assert gm.play(RollAttack(attack("a", "b")), *faces) == [f"a attacks b: {verdict}"]


def test_the_difficulty_of_first_aid():
    gm = ruled("a", person("b", damage=3), aid=1)
    gm.play(GiveAid(PoolChoice("a"), "b"), 5, 2)
    assert gm.table.card("b").damage == 2
    assert gm.log[-1].entry.wording().detail.count("difficulty 1") == 1


def test_the_tray_and_the_reference_follow_and_the_log_keeps_its_time():
    phone = Window().tap("Start Cyberpunk").tap("Table").tap("Rule sets").tap("Rulings")
    phone.tap("4, 5 or 6").tap("No botches").tap("Table").tap("How to play")
    assert "succeeds on 4, 5 or 6" in phone.main
    assert "without botches" in phone.main
    phone.tap("Dice")
    assert percent(success_chance(6, 1, PoolRules(success=4, botch="none"))) in phone.main
    phone.roll(4, 1, 1, 1, 2, 3).tap("Roll 6 dice")
    assert phone.frame.html.count("d6 f4 hit") == 1
    phone.tap("Table").tap("Rule sets").tap("Rulings").tap("6").tap("1s on half the dice").tap(
        "Log"
    )
    assert "Success · 1 success" in phone.main
    assert "6 dice (4+)" in phone.main


def test_a_weapon_s_value_is_called_points_where_it_gives_no_dice():
    gm = (
        started()
        .tap("Table")
        .tap("Rule sets")
        .tap("Rulings")
        .tap("Points to a hit")
        .tap("Cards")
        .tap("Edit")
    )
    assert "Damage dice" not in gm.main
    assert gm.field("Damage points", nth=0).value == "2"


def test_an_attack_keeps_the_odds_of_its_time():
    gm = ruled("a", "b", damage="points", ties="attacker")
    gm.play(RollAttack(attack("a", "b")), *[2] * 6)
    gm.play(SetRulings(Rulings()))
    attacker, defender = gm.table.pending.exchange.sides
    assert attacker.damage_chances(defender) == damage_chances(4, 2, points=1, ties="attacker")


def test_armour_as_dice_and_as_points():
    armoured = person("b", armour=2)
    assert ruled("a", armoured).play(RollAttack(attack("a", "b")), 5, 5, 5, 2, 2, 2, 2) == [
        "a attacks b: 3 damage"
    ]
    as_dice = ruled("a", armoured, armour="dice")
    assert as_dice.play(RollAttack(attack("a", "b")), 5, 5, 5, 2, 2, 2, 2, 2, 5) == [
        "a attacks b: 2 damage"
    ]
    gm = ruled("a", armoured, armour="points")
    assert gm.play(RollAttack(attack("a", "b")), 5, 5, *[2] * 5) == [
        "a attacks b: Stopped by armour"
    ]
    attacker, defender = gm.table.pending.exchange.sides
    bare = damage_chances(5, 2)
    assert attacker.damage_chances(defender) == damage_chances(5, 2, armour=2)
    assert damage_chances(5, 2, armour=2)[:2] == pytest.approx((sum(bare[:3]), bare[3]))


@pytest.mark.parametrize(("hits", "shown"), [(0, 0), (1, 1), (5, 4)])
def test_players_learn_of_an_enemy_s_armour_only_what_it_stopped(hits, shown):
    gm = ruled("a", person("b", armour=4, enemy=True), armour="points")
    gm.play(RollAttack(attack("a", "b")), *[5] * hits, *[2] * (7 - hits))
    exchange = gm.table.pending.exchange
    seen = exchange.for_players(Cast(("a",), ("b",)))
    assert (seen.verdict(), seen.defence.recipe.soak) == (exchange.verdict(), shown)


def test_wounds_cost_dice_and_the_working_says_so():
    gm = ruled(person("a", damage=5), wounds=2)
    gm.play(RollPool(PoolChoice("a"), "firearms"), 5, 2)
    assert "Firearms 2 − wounds 2 = 2 dice" in gm.log[-1].entry.wording().detail


def test_the_number_that_stabilises():
    gm = ruled("a", stabilises=3)
    gm.play(MarkBoxes("a", 8))
    assert "Dying" in gm.play(Stabilise("a"), 2)[0]
    assert "Stable" in gm.play(Stabilise("a"), 3)[0]


def test_boxes_follow_physical_resistance_for_characters_and_enemies():
    gm = ruled("a", health="resistance", base_boxes=1, resistance_boxes=2)
    gm.play(SetLevel("a", "attributes", "physical_resistance", 4))
    gm.play(AddEnemies(StatBlock("b", resistance=3, boxes=2), 1))
    assert [card.boxes for card in gm.table.cards] == [9, 7]
    assert gm.refused(SetBoxes("a", 3)) == "ruled_boxes"
    gm.play(SetRulings(Rulings()))
    assert [card.boxes for card in gm.table.cards] == [8, 2]


def test_a_skill_that_does_not_attack_is_refused_and_another_weapon_is_offered():
    gm = ruled("a", "b", attacks=(("brawl", ()),))
    assert gm.refused(RollAttack(replace(attack("a", "b"), weapon=0))) == "no_attack_skill"
    assert gm.play(RollAttack(attack("a", "b")), 5, 2, 2, 2) == ["a attacks b: 1 damage"]
    assert gm.refused(SetRulings(Rulings(attacks=()))) == "no_attack_skill"


def test_what_goes_with_what_reaches_the_card_the_attack_and_the_rules():
    gm = started().tap("Table").tap("Rule sets").tap("What goes with what").tap("Social Prowess")
    gm.tap("Hacking").fill("Usual attribute", "Mental Resistance").tap("It attacks")
    gm.tap("Tech").tap("Dodge").tap("Table").tap("How to play")
    assert "d6 + Physical Prowess + Mental Prowess + Social Prowess, highest" in gm.main
    assert "Against Hacking: attribute + Tech." in gm.main
    assert "Initiative d6+12" in gm.tap("Cards").tap("Vex").main
    gm.tap("Edit").fill("Weapon skill", "Hacking").tap("Done").tap("Attack").tap("Saint")
    assert "Mental Resistance 5 + Hacking 5 + weapon 1" in gm.main.replace("\xa0", " ")
    assert "Mental Prowess 5 + Tech 1" in gm.main.replace("\xa0", " ")


def test_the_editor_counts_the_budget_down():
    gm = started()
    do(gm, SetRulings(Rulings(budget=10, attribute_cost=2)))
    assert "Points left: 10 of 10" in gm.tap("New character").tap("Blank card").text
    assert "Points left: 3 of 10" in gm.fill("Mental Prowess", 3).fill("Dodge", 3).text
    assert "Over the budget of 10 by 2" in gm.fill("Tech", 5).text


def test_an_opposed_roll():
    assert opposed_chances(1, 1, PoolRules("never")) == pytest.approx((2 / 9, 5 / 9, 2 / 9))
    gm = started().tap("Perception 3").tap("Opposed roll").fill("Opponent", "Vex")
    gm.fill("Skill", "Stealth 3", nth=1)
    assert f"{percent(opposed_chances(6, 6)[0])} Juno wins" in gm.main
    gm.roll(5, 5, 1, 1, 1, 2, 5, *[2] * 5).tap("Roll both")
    assert "Vex wins by 1 Juno Botch" in gm.main
    assert "Juno against Vex" in gm.tap("Log").main
