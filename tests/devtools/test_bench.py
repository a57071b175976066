import pytest

from ashneon.saves.memory import MemoryStorage
from devtools.bench import tables
from tests.sitting import Sitting


@pytest.mark.parametrize("size", [tables.USUAL, tables.LARGE])
def test_the_measured_fight_is_the_one_that_the_figures_name(size):
    saved = tables.saved(size._replace(log=1))
    storage = MemoryStorage()
    storage.values = saved.storage
    phone = Sitting(saved.places["targets"], storage=storage)
    assert (len(phone.table.cards), len(phone.table.fight.order)) == (size.cards, size.fighters)
    first = next(each for each in phone.all("button") if "person" in each.attrs.get("class", ""))
    exchange = phone.press(first).tap("Roll attack").table.pending.exchange
    assert [len(side.faces) for side in exchange.sides] == [24, 16]
