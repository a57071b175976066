"""A damaged page of the log is read as far as it can be, is owned up to, and is never lost."""

import json

import pytest

from ashneon.core.log import CardAdded
from ashneon.storage.log import TableLog
from ashneon.storage.log_lines import LogChange, LogLine, deflate
from ashneon.storage.memory import MemoryStorage
from ashneon.storage.store import Store
from tests.tables import backup_from, confirm, started
from tests.window import Window

LAST, FIRST = "ashneon:log:t", "ashneon:log:t:0"
NOTICE = "1 page of the log was damaged"


def damaged(key, spoil):
    """A log of 120 lines, with its storage, and the text of the spoilt page."""
    storage = MemoryStorage()
    store = Store(storage)
    log = TableLog(store, "t", "cyberpunk")
    for number in range(1, 121):
        log.append(number, [CardAdded(str(number))], "abcd")
    store.commit()
    text = storage.values[key] = spoil(storage.values[key])
    return reopened(storage), storage, text


def reopened(storage):
    return TableLog(Store(storage), "t", "cyberpunk")


def numbers(log):
    return [line.at for line in log.lines()]


def test_a_sound_log_has_no_damage():
    log, _, _ = damaged(FIRST, str)
    assert (numbers(log), log.damaged()) == (list(range(1, 121)), [])


@pytest.mark.parametrize("key", [FIRST, LAST])
@pytest.mark.parametrize(
    "spoil", [lambda text: text[:-1], lambda text: "?" + text[1:]], ids=["end", "start"]
)
def test_damage_around_the_lines_costs_none(key, spoil):
    log, _, text = damaged(key, spoil)
    assert log.damaged() == [text]
    assert numbers(log) == list(range(1, 121))


def test_a_packed_page_is_read_up_to_where_it_is_cut():
    log, _, text = damaged(FIRST, lambda text: text[: len(text) * 3 // 4])
    read = [number for number in numbers(log) if number <= 50]
    assert 20 < len(read) < 50
    assert numbers(log) == [*range(1, len(read) + 1), *range(51, 121)]
    assert log.damaged() == [text]


def test_one_bad_line_costs_only_itself():
    log, _, _ = damaged(LAST, lambda text: text.replace('{"at":110,', '{"at":110,,'))
    assert numbers(log) == [number for number in range(1, 121) if number != 110]
    lines = [{"at": at, "entries": []} for at in (1, -2, 3)]
    page = json.dumps({"format": 3, "number": 0, "packed": deflate(lines)}, separators=",:")
    log, _, _ = damaged(FIRST, lambda _text: page)
    assert (numbers(log)[:3], log.damaged()) == ([1, 3, 51], [page])


def test_a_missing_page_counts_as_damaged():
    _, storage, _ = damaged(FIRST, str)
    del storage.values["ashneon:log:t:1"]
    assert reopened(storage).damaged() == [""]


REWRITES = {
    "a tap": lambda log: log.append(200, [CardAdded("next")], "abcd"),
    "an undo": lambda log: [log.strike(step, undone=True) for step in (2, 102)],
    "a merge": lambda log: log.change(LogChange(into=((0, LogLine(0, ())),))),
    "a restore": lambda log: log.change(LogChange(out=tuple(range(120)))),
    "shortening": lambda log: log.shorten(10),
}


@pytest.mark.parametrize("key", [FIRST, LAST])
@pytest.mark.parametrize("rewrite", list(REWRITES))
def test_the_text_outlasts_whatever_rewrites_the_page(key, rewrite):
    _, storage, text = damaged(key, lambda text: text[:-60])
    for _again in range(2):
        store = Store(storage)
        REWRITES[rewrite](TableLog(store, "t", "cyberpunk"))
        store.commit()
        assert reopened(storage).damaged() == [text]


def test_no_step_is_given_twice_after_the_last_page_is_lost():
    log, _, _ = damaged(LAST, lambda _text: "{")
    assert log.append(200, [CardAdded("next")], "abcd") > 120
    assert numbers(log) == [*range(1, 101), 200]


def test_the_log_its_exports_and_a_restored_backup_all_say_so():
    gm = started().tap("Dice")
    for _roll in range(120):
        gm.key("r")
    assert NOTICE not in gm.tap("Log").main
    key = f"ashneon:log:{gm.app.session.route.table}:0"
    text = gm.storage.values[key] = gm.storage.values[key][:700]
    assert NOTICE in gm.reload().main
    assert NOTICE in gm.tap("Export the log as text").effect.text
    assert NOTICE in gm.tap("Export the whole log").effect.text
    backup = backup_from(gm)
    assert json.loads(backup)["tables"][0]["damaged"] == [text]
    other = confirm(Window().pick(backup))
    assert NOTICE in other.visit(gm.frame.hash).main
