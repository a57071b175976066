import pytest

from ashneon.storage.memory import MemoryStorage
from devtools.bench import tables
from devtools.bench.profile import Stretch, shares
from tests.window import Window


@pytest.mark.parametrize("size", [tables.USUAL, tables.LARGE])
def test_the_measured_fight_is_the_one_that_the_figures_name(size):
    saved = tables.saved(size._replace(log=1))
    storage = MemoryStorage()
    storage.values = saved.storage
    phone = Window(saved.places["targets"], storage=storage)
    assert (len(phone.table.cards), len(phone.table.fight.order)) == (size.cards, size.fighters)
    first = next(each for each in phone.all("button") if "person" in each.attrs.get("class", ""))
    exchange = phone.press(first).tap("Roll attack").table.pending.exchange
    assert [len(side.faces) for side in exchange.sides] == [24, 16]


@pytest.mark.parametrize(("place", "keys"), [("shot", "a1r"), ("hit", "a"), ("melee", "rr")])
def test_the_taps_of_a_neuroshima_fight_can_be_repeated(place, keys):
    saved = tables.saved(tables.USUAL._replace(log=1))
    storage = MemoryStorage()
    storage.values = saved.storage
    phone = Window(saved.places[place], storage=storage)
    start = phone.table.fight, phone.title
    for key in keys:
        phone.press(next(b for b in phone.all("button") if b.attrs.get("aria-keyshortcuts") == key))
    assert phone.table.fight != start[0]
    for _move in range(keys.count("r") or 1):
        phone.undo()
    assert (phone.table.fight, phone.title) == start


def test_a_moment_of_a_tap_counts_once_for_the_innermost_phase():
    stretches = [
        Stretch(50, 140, "script"),
        Stretch(110, 120, "python"),
        Stretch(125, 135, "layout"),
        Stretch(190, 260, "paint"),
        Stretch(300, 310, "layout"),
    ]
    assert shares(Stretch(100, 200, "rest"), stretches) == {
        "script": 20,
        "python": 10,
        "layout": 10,
        "paint": 10,
        "rest": 50,
    }
