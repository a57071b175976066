"""A fight by role and name: how it is found, how few taps it takes, and who sees what."""

import random
import re

import pytest
from msgspec.structs import replace

from ashneon.games.neuroshima.fight.widgets import doing_words
from ashneon.games.neuroshima.gear.addresses import GearList
from ashneon.games.neuroshima.model.fight import Task
from tests.tables import do
from tests.window import Window


def add(phone, template, count):
    return phone.tap("Add enemies").tap(template).fill("How many", count).tap(f"Add {count} enem")


@pytest.fixture
def muster():
    phone = Window().tap("Start Neuroshima").tap("Rulebook 1.5").tap("Take all four").tap("Fight")
    return add(phone, "Ganger", 2)


@pytest.fixture
def fight(muster):
    """Dutch, with a rifle, and then the two gangers."""
    for name in ("Mags", "Tally", "Silas"):
        muster.tap(name)
    return muster.roll(3, 3, 3, 12, 12, 12).tap("Roll initiative")


def tabs(phone):
    return [each.name for each in phone.all("nav")[0].children]


def rounds(phone):
    return phone.table.cards[1].equipment[0].loaded


def test_the_quick_rules_show_the_fight_only_while_one_runs(party):
    assert tabs(party) == ["Cards", "Dice", "Experience", "Log", "Table"]
    party.tap("Table").tap("Fight").tap("Roll initiative")
    assert tabs(party) == ["Cards", "Dice", "Fight", "Log", "Table"]
    assert party.tap("Table").tap("Experience").find("Table").attrs["aria-current"] == "page"
    assert "Experience" in tabs(party.tap("Fight").tap("End the fight"))


def test_a_new_target_takes_four_taps_and_a_repeat_two(fight):
    fight.tap("Shoot").tap("Ganger 2").roll(5).tap("Roll 1d20").tap("Apply")
    assert [wound.place for wound in fight.table.enemies[1].wounds] == ["left_arm"]
    fight.tap("Wait").tap("Wait")
    fight.roll(9).tap("Again at Ganger 2").tap("Apply")
    assert len(fight.table.enemies[1].wounds) == 2


def test_real_dice_take_five_taps_and_then_two(fight):
    fight.tap("Shoot").tap("Ganger 2").tap("My dice").tap("5").tap("Apply")
    fight.tap("Wait").tap("Wait").tap("9").tap("Apply")
    assert [wound.place for wound in fight.table.enemies[1].wounds] == ["left_arm", "torso"]


def test_one_undo_takes_back_the_wound_and_returns_the_ammunition(fight):
    fight.tap("Shoot").tap("With all options", nth=0).tap("Short burst").roll(5).tap(
        "Roll 1d20"
    ).tap("Apply")
    assert (len(fight.table.enemies[0].wounds), rounds(fight)) == (2, 28)
    fight.undo()
    assert (len(fight.table.enemies[0].wounds), rounds(fight)) == (0, 30)
    assert fight.title == "Hit: Ganger 1"


def test_each_choice_shows_its_chance_and_range_and_cover_are_remembered(fight):
    fight.tap("Shoot").tap("Ganger 1").fill("Distance", 150).tap("Not called").tap("Half shows")
    # Very hard leaves Agility 15 a target of 7, and Rifles 4 makes it 11 faces of 20.
    assert "No aiming 55% Aim for 1 segment 80% Aim for 2 segments 91%" in fight.main
    fight.roll(16).tap("Roll 1d20").tap("Wait").tap("Wait")
    assert fight.find("Again at Ganger 1").name.endswith("55%")


def test_a_real_jam_asks_for_its_second_die_and_survives_a_reload(fight):
    fight.tap("Shoot").tap("Ganger 1").tap("My dice").tap("19").reload()
    assert "A jam. How bad?" in fight.main
    assert "Gun stuck" in fight.tap("4").main
    assert "Clear a jam: too few segments" in fight.tap("Wait").tap("Wait").main


def test_a_ruined_gun_gives_way_to_the_next_weapon(fight):
    fight.tap("Shoot").tap("Ganger 1").roll(19, 19).tap("Roll 1d20")
    fight.tap("Shoot").tap("Dutch").roll(19, 19).tap("Roll 1d20").tap("Wait")
    fight.tap("Draw a weapon 9 mm pistol")
    assert "primary" in fight.find("Melee").attrs["class"]


def test_real_initiative_may_leave_the_enemies_to_the_app(muster):
    muster.tap("Mags").tap("Tally").tap("Silas").tap("My dice")
    muster.tap("6").tap("20").tap("Erase a die").tap("13").tap("17")
    assert "Initiative: Ganger 1–2" in muster.main
    muster.roll(19, 19, 19).tap("The app rolls these")
    assert muster.table.fight.order[0].score == 8


def test_latecomers_take_real_dice_for_initiative(fight):
    fight.tap("Add enemies").tap("Feral dog").fill("How many", 2).tap("My dice").tap("2")
    assert "Initiative: Feral dog 1–2" in fight.main
    assert len(fight.tap("Back").table.enemies) == 2
    fight.tap("My dice").tap("2").reload().tap("2").roll(20, 20, 20).tap("2")
    # Agility 13, and two points of experience make the twos ones.
    dogs = [fight.table.fight.fighter(each.id).score for each in fight.table.enemies[2:]]
    assert (fight.title, dogs) == ("Round 1 · Segment 1", [12, 12])
    assert fight.back().title not in ("Add enemies", "My dice")


def test_a_prepared_encounter_starts_on_real_dice(fight):
    fight.tap("Table").tap("Prepared encounters").tap("Prepare an encounter").tap("Feral dog")
    assert fight.tap("Start, with my dice").tap("Back").title == "Encounter"
    table = fight.tap("Start, with my dice").tap("2").tap("2").roll(20, 20, 20).tap("2").table
    assert table.fight.fighter(table.enemies[-1].id).score == 12


def test_a_real_die_locates_a_hit_that_the_gm_enters(fight):
    fight.tap("Dutch Okafor").tap("A hit, with my die")
    assert "Where is Dutch Okafor hit?" in fight.main
    assert "not rolled yet" in fight.roll(9).tap("18").main
    assert [wound.place for wound in fight.tap("Apply").table.cards[1].wounds] == ["left_leg"]


def test_the_gm_changes_a_hit_and_a_player_rolls_real_dice_for_pain(fight):
    fight.tap("Wait").tap("Shoot").tap("Dutch").tap("My dice").tap("3")
    assert "not rolled yet" in fight.main
    fight.tap("My dice").tap("2").tap("3").tap("4")
    fight.tap("Pain test: passed").tap("Left leg").tap("Heavy wound", nth=-1).tap("Apply")
    (wound,) = fight.table.cards[1].wounds
    assert (wound.grade, wound.place, wound.penalty) == ("heavy", "left_leg", 30)


def test_the_best_melee_play_is_offered_and_another_may_be_chosen(fight):
    assert primary(fight.tap("Melee").tap("Hunting knife")) == ["Draw a weapon 2 segments"]
    fight.tap("Already in hand").roll(2, 2, 2, 19, 19, 19).tap("Attack Ganger 1")
    fight.roll(7, 8, 9, 17, 18, 19).tap("Roll melee")
    assert "Ganger 1: Heavy wound (torso)" in fight.main
    fight.tap("Other dice").tap("8 ✓").tap("Play these").tap("Apply")
    assert [wound.grade for wound in fight.table.enemies[0].wounds] == ["scratch"]
    assert "Dutch Okafor: 7, 8, 9 · Ganger 1: 17, 18, 19" in fight.tap("Log").main


def test_closing_in_says_who_won_the_advantage_though_the_bout_comes_later(fight):
    fight.tap("Wait").tap("Melee").roll(2, 2, 2, 19, 19, 19).tap("Attack Dutch")
    assert "Roll melee" not in fight.text
    assert "Takes the advantage Ganger 1" in fight.part("Actions")


@pytest.mark.parametrize("wide", [False, True])
def test_only_a_laptop_has_the_aim_under_the_tray(fight, wide):
    fight.tap("Shoot").tap("Ganger 1").refresh(wide=wide)
    (pane,) = (each for each in fight.all("div") if each.attrs.get("class") == "ns-tray-pane")
    assert ("No aiming" in pane.text, fight.main.count("No aiming")) == (wide, 1)


def test_enemies_are_no_characters(fight):
    assert "Ganger" not in fight.tap("Cards").main
    assert "Ganger" not in fight.tap("Table").tap("Party").main
    assert "Ganger" not in fight.tap("End the session").main
    assert "Ganger" not in fight.tap("Table").tap("Party").tap("Group test").main
    link = fight.tap("Cards").tap("Send").tap("Chosen cards").field("Link").value
    player = Window(link[link.index("#") :])
    assert "Ganger" not in player.text
    table = player.tap("Add").table
    assert (len(table.cards), table.enemies, table.fight) == (4, (), None)


def test_the_display_has_none_of_an_enemys_numbers(fight):
    fight.tap("Shoot").tap("Ganger 1").roll(9).tap("Roll 1d20").tap("Apply").tap("Table display")
    (row,) = (each.text for each in fight.all("li") if "Ganger 1" in each.text)
    assert row == "2 Ganger 1 Acting Badly hurt"
    assert "Round 1 · Segment 1" in fight.main


def test_a_template_is_changed_kept_and_used(muster):
    muster.tap("Add enemies").tap("Feral dog").tap("Change the stat block").fill("Name", "Wolf")
    muster.fill("Damage limit", 20).fill("Torso", 1).tap("Save as a template").tap("Back")
    wolf = add(muster, "Wolf", 1).table.enemies[-1]
    assert (wolf.name, wolf.nature.limit, wolf.nature.berserk) == ("Wolf", 20, True)


def test_a_players_card_becomes_an_enemy(muster):
    table = muster.tap("Add enemies").tap("Silas").table
    assert (len(table.cards), table.enemies[-1].name) == (3, "Silas Penny")


def test_a_card_that_became_an_enemy_stays_one_when_its_old_link_arrives(muster):
    link = muster.tap("Cards").tap("Send").tap("Chosen cards").field("Link").value
    muster.tap("Fight").tap("Add enemies").tap("Silas").visit(link)
    assert not muster.alert
    for button in muster.all("button"):
        if "primary" in button.attrs.get("class", ""):
            muster.press(button)
    assert not muster.alert
    table = muster.visit(muster.frame.hash).table
    assert (len(table.cards), len(table.enemies)) == (3, 3)


LEAVING = re.compile(r'app\.|"type":"(card|dice|log|table|display|gear|wounds)"|EndFight')


def play_a_fight(phone, seed, steps):
    """At random, within the fight's own screens. It returns the titles that it saw."""
    chance, titles = random.Random(seed), set()
    home = phone.frame.hash
    for _step in range(steps):
        buttons = [
            each
            for each in phone.all("button")
            if "data-do" in each.attrs and not LEAVING.search(each.attrs["data-do"])
        ]
        weights = [12 if "primary" in each.attrs.get("class", "") else 1 for each in buttons]
        phone.press(chance.choices(buttons, weights)[0]) if buttons else phone.visit(home)
        titles.add(phone.title)
    return titles


@pytest.mark.parametrize("seed", range(2))
def test_a_fight_played_at_random_never_breaks(muster, seed):
    add(muster, "Feral dog", 2).tap("Roll initiative")
    assert len(play_a_fight(muster, seed, 120)) > 5


def primary(phone):
    return [each.name for each in phone.all("button") if "primary" in each.attrs.get("class", "")]


def test_a_jam_that_cannot_be_cleared_in_this_round_offers_waiting(fight):
    fight.tap("Shoot").tap("Ganger 1").tap("My dice").tap("19").tap("5").tap("Wait").tap("Wait")
    reason = "Clear a jam: too few segments are left in this round."
    assert (primary(fight), reason in fight.main) == (["Wait"], True)
    fight.tap("Shoot").tap("Ganger 1")
    assert (primary(fight), reason in fight.main) == (["Wait"], True)
    assert fight.tap("Wait").title == "Round 1 · Segment 2"


def test_targets_are_listed_by_side(muster):
    muster.roll(*[19] * 3, *[2] * 3, *[19] * 12).tap("Roll initiative").tap("Shoot")
    assert re.match("Enemies Ganger .* Party ", muster.main)


def test_hits_after_the_killing_one_are_explained(fight):
    fight.tap("Shoot").tap("With all options", nth=0).tap("Full burst").roll(1).tap("Roll 1d20")
    assert "after the killing one" in fight.main


def test_once_the_enemies_are_down_no_friend_is_targeted_and_the_end_is_offered(muster):
    gm = muster.roll(*[19] * 3, *[2] * 3, *[19] * 12).tap("Roll initiative")
    for name in ("Ganger 1", "Ganger 2"):
        assert "Every enemy is down" not in gm.text
        gm.press(gm.find(re.compile(rf"^\S+ {name}"))).tap("Out of action")
    gm.press(gm.find(re.compile(r"^\S+ Ganger 2"))).refresh(wide=True)
    assert primary(gm) == ["End the fight"]
    assert "Every enemy is down." in gm.text
    assert "Target" not in [each.attrs.get("aria-label") for each in gm.all("section")]


@pytest.mark.parametrize(
    ("ends", "words"), [(3, "segment 3"), (5, "2 of the next round"), (7, "1 of round 3")]
)
def test_a_long_action_names_the_round_that_it_ends_in(fight, ends, words):
    fighter = replace(fight.table.fight.order[0], task=Task("change_magazine", ends))
    assert doing_words(fight.table, fighter).endswith(words)


def controls(phone):
    """Without the tabs, keypads, and the rows of a list of people."""

    def counts(element):
        while element := element.parent:
            look = element.attrs.get("class", "").split()
            if element.tag == "nav" or {"keypad", "people", "order"} & {*look}:
                return False
        return True

    return sum(map(counts, phone.all("button", "input", "select", "a")))


def test_no_screen_of_a_fight_has_over_twenty_controls_until_it_is_unfolded(fight):
    seen = {"order": controls(fight), "other": controls(fight.tap("Other"))}
    seen["targets"] = controls(fight.back().tap("Shoot"))
    seen["shot"] = controls(fight.tap("Ganger 1"))
    assert controls(fight.tap("Not called")) > 40
    seen["hit"] = controls(fight.roll(9).tap("Roll 1d20"))
    seen["closing"] = controls(fight.tap("Apply").tap("Melee"))
    fight.roll(2, 2, 2, 19, 19, 19).tap("Attack Dutch").tap("Wait")
    seen["manoeuvres"] = controls(fight.tap("Manoeuvres"))
    seen["dice"] = controls(fight.roll(7, 8, 9, 10).tap("Roll melee").tap("Other dice"))
    fight.tap("Fight").press(fight.find(re.compile(r"^\S+ Ganger 2"))).tap("Card")
    seen["enemy"] = controls(fight)
    assert fight.tap("Change the stat block").fill("Torso", 2).field("Torso").value == "2"
    assert max(seen.values()) <= 20, seen


def test_the_fold_says_how_the_shot_stands(fight):
    fight.tap("Shoot").tap("With all options", nth=1).tap("Half shows").tap("Short burst")
    fight.tap("Target runs").tap("Not called")
    assert fight.title == "Shot at Ganger 2"
    line = fight.find("Half shows").name
    assert line == "5.56 mm rifle · Short burst Half shows · Target runs · Not called"


def test_an_archer_draws_the_bow_and_has_no_scope(muster):
    archer = next(card for card in muster.table.cards if card.equipment[0].name == "Hunting bow")
    for card in muster.table.cards:
        if card != archer:
            muster.tap(card.name)
    muster.roll(2, 2, 2, 19, 19, 19).tap("Roll initiative")
    assert "scope" not in muster.tap("Other").main
    assert primary(muster.back().tap("Shoot").tap("Ganger 1")) == ["Draw the bow 1 segment"]
    assert primary(muster.tap("Aim for 1")) == ["Take aim 2 segments"]


def equipment(phone):
    return do(phone, GearList(card=phone.table.cards[1].id))


def test_the_equipment_screen_asks_for_the_segments_or_a_waiver(fight):
    equipment(fight).tap("Draw it Hunting knife").tap("Take the time 2 segments")
    assert "Draw a weapon, until segment 2" in fight.main
    equipment(fight).tap("5.56 mm rifle", nth=0).tap("Unload")
    assert (rounds(fight), primary(fight)) == (30, [])
    assert "It is not the turn of Dutch Okafor." in fight.main
    assert rounds(fight.tap("Waive the time")) == 0
    assert rounds(fight.tap("Reload 5.56").tap("Waive the time")) == 30


def test_a_blade_drawn_in_melee_takes_its_segments(fight):
    fight.tap("Melee").roll(2, 2, 2, 19, 19, 19).tap("Attack Ganger 1").tap("With all options")
    fight.tap("Hunting knife", nth=0).tap("Take the time")
    assert "free dice" in fight.main


def test_a_shot_before_turns_begin_is_offered_only_then(fight):
    fight.tap("Shoot").tap("With all options", nth=0).tap("Before turns begin")
    assert "Easy (ability 4)" in fight.part("Dice tray")
    fight.roll(9).tap("Roll 1d20").tap("Apply").tap("Shoot").tap("With all options", nth=0)
    assert "Before turns begin" not in fight.main
