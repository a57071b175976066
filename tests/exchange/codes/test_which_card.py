"""Which card, which table and which news a code is about."""

import json
import re

import pytest

from ashneon.app.tables.commands import StartTable
from ashneon.exchange.codes.commands import SetMine
from ashneon.exchange.preview.commands import Choose
from ashneon.games.cyberpunk.model.traits import FIXED
from ashneon.games.cyberpunk.ruleset.moves import RemoveTrait
from tests.exchange.codes.scanning import (
    content,
    hand_in,
    party_code,
    player,
    roll,
    rolls,
    scan,
    shown,
)
from tests.tables import (
    SITE,
    accepted,
    backup_from,
    card,
    confirm,
    do,
    edit,
    link_from,
    started,
)
from tests.window import Window


def tables(window):
    return [save for save in window.app.session.tables.readable() if not save.deleted]


def delete(window, name):
    return window.tap("Cards").tap(name).tap("Edit").tap("Delete")


def names(window):
    return [each.name for each in window.table.cards]


def at_home(gm):
    phone = do(Window(address=SITE, seed=5), StartTable(gm.app.session.save.game, 0))
    phone.tap(started(gm.app.session.save.game).table.cards[0].name)
    edit(phone, phone.table.cards[0].name, name="Homemade", notes="My own secret")
    return roll(do(phone, SetMine(phone.table.cards[0].id)), 3)


def test_a_character_made_at_home_joins_as_one_with_its_notes_and_without_its_rolls(gm):
    phone = at_home(gm)
    confirm(scan(gm, hand_in(phone)))
    assert (card(gm, "Homemade").notes, rolls(gm)) == ("", [])
    scan(edit(phone, "Homemade", gear="A rope"), party_code(gm))
    assert [save.id for save in tables(phone)] == [gm.app.session.save.id]
    own = card(phone, "Homemade")
    assert (phone.app.session.mine, own.notes, own.gear) == (own.id, "My own secret", "A rope")
    assert card(scan(gm, hand_in(phone)), "Homemade").gear == "A rope"
    assert rolls(gm) == []


def test_undoing_that_puts_the_character_back_at_home(gm):
    phone = at_home(gm)
    confirm(scan(gm, hand_in(phone)))
    scan(phone, party_code(gm)).tap("Undo", nth=-1)
    (home,) = tables(phone)
    assert card(phone.visit(f"#/t/{home.id}"), "Homemade").notes == "My own secret"


def test_a_gm_who_claims_a_card_in_a_copy_keeps_it_in_the_original(gm, name):
    first = gm.app.session.save.id
    gm.visit(link_from(edit(gm, name, gear="x"), "The table"))
    do(gm, Choose("how", "copy")).tap(name)
    assert name in names(gm.visit(f"#/t/{first}"))


@pytest.mark.parametrize("by_link", [False, True])
def test_a_new_card_goes_into_the_open_table(gm, by_link):
    first, phone = gm.app.session.save.id, at_home(gm)
    gm.now += 100
    do(gm, StartTable(gm.app.session.save.game, 0)).visit(f"#/t/{first}")
    confirm(gm.visit(link_from(phone)) if by_link else scan(gm, hand_in(phone)))
    assert (gm.app.session.save.id, names(gm)[-1]) == (first, "Homemade")


def test_a_hand_in_has_every_card_that_the_phone_changed_until_the_gm_has_it(gm, name, phone):
    other, friend = gm.table.cards[2], gm.table.cards[3].name
    edit(edit(phone, name, gear="First"), friend, gear="A gift")
    edit(do(phone, SetMine(other.id)), other.name, gear="Second")
    hand_in(phone)
    assert f"changes to: {name}, {friend}." in phone.main
    scan(gm, shown(phone))
    assert [card(gm, each).gear for each in (name, other.name, friend)] == [
        "First",
        "Second",
        "A gift",
    ]
    sent = content(hand_in(scan(phone, party_code(gm))))
    assert [each["name"] for each in sent["content"]["cards"]] == [other.name]


def test_a_player_s_link_has_those_cards_too_but_not_their_notes(gm, name, phone):
    friend = gm.table.cards[3].name
    edit(edit(phone, name, notes="Mine"), friend, gear="A gift", notes="I distrust him")
    accepted(gm, link_from(phone, "Include private notes"))
    assert (card(gm, name).notes, card(gm, friend).gear, card(gm, friend).notes) == (
        "Mine",
        "A gift",
        "",
    )


def test_a_ruling_changed_on_a_phone_is_shown_to_the_gm_before_it_is_taken():
    gm = started("neuroshima")
    phone = player(gm, gm.table.cards[0].name)
    phone.tap("Table").tap("The GM’s tools").tap("Rulings")
    phone.press(next(each for each in phone.all("button") if each.attrs.get("role") == "switch"))
    assert "Rulings" in scan(gm, hand_in(phone)).main
    assert gm.title != "Receive"
    assert confirm(gm).table.rulings == phone.table.rulings != started("neuroshima").table.rulings


def test_a_phone_is_told_that_the_gm_deleted_its_card_and_keeps_it_apart(gm, name, phone):
    edit(phone, name, notes="My own secret")
    assert (
        f"The GM has taken {name} off the table." in scan(phone, party_code(delete(gm, name))).main
    )
    assert (confirm(phone).title, phone.table.cards) == ("Pick your character", gm.table.cards)
    assert phone.app.session.is_player
    (home,) = (save for save in tables(phone) if save.name == name)
    assert card(phone.visit(f"#/t/{home.id}"), name).notes == "My own secret"
    assert f"Bring back {name}" in scan(gm, hand_in(phone)).main


def test_or_lets_it_go(gm, name, phone):
    confirm(scan(phone, party_code(delete(gm, name))).tap("Keep a copy"))
    assert (len(tables(phone)), phone.table.cards) == (1, gm.table.cards)


def test_a_card_that_a_player_deleted_is_offered_back_and_the_phone_stays_a_player_s(
    gm, name, phone
):
    assert delete(phone, name).title == "Pick your character"
    assert not re.search("Rulings|Rule sets", phone.tap("Table").main)
    assert f"You deleted {name} on this phone" in scan(phone, party_code(gm)).main
    assert card(confirm(phone), name) == card(gm, name)
    assert phone.app.session.mine == card(gm, name).id


def test_a_card_that_becomes_secret_leaves_the_phones_and_can_return(gm, phone):
    traitor, before = gm.table.cards[3].name, party_code(gm)
    scan(phone, party_code(edit(gm, traitor, gm=True)))
    assert traitor not in names(phone)
    assert traitor not in names(scan(phone, before))
    assert traitor in names(scan(phone, party_code(edit(gm, traitor, gm=False))))


def test_a_card_made_on_the_phone_stays_until_the_gm_has_had_it(gm, phone):
    phone.tap("Cards").tap(re.compile("New character|Add a card")).tap("Blank card")
    assert len(scan(phone.tap("Cards"), party_code(gm)).table.cards) == 5
    assert len(scan(gm, hand_in(phone)).table.cards) == 5


def test_share_does_not_start_on_a_secret_card(gm, name):
    edit(gm.tap("Cards").tap(name), name, gm=True)
    assert name not in json.dumps(content([link_from(gm)]))
    assert name not in json.dumps(content([link_from(gm, "One card")]))


def test_a_restored_backup_is_still_that_player_s(gm, name, phone):
    new = Window().pick(backup_from(phone)).tap("Restore").tap("Table 1", nth=0)
    assert new.app.session.mine == card(gm, name).id


def test_the_order_of_an_earlier_round_changes_nothing():
    gm = started("cyberpunk")
    phone = player(gm, "Vex")
    early = party_code(gm.tap("Fight").tap("Roll initiative"))
    for _turn in gm.table.cards:
        gm.tap("Fight").tap("Next turn")
    before = dict(scan(phone, party_code(gm)).storage.values)
    assert "Round 2" in scan(phone, early).tap("Fight").main
    key = f"ashneon:player:{gm.app.session.save.id}"
    assert phone.storage.values[key] == before[key]


def test_a_link_that_is_only_looked_at_makes_earlier_ones_old():
    gm = started("cyberpunk")
    phone = player(gm, "Vex")
    _first, second, third = (
        link_from(edit(gm, "Vex", damage=n), "One card", "Vex") for n in (0, 3, 0)
    )
    assert "nothing new" in phone.visit(third).main
    assert "nothing new" in phone.tap("Not now").visit(second).main


def test_adding_what_is_missing_deletes_nothing(gm, name):
    other = Window().pick(backup_from(gm)).tap("Restore").tap("Table 1", nth=0)
    gm.pick(backup_from(delete(other, name))).tap("Restore").tap("Table 1", nth=0)
    assert name in names(gm)


def test_an_undone_roll_is_not_counted(gm, phone):
    code = hand_in(roll(phone, 3).undo())
    assert "and 2 rolls" in phone.main
    assert "2 rolls" in scan(gm, code).main


def test_rolls_are_offered_again_once_the_gm_undoes_a_hand_in_that_had_its_receipt(gm, phone):
    scan(gm, hand_in(roll(phone, 2)))
    assert "rolls" not in content(hand_in(scan(phone, party_code(gm))))
    scan(phone, party_code(gm.undo()))
    assert len(rolls(scan(gm, hand_in(phone)))) == 2
    assert "rolls" not in content(hand_in(scan(phone, party_code(gm))))


def test_a_phone_takes_no_other_player_s_rolls(gm, phone):
    other = roll(player(gm, gm.table.cards[0].name, seed=2))
    assert not rolls(scan(phone, hand_in(other)))


def test_a_card_that_adds_to_the_table_s_skills_says_so():
    gm, stranger = started("cyberpunk"), started("cyberpunk")
    stranger.tap("Table").tap("Rule sets").tap("Attributes and skills")
    used = next(key for key, _level in card(stranger, "Vex").skills if key not in FIXED["skills"])
    do(gm, RemoveTrait("skills", used))
    gm.visit(link_from(stranger, "One card", "Vex"))
    assert "Attributes and skills" in gm.main
