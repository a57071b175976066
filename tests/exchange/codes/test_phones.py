"""The GM's device and the players' phones, with codes between them. Both games."""

import json
import re

import pytest

from ashneon.exchange.codes.commands import SetMine
from ashneon.exchange.codes.hand_in import MAX_ROLLS
from ashneon.exchange.links import link
from ashneon.games.cyberpunk.fight.order.moves import RollInitiative
from ashneon.session.wire import Scanned
from tests.exchange.codes.scanning import (
    content,
    hand_in,
    party_code,
    player,
    point_at,
    roll,
    rolls,
    scan,
    shown,
)
from tests.tables import SITE, card, do, edit, link_from, started, stored
from tests.window import Window


def as_code(document):
    return [f"{SITE}#/share/{link.encode(json.dumps(document).encode())}"]


def test_a_new_phone_joins_from_parts_in_any_order_and_sees_its_progress(gm, name):
    *others, last = party_code(gm)[::-1]
    phone = scan(Window(), others * 2)
    assert f"Parts caught: {len(others)} of {len(others) + 1}" in phone.main
    assert not phone.app.session.tables.ids()
    assert point_at(phone, [last]).title == "Pick your character"
    assert phone.tap(name).table.cards == gm.table.cards
    assert phone.find(name).attrs["aria-pressed"] == "true"


def test_the_gms_send_starts_on_the_table_even_from_a_card(gm):
    assert gm.tap("Cards").tap("Send").find("The table").attrs["aria-pressed"] == "true"


def test_a_link_that_brings_only_a_fight_says_so():
    gm = started()
    phone = player(gm, "Juno")
    do(gm, RollInitiative(tuple(each.id for each in gm.table.cards)))
    address = link_from(gm, "Chosen cards").removeprefix(SITE)
    assert "news of the fight" in phone.visit(address).main
    assert "nothing new" in phone.tap("Open").visit(address).main


def test_joining_can_be_undone(gm):
    phone = scan(Window(), party_code(gm)).tap("Undo", nth=-1)
    assert not any(gm.app.session.save.id in key for key in phone.storage.keys())  # noqa: SIM118


def test_a_phone_opens_on_its_own_card_whatever_was_looked_at_last(gm, name, phone):
    phone.tap(gm.table.cards[0].name).tap("Log")
    for opened in (Window(storage=phone.storage), phone.tap("All tables").tap("Table 1", nth=0)):
        assert opened.find(name).attrs["aria-pressed"] == "true"


def test_any_card_can_be_claimed_and_the_phone_given_back(gm, name):
    gm.tap("Cards").tap(name).tap("This is my character")
    assert not re.search("Rulings|Rule sets", gm.tap("Table").main)
    assert re.search("Rulings|Rule sets", gm.tap("The GM’s tools").main)
    gm.tap("Whose device is this?").tap("I am the GM")
    assert re.search("Rulings|Rule sets", gm.tap("Table").main)


def test_a_scan_updates_a_phone_without_a_tap_and_can_be_undone(gm, name, phone):
    edit(gm, name, name="Renamed")
    scan(phone, party_code(gm))
    assert (phone.title, phone.table.cards) == ("Cards", gm.table.cards)
    assert card(phone.tap("Undo", nth=-1), name)
    assert card(scan(phone, party_code(gm)), "Renamed")
    before = stored(phone)
    assert "This phone is up to date." in scan(phone, party_code(gm)).text
    assert stored(phone) == before


def test_only_a_conflict_stops_at_the_preview(gm, name, phone):
    edit(gm, name, name="The GM’s")
    edit(phone, name, name="Mine")
    assert "1 conflict needs your choice" in scan(phone, party_code(gm)).main
    assert phone.tap("Not now").title == "Receive"
    phone.now += 60
    assert point_at(phone, party_code(gm)).title == "Receive", "it is still in view"
    assert "1 conflict" in scan(phone.tap("Back"), party_code(gm)).main
    assert phone.tap("Update", nth=-1).title == "Cards"


def test_no_code_holds_notes(gm, name, phone):
    for window in (gm, phone):
        edit(window, name, notes="the traitor")
    gm.tap("Table").tap("The GM's notes")
    gm.type_into(gm.all("textarea")[0], "the traitor")
    assert "the traitor" not in json.dumps([content(party_code(gm)), content(hand_in(phone))])


def test_the_code_stands_still_while_nothing_is_played(gm):
    before = party_code(gm)
    gm.now += 600
    assert shown(gm.refresh()) == before


def test_a_camera_app_that_reads_one_part_leads_to_the_scanner_and_changes_nothing(gm):
    first, *rest = party_code(gm)
    phone = Window(first.removeprefix(SITE), iphone=True)
    assert (phone.title, phone.frame.hash) == ("Join a table", "#/scan")
    assert "Parts caught: 1 of" in phone.main
    assert "home screen" in phone.main
    for part in rest:
        phone.visit(part)
    assert phone.find("Add the table")
    assert not phone.app.session.tables.ids()


def test_one_still_code_or_several_pictures_do_as_well(gm):
    parts = party_code(gm)
    for pictures in (parts, shown(gm.tap("One still code"))):
        phone = Window()
        for text in pictures:
            phone.send(Scanned(text, picture=True))
        assert phone.table.cards == gm.table.cards


def test_the_scanner_takes_phone_after_phone_and_each_roll_once(gm):
    names = [each.name for each in gm.table.cards[:3]]
    phones = [roll(player(gm, name, seed), seed + 2) for seed, name in enumerate(names)]
    edit(phones[0], names[0], name="Renamed")
    for phone in phones * 2:
        assert scan(gm, hand_in(phone)).title == "Receive"
    assert f"Nothing new from {names[2]}" in gm.text
    assert "Renamed 2 rolls, card updated" in gm.reload().main
    assert f"{names[2]} 4 rolls" in gm.main
    assert sorted(map(repr, rolls(gm))) == sorted(repr(r) for each in phones for r in rolls(each))


def test_a_code_that_stays_in_view_does_not_take_back_an_undo(gm, phone):
    code = hand_in(roll(phone, 2))
    scan(gm, code)
    for _ in range(10):
        gm.now += 1
        assert "Received from" in point_at(gm, code).all("section")[-1].text
    assert not rolls(point_at(gm.undo(), code))
    assert len(rolls(scan(gm, code))) == 2


def test_a_conflict_in_a_hand_in_leads_back_to_the_scanner(gm, name, phone):
    edit(gm, name, name="The GM’s")
    edit(roll(phone), name, name="Mine")
    assert "1 conflict" in scan(gm, hand_in(phone)).main
    assert gm.tap("Update", nth=-1).title == "Receive"
    assert len(rolls(gm)) == 1


def test_a_roll_is_offered_until_the_party_code_says_that_it_arrived(gm, phone):
    hand_in(roll(phone, 2))  # nobody scans it
    scan(phone, party_code(gm))
    assert len(rolls(scan(gm, hand_in(roll(phone))))) == 3
    scan(roll(phone), party_code(gm))
    assert len(content(hand_in(phone))["rolls"]) == 1
    assert len(rolls(scan(gm, hand_in(phone)))) == 4


def test_an_undone_hand_in_gives_no_receipt_and_a_receipt_is_for_one_phone(gm, name, phone):
    twin = roll(player(gm, name, seed=2), 2)
    scan(gm, hand_in(roll(phone, 2)))
    assert len(content(hand_in(scan(twin, party_code(gm))))["rolls"]) == 2
    assert len(content(hand_in(scan(phone, party_code(gm.undo()))))["rolls"]) == 2


def test_a_roll_undone_after_it_arrived_is_struck_out_for_the_gm_too(gm, phone):
    scan(gm, hand_in(roll(phone, 2)))
    scan(phone, party_code(gm)).undo()
    assert rolls(scan(gm, hand_in(phone))) == rolls(phone)
    assert len(rolls(gm)) == 1


def test_a_backlog_goes_in_bounded_codes_and_no_roll_is_left_out():
    gm = started("cyberpunk")
    phone = roll(player(gm, "Vex"), MAX_ROLLS + 5)
    assert len(hand_in(phone)) <= 8
    assert "more rolls than one code holds" in phone.main
    assert len(rolls(scan(gm, shown(phone)))) == MAX_ROLLS
    hand_in(scan(phone, party_code(gm)))
    assert "more rolls than one code holds" in phone.main
    assert rolls(scan(gm, shown(phone.tap("Earlier rolls")))) == rolls(phone)
    assert "rolls" not in content(hand_in(scan(phone, party_code(gm))))
    assert len(content(shown(phone.tap("Earlier rolls")))["rolls"]) == MAX_ROLLS


def test_a_hand_in_holds_only_the_phone_s_own_card_and_rolls(gm, name, phone):
    other = roll(player(gm, gm.table.cards[0].name, seed=2))
    scan(roll(phone), hand_in(other))
    sent = content(hand_in(edit(phone, name, name="Renamed")))
    assert [each["name"] for each in sent["content"]["cards"]] == ["Renamed"]
    assert len(sent["rolls"]) == 1


def test_a_card_from_another_table_waits_for_the_gm_to_say_where_it_goes(gm):
    stranger = started(gm.app.session.save.game)
    do(stranger.tap("Cards").tap(stranger.table.cards[0].name), SetMine(stranger.table.cards[0].id))
    assert "Into which table?" in scan(gm, hand_in(stranger)).main


@pytest.mark.parametrize(
    "damage",
    [
        {"rolls": [{"at": 1, "entries": []}] * (MAX_ROLLS + 1)},
        {"rolls": [{"at": -1, "entries": []}]},
        {"receipt": [0, "not an id"]},
        {"party": {}},
        {"kind": "table"},
        {"kind": "table", "rolls": [], "party": {"order": {"round": -1}}},
        {"format": 99},
    ],
)
def test_a_code_past_the_bounds_changes_nothing(gm, phone, damage):
    document, before = content(hand_in(roll(phone))), stored(gm.tap("Table").tap("Receive"))
    assert scan(gm, as_code(document | damage)).alert
    assert (gm.title, stored(gm)) == ("Receive", before)


def test_what_is_no_code_of_ours_gets_a_plain_message():
    phone = scan(Window(), ["https://example.org/menu"])
    assert phone.alert == "That code is not one of Ash & Neon’s."
    assert "no code in that picture" in phone.send(Scanned("", picture=True)).alert
    first, *rest = party_code(started("cyberpunk"))
    assert "altered" in scan(phone, [first[:-3] + "000", *rest]).alert
    assert scan(phone, [first, *rest]).title == "Pick your character"


def test_a_code_seen_after_the_scanner_is_left_is_ignored(gm):
    assert not point_at(Window(), party_code(gm)).app.session.tables.ids()


def test_the_app_never_opens_on_the_scanner(gm):
    gm.tap("Table").tap("Receive")
    assert Window(storage=gm.storage).title == "Table"


def test_a_laptop_that_is_turned_to_the_players_shows_neither_enemies_nor_the_log(gm):
    assert gm.refresh(wide=True).all("aside")
    assert not gm.tap("Table").tap("Send").all("aside")
    assert not gm.tap("Receive").all("aside")
