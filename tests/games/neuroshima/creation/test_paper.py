"""Copying a paper card in."""

import re

import pytest

from ashneon.games.neuroshima.experience import ledger
from ashneon.games.neuroshima.rules.character import ATTRIBUTES, PACK_OF
from tests.window import Window

UNDO = re.compile("^Undo")


@pytest.fixture
def paper(phone):
    return phone.tap("Copy from paper")


def test_every_level_is_on_the_one_screen_in_the_sheets_order(paper):
    cells = [each.name for each in paper.all("input") if "data-full" in each.attrs]
    assert len(cells) == len(ATTRIBUTES) + len(PACK_OF) + 2
    assert cells[:9:4] == ["Build", "Riding", "Brawling"]
    paper.fill("Agility", 14).fill("Bow", 3).fill("Unspent XP", 250).fill("Gambles", 31)
    card = paper.reload().tap("Done").table.cards[0]
    assert (card.attributes[1], card.abilities, card.gambles) == (14, {"bow": 3}, 31)
    assert ledger.balance(card) == 250


def test_own_abilities_are_typed_as_a_line_and_then_have_their_cells(paper):
    paper.fill("General knowledge", "History 2, World War 3: 1").fill("It belongs to", "Character")
    card = paper.fill("Names and levels", "Haggling 4; history 3; blef 1").table.cards[0]
    assert card.abilities == {"History": 3, "World War 3": 1, "Haggling": 4, "bluff": 1}
    assert [(own.attribute, own.knowledge) for own in card.own_abilities][1:] == [
        ("cleverness", True),
        ("character", False),
    ]
    assert (paper.field("Haggling").value, paper.field("Names and levels").value) == ("4", "")


@pytest.mark.parametrize(("text", "cause"), [("Chess 1, Go", "“Go” should"), ("Go 31", "0 to 30")])
def test_a_bad_line_of_abilities_adds_none(paper, text, cause):
    assert cause in paper.fill("General knowledge", text).alert
    assert not paper.table.cards


@pytest.mark.parametrize("leave", [Window.back, lambda phone: phone.tap("Done")])
def test_a_form_that_is_left_empty_leaves_nothing(party, leave):
    before, undo = party.table, party.find(UNDO).name
    party.tap("Add a card").tap("Copy from paper").fill("Bow", 0).reload()
    assert party.title == "Copy from paper"
    leave(party)
    assert (party.table, party.find(UNDO).name, party.alert) == (before, undo, "")


def test_the_card_comes_and_goes_with_the_first_thing_written(paper):
    stale = paper.field("Bow")
    paper.fill("Name", "Ida").type_into(stale, "3")
    assert [(card.name, card.abilities) for card in paper.table.cards] == [("Ida", {"bow": 3})]
    assert "Undone: New card: Ida" in paper.undo().undo().text
    assert (paper.title, paper.table.cards) == ("Copy from paper", ())
    assert "Ada" in paper.fill("Name", "Ada").tap("Done").main


def test_a_trick_that_the_table_knows_comes_whole(party):
    party.tap("Add a card").tap("Copy from paper").fill("Trick’s name", "dust READER")
    known, new = party.fill("Trick’s name", "Snap").table.cards[4].tricks
    assert (known.name, bool(known.effects), new.name) == ("Dust reader", True, "Snap")
