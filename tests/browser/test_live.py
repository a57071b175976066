"""Real WebRTC lines between pages of one machine."""

import pytest
from playwright.sync_api import expect

from devtools.phones import START_TIMEOUT_MS, address, check_access, offline_ready, pair, reload
from tests.browser.camera import Camera, View, film
from tests.browser.playing import python, says, start_cyberpunk, tap, wait_until

WATCH_CONNECTIONS = """
window.connections = [];
window.RTCPeerConnection = class extends RTCPeerConnection {
    constructor(...given) { super(...given); connections.push(this); }
};
window.unclosed = () => connections.filter((each) => each.signalingState !== "closed");
"""
# The line and its four spares.
IS_PREPARED = "unclosed().length === 5 && unclosed().every((each) => each.remoteDescription)"
CUT = "connections.find((each) => each.connectionState === 'connected').close()"
# The fake camera reads its file only as it starts.
RESTART_CAMERA = """() => {
    for (const value of [true, false]) {
        Object.defineProperty(document, "hidden", { value, configurable: true });
        document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
    }
}"""
# A busy machine can be silent for so long that the line is replaced, with what was on its way.
# The protocol then sends that again, which a test that stands in for it does not.
STOP_THE_CLOCK = "() => { const now = Date.now(); Date.now = () => now }"
NOTE_ARRIVALS = """
from ashneon.exchange.live import protocol
arrivals = []
protocol.received = lambda _session, _peer, text: arrivals.append(text)
protocol.oversized = lambda _session, _peer: arrivals.append(None)
"""
SEND_AT_NEXT_TAP = """
from ashneon.exchange.live import line, protocol
def flush(session):
    (peer,) = session.state(line.Line).peers
    while texts:
        session.effects.append(line.Effect("send", texts.pop(0), peer))
protocol.flush = flush
"""


def standing(page):
    return expect(page.locator("#standing"))


@pytest.fixture
def gm(phones):
    return start_cyberpunk(phones.new(script=WATCH_CONNECTIONS))


@pytest.fixture
def phone(phones, gm):
    phone = phones.new(script=WATCH_CONNECTIONS)
    pair(gm, {"Vex": phone})
    return phone


def test_a_phone_pairs_offline_through_the_cameras(chromium, host, tmp_path):
    """Each has a browser to itself, since a browser has one fake camera."""
    at_gm, at_phone = (Camera(*chromium, host, tmp_path / f"{each}.mjpeg") for each in "ab")

    def show(page, camera, viewer, **view):
        camera.show(camera.frames(film(page), View(**view)))
        viewer.evaluate(RESTART_CAMERA)

    try:
        gm = offline_ready(at_gm.phone(offline_copy=True))
        phone = offline_ready(at_phone.phone(offline_copy=True))
        host.stop()
        for page in (gm, phone):
            page.context.set_default_timeout(START_TIMEOUT_MS)
        tap(start_cyberpunk(gm), "Table", "Send")
        tap(phone, "Join a table")
        show(gm, at_phone, phone)
        tap(phone, "Vex")
        check_access(phone)
        show(phone, at_gm, gm, code=340, tilt=20, turn=-12, blur=1.1)
        expect(gm.get_by_role("img", name="Answer to a phone")).to_be_visible()
        show(gm, at_phone, phone, code=340, tilt=20, turn=-12, blur=1.1)
        standing(phone).to_have_text("Live with the GM")
        expect(gm.get_by_role("listitem")).to_contain_text("Vex Live")
        check_access(gm)
        check_access(phone)
        tap(gm, "Remove")
        standing(phone).to_contain_text("Pair again")
        check_access(phone)
    finally:
        try:
            at_gm.close()
        finally:
            at_phone.close()


def test_a_frozen_page_comes_back_on_a_spare_again_and_again(gm, phone):
    debugger = phone.context.new_cdp_session(phone)
    debugger.send("Debugger.enable")
    for harm in (1, 2):
        for page in (gm, phone):
            page.wait_for_function(f"() => {IS_PREPARED}")
        debugger.send("Debugger.pause")
        standing(gm).to_contain_text("Reconnecting")
        check_access(gm)
        gm.evaluate(CUT)  # a frozen page's connection outlives it here, but not on a phone
        tap(gm, "Vex", "Damage")
        debugger.send("Debugger.resume")
        says(phone, f"Damage {harm} of")
        standing(gm).to_have_text("Phones live: 1")
        standing(phone).to_have_text("Live with the GM")
    for page in (gm, phone):
        page.wait_for_function(f"() => {IS_PREPARED}")


def test_after_the_gms_reload_one_tap_leads_to_pairing_again(gm, phone):
    address(gm)
    tap(reload(gm), "Phones’ news")
    says(gm, "Pair it again")
    standing(phone).to_contain_text("GM’s news")
    check_access(gm)
    check_access(phone)
    tap(gm, "Back")
    pair(gm, {"Vex": phone})
    standing(gm).to_have_text("Phones live: 1")
    phone.wait_for_function(f"() => {IS_PREPARED}")


def test_long_messages_arrive_whole_and_one_past_the_limit_is_refused(gm, phone):
    texts = "texts = ['żółć🎲' * 100_000, '', 'x' * 2_000_001, 'last']"
    for page in (gm, phone):
        page.evaluate(STOP_THE_CLOCK)
    python(phone, NOTE_ARRIVALS)
    python(gm, f"{texts}\n{SEND_AT_NEXT_TAP}")
    tap(gm, "Log")
    wait_until(phone, lambda: python(phone, "'last' in arrivals"))
    assert python(phone, f"{texts}\narrivals[-4:] == [texts[0], '', None, 'last']")


def test_news_waits_for_a_finger_to_lift(gm, phone):
    phone.evaluate("dispatchEvent(new PointerEvent('pointerdown', { pointerType: 'touch' }))")
    tap(gm, "Phones live", "Remove")
    phone.wait_for_function("() => !unclosed().length")
    standing(phone).to_have_text("Live with the GM")
    phone.evaluate("dispatchEvent(new PointerEvent('pointerup', { pointerType: 'touch' }))")
    standing(phone).to_contain_text("Pair again")
