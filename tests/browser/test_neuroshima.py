"""Neuroshima on a phone, in the built site."""

import re

import pytest
from playwright.sync_api import expect

from devtools.phones import check_access, reload
from tests.browser.playing import at_rest, fill, says, seeded, tap


def refuses(page, words):
    expect(page.get_by_role("alert").filter(has_text=words)).to_be_visible()


def check_look(page):
    main = at_rest(page).get_by_role("main")
    assert main.evaluate("main => main.scrollWidth <= main.clientWidth"), page.url
    check_access(page)


def test_an_evening_of_rolls(phones):
    page = seeded(phones.new(color_scheme="light", viewport={"width": 320, "height": 640}))
    tap(page, "Start Neuroshima", "Quick rules", "Take all four")
    check_look(page)
    tap(page, "First aid 4", "Very hard")
    says(page, "80% chance to pass")
    page.keyboard.press("r")
    tray = page.get_by_role("region", name="Dice tray")
    expect(tray).to_contain_text(re.compile("Passed|Failed|Triumph|Disaster"))
    expect(tray).to_be_in_viewport()

    tap(page, "No card")
    fill(page, "Ability", 3)
    tap(page, "Hard", "My dice")
    for face in ("2", "10", "12"):
        page.get_by_role("button", name=face, exact=True).click()
    expect(tray).to_contain_text("Passed 2 successes")
    expect(reload(page).get_by_role("region", name="Dice tray")).to_contain_text("−3 → 7")
    check_look(page)

    tap(page, "Opposed", "Roll")
    expect(tray).to_contain_text(re.compile(r"\d success"))
    check_look(page)
    tap(page, "Group", "Roll for everyone")
    expect(tray.get_by_role("listitem")).to_have_count(4)
    check_look(page)
    tap(page, "Log")
    says(page, "2, 10, 12 against 7")


def test_from_creation_through_two_game_sessions(page):
    tap(page, "Start Neuroshima", "Rulebook 1.5", "Create step by step")
    fill(page, "Name", "Żmija <3")
    tap(page, "Detroit")
    check_look(page)
    tap(page, "Next")
    fill(page, "Build", 10)
    fill(page, "Agility", 14)
    tap(page, "Next", "Warrior", "Next", "Firearms: All three", "Increase Pistols")
    says(reload(page), "23 / 30")
    check_look(page)
    tap(page, "Next", "Type in a trick")
    fill(page, "Trick’s name", "Snap shot")
    page.get_by_label("Attribute or ability").select_option(label="Agility")
    fill(page, "At least", 15)
    tap(page, "Save the trick", "Finish")
    says(page, "✓ Agility 15")

    tap(page, "No wounds", "Add with a pain test", "My dice", "17", "18", "19")
    says(page, "1 wound, 30%")
    check_look(page)
    tap(page, "Cards", "Pistols 2")
    says(page, "Normal → Problematic (penalties +30%)")

    tap(page, "Table", "Experience", "Record an award")
    fill(page, "XP for Żmija <3", 250)
    tap(page, "Award", "Buy Pistols 3", "Buy Pistols 4")
    refuses(page, "Already raised")
    check_look(page)

    tap(page, "Record an award", "Split by reason", "Award", "Buy Pistols 4", "Learn")
    page.get_by_label("New ability").select_option(label="Car")
    tap(page, "Learn the ability")
    refuses(page, "Describe how")
    fill(page, "How it was learned", "Stole a pickup")
    tap(page, "Learn the ability", "Ledger")
    says(reload(page), "18 XP")
    says(page, "Stole a pickup")
    check_look(page)
    tap(page, "Refund Car 1")
    says(page, "218 XP")


@pytest.mark.parametrize(
    ("locale", "taps"),
    [
        ("en", ("Rulebook 1.5", "Table", "How to play")),
        ("pl", ("Podręcznik 1.5", "Stół", "Jak grać")),
    ],
)
def test_the_rules_open_on_a_worked_roll_that_fits_a_phone(phones, locale, taps):
    page = phones.new(locale=locale)
    page.get_by_role("button", name="Neuroshim").first.click()
    tap(page, *taps)
    expect(page.get_by_role("heading", name=taps[-1])).to_be_visible()
    expect(at_rest(page).locator(".tray")).to_be_in_viewport(ratio=1)
    page.evaluate("document.documentElement.style.fontSize = '200%'")
    check_look(page)


def test_a_plain_card_prints_on_one_page_and_a_crowded_one_on_two_either_way_up(phones):
    page = phones.new(locale="pl")
    page.get_by_role("button", name="Neuroshim").first.click()
    tap(page, "Szybkie zasady", "Weź całą czwórkę", "Edytuj", "Ekwipunek")
    fill(page, "Notatki", "Długa notatka. " * 600)
    fill(page, "Życiorys", "Żywot długi. " * 600)
    tap(page, "Postać")
    fill(page, "Choroba", "Bardzo długa nazwa " * 30 + "z końcem")
    tap(page, "Drukuj")
    says(page, "końcem")
    for card, pages in (("Mags Corvin", 2), ("Dutch Okafor", 1), ("Pusta karta", 1)):
        tap(page, card)
        at_rest(page)
        for paper in ("A4", "Letter"):
            for landscape in (False, True):
                printed = page.pdf(format=paper, landscape=landscape)
                assert len(re.findall(rb"/Type /Page\b", printed)) == pages
