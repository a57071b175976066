"""Two taps on one spot, 140 ms apart by a clock that the test holds."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.playing import (
    ONLY_ONES,
    at_rest,
    button,
    fill,
    saved_tables,
    says,
    start_cyberpunk,
    tap,
    wait_until,
)

GAP_MS = 140
COUNT_CLICKS = """() => {
    if (!("clicks" in window)) addEventListener("click", () => window.clicks++, true);
    window.clicks = 0;
}"""


def taps_at(page, name, count, *, gap=GAP_MS, mouse=False):
    """Taps where a button is, a little apart as fingers do. Returns what was saved after each."""
    target = button(page, name)
    # The cover of an earlier tap is lifted by a timer that the test's clock does not hold.
    expect(at_rest(page).locator(".shield")).to_have_count(0)
    target.click(trial=True)
    box = target.bounding_box()
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    page.clock.pause_at(page.evaluate("Date.now() / 1000") + 30)
    page.evaluate(COUNT_CLICKS)
    saved = []
    for number in range(count):
        if mouse:
            page.mouse.click(x + number, y)
        else:
            page.touchscreen.tap(x + number % 2 * 9, y - number % 2 * 6)
        # A touch becomes a click a moment after the browser has reported it as done.
        wait_until(page, lambda number=number: page.evaluate("clicks") > number)
        page.clock.run_for(gap)
        saved.append((saved_tables(page), page.text_content("#app")))
    page.clock.resume()
    return saved


def double_tap(page, *names, **how):
    """The second tap must change nothing."""
    for name in names:
        before = saved_tables(page), page.text_content("#app")
        first, second = taps_at(page, name, 2, **how)
        assert before != first == second, name


def run_of_taps(page, name, count, **how):
    """Every tap must count."""
    saved = taps_at(page, name, count, **how)
    assert all(saved.count(each) == 1 for each in saved), name


def test_neuroshima_commits_nothing_twice_or_unread(page):
    tap(page, "Start Neuroshima", "Rulebook 1.5", "Take all four", "Table", "Experience")
    double_tap(page, "End the session")
    fill(page, "XP for Mags Corvin", 900)
    double_tap(page, "Award")
    tap(page, "Table", "Experience")
    for _purchase in range(2):
        page.locator("main .primary", has_text="Buy").first.click()
    tap(page, "Ledger")
    double_tap(page, "Refund")

    tap(page, "Cards", "No wounds")
    double_tap(page, "Add with a pain test", "Roll", "Treat", "Roll")
    tap(page, "Add with a pain test", "Failed", "Add with a pain test", "Failed")
    double_tap(page, "Remove")

    tap(page, "Cards", "Add a card", "Create step by step", "Detroit")
    double_tap(page, "Next", "Next")
    tap(page, "Warrior")
    double_tap(page, "Next", "Next", mouse=True)
    expect(page.get_by_role("button", name="Finish")).to_be_visible()


def test_a_fight_skips_nobody_and_applies_nothing_unseen(page):
    tap(start_cyberpunk(page), "Fight", "Roll initiative")
    double_tap(page, "Next turn")
    double_tap(page, "Next turn", gap=0)  # as on a slow phone: both before the paint
    double_tap(page, "Next turn", mouse=True)
    run_of_taps(page, "Next turn", 2, gap=500)
    double_tap(page, "Attack", "No card", "Roll attack")
    run_of_taps(page, "More damage", 3)
    double_tap(page, "Apply", "End the fight", "Undo")


def test_a_dying_character_rolls_one_die_a_tap(phones):
    page = phones.new(script=ONLY_ONES)
    tap(start_cyberpunk(page), "Brick")
    double_tap(page, "Health box 2")
    page.get_by_role("button", name="Health box").last.click()
    double_tap(page, "Roll to stabilise")
    page.get_by_role("switch", name="My dice").click()
    double_tap(page, "1")
    says(page, "Dying")


def test_steppers_real_dice_damage_and_rolls_stay_quick(page):
    start_cyberpunk(page)
    run_of_taps(page, "Damage", 3)
    tap(page, "Firearms")
    run_of_taps(page, "Roll 9", 3)
    run_of_taps(page, "Increase Extra dice", 3)
    tap(page, "My dice")
    run_of_taps(page, "5", 12)
    says(page, "12 successes")

    tap(page, "All tables", "Start Neuroshima", "Quick rules", "Take all four", "Pistols")
    run_of_taps(page, "Roll", 3)
    tap(page, "My dice")
    *_faces, rolled, after = taps_at(page, "7", 4)
    assert "7, 7, 7" in page.locator("#announcer").text_content()
    assert after == rolled


@pytest.mark.parametrize("gap", [GAP_MS, 0], ids=["painted", "before the paint"])
def test_a_run_of_taps_follows_a_stepper_that_its_first_tap_moved(page, gap):
    tap(start_cyberpunk(page), "Firearms")
    page.evaluate(ONLY_ONES)
    tap(page, "Roll 9")
    says(page, "Botch")  # its offer of a penalty goes with the next change to the pool
    more = page.get_by_role("button", name="Increase Extra dice")
    at_rest(page)
    before = more.bounding_box()
    run_of_taps(page, "Increase Extra dice", 3, gap=gap)
    expect(page.get_by_role("spinbutton", name="Extra dice")).to_have_value("3")
    assert abs(more.bounding_box()["y"] - before["y"]) > before["height"]


def test_a_run_of_taps_that_waits_for_another_window_counts_whole(page):
    tap(start_cyberpunk(page), "Fight", "Roll initiative", "Attack", "No card", "Roll attack")
    apply = button(page, "Apply")
    tap(page, "More damage")
    damage = int(re.search(r"\d+", apply.inner_text())[0])
    page.evaluate("localStorage.setItem('ashneon-turn', 'another window')")
    waiting = taps_at(page, "More damage", 3)
    assert waiting[0] == waiting[-1]
    page.evaluate("localStorage.removeItem('ashneon-turn')")
    expect(apply).to_contain_text(f"Apply {damage + 3} damage")


def test_a_held_enter_key_presses_once(page):
    tap(start_cyberpunk(page), "Fight", "Roll initiative")
    page.get_by_role("button", name="Next turn").focus()
    page.keyboard.down("Enter")
    once = saved_tables(page)
    page.keyboard.down("Enter")
    assert saved_tables(page) == once
