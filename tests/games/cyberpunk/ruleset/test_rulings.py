"""The rules that a table can vary, from the rule to the log."""

import pytest

from ashneon.core.refusal import Refusal
from ashneon.core.text import percent
from ashneon.games.cyberpunk.fight.attack.moves import RollAttack
from ashneon.games.cyberpunk.health.moves import GiveAid
from ashneon.games.cyberpunk.model.rulings import Rulings
from ashneon.games.cyberpunk.rolls.choices import PoolChoice
from ashneon.games.cyberpunk.rolls.moves import RollPool
from ashneon.games.cyberpunk.rules import PoolRules, damage_chances, read_pool, success_chance
from ashneon.games.cyberpunk.ruleset.moves import SetRulings
from tests.games.cyberpunk.gm import Gm, attack, person
from tests.tables import started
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
    phone = Window().tap("Start Cyberpunk").tap("Table").tap("Rulings")
    phone.tap("4, 5 or 6").tap("No botches").tap("Table").tap("Rules in brief")
    assert "succeeds on 4, 5 or 6" in phone.main
    assert "without botches" in phone.main
    phone.tap("Dice")
    assert percent(success_chance(6, 1, PoolRules(success=4, botch="none"))) in phone.main
    phone.roll(4, 1, 1, 1, 2, 3).tap("Roll 6 dice")
    assert phone.frame.html.count("d6 f4 hit") == 1
    phone.tap("Table").tap("Rulings").tap("6").tap("1s on half the dice").tap("Log")
    assert "Success · 1 success" in phone.main
    assert "6 dice (4+)" in phone.main


def test_a_weapon_s_value_is_called_points_where_it_gives_no_dice():
    gm = started().tap("Table").tap("Rulings").tap("Points to a hit").tap("Cards").tap("Edit")
    assert "Damage dice" not in gm.main
    assert gm.field("Damage points", nth=0).value == "2"


def test_an_attack_keeps_the_odds_of_its_time():
    gm = ruled("a", "b", damage="points", ties="attacker")
    gm.play(RollAttack(attack("a", "b")), *[2] * 6)
    gm.play(SetRulings(Rulings()))
    attacker, defender = gm.table.pending.exchange.sides
    assert attacker.damage_chances(defender) == damage_chances(4, 2, points=1, ties="attacker")
