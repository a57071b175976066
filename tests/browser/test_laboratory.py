"""Long jobs, files and paper, in real Pyodide."""

from ashneon.core.text import percent
from ashneon.games.cyberpunk.lab import simulate
from devtools.phones import address, check_access, reload
from tests.browser.playing import downloaded, says, start_cyberpunk, tap

# A tap a task from the first sign of progress, so that the job cannot end between them.
TAP_AS_IT_RUNS = """async ([start, ...others]) => {
    const nextTask = () => new Promise((on) => setTimeout(on));
    const tap = (name) => [...document.querySelectorAll("#app button")]
        .find((button) => button.textContent.trim().startsWith(name)).click();
    tap(start);
    while (document.querySelector("progress").value === 0) await nextTask();
    for (const name of others) {
        tap(name);
        await nextTask();
    }
}"""


def test_a_simulation_takes_taps_as_it_runs_and_gives_what_cpython_does(page):
    tap(start_cyberpunk(page), "Table", "Laboratory", "10000")
    page.evaluate(TAP_AS_IT_RUNS, ["Simulate", "Dice", "Table", "Laboratory", "Cancel"])
    tap(page, "1000")
    page.get_by_label("Enemies", exact=True).select_option(label="Guard")
    tap(page, "Simulate")
    address(page)
    reload(page).get_by_role("heading", name="Who wins").wait_for()
    result = simulate(["Juno", "Vex", "Brick", "Saint"], ["Guard"] * 4)
    says(page, percent(result.party_wins.value))
    check_access(page)
    sheet = downloaded(page, "Simulation as CSV")
    assert sheet.startswith("\ufeffVariant,")
    assert f"Damage dealt per fight,Party,Vex,{result.party[1].dealt.value:.4f}," in sheet
