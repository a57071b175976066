"""Pairing and standing, through the screens. The browser's part is played by hand."""

import pytest

from ashneon.exchange.live import handshake
from ashneon.exchange.live.pairing import MAX_PHONES, Pairing
from ashneon.games import GAMES
from ashneon.session.wire import (
    CameraStarted,
    LineClosed,
    LineDescribed,
    LineOpened,
    Refreshed,
    Scanned,
)
from tests.exchange.codes.scanning import hand_in, party_code, point_at, roll, scan, shown
from tests.exchange.live.lines import Network
from tests.tables import SITE, started

FINGERPRINT = ":".join(f"{byte:02X}" for byte in range(200, 232))


def description(setup, *hosts):
    lines = [
        "v=0",
        "m=application 50000 UDP/DTLS/SCTP webrtc-datachannel",
        *(f"a=candidate:1 1 UDP 2122 {host} 50000 typ host generation 0" for host in hosts),
        "a=candidate:2 1 tcp 1518 192.168.1.9 9 typ host tcptype active",
        "a=ice-ufrag:u+/1",
        "a=ice-pwd:abcdefghijklmnopqrstuvw+",
        f"a=fingerprint:sha-256 {FINGERPRINT}",
        f"a=setup:{setup}",
    ]
    return "\r\n".join([*lines, ""])


@pytest.fixture
def network():
    return Network()


@pytest.fixture(params=GAMES)
def gm(request, network):
    table = started(request.param)
    return network.window(table.frame.hash, storage=table.storage, address=SITE, version="1")


def join(gm, card=1, **device):
    device = {"address": SITE, "version": "1", "can_connect": True} | device
    code = shown(gm) if gm.title == "Send" else party_code(gm)
    return scan(gm.network.window(**device), code).tap(gm.table.cards[card].name)


def latest(window):
    return list(window.app.session.state(Pairing).attempts)[-1]


def offer(phone, *hosts):
    phone.hear(CameraStarted())
    phone.hear(LineDescribed(latest(phone), description("actpass", *hosts or ["192.168.1.7"])))
    return shown(phone)


def answer(gm, code):
    point_at(gm, code)
    gm.hear(LineDescribed(latest(gm), description("active", "192.168.1.2")))
    return shown(gm)


def connect(gm, phone):
    point_at(phone, answer(gm, offer(phone)))
    return gm.network.open(latest(phone), gm, phone)


def wait(window, seconds):
    window.now += seconds
    return window.send(Refreshed(news=True))


def standing(window):
    return next(
        (each.text for each in window.all("button") if each.attrs.get("id") == "standing"), ""
    )


def test_a_description_survives_its_code_which_is_one_small_picture():
    hosts = ["2001:db8:aaaa:bbbb:cccc:dddd:eeee:ffff", "192.168.100.107"]
    endpoint = handshake.endpoint_of(description("actpass", *hosts))
    caller = handshake.Caller("abcdef", "ghijkl", "Żółć; 100% “Vex”")
    code = handshake.offer_code("mnopqr", "0.3.0+abcdefg", caller, endpoint)
    assert len(code) < 300
    assert " " not in code
    assert handshake.read_offer(handshake.open_envelope(code)) == (caller, endpoint)
    assert endpoint.hosts == hosts[::-1]
    assert handshake.endpoint_of(endpoint.description()) == endpoint
    assert FINGERPRINT in endpoint.description()


def test_the_gm_takes_phones_one_after_another_untouched(gm):
    party_code(gm)
    step = gm.frame.step
    for card in range(4):
        phone = join(gm, card)
        assert phone.title == "Connect"
        assert point_at(phone, shown(gm)).title == "Connect"
        connect(gm, phone)
        assert (phone.title, standing(phone)) == ("Cards", "Live with the GM")
    assert (gm.title, gm.frame.step) == ("Send", step)
    assert gm.main.count("Live") == 4
    assert standing(gm.tap("Log")) == "Phones live: 4"
    assert gm.frame.awake


def test_the_two_steps_can_be_taken_with_the_scanners(gm):
    phone = join(gm)
    reply = answer(gm.tap("Receive"), offer(phone))
    assert shown(wait(gm, 40)) == reply
    point_at(phone.tap("Receive"), reply)
    assert "Connecting…" in phone.main
    assert [(each.kind, each.name) for each in phone.frame.effects] == [("accept", latest(phone))]
    assert "192.168.1.2 50000" in phone.frame.effects[0].text


def test_a_code_that_stays_in_view_or_is_anothers_does_nothing(gm):
    first, second = join(gm, 0), join(gm, 1)
    offer(second)
    code = offer(first)
    reply = answer(gm, code)
    assert not point_at(gm, code).frame.effects
    assert not point_at(second, reply + code).frame.effects
    assert point_at(first, reply).frame.effects
    assert not point_at(first, reply).frame.effects


def test_an_answer_gives_way_to_the_tables_code_and_comes_back(gm):
    phone, table = join(gm), shown(gm)
    code = offer(phone)
    reply = answer(gm, code)
    assert "guest Wi-Fi" in wait(gm, 9).main
    assert shown(wait(gm, 4)) == table
    assert shown(point_at(gm, code)) == reply
    assert shown(gm.tap("Next phone")) == table


@pytest.mark.parametrize(
    ("host", "cause"), [("192.168.1.7", "guest Wi-Fi"), ("10.20.30.40", "different networks")]
)
def test_silence_is_explained_within_ten_seconds_and_codes_go_on(gm, host, cause):
    phone = join(gm)
    code = offer(phone, host)
    assert "no camera or is far away" in wait(phone, 9).main
    point_at(phone, answer(gm, code))
    assert cause in wait(phone, 9).alert
    phone.hear(LineClosed(latest(phone), for_good=True))
    assert cause in phone.alert
    assert offer(phone.tap("Try again")) != code
    point_at(gm, hand_in(roll(phone.tap("Back"))))
    assert gm.title == "Send"
    assert "1 roll" in gm.main


def test_a_device_that_cannot_connect_says_why(gm):
    phone = join(gm)
    phone.hear(CameraStarted()).hear(LineDescribed(latest(phone), description("actpass")))
    assert "on no network" in phone.alert
    assert "https://" in phone.refresh(can_connect=False, secure=False).alert
    assert "cannot go live" in gm.refresh(camera_fault="missing").main
    assert shown(gm)


def test_another_release_is_told_to_update(gm):
    phone = join(gm, version="2")
    point_at(gm, offer(phone))
    assert "has version 2, and this one 1" in gm.alert
    assert "has version 1, and this one 2" in point_at(phone, shown(gm)).alert
    assert not gm.peers
    assert not phone.peers


def test_a_phone_at_another_table_is_sent_to_scan(gm, network):
    other = network.window(address=SITE, version="1").tap("Start Cyberpunk").tap("Take all four")
    phone = join(other)
    party_code(gm)
    assert "another table" in point_at(phone, shown(point_at(gm, offer(phone)))).alert
    assert not gm.peers


@pytest.mark.parametrize("damage", [("u+/1", "u%0D%0Aa=x"), (";actpass", ""), ("50000", "5" * 999)])
def test_a_damaged_offer_is_refused(gm, damage):
    (code,) = offer(join(gm))
    assert "damaged" in gm.send(Scanned(code.replace(*damage))).alert
    assert not gm.peers


def test_offers_that_come_to_nothing_do_not_pile_up(gm):
    phone = join(gm)
    (code,) = offer(phone)
    point_at(gm, [code.replace(latest(phone), f"peer{count}") for count in range(3 * MAX_PHONES)])
    assert len(gm.peers) == MAX_PHONES


def test_each_end_says_how_old_its_news_is_while_the_line_is_down(gm):
    phone = join(gm)
    peer = connect(gm, phone)
    for window in (gm.tap("Log"), phone):
        wait(window, 600).hear(LineClosed(peer, silence=120))
    assert standing(phone) == "GM’s news: 2 min ago Reconnecting…"
    assert standing(wait(gm, 3600)) == "Phones’ news: 1 h ago Reconnecting…"
    assert standing(wait(phone, 60)) == "GM’s news: 3 min ago Pair again"
    gm.hear(LineOpened(peer))
    assert "Live" not in standing(phone.hear(LineOpened(peer))), "not before the news has come"
    gm.network.settle()
    assert standing(phone) == "Live with the GM"


def test_a_line_that_brought_no_news_makes_none_look_fresh(gm, network):
    phone = wait(join(gm), 600)
    point_at(phone, answer(gm, offer(phone)))
    network.cut(network.open(latest(phone), gm, phone, settle=False))
    assert standing(phone).startswith("GM’s news: 10 min ago")


def test_after_a_reload_one_tap_leads_to_pairing_again(gm):
    phone = join(gm)
    connect(gm, phone)
    phone.reload()
    connect(gm, phone.tap("Pair again"))
    assert len(gm.peers) == 1
    gm.tap("Log").reload().tap("Pair again")
    connect(gm, phone.tap("GM’s news"))
    assert (len(phone.peers), standing(phone)) == (1, "Live with the GM")
    assert standing(wait(gm.tap("Log").reload(), 13 * 3600)) == ""


def test_the_gm_removes_a_phone(gm, network):
    phone = join(gm)
    connect(gm, phone)
    gm.tap("Remove")
    network.settle()
    assert (gm.peers, phone.peers, standing(gm.tap("Log"))) == ({}, {}, "")
    assert standing(phone).endswith("Pair again")


def test_a_phone_that_changes_its_character_leaves_the_line(gm, network):
    phone = join(gm)
    connect(gm, phone)
    phone.tap("Table").tap("Whose device").tap(gm.table.cards[2].name, nth=-1)
    network.settle()
    assert (gm.peers, phone.peers) == ({}, {})


def test_a_phone_with_codes_alone_says_its_age_and_is_not_sent_to_pair(gm):
    phone = join(gm).tap("Back")
    assert standing(wait(phone, 300)) == "GM’s news: 5 min ago Receive"
    point_at(phone.tap("Receive"), shown(gm))
    assert standing(phone) == "GM’s news: moments ago Receive"


def test_a_phone_stays_awake_in_a_fight_that_is_not_old_news(network):
    gm = network.window(address=SITE).tap("Start Cyberpunk").tap("Take all four")
    phone = join(gm, can_connect=False)
    assert not phone.frame.awake
    scan(phone, party_code(gm.tap("Fight").tap("Roll initiative")))
    assert phone.tap("Log").frame.awake
    assert not wait(phone, 3600).frame.awake


def test_a_scan_adds_no_step_to_the_history(gm, network):
    phone = network.window(address=SITE).tap("Join a table")
    step = phone.frame.step
    point_at(phone, party_code(gm))
    assert (phone.title, phone.frame.step) == ("Pick your character", step)


def test_the_choice_of_camera_is_kept_for_each_use(gm):
    def lens():
        return next(each for each in gm.all("div") if "data-camera" in each.attrs).attrs.get(
            "data-lens"
        )

    gm.tap("Table").tap("Receive").refresh(cameras=("a", "b", "c"), camera="b")
    gm.tap("Use the next camera").reload()
    assert lens() == "c"
    gm.tap("Send")
    assert not lens()
