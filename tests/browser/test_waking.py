"""The picture of the last screen, and taps made on it while Python starts."""

from contextlib import contextmanager

from playwright.sync_api import expect

from devtools.phones import address, check_access, ready, reload
from tests.browser.playing import wait_until

MISSED = "still waking up, so that did nothing"


@contextmanager
def asleep(page):
    """Reload, and keep Python from starting until the block ends."""
    requests = []
    page.route("**/app-*.bin", lambda route: requests.append(route))
    page.reload(wait_until="domcontentloaded")
    yield
    assert page.locator("html[data-ready]").count() == 0
    wait_until(page, lambda: requests)
    requests[0].continue_()
    page.unroute_all()
    ready(page)


def tap(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def rolls(page):
    return page.evaluate(
        """() => Object.keys(localStorage).filter((key) => key.startsWith("ashneon:log:"))
            .flatMap((key) => JSON.parse(localStorage[key]).lines).length"""
    )


def test_an_early_tap_waits_and_counts_once(page):
    status = page.locator("#boot").get_by_role("status")
    with asleep(page):
        tap(page, "Start Cyberpunk")
    tap(page, "Dice")
    screen = page.get_by_role("main").text_content()
    before = rolls(page)

    with asleep(page):
        expect(page.get_by_role("main")).to_have_text(screen)
        expect(page.locator("html")).to_have_attribute("data-theme", "cyberpunk")
        roll = page.locator("[aria-keyshortcuts=r]")
        roll.click()
        roll.click()
        expect(status.get_by_text("will go through")).to_be_visible()
        tap(page, "Log")
        expect(status.get_by_text("already waiting")).to_be_visible()
        check_access(page)
    assert rolls(page) == before + 1
    expect(status).to_be_hidden()

    with asleep(page):
        field = page.get_by_role("spinbutton").first
        value = field.input_value()
        field.press_sequentially("9")
        expect(status.get_by_text(MISSED)).to_be_visible()
        expect(field).to_have_value(value)


def test_an_early_tap_on_a_screen_that_has_changed_is_refused_aloud(phones, page):
    tap(page, "Start Cyberpunk")
    table = address(page)
    other = phones.tab(page, table)
    untouched = rolls(other)
    with asleep(page):
        for tab in (page, other):
            tab.get_by_role("button", name="Juno").click()
        # That tap may wait for its turn, and what it writes reaches this tab later still.
        wait_until(page, lambda: rolls(page) == rolls(other) > untouched)
        before = rolls(other)
    expect(page.locator("#boot").get_by_text(MISSED)).to_be_visible()
    assert rolls(page) == before


def test_a_tap_that_the_browser_held_back_does_not_land_on_another_screen(phones):
    # Made before there was anything to see, and delivered as soon as the screen is drawn.
    page = phones.new(
        "#/about",
        script="""const early = new MouseEvent("click", { bubbles: true, cancelable: true });
        new MutationObserver(() => setTimeout(() => {
            document.querySelector("#top button").dispatchEvent(early);
        })).observe(document, { subtree: true, attributeFilter: ["data-ready"] });""",
    )
    expect(page.locator("#boot").get_by_text(MISSED)).to_be_visible()
    assert page.url.endswith("#/about")


def test_no_picture_stands_in_for_another_screen(page):
    tap(page, "Start Cyberpunk")
    page.add_init_script("history.replaceState(null, '', '#/')")
    with asleep(page):
        expect(page.locator("#app")).to_be_empty()
    expect(page.get_by_role("heading", name="Your tables")).to_be_visible()


def test_an_early_tap_goes_through_however_the_screen_was_reached(page):
    page.get_by_role("button", name="Start Neuroshima").click()
    page.get_by_role("button", name="Quick rules").click()
    tap(page, "Take all four")
    reload(page).get_by_role("button", name="Build").first.click()
    for name in ("Roll 3d20", "Cards", "Dice"):
        tap(page, name)
    before = rolls(page)
    with asleep(page):
        tap(page, "Roll 3d20")
    assert rolls(page) == before + 1
