"""The home screen, routes, languages, undo and the log."""

from unittest import mock

import pytest

from ashneon.core.refusal import Gone, Refusal
from ashneon.games.cyberpunk.character import editor_screen
from tests.tables import card, started, stored
from tests.window import Window


def test_a_returning_user_lands_where_they_left_off():
    phone = started().tap("Vex").tap("Hacking")
    assert Window(storage=phone.storage).frame.hash == phone.frame.hash
    phone.tap("All tables")
    assert Window(storage=phone.storage).frame.hash == "#/"


def test_a_table_reopens_on_the_players_own_card():
    phone = started().tap("Brick").tap("All tables").reload().tap("Table 1 Cyberpunk")
    assert phone.find("Brick").attrs["aria-pressed"] == "true"


def test_back_skips_choices_made_within_a_screen():
    phone = started("neuroshima").tap("Pistols").tap("Hard −5").tap("Easy")
    assert phone.back().title == "Cards"


def test_a_detour_returns_to_where_it_began():
    assert started().tap("Table").tap("Backup").tap("Back").title == "Table"


def test_rename_copy_delete_and_bring_back():
    phone = started().tap("Table").fill("Table name", "Night Market").tap("Copy table")
    assert "Night Market 2" in phone.main
    phone.tap("Rename, copy or delete Night Market 2").tap("Delete table")
    assert "Deleted tables Night Market 2" in phone.main
    assert "Deleted tables" not in phone.tap("Undo").main
    phone.tap("Rename, copy or delete Night Market 2").tap("Delete table").reload()
    assert len(phone.tap("Night Market 2").tap("Bring it back").table.cards) == 4


def test_erasing_asks_and_then_leaves_nothing():
    phone = started()
    table = phone.app.session.route.table
    phone.tap("Table").tap("Delete table").tap("Table 1").tap("Erase for good")
    assert "cannot be undone" in phone.alert
    assert stored(phone)
    phone.tap("Erase")
    assert not [key for key in phone.storage.values if table in key]


def test_a_table_needs_a_name():
    phone = started().tap("Table").fill("Table name", "  ")
    assert phone.alert == "A table needs a name."


@pytest.mark.parametrize(
    "text", ["9", "0", "-1", "", "2.5", "1e3", "9" * 5000], ids=lambda text: text[:4]
)
def test_a_number_out_of_range_is_refused_with_the_range(text):
    phone = started().tap("Edit").fill("Name", "Juno Vale")
    before = phone.table
    phone.fill("Physical Prowess", text)
    assert phone.alert == "Physical Prowess must be a whole number from 1 to 8."
    assert phone.table == before
    assert phone.field("Name").value == "Juno Vale"


def test_a_stepper_at_its_end_says_why():
    phone = started().tap("Edit").fill("Physical Prowess", 8).tap("Increase Physical Prowess")
    assert "from 1 to 8" in phone.alert


def test_long_text_is_refused_and_never_cut():
    phone = started().tap("Edit").fill("Name", "x" * 61)
    assert "the limit is 60 characters, and this has 61" in phone.alert
    assert card(phone, "Juno")


def test_an_undone_roll_stays_in_the_log_struck_out():
    phone = started("neuroshima").tap("Pistols").roll(3, 4, 5).tap("Roll 3d20")
    assert "Passed" in phone.frame.announcement
    assert "Undone: Mags Corvin" in phone.undo().text
    assert "Passed" not in phone.main
    (struck,) = phone.tap("Log").all("s")
    assert "Passed" in struck.text
    assert not phone.redo().all("s")


def test_undo_names_all_that_it_takes_back():
    assert "Undone: New card: Juno (and 3 more)" in started().undo().text


def test_undo_with_nothing_to_undo_says_so():
    assert started().undo().undo().alert == "There is nothing to undo."


def test_the_log_folds_a_run_of_steps_and_exports_them_all():
    phone = started().tap("Edit")
    for _ in range(3):
        phone.tap("Increase Physical Prowess")
    assert "Physical Prowess 5 → 8" in phone.undo().redo().tap("Log").main
    lines = phone.undo().tap("Export the whole log").effect.text.splitlines()
    assert lines[-2].endswith("Juno · Physical Prowess: 6 → 7")
    assert lines[-1].endswith("[undone] Juno · Physical Prowess: 7 → 8")


@pytest.mark.parametrize(("browser", "language"), [("pl-PL", "pl"), ("PL", "pl"), ("de", "en")])
def test_the_browsers_language_is_used(browser, language):
    assert Window(language=browser).frame.language == language


def test_a_chosen_language_is_kept():
    assert "Dołącz do stołu" in Window().tap("Polski").reload().main


@pytest.mark.parametrize(
    "location", ["#/nowhere", "#/t/nothing/cards", "#/start?game=chess", "#/manage?table=[[[", "#%"]
)
def test_an_address_that_leads_nowhere_goes_home_and_says_so(location):
    phone = Window(location)
    assert phone.alert
    assert phone.frame.hash == "#/"


def test_the_app_says_when_it_is_ready_for_offline_use():
    assert "Ready for offline use" in started(offline="caching").refresh(offline="ready").text


def test_an_update_is_offered_and_can_be_put_off():
    phone = started().refresh(offline="update")
    assert phone.tap("Update").effect.kind == "update"
    assert "new version" not in phone.tap("Later").text


def test_a_screen_that_refuses_says_why_and_only_one_that_is_gone_gives_way(monkeypatch):
    phone = Window().tap("Start Cyberpunk").tap("Take all four")

    def failing(fault):
        monkeypatch.setattr(editor_screen, "Page", mock.Mock(side_effect=fault))
        return phone.tap("Edit")

    assert failing(Refusal("faulty", "A faulty screen.")).alert == "A faulty screen."
    assert (failing(Gone("gone", "Deleted.")).alert, phone.title) == ("", "Cards")
