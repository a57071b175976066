import json
import textwrap
from urllib.parse import quote

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ashneon.core.refusal import Refusal
from ashneon.exchange.links import link
from ashneon.games.neuroshima.rules.character import PACK_OF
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
    assert code_of("4" + PAYLOAD[1:]) == "newer"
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
        f"[{LINK}]({LINK})",
        f"[{LINK[:60]}…]({LINK})",
        f"https://gateway.example/?url={quote(LINK, safe='')}&data=05%7C02",
        f"https://a.example/?u={quote('https://b.example/?u=' + quote(LINK, safe=''), safe='')}",
        f"{LINK[:50]}%20{LINK[50:70]}%0A{LINK[70:]}",
    ],
)
def test_what_surrounds_a_pasted_link_makes_no_difference(message):
    assert link.find_payload(message) == PAYLOAD


@pytest.mark.parametrize(
    "damage",
    [
        lambda payload: f"#/share/{payload[:30]}%20{payload[30:60]}%0D%0A{payload[60:]}",
        lambda payload: f"#%2Fshare%2F{payload}",
        lambda payload: f"#/share/{payload})",
    ],
    ids=["spaces", "slashes", "bracket"],
)
def test_a_link_opens_however_a_mail_or_a_chat_has_spelt_it(damage):
    payload = link.find_payload(link_from(started(), "One card"))
    assert Window(damage(payload)).reload().title == "Juno"
