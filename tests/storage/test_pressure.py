"""Full storage, two windows, long logs and large backups. Nothing that was saved is lost."""

import json
import random

import pytest

from ashneon.app.backups.room_commands import KEPT_LINES
from ashneon.core import dates
from ashneon.core.decoding import MAX_BYTES
from ashneon.games.cyberpunk.model.card import MAX_WEAPONS, Weapon
from ashneon.storage.log_lines import PAGE_LINES, LogChange
from ashneon.storage.memory import MemoryStorage
from tests.tables import backup_from, card, edit, started, stored
from tests.window import Window

YEAR_OF_LINES = 14_459


def log_of(phone):
    return phone.app.session.history().log


def fill(phone, but=0):
    """With another site's data, once there is nothing disposable left to make room with."""
    values = phone.storage.values
    for key in [key for key in values if ":undo:" in key or ":spare:" in key]:
        del values[key]
    values["other"] = ""
    values["other"] = "x" * (phone.storage.quota - sum(map(len, values.values())) - but)


def rolled(count):
    phone = started().tap("Firearms 4")
    while log_of(phone).length() < count:
        phone.now += 1
        phone.tap("Roll 9")
    return phone


def with_long_log(count):
    """Real rolls, shuffled, at a line a minute."""
    phone, chance = rolled(120), random.Random(0)
    log = log_of(phone)
    rolls = log.lines()[2:]
    lines = (
        type(line)(phone.now + 60 * number, line.entries, id=f"abcd{number}", cast=line.cast)
        for number, line in enumerate(chance.choices(rolls, k=count - log.length()), 1)
    )
    log.change(LogChange(into=tuple(enumerate(lines, log.length()))))
    phone.app.session.store.commit()
    phone.now += 60 * count
    return phone.refresh()


@pytest.mark.parametrize("room", [0, 300, 1500])
def test_a_page_that_fills_up_with_the_storage_loses_no_saved_line(room):
    phone = rolled(PAGE_LINES - 1)
    fill(phone, but=room)
    phone.tap("Roll 9").tap("Roll 9").tap("Roll 9")
    assert log_of(phone).length() == PAGE_LINES + 2
    assert len(log_of(phone.reload()).lines()) >= PAGE_LINES - 1


def test_a_table_and_its_log_are_saved_together_or_not_at_all():
    phone = started()
    fill(phone, but=250)
    before = stored(phone)
    assert "storage is full" in edit(phone, "Juno", notes="x" * 200).alert
    assert stored(phone) == before


@pytest.mark.parametrize("same_field", [False, True])
def test_a_window_that_could_not_save_does_not_overwrite_one_that_did(same_field):
    one = started().tap("Edit")
    two = Window(storage=one.storage)
    fill(one, but=600)
    one.fill("Gear", "x" * 2000).fill("Role", "Courier").tap("Add a weapon")
    assert "storage is full" in one.alert
    two.fill("Role" if same_field else "Name", "Fixer")
    assert not two.alert
    del one.storage.values["other"]
    assert ("Its change stands" in one.refresh().alert) == same_field
    juno = Window(storage=one.storage).table.cards[0]
    assert (juno.name, juno.role) == (("Juno", "Fixer") if same_field else ("Fixer", "Courier"))
    assert (len(juno.gear), len(juno.weapons)) == (2000, 3)
    assert all(word in two.reload().tap("Log").main for word in ("Fixer", "Courier", "New weapon"))


def test_a_window_whose_unsaved_changes_cannot_be_merged_keeps_them_as_a_copy():
    one = started()
    weapons = tuple(Weapon(id=str(number)) for number in range(MAX_WEAPONS - 1))
    two = Window(storage=edit(one, "Juno", weapons=weapons).storage)
    fill(one, but=600)
    edit(one, "Juno", gear="x" * 2000, weapons=(*weapons, Weapon("Axe", id="axe")))
    edit(two, "Juno", weapons=(*weapons, Weapon("Bow", id="bow")))
    del one.storage.values["other"]
    assert "kept as a copy" in one.refresh().alert
    tables = one.reload().app.session.tables
    saves = map(tables.open, tables.ids())
    last = {save.name: save.table.cards[0].weapons[-1].name for save in saves}
    assert last == {"Table 1": "Bow", "Table 2": "Axe"}


def test_what_lived_only_in_memory_comes_back_from_the_backup_made_then():
    phone = started()
    fill(phone)
    edit(phone, "Juno", weapons=(*card(phone, "Juno").weapons, Weapon("Axe", id="axe")))
    backup, place, table = backup_from(phone), phone.frame.hash, phone.table
    del phone.storage.values["other"]
    assert phone.reload().table != table
    assert phone.pick(backup).tap("Restore").visit(place).table == table


def test_restoring_an_older_backup_over_a_long_log_keeps_every_line():
    phone = with_long_log(2_050)
    backup, place = backup_from(phone), phone.frame.hash
    for _ in range(150):
        phone.tap("Roll 9")
    lines = log_of(phone).lines()
    assert log_of(phone.pick(backup).tap("Restore").visit(place)).lines() == lines


def test_a_backup_that_does_not_fit_changes_nothing_and_says_so():
    source = started("neuroshima", storage=edit(started(), "Juno", notes="x" * 9000).storage)
    phone = started()
    phone.storage.quota = 16_000
    before = stored(phone)
    assert "no room" in phone.pick(backup_from(source)).tap("Restore").alert
    assert "restored" not in phone.text
    assert stored(phone) == before
    assert len(phone.reload().visit("#/").tap("Table 1 Cyberpunk").undo().table.cards) == 0


def test_the_backup_of_a_full_device_opens():
    storage = MemoryStorage()
    phone = started(storage=storage)
    key = f"ashneon:table:{phone.app.session.route.table}"
    save = json.loads(storage.values[key])
    # No character takes more room in a file, for its room in the storage, than one of these.
    cards = [{"id": f"c{n}", "notes": "語" * 10_000} for n in range(96)]
    for number in range(5):
        table = save | {"id": f"t{number}", "table": {"cards": cards}, "marks": {}}
        assert storage.set(f"ashneon:table:t{number}", json.dumps(table, ensure_ascii=False))
    backup = backup_from(phone)
    assert 14_000_000 < len(backup.encode()) < MAX_BYTES
    assert "6 tables restored" in Window().pick(backup).tap("Restore").text


@pytest.mark.slow
def test_a_year_of_weekly_play_keeps_its_whole_log_in_a_fifth_of_the_storage():
    phone = with_long_log(YEAR_OF_LINES)
    phone.tap("Roll 9").reload()
    print(size := sum(map(len, phone.storage.values.values())))
    assert size < 1_000_000
    other = Window().pick(backup_from(phone)).tap("Restore").visit(phone.frame.hash)
    assert len(log_of(other).lines()) == YEAR_OF_LINES + 1


def test_lines_go_only_when_the_user_drops_them_and_the_log_then_says_so():
    phone = with_long_log(KEPT_LINES + 2 * PAGE_LINES)
    place, backup = phone.frame.hash, backup_from(phone)
    fill(phone)
    phone.tap("Roll 9").tap("Make room").tap("Shorten the log")
    assert "The oldest 100 lines will go" in phone.main
    assert "not the whole log" not in phone.tap("Export the log as text").effect.text
    assert not phone.tap("Drop the old lines").alert
    notice = "not the whole log: 100 older lines were dropped"
    assert phone.visit(place).tap("Log").main.index(notice) < 50
    assert notice in phone.tap("Export the log as text").effect.text
    del phone.storage.values["other"]
    assert "not the whole log" not in phone.pick(backup).tap("Restore").visit(place).tap("Log").main
    assert notice in phone.undo().main


def test_deleting_a_table_to_make_room_says_that_only_erasing_does():
    phone = started(storage=started("neuroshima").storage)
    fill(phone)
    edit(phone, "Juno", notes="x" * 500).tap("Make room").tap("Delete table", nth=0)
    assert "takes up room until it is erased" in phone.text
    assert not phone.tap("Erase for good").tap("Erase").alert


def test_a_format_1_log_that_had_dropped_lines_says_so():
    phone = started()
    line = {"at": phone.now - dates.DAY, "entries": [{"type": "TableStarted"}]}
    page = {"format": 1, "number": 43, "lines": [line]}
    phone.storage.values[f"ashneon:log:{phone.app.session.route.table}"] = json.dumps(page)
    assert "150 older lines were dropped" in phone.tap("Log").main
