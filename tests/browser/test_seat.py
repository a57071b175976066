"""A player's seat, on a real line."""

import re

from playwright.sync_api import expect

from devtools.phones import check_access, pair
from tests.browser.playing import at_rest, button, fill, says, start_cyberpunk, tap


def test_a_live_attack_is_applied_with_one_tap_and_comes_back(phones):
    gm, phone = start_cyberpunk(phones.new()), phones.new()
    pair(gm, {"Juno": phone})
    tap(gm, "Fight", "Add enemies", "Guard")
    fill(gm, "How many", 2)
    tap(gm, "Add 2 enemies", "Roll initiative")
    gm.get_by_role("button", name=re.compile(r"\bJuno\b")).click()
    fill(gm, "Initiative", 99)

    expect(button(phone, "Your turn")).to_be_visible()
    expect(gm.get_by_role("group", name="From the player’s phone")).to_contain_text("Waiting")
    check_access(gm)
    check_access(phone)

    tap(phone, "Your turn", "Guard 2", "Adjust")
    phone.get_by_role("switch", name="My dice").click()
    tap(phone, "Just the counts")
    fill(phone, "Successes", 30)
    next_turn = gm.get_by_role("button", name="Next turn")
    expect(next_turn).to_be_in_viewport(ratio=1)
    before = next_turn.bounding_box()
    tap(phone, "Count it")
    expect(gm.get_by_role("group", name="From the player’s phone")).to_contain_text("Guard 2")
    assert next_turn.bounding_box() == before
    says(phone, "not yet applied")
    check_access(gm)
    check_access(phone)

    tap(gm, "Deal")
    expect(phone.get_by_role("region", name="Dice tray")).to_contain_text("Dying")
    check_access(phone)


def test_a_called_test_and_a_fight_fit_a_small_phone_in_polish(phones):
    small = {"locale": "pl-PL", "viewport": {"width": 360, "height": 740}}
    gm, phone = phones.new(**small), phones.new(color_scheme="light", **small)
    tap(gm, "Cyberpunk", "Weź całą czwórkę")
    pair(gm, {"Juno": phone})
    tap(gm, "Kości")
    expect(button(gm, "Trudność 1")).to_be_in_viewport(ratio=1)

    tap(gm, "Zarządź test")
    gm.get_by_label("Umiejętność").select_option(label="Percepcja")
    tap(gm, "Poproś o rzut")
    rest = button(gm, "Rzuć za pozostałych")
    before = rest.bounding_box()
    tap(phone, "MG prosi o test")
    check_access(phone)
    tap(phone, "Rzuć")
    says(gm, "Percepcja 3")
    assert at_rest(gm).get_by_role("main").evaluate("(it) => it.scrollWidth <= it.clientWidth")
    assert rest.bounding_box() == before
    check_access(gm)

    tap(gm, "Gotowe", "Walka", "Rzuć na inicjatywę")
    gm.get_by_role("button", name=re.compile(r"\bJuno\b")).click()
    fill(gm, "Inicjatywa", 99)
    expect(gm.get_by_text("Czekam na telefon")).to_be_visible()
    names = ("Pierwsza pomoc", "Atak", "Następna tura")
    assert len({button(gm, name).bounding_box()["y"] for name in names}) == 1
