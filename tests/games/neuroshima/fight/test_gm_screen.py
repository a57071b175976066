"""Encounters, conditions, the wide layout with its keys, and the table display."""

import re

import pytest

from tests.games.neuroshima.fight.fights import tactical
from tests.tables import accepted, card, link_from, started
from tests.window import Window

# Mags leads the party, and the enemies come last.
INITIATIVE = (2, 2, 2, 8, 8, 8, 12, 12, 12, 15, 15, 15, 19, 19, 19)


@pytest.fixture
def prepared():
    gm = (
        tactical(started("neuroshima"))
        .tap("Table")
        .tap("Prepared encounters")
        .tap("Prepare an encounter")
    )
    gm.fill("Name", "Bridge").fill("Note", "They want the water").tap("Own stat block")
    gm.tap("Change the stat block").fill("Name", "Raider").fill("How many", 2)
    return gm.tap("Add 2 enemies").tap("Done")


@pytest.fixture
def gm(prepared):
    return prepared.roll(*INITIATIVE).tap("Start: Bridge")


def open_row(gm, name):
    return gm.press(gm.find(re.compile(rf"^\S+ {name}")))


def actor(gm):
    return gm.table.card(gm.table.fight.acting)


def last_roll(gm):
    display = Window(f"#/t/{gm.app.session.route.table}/display", storage=gm.storage)
    return display.part("Last roll")


def test_an_encounter_starts_its_fight_in_one_tap_and_travels_only_when_ticked(prepared):
    assert not prepared.table.enemies
    for tick, count in (("private notes", 0), ("Include the GM’s notes", 1)):
        assert (
            len(accepted(Window(), link_from(prepared, "The table", tick)).table.encounters)
            == count
        )
    gm = prepared.tap("Table").tap("Fight").tap("Tally").tap("Start: Bridge")
    fighting = {gm.table.card(each).name for each in gm.table.fight.ids()}
    assert (len(fighting), "Tally" in fighting, "Raider 2" in fighting) == (5, False, True)
    assert "Bridge · They want the water" in gm.main


def test_a_condition_weighs_on_shots_and_tests_for_three_segments_of_its_bearer(gm):
    name = actor(gm).name
    before = gm.key("a").key("1").part("Dice tray")
    open_row(gm.tap("Fight"), name).key("c").key("1").key("a")
    assert "Stunned +40% 1 round" in gm.main
    after = gm.key("a").key("1").part("Dice tray")
    assert int(after.partition("%")[0]) < int(before.partition("%")[0])
    assert "Stunned" in gm.tap("Dice").main
    gm.tap("Fight")
    while card(gm, name).conditions:
        gm.key("n")
    fight = gm.table.fight
    assert (fight.round, fight.segment, len(fight.done)) == (2, 1, 1)


def test_an_enemys_condition_is_named_on_the_display_and_ends_with_the_fight(gm):
    open_row(gm, "Raider 2").key("c").tap("Blinded").tap("The whole fight").key("a")
    display = Window(f"#/t/{gm.app.session.route.table}/display", storage=gm.storage)
    assert "Raider 2 Blinded Unhurt" in display.main
    assert not any(each.conditions for each in gm.key("e").table.everyone)


def test_a_disaster_offers_a_condition():
    gm = started("neuroshima").tap("Dice")
    assert "a status" not in gm.roll(20, 20, 19).key("r").main
    gm.roll(20, 20, 20).key("r").key("c").key("a")
    assert "Disaster +20%" in gm.tap("Cards").main


def test_a_wide_screen_keeps_the_order_and_the_target_through_a_shot_by_keys(gm):
    first = actor(gm).name
    gm.refresh(wide=True)
    for key, title in (("2", "Shot at Raider 2"), ("0", "Shot at"), ("r", "Hit: Raider 2")):
        assert gm.roll(8).key(key).title.startswith(title)
        assert f"{first} Acting" in gm.part("Initiative order")
        assert gm.part("Target").startswith("Target Raider 2 Unhurt")
    assert card_wounds(gm.key("a"), "Raider 2") == 1
    assert actor(gm).name != first
    assert last_roll(gm).startswith(f"{first} → Raider 2 1 hit")
    assert "Take out of the fight" in open_row(gm, "Raider 1").part("Chosen fighter")
    assert "Acting" in gm.tap("Log").part("Initiative order")


def card_wounds(gm, name):
    return next(len(each.wounds) for each in gm.table.enemies if each.name == name)


def test_the_display_shows_plain_opposed_and_group_tests_without_their_targets():
    gm = started("neuroshima").tap("Dice").roll(1, 1, 1).key("r")
    assert re.fullmatch(r"Mags Corvin · \w+ Triumph 3 successes( 1 ✓){3}", last_roll(gm))
    assert "4 of 4 passed" in last_roll(gm.tap("Group").roll(*[2] * 12).key("r"))
    assert "Mags Corvin wins" in last_roll(gm.tap("Opposed").roll(2, 2, 2, 19, 19, 19).key("r"))
