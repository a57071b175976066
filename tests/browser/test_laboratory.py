"""Long jobs, files and paper, in real Pyodide."""

import re

from playwright.sync_api import expect

from ashneon.core.text import percent
from ashneon.games.cyberpunk.lab import simulate
from devtools.phones import address, check_access, reload
from tests.browser.playing import downloaded, says, start_cyberpunk, tap

PATIENCE_MS = 60_000


def test_a_simulation_takes_taps_as_it_runs_and_gives_what_cpython_does(page):
    tap(start_cyberpunk(page), "Table", "Laboratory", "10000", "Simulate")
    expect(page.get_by_role("progressbar", name="Simulating")).to_have_attribute(
        "value", re.compile("^[1-9]"), timeout=PATIENCE_MS
    )
    tap(page, "Dice", "Table", "Laboratory", "Cancel", "1000")
    page.get_by_label("Enemies", exact=True).select_option(label="Guard")
    tap(page, "Simulate")
    address(page)
    reload(page).get_by_role("heading", name="Who wins").wait_for(timeout=PATIENCE_MS)
    result = simulate(["Juno", "Vex", "Brick", "Saint"], ["Guard"] * 4)
    says(page, percent(result.party_wins.value))
    check_access(page)
    sheet = downloaded(page, "Simulation as CSV")
    assert sheet.startswith("\ufeffVariant,")
    assert f"Damage dealt per fight,Party,Vex,{result.party[1].dealt.value:.4f}," in sheet
