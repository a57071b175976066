import msgspec

from ashneon.storage.memory import MemoryStorage
from ashneon.storage.store import Store


def test_a_text_is_decoded_again_only_when_it_has_changed():
    storage, decoded = MemoryStorage(), []
    store = Store(storage)

    def load():
        store.begin()
        return store.load("key", lambda text: decoded.append(text) or msgspec.json.decode(text))

    store.keep("key", [1])
    store.commit()
    assert (load(), load(), decoded) == ([1], [1], [])

    storage.set("key", "[2]")  # by another window
    assert (load(), load(), decoded) == ([2], [2], ["[2]"])

    store.keep("key", [3])  # by a tap that fails before its commit
    assert load() == [2]
