"""A GM's page and five phones on real lines: how soon news is painted, and what the lines cost."""

import time
from typing import NamedTuple

from playwright.sync_api import Page

from devtools.bench import tables
from devtools.bench.taps import GLANCE_MS, ROLL
from devtools.bench.visits import PROBE, phone_with, slowed
from devtools.phones import LIVE, Phones, pair

NEXT_TURN = "[aria-keyshortcuts=n]"
CAUGHT_UP = f"""(before) =>
    document.querySelector("{LIVE}") && document.querySelector("main").innerText !== before
"""
PHONES = 5
# Long enough for every page to have taken the last tap's news.
PAUSE_MS = 250
LOCKED_MS = 6000
# An hour at one tap in four seconds, once the undo steps have filled up.
MEMORY_MARKS = (200, 1100)


class Table(NamedTuple):
    gm: Page
    phones: list[Page]
    saved: tables.Saved

    def close(self) -> None:
        for page in (self.gm, *self.phones):
            page.context.close()


class Journey(NamedTuple):
    tap: float
    onward: float
    """From the tap's paint to the paint on another device."""


def seated(phones: Phones, size: tables.Size, count: int = PHONES) -> Table:
    """At the Cyberpunk table, everyone on the Fight tab."""
    saved = tables.saved(size)
    gm = phone_with(phones, saved, "order")
    players = {name: phones.new(script=PROBE) for name in tables.crew_names(size)[:count]}
    if players:
        pair(gm, players)
    for page in (gm, *players.values()):
        page.evaluate("bench.visit", saved.places["order"])
    gm.wait_for_timeout(GLANCE_MS)
    return Table(gm, list(players.values()), saved)


def _journeys(giver: Page, selector: str, takers: list[Page], rounds: int) -> list[Journey]:
    found = []
    for _round in range(rounds):
        for page in takers:
            page.evaluate("bench.watch()")
        taken, painted = giver.evaluate("bench.tapAt", selector)
        giver.wait_for_timeout(PAUSE_MS)
        found += [Journey(taken, page.evaluate("bench.changed") - painted) for page in takers]
    return found


def to_phones(table: Table, rounds: int) -> list[Journey]:
    return _journeys(table.gm, NEXT_TURN, table.phones, rounds)


def to_gm(table: Table, rounds: int) -> list[Journey]:
    """A roll, with the GM on the Log tab."""
    phone, order = table.phones[0], table.saved.places["order"]
    address = order.rpartition("/")[0]
    table.gm.evaluate("bench.visit", f"{address}/log")
    phone.evaluate("bench.visit", f"{address}/dice")
    found = _journeys(phone, ROLL, [table.gm], rounds)
    for page in (table.gm, phone):
        page.evaluate("bench.visit", order)
    return found


def gms_taps(tables_in_turn: list[Table], rate: int, rounds: int) -> list[list[float]]:
    times: list[list[float]] = [[] for _table in tables_in_turn]
    for _round in range(rounds):
        for table, found in zip(tables_in_turn, times, strict=True):
            with slowed(table.gm, rate):
                found.append(table.gm.evaluate("bench.tap", NEXT_TURN)[0])
            table.gm.wait_for_timeout(PAUSE_MS)
    return times


def coming_back(table: Table) -> float:
    """The milliseconds from a frozen page's waking until it is live again and has caught up."""
    gm, phone = table.gm, table.phones[0]
    debugger = phone.context.new_cdp_session(phone)
    debugger.send("Debugger.enable")
    before = phone.locator("main").inner_text()
    debugger.send("Debugger.pause")
    gm.wait_for_timeout(LOCKED_MS)
    gm.evaluate("bench.cut()")  # a frozen page's connection outlives it here, but not on a phone
    gm.evaluate("bench.tap", NEXT_TURN)
    woken = time.perf_counter()
    debugger.detach()
    phone.wait_for_function(CAUGHT_UP, arg=before)
    return 1000 * (time.perf_counter() - woken)


def message_size(table: Table) -> int:
    """The bytes that one phone is sent for one turn."""
    table.gm.evaluate("bench.sent.length = 0")
    table.gm.evaluate("bench.tap", NEXT_TURN)
    table.gm.wait_for_timeout(4 * PAUSE_MS)
    return int(sum(table.gm.evaluate("bench.sent")) / len(table.phones))


def _memory(page: Page) -> float:
    """Python's heap and JavaScript's, in bytes."""
    session = page.context.new_cdp_session(page)
    page.evaluate("bench.sent.length = 0")
    session.send("HeapProfiler.collectGarbage")
    used = session.send("Runtime.getHeapUsage")["usedSize"]
    return float(page.evaluate("bench.memory()")["heap"] + used)


def watch_memory(table: Table) -> list[tuple[float, float]]:
    """The GM's and a phone's, at each of the marks."""
    readings, taps = [], 0
    for mark in MEMORY_MARKS:
        for _tap in range(mark - taps):
            table.gm.evaluate("bench.tap", NEXT_TURN)
        taps = mark
        table.gm.wait_for_timeout(GLANCE_MS)
        readings.append((_memory(table.gm), _memory(table.phones[0])))
    return readings
