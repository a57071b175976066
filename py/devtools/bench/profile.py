"""Where a tap's time goes, from Chromium's trace of the page's main thread."""

import json
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from playwright.sync_api import Page

from devtools.bench.tables import Saved
from devtools.bench.taps import ROUTINES, arrive
from devtools.bench.visits import slowed

PYTHON, REST = "Python", "The rest"
# By the names of Chromium's trace events.
PHASE_OF = {
    "FunctionCall": "Morph, history",
    "ParseHTML": "Morph, history",
    "UpdateLayoutTree": "Style",
    "Layout": "Layout",
    **dict.fromkeys(("PrePaint", "Paint", "Layerize", "Commit"), "Paint"),
}
PHASES = [PYTHON, *dict.fromkeys(PHASE_OF.values()), REST]


class Stretch(NamedTuple):
    """In microseconds."""

    start: int
    end: int
    phase: str


def shares(tap: Stretch, stretches: Iterable[Stretch]) -> Counter[str]:
    """The length of `tap`, each moment of it given to the innermost stretch."""
    totals = Counter({tap.phase: tap.end - tap.start})
    around = [tap]
    inside = (each for each in stretches if each.end > tap.start and each.start < tap.end)
    for start, end, phase in sorted(inside, key=lambda each: (each.start, -each.end)):
        while len(around) > 1 and around[-1].end <= start:
            around.pop()
        outer = around[-1]
        inner = Stretch(max(start, outer.start), min(end, outer.end), phase)
        totals[outer.phase] -= inner.end - inner.start
        totals[phase] += inner.end - inner.start
        around.append(inner)
    return totals


def _taps_in(events: list[dict[str, Any]]) -> Iterator[Counter[str]]:
    stamps = [event for event in events if event["name"] == "TimeStamp"]
    thread = stamps[0]["pid"], stamps[0]["tid"]

    def stamped(message: str, phase: str) -> list[Stretch]:
        times = sorted(each["ts"] for each in stamps if each["args"]["data"]["message"] == message)
        return [Stretch(*pair, phase) for pair in zip(times[::2], times[1::2], strict=True)]

    stretches = stamped("python", PYTHON) + [
        Stretch(event["ts"], event["ts"] + event["dur"], PHASE_OF[event["name"]])
        for event in events
        if event["name"] in PHASE_OF and "dur" in event and (event["pid"], event["tid"]) == thread
    ]
    return (shares(tap, stretches) for tap in stamped("tap", REST))


def profile_taps(page: Page, saved: Saved, rate: int, rounds: int) -> dict[str, dict[str, float]]:
    """For each kind of tap, the mean milliseconds of each phase."""
    browser = page.context.browser
    assert browser is not None
    page.evaluate("bench.stamping = true")
    found: dict[str, list[Counter[str]]] = defaultdict(list)
    for routine in ROUTINES:
        arrive(page, saved, routine)
        taps = routine.taps * rounds
        browser.start_tracing(page=page, categories=["devtools.timeline"])
        with slowed(page, rate):
            for _name, selector in taps:
                page.evaluate("bench.tap", selector)
        events = json.loads(browser.stop_tracing())["traceEvents"]
        for (name, _selector), phases in zip(taps, _taps_in(events), strict=True):
            found[name].append(phases)
    return {
        name: {phase: sum(tap[phase] for tap in taps) / len(taps) / 1000 for phase in PHASES}
        for name, taps in found.items()
        if name
    }
