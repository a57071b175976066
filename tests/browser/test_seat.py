"""A player's seat, on a real line."""

import re

from playwright.sync_api import expect

from devtools.phones import check_access, pair
from tests.browser.playing import fill, says, start_cyberpunk, tap


def test_a_live_attack_is_applied_with_one_tap_and_comes_back(phones):
    gm, phone = start_cyberpunk(phones.new()), phones.new()
    pair(gm, {"Juno": phone})
    tap(gm, "Fight", "Add enemies", "Guard")
    fill(gm, "How many", 2)
    tap(gm, "Add 2 enemies", "Roll initiative")
    gm.get_by_role("button", name=re.compile(r"\bJuno\b")).click()
    fill(gm, "Initiative", 99)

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
