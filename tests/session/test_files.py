"""Files going out, and names that try to turn the text around."""

import pytest

from ashneon.session.wire import FileReported
from tests.tables import card, edit, started
from tests.window import Window


def test_a_backup_counts_only_once_the_user_has_it():
    phone = started().tap("Firearms 4")
    for _ in range(20):
        phone.tap("Roll 9")
    phone.visit("#/").tap("Back up now").tap("Copy the text").send(FileReported("file_copied"))
    assert "no backup holds" in phone.main
    assert "No backup yet" in phone.main
    phone.tap("I have it")
    assert "no backup holds" not in phone.main
    assert "Last backup: today" in phone.main


@pytest.mark.parametrize(
    "taps",
    [
        ("All tables", "Backup", "Back up now"),
        ("Log", "Export the log"),
        ("Send", "One card", "Save as a file"),
    ],
    ids=["backup", "log", "card"],
)
def test_every_file_can_also_be_sent_or_copied(taps):
    phone = started(can_share_files=True)
    for name in taps:
        phone.tap(name)
    file = phone.effect
    assert (file.kind, "Juno" in file.text) == ("download", True)
    sent = phone.tap("Send the file").effect
    assert (sent.kind, sent.name, sent.text) == ("share_file", file.name, file.text)
    assert f"would not send {file.name}" in phone.send(FileReported("file_not_shared")).alert
    copied = phone.tap("Copy the text").effect
    assert (copied.kind, copied.text) == ("copy_file", file.text)


def test_a_copied_backup_is_restored_by_pasting():
    phone = started().visit("#/backup").tap("Back up now")
    assert "Send the file" not in phone.text
    text = phone.tap("Copy the text").effect.text
    assert "It will be added" in Window("#/open").fill("Paste a link here", f"\n{text}\n").main


@pytest.mark.parametrize("mark", "\u202a\u202b\u202d\u202e\u2066\u2067\u2068")
def test_a_direction_override_is_stored_but_never_shown(mark):
    phone, name = started(), f"Ju{mark}no"
    edit(phone, "Juno", name=name)
    assert card(phone, name)
    shown = [phone.frame]
    for label in ("Edit", "Done", "Firearms 4", "Roll 9", "Log", "Export the log"):
        shown.append(phone.tap(label).frame)
    for part in ("html", "title", "announcement"):
        texts = "".join(getattr(frame, part) for frame in shown)
        assert "Juno" in texts
        assert mark not in texts
    assert mark not in phone.effect.text
    assert name in phone.visit("#/backup").tap("Back up now").effect.text
