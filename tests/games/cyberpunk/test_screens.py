"""The screens, driven through the whole app."""

import random
import re

import pytest

from ashneon.core.decoding import convert
from ashneon.core.refusal import Refusal
from ashneon.core.text import percent
from ashneon.games.cyberpunk.fight.entries import Initiatives
from ashneon.games.cyberpunk.rolls import entries
from ashneon.games.cyberpunk.rules import PoolRules, damage_chances, success_chance
from ashneon.play.fight.entries import FightEnded
from tests.window import Window

MARKUP = '<b>"Żółć" & {x} 🎲</b>'


@pytest.fixture
def phone():
    return Window().tap("Start Cyberpunk").tap("Take all four")


@pytest.fixture
def fight(phone):
    """Juno 14, Vex 13, Brick 11, Saint 9, then two gangers."""
    phone.tap("Fight").tap("Add enemies").fill("How many", 2).tap("Add 2 enemies")
    return phone.roll(6, 4, 3, 2, 2, 1).tap("Roll initiative")


def card(phone, name):
    return next(card for card in phone.table.cards if card.name == name)


def fighter(phone, name):
    return phone.find(re.compile(rf"^\d+ {name}"))


def open_page(phone, title):
    return phone.tap("Table").tap(title)


def test_a_roll_is_two_taps_from_the_card(phone):
    phone.tap("Firearms 4")
    assert "86% to succeed · 14% to botch" in phone.main
    phone.tap("Difficulty 3").roll(6, 6, 2, 1, 2, 3, 4, 4, 4, 6, 3, 5).tap("Roll 9 dice")
    assert "sixes again Success 4 successes" in phone.main
    assert "= 9 dice · difficulty 3" in phone.main
    assert "Success 4 successes" in phone.reload().main
    assert "to succeed" in phone.undo().main


@pytest.mark.parametrize(("before", "typed", "tapped"), [(6, 40, 3), (40, 6, 11), (6, 16, 3)])
def test_a_rung_tapped_straight_after_typing_a_size_keeps_both_numbers(
    phone, before, typed, tapped
):
    phone.tap("Dice").tap("No card").fill("Dice in the pool", before)
    rung = phone.find(f"Difficulty {tapped} ")
    place = rung.attrs["id"]
    phone.fill("Dice in the pool", typed)
    # The page keeps an element only for the same id, and otherwise sends what it last carried.
    kept = (each for each in phone.all("button") if each.attrs.get("id") == place)
    assert f"{typed} dice · difficulty {tapped} " in phone.press(next(kept, rung)).main
    assert f"7 dice · difficulty {tapped} " in phone.fill("Dice in the pool", 7).main


def test_any_attribute_goes_with_any_skill(phone):
    phone.tap("Dice").fill("Attribute", "Social Prowess 3").fill("Skill", "Melee 2")
    phone.tap("Decrease Extra dice")
    assert "Social Prowess 3 + Melee 2 − 1 = 4 dice" in phone.main
    assert "A pool is 1 to 60 dice" in phone.fill("Extra dice", -20).main


def test_real_dice_ask_for_the_rerolls_and_forgive_a_slip():
    phone = Window().tap("Start Cyberpunk").tap("Dice").fill("Dice in the pool", 3).tap("My dice")
    phone.tap("1").tap("4").tap("Take back the last die").tap("1").reload().tap("6")
    assert "Roll each six again" in phone.main
    assert "Success 2 successes" in phone.tap("5").main
    assert "die 1 of 3" in phone.main


def test_a_botch_takes_a_penalty_and_stays_in_the_tray(phone):
    phone.tap("Dodge 3").tap("My dice").tap("Just the counts")
    phone.fill("Successes", 1).fill("Ones", 2).tap("Count it").fill("The GM’s penalty", "Trips")
    assert "Botch 2 ones against 1 success" in phone.main
    assert phone.field("The GM’s penalty").value == "Trips"
    assert "Penalty for the botch Trips" in phone.tap("Log").main


def test_a_card_is_made_copied_and_deleted(phone):
    phone.tap("New character").tap("Blank card").fill("Name", "Moth").fill("Physical Prowess", 4)
    phone.fill("Melee", 9)
    assert phone.alert == "Melee must be a whole number from 0 to 8."
    phone.fill("Melee", 3).tap("Add a weapon").fill("Weapon", "Axe").fill("Weapon skill", "Melee")
    phone.tap("Copy card").tap("Done")
    assert "Moth 2 Initiative d6+5" in phone.main
    assert (
        "8 dice botch 15% Physical Prowess 4 + Melee 3 + weapon 1"
        in phone.tap("Axe").tap("No card").main
    )
    phone.tap("Cards").tap("Edit").tap("Delete card")
    assert [card.name for card in phone.table.cards][4:] == ["Moth"]
    assert len(phone.undo().table.cards) == 6


def test_boxes_fill_up_to_the_tap_and_the_card_offers_the_roll(phone):
    assert card(phone.tap("Health box 3"), "Juno").damage == 3
    assert card(phone.tap("Health box 3"), "Juno").damage == 2
    assert "Dying · 4 turns left" in phone.tap("Health box 8").main
    assert "Dying · 3 turns left" in phone.roll(4).tap("Roll to stabilise").main
    assert card(phone.tap("My dice").tap("6"), "Juno").state == "stable"
    assert card(phone.tap("Heal"), "Juno").state == "up"


def test_the_order_shows_each_sum(fight):
    assert fighter(fight, "Juno").text == "14 Juno Acting 6+5+3"
    assert fighter(fight, "Vex").text == "13 Vex Up next 4+3+6"
    assert fight.frame.awake


def test_initiative_can_be_typed_for_some_and_rolled_for_the_rest(phone):
    phone.tap("Fight").tap("Saint").tap("My dice")
    phone.fill("Initiative: Brick", 20).fill("Initiative: Juno", 2).reload()
    phone.roll(1).tap("Roll initiative")
    assert "20 Brick Acting typed 10 Vex Up next 1+3+6 2 Juno typed Add" in phone.main


def test_an_attack_is_four_taps_and_survives_a_reload_at_each(fight):
    fight.tap("Attack").reload().tap("Ganger 2").reload()
    chances = damage_chances(11, 5)
    assert f"{percent(chances[0])} 0 {percent(chances[1])} 1" in fight.main
    fight.roll(*[5] * 4, *[2] * 7, 5, *[2] * 4).tap("Roll attack").reload().tap("Apply 3 damage")
    assert (card(fight, "Ganger 1").damage, card(fight, "Ganger 2").damage) == (0, 3)
    assert fight.title == "Round 1"


def test_only_the_allowed_defences_are_offered(fight):
    fight.tap("Attack").tap("Brick")
    assert "Dodge 1" in fight.main
    assert "Brawl" not in fight.main
    assert "Physical Prowess 6 + Brawl 5" in fight.tap("Ceramic knife").main
    assert "Physical Prowess 6 + Melee 3" in fight.tap("Melee 3").main


def test_a_typed_attack_waits_while_the_gm_looks_elsewhere(fight):
    fight.tap("Attack").tap("Ganger 1").tap("Type result", nth=0).fill("Successes", 2)
    fight.roll(1, 1, 2, 2, 5).tap("Roll attack").fill("The GM’s penalty", "Slips").tap("Fight")
    fight.tap("2 damage, not yet applied")
    assert fight.field("The GM’s penalty").value == "Slips"
    fight.tap("More damage").tap("Apply 3 damage")
    assert "The dice gave 2." in fight.tap("Log").main


def test_whoever_types_a_result_still_sees_how_many_dice_to_throw(fight):
    fight.tap("Attack").tap("Ganger 1").tap("Type result", nth=0).tap("Adjust")
    assert "12 dice" in fight.fill("Extra dice", 1, nth=0).main


def test_a_wide_spread_of_damage_is_charted_in_one_row(fight):
    fight.tap("Attack").tap("Ganger 1").tap("Adjust").fill("Extra dice", 13, nth=0)
    chances = damage_chances(24, 5)
    (chart,) = fight.all("figure")
    bars = [bar.text for bar in chart.walk() if bar.tag == "li"]
    assert len(bars) <= 9
    assert bars[:2] == [f"{percent(chances[0])} 0", f"{percent(sum(chances[1:3]))} 1–2"]
    least = int(bars[-1].split()[1].rstrip("+"))
    assert bars[-1] == f"{percent(sum(chances[least:]))} {least}+"


def test_a_hurt_medic_helps_a_dying_friend_and_is_otherwise_the_patient(phone):
    phone.tap("Saint").tap("Health box 1").tap("First aid")
    assert "Mental Prowess 6 + First Aid 0" in phone.main
    phone.tap("Cards").tap("Juno").tap("Health box 8").tap("Saint").tap("First aid")
    assert "Juno Dying" in phone.main
    assert "Mental Prowess 5 + First Aid 5" in phone.main


def test_a_miss_left_behind_does_not_hold_up_someone_else(fight):
    fight.tap("Attack").tap("Ganger 1").roll(*[2] * 11, *[5] * 5).tap("Roll attack").tap("Fight")
    assert fight.tap("Attack").title == "Choose a target"
    fight.tap("Fight").press(fighter(fight, "Vex")).tap("Act now").tap("Attack").tap("Ganger 2")
    assert "2 damage" in fight.roll(5, 5, *[2] * 8).tap("Roll attack").main
    assert "Vex attacks Ganger 2" in fight.tap("Fight").tap("Next turn").tap("Attack").text
    assert card(fight.tap("Apply 2 damage"), "Ganger 2").damage == 2


def hit(fight, damage):
    fight.tap("Attack").tap("Ganger 1")
    return fight.roll(*[5] * damage, *[2] * (16 - damage)).tap("Roll attack")


def test_a_hit_that_is_left_shows_the_damage_as_the_gm_changed_it(fight):
    hit(fight, 1).tap("More damage").tap("Fight").tap("2 damage, not yet applied")
    assert "Apply 2 damage" in fight.text


def test_a_hit_can_be_discarded_and_does_not_outlast_the_fight(fight):
    hit(fight, 3).tap("Discard the attack")
    assert (fight.table.pending, card(fight, "Ganger 1").damage) == (None, 0)
    hit(fight, 3).back().tap("End the fight").tap("Done").tap("Roll initiative")
    assert "not yet applied" not in fight.main
    assert fight.tap("Attack").title == "Choose a target"


def test_misses_left_by_back_count_as_attacks_that_did_no_damage(fight):
    hit(fight, 4).tap("Apply 4 damage")
    for _ in range(3):
        hit(fight, 0).back()
    figures = open_page(fight, "Playtest report").main
    assert "Damage per attack 1.00" in figures
    assert "Damage applied per attack 1.00" in figures


@pytest.mark.parametrize("way_back", ["Add 1 enemy", "Back"])
def test_who_fights_keeps_its_choices_while_enemies_are_added(phone, way_back):
    phone.tap("Fight").tap("Saint").tap("My dice").fill("Initiative: Brick", 20)
    phone.tap("Add enemies").tap("Guard").reload().tap(way_back).tap("Roll initiative")
    assert "20 Brick Acting typed" in phone.main
    assert "Saint" not in phone.main


def test_fewer_boxes_never_wipe_out_damage(phone):
    phone.tap("Health box 6").tap("Edit").fill("Health boxes", 3)
    assert phone.alert == "Juno has 6 damage, which would fill that many boxes. Heal some first."
    assert "Damage 6 of 8" in phone.fill("Health boxes", 7).fill("Health boxes", 8).tap("Done").main
    assert "8 → 8" not in phone.tap("Log").main


def test_first_aid_in_a_fight_is_offered_to_a_friend_and_never_to_an_enemy(fight):
    hit(fight, 5).tap("Apply 5 damage").tap("First aid")
    assert "No friend needs it" in fight.main
    assert fight.tap("Ganger 1").field("Patient").text == "Ganger 1"
    fight.tap("Fight").press(fighter(fight, "Brick")).tap("Damage").tap("First aid")
    assert card(fight.roll(5, 5, 5).tap("Roll 3 dice"), "Brick").damage == 0


@pytest.mark.parametrize(("target", "dice"), [("Ganger 1", 5), ("No card", 60)])
def test_a_result_typed_into_an_attack_is_bounded_like_the_trays(fight, target, dice):
    fight.tap("Attack").tap(target).tap("Type result", nth=1).fill("Successes", 180)
    assert fight.tap("Roll attack").alert == f"{dice} dice cannot give 180 successes and 0 ones."
    fight.tap("Dice").tap("My dice").tap("Just the counts").fill("Successes", 180)
    assert "cannot give 180 successes" in fight.tap("Count it").alert


def test_the_log_is_read_in_the_readers_language_whoever_wrote_it(phone):
    phone.tap("New character").tap("Blank card").tap("Add a weapon").fill("Damage dice", 2)
    phone.tap("Done").tap("Defend").tap("Roll attack")
    assert "\ue000" not in phone.text
    phone.tap("Fight").tap("Roll initiative").tap("Log")
    assert all(word in phone.main for word in ("Unnamed", "Weapon", "Ranged attack"))
    polish = phone.refresh(languages=("pl",)).main
    assert not any(word in polish for word in ("Unnamed", "Weapon", "Ranged attack", "\ue000"))


@pytest.mark.parametrize(
    ("kind", "fields"),
    [
        (entries.Struck, {"who": "", "damage": 999, "rolled": 0}),
        (entries.DyingTurn, {"who": "", "state": "dying", "face": 7}),
        (entries.Became, {"who": "", "state": "dying", "turns_left": 9}),
        (FightEnded, {"rounds": 0}),
        (Initiatives, {"scores": [["", 100]]}),
    ],
)
def test_numbers_in_entries_that_arrive_are_bounded(kind, fields):
    with pytest.raises(Refusal, match=r" at (most|least) "):
        convert(fields, kind)


def test_sharing_from_a_fight_starts_on_the_order(fight):
    assert fight.tap("Send").find("Initiative order").attrs["aria-pressed"] == "true"


def test_a_player_defends_against_a_result_from_another_phone(phone):
    phone.tap("Defend").tap("Type result", nth=0).fill("Successes", 3)
    phone.roll(5, *[2] * 7).tap("Roll attack").tap("Apply 2 damage")
    assert "Damage 2 of 8" in phone.main


def test_first_aid_picks_the_neediest_patient_and_the_best_medic(phone):
    phone.tap("Health box 8").tap("First aid")
    assert "Mental Prowess 5 + First Aid 5 = 10 dice" in phone.main
    assert "3 boxes healed" in phone.roll(*[5] * 6, *[2] * 4).tap("Roll 10 dice").main
    phone.tap("Done").tap("Vex").tap("First aid")
    assert "Juno has had first aid" in phone.main
    assert "Mental Prowess 6 + First Aid 0" in phone.tap("Allow another try").main


def test_the_display_follows_and_keeps_enemies_secret(fight):
    display = Window(fight.frame.hash, storage=fight.storage).tap("Table display")
    fight.press(fighter(fight, "Ganger 1")).tap("Dying").tap("Next turn")
    assert "Round 1 Acting Vex Up next Brick" in display.refresh().main
    assert "· Ganger 1 Dying · Ganger 2 Unhurt Scan it to join" in display.main
    assert [button.name for button in display.all("button")] == [
        "Close the display",
        "Hide the code",
    ]


def test_a_template_is_saved_and_reused(phone):
    phone.tap("Fight").tap("Add enemies").tap("Guard").fill("Name", "Sniper").fill("Firearms", 7)
    phone.tap("Save as a template").tap("Drone").tap("Sniper").tap("Add 1 enemy")
    assert card(phone, "Sniper").level("skills", "firearms") == 7


def test_the_odds_follow_the_rulings_and_the_switch(phone):
    open_page(phone, "Rule sets").tap("Rulings").tap("Once").tap("Yes").tap("Cards").tap(
        "Firearms 4"
    )
    assert phone.find("Difficulty 4").text.endswith(
        percent(success_chance(9, 4, PoolRules("once", True)))
    )
    phone.tap("Reroll sixes")
    assert phone.find("Difficulty 4").text.endswith(
        percent(success_chance(9, 4, PoolRules("never")))
    )


def test_removing_a_skill_says_what_it_clears_and_can_be_undone(phone):
    assert (
        "Removing it clears: Juno 2, Brick 2"
        in open_page(phone, "Rule sets").tap("Attributes and skills").main
    )
    assert card(phone.tap("Remove Athletics"), "Juno").level("skills", "athletics") == 0
    assert card(phone.undo(), "Juno").level("skills", "athletics") == 2


def test_the_figures_come_from_the_log(phone):
    assert "Play a while" in open_page(phone, "Playtest report").main
    phone.tap("Dice").tap("No card").fill("Dice in the pool", 2).roll(1, 2).tap("Roll 2 dice")
    assert (
        "Botch rate 100% 19% Mean successes 0.00 0.80" in open_page(phone, "Playtest report").main
    )


@pytest.mark.parametrize(("seed", "language"), [(1, "en"), (2, "pl"), (3, "en"), (4, "pl")])
@pytest.mark.slow
def test_no_tap_crashes_and_no_text_becomes_markup(fight, seed, language):
    """`Window` fails on any unexpected exception and on any unbalanced tag."""
    chance = random.Random(seed)
    table = fight.frame.hash.rpartition("/")[0]
    routes = [
        "cards",
        "dice",
        "fight",
        "fight",
        "fight",
        "aid",
        "lists",
        "rulings",
        "figures",
        "log",
    ]
    fight.refresh(languages=(language,), wide=seed > 2)
    for _ in range(250):
        places = [
            *fight.all("main"),
            *(e for e in fight.all("div") if e.attrs.get("class") == "actions"),
        ]
        controls = [
            e for place in places for e in place.walk() if {"data-do", "data-step"} & set(e.attrs)
        ]
        if not controls or chance.random() < 0.08 or not fight.frame.hash.startswith(table):
            fight.visit(f"{table}/{chance.choice(routes)}")
            continue
        control = chance.choice(controls + controls[-2:] * 3)
        if control.tag == "button":
            fight.press(control)
        elif control.tag == "select":
            fight.type_into(control, chance.choice(control.children).value)
        else:
            fight.type_into(
                control, str(chance.randint(-2, 12)) if "aria-valuemin" in control.attrs else MARKUP
            )
        assert '<b>"Ż' not in fight.frame.html
        assert "<b>&#34;Ż" not in fight.frame.html


def test_the_paper_card_keeps_a_list_and_warns_before_it_cuts_a_story(phone):
    phone.tap("Edit").fill("Gear", "rope\n" * 20).tap("Print")
    assert "rope\nrope" in phone.frame.html
    assert "cut short" not in phone.main
    phone.back().fill("Notes", "word " * 1000).tap("Print")
    assert "cut short" in phone.main
    assert 200 < phone.main.count("word") < 1000
