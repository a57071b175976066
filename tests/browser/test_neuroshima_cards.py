"""Getting a Neuroshima card in, and what a small Polish screen must show."""

import re
from pathlib import Path

from playwright.sync_api import expect

from devtools.phones import address, check_access, reload
from tests.browser.playing import pick, says, tap

SAMPLES = Path(__file__).parents[1] / "games" / "neuroshima" / "importing" / "samples"
COUNT = """() => {
    window.effort = { taps: 0, keys: [] };
    addEventListener("pointerdown", () => effort.taps++, true);
    addEventListener("keydown", ({ key }) => effort.keys.push(key), true);
}"""
WATCH_HEADINGS = """() => {
    const main = document.querySelector("main");
    window.headings = new Set();
    const note = () => headings.add(main.querySelector("h2")?.textContent);
    new MutationObserver(note).observe(main, { childList: true, subtree: true });
}"""
# Each list is a run of neighbouring lines. No run follows on from another: each costs a tap.
LEVELS = [
    {"Build": 12, "Condition": 2},
    {"Climbing": 1},
    {"Agility": 15, "Brawling": 3, "Melee weapons": 1},
    {"Motorcycle": 2},
    {"Lockpicking": 1},
    {"Pistols": 4, "Rifles": 2},
    {"Bow": 1},
    {"Character": 9},
    {"Persuasion": 2},
    {"Bluff": 3},
    {"Pain resistance": 2},
    {"Perception": 13},
    {"Tracking": 1},
    {"Lookout": 2},
    {"Sneaking": 3},
    {"Hunting": 1},
    {"Cleverness": 11, "First aid": 2},
    {"Mechanics": 1},
    {"Gunsmithing": 5, "Launchers": 1},
    {"Unspent XP": 250},
]


def cell(page, name):
    return page.get_by_role("spinbutton", name=name, exact=True)


def test_a_paper_card_of_twenty_abilities_takes_few_taps_and_keys(page):
    tap(page, "Start Neuroshima", "Quick rules")
    page.evaluate(COUNT)
    typed = []

    def write(text, then=None):
        typed.append(str(text))
        page.keyboard.type(str(text))
        if then:
            page.keyboard.press(then)

    tap(page, "Copy from paper")
    page.get_by_label("Name", exact=True).click()
    write("Ida Marsh", "Enter")
    write("Courier")
    page.get_by_label("Origin", exact=True).select_option(label="Detroit")
    picker_taps = 2  # a phone's own picker, which sends the page no pointer events
    tap(page, "Ranger")
    page.get_by_label("Origin’s trait").click()
    write("Good ear", "Enter")
    write("Knows the roads", "Enter")
    write("Dust cough")
    for run in LEVELS:
        cell(page, next(iter(run))).click()
        for level in run.values():
            write(level)
    page.keyboard.press("Enter")
    write(31)
    page.get_by_label("Trick’s name").click()
    write("Snap shot")
    check_access(page)
    tap(page, "Done")
    effort = page.evaluate("effort")
    beyond_text = effort["taps"] + picker_taps + len(effort["keys"]) - len("".join(typed))
    assert beyond_text == 32  # the limit is 35

    levels = {name: level for run in LEVELS[:-1] for name, level in run.items()}
    assert len(levels) == 5 + 20
    reload(page)
    for name, level in levels.items():
        expect(page.get_by_role("button", name=f"{name} {level}", exact=True)).to_be_visible()
    for words in ("Ida Marsh", "Courier · Detroit · Ranger", "250 XP", "31 gambles", "Snap shot"):
        says(page, words)


def test_a_level_moves_on_only_when_it_is_whole(page):
    tap(page, "Start Neuroshima", "Quick rules", "Copy from paper")
    cell(page, "Build").click()
    page.keyboard.type("55")  # 5 is a whole attribute, so the second is Condition's
    page.keyboard.type("0 3")
    expect(cell(page, "Wagon driving")).to_be_focused()
    cell(page, "Agility").click()
    page.keyboard.type("47")
    expect(cell(page, "Agility")).to_be_focused()
    page.keyboard.press("Enter")
    says(page, "from 1 to 40", role="alert")
    page.get_by_role("switch", name="Abilities above 9").click()
    cell(page, "Bow").click()
    page.keyboard.type("124")
    reload(page)
    wanted = {"Build": 5, "Condition": 5, "Riding": 3, "Agility": 12, "Bow": 12, "Crossbow": 4}
    for name, level in wanted.items():
        expect(cell(page, name)).to_have_value(str(level))


def test_a_click_beside_a_number_does_not_keep_it(page):
    tap(page, "Start Neuroshima", "Quick rules", "Copy from paper")
    # The second is clicked after the first has moved the focus into it.
    for name, x in (("Climbing", 40), ("Riding", 40), ("Bow", 3)):
        cell(page, name).click(position={"x": x, "y": 20}, delay=50)
        page.keyboard.type("3")
        expect(cell(page, name)).to_have_value("3")


def test_a_csv_file_is_asked_about(page):
    tap(page, "Start Neuroshima", "Quick rules", "Table", "The table’s lists", "Paste")
    pick(page, (SAMPLES.parents[1] / "lists" / "samples" / "own-weapons.csv").read_bytes())
    page.get_by_label("“W_K” under “Harm”").select_option(label="Scratch")
    says(page, "Tower rifle Scratch")
    check_access(page)
    tap(reload(page), "Save 4 entries")
    says(page, "Tower rifle Scratch")


def test_another_programs_card_comes_in_through_the_file_picker(page):
    tap(page, "Start Neuroshima", "Quick rules")
    pick(page, b"\xef\xbb\xbf" + (SAMPLES / "cardmanager-3.json").read_bytes())
    says(page, "Goes into the notes")
    check_access(page)
    tap(page, "Add the card")
    says(page, "Machine guns 5")


def test_rows_from_the_clipboard_are_previewed_at_once_and_saved_once(page):
    tap(page, "Start Neuroshima", "Quick rules", "Take all four", "Table", "The table’s lists")
    tap(page, "Items", "Paste from a spreadsheet")
    page.get_by_label("Rows with their headings").click()
    page.keyboard.insert_text("\tNAZWA\tCena\n1\tNamiot\t12\n\t\t\n2\tLatarnia\t1,500\n")
    says(page, "Write 1500 or 1,5.")
    check_access(page)
    reload(page).get_by_role("button", name="Save 1 entry").dblclick()
    says(page, "Namiot")
    address(page)
    page.go_back()
    expect(page.get_by_label("Rows with their headings")).to_have_count(0)


def test_a_paste_that_arrives_line_by_line_is_read_once(page):
    tap(page, "Start Neuroshima", "Quick rules", "Table", "The table’s lists", "Items", "Paste")
    page.get_by_label("Rows with their headings").click()
    page.evaluate(WATCH_HEADINGS)
    page.keyboard.insert_text("\n".join(["Name", *(f"Thing {number}" for number in range(40))]))
    says(page, "40 entries")
    assert page.evaluate("[...headings]") == ["40 entries"]


def test_a_small_polish_screen_shows_the_level_and_every_verdict(phones):
    page = phones.new(locale="pl-PL", viewport={"width": 360, "height": 640})
    page.get_by_role("button", name="Neuroshim").first.click()
    tap(page, "Szybkie zasady", "Weź całą czwórkę", "Umiejętności", "Opieka nad zwierzętami")
    level = page.get_by_role("button", name=re.compile("^Opieka.*Mags")).get_by_text("0")
    expect(level).to_be_in_viewport(ratio=1)
    tray = page.get_by_role("main").locator(".tray")

    def enter(count):
        for _die in range(count):
            page.get_by_role("button", name="19", exact=True).click()

    tap(page, "Moje kości")
    enter(3)
    expect(tray.locator(".verdict")).to_be_in_viewport(ratio=1)
    tap(page, "Przeciwstawny", "Moje kości")
    enter(6)
    tap(page, "Porównaj")
    expect(tray.get_by_text("Remis")).to_be_in_viewport(ratio=1)
