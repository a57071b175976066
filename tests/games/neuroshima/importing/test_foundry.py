"""What Foundry adds to its saved numbers, and what it keeps only for itself."""

import json

import pytest

from ashneon.games.neuroshima.checks.penalties import level_now
from ashneon.games.neuroshima.gear.queries import ability_of
from ashneon.games.neuroshima.health.diseases import doses
from ashneon.games.neuroshima.rules.effects import Effect
from tests.games.neuroshima.importing.test_import import gear, read, sample

RIFLE, PIPE, VEST, GLASSES, TRICK, TRAIT, DISEASE = 1, 2, 4, 5, 9, 10, 14


def effect(key, value, mode=2, **fields):
    changes = [{"key": f"system.{key}", "mode": mode, "value": str(value)}]
    return {"name": "Knack", "transfer": True, "changes": changes, **fields}


def actor(item=None, *effects, **system):
    file = sample("foundry-actor")
    owner = file if item is None else file["items"][item]
    owner["effects"] = list(effects)
    owner["system"] |= system
    return file


@pytest.mark.parametrize("item", [None, RIFLE, VEST, TRICK, TRAIT, DISEASE])
@pytest.mark.parametrize(
    ("changes", "stat", "level"),
    [
        ([("attributes.constitution", 1)], "build", 13),
        ([("attributeBonuses.dexterity", "-2")], "agility", 11),
        ([("skills.steadfastness.value", 5, 4)], "resolve", 5),
        ([("skills.rifles.value", 2, 4)], "rifles", 4),
        ([("skills.rifles.value", 2, 5), ("skills.rifles.value", 3)], "rifles", 2),
        ([("skillBonuses.rifles", 2, 5), ("skills.rifles.value", "+1")], "rifles", 7),
        ([("skills.knowledge1.value", 1)], "Botanika", 3),
    ],
)
def test_an_effect_gives_the_level_that_the_sheet_shows(item, changes, stat, level):
    imported = read(actor(item, *(effect(*each) for each in changes)))
    assert level_now(imported.card, stat) == level
    assert "not applied" not in imported.card.notes


def test_effects_go_with_what_has_them():
    knack, ours = effect("attributes.constitution", 1), (Effect("points", 1, "build"),)
    assert read(actor(TRICK, knack)).card.tricks[0].effects == ours
    assert read(actor(TRAIT, knack)).card.origin_effects == ours
    assert gear(read(actor(VEST, knack)).card, "Kamizelka").effects == ours
    [status] = read(actor(None, knack)).card.penalties
    assert (status.name, status.effects) == ("Knack", ours)


def test_the_card_shows_modifiers_and_an_ability_that_only_an_effect_gives(phone):
    file = actor(
        TRICK, effect("skills.boats.value", 5, 4), effect("skills.car.value", 1, disabled=True)
    )
    file["system"]["modifiers"]["constitution"] = 1
    assert "Effect not applied: Knack (it is switched off)" in phone.pick(json.dumps(file)).main
    assert "Build +1" in phone.main
    phone.tap("Add the card").find("Build 13")
    assert "Boats 5" in phone.main


@pytest.mark.parametrize(
    ("item", "given", "why"),
    [
        (TRICK, effect("attributes.constitution", 1, transfer=False), "does not pass"),
        (PIPE, effect("attributes.constitution", 1), "until Stalowa rurka is in use"),
        (GLASSES, effect("attributes.constitution", 1), "until Lornetka is in use"),
        (None, effect("attributes.constitution", 2, 1), "system.attributes.constitution"),
        (None, effect("attributes.constitution", "@fame"), "system.attributes.constitution"),
        (None, effect("encumbrance.max", 5), "system.encumbrance.max"),
        (TRICK, effect("x", 1, changes=[], system={"scriptData": [{}]}), "needs Foundry"),
    ],
)
def test_an_effect_that_is_not_applied_is_named(item, given, why):
    imported = read(actor(item, given))
    assert level_now(imported.card, "build") == 12
    assert any(
        line.startswith("Effect not applied: Knack") and why in line for line in imported.set_aside
    )


def test_more_effects_than_a_trick_holds_still_count():
    card = read(actor(TRICK, *[effect("skills.boats.value", 1)] * 15)).card
    assert level_now(card, "boats") == 15


def test_accuracy():
    assert gear(read(actor(RIFLE, weaponModifier=-10)).card, "Karabin").accuracy == -10
    pipe = gear(read(actor(PIPE, weaponModifier=20)).card, "Stalowa")
    assert pipe.effects == (Effect("percent", 20, during="melee"),)


@pytest.mark.parametrize(
    ("radius", "shrapnel", "defensive"), [(4, 0, False), (5, 6, True), (20, 0, True)]
)
def test_blast_zones(radius, shrapnel, defensive):
    zones = [
        {"radius": 1, "damage": "K", "knockdown": True, "shrapnel": 0},
        {"radius": radius, "damage": "none", "knockdown": False, "shrapnel": shrapnel},
    ]
    grenade = gear(
        read(actor(PIPE, weaponType="grenade", skill="throwing", blastZones=zones)).card, "Stalowa"
    )
    assert (grenade.grenade, grenade.defensive) == (True, defensive)
    assert f"Blast: 1 m: Critical wound · Knocked down; {radius} m: " in grenade.note


@pytest.mark.parametrize(
    ("skill", "range_class"), [("bow", "bow"), ("sling", "bow"), ("crossbow", "pistol")]
)
def test_what_shoots_without_powder(skill, range_class):
    file = actor(PIPE, weaponType="thrown", skill=skill, caliber="Pociski")
    weapon = gear(read(file).card, "Stalowa")
    assert (ability_of(weapon), weapon.range_class, weapon.jam, weapon.capacity) == (
        skill,
        range_class,
        0,
        1,
    )


@pytest.mark.parametrize(
    ("medicine", "name", "quantity", "count"),
    [
        ("Kora", "Kora (20 porcji)", 2, 40),
        ("Kora", "Kora (20 porcji)", 20, 20),
        ("Kora (10 tabletek)", "kora", 7, 7),
        ("Kora (5 dawek)", "Kora (5 dawek)", 1, 5),
        ("@UUID[Item.a1]{Kora}", "Kora", 3, 3),
        ("Kora", "Kora (500 mg)", 3, 0),
    ],
)
def test_a_medicine_in_packs(medicine, name, quantity, count):
    file = actor(GLASSES, quantity=quantity)
    file["items"][GLASSES]["name"] = name
    file["items"][DISEASE]["system"]["medication"]["name"] = medicine
    card = read(file).card
    assert doses(card.equipment, card.diseases[0]) == count


def test_links_keep_their_labels_and_the_programs_fields_go_nowhere():
    file = actor(
        notes="<p>Ma @UUID[Compendium.ns.Item.x9]{Lornetkę}@UUID[Actor.k2].</p>",
        lastRoll={"baseDifficulty": "average", "isOpen": True},
        hp={"max": 27},
    )
    for item in file["items"]:
        item["system"] |= {"resources": [{"key": "uses", "max": 3}], "availability": 50}
    notes = read(file).card.notes
    assert notes == read(sample("foundry-actor")).card.notes.replace(
        "Szuka brata w dole rzeki.", "Ma Lornetkę."
    )
