"""How the page treats fingers and keys."""

import re

import pytest
from playwright.sync_api import expect

from devtools.phones import address, check_access, ready, reload
from tests.browser.playing import ONLY_ONES, at_rest, button, fill, says, start_cyberpunk, tap


def heading(page):
    return page.get_by_role("heading", level=1)


def test_back_forward_and_coming_back(phones, page):
    tap(start_cyberpunk(page), "Brick", "Brawl", "Log")
    page.go_back()
    page.go_back()
    says(page, "Bouncer")
    page.go_forward()
    expect(heading(page)).to_contain_text("Brawl")
    expect(heading(phones.tab(page))).to_contain_text("Brawl")
    tap(page, "Table", "Polski")
    expect(reload(page).locator("html")).to_have_attribute("lang", "pl")
    tap(page, "O aplikacji")
    check_access(page)


def test_typing_survives_redraws_and_refusals(phones, page):
    tap(start_cyberpunk(page), "Edit")
    other = phones.tab(page, address(page))
    role = page.get_by_label("Role", exact=True)
    role.fill("Half a th")
    fill(other, "Name", "Juno Vale")
    expect(page.get_by_label("Name", exact=True)).to_have_value("Juno Vale")
    expect(role).to_be_focused()
    page.keyboard.type("ought")

    # As in Safari, where tapping a button leaves the focus in the field.
    page.get_by_role("button", name="Increase Firearms").dispatch_event("click")
    expect(other.get_by_label("Role", exact=True)).to_have_value("Half a thought")

    role.fill("x" * 70)
    tap(page, "Done")
    says(page, "limit is 60", "alert")
    expect(role).to_have_value("x" * 70)
    role.fill("Short")
    firearms = page.get_by_role("spinbutton", name="Firearms")
    firearms.fill("12")
    tap(page, "Done")
    says(page, "from 0 to 8", "alert")
    expect(firearms).to_have_value("5")
    tap(page, "Done")
    says(page, "Short")


def test_a_field_that_is_sent_late_leaves_the_next_one_half_typed(page):
    tap(start_cyberpunk(page), "Edit")
    page.evaluate("localStorage.setItem('ashneon-turn', 'another window')")
    page.get_by_label("Role", exact=True).fill("Fixer")
    boxes = page.get_by_role("spinbutton", name="Health boxes")
    boxes.fill("1")
    page.evaluate("localStorage.removeItem('ashneon-turn')")
    expect(button(page, "Undo")).to_have_accessible_name(re.compile("Fixer$"))
    page.keyboard.type("2")
    tap(page, "Done")
    says(page, "Damage 0 of 12")


def press(page, *names):
    """Tab to each button in turn, and press Enter."""
    for name in names:
        target = page.get_by_role("button", name=name).first
        for _ in range(60):
            if target.evaluate("(button) => button === document.activeElement"):
                break
            page.keyboard.press("Tab")
        expect(target).to_be_focused()
        page.keyboard.press("Enter")


def test_both_games_by_keyboard_alone(page):
    press(page, "Start Neuroshima", "Quick rules", "Take all four", "Pistols", "Very hard")
    page.keyboard.press("r")
    says(page, "Target")
    page.keyboard.press("u")
    expect(page.get_by_role("status")).to_contain_text("Undone: Mags Corvin")

    press(page, "All tables", "Start Cyberpunk", "Take all four", "Fight", "Roll initiative")
    for _ in range(4):
        page.keyboard.press("n")
    expect(heading(page)).to_have_text("Round 2")
    press(page, "All tables", "About", "Back")
    expect(heading(page)).to_be_focused()


def test_a_reload_before_the_address_has_followed_a_tap(page):
    tap(start_cyberpunk(page), "Juno")
    with page.expect_event("load"):
        page.get_by_role("button", name="Brick").evaluate(
            """(chip) => {
                history.replaceState = () => {};
                chip.click();
                location.reload();
            }"""
        )
    says(ready(page), "Bouncer")

    tap(page, "Dice", "No card")
    size = page.get_by_role("spinbutton", name="Dice in the pool")
    size.fill("17")
    reload(page)
    expect(size).to_have_value("17")
    assert page.evaluate("sessionStorage.length") == 0


def test_number_fields_read_what_was_typed(page):
    tap(page, "Start Neuroshima", "Quick rules", "Take all four")
    gambles = page.get_by_role("spinbutton", name="Gambles")
    gambles.click()
    for keys, held in [("20", "20"), ("+5", "25"), ("-5", "20"), ("12,5", "20")]:
        page.keyboard.type(keys)
        page.keyboard.press("Enter")
        expect(gambles).to_have_value(held)
    says(page, "whole number", "alert")
    page.keyboard.press("ArrowUp")
    page.mouse.wheel(0, -120)
    page.keyboard.type("+10")
    tap(page, "Increase Gambles")
    expect(gambles).to_have_value("32")
    check_access(page)


@pytest.mark.parametrize("how", ["tap", "click"])
def test_the_first_tap_after_typing_counts_although_the_page_shifts(phones, how):
    # So tall that it cannot scroll, which would let the browser hide the shift.
    page = phones.new(viewport={"width": 390, "height": 1400})
    tap(start_cyberpunk(page), "Firearms")
    page.evaluate(ONLY_ONES)
    tap(page, "Roll 9")
    says(page, "Botch")  # its offer of a penalty goes with the next change to the pool
    extra = page.get_by_role("spinbutton", name="Extra dice")
    extra.fill("1")
    rung = button(page, "Difficulty 2")
    at_rest(page)
    before = rung.bounding_box()
    getattr(rung, how)()
    expect(rung).to_have_attribute("aria-pressed", "true")
    expect(button(page, "Roll 10")).to_be_visible()
    assert abs(rung.bounding_box()["y"] - before["y"]) > before["height"]
