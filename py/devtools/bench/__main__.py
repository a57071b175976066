"""Measure the built app beside stock PyScript, and print the tables of docs/performance.md."""

import argparse
import os
import platform
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from devtools.bench import baseline, compare, laboratory, live, profile, tables, taps, visits
from devtools.bench.taps import percentile_95
from devtools.bench.visits import OFFLINE_BUDGET, phone_with
from devtools.browsers import Host
from devtools.phones import Phones, offline_ready, play
from devtools.project import DIST, read_tree, write_tree

SLOWED = 4
START_RUNS = {1: 7, SLOWED: 7}
START_TARGETS = {1: 0.22, SLOWED: 0.20}
TAP_ROUNDS = 20
PROFILE_ROUNDS = 8
SIMULATION_ROUNDS = 3
FIRST_VISITS = 7
LIVE_ROUNDS = 40


def show(heading: list[str], rows: list[list[str]]) -> None:
    lines = [heading, ["---"] * len(heading), *rows]
    print("".join(f"| {' | '.join(cells)} |\n" for cells in lines), flush=True)


def judged(value: float, target: float, pattern: str) -> list[str]:
    return [
        pattern.format(value),
        f"≤ {pattern.format(target)}",
        "yes" if value <= target else "**no**",
    ]


def measure_size(phones: Phones) -> None:
    files = read_tree(DIST)
    twice = visits.first_visit(phones)
    whole, ours = visits.gzipped(files), visits.gzipped(files, visits.OUR_CODE)
    show(
        ["Download", "Measured", "Target", "Met"],
        [
            [
                "Whole offline copy, gzip",
                *judged(whole / 1e6, OFFLINE_BUDGET / 1e6, "{:.2f} MB"),
            ],
            ["Files fetched twice on a first visit", *judged(len(twice), 0, "{}")],
            ["Update to all of our own code, gzip", *judged(ours / 1e6, 0.5, "{:.2f} MB")],
        ],
    )


def measure_start(phones: Phones) -> None:
    with TemporaryDirectory() as scratch:
        write_tree(Path(scratch, "site"), baseline.site_files())
        with Host(Path(scratch, "site")) as stock:
            saved = tables.saved(tables.USUAL)
            ours = offline_ready(phone_with(phones, saved, "card", profile=Path(scratch, "ours")))
            theirs = phones.new(stock.url, script=visits.PROBE, profile=Path(scratch, "theirs"))
            for page in (ours, theirs):
                page.goto("about:blank")
            sites = [(ours.context, phones.host.url), (theirs.context, stock.url)]
            results = visits.repeat_visits(sites, START_RUNS)
            for browser, _url in sites:
                browser.close()
    rows = []
    for rate, (app, stock_visits) in results.items():
        if not all(visit.readable for visit in app):
            raise RuntimeError("The last screen did not show before Python had started.")
        base = median(visit.ready for visit in stock_visits)
        speed = "full speed" if rate == 1 else f"slowed {rate}×"
        for label, times, target in (
            ("Until taps work", [visit.ready for visit in app], START_TARGETS[rate]),
            ("Until the last screen is readable", [visit.readable for visit in app], 0.05),
        ):
            seconds = [f"{value / 1000:.2f} s" for value in (median(times), base)]
            rows.append(
                [f"{label}, {speed}", *seconds, *judged(median(times) / base, target, "{:.2f}×")]
            )
    show(["Repeat visit", "App", "Baseline's start", "Ratio", "Target", "Met"], rows)


def measure_first_visit(phones: Phones) -> None:
    with TemporaryDirectory() as scratch:
        write_tree(Path(scratch, "site"), baseline.site_files())
        with Host(Path(scratch, "site")) as stock:
            link = phones.host.url + tables.party_link()
            turns = [
                (
                    *visits.cold_visit(phones, link, SLOWED, ".ready-made button"),
                    visits.cold_visit(phones, stock.url, SLOWED)[0],
                )
                for _run in range(FIRST_VISITS)
            ]
    ours, pick, theirs = (median(times) for times in zip(*turns, strict=True))
    seconds = [f"{ms / 1000:.1f} s" for ms in (ours, theirs)]
    label = f"A GM's link, at 10 Mbit/s and slowed {SLOWED}×"
    show(
        ["First visit", "App", "Baseline", "Ratio", "Target", "Met", "Picking a character at once"],
        [[label, *seconds, *judged(ours / theirs, 0.35, "{:.2f}×"), f"{pick / 1000:.1f} s"]],
    )


def measure_taps(phones: Phones) -> None:
    sizes = [tables.saved(size) for size in (tables.USUAL, tables.LARGE)]
    pages = [phone_with(phones, saved, "card") for saved in sizes]
    usual, large = taps.time_taps(list(zip(pages, sizes, strict=True)), SLOWED, TAP_ROUNDS)
    rows = []
    for name, timings in usual.items():
        times = [each.whole for each in timings]
        high, grown = percentile_95(times), percentile_95([each.whole for each in large[name]])
        rest = percentile_95([each.whole - each.python for each in timings])
        figures = [f"{value:.0f} ms" for value in (median(times), high, rest, max(times))]
        quick = high <= 70 and max(times) <= 200
        growth, _target, met = judged(grown / high, 1.5, "{:.1f}×")
        rows.append(
            [name, *figures, "yes" if quick else "**no**", f"{grown:.0f} ms, {growth}", met]
        )
    heading = [
        f"Tap to paint, slowed {SLOWED}×",
        "Median",
        "95th percentile",
        "95th, less Python",
        "Worst",
    ]
    show([*heading, "≤ 70 and 200 ms", "95th at ten times the size", "≤ 1.5×"], rows)
    for page in pages:
        page.context.close()


def measure_profile(phones: Phones) -> None:
    saved = tables.saved(tables.USUAL)
    page = phone_with(phones, saved, "card")
    means = profile.profile_taps(page, saved, SLOWED, PROFILE_ROUNDS)
    show(
        [f"Mean of a tap, slowed {SLOWED}×", *profile.PHASES],
        [[name, *(f"{ms:.0f} ms" for ms in phases.values())] for name, phases in means.items()],
    )
    felt = taps.felt_slowing(page, SLOWED)
    print(f"Chromium's {SLOWED}× made a fixed loop take {felt:.1f}× as long.\n")
    page.context.close()


def measure_floor(phones: Phones) -> None:
    saved = tables.saved(tables.USUAL)
    page = phone_with(phones, saved, "card")
    rows = [
        [name, f"{median(times):.0f} ms", f"{percentile_95(times):.0f} ms"]
        for name, times in taps.time_screens(page, saved, SLOWED, TAP_ROUNDS).items()
    ]
    show([f"The browser alone, slowed {SLOWED}×", "Median", "95th percentile"], rows)
    page.context.close()


def measure_memory(phones: Phones) -> None:
    saved = tables.saved(tables.USUAL)
    early, late = taps.watch_memory(phone_with(phones, saved, "card"), saved)
    rows = [
        [
            label,
            *(pattern.format(reading[key] / unit) for reading in (early, late)),
            *judged(late[key] / early[key] - 1, 0.1, "{:+.0%}"),
        ]
        for label, key, unit, pattern in (
            ("WebAssembly heap", "heap", 1e6, "{:.1f} MB"),
            ("Live proxies", "proxies", 1, "{:.0f}"),
        )
    ]
    show(
        ["Memory", *(f"Tap {mark:,}" for mark in taps.MEMORY_MARKS), "Growth", "Target", "Met"],
        rows,
    )


def measure_simulation(phones: Phones) -> None:
    with TemporaryDirectory() as scratch:
        write_tree(Path(scratch, "site"), baseline.site_files())
        with Host(Path(scratch, "site")) as stock:
            theirs = phones.new(stock.url, script=visits.PROBE, profile=Path(scratch, "theirs"))
            theirs.goto("about:blank")
            (starts,) = visits.repeat_visits([(theirs.context, stock.url)], {1: START_RUNS[1]})[1]
            theirs.context.close()
    base = median(visit.ready for visit in starts)
    page = phone_with(phones, laboratory.saved(), "start")
    first, runs = laboratory.time_simulations(page, SIMULATION_ROUNDS)
    page.context.close()
    times = {case: median(run.whole for run in each) for case, each in runs.items()}
    usual = times[laboratory.USUAL]
    show(
        ["1,000 fights of 4 against 4", "App", "Baseline's start", "Ratio", "Target", "Met"],
        [
            [label, f"{ms / 1000:.2f} s", f"{base / 1000:.2f} s", *judged(ms / base, 1, "{:.2f}×")]
            for label, ms in (("First after a start", first.whole), ("Later ones", usual))
        ],
    )
    rows = [
        [
            case.label(),
            f"{times[case] / 1000:.2f} s",
            f"{case.work() / laboratory.USUAL.work():.0f}×",
            *judged(times[case] / usual, 1.25 * case.work() / laboratory.USUAL.work(), "{:.1f}×"),
            f"{median(run.longest_wait for run in runs[case]):.0f} ms",
        ]
        for case in runs
    ]
    heading = ["Simulation", "Time", "Fights × fighters", "Growth", "Target", "Met"]
    show([*heading, "Longest wait for a tap"], rows)


def measure_live(phones: Phones) -> None:
    table, alone = (live.seated(phones, tables.USUAL, count) for count in (live.PHONES, 0))
    rows = []
    for label, journeys in (
        ("The GM's paint to each phone's", live.to_phones(table, LIVE_ROUNDS)),
        ("A phone's paint to the GM's", live.to_gm(table, LIVE_ROUNDS)),
    ):
        tap, onward = (percentile_95(list(times)) for times in zip(*journeys, strict=True))
        figures = f"{onward:.0f} ms; the tap {tap:.0f} ms"
        rows.append([f"{label}, 95th percentile", figures, *judged(onward / tap, 2, "{:.1f}×")])
    five, none = map(median, live.gms_taps([table, alone], SLOWED, LIVE_ROUNDS))
    alone.close()
    figures = f"{five:.0f} ms; with none {none:.0f} ms"
    rows.append([f"The GM's tap, slowed {SLOWED}×", figures, *judged(five / none, 1.2, "{:.2f}×")])
    usual = live.message_size(table)
    early, late = live.watch_memory(table)
    for label, before, after in zip(("The GM's", "A phone's"), early, late, strict=True):
        figures = f"{before / 1e6:.1f} MB, then {after / 1e6:.1f} MB"
        rows.append(
            [
                f"{label} memory over an hour's taps",
                figures,
                *judged(after / before - 1, 0.01, "{:+.1%}"),
            ]
        )
    table.close()
    large = live.seated(phones, tables.LARGE, 1)
    grown = live.message_size(large)
    figures = f"{grown:,} bytes; usually {usual:,}"
    rows.append(
        ["A turn's message at ten times the size", figures, *judged(grown / usual, 1.2, "{:.1f}×")]
    )
    back = max(live.coming_back(large) for _lock in range(3))
    rows.append(
        ["Coming back after a lock, worst of three", "no tap", *judged(back / 1000, 3, "{:.1f} s")]
    )
    large.close()
    show(["A GM and five phones", "Measured", "Result", "Target", "Met"], rows)


def measure_against(phones: Phones, revision: str) -> None:
    rows = [
        [name, f"{ours:.0f} ms", f"{theirs:.0f} ms", f"{ours / theirs:.2f}×"]
        for name, (ours, theirs) in compare.measure(phones, revision, SLOWED).items()
    ]
    show([f"Median; taps slowed {SLOWED}×", "This build", revision, "Ratio"], rows)


PARTS = {
    "size": measure_size,
    "start": measure_start,
    "first": measure_first_visit,
    "taps": measure_taps,
    "profile": measure_profile,
    "floor": measure_floor,
    "memory": measure_memory,
    "simulation": measure_simulation,
    "live": measure_live,
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="./run bench", description=__doc__)
    parser.add_argument("--only", choices=PARTS, action="append", help="measure just this")
    parser.add_argument(
        "--against", metavar="REVISION", help="compare start and taps with a revision or a checkout"
    )
    options = parser.parse_args()
    with play() as phones:
        print(
            f"\nChromium {phones.browser.version}, {os.cpu_count()} {platform.machine()} cores.\n"
        )
        if options.against:
            measure_against(phones, options.against)
        for name in options.only or ([] if options.against else PARTS):
            PARTS[name](phones)


if __name__ == "__main__":
    main()
