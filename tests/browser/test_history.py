"""The browser's own history follows the model that tests/app/test_back.py spells out."""

import random

import pytest
from playwright.sync_api import expect

from devtools.phones import address, ready, reload
from tests.browser.playing import start_cyberpunk, tap

# Taps come from a script, several in one go, so that they overtake the browser's journeys.
TAP_AT_RANDOM = """(draws) => {
    const avoided = /app\\.(SetLanguage|Ask|BackUp|Download)|"Print"/;
    const appeal = (button) => (button.matches(".primary, #top > :first-child") ? 6 : 1);
    for (const draw of draws) {
        const buttons = [...document.querySelectorAll("#app button[data-do]")]
            .filter(({ dataset }) => !avoided.test(dataset.do))
            .flatMap((button) => Array(appeal(button)).fill(button));
        buttons[Math.floor(draw * buttons.length)].click();
    }
}"""
TRAVERSE = """(way) => new Promise((done) => {
    addEventListener("popstate", done, { once: true });
    history.go(way);
}).then(() => {})"""
STATE = """() => ({
    hash: location.hash,
    step: history.state.step,
    entry: navigation.currentEntry.index,
    ahead: navigation.canGoForward,
    title: document.querySelector("h1")?.textContent,
    alert: document.querySelector(".message [role=alert]")?.textContent,
})"""


def state(page):
    address(page)
    return page.evaluate(STATE)


def traverse(page, way):
    address(page)
    page.evaluate(TRAVERSE, way)
    return state(page)


def way_back(page):
    titles = []
    while state(page)["entry"]:
        titles.append(traverse(page, -1)["title"])
    return titles


def test_done_the_arrow_a_sent_form_and_a_deletion(page):
    tap(start_cyberpunk(page), "Edit", "Done")
    expect(page.get_by_role("heading", level=1)).to_be_focused()
    tap(reload(page), "Edit")
    tap(reload(page), "Back")
    assert traverse(page, 1)["title"] == "Cards"

    tap(page, "Fight", "Roll initiative", "Attack", "No card", "Roll attack", "More damage")
    tap(page, "Apply")
    assert traverse(page, 1)["title"] == "Round 1"
    assert way_back(page) == ["Cards", "Ash & Neon"]

    tap(page, "Table 1", "Log")
    page.get_by_role("navigation").get_by_role("button", name="Table").click()
    tap(page, "Delete table", "Table 1", "Erase for good")
    page.get_by_role("button", name="Erase", exact=True).click()
    assert way_back(page) == []
    page.go_back()
    assert page.url == "about:blank"


def test_a_reload_or_back_on_the_heels_of_done(page):
    tap(start_cyberpunk(page), "Edit")
    with page.expect_event("load"):
        page.get_by_role("button", name="Done").evaluate(
            "(done) => { history.go = () => location.reload(); done.click(); }"
        )
    assert state(ready(page))["title"] == "Cards"
    assert way_back(page) == ["Ash & Neon"]
    tap(page, "Table 1", "Edit", "Done")
    address(page)
    page.go_back()
    expect(page.get_by_role("heading", level=1)).to_have_text("Ash & Neon")


def test_a_script_can_push_an_address(page):
    page.evaluate(
        "history.pushState(null, '', '#/about'), dispatchEvent(new HashChangeEvent('hashchange'))"
    )
    assert state(page)["title"] == "About"
    assert way_back(page) == ["Ash & Neon"]


def test_text_that_back_interrupts_is_saved_and_stays_out_of_the_address(page):
    tap(start_cyberpunk(page), "Edit")
    page.get_by_label("Role", exact=True).fill("Half a thought")
    assert "/cards" in traverse(page, -1)["hash"]
    expect(page.get_by_role("main")).to_contain_text("Half a thought")


def test_home_is_reached_from_beyond_the_browser_s_memory(page):
    start_cyberpunk(page)
    page.evaluate(
        """() => {
            const tabs = () => document.querySelectorAll("#tabs button");
            for (let count = 0; count < 60; count++) tabs()[1 + (count % 2)].click();
        }"""
    )
    tap(page, "All tables")
    assert (state(page)["hash"], state(page)["entry"]) == ("#/", 0)


@pytest.mark.parametrize(
    "start", [("Start Cyberpunk",), ("Start Neuroshima", "Rulebook 1.5")], ids=lambda taps: taps[0]
)
def test_a_random_walk(page, start):
    tap(page, *start, "Take all four")
    chance = random.Random(len(start))
    for turn in range(1, 121):
        before, draw = state(page), chance.random()
        if turn % 50 == 0:
            now = state(reload(page))
            assert now | {"alert": None} == before | {"alert": None}
        elif draw < 0.2 and before["entry"]:
            now = traverse(page, -1)
            assert now["entry"] < before["entry"]
            assert now["hash"] != before["hash"]
            assert not now["alert"]
        elif draw < 0.3 and before["ahead"]:
            now = traverse(page, 1)
            assert now["entry"] >= before["entry"]
            assert not now["alert"]
        else:
            page.evaluate(TAP_AT_RANDOM, [chance.random() for _ in range(chance.randint(1, 3))])
            now = state(page)
        assert now["step"] == now["entry"]
    assert [now["title"], *way_back(page)][-1] == "Ash & Neon"
