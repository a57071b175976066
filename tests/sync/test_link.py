import json
import textwrap

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from ashneon.core.refusal import Refusal
from ashneon.games.neuroshima.rules.character import PACK_OF
from ashneon.sync import link
from tests.parties import ENGLISH, POLISH, party
from tests.tables import link_from, started
from tests.window import Window

DATA = json.dumps({"text": "Zażółć gęślą jaźń " * 3, "numbers": list(range(40))}).encode()
PAYLOAD = link.encode(DATA)
LINK = f"https://example.org/#/share/{PAYLOAD}"


def code_of(payload):
    with pytest.raises(Refusal) as caught:
        link.decode(payload)
    return caught.value.code


levels = st.dictionaries(st.sampled_from([*PACK_OF, "other", "Łuk"]), st.integers(0, 12))


@given(st.lists(levels | st.text() | levels.map(json.dumps)))
def test_any_json_comes_back_and_travels_as_letters_and_digits(value):
    payload = link.encode(json.dumps(value, separators=(",", ":")).encode())
    assert payload.isascii()
    assert payload.isalnum()
    assert json.loads(link.decode(payload)) == value


def test_a_link_cut_anywhere_says_so():
    assert {code_of(PAYLOAD[:length]) for length in range(len(PAYLOAD))} == {"cut_short"}


def test_any_one_character_changed_is_noticed():
    for place in range(5, len(PAYLOAD)):
        for other in {"0", "z", PAYLOAD[place].swapcase()} - {PAYLOAD[place]}:
            assert code_of(PAYLOAD[:place] + other + PAYLOAD[place + 1 :]) == "altered"


def test_newer_foreign_and_overlong_links():
    assert code_of("2" + PAYLOAD[1:]) == "newer"
    assert code_of("hello") == "foreign"
    assert code_of("1zzzz") == "too_large"


@given(st.text("0123456789abcXYZ", max_size=60))
def test_any_payload_is_refused_in_words(rest):
    assert code_of("1000" + rest) in ("cut_short", "altered")


@pytest.mark.parametrize(
    "message",
    [
        f"Here is your card: {LINK}. See you on Friday",
        f"({LINK})",
        f"<{LINK}> and bring dice",
        f"[card]({LINK})",
        "\r\n".join(textwrap.wrap(f"Hi {LINK} bye", 30)),
        "\n> ".join(textwrap.wrap(LINK, 25)),
        LINK.replace("#", "%23"),
    ],
)
def test_what_surrounds_a_pasted_link_makes_no_difference(message):
    assert link.find_payload(message) == PAYLOAD


@pytest.mark.parametrize("people", [ENGLISH, POLISH], ids=["English", "Polish"])
def test_a_new_card_fits_900_characters_and_a_party_of_five_2000(people):
    phone = started("neuroshima")
    session = phone.app.session
    session.record(replace(session.save, table=party(people)), [])
    session.store.commit()
    for name, *_ in people:
        assert len(link_from(phone.refresh(), "One card", name)) <= 900
    whole = link_from(phone, "The table")
    assert len(whole) <= 2000
    assert Window().visit(whole).tap("Add the table").table == party(people)
