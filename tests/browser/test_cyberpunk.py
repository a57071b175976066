import re

from playwright.sync_api import expect

from devtools.phones import check_access, reload
from tests.browser.playing import at_rest, fill, tap


def fighter(page, name):
    return page.get_by_role("list", name="Initiative order").locator("> li", has_text=name)


def pages_printed(page, paper):
    return len(re.findall(rb"/Type\s*/Page\b", at_rest(page).pdf(format=paper)))


def test_a_player_makes_a_character_rolls_and_prints_it(page):
    main = page.get_by_role("main")
    tap(page, "Start Cyberpunk")
    tap(page, "Blank card")
    fill(main, "Name", "Moth <i>")
    fill(main, "Mental Prowess", 5)
    fill(main, "Hacking", 9)
    expect(page.get_by_role("alert")).to_contain_text("from 0 to 8")
    fill(main, "Hacking", 2)
    tap(page, "Increase Hacking")
    fill(main, "Notes", "A long story.\n" * 600)
    check_access(page)
    tap(page, "Done", "Health box 2", "Hacking 3")

    tray = page.get_by_role("region", name="Dice tray")
    tap(page, "Difficulty 3")
    expect(tray).to_contain_text("61% to succeed · 15% to botch")
    page.keyboard.press("r")
    expect(tray.get_by_role("img")).to_have_accessible_name(re.compile(r"^[1-6](, [1-6]){7}(;|$)"))
    tap(page, "My dice", *"66212344", *"635")
    expect(tray).to_contain_text("Success 4 successes")
    expect(tray.get_by_role("img")).to_have_accessible_name(re.compile("sixes again: 6, 3, 5"))
    check_access(page)

    reload(page)
    expect(tray).to_contain_text("Success 4 successes")
    tap(page, "Cards")
    expect(main).to_contain_text("Moth <i>")
    expect(main).to_contain_text("Damage 2 of 8")
    check_access(page)

    tap(page, "Table", "How to play")
    expect(at_rest(page).get_by_role("region", name="Dice tray")).to_be_in_viewport(ratio=1)

    tap(page, "Cards", "Edit", "Print")
    assert pages_printed(page, "A4") == pages_printed(page, "Letter") == 1
    tap(page, "Blank card")
    assert pages_printed(page, "A4") == pages_printed(page, "Letter") == 1


def strike(page, target, successes):
    """An attack whose two results were rolled at the table."""
    tap(page, "Attack")
    tap(page, target)
    attacker = page.get_by_role("region", name="Attacker")
    tap(attacker, "Type result")
    fill(attacker, "Successes", successes)
    tap(page.get_by_role("region", name="Defender"), "Type result")
    tap(page, "Count it", f"Apply {successes} damage")


def test_a_fight_from_initiative_to_a_death_and_a_rescue(page, phones):
    main = page.get_by_role("main")
    tap(page, "Start Cyberpunk", "Take all four", "Fight", "Add enemies", "Increase How many")
    fill(main, "Physical Resistance", 1)
    tap(page, "Add 2 enemies", "My dice")
    for name, score in {"Juno": 30, "Ganger 1": 25, "Ganger 2": 24, "Vex": 22, "Saint": 20}.items():
        fill(main, f"Initiative: {name}", score)
    tap(page, "Roll initiative")
    expect(fighter(page, "Brick")).to_contain_text(re.compile(r"[1-6]\+6\+2"))
    display = phones.tab(page, page.url.rpartition("/")[0] + "/display")
    page.bring_to_front()

    # Four taps, with a reload before the last. The GM adds enough to be sure of the outcome.
    tap(page, "Attack")
    page.keyboard.press("1")
    expect(page.get_by_role("figure")).to_contain_text("to hit")
    check_access(page)
    tap(page, "Roll attack")
    reload(page)
    check_access(page)
    tap(page, *["More damage"] * 5)
    tap(page, "Apply")
    expect(fighter(page, "Ganger 1")).to_contain_text("Dying · 1 turn left")
    expect(fighter(display, "Ganger 1")).to_have_text(re.compile(r"Up next\s*Dying$"))

    page.keyboard.press("n")
    page.get_by_role("switch", name="My dice").click()
    check_access(page)
    tap(page, "3")
    expect(fighter(page, "Ganger 1")).to_contain_text("Dead")

    tap(page, "Next turn")
    strike(page, "Vex", 8)
    tap(page, "Next turn")
    expect(page.get_by_role("button", name="Roll to stabilise")).to_be_visible()
    tap(page, "Next turn")
    expect(fighter(page, "Vex")).to_contain_text("Dying · 1 turn left")

    tap(page, "First aid", "My dice", "Just the counts")
    fill(main, "Successes", 4)
    tap(page, "Count it")
    expect(main).to_contain_text("3 boxes healed")
    tap(page, "Done", "Next turn", "Next turn", "Next turn")
    expect(display.get_by_role("heading", name="Round 2")).to_be_visible()
    expect(fighter(display, "Ganger 2")).to_contain_text("Acting")
    expect(fighter(display, "Vex").get_by_role("img")).to_have_accessible_name("Damage 5 of 8")
    check_access(display)

    tap(page, "End the fight")
    expect(display.get_by_role("list", name="Initiative order")).to_have_count(0)
    expect(display.get_by_role("region", name="Last roll")).to_contain_text("3 boxes healed")
