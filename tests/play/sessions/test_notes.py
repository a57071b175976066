"""The GM's notes, in both games."""

import pytest

from ashneon.core.log import worded
from ashneon.exchange.links.outgoing import party_excerpt
from ashneon.games import GAMES
from ashneon.storage.save import to_text
from tests.tables import accepted, backup_from, confirm, link_from, started
from tests.window import Window

SECRET = "The mayor is a machine"
ROLL = {"cyberpunk": "Roll 5 dice", "neuroshima": "Roll 3d20"}


@pytest.fixture(params=GAMES)
def gm(request):
    return started(request.param)


def notes(window):
    return window.tap("Table").tap("The GM's notes")


def with_notes(gm):
    notes(gm).fill("Notes on the table", SECRET).fill("Game session 1", "An ambush")
    return gm


def end_session(gm, number):
    gm.tap(f"End game session {number}")
    return notes(gm.tap("Award " if gm.title == "Awards" else f"End game session {number}"))


def noted_roll(gm):
    gm.tap("Dice").tap(ROLL[gm.app.session.save.game]).tap("Log")
    return gm.tap("Add a note", nth=0).fill("Note", SECRET).tap("Done")


def first_line(gm):
    return gm.all("li")[0].text


def received(link):
    return accepted(Window(), link)


def test_each_game_session_has_its_own_notes(gm):
    end_session(with_notes(gm), 1)
    assert gm.field("Game session 2").value == ""
    gm.tap("Game session 3").fill("Game session 3", "The bridge").reload()
    assert gm.field("Game session 3").value == "The bridge"
    assert gm.tap("Game session 1").field("Game session 1").value == "An ambush"
    assert gm.field("Notes on the table").value == SECRET
    assert SECRET not in gm.tap("Log").text


def test_notes_travel_only_with_their_own_tick(gm):
    with_notes(gm)
    for ticks in (["The table"], ["The table", "private notes"], ["One card", "private notes"]):
        table = received(link_from(gm, *ticks)).table
        assert (table.notes, table.session_notes) == ("", ())
    table = received(link_from(gm, "The table", "Include the GM’s notes")).table
    assert (table.notes, table.session_notes) == (SECRET, gm.table.session_notes)
    assert (
        received(link_from(gm, "The table", "Include the GM’s notes", "One card")).table.notes == ""
    )


def test_the_code_for_phones_holds_no_note(gm):
    noted_roll(with_notes(gm)).tap("Table").tap("Send")
    code = to_text(party_excerpt(gm.app.session))
    assert gm.table.cards[0].name in code
    assert SECRET not in code
    assert "ambush" not in code


def test_a_note_stands_under_its_line_and_is_changed_removed_and_undone(gm):
    assert first_line(noted_roll(gm).reload()).endswith(SECRET)
    assert first_line(gm.tap("Change the note").fill("Note", "No").tap("Done")).endswith("No")
    assert first_line(gm.undo()).endswith(SECRET)
    assert len(gm.tap("Notes").all("li")) == 1
    assert "No notes yet" in gm.tap("Change the note").fill("Note", "").main


def test_a_noted_change_is_not_folded_away_by_the_next(gm):
    notes(gm).tap("Cards").tap("Edit").fill("Name", "A").tap("Log")
    gm.tap("Add a note", nth=0).fill("Note", SECRET).tap("Cards").tap("Edit").fill("Name", "B")
    assert SECRET in gm.tap("Log").main


def test_the_exported_log_has_the_notes_only_when_asked(gm):
    assert SECRET not in noted_roll(gm).tap("Export the log as text").effect.text
    assert f"[Note: {SECRET}]" in gm.tap("Notes").tap("Export the log with the notes").effect.text
    assert not any(SECRET in str(worded(r.entry)) for r in gm.app.session.history().log.records())


def test_a_backup_holds_every_note(gm):
    backup = backup_from(noted_roll(with_notes(gm)))
    other = confirm(Window("#/backup").pick(backup)).visit(gm.frame.hash)
    assert SECRET in other.main
    assert other.table == gm.table
