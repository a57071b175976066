"""The GM's laptop with a second window, and what must not be cut on a small phone."""

import re

from playwright.sync_api import expect

from devtools.phones import check_access, ready, reload
from tests.browser.playing import at_rest, fill, seeded, start_cyberpunk, tap

LAPTOP = {"viewport": {"width": 1280, "height": 800}, "is_mobile": False, "has_touch": False}


def press(page, *keys):
    for key in keys:
        page.keyboard.press(key)


def test_a_laptop_runs_a_fight_by_keys_beside_a_display_that_closes(phones):
    page = start_cyberpunk(seeded(phones.new(**LAPTOP)))
    tap(page, "Table", "Prepared encounters", "Prepare an encounter")
    fill(page, "Name", "Docks")
    tap(page, "Ganger", "Ganger", "Fight", "Start: Docks")
    with page.context.expect_page() as opened:
        page.get_by_role("link", name="Table display").click()
    display = opened.value
    ready(display)

    order = page.get_by_role("list", name="Initiative order")
    target = page.get_by_role("region", name="Target")
    press(page, "c", "1", "a")
    expect(order).to_contain_text("Stunned −2 dice")
    for keys in (("1", "Escape", "2"), ("r",), ("+", "+", "-")):
        press(page, *keys)
        for part in (order, target, page.locator("#actions")):
            expect(part).to_be_in_viewport(ratio=1)
    check_access(page)
    verdict = display.get_by_role("region", name="Last roll").locator(".verdict strong")
    expect(verdict).to_be_in_viewport(ratio=1)
    assert verdict.bounding_box()["height"] > 60
    check_access(display)

    reload(page)
    press(page, "n")
    expect(page.get_by_role("heading", level=1)).to_have_text("Round 1")
    with display.expect_event("close"):
        tap(display, "Close the display")
    page.wait_for_function("() => !localStorage.getItem('ashneon-turn')")
    press(page, "e")
    expect(page.get_by_role("heading", level=1)).to_have_text("After the fight")


def test_an_upright_display_keeps_the_last_roll_in_sight_late_in_the_order(phones):
    page = start_cyberpunk(seeded(phones.new(viewport={"width": 360, "height": 640})))
    tap(page, "Firearms", "Roll", "Fight", "Roll initiative", *["Next turn"] * 3, "Table display")
    roll = at_rest(page).get_by_role("region", name="Last roll")
    expect(roll).to_be_in_viewport()
    heading = page.locator(".table-display > header").bounding_box()
    assert roll.bounding_box()["y"] >= heading["y"] + heading["height"]


def test_a_note_is_typed_straight_after_the_pencil(page):
    tap(start_cyberpunk(page), "Log", "Add a note")
    page.keyboard.type("Owes Vex a favour")
    press(page, "Enter")
    expect(page.get_by_role("listitem").first).to_contain_text("Owes Vex a favour")


def test_polish_on_a_small_phone_cuts_no_level_and_breaks_no_role(phones):
    page = phones.new(locale="pl-PL", viewport={"width": 360, "height": 640})
    page.get_by_role("button", name=re.compile("Cyberpunk")).first.click()
    tap(page, "Weź całą czwórkę", "Broń palna")
    natural = """select => {
        const shown = select.offsetWidth;
        select.style.width = "max-content";
        return shown - select.offsetWidth;
    }"""
    at_rest(page)
    assert all(each.evaluate(natural) >= -1 for each in page.get_by_role("combobox").all())
    tap(page, "Karty", "Edytuj")
    fill(page, "Rola", "Ochroniarka korporacyjna")
    tap(page, "Drukuj")
    lines_of_each_word = """role => [...role.textContent.matchAll(/\\S+/g)].map((word) => {
        const range = new Range();
        range.setStart(role.firstChild, word.index);
        range.setEnd(role.firstChild, word.index + word[0].length);
        return range.getClientRects().length;
    })"""
    assert at_rest(page).get_by_role("definition").nth(1).evaluate(lines_of_each_word) == [1, 1]


def test_a_targets_digit_pressed_twice_only_chooses_the_target(phones):
    page = phones.new(viewport={"width": 1280, "height": 800})
    tap(page, "Try Cyberpunk", "Fight")
    expect(page.get_by_role("heading", name="Round 1").first).to_be_visible()
    # In one go, so that a slow machine cannot part the two presses.
    page.evaluate("""() => {
        const press = () => new KeyboardEvent("keydown", { key: "1", bubbles: true });
        for (const event of [press(), press()]) document.body.dispatchEvent(event);
    }""")
    expect(page.get_by_role("button", name="Roll attack")).to_be_visible()
