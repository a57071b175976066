"""Backups, and the faults of storage."""

import json

import pytest

from ashneon.app.backups.commands import BackUp
from ashneon.core import dates
from ashneon.core.dice import RandomDice
from ashneon.games.cyberpunk.rolls import tray_screen
from ashneon.kit.actions import encode_action
from ashneon.session.wire import Tapped
from ashneon.storage.memory import MemoryStorage
from tests.tables import backup_from, card, edit, started, stored
from tests.window import Window


def key_of(phone, kind="table"):
    return f"ashneon:{kind}:{phone.app.session.route.table}"


def test_restoring_twice_adds_nothing():
    backup = backup_from(started())
    phone = Window().pick(backup).tap("Restore")
    assert "Last backup: today" in phone.main
    before = stored(phone)
    assert "There is nothing new here" in phone.pick(backup).main
    assert stored(phone.tap("Restore")) == before


def test_a_backup_resaved_by_an_editor_is_the_same_backup():
    phone = started("neuroshima")
    resaved = json.dumps(json.loads(backup_from(phone)), indent="\t", sort_keys=True)
    assert "There is nothing new here" in phone.pick(resaved.replace("\n", "\r\n")).main


def test_the_reminder_waits_for_real_play_and_can_be_put_off():
    phone = started().tap("Firearms 4")
    place, reminder = phone.frame.hash, "no backup holds"
    assert reminder not in phone.visit("#/").main
    phone.visit(place)
    for _ in range(20):
        phone.tap("Roll 9")
    assert reminder in phone.visit("#/").main
    assert reminder not in phone.tap("Later").main
    phone.now += 4 * dates.DAY
    phone.refresh().tap("Back up now").tap("I have it")
    phone.now += 5 * dates.DAY
    assert "Last backup: 5 days ago" in phone.refresh().main
    assert reminder not in phone.main


def test_a_player_who_lands_in_a_table_is_reminded_once_and_not_during_the_evening():
    phone = started().tap("Firearms 4")
    for _ in range(20):
        phone.tap("Roll 9")
    assert "no backup holds" not in phone.reload().text
    phone.now += 6 * dates.DAY
    assert "no backup holds" in phone.reload().text
    assert "no backup holds" not in phone.reload().text


def test_the_first_table_asks_for_persistent_storage():
    assert Window(persistent=False).tap("Start Cyberpunk").effect.kind == "persist"


@pytest.mark.parametrize(
    ("installed", "shares", "effects"),
    [(False, True, ["download"]), (True, True, ["share_file"]), (True, False, [])],
)
def test_an_iphones_installed_app_never_downloads(installed, shares, effects):
    phone = started(iphone=True, installed=installed, can_share_files=shares)
    phone.send(Tapped(encode_action(BackUp())))
    assert [each.kind for each in phone.frame.effects] == effects
    assert phone.tap("Copy the text").effect.kind == "copy_file"


def test_an_iphone_is_told_of_the_seven_days_until_the_app_is_installed():
    assert "seven days" in started(iphone=True).tap("All tables").tap("Install the app").main
    assert "seven days" not in Window("#/backup", iphone=True, installed=True).main


def test_undo_steps_and_spares_make_room_before_anything_is_at_risk():
    phone = started()
    phone.storage.quota = sum(map(len, phone.storage.values.values())) + 100
    edit(phone, "Juno", notes="x" * 1000)
    assert not phone.alert
    assert key_of(phone, "spare") not in phone.storage.values
    assert card(phone.reload(), "Juno").notes


def test_with_storage_full_play_goes_on_and_is_saved_once_there_is_room():
    phone = started()
    phone.storage.quota = 5000
    edit(phone, "Juno", notes="x" * 9000)
    assert "storage is full" in phone.alert
    assert not card(Window(storage=phone.storage), "Juno").notes
    assert "x" * 9000 in phone.tap("Back up now").effect.text
    phone.storage.quota = 100_000
    assert not phone.tap("Log").alert
    assert card(phone.reload(), "Juno").notes


def test_with_storage_blocked_play_and_undo_work_under_a_banner():
    phone = started(storage=MemoryStorage(quota=0))
    assert "blocks storage" in phone.alert
    assert not phone.undo().table.cards


def test_storage_cleared_while_open_is_put_back_with_the_other_tables():
    phone = started(storage=started("neuroshima").storage)
    before = stored(phone)
    phone.storage.values.clear()
    assert "was cleared" in phone.tap("Log").alert
    assert stored(phone) == before
    assert not phone.tap("Back up now").alert


def test_a_table_erased_in_another_window_is_not_put_back():
    phone = started()
    other = Window(storage=phone.storage)
    other.tap("Table").tap("Delete table").tap("Table 1").tap("Erase for good").tap("Erase")
    assert phone.refresh().frame.hash == "#/"
    assert not stored(phone)


@pytest.mark.parametrize(("old", "new"), [("}]", ""), ('"damage":2', '"damage":99')])
def test_a_damaged_save_offers_its_last_good_copy_and_is_kept(old, new):
    phone = started(storage=started("neuroshima").storage)
    table, key = phone.table, key_of(phone)
    damaged = phone.storage.values[key] = phone.storage.values[key].replace(old, new)
    phone.reload()
    assert phone.title == "Damaged save"
    assert phone.tap("Download the saved text").effect.text == damaged
    assert phone.tap("Use the last good copy").table == table
    assert phone.visit("#/backup").tap("Download the damaged text").effect.text == damaged


def test_a_newer_save_is_never_overwritten():
    phone = started()
    key, backup = key_of(phone), backup_from(phone)
    newer = phone.storage.values[key] = phone.storage.values[key].replace(
        '"format":3', '"format":99'
    )
    phone.tap("Vex")
    assert "newer version" in phone.alert
    assert "last good copy" not in phone.text
    phone.pick(backup).tap("Restore")
    assert phone.storage.values[key] == newer
    assert newer in json.loads(backup_from(phone))["unreadable"].values()


def test_a_window_that_has_not_redrawn_still_builds_on_the_others_change():
    one = started().tap("Edit")
    two = Window(storage=one.storage)
    one.fill("Name", "Juno Vale")
    two.tap("Increase Firearms")
    assert card(one.refresh(), "Juno Vale").level("skills", "firearms") == 5


def test_undo_asks_before_it_takes_back_another_windows_change():
    one = started().tap("Edit")
    two = Window(storage=one.storage)
    one.fill("Name", "Juno Vale")
    assert "made in another window: Juno" in two.undo().alert
    assert card(two, "Juno Vale")
    assert card(two.tap("Undo anyway"), "Juno")


@pytest.mark.parametrize("failing", ["move", "view"])
def test_after_an_unexpected_exception_the_state_before_it_stands(monkeypatch, failing):
    phone = started().tap("Firearms 4")
    phone.crashes_allowed = True
    before = stored(phone)
    if failing == "move":
        monkeypatch.setattr(phone.dice, "roll", lambda sides: RandomDice().roll(0))
    else:
        monkeypatch.setattr(tray_screen, "Page", None)
    phone.tap("Roll 9")
    assert "nothing was changed" in phone.alert
    assert "Traceback" in phone.field("Details").value
    assert stored(phone) == before
