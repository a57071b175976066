"""Four characters against five enemies, on a small phone, in Polish."""

import re

from playwright.sync_api import expect

from devtools.phones import check_access, reload
from tests.browser.playing import at_rest, fill, seeded, tap

MOST_TAPS = 400
OVERFLOW = """() => [...document.querySelectorAll("html, main, #actions .button")]
  .filter((each) => each.scrollWidth > each.clientWidth + 1)
  .map((each) => each.outerHTML.slice(0, 200))"""
# The first of these on the screen is what a table in a hurry would tap.
USUAL = ("Zastosuj", "Zagraj te kości", "Uderz", "Rzuć", "Celuj", "Atakuj:", "Dalej")


def muster(page):
    tap(page, "Neuroshima: zacznij grę", "Podręcznik 1.5", "Weź całą czwórkę", "Walka")
    for template, count in (("Bandzior", 3), ("Zdziczały pies", 2)):
        tap(page, "Dodaj wrogów", template)
        fill(page, "Ilu", count)
        tap(page, f"Dodaj {count}")


def next_tap(page):
    title = page.get_by_role("heading", level=1).inner_text().lower()
    if title.startswith("do kogo"):
        return page.locator("main .person").first
    bar = page.get_by_role("region", name="Działania")
    for name in USUAL:
        if (button := bar.get_by_role("button", name=re.compile(f"^{name}"))).count():
            return button.first
    again = page.locator("main").get_by_role("button", name=re.compile("^(Znów|Strzel:|Przygotuj)"))
    if again.count():
        return again.first
    # The bar has no button of its own to press once a side is down, or when no shot can be made.
    usual = page.locator(".actions > .primary")
    return usual.first if usual.count() else bar.get_by_role("button", name="Czekaj")


def three_rounds(page, look):
    """`look` is called before each tap."""
    heading, reloaded = page.get_by_role("heading", level=1), False
    for _tap in range(MOST_TAPS):
        title = heading.text_content()
        if title.startswith("Runda 4"):
            return reloaded
        if title.startswith("Runda 2") and not reloaded:
            order = page.get_by_role("list", name="Kolejka inicjatywy")
            before = order.text_content()
            reload(page)
            expect(order).to_have_text(before)
            reloaded = True
        look(title)
        # A key press, since the cover against double taps would make each click wait.
        next_tap(page).press("Enter")
    return False


def test_four_characters_fight_five_enemies_for_three_rounds(phones):
    page = seeded(phones.new(locale="pl-PL", viewport={"width": 360, "height": 640}))
    muster(page)
    tap(page, "Rzuć na inicjatywę")
    expect(page.get_by_role("listitem")).to_have_count(9)
    checked = set()

    def look(title):
        assert not at_rest(page).evaluate(OVERFLOW)
        if (kind := title.split()[0]) not in checked:
            checked.add(kind)
            check_access(page)

    assert three_rounds(page, look)
    assert checked >= {"Runda", "Cel:", "Trafienie:"}
    tap(page, "Dziennik")
    expect(page.get_by_role("main")).to_contain_text("Runda 4")
