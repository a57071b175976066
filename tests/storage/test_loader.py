"""Any bytes give a table or a worded refusal."""

import itertools
import json
import re
import zlib
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ashneon.core.decoding import MAX_BYTES
from ashneon.core.refusal import Refusal
from ashneon.core.words import set_language
from ashneon.exchange.links import link
from ashneon.exchange.links.excerpt import load_incoming
from ashneon.storage import loading
from tests.tables import backup_from
from tests.window import Window

BACKUP = (Path(__file__).parent / "fixtures" / "v1-backup.json").read_bytes()
ODD_VALUES = [None, True, -1, 0, 99, 2**70, 1.5, "", "zzz", "x" * 20_000, [], {}, [[]], {"a": 1}]


def refusal_of(data):
    with pytest.raises(Refusal) as caught:
        load_incoming(data)
    return caught.value


def edited(change):
    document = json.loads(BACKUP)
    tables = {kept["save"]["game"]: kept["save"]["table"] for kept in document["tables"]}
    change(document, tables)
    return json.dumps(document).encode()


@given(st.binary())
def test_any_bytes_are_refused_in_words(data):
    refusal = refusal_of(data)
    assert refusal.code in ("foreign", "damaged", "too_deep")
    set_language("pl")
    polish = refusal_of(data)
    set_language("en")
    assert polish.code == refusal.code
    assert str(polish) != str(refusal)


@settings(max_examples=200)
@given(st.data())
def test_any_one_value_changed_gives_a_refusal_or_a_table_that_plays(data):
    document = json.loads(BACKUP)
    kept = data.draw(st.sampled_from(document["tables"]))
    parent, key = kept, data.draw(st.sampled_from(["save", "save", "save", "log"]))
    while isinstance(node := parent[key], dict | list) and node and data.draw(st.integers(0, 9)):
        keys = list(node) if isinstance(node, dict) else list(range(len(node)))
        parent, key = node, data.draw(st.sampled_from(keys + ["table"] * 20 * ("table" in node)))
    parent[key] = data.draw(st.sampled_from(ODD_VALUES))
    phone = Window().pick(json.dumps(document | {"tables": [kept]}))
    if phone.alert:
        assert not phone.app.session.tables.ids()
    else:
        phone.tap("Restore").visit(f"#/t/{kept['save']['id']}/log?length=2000")
        assert phone.title in ("Log", kept["save"]["name"])


@settings(max_examples=100)
@given(st.data())
def test_a_file_cut_anywhere_is_refused(data):
    cut = BACKUP[: data.draw(st.integers(40, len(BACKUP.rstrip()) - 1))]
    assert refusal_of(cut).code == "damaged"


@pytest.mark.parametrize(
    ("change", "code"),
    [
        (lambda file, _: file.update(format=99), "newer"),
        (lambda file, _: file.pop("format"), "foreign"),
        (lambda file, _: file["tables"][0]["save"].update(game="chess"), "newer"),
        (lambda file, _: file["tables"].append(file["tables"][0]), "duplicate_id"),
        (lambda _, t: t["cyberpunk"]["cards"].append(t["cyberpunk"]["cards"][0]), "duplicate_id"),
        (lambda _, t: t["cyberpunk"]["fight"].update(acting="nobody"), "dangling_reference"),
        (lambda _, t: t["neuroshima"]["cards"][0].update(attributes=[41] * 5), "out_of_range"),
        (lambda _, t: t["neuroshima"]["cards"][0].update(name="x" * 61), "too_long"),
        (
            lambda _, t: t["neuroshima"].update(cards=[{"id": f"c{n}"} for n in range(101)]),
            "too_long",
        ),
    ],
    ids=itertools.count(),
)
def test_a_refusal_names_its_cause(change, code):
    assert refusal_of(edited(change)).code == code


@pytest.mark.parametrize(
    ("data", "code"),
    [
        (b"[" * 100_000, "too_deep"),
        (b'{"format":1,"a":' * 50, "too_deep"),
        (b" " * (MAX_BYTES + 1), "too_large"),
        (b"", "damaged"),
        (b'{"format": "1"}', "damaged"),
        (b"\x89PNG\r\n", "foreign"),
        (b'{"name": "Conan"}', "foreign"),
        (b'{"format": 1, "name": "Conan"}', "foreign"),
    ],
    ids=lambda value: value if isinstance(value, str) else len(value),
)
def test_what_is_not_ours_or_past_a_limit(data, code):
    assert refusal_of(data).code == code


def test_brackets_in_text_are_not_depth():
    notes = '\\"' + "[{" * 200
    backup = load_incoming(edited(lambda _, t: t["neuroshima"]["cards"][0].update(notes=notes)))
    assert notes in [card.notes for kept in backup.tables for card in kept.save.table.cards]


def test_older_formats_climb_through_each_migration(monkeypatch):
    monkeypatch.setattr(loading, "FORMAT", 3)
    steps = {
        1: lambda old: old | {"steps": [1]},
        2: lambda old: old | {"steps": [*old["steps"], 2]},
    }
    monkeypatch.setattr(loading, "MIGRATIONS", steps)
    assert loading.load_document(b'{"format":1}', dict) == {"format": 1, "steps": [1, 2]}


def test_a_link_that_inflates_hugely_is_refused():
    deflate = zlib.compressobj(wbits=-15)
    bomb = link.spell_payload(deflate.compress(b" " * 50_000_000) + deflate.flush())
    with pytest.raises(Refusal, match="larger than the limit of 2 MB"):
        link.decode(bomb)


def test_what_is_loaded_saves_the_same():
    phone = Window().pick(BACKUP.decode()).tap("Restore")
    again = load_incoming(backup_from(phone).encode()).tables
    assert again == sorted(load_incoming(BACKUP).tables, key=lambda sent: sent.save.id)


@pytest.mark.parametrize(
    "change",
    [
        lambda card: card.update(attributes=[41] * 5),
        lambda card: card.update(attributes=[12]),
        lambda card: card.update(name="x" * 61),
        lambda card: card.update(name=7),
        lambda card: card.update(specialisation="x"),
        lambda card: card.update(abilities={"car": 0}),
        lambda card: card.update(id="X!"),
        lambda card: card.update(x=1),
        lambda card: card.pop("id"),
    ],
    ids=itertools.count(),
)
def test_a_refusal_names_the_place_and_has_none_of_the_decoders_english(change):
    set_language("pl")
    reason = str(refusal_of(edited(lambda _, t: change(t["neuroshima"]["cards"][0]))))
    assert re.search(r"„cards\.1\.\w+[\w.]*”", reason)
    assert not re.search(r"Expected|Invalid|Object|got|`|\$", reason)
