"""The GM's own characters are whole cards that stand apart from the party."""

import msgspec
import pytest

from ashneon.exchange.merge.marks import is_secret
from ashneon.exchange.view import players_view
from ashneon.games import GAMES
from ashneon.games.cyberpunk.lab.choices import party_of
from ashneon.play.encounters.screen import usual_party
from ashneon.play.secrets.widgets import ROLLS_OF_PLAY
from tests.tables import accepted, card, edit, link_from, started
from tests.window import Window

GMS, PLAYERS = "The GM’s own", "A player’s"


@pytest.fixture(params=GAMES)
def gm(request):
    return started(request.param)


def new_card(phone):
    phone.tap("Cards")
    return phone.tap(
        "New character" if phone.app.session.save.game == "cyberpunk" else "Add a card"
    )


def blank(phone, name, *taps):
    new_card(phone)
    for each in (*taps, "Blank card"):
        phone.tap(each)
    return card(phone.fill("Name", name).tap("Done"), name)


def test_it_stands_last_and_is_in_no_link_of_the_table(gm):
    assert is_secret(blank(gm, "Barman", GMS))
    blank(gm, "Newcomer", PLAYERS)
    assert gm.main.index("Newcomer") < gm.main.index(f"Barman ({GMS})")
    assert "This is my character" not in gm.tap("Barman").main
    other = accepted(Window(), link_from(gm, "The table"))
    assert [each.name for each in other.table.cards] == [each.name for each in gm.table.party]


def test_a_card_is_a_players_while_the_party_is_made_and_the_gms_once_play_has_begun(gm):
    gm.tap("Dice").key("r")
    assert not blank(gm, "Fifth").gm
    gm.tap("Dice")
    for _roll in range(ROLLS_OF_PLAY):
        gm.key("r")
    assert blank(gm, "Barman").gm
    assert blank(gm, "Traitor").gm
    assert not blank(gm, "Sixth", PLAYERS).gm
    assert not blank(gm, "Seventh").gm


def test_it_becomes_a_players_card_and_back_whole(gm):
    before = gm.table.cards[0]
    assert gm.tap("Edit").tap(GMS).table.party == gm.table.cards[1:]
    assert gm.tap(PLAYERS).table.cards[0] == before


def test_a_players_phone_offers_none(gm):
    gm.tap("This is my character").tap("Dice")
    for _roll in range(ROLLS_OF_PLAY):
        gm.key("r")
    assert GMS not in gm.tap("Cards").tap("Edit").main
    assert GMS not in new_card(gm.tap("Done")).main
    assert not blank(gm, "Second").gm


@pytest.mark.parametrize("way", ["Create step by step", "Copy from paper"])
def test_every_way_to_make_a_card_keeps_the_choice(way):
    gm = new_card(started("neuroshima")).tap(GMS).tap(way)
    if way == "Copy from paper":
        gm.fill("Name", "Barman")
    assert [each.gm for each in gm.table.cards] == [False] * 4 + [True]


def test_it_takes_no_part_in_group_tests_awards_or_the_partys_rest():
    gm = started("neuroshima")
    first = gm.table.cards[0].name
    gm.tap("No wounds").tap("Add with a pain test").tap("Roll 3d20")
    barman = card(edit(gm, first, gm=True, name="Barman"), "Barman")
    edit(gm, gm.table.cards[1].name, wounds=barman.wounds)
    assert barman.wounds
    assert "The GM’s characters Barman" in gm.tap("Table").tap("Party").main
    party = gm.frame.hash
    assert "of 3 passed" in gm.tap("Group test").tap("Roll for everyone").main
    assert "Barman" not in gm.visit(party).tap("End the session").main
    gm.tap("Award 600 XP")
    before = gm.table
    assert gm.visit(party).tap("Rest").tap("Rest", nth=-1).table != before
    assert card(gm, "Barman") == barman


def test_it_is_not_in_the_laboratorys_party():
    gm = started("cyberpunk")
    barman = blank(gm, "Barman", GMS)
    assert barman not in party_of(gm.table, wounded=False)


def test_it_fights_only_when_switched_on_and_players_see_no_numbers(gm):
    name = gm.table.cards[0].name
    barman = card(edit(gm, name, gm=True, name="Barman"), "Barman")
    assert barman.id not in usual_party(gm.table)
    gm.tap("Table").tap("Fight")
    assert "The GM’s characters Barman" in gm.main
    assert barman.id not in gm.tap("Roll initiative").table.fight.ids()
    gm.undo().tap("Barman").tap("Roll initiative")
    order = players_view(gm.app.session.save).order.order
    (seen,) = (each for each in order if each.name == "Barman")
    assert set(msgspec.to_builtins(seen)) <= {"name", "cue"}
