"""Editing, creating and printing cards, played through the screens."""

import pytest
from msgspec.structs import replace

from ashneon.core.refusal import Refusal
from ashneon.core.words import set_language
from ashneon.games.neuroshima.character import stats
from ashneon.games.neuroshima.character.moves import SetGambles, SetLevel
from ashneon.games.neuroshima.creation import budgets
from ashneon.games.neuroshima.creation.ready_made import characters
from ashneon.games.neuroshima.experience.moves import SetOpeningBalance
from ashneon.games.neuroshima.model.card import Card, Creation, OwnAbility, Refund
from ashneon.games.neuroshima.rules.character import ORIGINS
from ashneon.games.neuroshima.tricks.widgets import stat_choices
from ashneon.kit.actions import encode_action
from ashneon.session.wire import Tapped
from tests.tables import edit, screen_tags

NASTY = "<b>\"Żółć\" & 'x' {0} 🎲</b>"


@pytest.mark.parametrize("card", characters(), ids=lambda card: card.id)
def test_the_ready_made_characters_spend_exactly_their_points(card):
    draft = replace(card, creation=Creation(ORIGINS[card.origin].bonus))
    assert budgets.faults(draft) == {}
    assert (budgets.attribute_points(draft), *budgets.ability_points(draft)) == (0, 0, 0)


def test_a_paper_card_is_copied_in_for_free(phone):
    phone.tap("Blank card").fill("Name", "Rust").fill("Origin", "Texas").fill("Agility", 15)
    phone.tap("Warrior").fill("Opening balance", 240).tap("Abilities")
    phone.tap("Agility 15").fill("Rifles", 5)
    phone.tap("Own ability or subject").fill("Ability’s name", "Cooking")
    phone.fill("It belongs to", "Perception").tap("Add the ability").fill("Cooking", 2)
    phone.tap("Gear").fill("Gear", "Rope\nKnife").fill("Gambles", 12).tap("Done").reload()
    for words in ("Texas · Warrior", "240 XP", "12 gambles", "Agility 15 Rifles 5", "Rope Knife"):
        assert words in phone.main
    assert "Rust · Perception 12" in phone.tap("Cooking 2").text


def test_copy_delete_and_undo(party):
    party.tap("Edit").tap("Copy the card")
    assert party.table.cards[-1].name == "Mags Corvin 2"
    party.tap("Edit").tap("Delete the card")
    assert len(party.table.cards) == 4
    assert len(party.undo().table.cards) == 5


@pytest.mark.parametrize("name", ["Pistols", "first_aid", "chemistry", "Build"])
def test_an_own_ability_cannot_shadow_another(party, name):
    party.tap("Edit").tap("Abilities").tap("Own ability or subject").fill("Ability’s name", name)
    assert "already on this card" in party.tap("Add the ability").alert


def test_removing_an_own_ability_takes_its_level_too(party):
    party.tap("Edit").tap("Abilities").tap("Cleverness 16").tap("Remove Chemistry")
    assert not stats.has(party.table.cards[0], "Chemistry")
    assert "Chemistry" not in party.table.cards[0].abilities


@pytest.mark.parametrize(
    "fields",
    [
        {"abilities": {"juggling": 2}},
        {"abilities": {"build": 2}},
        {"own_abilities": (OwnAbility("bow"),)},
        {"ledger": (Refund("a", "b"),)},
        {"creation": Creation(rolls=((1, 2, 3),))},
    ],
)
def test_a_card_that_contradicts_itself_is_refused(fields):
    with pytest.raises(Refusal):
        Card("a", **fields).check()


def test_guided_creation_with_bought_attributes(phone):
    phone.tap("Create step by step").fill("Name", "Rust").tap("Texas").tap("Vegas").tap("Next")
    phone.fill("Agility", 19).fill("Build", 20)
    assert "from 4 to 19" in phone.alert
    assert "over budget by 7" in phone.tap("5 First trick").tap("Finish").alert
    phone.tap("2 Attributes").fill("Build", 5).tap("Next").tap("Warrior").tap("Next")
    phone.tap("Firearms: All three for 5").fill("Pistols", 5).fill("Rifles", 5).reload()
    assert "Specialisation points 0 / 30 Free points 32 / 35" in phone.main
    phone.tap("Character 12").fill("Bluff", 5).tap("Agility 20")
    assert "2 short" in phone.fill("Car", 5).alert
    assert "from 0 to 5" in phone.fill("Pistols", 6).alert
    phone.tap("Next").tap("Type in a trick").fill("Trick’s name", "Fast hands")
    phone.fill("Attribute or ability", "Agility").fill("At least", 20).tap("Save the trick")
    phone.tap("1 Origin").tap("Texas").tap("5 First trick").tap("Finish")
    assert "Missing: Agility 20" in phone.alert
    [card] = phone.tap("1 Origin").tap("Vegas").tap("5 First trick").tap("Finish").table.cards
    assert (card.attributes, card.gambles, card.creation) == ((5, 20, 12, 12, 12), 100, None)


def test_one_attribute_is_unfolded_and_the_rest_list_what_is_trained(party):
    party.tap("Edit").tap("Abilities")
    assert [each.name for each in party.all("input")][1:4] == ["Condition", "Swimming", "Climbing"]
    assert len(party.all("input")) == 7
    assert "Cleverness 16 First aid 4" in party.main
    party.fill("Find an ability", "pist").fill("Pistols", 7)
    assert party.table.cards[0].abilities["pistols"] == 7


def test_the_last_step_says_what_finishing_would_give_up(phone):
    phone.tap("Create step by step").tap("Next").fill("Build", 10).tap("Next").tap("Warrior")
    phone.tap("Next").fill("Pistols", 2).tap("Next")
    assert "Attribute points not spent: 2. Ability points not spent: 60. The free" in phone.main


@pytest.mark.parametrize(
    ("least", "condition", "taken"), [(12, "", True), (13, "", False), (12, "Left-handed", False)]
)
def test_a_first_trick_is_taken_as_it_is_typed_if_nothing_stands_in_the_way(
    phone, least, condition, taken
):
    phone.tap("Create step by step").tap("5 First trick").tap("Type in a trick")
    phone.fill("Trick’s name", "Snap").fill("Condition in words", condition)
    phone.fill("Attribute or ability", "Agility").fill("At least", least).tap("Save the trick")
    assert bool(phone.table.cards[0].tricks) == taken
    assert ("The free trick is not taken" in phone.main) != taken


def test_rolled_attributes_are_assigned_and_keep_an_own_origins_bonus(phone):
    phone.tap("Create step by step").fill("Own origin", "A bunker").tap("Cleverness +1", nth=-1)
    phone.tap("Next").roll(*(face for face in (10, 3, 17, 2, 14, 8) for _die in range(3)))
    assert phone.tap("Roll them").table.cards[0].attributes == (17, 14, 10, 8, 7)
    assert [each.text for each in phone.all("s")] == ["6"]
    assert phone.tap("17", nth=-1).table.cards[0].attributes == (6, 14, 10, 8, 18)
    assert phone.tap("Buy with points").table.cards[0].attributes == (12, 12, 12, 12, 13)


def test_the_printed_card_is_filled_or_blank_and_says_where_it_is_cut(party):
    party.tap("Edit").tap("Gear").fill("Notes", "word " * 500).tap("Basics").tap("Print")
    assert "First aid 4" in party.main
    assert (party.main.count("word"), "Two pages" in party.main) == (500, True)
    assert "…" not in party.main
    edit(party, "Mags Corvin", biography="life " * 2000)
    assert "The longest lists do not fit" in party.main
    assert ("life …" in party.main, party.main.count("word")) == (True, 500)
    assert party.tap("Print").effect.kind == "print"
    assert "First aid Treating wounds" in party.tap("Blank card").main


@pytest.mark.parametrize("tag", screen_tags("neuroshima"))
def test_every_screen_draws_and_keeps_markup_as_text(party, tag):
    party.tap("No wounds").tap("Critical wound").tap("Add the wound").tap("Cards").tap("Edit")
    party.fill("Name", NASTY).fill("Profession", NASTY)
    card = party.table.cards[0]
    address = party.frame.hash.rpartition("/")[0]
    query = f"card={card.id}&patient={card.id}&wound={card.wounds[0].id}"
    party.visit(f"{address}/{tag}?{query}")
    assert not party.alert
    assert "<b>&#34;" not in party.frame.html
    assert '<b>"' not in party.frame.html


def test_bookmarks_keep_the_names_of_their_fields(party):
    address, card = party.frame.hash.rpartition("/")[0], party.table.cards[0].id
    for place in (
        f"experience?card={card}&shelf=ledger",
        f"trick?card={card}&errand=buy",
        f"ability?card={card}&errand=create",
        "group?unburdened=true",
    ):
        assert party.visit(f"{address}/{place}").frame.hash == f"{address}/{place}"


def test_a_part_of_a_screen_has_no_address(party):
    assert (
        "no screen at that address"
        in party.visit(party.frame.hash.replace("/card?", "/side?")).alert
    )


def test_abilities_are_offered_in_the_order_of_the_polish_alphabet():
    set_language("pl")
    labels = [choice.label for choice in stat_choices(Card("a"), lambda _stat: True)]
    abilities = labels[6:]  # after the prompt and the five attributes
    initials = "".join(dict.fromkeys(label[0] for label in abilities))
    assert "ŁM" in initials


def test_overspent_abilities_get_one_message(phone):
    phone.tap("Create step by step").tap("Texas").tap("3 Specialisation").tap("Warrior").tap("Next")
    phone.fill("Pistols", 5).fill("Rifles", 5).fill("Bow", 3).tap("Previous").tap("Hustler")
    assert "Over budget by 7" in phone.tap("Next").main
    [warning] = [each.text for each in phone.tap("Next").all("p") if "points" in each.text]
    assert warning == (
        "The abilities are over budget by 7. "
        "Specialisation points pay only for the specialisation’s packs."
    )


def test_the_editor_opens_during_creation_only_by_leaving_it(phone):
    phone.tap("Create step by step")
    card = phone.table.cards[0].id
    phone.visit(f"{phone.frame.hash.rpartition('/')[0]}/edit?card={card}&part=abilities")
    assert not phone.all("input")
    for move in (SetLevel(card, "bow", 9), SetGambles(card, 999), SetOpeningBalance(card, 999)):
        assert "still being created" in phone.send(Tapped(encode_action(move))).alert
    phone.tap("Skip the guide").fill("Swimming", 9)
    assert phone.table.cards[0].creation is None
