"""Conditions, the wide layout with its keys, and the table display."""

import re

import pytest
from msgspec.structs import replace

from ashneon.core.text import percent
from ashneon.games.cyberpunk.rules import damage_chances
from tests.tables import accepted, card, edit, link_from, started
from tests.window import Window

THREE_DAMAGE = (*[5] * 4, *[2] * 7, 5, *[2] * 4)


@pytest.fixture
def gm():
    """Juno 14, Vex 13, Brick 11, Saint 9, then two gangers."""
    gm = started().tap("Fight").tap("Add enemies").fill("How many", 2).tap("Add 2 enemies")
    return gm.roll(6, 4, 3, 2, 2, 1).key("r")


def open_row(gm, name):
    return gm.press(gm.find(re.compile(rf"^\d+ {name}")))


def display_of(gm):
    return Window(f"#/t/{gm.app.session.route.table}/display", storage=gm.storage)


def test_a_condition_changes_every_pool_until_it_runs_out(gm):
    open_row(gm, "Vex").tap("Status").tap("Stunned").reload().tap("Give the status")
    assert "Vex Up next Stunned −2 dice 1 round" in gm.main
    assert "− Stunned 2" in gm.tap("Attack").tap("Vex").part("Defender")
    assert "Stunned −2 dice ends with this turn" in gm.tap("Fight").tap("Next turn").main
    assert "− Stunned 2" in gm.tap("Attack").tap("Ganger 1").part("Attacker")
    assert "Stunned" not in gm.tap("Fight").tap("Next turn").main
    assert "Vex · Stunned over" in gm.tap("Log").main
    assert card(gm.undo(), "Vex").conditions


def test_a_tie_offers_the_weapons_effect_for_the_target_and_comes_back(gm):
    gun = replace(card(gm, "Juno").weapons[0], tie="Pinned " * 20)
    edit(gm, "Juno", weapons=(gun,)).tap("Attack").tap("Ganger 2").roll(*[2] * 16).tap(
        "Roll attack"
    )
    gm.tap("Give Ganger 2 a status").tap("Increase Rounds").tap("Give the status")
    (condition,) = card(gm, "Ganger 2").conditions
    assert (condition.name, condition.change) == (gun.tie[:59] + "…", -1)
    assert "Tie" in gm.part("Damage")
    assert "a status" not in gm.main


def test_a_botch_offers_its_penalty_for_whoever_botched(gm):
    gm.tap("Attack").tap("Ganger 2").roll(1, *[2] * 15).tap("Roll attack")
    gm.fill("The GM’s penalty", "Jammed").key("c").key("a").key("n")
    assert "Juno Jammed −1 die 1 round" in gm.main
    assert not card(gm.tap("End the fight"), "Juno").conditions


def test_outside_a_fight_it_stays_travels_with_the_card_and_is_removed_there():
    gm = started().tap("Dodge 3").roll(1, *[2] * 7).tap("Roll 8 dice")
    gm.tap("Give Juno a status").tap("Give the status")
    assert "Dodge 3 − Botch 1 = 7 dice" in gm.main
    phone = accepted(Window(), link_from(gm, "One card"))
    assert "Botch −1 die, until removed" in phone.main
    assert not card(phone.tap("Remove Botch"), "Juno").conditions


def test_a_wide_screen_shows_the_order_the_action_and_the_target_at_every_step(gm):
    gm.refresh(wide=True)
    assert f"Ganger 2 {percent(sum(damage_chances(11, 5)[1:]))} to hit" in gm.main
    for key, action in (("2", "11 dice"), ("r", "3 damage")):
        assert action in gm.roll(*THREE_DAMAGE).key(key).main
        assert gm.part("Initiative order").startswith("14 Juno Acting")
        assert gm.part("Target").startswith("Target Ganger 2 Damage 0 of")
    assert gm.key("a").part("Target").startswith("Target Ganger 2 Damage 3 of")
    assert "Juno Acting" in gm.tap("Log").part("Initiative order")
    assert "Take out of the fight" in open_row(gm, "Brick").part("Chosen fighter")


@pytest.mark.parametrize("wide", [False, True])
def test_keys_run_the_whole_loop(gm, wide):
    gm.refresh(wide=wide).key("a").key("w")
    assert gm.key("1").title == "Ceramic knife"
    gm.key("Escape").key("2").roll(5, 5, *[2] * 20).key("r").key("Plus").key("Plus").key("-").key(
        "n"
    )
    assert (card(gm, "Ganger 2").damage, gm.table.fight.acting) == (3, card(gm, "Vex").id)
    assert card(gm.key("u"), "Ganger 2").damage == 0
    assert gm.key("a").key("x").key("f").title == "First aid"
    assert gm.key("Escape").key("e").title == "After the fight"


def test_the_display_shows_the_last_roll_as_it_stands_and_no_working(gm):
    display = display_of(gm)
    gm.tap("Attack").tap("Ganger 2").roll(*THREE_DAMAGE).tap("Roll attack")
    shown = "Juno attacks Ganger 2 {} damage Juno 4 successes Ganger 2 1 success"
    assert display.refresh().part("Last roll") == shown.format(3)
    assert "5, 5, 5, 5, 2, 2" in display.frame.html
    gm.tap("More damage").tap("Deal 4")
    assert display.refresh().part("Last roll") == shown.format(4)
    gm.tap("End the fight").tap("Cards").tap("Dodge 3").roll(1, *[2] * 7).tap("Roll 8 dice")
    assert display.refresh().part("Last roll") == "Juno · Dodge Botch 1 one against 0 successes"
    gm.undo()
    assert display.refresh().part("Last roll") == shown.format(4)


def test_the_display_names_an_enemys_condition_and_hides_its_numbers(gm):
    open_row(gm, "Ganger 1").tap("Status").tap("Blinded").tap("Give the status")
    assert "9 Saint · Ganger 1 Blinded Unhurt" in display_of(gm).main


def test_once_the_enemies_are_down_no_friend_is_targeted_and_the_end_is_offered(gm):
    for name in ("Ganger 1", "Ganger 2"):
        assert "Every enemy is down" not in gm.text
        edit(gm, name, damage=card(gm, name).boxes, state="stable")
    assert "Every enemy is down. End the fight" in gm.refresh(wide=True).text
    assert "Target" not in [each.attrs.get("aria-label") for each in gm.all("section")]
    assert gm.tap("End the fight").table.fight is None


def test_a_changed_damage_is_still_there_after_leaving_the_screen():
    gm = Window().tap("Try Cyberpunk").tap("Fight").tap("Attack").tap("Ganger 1")
    gm.roll(5, 5, *[2] * 30).key("r").tap("More damage").tap("Log").reload().tap("Fight")
    gm.tap("Juno attacks Ganger 1").tap("Apply 3 damage")
    assert gm.table.cards[4].damage == 3


def test_a_printed_card_shows_its_conditions():
    gm = Window().tap("Try Cyberpunk").tap("Status").tap("Stunned").tap("Give the status")
    assert "Stunned −2 dice" in gm.tap("Edit").tap("Print").main
