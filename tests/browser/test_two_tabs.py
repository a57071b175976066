"""Tabs that are tapped at the same moment lose nothing."""

import pytest
from playwright.sync_api import expect

from devtools.phones import address, reload
from tests.browser.playing import downloaded, fill, tap

TAPS = 10
PLUS = """() => document.querySelector("[aria-label='Increase Gambles']").click()"""
# Both tabs tap when they hear it, each in its own process.
LISTEN = f"""() => {{ (window.signal = new BroadcastChannel("test")).onmessage = {PLUS}; }}"""
# However long a busy machine holds up one tab, the other must not take it for dead.
STOP_THE_CLOCK = "() => { const now = performance.now(); performance.now = () => now; }"
SIGNAL = """async (count) => {
    const channel = new BroadcastChannel("test");
    while (count--) {
        channel.postMessage(0);
        await new Promise((on) => setTimeout(on, count % 2 ? 150 : 5));
    }
}"""


def gambles(page):
    return page.get_by_role("spinbutton", name="Gambles")


def with_a_purse(page):
    tap(page, "Start Neuroshima", "Quick rules", "Blank card", "Done")
    fill(page, "Gambles", 0)
    return page


def counts_at_once(page):
    read = """Number(document.querySelector("[aria-label=Gambles]").value)"""
    return page.evaluate(f"() => {{ const old = {read}; ({PLUS})(); return {read} > old; }}")


@pytest.mark.parametrize("secure", [True, False], ids=["secure", "plain HTTP"])
def test_taps_at_the_same_moment_all_count(phones, host, secure):
    page = with_a_purse(phones.new("" if secure else host.insecure_url))
    assert counts_at_once(page)
    other = phones.tab(page, address(page))
    for tab in (page, other):
        tab.evaluate(STOP_THE_CLOCK)
        tab.evaluate(LISTEN)
    page.evaluate(SIGNAL, TAPS)
    for tab in (page, other):
        expect(gambles(tab)).to_have_value(str(1 + 2 * TAPS))

    tap(other, "Increase Gambles")
    expect(gambles(page)).to_have_value(str(2 + 2 * TAPS))
    other.goto("about:blank")
    page.wait_for_function("() => localStorage.getItem('ashneon-turn') === null")
    assert counts_at_once(page)
    tap(page, "Log")
    assert downloaded(page, "Export the log").count("Gambles") == 3 + 2 * TAPS


def test_a_tab_that_died_with_the_turn_holds_up_one_tap(page):
    with_a_purse(page).evaluate("localStorage.setItem('ashneon-turn', 'gone')")
    assert not counts_at_once(page)
    expect(gambles(page)).to_have_value("1")
    assert counts_at_once(page)

    page.evaluate("localStorage.setItem('ashneon-turn', 'gone')")
    reload(page).wait_for_function("() => localStorage.getItem('ashneon-turn') !== 'gone'")
    assert counts_at_once(page)
