from ashneon.core.log import CardAdded
from ashneon.storage.log import TableLog, Unreadable
from ashneon.storage.log_lines import LogChange, LogLine
from ashneon.storage.memory import MemoryStorage
from ashneon.storage.store import Store


def filled(count):
    storage = MemoryStorage()
    store = Store(storage)
    log = TableLog(store, "t", "cyberpunk")
    for number in range(1, count + 1):
        assert log.append(number, [CardAdded(str(number))], "abcd") == number
    store.commit()
    return log, store, storage


def test_records_come_newest_first_across_pages():
    log, _, _ = filled(120)
    assert [record.entry.name for record in log.records()] == [str(n) for n in range(120, 0, -1)]


def test_an_old_step_can_be_struck_out_and_stays():
    log, _, _ = filled(120)
    log.strike(7, undone=True)
    assert [record.step for record in log.records() if record.undone] == [7]


def test_shortening_drops_whole_pages_and_counts_them():
    log, store, storage = filled(320)
    log.shorten(100)
    store.commit()
    assert [record.step for record in log.records()] == list(range(320, 200, -1))
    assert (log.step(1), log.dropped(), log.length()) == ((), 200, 120)
    assert "ashneon:log:t:3" not in storage.values


def test_an_entry_of_an_unknown_kind_is_marked():
    log, _, _ = filled(0)
    log.change(LogChange(into=((0, LogLine(1, ({"type": "Teleported", "to": "Mars"},))),)))
    assert [record.entry for record in log.records()] == [Unreadable()]
