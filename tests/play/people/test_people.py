"""Passers-by."""

import pytest

from ashneon.games import GAMES
from tests.exchange.codes.scanning import content, counted_taps, party_code, rolls
from tests.tables import card, started

pytestmark = pytest.mark.parametrize("game", GAMES)


def with_ferryman(game):
    return started(game).tap("Table").tap("People met").fill("Name", "Ferryman").tap("Ganger")


def test_a_passer_by_is_secret_and_out_of_the_way_until_promoted(game):
    gm = with_ferryman(game)
    assert "Ferryman" not in str(content(party_code(gm)))
    assert "Ferryman" not in gm.tap("Cards", nth=-1).main
    gm.tap("Table").tap("People met").tap("A whole card: Ferryman")
    assert gm.field("Name", nth=0).value == "Ferryman"
    assert "Ferryman" in gm.tap("Cards").tap(gm.table.cards[0].name).main
    assert card(gm, "Ferryman").gm


def test_an_opposed_test_with_one_takes_five_taps_from_the_card_and_is_secret(game):
    gm = with_ferryman(game).tap("Cards").tap(started(game).table.cards[0].name)
    with counted_taps() as taps:
        if game == "neuroshima":
            gm.tap("Persuasion").tap("Opposed").tap("Ferryman").tap("Vigilance").key("r")
        else:
            gm.tap("Dodge").tap("Opposed roll").fill("Opponent", "Ferryman")
            gm.fill("Skill", "Dodge 2", nth=1).key("r")
    assert len(taps) == 5
    assert "against Ferryman" in rolls(gm)[0].wording().title
    assert "Secret roll" in gm.text


def test_its_row_leads_to_the_same_test(game):
    assert (
        "Ferryman"
        in rolls(with_ferryman(game).tap("Opposed test: Ferryman").key("r"))[0].wording().title
    )
