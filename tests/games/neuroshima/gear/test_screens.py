"""Gear, played through the screens."""

import re

import pytest

from ashneon.games.neuroshima.checks.choices import SideChoice, set_up
from ashneon.games.neuroshima.creation.ready_made import characters
from ashneon.games.neuroshima.gear import arms, queries
from ashneon.games.neuroshima.gear.samples import outfit
from ashneon.games.neuroshima.model.card import Status
from ashneon.games.neuroshima.model.gear import Ammo, Item, Melee, Plate, Ranged
from ashneon.games.neuroshima.model.table import Table
from ashneon.games.neuroshima.rules.effects import Effect
from ashneon.games.neuroshima.rules.hits import Hit, resolve_hit
from tests.tables import card, edit

MAGS = "Mags Corvin"


@pytest.fixture
def pack(party):
    return party.tap("100 gambles")


def owned(phone, name, who=MAGS):
    (gear,) = (each for each in card(phone, who).equipment if each.name == name)
    return gear


def opened(phone, name):
    return phone.tap(re.compile(f"^{re.escape(name)}"), nth=0)


def penalties(phone, stat):
    setup = set_up(phone.table, SideChoice(card(phone, MAGS).id, stat))
    assert setup.check.penalty == sum(each.percent for each in setup.counted)
    return {each.label: each.percent for each in setup.counted}


def test_ready_made_characters_are_armed_fed_and_unhindered():
    for each in characters():
        assert queries.in_hand(each.equipment).loaded
        assert queries.held_count(each.equipment, "food")
        assert not set_up(Table((each,)), SideChoice(each.id, "agility")).penalties


def test_armour_load_and_a_heavy_weapon_reach_the_rolls_that_they_should(party):
    # Build 9 carries 4.5 kg free. The rifle and the rope are 9.5 kg; the worn vest is no load.
    edit(party, MAGS, equipment=outfit("rifle", "vest", rope=6))
    assert penalties(party, "pistols") == {"Armour": 10, "Load": 20, "Weapon too heavy": 30}
    assert penalties(party, "climbing") == {"Load": 20, "Weapon too heavy": 30}
    assert penalties(party, "first_aid") == {}
    party.tap("100 gambles").tap("Put away 5.56").tap("Take off Patrol vest")
    assert penalties(party, "pistols") == {"Load": 20}
    opened(party, "Rope").tap("Carried")
    assert penalties(party, "pistols") == {"Load": 10}
    assert "penalties +10%" in party.tap("Cards").tap("Pistols 3").main
    assert "penalties +" not in party.tap("Load +10%").main


def test_old_gear_text_and_an_old_armour_penalty_stay_word_for_word(party):
    text, old = (
        "Revolver, 9 rounds\n  and a  hat",
        Status("p", "Kevlar (old)", effects=(Effect("percent", 20, "agility"),)),
    )
    edit(party, MAGS, gear=text, penalties=(old,), equipment=())
    party.tap("100 gambles").tap("Add or buy").tap("Steel helmet").tap("Add for free").tap("Done")
    party.tap("Put on Steel helmet")
    assert (card(party, MAGS).gear, "Revolver, 9 rounds" in party.main) == (text, True)
    assert penalties(party, "pistols") == {"Kevlar (old)": 20, "Armour": 5}


def test_buying_selling_using_and_giving_are_each_one_step(pack):
    def one_step(last_tap):
        before = pack.table
        after = pack.tap(last_tap).table
        assert (pack.alert, after != before) == ("", True)
        assert (pack.undo().table, pack.redo().table) == (before, after)

    opened(pack, "Bandage").tap("Buy").fill("Quantity", 3).fill("Price of one", 5)
    one_step("Buy for 15 gambles")
    opened(pack, "Bandage").tap("Sell").fill("Quantity", 2)
    one_step("Sell for 4 gambles")
    one_step("Use one Bandage")
    opened(pack, "Bandage").tap("Give").fill("Quantity", 3)
    one_step("Tally")
    assert (owned(pack, "Bandage").count, owned(pack, "Bandage", "Tally").count) == (1, 3)
    assert card(pack, MAGS).gambles == 89


def test_a_things_page_labels_each_figure(pack):
    opened(pack, "9 mm pistol")
    labels, values = ([each.text for each in pack.all(tag)] for tag in ("dt", "dd"))
    figures = dict(zip(labels, values, strict=True))
    wanted = {"Calibre": "9 mm", "Ability": "Pistols", "Segments to reload": "3"}
    assert wanted.items() <= figures.items()
    assert {"Damage", "Range class", "Price of one", "Weight of one"} <= figures.keys()
    assert "Revolver" not in figures


def test_what_cannot_be_done_says_why_and_changes_nothing(pack):
    before = pack.table
    opened(pack, "Bandage").tap("Buy").fill("Quantity", 51).tap("Buy for")
    assert "It costs 102, and the purse holds 100." in pack.alert
    assert (
        "5 needed, 4 left" in pack.tap("Back").tap("Sell").fill("Quantity", 5).tap("Sell for").alert
    )
    assert "fully loaded" in opened(pack.tap("Back").tap("Back"), "9 mm pistol").tap("Reload").alert
    pack.tap("Back").tap("Add or buy").tap("Armour")
    assert "at least one place" in pack.tap("Add it").alert
    assert "Give it a name" in pack.tap("Torso").tap("Add it").alert
    pack.tap("Back").tap("Ranged weapon").fill("Its name", "Zip gun").fill("Capacity", 1)
    assert "needs a calibre" in pack.tap("Add it").alert
    assert pack.table == before


def test_reloading_draws_on_the_calibre_however_it_is_typed(party):
    gun = Ranged("g", "Carbine", calibre="5.56 mm", capacity=10, loaded=2)
    rounds = (Ammo("a", "5,56MM", 3), Ammo("b", "9 mm", 50), Ammo("c", "5.56 mm", 20))
    edit(party, MAGS, equipment=(gun, *rounds)).tap("100 gambles").tap("Reload Carbine")
    loaded, *left = card(party, MAGS).equipment
    assert (loaded.loaded, [each.count for each in left]) == (10, [0, 50, 15])


def test_a_gun_is_given_loaded_but_sold_and_rebarrelled_empty(pack):
    opened(pack, "9 mm pistol").tap("Give").tap("Tally")
    gift = owned(pack, "9 mm pistol", "Tally")
    assert (gift.loaded, gift.held) == (14, False)
    opened(pack.undo(), "9 mm pistol").tap("Sell").tap("Sell for 40")
    assert owned(pack, "9 mm").count == 23
    opened(pack.undo(), "9 mm pistol").tap("Edit").fill("Calibre", ".45").tap("Save")
    assert (owned(pack, "9 mm").count, owned(pack, "9 mm pistol").loaded) == (23, 0)


def test_an_edit_keeps_what_happened_to_the_thing_meanwhile(pack):
    opened(pack, "9 mm pistol").tap("Edit").fill("Its name", "Old faithful")
    edit(pack, MAGS, equipment=(Ranged("pistol", "Gun", calibre="9 mm", capacity=14, loaded=3),))
    assert owned(pack.tap("Save"), "Old faithful").loaded == 3


def test_own_gear_is_typed_in_and_then_offered_to_the_party(pack):
    pack.tap("Add or buy").fill("Find gear", "Sign plate").tap("Armour").tap("Torso").tap(
        "Left leg"
    )
    pack.fill("Reduction", 2).fill("Durability", 5).reload().tap("Add it")
    plate = owned(pack, "Sign plate")
    assert plate.covers == dict.fromkeys(("torso", "left_leg"), Plate(2, durability=5))
    assert queries.piece_penalty(plate) == 20
    pack.tap("Melee weapon").fill("Its name", "Cleaver").tap("4", nth=2).tap("Cutting").tap(
        "Add it"
    )
    cleaver = owned(pack, "Cleaver")
    assert cleaver == Melee(cleaver.id, "Cleaver", damage=(1, 2, 4), cutting=True)
    assert pack.tap("Done").tap("Tally").tap("Add or buy").find("Sign plate")


def test_a_damaged_gun_goes_to_the_best_gunsmith(pack):
    edit(pack, "Tally", abilities={"gunsmithing": 8})
    opened(pack, "9 mm pistol").tap("Gun damaged").tap("Repair")
    assert pack.find("Tally").attrs["aria-pressed"] == "true"
    assert owned(pack.roll(19, 19, 19).tap("Roll 3d20"), "9 mm pistol").jammed == "damaged"
    assert owned(pack.roll(2, 2, 2).tap("Roll 3d20"), "9 mm pistol").jammed == ""


def test_a_blow_wears_the_layer_that_stopped_it():
    gear = outfit("jacket", "vest")
    for wear in (3, 4):
        gear = arms.after_hit(gear, resolve_hit(Hit(4, 10), arms.layers(gear)))
        assert [piece.covers["torso"].wear for piece in gear] == [0, wear]
    assert resolve_hit(Hit(4, 10), arms.layers(gear)).stopped == 1


def test_a_mountain_of_gear_still_rolls(party):
    edit(party, MAGS, equipment=(Item("a", "Anvil", 99_999, grams=10_000_000),))
    assert not party.tap("Pistols 3").tap("Roll 3d20").reload().alert
    assert "+990%" in party.tap("Log").main


def test_a_character_in_creation_only_buys(phone):
    phone.tap("Create step by step").tap("First trick").tap("Buy gear").tap("Fire axe")
    assert "Add for free" not in phone.text
    assert phone.tap("Buy for 25").tap("Done").title == "First trick"
    assert phone.table.cards[0].gambles == 75


def test_creation_offers_the_shop_before_the_tricks_and_takes_a_purchase_back(party):
    party.tap("Add a card").tap("Create step by step").tap("First trick")
    assert party.main.index("Buy gear") < party.main.index("Take ")
    party.tap("Buy gear").tap("Fire axe").tap("Buy for 25").tap("Done")
    party.tap("Buy gear 75 gambles · Fire axe").tap("Return it Fire axe")
    assert (party.table.cards[-1].gambles, party.table.cards[-1].equipment) == (100, ())


def test_nothing_is_sold_at_a_profit_in_creation(phone):
    phone.tap("Create step by step").tap("First trick").tap("Buy gear").tap("Fire axe")
    opened(phone.tap("Buy for 25").tap("Cards").tap("75 gambles"), "Fire axe").tap("Sell")
    assert phone.fill("Price of one", 900).tap("Sell for").alert
    assert phone.table.cards[0].gambles == 75


def test_buying_rounds_for_a_gun_leads_back_to_the_gun(pack):
    opened(pack, "9 mm pistol").tap("Get rounds").tap("Buy for 14")
    assert (pack.title, owned(pack, "9 mm").count) == ("9 mm pistol", 23)


def test_a_gun_on_offer_or_pasted_shows_its_magazine(pack):
    assert "Capacity 30" in opened(pack.tap("Add or buy"), "5.56 mm rifle").main
    pack.tap("Table").tap("The table’s lists").tap("Paste from")
    rows = "Name;Type;Damage;Calibre;Magazine\nNail gun;pistol;light;nails;17"
    assert "magazine 17" in pack.fill("Rows with", rows).main


def test_a_standing_bonus_has_a_minus_sign(party):
    edit(party, MAGS, penalties=(Status("p", "Stimulant", -20),))
    assert "−20%" in party.tap("No wounds").main
