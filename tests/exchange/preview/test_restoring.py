"""The three ways to restore a backup over tables that are there."""

import pytest

from tests.exchange.devices import accept, card_link
from tests.tables import backup_from, card, edit, started, stored
from tests.window import Window

WAYS = ["Add what is missing", "Go back to exactly this", "Open as a copy"]


def lines(phone):
    return [
        (line.at, line.entries, line.undone) for line in phone.app.session.history().log.lines()
    ]


def home_names(phone):
    return sorted(save.name for save in phone.app.session.tables.readable())


@pytest.fixture
def apart():
    """A phone, and the backup of another that has since played the same table on its own."""
    phone = started()
    place = phone.frame.hash
    other = Window().pick(backup_from(phone)).tap("Restore").visit(place)
    for minute, (device, name) in enumerate([(other, "Vex"), (phone, "Juno")] * 2, 1):
        device.now += 60 * minute
        edit(device, name, role=f"Role {minute}")
    phone.tap("Brick").tap("Edit").tap("Delete")
    return phone, place, backup_from(other), other


def test_adding_what_is_missing_merges_and_puts_the_log_in_order(apart):
    phone, place, backup, _other = apart
    phone.pick(backup)
    assert "Now Will be Role Hacker Role 3" in phone.main
    assert "The log gains 2 lines" in phone.main
    assert "Bring back Brick" in phone.main
    phone.tap("Restore").visit(place)
    assert [each.role for each in phone.table.cards] == ["Role 4", "Role 3", "Street doctor"]
    roles = [entries[0].get("subject") for _at, entries, _undone in lines(phone)]
    assert list(filter(None, roles)) == ["Vex", "Juno", "Vex", "Juno"]


def test_going_back_gives_exactly_the_backup_as_a_change_that_travels(apart):
    phone, place, backup, other = apart
    accept(other.visit(card_link(phone, "Juno")))
    phone.pick(backup).tap("Go back to exactly this")
    assert "Role Role 4 Gun for hire" in phone.main
    assert "New here: Brick" in phone.main
    assert "The log loses 3 lines" in phone.main
    then = Window().pick(backup).tap("Restore").visit(place)
    assert phone.tap("Restore").visit(place).table == then.table
    assert lines(phone)[:-1] == lines(then)
    assert card(accept(other.visit(card_link(phone, "Juno"))), "Juno").role == "Gun for hire"


def test_a_copy_leaves_the_table_alone(apart):
    phone, _place, backup, _other = apart
    before = stored(phone)
    assert "It will be added as “Table 2”" in phone.pick(backup).tap("Open as a copy").main
    assert stored(phone.tap("Restore")).items() > before.items()
    assert card(phone.tap("Table 2 Cyberpunk"), "Brick")


@pytest.mark.parametrize("way", WAYS)
def test_any_restore_is_undone_whole_even_after_a_reload(apart, way):
    phone, place, _backup, other = apart
    backup = backup_from(started("neuroshima", storage=other.storage))
    table, log = phone.table, lines(phone)
    assert "2 tables restored" in phone.pick(backup).tap(way).tap("Restore").text
    phone.reload().tap("Backup").tap("Undo the last restore")
    assert home_names(phone) == ["Table 1"]
    assert phone.visit(place).table == table
    assert [line for line in lines(phone) if not line[2]] == log
    assert "2 tables restored" in phone.pick(backup).tap(way).tap("Restore").text


def test_a_table_keeps_its_name_beside_a_namesake():
    source = started(storage=started(storage=started().storage).storage)
    phone = started("neuroshima").pick(backup_from(source)).tap("Restore")
    restored = {save.id: save.name for save in phone.app.session.tables.readable()}
    renamed = {save.name: restored[save.id] for save in source.app.session.tables.readable()}
    assert renamed == {"Table 1": "Table 1", "Table 2": "Table 2", "Table 3": "Table 3"}


def test_a_deleted_table_comes_back_only_when_asked():
    phone = started()
    backup = backup_from(phone)
    phone.tap("Table").tap("Delete table")
    assert "Deleted tables" in phone.pick(backup).tap("Restore").main
    assert "Deleted tables" not in phone.pick(backup).tap("Bring back Table 1").tap("Restore").main


@pytest.mark.parametrize(
    ("button", "words"), [("Copy table", "without"), ("Copy with the log", "with")]
)
def test_a_copy_says_whether_the_log_goes_along(button, words):
    phone = started().tap("Table").tap(button)
    assert f"{words} its log" in phone.text
    assert ("New card: Juno" in phone.tap("Table 2 Cyberpunk").tap("Log").main) == (words == "with")


def test_long_new_things_are_listed_without_a_column_of_dashes():
    phone = started("neuroshima")
    other = Window().pick(backup_from(phone)).tap("Restore").visit(phone.frame.hash)
    other.tap("Table").tap("Fight").tap("Add enemies")
    other.tap("Ganger").fill("How many", 3).tap("Add 3 enem")
    shown = phone.pick(backup_from(other)).part("The table")
    assert "Will be added Ganger 1" in shown
    assert "—" not in shown
