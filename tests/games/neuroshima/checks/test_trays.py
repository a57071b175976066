"""Every kind of test, played through the screens."""

import re

import pytest
from msgspec.structs import replace

from ashneon.games.neuroshima.gear import queries
from tests.tables import put_table
from tests.window import Window


def enter(phone, *faces):
    for face in faces:
        phone.tap(str(face))


def typed(phone, attribute, ability):
    return phone.tap("Dice").fill("Attribute", attribute).fill("Ability", ability)


def test_a_roll_is_three_taps_from_the_card_and_shows_its_working(party):
    party.tap("First aid 4").roll(7, 17, 20).tap(re.compile("^Hard")).tap("Roll 3d20")
    assert party.title == "First aid 4"
    assert "Failed 1 success" in party.main
    assert "Hard (ability 4, a 20)" in party.main
    assert "Target 16 − 5 = 11 · 0 of 4 points spent" in party.main
    assert "7, 17, 20 against 11" in party.tap("Log").main


def test_typed_numbers_show_exact_odds_and_take_real_dice(phone):
    typed(phone, 12, 3).tap("Hard −5 48%").tap("My dice")
    enter(phone, 2, 11)
    phone.tap("Erase a die")
    enter(phone, 10, 12)
    assert "✓ −3 → 7" in phone.main
    assert "Passed 2 successes" in phone.reload().main
    assert "real dice" in phone.tap("Log").main


@pytest.mark.parametrize(("face", "word"), [(1, "Triumph"), (20, "Disaster")])
def test_triumph_and_disaster(phone, face, word):
    assert word in typed(phone, 12, 0).roll(face, face, face).tap("Roll 3d20").main


def test_a_near_certainty_is_not_rounded_to_one(phone):
    assert "Easy +2 >99.9%" in typed(phone, 19, 8).main


def test_a_number_out_of_range_names_the_range_and_keeps_the_rest(phone):
    typed(phone, 14, 31)
    assert "from 0 to 30" in phone.alert
    assert phone.field("Attribute").value == "14"


def test_an_open_test_counts_points(phone):
    typed(phone, 14, 3).tap("Open test").roll(4, 9, 18).tap("Roll 3d20")
    assert "Passed 8 success points" in phone.main
    assert "dropped" in phone.main


def test_three_successes_and_the_combat_switch(phone):
    typed(phone, 12, 4).tap("3 successes").tap("In combat").roll(1, 12, 17).tap("Roll 3d20")
    assert "Failed 2 successes · 3 needed Normal (in combat) Target 12" in phone.main


def test_the_gm_may_call_for_another_attribute(party):
    assert "Mags Corvin · Build 9" in party.tap("Pistols 3").tap("Build 9").text


def test_an_untrained_ability_is_a_search_away_in_polish():
    phone = Window(language="pl").tap("Neuroshima:").tap("Szybkie zasady").tap("Mags")
    phone.tap("Umiejętności").fill("Szukaj umiejętności", "luk")
    assert "Pistolety" not in phone.main
    assert phone.tap("Łuk 0").title == "Łuk 0"


def test_the_odds_follow_the_rulings(phone):
    assert "Normal 0 64%" in typed(phone, 12, 0).main
    phone.tap("Table").tap("Rulings").tap("Ability 0 makes").tap("Master and Grandmaster")
    assert "Normal 0 50%" in typed(phone, 12, 0).main
    assert "Grandmaster −24" in phone.main
    assert "Normal 0 64%" in phone.tap("Attribute alone").main


def test_an_opposed_test_between_a_card_and_real_dice(party):
    party.tap("Vigilance 2").tap("Opposed").tap("Side B").fill("Attribute", 15).fill("Ability", 3)
    shares = re.search(r"Mags Corvin wins (\d+)% Draw (\d+)% Side B wins (\d+)%", party.main)
    assert sum(map(int, shares.groups())) in (99, 100, 101)
    party.tap("Very hard −8").tap("My dice")
    enter(party, 3, 7, 9)
    party.roll(5, 9, 19).tap("Roll")
    assert "Side B wins" in party.main
    assert "Mags Corvin against Side B" in party.tap("Log").main


def test_both_sides_real_dice_are_six_taps(phone):
    phone.tap("Dice").tap("Opposed").tap("My dice")
    enter(phone, 2, 3, 19, 15, 18, 19)
    assert "Side A wins" in phone.tap("Compare").main
    assert "Side A 2 successes" in phone.main
    assert "Side B 0 successes" in phone.main
    enter(phone, 19, 19, 19, 2, 3, 4)
    assert "Side B 3 successes" in phone.tap("Compare").main


def test_a_draw_offers_both_ways_out(party):
    party.tap("Pistols 3").tap("Opposed").roll(*[19] * 6).tap("Roll")
    assert "Draw Neither side passed." in party.main
    assert "Mags Corvin wins A draw, settled by" in party.tap("Higher ability wins").main
    party.tap("Side B").fill("Ability", 3).roll(*[19] * 6).tap("Roll").tap("Higher ability wins")
    assert "only a new roll" in party.alert
    assert "Side B wins" in party.roll(19, 19, 19, 2, 19, 19).tap("Roll again").main


def test_an_opposed_test_between_two_cards_by_points(party):
    party.tap("Table").tap("Rulings").tap("Rulebook 1.5").tap("Cards")
    party.tap("Vigilance 2").tap("Opposed").tap("Side B").tap("Use a card")
    party.tap("Tally").tap("Sneaking 3").roll(2, 3, 4, 5, 9, 19).tap("Roll")
    assert "Mags Corvin 11 success points" in party.main
    assert "Tally 10 success points" in party.main
    assert "Mags Corvin wins" in party.main


def test_a_group_test_is_one_tap_with_a_row_each(party):
    party.tap("Dice").tap("Group").tap("Build", nth=0).tap("Vigilance").tap("Silas Penny")
    party.roll(2, 2, 2, 19, 19, 19, 3, 3, 19).tap("Roll for everyone")
    assert "2 of 3 passed" in party.main
    assert "Dutch Okafor Failed 0 successes" in party.main
    assert "2 of 3 passed" not in party.undo().main


def test_a_group_test_takes_over_the_trays_choices(party):
    party.tap("First aid 4").tap("Hard −5").tap("In combat").fill("Circumstances", 30).tap("Group")
    party.roll(1, 8, 9).tap("Roll for everyone")
    # Hard with 30% is Very hard, and in combat neither level 4 nor the 1 eases it.
    assert "Mags Corvin Passed 3 successes · Target 8" in party.main
    assert "Hard → Very hard (penalties +30%) (in combat)" in party.tap("Test").main


def test_a_crowd_is_shown_in_pages_but_rolls_and_earns_as_one(party):
    party.tap("Add a card").tap("Take all four").tap("Add a card").tap("Take all four")
    party.tap("Dice").tap("Group").tap("Roll for everyone")
    assert "of 12 passed" in party.main
    assert "Tally 3" not in party.main
    assert party.tap("9–12").main.count("Tally 3") == 2
    party.tap("Experience").tap("End the session").fill("XP for Tally", 10).tap("9–12")
    party.fill("XP for Tally 3", 30).tap("Award 2040 XP")
    assert "Tally 3 30 XP" in party.tap("Table").tap("Party").tap("9–12").main


def test_a_crowds_average_is_of_all_who_roll(party):
    party.tap("Add a card").tap("Take all four").tap("Add a card").tap("Take all four")
    assert "Normal on average 58%" in party.tap("Dice").tap("Group").main
    # The strongest of the four is left out, on the second page.
    assert "Normal on average 56%" in party.tap("9–12").tap("Dutch Okafor 3").main
    assert "Normal on average 56%" in party.tap("1–8").main


def test_a_group_can_leave_out_armour_alone(party):
    mags, dutch, *_others = party.table.cards
    armour = tuple(queries.worn(dutch.equipment))
    put_table(party, party.table.with_card(replace(mags, equipment=armour)))
    party.tap("Dice").tap("Group")
    assert "Wounds and penalties" not in party.main
    party.tap("Build", nth=0).tap("Agility")
    assert "Mags Corvin Agility 12 · penalties +10%" in party.main
    assert "penalties +10%" not in party.tap("Wounds and penalties").main
    assert "penalties +10%" in party.tap("Wounds and penalties").main


def test_the_party_can_be_tested_on_one_players_own_ability(party):
    party.tap("Dice").tap("Group").tap("Build", nth=0).tap("Chemistry")
    assert "Dutch Okafor Chemistry 0" in party.main
    party.roll(*[9] * 12).tap("Roll for everyone")
    assert "Dutch Okafor Failed 0 successes · Target 8" in party.main


def test_a_group_leaves_its_wounds_out_of_one_roll(party):
    party.tap("No wounds").tap("Add with a pain test").tap("Failed").tap("Dice").tap("Group")
    party.tap("Wounds and penalties").roll(5, 5, 5).tap("Roll for everyone")
    assert "Mags Corvin Passed 3 successes · Target 9" in party.main
    party.roll(5, 5, 5).tap("Roll for everyone")
    assert "Mags Corvin Passed 3 successes · Target 7" in party.main


def test_the_dice_tab_opens_on_what_that_card_last_rolled(party):
    party.tap("First aid 4").tap("Roll 3d20").tap("Log").tap("Dice")
    assert party.title == "First aid 4"
    assert party.tap("Cards").tap("Tally").tap("Dice").title == "Build 12"


def test_two_cards_of_one_name_each_have_their_last_roll(party):
    party.tap("First aid 4").tap("Roll 3d20").tap("Cards").tap("Tally").tap("Edit")
    assert party.fill("Name", "Mags Corvin").tap("Dice").title == "Build 12"


@pytest.mark.parametrize("mine", ["Side A", "Side B"])
@pytest.mark.parametrize("rivals", [(), (19, 19, 19)])
def test_after_a_draw_the_keys_are_mine_again(phone, mine, rivals):
    phone.tap("Dice").tap("Opposed").tap(mine).tap("My dice")
    enter(phone, 19, 19, 19, *rivals)
    assert "Draw" in phone.roll(19, 19, 19).tap("Compare" if rivals else "Roll").main
    enter(phone, 2, 3, 4)
    assert f"{mine} 3 successes" in phone.roll(19, 19, 19).tap("Roll").main


def test_a_penalty_left_out_is_back_once_a_draw_is_settled(party):
    party.tap("No wounds").tap("Add with a pain test").tap("Failed").tap("Cards").tap("Pistols 3")
    party.tap("Opposed").tap("Light wound (torso) +30%").roll(*[19] * 6).tap("Roll")
    assert party.find("Light wound (torso) +30%").attrs["aria-pressed"] == "false"
    assert "(penalties +30%)" in party.tap("Higher ability wins").tap("Roll").main


def test_the_log_says_when_another_attribute_was_tested(party):
    party.tap("Pistols 3").tap("Agility 12").tap("Roll 3d20").tap("Build 9").tap("Roll 3d20")
    assert re.findall(r"tested on \w+ \d+", party.tap("Log").main) == ["tested on Build 9"]


@pytest.mark.parametrize("way", [("All abilities",), ("Edit", "Abilities")])
def test_a_search_finds_the_abilities_of_a_pack(party, way):
    for name in way:
        party.tap(name)
    found = party.fill("Find an ability", "firearms").main
    assert ("Machine guns" in found, "Bow" in found) == (True, False)
    assert "Chemistry" in party.fill("Find an ability", "general know").main
