"""Lists under people's own headings and codes. The samples are invented."""

import csv
import io
import re
from fractions import Fraction
from pathlib import Path

import pytest

from ashneon.games.neuroshima.fight.shooting.shots import action_of, reloading
from ashneon.games.neuroshima.gear import arms
from ashneon.games.neuroshima.gear.queries import ability_of
from ashneon.games.neuroshima.lists import kinds
from ashneon.games.neuroshima.lists.pasting.paste import read_paste
from ashneon.games.neuroshima.model.fight import ShotChoice
from ashneon.games.neuroshima.model.gear import Ammo, Item, Melee
from ashneon.games.neuroshima.rules.shooting import Shot, hit_chance
from tests.games.neuroshima.lists.test_lists import entries, paste
from tests.tables import accepted, link_from
from tests.window import Window

SAMPLES = Path(__file__).parent / "samples"
WEAPONS, AMMUNITION, QUOTES = (
    (SAMPLES / name).read_text() for name in ("own-weapons.csv", "own-ammunition.csv", "quotes.tsv")
)
CODED = """\
ID,Name,Weapon Class,Ammo,Magazine,Misfire roll,Celność w %,Zasięg [m],Fire Rate,Attack Type,Damage,Strength,Price
A_1,Thumper,LAUNCHER,AMMO_40,1,18,0,140,1,S,,14,70
A_2,Stutter,MPISTOL,AMMO_9,20,17,-10,100,3,"S,A",D_L,11,80
A_3,Old Faithful,ARIFLE,AMMO_762,30,20,0,350,2,"S,A",D_C,13,L
A_4,Gate keeper,SHOTGUN,AMMO_12,2,20,0,30,0,S,,12,50
A_5,Kusza,PROJECTILE,AMMO_BOLT,1,18,0,50,0,S,D_L,3,40
A_6,Proca,PROJECTILE,AMMO_STONE,1,19,0,80,0,S,D_D,8,10
A_7,Muszkiet,BLACKPOWDER,AMMO_BALL,1,10,20,50,0,S,D_K,12,25
"""  # noqa: E501


def chosen(phone, label):
    return next(e.text for e in phone.field(label).walk() if "selected" in e.attrs)


def picked(phone, title, text):
    phone.tap("Table").tap("The table’s lists").tap(title).tap("Paste from a spreadsheet")
    return phone.pick(text)


def test_each_heading_and_code_is_asked_once_with_a_guess_chosen(phone):
    picked(phone, "Weapons", WEAPONS)
    guesses = {
        "“Code”": "Add to the description",
        "“Round”": "Calibre",
        "“Holds”": "Capacity",
        "“Stoppage”": "Jam number",
        "“Harm”": "Damage",
        "“MARKSMAN” under “Kind”": "Sniper rifle",
        "“W_L” under “Harm”": "Light wound",
    }
    assert {label: chosen(phone, label) for label in guesses} == guesses
    phone.fill("“W_L” under “Harm”", "Scratch").fill("“Code”", "Leave this column out").reload()
    assert "These columns are left out: Code." in phone.main
    figures = [
        (gun.range_class, gun.damage, gun.capacity, gun.jam, gun.penetration, gun.price, gun.note)
        for gun in phone.tap("Save 4 entries").table.gear
    ]
    assert figures == [
        ("pistol", 1, 1, 12, 0, 15, ""),
        ("rifle", 3, 20, 18, 2, 90, ""),
        ("sniper_rifle", 4, 5, 19, 2, 140, ""),
        ("submachine_gun", 1, 25, 17, 1, 70, ""),
    ]


def test_rows_are_left_out_by_choice_and_the_preview_says_why(phone):
    picked(phone, "Weapons", WEAPONS).fill("“W_L” under “Harm”", "Leave these rows out")
    reason = "Line 2 (Pipe pistol), Line 5 (Alley sweeper): “W_L” under “Harm”: choose"
    assert f"2 rows are left out {reason}" in phone.main
    assert len(phone.tap("Save").table.gear) == 2


def test_the_latest_answer_takes_a_meaning_from_another_column(phone):
    picked(phone, "Weapons", WEAPONS).fill("“Holds”", "Price").fill("“Stoppage”", "Price")
    assert (chosen(phone, "“Stoppage”"), chosen(phone, "“Holds”")) == ("Price", "Capacity")
    phone.tap("Known headings").fill("“Cost”", "Price")
    assert phone.tap("Save").table.gear[0].price == 15


@pytest.mark.parametrize("order", [1, -1])
def test_guns_find_their_ammunition_by_its_code_whichever_comes_first(phone, order):
    for title, text in [("Weapons", WEAPONS), ("Items", AMMUNITION)][::order]:
        picked(phone, title, text).tap("Save")
    rounds = kinds.entries(phone.table, "items")
    assert [(type(each), each.name, each.price) for each in rounds] == [
        (Ammo, "9 mm", 1),
        (Ammo, "5.56 mm", 2),
        (Ammo, "7.62 mm", 3),
    ]
    calibres = [gun.calibre for gun in kinds.entries(phone.table, "weapons")]
    assert calibres == ["9 mm", "5.56 mm", "7.62 mm", "9 mm"]
    assert "nothing new" in picked(phone, "Weapons", WEAPONS).main


def test_one_choice_gives_the_type_of_a_whole_sheet(phone):
    picked(phone, "Weapons", AMMUNITION).fill("List", "Items")
    assert chosen(phone, "Type of every row") == "Ammunition"
    assert {
        type(each) for each in phone.fill("Type of every row", "Item").tap("Save").table.gear
    } == {Item}
    paste(phone, "Weapons", "Name;Damage\nBetsy;2\nDoris;3")
    assert "2 rows are left out" in phone.main
    phone.fill("Type of every row", "Rifle").tap("Save")
    assert [gun.range_class for gun in kinds.entries(phone.table, "weapons")] == ["rifle"] * 2


def test_a_sheet_of_codes_needs_answers_only_where_it_says_nothing(phone):
    picked(phone, "Weapons", CODED)
    assert "Line 2 (Thumper): Nothing under “Damage”" in phone.main
    assert "Line 4 (Old Faithful): “L” under “Price” is unclear" in phone.main
    phone.fill("Nothing under “Damage”", "Critical wound").fill("“L” under “Price”", "fifty")
    assert "“fifty” under “Price” is unclear" in phone.main
    guns = phone.fill("“L” under “Price”", "50").tap("Save 7 entries").table.gear
    assert [(gun.range_class, ability_of(gun), gun.damage, gun.jam) for gun in guns] == [
        ("rifle", "rifles", 4, 18),
        ("submachine_gun", "machine_guns", 2, 17),
        ("rifle", "rifles", 3, 20),
        ("shotgun", "rifles", 2, 20),
        ("pistol", "crossbow", 2, 0),
        ("bow", "sling", 1, 0),
        ("rifle", "rifles", 4, 10),
    ]
    smg = guns[1]
    assert (smg.accuracy, smg.longest, smg.rate, smg.build) == (-10, 100, 3, 11)
    assert (guns[2].price, guns[3].buckshot, smg.note) == (50, True, "ID: A_2\nAttack Type: S,A")


def test_no_heading_need_be_known():
    text = "Nasza lista\nLp;Co;Jak bije;Do czego\n1;Betsy;W_C;ASSAULT\n2;Doris;W_K;HANDGUN"
    read = read_paste("weapons", text)
    assert [(gun.name, gun.damage, gun.range_class) for gun in read.entries] == [
        ("Betsy", 3, "rifle"),
        ("Doris", 4, "pistol"),
    ]
    assert read.remarks == ["Line 2 is read as the headings."]


def test_codes_of_places_and_abilities():
    [coat] = entries("armour", "Name;Where it sits;Reduction;Covers\nCoat;top;2;LOC_HEAD, LOC_LEGS")
    assert list(coat.covers) == ["head", "left_leg", "right_leg"]
    whip, gun = entries("weapons", "Name;Skill;Damage\nWhip;Whips;1/1/2\nBetsy;SK_RIFLES;3")
    assert (whip.ability, gun.range_class) == ("Whips", "rifle")


def test_quotation_marks():
    assert [
        (each.name, each.note, each.price) for each in entries("items", QUOTES + 'Fork\t"\t2')
    ] == [
        ("Tent", "Sleeps two\nLeaks", 12),
        ('"Lucky" coin', "Bent", 3),
        ("Spoon", "Bent", 1),
        ("Fork", "Bent", 2),
    ]


@pytest.mark.parametrize("separator", "\t;,|")
@pytest.mark.parametrize(
    ("kind", "text"), [("weapons", WEAPONS), ("items", AMMUNITION)], ids=range(2)
)
def test_another_separator_a_title_and_empty_rows_change_nothing(kind, text, separator):
    rows, saved = list(csv.reader(text.splitlines())), io.StringIO()
    blank = [""] * len(rows[0])
    spaced = [each for row in rows for each in (row, blank, [])]
    csv.writer(saved, delimiter=separator).writerows([["Our list, 2024", *blank[1:]], [], *spaced])
    assert entries(kind, saved.getvalue()) == entries(kind, text)


@pytest.mark.parametrize(
    ("row", "ability", "action", "chance"),
    [
        ("Hunter;crossbow;", "crossbow", "shot", Fraction(15, 20)),
        ("Hunter;;crossbow", "crossbow", "shot", Fraction(15, 20)),
        ("Kusza;łuk;", "crossbow", "shot", Fraction(15, 20)),
        ("Heavy crossbow;;", "crossbow", "shot", Fraction(15, 20)),
        ("Pebbler;proca;", "sling", "sling_shot", Fraction(13, 20)),
        ("Longbow;bow;", "bow", "bow_shot", Fraction(13, 20)),
    ],
)
def test_crossbows_and_slings_are_not_bows(row, ability, action, chance):
    [weapon] = entries("weapons", f"Name;Type;Skill;Damage\n{row};2")
    assert (ability_of(weapon), action_of(weapon, ShotChoice())) == (ability, action)
    assert (reloading(weapon), weapon.range_class == "submachine_gun") == (
        "ready_missile",
        "Heavy" in row,
    )
    assert hit_chance(Shot(12, 3, arms.ranged_weapon(weapon), 10)) == chance


def test_a_gun_with_a_calibre_counts_its_rounds(phone):
    paste(phone, "Weapons", "Name;Type;Damage;Calibre\nBetsy;revolver;2;.38")
    assert "magazine 1" in phone.main
    assert phone.fill("Nothing under “Capacity”", 6).tap("Save").table.gear[0].capacity == 6


def test_grenades_and_bruises():
    text = "Name;Type;Damage\nEgg;grenade;\nGranat obronny;granat;\nCosh;;sD/sL/sC\nHook;;sD/L/C"
    egg, lemon, cosh, hook = entries("weapons", text)
    assert kinds.in_words(egg) == "offensive grenade · Throwing"
    assert kinds.in_words(lemon) == "defensive grenade · Throwing"
    assert cosh == Melee("", "Cosh", damage=(1, 2, 3), bruising=True)
    assert hook == Melee("", "Hook", damage=(1, 2, 3), note="Damage: sD/L/C")


def test_a_sentence_names_no_medicine():
    [cough] = entries("diseases", "Name;Cure\nCough;Nothing helps but a warm bed.")
    assert (cough.medicine, cough.note) == ("Medicine", "Cure: Nothing helps but a warm bed.")


def many(count):
    headings, *rows = WEAPONS.splitlines()
    numbered = (re.sub(",", f",{number} ", rows[number % 4], count=1) for number in range(count))
    return "\n".join((headings, *numbered))


def test_a_thousand_rows_come_in_and_travel(phone):
    text = many(1_000)
    picked(phone, "Weapons", text).fill("“W_K” under “Harm”", "Heavy wound")
    assert len(phone.frame.html) < 8 * len(text)  # no question carries the sheet
    assert len(phone.tap("Save 1000 entries").table.gear) == 1_000
    assert accepted(Window(), link_from(phone, "The table")).table.gear == phone.table.gear


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (many(1_001), "Rows: 1001, columns: 9. At most 1000 rows"),
        ("x" * 150_001, "The file is too long"),
        ("Name\n" + "x" * 140_000, "A cell in line 2 is too long"),
        ("Name;Price\n", "rows under it"),
        (" \n", "no rows"),
        (";;\n", "rows under it"),
    ],
    ids=range(6),
)
def test_a_wrong_file_gets_its_cause(phone, text, cause):
    assert cause in picked(phone, "Weapons", text).alert
