"""What each released format stored must open, whole, for ever. Never edit these fixtures.

`v<n>-meaning.json` spells out every field, defaults included, so a changed default fails here too.
"""

import json
from pathlib import Path

import msgspec
import pytest

from ashneon.core.log import wording_of
from ashneon.exchange.links import link
from ashneon.exchange.links.excerpt import load_incoming
from ashneon.games import GAMES
from ashneon.storage.log import Unreadable
from ashneon.storage.memory import MemoryStorage
from tests.window import Window

FIXTURES = Path(__file__).parent / "fixtures"
RELEASED = (1, 2, 3)

pytestmark = pytest.mark.parametrize("version", RELEASED)


def fixture(version, name):
    return json.loads((FIXTURES / f"v{version}-{name}.json").read_bytes())


def spelled_out(value):
    if isinstance(value, msgspec.Struct):
        value = dict(
            zip(value.__struct_encode_fields__, msgspec.structs.astuple(value), strict=True)
        )
    if isinstance(value, dict):
        return {key: spelled_out(each) for key, each in value.items()}
    if isinstance(value, tuple | list):
        return [spelled_out(each) for each in value]
    return msgspec.to_builtins(value)


def as_effects(then):
    """What a symptom or a standing penalty of formats 1 and 2 means in format 3."""
    if then.keys() == {"stage", "stat", "points", "percent"}:
        kind, amount = (
            ("points", -then["points"]) if then["points"] else ("percent", then["percent"])
        )
        return {
            "stage": then["stage"],
            "effect": {"kind": kind, "amount": amount, "on": then["stat"]},
        }
    if then.keys() == {"id", "name", "percent", "attributes"}:
        percent, attributes = then["percent"], then["attributes"]
        effects = [{"kind": "percent", "amount": percent, "on": each} for each in attributes]
        change = 0 if attributes else percent
        return {"id": then["id"], "name": then["name"], "change": change, "effects": effects}
    return then


def assert_holds(now, then, path="$"):
    """Later formats may add fields."""
    if isinstance(then, dict):
        then = as_effects(then)
        for key, value in then.items():
            assert_holds(now[key], value, f"{path}.{key}")
    elif isinstance(then, list):
        for place, pair in enumerate(zip(now, then, strict=True)):
            assert_holds(*pair, f"{path}[{place}]")
    else:
        assert now == then, path


def assert_tables_whole(phone, meaning):
    assert {each["game"] for each in meaning["tables"].values()} <= set(GAMES)
    for key, then in meaning["tables"].items():
        phone.visit(f"#/t/{key}")
        assert not phone.alert
        assert_holds(spelled_out(phone.table), then["table"])
        assert_holds(spelled_out(phone.app.session.save.marks), then.get("marks", {}))
        entries = [record.entry for record in phone.app.session.history().log.records()]
        assert len(entries) == then["entries"]
        assert Unreadable() not in entries
        assert all(wording_of(entry).title for entry in entries)


def test_the_storage_opens_with_its_undo_steps(version):
    storage = MemoryStorage()
    storage.values = fixture(version, "storage")
    phone, meaning = Window(storage=storage), fixture(version, "meaning")
    assert phone.app.session.settings.backed_up
    assert_tables_whole(phone, meaning)
    for key, then in meaning["tables"].items():
        phone.visit(f"#/t/{key}/log")
        for _ in range(20):
            assert not phone.undo().alert
        assert_holds(spelled_out(phone.table), then["twenty_steps_back"])


def test_a_backup_with_nothing_new_in_it_leaves_the_undo_steps(version):
    storage = MemoryStorage()
    storage.values = fixture(version, "storage")
    phone = Window(storage=storage).pick(json.dumps(fixture(version, "backup"))).tap("Restore")
    assert "nothing new" in phone.text
    for key in fixture(version, "meaning")["tables"]:
        assert len(phone.reload().app.session.history(key).steps.past) == 50


def test_the_backup_restores(version):
    phone = Window().pick((FIXTURES / f"v{version}-backup.json").read_text("utf-8")).tap("Restore")
    assert_tables_whole(phone, fixture(version, "meaning"))


def test_the_links_open(version):
    meaning = fixture(version, "meaning")
    for name, address in fixture(version, "links").items():
        assert not Window().visit(address).alert
        source, tables, _imported = load_incoming(link.decode(link.find_payload(address)))
        if tables:
            content = tables[0].save.table
        else:
            content = source.rules() if source.kind == "ruleset" else source.snapshot()
        assert_holds(spelled_out(content), meaning["links"][name])
        if marks := meaning.get("link_marks", {}).get(name):
            assert_holds(spelled_out(tables[0].save.marks), marks)
