"""Cards from NeuroshimaCardManager and Foundry VTT. The samples are invented."""

import json
import random
from pathlib import Path

import pytest

from ashneon.core.refusal import Refusal
from ashneon.exchange.preview.plans import read_file
from ashneon.games.neuroshima.character.print_widgets import pages
from ashneon.games.neuroshima.experience import ledger
from ashneon.games.neuroshima.gear.queries import ability_of, rounds
from ashneon.games.neuroshima.health.diseases import doses
from ashneon.games.neuroshima.model.disease import plain_symptom
from ashneon.games.neuroshima.model.gear import Plate
from ashneon.games.neuroshima.rules.character import PACK_OF
from tests.window import Window

SAMPLES = Path(__file__).parent / "samples"
NAMES = sorted(path.stem for path in SAMPLES.glob("*.json"))


def sample(name):
    return json.loads((SAMPLES / f"{name}.json").read_bytes())


def read(file):
    read_file.cache_clear()
    return read_file(json.dumps(file)).imported


def gear(card, name):
    return next(each for each in card.equipment if each.name.startswith(name))


def leaves(value, path=()):
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield from leaves(value[key], (*path, key))
    if path:
        yield path, value


def put(file, path, value):
    for key in path[:-1]:
        file = file[key]
    file[path[-1]] = value


def test_the_oldest_shape():
    card = read(sample("cardmanager-1")).card
    assert card.name == 'Wanda "Iskra" Rudd'
    assert (card.origin, card.specialisation) == ("detroit", "technician")
    assert (card.attributes, ledger.balance(card)) == ((10, 13, 9, 12, 16), 190)
    assert card.abilities == {
        "riding": 1,
        "melee_weapons": 2,
        "motorcycle": 4,
        "pistols": 3,
        "mechanics": 5,
        "explosives": 2,
        "Geografia": 2,
        "Spawanie": 3,
    }
    assert [own.name for own in card.own_abilities if not own.knowledge] == ["Spawanie"]
    assert card.profession_trait == "Zna skróty: Pamięta boczne drogi."
    gun, jacket = gear(card, "Pistolet"), gear(card, "Skórzana")
    assert (gun.jam, gun.loaded, gun.capacity, gun.build, gun.damage) == (18, 9, 14, 8, 2)
    assert (jacket.worn, jacket.penalty) == (False, 10)
    assert jacket.covers == dict.fromkeys(("torso", "left_arm", "right_arm"), Plate(1, None, 4, 2))
    assert card.diseases[0].symptoms == (plain_symptom("first", "build", points=1),)
    assert doses(card.equipment, card.diseases[0]) == 4


def test_the_second_shape():
    imported = read(sample("cardmanager-2"))
    card = imported.card
    axe, vest = gear(card, "Siekiera"), gear(card, "Kamizelka")
    assert (card.name, card.reputation) == ("Otis Żuraw", {"texas": 6})
    assert (axe.damage, axe.attack, axe.group, axe.build) == ((1, 3, 4), 2, 1, 13)
    assert (vest.worn, vest.covers) == (True, {"torso": Plate(2, 1, 5, 2)})
    assert "Flinta has no jam number, and gets 17." in imported.assumed
    assert "Czego szukasz? Dlaczego? Klaczy z białą łatą." in card.notes


def test_the_third_shape():
    card = read(sample("cardmanager-3")).card
    assert (card.origin, card.reputation) == ("appalachia", {"appalachia": 20, "georgia": 4})
    assert card.tricks[0].requires == ({"agility": 13}, {"machine_guns": 4, "rifles": 4})
    assert [(each.grade, each.place, each.penalty) for each in card.wounds] == [
        ("heavy", "right_leg", 25),
        ("scratch", "left_arm", 5),
    ]
    assert card.diseases[0].symptoms[1:4] == (
        plain_symptom("first", "condition", percent=20),
        plain_symptom("acute", "build", points=3),
        plain_symptom("acute", "", percent=20),
    )
    assert (gear(card, "Food").count, gear(card, "Food").daily) == (3, 1)


def test_a_foundry_actor():
    card = read(sample("foundry-actor")).card
    assert (card.attributes, card.gambles, ledger.balance(card)) == ((12, 13, 9, 16, 11), 73, 130)
    rifle, pipe = gear(card, "Karabin"), gear(card, "Stalowa")
    assert (rifle.damage, rifle.loaded, rifle.held, ability_of(rifle)) == (3, 17, True, "rifles")
    assert (rifle.grams, rounds(card.equipment, rifle.calibre)) == (3500, 24)
    assert (pipe.damage, pipe.bruising, pipe.attack, pipe.held) == ((2, 2, 3), True, 1, False)
    assert [(each.place, each.bruise) for each in card.wounds] == [
        ("left_leg", False),
        ("head", True),
    ]
    assert card.tricks[0].effect == "Chodzi po gruzie bez hałasu."
    assert (card.diseases[0].stage, card.diseases[0].days) == ("first", (0, 2, 0, 0, 0))


@pytest.mark.parametrize("name", NAMES)
def test_every_ability_of_the_rules_is_known(name):
    file = sample(name)
    for path, _value in list(leaves(file)):
        if "skills" in path and path[-1] == "value":
            put(file, path, 1)
    assert set(read(file).card.abilities) >= set(PACK_OF)


@pytest.mark.parametrize("name", NAMES)
def test_no_sentence_of_the_file_is_lost(name):
    file = sample(name)
    card = repr(read(file).card)
    sentences = [text for _path, text in leaves(file) if str(text).endswith((".", "</p>"))]
    lost = [text for text in sentences if text.split(">")[-2:][0].split("<")[0] not in card]
    assert len(sentences) > 8
    assert lost == []


def test_what_has_no_place_goes_into_the_notes():
    file = sample("cardmanager-3")
    stats, gun = file["stats"], file["equipment"]["weapons"][0]
    stats["personal"] |= {"age": 34, "reputation": [{"name": "Alaska", "value": 3}]}
    stats["attributes"][0]["value"] = 55
    stats["experience"]["spended"] = 2400
    stats["tricks"] *= 2
    stats["wounds"][0]["type"] = "Odmrożenie"
    stats["personal"]["disease"]["symptoms"][0]["penalties"][0]["VALUE"] = 2
    gun["NAME"] += " z tłumikiem" * 5
    gun["STATS"] |= {"SCOPE": "x4", "MAGAZINE": "30+1"}
    notes = read(file).card.notes
    for words in (
        *("age: 34", "Alaska: 3", "Build: 55 in the file, 40 on the card", "-50 in the file"),
        *("Trick: Krótko i celnie", "Odmrożenie; Prawa noga; 25%", "symptomy: Budowa +2"),
        *(gun["NAME"], "scope: x4", "30+1"),
    ):
        assert words in notes


@pytest.mark.parametrize("percent", [10, -10])
def test_a_guns_penalty_keeps_its_sign_as_accuracy(percent):
    file = sample("cardmanager-3")
    penalty = {"NAME": "Broń maszynowa", "TYPE": "Mod", "VALUE": percent}
    file["equipment"]["weapons"][0]["STATS"]["PENALTIES"] = [penalty]
    assert gear(read(file).card, "Pistolet").accuracy == percent


@pytest.mark.parametrize("cure", ["Nie ma lekarstwa.", "pomaga tylko sen i ciepłe łóżko"])
def test_a_sentence_under_cure_names_no_item(cure):
    file = sample("cardmanager-3")
    file["stats"]["personal"]["disease"]["cure"] = cure
    card = read(file).card
    assert cure in card.diseases[0].note
    assert doses(card.equipment, card.diseases[0]) == gear(card, "Medicine").count > 0


def test_a_gun_with_no_magazine_still_needs_rounds():
    file = sample("cardmanager-3")
    file["equipment"]["weapons"][0]["STATS"] |= {"MAGAZINE": 0, "AMMUNITION": 4}
    assert gear(read(file).card, "Pistolet").capacity == 4


def test_foundrys_spare_magazines_worn_armour_and_unknown_items():
    file = sample("foundry-actor")
    magazine, armour = file["items"][0], file["items"][4]["system"]["armor"]
    armour["damage"]["torso"] = 0.5
    car = {
        "name": "Łódź",
        "type": "vehicle",
        "system": {"description": "<p>Cieknie &amp; tonie</p>"},
    }
    file["items"] += [magazine | {"_id": "spare"}, car]
    card = read(file).card
    assert (rounds(card.equipment, "5.56mm"), gear(card, "Karabin").loaded) == (24 + 17, 17)
    assert gear(card, "Kamizelka").covers["torso"].reduction == 1
    assert "Łódź: Cieknie & tonie" in card.notes


def wordy_file():
    """Every word is different, and there are about 40,000 characters of them."""
    file, words = sample("cardmanager-3"), [f"żółw{number}" for number in range(4_500)]
    file["notes"]["biography"] = " ".join(words[:1_500])
    file["notes"]["notes"] = " ".join(words[1_500:2_500])
    file["notes"]["questions"] = [
        {"question": "Why?", "answer": " ".join(words[start : start + 100])}
        for start in range(2_500, 4_500, 100)
    ]
    return file, set(words)


def test_a_wordy_file_arrives_whole_and_can_be_edited(phone):
    file, words = wordy_file()
    phone.pick(json.dumps(file))
    assert max(len(each.text) for each in phone.all("li")) < 130
    card = phone.tap("Add the card").reload().table.cards[0]
    assert words <= {*card.biography.split(), *card.notes.split()}
    assert len(phone.main) < 2_000
    assert "żółw4499" in phone.tap("Read it all Notes").main
    phone.tap("Edit").tap("Gear").fill("Notes", f"{card.notes} The end.")
    assert phone.reload().table.cards[0].notes == f"{card.notes} The end."


def test_long_notes_give_way_to_the_lists_on_the_printed_card():
    short = read(sample("cardmanager-3")).card
    (first, second), cut = pages(read(wordy_file()[0]).card, [])
    lists = {
        box.title: list(filter(None, box.lines)) for page in pages(short, [])[0] for box in page
    }
    assert cut
    assert {box.title: box.lines for box in first}["Gear"] == lists["Gear"]
    assert second[-1].lines[-1] == "…"


def test_a_text_that_is_too_long_goes_on_in_the_notes_until_they_are_full():
    file = sample("cardmanager-3")
    file["notes"]["biography"] = "ж" * 25_000
    card = read(file).card
    assert (card.biography.count("ж"), card.notes.count("ж")) == (10_000, 15_000)
    file["notes"]["biography"] *= 5
    with pytest.raises(Refusal, match="characters of notes, and a card holds 100000"):
        read(file)


@pytest.mark.parametrize("name", NAMES)
def test_letter_case_and_numbers_as_text_change_nothing(name):
    def retyped(value):
        if isinstance(value, dict):
            return {key.swapcase(): retyped(each) for key, each in value.items()}
        if isinstance(value, list):
            return [retyped(each) for each in value]
        return str(value) if type(value) in (int, float) else value

    assert read(retyped(sample(name))) == read(sample(name))


@pytest.mark.parametrize("name", NAMES)
def test_any_value_in_any_place_gives_a_card_or_a_cause(name):
    chance = random.Random(name)
    paths = [path for path, _value in leaves(sample(name)) if "skills" not in path[:-3]]
    odd = [None, "", "x" * 20_000, -7, 10**30, 1e308, 2.5, True, [], [1], {"a": [None]}]
    causes = set()
    for path in chance.sample(paths, 100):
        file = sample(name)
        put(file, path, chance.choice(odd))
        try:
            read(file)
        except Refusal as fault:
            causes.add(fault.code)
    assert {"damaged"} <= causes <= {"damaged", "foreign", "no_character", "other_system"}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (json.dumps(sample("cardmanager-2"))[:3000], "cut short"),
        (json.dumps(sample("foundry-actor")).replace("13,", "13,,", 1), "damaged at byte"),
        (json.dumps(sample("cardmanager-1")).replace(": 13", ': "tall"'), "attributes.2.value"),
        (json.dumps(sample("foundry-actor")["items"][1]), "its type is “weapon”"),
        ('{"type": "character", "system": {"attributes": {"hp": 9}}}', "not of the Neuroshima"),
        ('{"stats": [1, 2]}', "not made by Ash & Neon, and is no character file"),
    ],
    ids=range(6),
)
def test_a_wrong_file_gets_its_cause(party, text, cause):
    assert cause in party.pick(text).alert
    assert len(party.table.cards) == 4


def test_the_preview_lists_what_was_read_and_a_first_table_is_made():
    phone = Window().pick(json.dumps(sample("cardmanager-3")))
    for words in (
        *("Read from a file of NeuroshimaCardManager", "Not in the file", "no gambles"),
        *("Goes into the notes", "Origin: Uciekła z kopalni.", "Machine guns 5", "Suchary"),
    ):
        assert words in phone.main
    assert "Machine guns 5" in phone.tap("Add the card").main
    assert "Uciekła z kopalni." in phone.table.cards[0].notes


def test_the_same_file_again_changes_nothing_and_a_later_one_asks(party):
    file = sample("foundry-actor")
    party.pick(json.dumps(file)).tap("Add the card").tap("Edit").fill("Build", 14).tap("Done")
    assert "nothing new" in party.pick(json.dumps(file)).main
    assert party.tap("Open").table.cards[4].attributes[0] == 14
    file["system"]["skills"]["rifles"]["value"] = 5
    assert "conflict" in party.pick(json.dumps(file)).main
    card = party.tap("All theirs").tap("Update").table.cards[4]
    assert (len(party.table.cards), card.abilities["rifles"], len(card.equipment)) == (5, 5, 6)
    assert f"Undone: {card.name} · Imported card: changed" in party.undo().text


def test_an_import_is_undone_and_made_again(party):
    text = json.dumps(sample("cardmanager-1"))
    assert len(party.pick(text).tap("Add the card").undo().table.cards) == 4
    assert "Undone: New card: Wanda" in party.text
    assert len(party.pick(text).tap("Add the card").table.cards) == 5


def test_a_foundry_npc_is_the_gms_own():
    actor = sample("foundry-actor")
    assert not read(actor).card.gm
    assert read(actor | {"type": "npc"}).card.gm
