import json

from hypothesis import given, settings
from hypothesis import strategies as st

from ashneon.storage.patch import apply, diff

trees = st.recursive(
    st.none() | st.integers(2, 5) | st.sampled_from("ab"),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.sampled_from("xyz"), inner),
)


@settings(max_examples=300)
@given(trees, trees)
def test_a_stored_patch_leads_to_its_target(source, target):
    assert apply(source, json.loads(json.dumps(diff(source, target)))) == target


def test_a_patch_holds_only_what_differs():
    cards = [{"name": f"Ganger {number}", "notes": "x" * 500} for number in range(60)]
    hurt = [card | {"damage": 1} if place in (3, 57) else card for place, card in enumerate(cards)]
    assert len(json.dumps(diff(hurt, cards))) < 150
    assert len(json.dumps(diff(cards, cards[:30] + cards[31:]))) < 50


def test_a_removed_key_comes_back_to_its_place():
    before = {"a": 1, "b": 2, "c": 3}
    assert list(apply({"a": 1, "c": 3}, diff({"a": 1, "c": 3}, before))) == ["a", "b", "c"]
