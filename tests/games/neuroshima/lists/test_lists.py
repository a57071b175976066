"""The table's own lists: typed, pasted, offered to cards and shared."""

from typing import get_args

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from ashneon.core.words import LANGUAGES, _, set_language
from ashneon.games.neuroshima.lists import kinds
from ashneon.games.neuroshima.lists.paste_screen import EXAMPLES
from ashneon.games.neuroshima.lists.pasting.columns import COLUMNS, column_of
from ashneon.games.neuroshima.lists.pasting.paste import read_paste
from ashneon.games.neuroshima.model.card import Trick
from ashneon.games.neuroshima.model.disease import plain_symptom
from ashneon.games.neuroshima.model.gear import Ammo, Item, Melee, Plate, Ranged
from ashneon.games.neuroshima.model.table import Profession, Table
from ashneon.games.neuroshima.rules.effects import Effect
from tests.tables import accepted, link_from, put_table
from tests.window import Window

KINDS = get_args(kinds.Kind)
WEAPONS = """\
Nazwa;Rodzaj;Obrażenia;Kaliber;Magazynek;Zacięcie;Celność;Atak;Cena;Waga (kg);Dostępność
Samopał;karabin;C;7,62 mm;5;18-20;+10%;;1 200;3,5;30%
Łom;;L/L/C;;;;;+1;6;800 g;
"""


def entries(kind, text):
    paste = read_paste(kind, text)
    assert paste.left_out == {}
    return paste.entries


def paste(phone, title, text):
    phone.tap("Table").tap("The table’s lists").tap(title).tap("Paste from a spreadsheet")
    return phone.fill("Rows with their headings", text)


def saved(phone, title, text):
    return paste(phone, title, text).tap("Save")


def test_weapons_of_both_kinds():
    gun, crowbar = entries("weapons", WEAPONS)
    assert gun == replace(
        Ranged("", "Samopał", price=1200, grams=3500, note="Dostępność: 30%", range_class="rifle"),
        damage=3,
        calibre="7,62 mm",
        capacity=5,
        jam=18,
        accuracy=10,
    )
    assert crowbar == Melee("", "Łom", price=6, grams=800, damage=(2, 2, 3), attack=1)
    assert "+10 makes a shot harder" in read_paste("weapons", WEAPONS).remarks[0]
    assert entries("weapons", WEAPONS.replace("Celność", "Accuracy bonus"))[0].accuracy == -10


def test_armour_by_columns_or_by_a_list_of_places():
    [coat] = entries("armour", "Name,Torso,Arms,Durability,Penalty\nCoat,2/1,1,3,-20%")
    arms = dict.fromkeys(("left_arm", "right_arm"), Plate(1, None, 3))
    assert (coat.covers, coat.penalty) == ({"torso": Plate(2, 1, 3), **arms}, 20)
    [plain] = entries("armour", "Pancerz\tLokacje\tRedukcja\nBlachy\tgłowa i nogi\t2")
    assert (list(plain.covers), plain.penalty) == (["head", "left_leg", "right_leg"], None)


def test_items_tricks_and_diseases():
    assert entries("items", "item;kind;weight (g);per day\nTea;food;50;1\n.22;ammo;4;") == [
        Item("", "Tea", grams=50, daily=1, note="kind: food"),
        Ammo("", ".22", grams=4),
    ]
    text = "Sztuczka;Wymagania;Działanie\nSnap;Zręczność 12+, Pistolety lub Łuk 3, kabura;Szybko"
    requires = {"agility": 12}, {"pistols": 3, "bow": 3}
    assert entries("tricks", text) == [Trick("Snap", "Szybko", requires, "kabura")]
    [cough] = entries("diseases", "Name;Acute\nCough;Budowa -2, wheezing, +20% to Climbing, 10%")
    assert (cough.note, cough.symptoms) == (
        "Acute: wheezing",
        (
            plain_symptom("acute", "build", points=2),
            plain_symptom("acute", "climbing", percent=20),
            plain_symptom("acute", percent=10),
        ),
    )


@pytest.mark.parametrize(
    ("kind", "text", "cause"),
    [
        ("weapons", "Name;Damage\nBetsy;heavy", "Line 2 (Betsy): Nothing under “Type”"),
        ("weapons", "Name;Damage\nAxe;2003-01-02", "“2003-01-02” under “Damage”"),
        ("weapons", "Name;Damage\nAxe;1.2.3", "“1.2.3” under “Damage”"),
        ("weapons", "Name;Type;Damage;Mag\nGun;SMG;2;30", "needs a calibre"),
        ("armour", "Name;Price\nCoat;5", "no reduction"),
        ("items", "Name,Weight\nTent,2,5", "Put quotes around"),
        ("items", "Name;Price\nTent;2\ntent;3", "Line 3 (tent): Line 2 has the same name"),
        ("items", "Name;Price\nTent;2\nTotal;2", "the sum of the rows"),
        ("items", f"Name\n{'x' * 61}", "limit of 60"),
        ("diseases", "Name;First\nCough;Build 2", "Write penalties like"),
    ],
)
def test_an_unclear_row_is_named(kind, text, cause):
    [(reason, [line])] = read_paste(kind, text).left_out.items()
    assert cause in f"{line}: {reason}"


def test_a_unit_that_is_not_ours_is_not_misread():
    assert entries("items", "Name;Weight (lb)\nTent;5") == [Item("", "Tent", note="Weight (lb): 5")]


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("kind", KINDS)
def test_the_headings_and_the_example_on_the_screen_are_understood(kind, language):
    set_language(language)
    for key, column in COLUMNS[kind].items():
        assert column_of(kind, _(column.label).upper()) == key
    example = _(EXAMPLES[kind]).replace(" | ", "\n")
    clean = entries(kind, example)
    assert len(clean) == example.count("\n")
    assert not any(": " in kinds.in_words(each) for each in clean if kind in ("items", "tricks"))
    assert (
        entries(kind, "Our list\n\n" + example.replace("; ", "\t").replace("\n", "\n\n")) == clean
    )


CELLS = st.sampled_from(
    ["", "0", "2", "-3", "1/2/3", "2/1", "2,5", "99999999999", "20%", "light", "melee", "rifle",
     "torso", "Build -2", "Bow 3 or Car 41", "yes", "g", '"', "x" * 70]
)  # fmt: skip


@settings(max_examples=150)
@given(st.data(), st.sampled_from(KINDS))
def test_whatever_is_read_can_be_stored(data, kind):
    keys = data.draw(st.lists(st.sampled_from(list(COLUMNS[kind])), max_size=4))
    rows = [["name", *keys], *([name, *(data.draw(CELLS) for _key in keys)] for name in "abc")]
    read = read_paste(kind, "\n".join(map("\t".join, rows))).entries
    table = kinds.with_entries(Table(), kind, read)
    table.check()
    assert msgspec.json.decode(msgspec.json.encode(table), type=Table) == table


def test_a_paste_is_previewed_saved_in_one_step_and_pasted_again(party):
    paste(party, "Weapons", WEAPONS + "Proca;;;;;;;;;;").reload()
    assert "1 row is left out Line 4 (Proca): Nothing under “Obrażenia”" in party.main
    assert not party.table.gear
    assert len(party.tap("Save 2 entries").table.gear) == 2
    assert not party.undo().table.gear
    assert "nothing new" in paste(party.redo(), "Weapons", WEAPONS).main
    party.fill("Rows with their headings", WEAPONS.replace(";6;", ";7;"))
    assert "Samopał no change" in party.main
    assert "Łom replaces yours" in party.main
    assert [each.price for each in party.tap("Save").table.gear] == [1200, 7]


def test_a_row_that_keeps_its_typed_effects_is_no_change(party):
    courier = Profession("c", "Courier", "Knows the roads", (Effect("percent", -10),))
    put_table(party, replace(party.table, professions=(courier,)))
    paste(party, "Professions", "Name;Trait\nCourier;Knows the roads\nCook;Feeds many")
    assert "Courier no change" in party.main
    assert party.tap("Save 2 entries").table.professions[0] == courier


def test_a_paste_without_headings_or_room_says_so(party):
    assert "Line 1 is read as the headings" in paste(party, "Professions", "Courier\nCook").main
    many = "Name\n" + "\n".join(f"Job {number}" for number in range(101))
    assert "at most 100" in party.fill("Rows with their headings", many).alert
    assert "limit is 150000" in party.fill("Rows with their headings", "x" * 150_001).alert


def test_each_kind_is_typed_changed_and_removed(phone):
    phone.tap("Table").tap("The table’s lists")
    for title, form, field in (
        ("Weapons", "Melee weapon", "Its name"),
        ("Items", "Item", "Its name"),
        ("Tricks", "Trick", "Trick’s name"),
        ("Professions", "Profession", "Its name"),
        ("Diseases", "Disease", "Its name"),
    ):
        phone.tap(title).tap(f"Type in: {form}").fill(field, "Old").tap("Save")
        phone.tap("Edit Old").fill(field, "New").tap("Save")
        phone.tap(f"Type in: {form}").fill(field, "new").tap("Save")
        assert "“New” is already on this list" in phone.alert
        phone.fill(field, "Old").tap("Save").tap("Remove New")
        assert [each.name for each in kinds.entries(phone.table, title.lower())] == ["Old"]


def test_creation_offers_every_list(phone):
    saved(phone, "Professions", "Name;Trait\nCourier;Knows the roads\nCook;Feeds six")
    saved(phone, "Tricks", "Name\nSnap")
    saved(phone, "Weapons", WEAPONS).tap("Cards").tap("Create step by step")
    phone.fill("The table’s professions", "Cook").fill("The table’s professions", "Courier")
    phone.tap("5 First trick").tap("Take Snap").tap("Buy").tap("Łom").tap("Buy for 6")
    card = phone.table.cards[0]
    assert (card.profession_trait, card.tricks[0].name) == ("Knows the roads", "Snap")
    assert (card.equipment[0].name, card.gambles) == ("Łom", 94)


def test_a_card_is_offered_the_tables_disease_and_keeps_its_own_trait(party):
    saved(party, "Diseases", "Name;Medicine;First\nGlow;Iodine;Build -1")
    saved(party, "Professions", "Name;Trait\nCook;Feeds six")
    before = party.table.cards[0]
    party.tap("Cards").tap("Edit").fill("Profession’s trait", "Steady hands")
    party.fill("The table’s professions", "Cook")
    party.visit(f"{party.frame.hash.rpartition('/')[0]}/disease?card={before.id}")
    card = party.tap("Glow").tap("Save the disease").table.cards[0]
    assert (card.profession, card.profession_trait) == ("Cook", "Steady hands")
    assert card.diseases[-1].symptoms == (plain_symptom("first", "build", points=1),)


def test_of_many_tricks_those_within_reach_come_first(party):
    rows = (
        f"Trick {number};Bow {1 if number else 0}".removesuffix("Bow 0") for number in range(40)
    )
    saved(party, "Tricks", "\n".join(("Name;Requires", *rows))).tap("Experience").tap("Tricks")
    assert "Buy Trick 0:" in party.main
    assert "Buy Trick 7:" not in party.main
    assert "Buy Trick 7:" in party.fill("Find by name", "7").main


def test_lists_go_with_the_table_and_what_two_devices_add_meets(party):
    saved(party, "Items", "Name;Price\nTent;12")
    player = accepted(Window(), link_from(party, "The table"))
    saved(party, "Items", "Name;Price\nTea;1\nRope;5")
    saved(player, "Items", "Name;Price\nTea;1\nSalt;2")
    assert "conflict" not in party.visit(link_from(player, "The table")).main
    names = [each.name for each in party.tap("Update").table.gear]
    assert sorted(names) == ["Rope", "Salt", "Tea", "Tent"]


def test_a_corrected_award_and_a_renamed_trick_travel(party):
    party.tap("Experience").tap("Record an award").tap("Award 200 XP")
    player = accepted(Window(), link_from(party, "The table"))
    party.tap("Experience").tap("Ledger").tap("Correct: Game session 1").fill("XP awarded", 350)
    trick = party.tap("Correct to").table.cards[0].tricks[0]
    party.tap("Cards").tap("Edit").tap("Tricks").tap(f"Edit {trick.name}")
    party.fill("Trick’s name", "Renamed").tap("Save the trick")
    player.tap("Experience").tap("Record an award").tap("Award 200 XP")
    assert "conflict" not in player.visit(link_from(party, "The table")).main
    card = player.tap("Update").table.cards[0]
    assert [line.xp for line in card.ledger] == [350, 200]
    assert card.tricks == (replace(trick, name="Renamed", key=trick.name),)
