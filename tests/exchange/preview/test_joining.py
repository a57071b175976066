"""A player's first minute: from a link or a code to a character."""

import pytest

from ashneon.app.tables.commands import StartTable
from ashneon.games import GAMES
from tests.exchange.codes.scanning import counted_taps, hand_in, party_code, rolls, scan
from tests.exchange.live.lines import LiveTable
from tests.tables import SITE, card, confirm, do, edit, link_from, started
from tests.window import Window

READY_MADE = {"neuroshima": "Tally", "cyberpunk": "Vex"}
pytestmark = pytest.mark.parametrize("game", GAMES)


def by_link(phone, gm):
    return phone.visit(link_from(gm, "The table"))


def by_code(phone, gm):
    return scan(phone, party_code(gm))


def empty_table(game):
    return do(Window(address=SITE), StartTable(game, 0))


def names(window):
    return [each.name for each in window.table.cards]


def test_from_a_link_to_the_first_roll_is_three_taps(game):
    gm = started(game)
    phone = by_link(Window(address=SITE), gm)
    with counted_taps() as taps:
        phone.tap(gm.table.cards[0].name).tap("First aid" if game == "neuroshima" else "Dodge")
        phone.key("r")
    assert len(rolls(phone)) == 1
    assert len(taps) == 3


def test_a_returning_player_is_not_asked_again(game):
    gm, name = started(game), READY_MADE[game]
    phone = by_link(Window(address=SITE), gm).tap(name)
    edit(gm, name, gear="Rope")
    assert "Pick your character" not in by_link(phone, gm).text
    assert card(phone.tap("Update", nth=-1), name).gear == "Rope"
    assert phone.app.session.mine == card(gm, name).id


@pytest.mark.parametrize("join", [by_link, by_code])
def test_a_player_makes_a_character_at_an_empty_table(game, join):
    gm = empty_table(game)
    phone = join(Window(address=SITE), gm).tap("Make a character")
    assert "Take all four" not in phone.main
    assert "The GM’s own" not in phone.main
    phone.tap(READY_MADE[game])
    assert phone.app.session.mine == phone.table.cards[0].id
    assert "The GM does not have your card yet" in phone.text
    if scan(gm, hand_in(phone)).title != "Receive":  # the card's trick is new to the table's list
        confirm(gm)
    assert names(gm) == [READY_MADE[game]]
    assert "does not have your card" not in by_code(phone, gm).tap("Cards", nth=-1).text


def test_leaving_the_choice_does_not_make_the_phone_the_gms(game):
    phone = by_code(Window(address=SITE), empty_table(game)).reload().tap("Dice")
    assert phone.title == "Pick your character"
    assert phone.app.session.is_player
    assert not phone.tap("I am the GM").app.session.is_player


@pytest.mark.parametrize("join", [by_link, by_code])
def test_a_character_made_at_home_is_offered_and_moves_to_the_table(game, join):
    gm, name = empty_table(game), READY_MADE[game]
    phone = Window(address=SITE).tap("Make a character").tap(GAMES[game].name).tap(name)
    edit(phone, name, notes="Mine alone")
    join(phone.tap("All tables"), gm).tap(f"{name} Bring the one made")
    assert phone.app.session.route.table == gm.app.session.route.table
    assert card(phone, name).notes == "Mine alone"
    assert [save.name for save in phone.app.session.tables.readable() if not save.deleted] == [
        "Table 1"
    ]
    assert card(scan(gm, hand_in(phone)), name).notes == ""


def test_going_back_from_making_a_character_leaves_no_pile_of_tables(game):
    phone = Window()
    for _ in range(3):
        phone.tap("Make a character").tap(GAMES[game].name).tap("All tables")
    assert len(phone.app.session.tables.ids()) == 1


def test_a_table_keeps_its_name_on_a_phone_that_has_a_namesake(game):
    phone = by_link(started(game), started(game)).tap(READY_MADE[game])
    assert phone.app.session.save.name == "Table 1"


def test_a_new_character_reaches_the_gm_over_the_line(game):
    live = LiveTable(GAMES[game].name, phones=0)
    phone = by_link(live.network.window(address=SITE), live.gm).tap("Make a character")
    live.network.join(live.gm, phone.tap("Blank card"))
    assert live.gm.table.cards[-1].id == phone.app.session.mine
    assert "Live with the GM" in phone.text
