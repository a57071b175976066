"""Copies of a card meet: late, twice, out of order, and changed on both sides."""

import json
from pathlib import Path

import pytest
from msgspec.structs import replace

from ashneon.games.cyberpunk.model.card import Weapon
from ashneon.games.neuroshima.experience import ledger
from ashneon.games.neuroshima.experience.moves import SetOpeningBalance
from ashneon.games.neuroshima.model.card import MAX_WOUNDS, Wound
from ashneon.storage.memory import MemoryStorage
from tests.exchange.devices import MAGS, NOTHING_NEW, accept, card_link, join, joined, send_card
from tests.tables import SITE, backup_from, card, do, edit, link_from, stored
from tests.window import Window

FIXTURES = Path(__file__).parents[2] / "storage" / "fixtures"


def wound(key, grade="light", place="torso", penalty=15):
    return Wound(key, grade, place, penalty)


def delete(phone, name):
    phone.tap("Cards").tap(name).tap("Edit").tap("Delete")


def names(phone):
    return [each.name for each in phone.table.cards]


def test_a_link_opened_again_after_a_later_one_brings_nothing_new():
    gm, player = joined("cyberpunk", "Juno")
    hurt = card_link(edit(gm, "Juno", damage=3), "Juno")
    healed = card_link(edit(gm, "Juno", damage=0), "Juno")
    assert card(accept(player.visit(hurt)), "Juno").damage == 3
    accept(player.visit(healed))
    assert NOTHING_NEW in player.visit(hurt).main
    assert card(accept(player), "Juno").damage == 0


@pytest.mark.parametrize("since", ["nothing", "a new phone", "12 visits to Share"])
def test_an_earlier_weeks_link_rolls_nothing_back(since):
    gm, player = joined()
    weeks = [card_link(edit(gm, MAGS, gambles=week)) for week in (1, 2)]
    accept(player.visit(weeks[1]))
    if since == "a new phone":
        player = Window().pick(backup_from(player)).tap("Restore")
    for visit in range(12 if since == "12 visits to Share" else 0):
        card_link(edit(player, MAGS, profession=f"Job {visit}"))
    assert NOTHING_NEW in player.visit(weeks[0]).main
    assert card(accept(player), MAGS).gambles == 2


def test_wounds_added_on_each_side_both_stand_in_the_same_order_everywhere():
    gm, player = joined()
    edit(gm, MAGS, wounds=(wound("a"),))
    edit(player, MAGS, wounds=(wound("b", "heavy", "head"),))
    links = card_link(gm), card_link(player)
    assert "may be the same" not in gm.visit(links[1]).main
    assert card(accept(gm), MAGS) == card(accept(player.visit(links[0])), MAGS)
    assert {each.id for each in card(gm, MAGS).wounds} == {"a", "b"}


def test_two_like_wounds_are_both_kept_and_flagged():
    gm, player = joined()
    edit(gm, MAGS, wounds=(wound("a"),))
    assert "may be the same" in send_card(edit(player, MAGS, wounds=(wound("b"),)), gm).main
    assert len(card(accept(gm), MAGS).wounds) == 2


@pytest.mark.parametrize(
    ("mine", "theirs", "merged"),
    [
        ("Gun, 9 rounds\nBag\nRope", "Gun, 9 rounds\nBag", "Gun, 9 rounds\nBag\nRope"),
        ("Map\nGun, 9 rounds\nBag", "Gun, 9 rounds\nBag, torch", "Map\nGun, 9 rounds\nBag, torch"),
        ("Rifle, 9 rounds\nBag", "Gun, 8 rounds\nBag", "Rifle, 8 rounds\nBag"),
        ("Gun, 8 rounds\nBag", "Gun, 9 rounds\nSack", "Gun, 8 rounds\nSack"),
        ("Gun, 9 rounds", "Gun, 9 rounds\nRope\nBag", "Gun, 9 rounds\nRope"),
        ("Bag\nGun, 9 rounds", "Gun, 9 rounds\nBag", "Bag\nGun, 9 rounds"),
        ("Gun, 9 rounds\nBag\nRope", "Gun, 9 rounds\nBag\nRope", "Gun, 9 rounds\nBag\nRope"),
    ],
)
def test_gear_that_is_typed_as_text_merges_thing_by_thing(mine, theirs, merged):
    gm, _ = joined("cyberpunk", "Juno")
    player = join(edit(gm, "Juno", gear="Gun, 9 rounds\nBag"), "Juno")
    links = [
        card_link(edit(phone, "Juno", gear=text), "Juno")
        for phone, text in ((gm, mine), (player, theirs))
    ]
    for phone, link in ((gm, links[1]), (player, links[0])):
        assert "conflict" not in phone.visit(link).main
        assert card(accept(phone), "Juno").gear == merged


def test_a_different_piece_of_gear_added_on_each_side_stands():
    gm, player = joined("cyberpunk", "Juno")
    gear = card(gm, "Juno").gear
    edit(gm, "Juno", gear=f"{gear}, a rope")
    accept(send_card(edit(player, "Juno", gear=f"{gear}, a torch"), gm, "Juno"))
    assert card(gm, "Juno").gear in (f"{gear}, a rope, a torch", f"{gear}, a torch, a rope")


@pytest.mark.parametrize(
    ("answer", "kept"),
    [
        ("Keep mine", {"8 rounds"}),
        ("Take theirs", {"7 rounds"}),
        ("Keep both", {"7 rounds", "8 rounds"}),
    ],
)
def test_one_thing_reworded_on_both_sides_is_a_conflict(answer, kept):
    gm, _ = joined("cyberpunk", "Juno")
    player = join(edit(gm, "Juno", gear="Gun, 9 rounds"), "Juno")
    edit(gm, "Juno", gear="Gun, 8 rounds")
    send_card(edit(player, "Juno", gear="Gun, 7 rounds"), gm, "Juno")
    assert "Gun, 8 rounds Gun, 7 rounds" in gm.main
    assert set(card(accept(gm.tap(answer)), "Juno").gear.split(", ")) == {"Gun", *kept}
    assert "conflict" not in send_card(gm, player, "Juno").main
    assert card(accept(player), "Juno") == card(gm, "Juno")


def test_damage_set_on_both_sides_is_a_conflict_and_its_answer_travels():
    gm, player = joined("cyberpunk", "Juno")
    third = join(gm, "Juno")
    edit(gm, "Juno", damage=2)
    theirs = card_link(edit(player, "Juno", damage=3), "Juno")
    accept(third.visit(theirs))
    assert "Mine Theirs Both 2 3 5" in gm.visit(theirs).main
    assert card(accept(gm.tap("Keep mine")), "Juno").damage == 2
    assert NOTHING_NEW in gm.visit(theirs).main
    accept(gm)
    for phone in (player, third):
        assert "conflict" not in send_card(gm, phone, "Juno").main
        assert card(accept(phone), "Juno").damage == 2


def test_boxes_from_one_side_and_damage_from_the_other_are_fitted_and_flagged():
    gm, player = joined("cyberpunk", "Juno")
    edit(gm, "Juno", boxes=4)
    assert (
        "does not fit the health boxes"
        in send_card(edit(player, "Juno", damage=6), gm, "Juno").main
    )
    assert card(accept(gm), "Juno").boxes == 4


@pytest.mark.parametrize(("answer", "damages"), [("Keep mine", [1]), ("Take theirs", [5, 1])])
def test_removing_an_item_that_the_other_side_changed_is_a_conflict(answer, damages):
    gm, player = joined("cyberpunk", "Juno")
    pistol, knife = card(gm, "Juno").weapons
    edit(gm, "Juno", weapons=(knife,))
    edit(player, "Juno", weapons=(replace(pistol, damage=5), knife))
    assert "1 conflict" in send_card(player, gm, "Juno").main
    accept(gm.tap(answer))
    assert "conflict" not in send_card(gm, player, "Juno").main
    for phone in (gm, accept(player)):
        assert (
            sorted((each.damage for each in card(phone, "Juno").weapons), reverse=True) == damages
        )


def test_a_merge_that_breaks_a_limit_says_so_and_changes_nothing():
    gm, player = joined()
    for side, phone in (("a", gm), ("b", player)):
        edit(phone, MAGS, wounds=tuple(wound(f"{side}{n}") for n in range(MAX_WOUNDS // 2 + 1)))
    before = stored(gm)
    assert f"its limit of {MAX_WOUNDS}" in send_card(player, gm).alert
    assert stored(gm.tap("Update")) == before


@pytest.mark.parametrize("what", [("The table", "Brick"), ("One card", "Vex")])
def test_a_deleted_card_stays_deleted_with_an_offer_to_bring_it_back(what):
    gm, player = joined("cyberpunk", "Vex")
    link = link_from(gm, *what)
    delete(player, "Vex")
    assert NOTHING_NEW in player.visit(link).main
    assert "Vex" not in names(accept(player))
    assert "Vex" in names(accept(player.visit(link).tap("Bring back Vex")))
    assert "Vex" in names(accept(gm.visit(link_from(player, "The table"))))


def test_a_deletion_travels_with_the_table_but_a_card_left_out_is_none():
    gm, player = joined("cyberpunk", "Juno")
    delete(gm, "Vex")
    assert "Will be deleted: Vex" in player.visit(link_from(gm, "The table", "Brick")).main
    assert names(accept(player)) == ["Juno", "Brick", "Saint"]
    accept(player.visit(link_from(gm.undo(), "The table")))
    assert "Vex" in names(player)


@pytest.mark.parametrize("change", [{"role": "Fixer"}, {"notes": "Mine alone"}])
@pytest.mark.parametrize("ticks", [(), ("Brick",)])
def test_a_phone_keeps_apart_a_deleted_card_that_it_has_changed(change, ticks):
    gm, player = joined("cyberpunk", "Juno")
    delete(gm, "Vex")
    edit(player, "Vex", **change)
    assert "Keep a copy of Vex" in player.visit(link_from(gm, "The table", *ticks)).main
    assert "Vex" not in names(accept(player))
    kept = card(player.tap("All tables").tap("Vex", nth=0), "Vex")
    assert {field: getattr(kept, field) for field in change} == change


def test_deleting_a_card_that_the_gm_has_changed_is_a_conflict():
    gm, player = joined("cyberpunk", "Juno")
    delete(player, "Vex")
    edit(gm, "Vex", role="Fixer")
    assert "They deleted this card" in gm.visit(link_from(player, "The table")).main
    assert "Vex" in names(accept(gm))


@pytest.mark.parametrize("what", [("The table",), ("One card", "Vex")])
def test_a_deleted_table_stays_deleted_with_an_offer_to_bring_it_back(what):
    gm, player = joined("cyberpunk", "Vex")
    link = link_from(gm, *what)
    player.tap("Table").tap("Delete table")
    assert "stays deleted unless" in player.visit(link).main
    assert "Deleted tables" in player.tap("Not now").visit("#/").main
    assert len(player.visit(link).tap("Bring it back").table.cards) == 4
    assert len(player.app.session.tables.ids()) == 1


@pytest.mark.parametrize(
    ("theirs", "answer", "notes"),
    [
        ("", None, "Mine"),
        ("Theirs", None, "Mine"),
        ("Theirs", "Take theirs", "Theirs"),
        ("Theirs", "Keep both", "Mine\n\nTheirs"),
    ],
)
def test_private_notes_that_arrive_never_replace_mine_unasked(theirs, answer, notes):
    gm, player = joined()
    edit(gm, MAGS, notes="Mine")
    send_card(edit(player, MAGS, notes=theirs, gambles=1), gm, MAGS, "Include private notes")
    assert card(accept(gm.tap(answer) if answer else gm), MAGS).notes == notes


def test_notes_left_out_of_one_link_still_arrive_with_a_later_one():
    gm, player = joined()
    accept(send_card(edit(player, MAGS, notes="Secret", gambles=1), gm))
    assert (
        card(accept(send_card(player, gm, MAGS, "Include private notes")), MAGS).notes == "Secret"
    )


def test_the_opening_balance_arrives():
    gm, player = joined()
    for xp in (100, 250, 0):
        do(player, SetOpeningBalance(card(player, MAGS).id, xp))
        assert ledger.balance(card(accept(send_card(player, gm)), MAGS)) == xp


def test_after_undoing_a_merge_the_same_link_offers_its_changes_again():
    gm, player = joined()
    edit(gm, MAGS, profession="Nurse")
    link = card_link(edit(player, MAGS, gambles=7, profession="Surgeon"))
    offered = gm.visit(link).main
    assert card(accept(gm.tap("Take theirs")).undo(), MAGS).gambles == 100
    assert gm.visit(link).main == offered
    assert NOTHING_NEW in gm.tap("Not now").redo().visit(link).main


def test_an_undo_travels():
    gm, player = joined()
    accept(send_card(edit(player, MAGS, gambles=7), gm))
    assert card(accept(send_card(player.undo(), gm)), MAGS).gambles == 100


def test_an_old_link_opened_again_leaves_the_next_merge_clean():
    gm, player = joined()
    old = card_link(edit(player, MAGS, gambles=7))
    accept(gm.visit(old))
    accept(send_card(edit(player, MAGS, gambles=8), gm))
    accept(gm.visit(old))
    edit(gm, MAGS, profession="Nurse")
    assert "conflict" not in send_card(edit(player, MAGS, gambles=9), gm).main
    assert (card(accept(gm), MAGS).gambles, card(gm, MAGS).profession) == (9, "Nurse")


def test_a_tables_name_travels():
    gm, player = joined()
    other = Window(address=SITE).tap("Start Cyberpunk").visit(link_from(gm, "The table"))
    assert accept(other).app.session.save.name == "Table 1"
    assert NOTHING_NEW in gm.visit(link_from(other, "The table")).main
    player.tap("Table").fill("Table name", "The Convoy")
    assert accept(other.visit(link_from(player, "The table"))).app.session.save.name == "The Convoy"


def format_1_device(change=None):
    storage = MemoryStorage()
    storage.values = json.loads((FIXTURES / "v1-storage.json").read_bytes())
    saves = {key: json.loads(text) for key, text in storage.values.items() if ":table:" in key}
    key, save = next(pair for pair in saves.items() if pair[1]["game"] == "cyberpunk")
    if change:
        change(save["table"]["cards"][0])
        storage.values[key] = json.dumps(save)
    return Window(f"#/t/{save['id']}", storage=storage, address=SITE)


def test_two_devices_that_migrate_one_card_agree_on_it_and_on_its_past():
    one, two = format_1_device(), format_1_device(lambda each: each.update(notes="Only here"))
    name = one.table.cards[0].name
    assert NOTHING_NEW in two.visit(link_from(one, "The table")).main
    weapons = (Weapon("Pipe", id="new"), *card(one, name).weapons[1:])
    assert (
        "conflict" not in send_card(edit(one, name, role="Fixer", weapons=weapons), two, name).main
    )
    assert card(accept(two), name) == replace(card(one, name), notes="Only here")


@pytest.mark.parametrize(
    "change",
    [lambda each: each.update(role="Fixer"), lambda each: each["weapons"].pop()],
    ids=["a field", "an item"],
)
def test_where_two_migrated_cards_differ_that_is_a_conflict(change):
    one, two = format_1_device(), format_1_device(change)
    name = one.table.cards[0].name
    links = card_link(one, name), card_link(two, name)
    for phone, link in ((two, links[0]), (one, links[1])):
        before = phone.table
        assert "1 conflict" in phone.visit(link).main
        assert accept(phone).table == before


@pytest.mark.parametrize("name", json.loads((FIXTURES / "v1-links.json").read_bytes()))
def test_a_link_of_format_1_never_rolls_a_card_back_in_silence(name):
    link = json.loads((FIXTURES / "v1-links.json").read_bytes())[name]
    phone = Window().visit(link)
    if "Not now" not in phone.text:  # a snapshot
        assert not stored(phone)
        return
    first = accept(phone).table.cards[0]
    edit(phone, first.name, name="Renamed", gear="")
    assert NOTHING_NEW in phone.visit(link).main
    assert accept(phone).table.cards[0].name == "Renamed"


def test_a_backup_of_format_1_is_a_conflict_wherever_it_differs():
    phone = format_1_device()
    place, first = phone.frame.hash, phone.table.cards[0]
    edit(phone, first.name, role="Fixer", weapons=first.weapons[1:])
    changed = phone.table.cards[0]
    assert "2 conflicts" in phone.pick((FIXTURES / "v1-backup.json").read_text("utf-8")).main
    assert phone.tap("Restore").visit(place).table.cards[0] == changed
