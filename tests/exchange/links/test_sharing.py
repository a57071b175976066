"""Links between a GM and a player."""

import random
import string

import pytest
from msgspec.structs import fields, replace

from ashneon.games import GAMES
from ashneon.games.cyberpunk.character.moves import SetSide
from ashneon.games.neuroshima.experience import ledger
from ashneon.games.neuroshima.experience.moves import BuyLevel, GiveAwards, Grant, RefundLatest
from ashneon.storage.loading import sharing_of
from tests.exchange.codes.scanning import scan, shown
from tests.exchange.devices import MAGS, joined, send_card
from tests.tables import SITE, card, do, edit, link_from, started, stored
from tests.window import Window


def award(phone, xp):
    do(phone, GiveAwards((Grant(card(phone, MAGS).id, xp),)))


def buy(phone, stat):
    assert not do(phone, BuyLevel(card(phone, MAGS).id, stat)).alert


@pytest.mark.parametrize("game", GAMES)
def test_the_parts_cover_every_field(game):
    table, sharing = started(game).table, sharing_of(game)
    for holder, parts, own in (
        (table, sharing.table_parts, "cards"),
        (table.cards[0], sharing.card_parts, "id"),
    ):
        covered = [own, *(field for part in parts for field in part.fields)]
        assert sorted(covered) == sorted(field.name for field in fields(holder))


def test_a_link_changes_nothing_until_accepted_and_then_the_player_can_roll():
    player = Window(link_from(started("neuroshima"), "The table").removeprefix(SITE))
    assert "Made on 2027-01-15" in player.main
    assert not stored(player)
    player.tap("Tally").tap("Tracking").tap("Roll 3d20")
    assert player.frame.announcement.startswith("Tally")


def test_enemies_and_notes_stay_at_home_unless_ticked():
    gm = edit(started(), "Juno", notes="Works for the other side")
    do(gm, SetSide(card(gm, "Brick").id, enemy=True))
    table = Window().visit(link_from(gm, "The table")).tap("Add the table").table
    assert [(each.name, each.notes) for each in table.cards] == [
        ("Juno", ""),
        ("Vex", ""),
        ("Saint", ""),
    ]
    link = link_from(gm, "The table", "Brick", "Vex", "Include private notes")
    player = Window().visit(link).tap("Add the table")
    assert [each.name for each in player.table.cards] == ["Juno", "Brick", "Saint"]
    assert card(player, "Juno").notes == "Works for the other side"


def test_a_card_sent_back_updates_the_gms_copy_and_spares_the_gms_notes():
    gm, player = joined()
    edit(gm, MAGS, notes="Owes the Guild")
    award(player, 300)
    buy(player, "car")
    before = gm.table
    send_card(player, gm)
    assert "Abilities Now Will be Car 1 2" in gm.main
    assert "conflict" not in gm.main
    gm.tap("Update")
    assert card(gm, MAGS) == replace(card(player, MAGS), notes="Owes the Guild")
    assert gm.undo().table == before


def test_each_field_goes_to_the_side_that_changed_it_and_a_conflict_keeps_mine():
    gm, player = joined()
    edit(gm, MAGS, gambles=5, origin_trait="Tough")
    edit(player, MAGS, profession="Surgeon", origin_trait="Lucky")
    send_card(player, gm)
    assert "1 conflict needs your choice" in gm.main
    assert "Tough Lucky" in gm.main
    mags = card(gm.reload().tap("Update"), MAGS)
    assert (mags.gambles, mags.profession, mags.origin_trait) == (5, "Surgeon", "Tough")


def test_an_old_link_does_not_roll_a_card_back():
    gm, player = joined()
    old = link_from(gm, "The table")
    edit(player, MAGS, gambles=7)
    assert card(player.visit(old).tap("Open"), MAGS).gambles == 7


def test_a_change_back_to_an_earlier_value_still_counts_as_a_change():
    gm, player = joined()
    for gambles in (7, 100):
        edit(player, MAGS, gambles=gambles)
        assert card(send_card(player, gm).tap("Update"), MAGS).gambles == gambles


def test_keep_both():
    gm, player = joined("cyberpunk", "Vex")
    edit(player, "Vex", gear="A new deck")
    send_card(player, gm, "Vex").tap("Keep both cards").tap("Update")
    assert card(gm, "Vex 2").gear == "A new deck" != card(gm, "Vex").gear
    player.visit(link_from(gm, "The table")).tap("Keep both tables").tap("Add the table")
    assert len(player.app.session.tables.ids()) == 2


@pytest.mark.parametrize(("choice", "xp"), [("Keep mine", 250), ("Take theirs", 300)])
def test_a_session_awarded_on_both_sides_is_flagged_and_counts_once(choice, xp):
    gm, player = joined()
    award(gm, 250)
    award(player, 300)
    buy(player, "car")
    assert "Game session 1 +250 +300" in send_card(player, gm).main
    gm.tap(choice).tap("Update")
    assert ledger.balance(card(gm, MAGS)) == xp - 60
    send_card(player, gm).tap("Open")
    assert ledger.balance(card(gm, MAGS)) == xp - 60


def with_experience(xp):
    gm, player = joined()
    award(gm, xp)
    return gm, send_card(gm, player).tap("Update")


def test_levels_paid_for_on_either_side_both_stand_and_the_preview_says_so():
    gm, player = with_experience(100)
    buy(gm, "electronics")
    buy(player, "car")
    assert "have spent 20 XP more than was earned" in send_card(player, gm).main
    assert "Now Will be Car 1 2 Experience Now Will be Balance 40 XP −20 XP" in gm.main
    abilities = card(gm.tap("Update"), MAGS).abilities
    assert (abilities["electronics"], abilities["car"]) == (2, 2)


def test_the_same_purchase_on_both_sides_is_paid_once():
    gm, player = with_experience(100)
    buy(gm, "car")
    buy(player, "car")
    assert "There is nothing new" in send_card(player, gm).main
    assert ledger.balance(card(gm.tap("Open"), MAGS)) == 40


def test_a_refund_travels_and_takes_its_level_back():
    gm, player = with_experience(100)
    buy(player, "car")
    send_card(player, gm).tap("Update")
    do(player, RefundLatest(card(player, MAGS).id))
    mags = card(send_card(player, gm).tap("Update"), MAGS)
    assert (mags.abilities["car"], ledger.balance(mags)) == (1, 100)


def test_a_card_from_another_table_joins_the_gms_with_its_own_skills():
    gm, player = started(), started()
    player.tap("Table").tap("Rule sets").tap("Attributes and skills").fill(
        "New skill", "Piloting"
    ).tap("Add", nth=1)
    edit(player, "Vex", skills=(("Piloting", 4),))
    assert "Piloting 4" in send_card(player, gm, "Vex").tap("Add the card").main
    assert len(gm.table.cards) == 5


def test_a_snapshot_of_the_order_is_only_looked_at():
    gm = started().tap("Send").tap("Initiative order")
    assert "until initiative is rolled" in gm.main
    gm.tap("Fight").tap("Roll initiative")
    player = Window().visit(link_from(gm, "Initiative order"))
    assert "Round 1 Acting" in player.main
    assert not stored(player)


def test_a_long_link_says_where_it_will_not_go_and_offers_a_file():
    noise = "".join(random.Random(0).choices(string.ascii_letters, k=4000))
    gm = edit(started(), "Juno", gear=noise).tap("Send").tap("One card").tap("QR code")
    assert "too long for Discord" in gm.main
    assert f"{len(shown(gm))} parts, shown in turn" in gm.main
    assert len(shown(gm)) > 10
    assert card(scan(Window(), shown(gm)).tap("Add the card"), "Juno").gear == noise
    player = Window().pick(gm.tap("Save as a file").effect.text).tap("Add the card")
    assert card(player, "Juno").gear == noise


def test_on_localhost_the_gm_is_warned_and_can_set_the_public_address():
    gm = started().refresh(address="http://127.0.0.1:8000/").tap("Send").tap("One card")
    assert "other phones cannot open this link" in gm.main
    assert "must start with https://" in gm.fill("Public address", "javascript:go()").alert
    gm.fill("Public address", "https://table.example/dice#/t/x").reload()
    assert gm.field("Link").value.startswith("https://table.example/dice/#/share/3")
    assert "other phones" not in gm.main


def test_a_pasted_message_opens_its_link():
    message = f"Your card (see {link_from(started(), 'One card')}).\nFriday at eight"
    player = Window().tap("Join a table")
    assert "no Ash & Neon link" in player.fill("Paste a link here", "Friday at eight").alert
    assert player.fill("Paste a link here", message).title == "Juno"
