"""What can go wrong with the storage, with two tabs, and inside the app."""

from playwright.sync_api import expect

from ashneon.app.tables.commands import StartTable
from ashneon.kit.actions import encode_action
from devtools.phones import address, check_access, reload
from tests.browser.playing import downloaded, fill, saved_tables, says, start_cyberpunk, tap

FILL_STORAGE = """() => {
    let filler = "";
    for (let size = 1 << 23; size; size >>= 1) {
        try {
            localStorage.setItem("filler", filler + "x".repeat(size));
            filler += "x".repeat(size);
        } catch {}
    }
}"""
BLOCK_STORAGE = """Object.defineProperty(window, "localStorage", {
    get() { throw new DOMException("Denied", "SecurityError"); },
})"""
REWRITE_SAVE = """([name, old, fresh]) => {
    const [key, text] = Object.entries(localStorage).find(
        ([key, text]) => key.startsWith("ashneon:table:") && text.includes(name));
    localStorage.setItem(key, text.replace(old, fresh));
    return localStorage.getItem(key);
}"""


def test_storage_full_then_cleared(page):
    tap(start_cyberpunk(page), "Edit")
    before = saved_tables(page)
    page.evaluate(FILL_STORAGE)
    fill(page, "Notes", "n" * 9000)
    says(page, "storage is full", "alert")
    check_access(page)
    (save,) = (key for key in before if ":table:" in key)
    assert saved_tables(page)[save] == before[save]
    assert "n" * 9000 in downloaded(page, "Back up now")

    page.evaluate("localStorage.clear()")
    tap(page, "Done")
    says(page, "was cleared", "alert")
    says(reload(page), "n" * 9000)


def test_storage_blocked(phones):
    page = start_cyberpunk(phones.new(script=BLOCK_STORAGE))
    says(page, "blocks storage", "alert")
    tap(page, "Firearms", "Roll 9", "Log")
    says(page, "Firearms")
    assert "Juno" in downloaded(page, "Back up now")


def test_a_damaged_save_and_a_newer_one(page):
    start_cyberpunk(page)
    tap(page, "All tables", "Start Neuroshima", "Quick rules", "Tally")
    damaged = page.evaluate(REWRITE_SAVE, ["Tally", "}]", ""])
    says(reload(page), "cut short or damaged", "alert")
    check_access(page)
    assert downloaded(page, "Download the saved text") == damaged
    tap(page, "Back", "Table 1")
    says(page, "Juno")

    newer = page.evaluate(REWRITE_SAVE, ["Juno", '"format":3', '"format":99'])
    tap(page, "Health box 1")
    says(page, "newer version", "alert")
    tap(page, "Back")
    page.get_by_role("button", name="damaged").click()
    tap(page, "Use the last good copy")
    says(page, "Tally")
    assert newer in saved_tables(page).values()
    tap(page, "Table", "Backup")
    assert downloaded(page, "Download the damaged text") == damaged


def test_two_tabs_take_turns_two_hundred_times(phones, page):
    tap(page, "Start Neuroshima", "Quick rules", "Blank card", "Gear")
    tabs = [page, phones.tab(page, address(page))]
    for change in range(200):
        tab = tabs[change % 2]
        gambles = tab.get_by_role("spinbutton", name="Gambles")
        expect(gambles).to_have_value(str(change))
        tab.get_by_role("button", name="Increase Gambles").dispatch_event("click")
    gambles = page.get_by_role("spinbutton", name="Gambles")
    expect(gambles).to_have_value("200")
    tap(page, "Undo")
    says(page, "made in another window", "alert")
    expect(gambles).to_have_value("200")
    tap(page, "Undo anyway")
    expect(tabs[1].get_by_role("spinbutton", name="Gambles")).to_have_value("199")
    tap(page, "Log")
    whole = downloaded(page, "Export the whole log")
    assert (whole.count("Gambles"), whole.count("[undone]")) == (200, 1)


def test_a_reload_keeps_twenty_undo_steps_and_what_was_being_typed(page):
    tap(start_cyberpunk(page), "Edit")
    boxes = page.get_by_role("spinbutton", name="Health boxes")
    for _ in range(20):
        tap(page, "Increase Health boxes")
    page.get_by_label("Notes", exact=True).fill("Half a thou")
    expect(reload(page).get_by_label("Notes", exact=True)).to_have_value("Half a thou")
    expect(boxes).to_have_value("28")
    for _ in range(21):
        page.keyboard.press("Control+z")
    expect(boxes).to_have_value("8")


def test_an_unexpected_exception_and_then_a_dead_runtime(phones, page):
    tap(start_cyberpunk(page), "Firearms")
    before = saved_tables(page)
    page.get_by_role("button", name="Log").evaluate(
        "(button, action) => button.dataset.do = action",
        encode_action(StartTable("cyberpunk", preset=9)),
    )
    tap(page, "Log")
    says(page, "nothing was changed", "alert")
    details = page.get_by_role("textbox", name="Details").input_value()
    assert "tables/commands.py" in details
    assert "IndexError" in details
    check_access(page)

    phones.expect_error("No entropy|fatal error|Stack|File ")
    # In one task, since the idle rehearsal needs entropy too.
    page.get_by_role("button", name="Roll 9").evaluate(
        """(roll) => {
            crypto.getRandomValues = () => { throw new Error("No entropy"); };
            roll.click();
        }"""
    )
    expect(page.get_by_role("button", name="Try again")).to_be_visible()
    assert saved_tables(page) == before
    tap(reload(page), "Roll 9", "Log")
    says(page, "Firearms")
