"""However little of the page a tap touches, the page ends up as the frame says."""

import pytest
from playwright.sync_api import expect

from tests.browser.playing import tap
from tests.random_player import AVOIDED, AWKWARD
from tests.tables import link_from, started

# Keeps the whole of the last frame, as Python meant it.
LISTEN = """
let glue, regions = [];
const noting = (respond) => (request) => {
    const answer = respond(request);
    regions = JSON.parse(answer).regions.map((each) => regions[each] ?? each);
    window.meant = regions.join("</button>");
    return answer;
};
Object.defineProperty(window, "ashneonPage", {
    get: () => glue,
    set(page) {
        glue = { ...page, start: (respond, idle) => page.start(noting(respond), idle) };
    },
});
window.print = () => {};
"""
PLAY = """async ([avoided, awkward, steps]) => {
    let seed = 1;
    const pick = (list) => list[(seed = (seed * 48271) % 2147483647) % list.length];
    const all = (selector, within = document) => [...within.querySelectorAll(selector)];
    function spelt(node) {
        if (!node.tagName) return node.data;
        const values = [...node.attributes].map(({ name, value }) => `${name}=${value}`).sort();
        const typed = node.matches("input, textarea, select") ? node.value : "";
        const within = node.matches("[data-qr]") ? [] : [...node.childNodes].map(spelt);
        return `\\n<${node.tagName} ${values} ${typed}>${within.join("")}</>`;
    }
    const titles = new Set();
    for (let step = 0; step < steps; step++) {
        const controls = all("button:is([data-do], [data-step]), input[data-limit][data-do]", app)
            .filter((each) => !avoided.some((word) => each.dataset.do?.includes(word)));
        const stay = controls.filter((each) => each.closest("main, #dock"));
        const control = pick(step % 8 && stay.length ? stay : controls);
        if (control.matches("button")) control.click();
        else {
            control.value = awkward.slice(0, Math.min(40, control.dataset.limit)).trim();
            for (const type of ["input", "change"]) {
                control.dispatchEvent(new Event(type, { bubbles: true }));
            }
        }
        await new Promise((next) => setTimeout(next));
        if (all("[aria-invalid], [role=alert]", app).length) continue; // refused text stays
        const whole = document.createElement("div");
        whole.innerHTML = window.meant;
        for (const use of all(".icon use", whole)) {
            const symbol = document.querySelector(use.getAttribute("href"));
            use.parentNode.setAttribute("viewBox", symbol.getAttribute("viewBox"));
            use.parentNode.innerHTML = symbol.innerHTML;
        }
        const [shown, meant] = [app.firstChild, whole.firstChild].map(spelt);
        if (shown !== meant) return { shown, meant };
        titles.add(document.querySelector("h1")?.textContent);
    }
    return { shown: "", meant: "", screens: titles.size };
}"""


@pytest.mark.parametrize(
    ("start", "width"),
    [(["Start Neuroshima", "Rulebook 1.5"], 390), (["Start Cyberpunk"], 1280)],
    ids=["neuroshima", "cyberpunk"],
)
def test_the_page_is_the_whole_frame_under_random_play(phones, start, width):
    page = phones.new(script=LISTEN, viewport={"width": width, "height": 800})
    tap(page, *start, "Take all four")
    leaving = ["app.Export", "Export", "app.Send", "Backup", "scan", "app.Install"]
    result = page.evaluate(PLAY, [[*AVOIDED, *leaving], AWKWARD, 250])
    assert result["shown"] == result["meant"]
    assert result["screens"] >= 6


def test_a_part_with_an_id_is_carried_to_another_screen(page):
    tap(page, "Start Cyberpunk", "Take all four", "Table", "Send")
    page.locator("#beside").evaluate("(part) => part.id = 'link-box'")
    tap(page, "Receive")
    expect(page.get_by_label("Paste a link here")).to_be_visible()


def test_an_opened_fold_outlasts_a_redraw(phones):
    link = link_from(started("cyberpunk"), "One card")
    page = phones.new(link[link.index("#") :])
    page.locator("main summary").click()
    tap(page, "Help")
    expect(page.locator(".message")).to_be_visible()
    expect(page.locator("main details")).to_have_attribute("open", "")


def test_a_tap_leaves_alone_what_it_does_not_change(page):
    tap(page, "Start Cyberpunk", "Take all four", "Dice")
    page.evaluate("""() => {
        window.touched = [];
        const note = (records) => touched.push(...records.map(({ target }) => target));
        const all = { subtree: true, childList: true, attributes: true, characterData: true };
        new MutationObserver(note).observe(app, all);
    }""")
    page.keyboard.press("r")
    within = "(part) => touched.some((node) => document.querySelector(part).contains(node))"
    assert page.evaluate(within, ".tray")
    assert not page.evaluate(within, "#tabs")
    assert not page.evaluate(within, ".strip")
