import random
import string

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ashneon.core.refusal import Refusal
from ashneon.exchange.codes.parts import (
    MAX_PARTS,
    MAX_UNFINISHED,
    PART_LENGTH,
    Collector,
    read_part,
    split,
)
from ashneon.exchange.links.link import MAX_PAYLOAD


def letters(length, seed=0):
    return "".join(random.Random(seed).choices(string.ascii_letters, k=length))


@given(st.integers(1, 12 * PART_LENGTH), st.randoms(use_true_random=True))
def test_parts_in_any_order_and_any_number_of_times_give_the_payload(length, chance):
    payload, collector, seen = letters(length), Collector(), set()
    parts = [read_part(text) for text in split(payload)]
    sizes = {len(part.letters) for part in parts}
    assert max(sizes) - min(sizes) <= 1
    while True:
        part = chance.choice(parts)
        seen.add(part.number)
        whole = collector.add(part)
        if len(seen) == len(parts):
            break
        assert whole is None
        assert collector.progress() == [each.number in seen for each in parts]
    assert (whole, collector.progress()) == (payload, [])


def test_two_codes_in_view_do_not_mix():
    first, second, collector = letters(1000, 1), letters(1000, 2), Collector()
    texts = [text for pair in zip(split(first), split(second), strict=True) for text in pair]
    assert [collector.add(read_part(text)) for text in texts] == [None] * 4 + [first, second]


def test_only_a_few_unfinished_codes_are_kept():
    collector, codes = Collector(), [split(letters(500, n)) for n in range(MAX_UNFINISHED + 1)]
    for first, _second in codes:
        collector.add(read_part(first))
    assert collector.add(read_part(codes[1][1]))
    assert collector.add(read_part(codes[0][1])) is None


@pytest.mark.parametrize(
    "rest", ["0-2-a", "3-2-a", "1-100-a", "1-2-", "1-2-a b", "1-2-" + "a" * (PART_LENGTH + 1), ""]
)
def test_a_part_that_cannot_be_one_is_refused(rest):
    with pytest.raises(Refusal, match="damaged"):
        read_part(f"0123abcd-{rest}")


def test_a_code_holds_no_more_than_a_link():
    assert len(split(letters(MAX_PARTS * PART_LENGTH))) * PART_LENGTH <= MAX_PAYLOAD
    with pytest.raises(Refusal, match="too long for a QR code"):
        split(letters(MAX_PARTS * PART_LENGTH + 1))
