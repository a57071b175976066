"""How long taps take, and whether thousands of them leave anything behind."""

import math
from collections import defaultdict
from statistics import median
from typing import NamedTuple

from playwright.sync_api import Page

from devtools.bench.tables import Saved
from devtools.bench.visits import slowed

ROLL = "[aria-keyshortcuts=r]"
ATTACK = "[aria-keyshortcuts=a]"
READY = "main [data-do*='Ready']"
UNDO = "#undo button"
MEMORY_MARKS = (200, 2000)
# A player looks at a screen before the first tap on it.
GLANCE_MS = 1000


class Timing(NamedTuple):
    whole: float
    python: float


class Routine(NamedTuple):
    """Taps that can be repeated for ever from one screen. Those without a name are not timed."""

    place: str
    taps: list[tuple[str, str]]


def _each(name: str, *selectors: str) -> list[tuple[str, str]]:
    return [(name, selector) for selector in selectors]


def _tab(number: int) -> str:
    return f"#tabs button:nth-of-type({number})"


ROUTINES = [
    Routine("tray", _each("Roll 3d20", ROLL, ROLL)),
    Routine("tray", _each("Change of difficulty", *(f".ladder > :nth-child({n})" for n in (4, 1)))),
    Routine("editor", _each("Stepper", "main [data-step='1']", "main [data-step='-1']")),
    Routine("card", _each("Change of screen", *map(_tab, (2, 3, 4, 5, 1)))),
    Routine("gear", _each("Gear: draw or put away", READY, READY)),
    Routine("gear", _each("Gear: a thing's page and back", "main .ns-thing", "#top > button")),
    Routine("pool", _each("Roll a pool", ROLL, ROLL)),
    Routine("order", _each("Next turn", "[aria-keyshortcuts=n]", "[aria-keyshortcuts=n]")),
    Routine("order", _each("Change of screen", *map(_tab, (1, 2, 3)))),
    Routine(
        "targets",
        [
            ("Attack, 24 dice against 16: its chart", ".people button"),
            ("Attack, 24 dice against 16: its roll", ROLL),
            ("", UNDO),
            ("", "#top > button"),
        ],
    ),
    Routine(
        "shot",
        [
            ("A shot: its targets", ATTACK),
            ("A shot: its chances", "main .people button"),
            ("A shot: its roll", ROLL),
            ("", UNDO),
        ],
    ),
    Routine("hit", [("A burst: its wounds", ATTACK), ("", UNDO)]),
    Routine(
        "melee",
        [("Melee: dice and best play", ROLL), ("Melee: the play", ROLL), *_each("", UNDO, UNDO)],
    ),
]


def arrive(page: Page, saved: Saved, routine: Routine) -> None:
    page.evaluate("bench.visit", saved.places[routine.place])
    page.wait_for_timeout(GLANCE_MS)


def felt_slowing(page: Page, rate: int) -> float:
    """How much longer a fixed loop takes: a check on Chromium's `rate`."""
    quick, slow = [], []
    for _run in range(9):
        quick.append(page.evaluate("bench.spin()"))
        with slowed(page, rate):
            slow.append(page.evaluate("bench.spin()"))
    return float(median(slow) / median(quick))


def time_taps(
    phones: list[tuple[Page, Saved]], rate: int, rounds: int
) -> list[dict[str, list[Timing]]]:
    """For each phone, the times of each kind of tap. The phones take turns."""
    times: list[dict[str, list[Timing]]] = [defaultdict(list) for _phone in phones]
    for routine in ROUTINES:
        for (page, saved), found in zip(phones, times, strict=True):
            arrive(page, saved, routine)
            with slowed(page, rate):
                for name, selector in routine.taps * rounds:
                    taken = page.evaluate("bench.tap", selector)
                    if name:
                        found[name].append(Timing(*taken))
    return times


def time_screens(page: Page, saved: Saved, rate: int, rounds: int) -> dict[str, list[float]]:
    """For each kind of tap that builds a screen, the times of the browser alone."""
    times = defaultdict(list)
    for routine in ROUTINES:
        arrive(page, saved, routine)
        with slowed(page, rate):
            for name, selector in routine.taps * rounds:
                taken = page.evaluate("bench.rebuild", selector)
                if name and taken:
                    times[name].append(taken)
    return times


def watch_memory(page: Page, saved: Saved) -> list[dict[str, int]]:
    """The heap and the live proxies at each of the marks, through a mix of all the routines."""
    page.evaluate("bench.memory()")  # starts the counting of proxies
    readings, taps = [], 0
    for mark in MEMORY_MARKS:
        while taps < mark:
            for routine in ROUTINES:
                page.evaluate("bench.visit", saved.places[routine.place])
                selectors = [selector for _name, selector in routine.taps] * 3
                page.evaluate("bench.hammer", selectors)
                taps += len(selectors)
        readings.append(page.evaluate("bench.memory()"))
    return readings


def percentile_95(times: list[float]) -> float:
    return sorted(times)[math.ceil(0.95 * len(times)) - 1]
