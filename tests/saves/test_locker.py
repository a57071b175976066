import msgspec

from ashneon.saves.locker import Locker
from ashneon.saves.memory import MemoryStorage


def test_a_text_is_decoded_again_only_when_it_has_changed():
    storage, decoded = MemoryStorage(), []
    locker = Locker(storage)

    def load():
        locker.begin()
        return locker.load("key", lambda text: decoded.append(text) or msgspec.json.decode(text))

    locker.keep("key", [1])
    locker.commit()
    assert (load(), load(), decoded) == ([1], [1], [])

    storage.set("key", "[2]")  # by another window
    assert (load(), load(), decoded) == ([2], [2], ["[2]"])

    locker.keep("key", [3])  # by a tap that fails before its commit
    assert load() == [2]
