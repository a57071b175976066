"""This build beside another revision's, taking turns: the repeat visit and the taps."""

import io
import json
import subprocess
import sys
import zipfile
from collections import defaultdict
from contextlib import ExitStack
from pathlib import Path
from statistics import geometric_mean, median
from tempfile import TemporaryDirectory
from typing import NamedTuple

from playwright.sync_api import Page

from devtools.bench import tables, taps, visits
from devtools.browsers import Host
from devtools.phones import START_TIMEOUT_MS, Phones
from devtools.project import CACHE, DIST, ROOT, BuildError, call

VISITS = 15
TAP_ROUNDS = 20
# The other revision runs this, since its saves, addresses and buttons may differ from ours.
DESCRIBE = """
import json, pathlib, sys
from devtools.bench import tables, taps
from devtools.build import build
folder = pathlib.Path(sys.argv[1])
build(folder / "site")
(folder / "plan.json").write_text(json.dumps([tables.saved(tables.USUAL), taps.ROUTINES]))
"""
# Or one build's dice would still tumble during the other's taps.
SETTLE = "document.getAnimations().forEach((each) => each.cancel())"

Times = dict[str, list[float]]


class Build(NamedTuple):
    site: Path
    saved: tables.Saved
    routines: list[taps.Routine]


def checkout(revision: str) -> Path:
    """A folder with that revision's files. One that is given as a folder is used as it is."""
    if Path(revision, "run").is_file():
        return Path(revision).resolve()
    command = ["git", "archive", "--format=zip", revision]
    result = subprocess.run(command, cwd=ROOT, capture_output=True)
    if result.returncode:
        raise BuildError(f"{revision!r} is neither a checkout of Ash & Neon nor a revision.")
    with zipfile.ZipFile(io.BytesIO(result.stdout)) as files:
        folder = CACHE / f"revision-{files.comment.decode()[:10]}"  # git puts the commit there
        files.extractall(folder)
    return folder


def other_build(revision: str, scratch: Path) -> Build:
    call(sys.executable, checkout(revision) / "run", "play", "-c", DESCRIBE, scratch)
    saved, routines = json.loads((scratch / "plan.json").read_bytes())
    return Build(scratch / "site", tables.Saved(*saved), [taps.Routine(*each) for each in routines])


def _time_taps(builds: list[Build], pages: list[Page], rate: int) -> list[Times]:
    """The routines whose taps have the same names in both. The builds take turns at each round."""
    named = [
        {(each.place, *(name for name, _selector in each.taps)): each for each in build.routines}
        for build in builds
    ]
    times: list[Times] = [defaultdict(list) for _build in builds]
    for key in named[0]:
        if key not in named[1]:
            print(f"Left out, since only this build has it: {key}")
            continue
        turns = list(zip(pages, [each[key] for each in named], times, strict=True))
        for build, (page, routine, _found) in zip(builds, turns, strict=True):
            taps.arrive(page, build.saved, routine)
        for _round in range(TAP_ROUNDS):
            turns.reverse()
            for page, routine, found in turns:
                with visits.slowed(page, rate):
                    for name, selector in routine.taps:
                        found[name].append(page.evaluate("bench.tap", selector)[0])
                page.evaluate(SETTLE)
    return [{name: each for name, each in found.items() if name} for found in times]


def measure(phones: Phones, revision: str, rate: int) -> dict[str, tuple[float, float]]:
    """Milliseconds, as medians unless named otherwise: ours, and the other build's."""
    with TemporaryDirectory() as scratch, ExitStack() as stack:
        ours = Build(DIST, tables.saved(tables.USUAL), taps.ROUTINES)
        builds = [ours, other_build(revision, Path(scratch))]
        sites = []
        for number, build in enumerate(builds):
            url = stack.enter_context(Host(build.site)).url
            profile = Path(scratch, f"profile-{number}")
            page = visits.phone_with(phones, build.saved, "card", url=url, profile=profile)
            stack.callback(page.context.close)
            page.wait_for_selector("[data-snapshot]", state="attached", timeout=START_TIMEOUT_MS)
            page.goto("about:blank")
            sites.append((page.context, url))
        starts = visits.repeat_visits(sites, {1: VISITS})[1]
        pages = [phones.tab(browser.pages[0], url) for browser, url in sites]
        tapped = _time_taps(builds, pages, rate)
    results = []
    for visited, times in zip(starts, tapped, strict=True):
        medians = {name: median(each) for name, each in times.items()}
        results.append(
            {
                "Repeat visit, until taps work": median(each.ready for each in visited),
                "Repeat visit, until readable": median(each.readable for each in visited),
                "All kinds of tap, geometric mean": geometric_mean(medians.values()),
                "Slowest kind, 95th percentile": max(map(taps.percentile_95, times.values())),
            }
            | medians
        )
    return {name: (value, results[1][name]) for name, value in results[0].items()}
