"""The log reads in any language, and takes no number that play could not have made."""

import re

from msgspec import inspect

from ashneon.core.log import Entry, worded
from ashneon.core.words import set_language
from ashneon.games.neuroshima.character import entries
from ashneon.games.neuroshima.checks import entries as roll_entries
from ashneon.games.neuroshima.checks import opposed_entries


def test_what_was_logged_in_english_reads_in_polish(phone):
    phone.tap("Create step by step").tap("The desert").tap("3 Specialisation").tap("Warrior")
    phone.tap("1 Origin").tap("Skip the guide").fill("Origin", "New York").tap("Done")
    phone.tap("Build 12").tap("Roll 3d20").tap("Opposed").tap("Roll")
    assert "\ue000" not in phone.frame.html
    assert "\ue000" not in phone.tap("Group").tap("Roll for everyone").frame.html
    phone.tap("Cards").tap("No wounds").tap("Add with a pain test").tap("Roll 3d20")
    assert "\ue000" not in phone.frame.html
    phone.tap("Rest").tap("Experience").tap("Record an award").tap("Award 200 XP")
    records = list(phone.app.session.history().log.records())
    set_language("pl")
    words = " ".join(" ".join(worded(record.entry)[:3]) for record in records)
    assert "Wojownik" in words
    assert not re.search("Unnamed|desert|Perception|Warrior|New York", words)


def unbounded(kind, path):
    if isinstance(kind, inspect.IntType) and None in (kind.ge, kind.le):
        yield path
    for field in getattr(kind, "fields", ()):
        yield from unbounded(field.type, f"{path}.{field.name}")
    inner = [getattr(kind, name) for name in ("item_type", "value_type") if hasattr(kind, name)]
    for each in (*inner, *getattr(kind, "types", ()), *getattr(kind, "item_types", ())):
        yield from unbounded(each, path)


def descendants(kind):
    return [each for child in kind.__subclasses__() for each in (child, *descendants(child))]


def test_every_number_is_bounded():
    modules = (entries.__name__, roll_entries.__name__, opposed_entries.__name__)
    kinds = [each for each in descendants(Entry) if each.__module__ in modules]
    assert {roll_entries.Tested, opposed_entries.Opposed, entries.Bought} <= set(kinds)
    found = [path for each in kinds for path in unbounded(inspect.type_info(each), each.__name__)]
    assert found == []
