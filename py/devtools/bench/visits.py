"""What a visit costs: bytes the first time, and seconds every time."""

import gzip
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from threading import Event
from typing import Any, NamedTuple

from playwright.sync_api import BrowserContext, Page

from ashneon.serve import SiteHandler
from devtools.bench.tables import Saved
from devtools.browsers import Host
from devtools.build import DOWNLOADS, PREVIEW
from devtools.phones import Phones, offline_ready, ready
from devtools.project import Files

PROBE = Path(__file__).with_name("probe.js").read_text("utf-8")
OUR_CODE = ("index.html", "sw.js", *(f"assets/{n}-" for n in ("app", "boot", "page", "styles")))
OFFLINE_BUDGET = 5_200_000  # bytes, by `gzipped`
# Chromium keeps compiled WebAssembly and scripts only after a visit or two.
SETTLING_VISITS = 3
SETTLING_MS = 6000
FIRST_VISIT_BITS = 10_000_000  # a second


class Visit(NamedTuple):
    ready: float
    readable: float


def phone_with(phones: Phones, saved: Saved, place: str, **options: Any) -> Page:
    page = phones.new(script=PROBE, **options)
    page.evaluate("(values) => void Object.assign(localStorage, values)", saved.storage)
    page.evaluate("bench.visit", saved.places[place])
    page.reload()
    return ready(page)


def gzipped(files: Files, prefixes: tuple[str, ...] = ("",)) -> int:
    chosen = (name for name in files if name.startswith(prefixes) and name != PREVIEW)
    return sum(len(gzip.compress(files[name], 6)) for name in chosen)


def first_visit(phones: Phones) -> list[str]:
    """The files fetched twice. It fails unless the home screen shows with the runtime withheld."""
    home_shown = Event()
    sent: Counter[str] = Counter()
    runtime = ("pyodide", "pyscript", *(name.partition(".")[0] for name in DOWNLOADS))

    class Withholding(SiteHandler):
        def do_GET(self) -> None:
            if self.path.removeprefix("/assets/").startswith(runtime):
                home_shown.wait()
            body = self.send_head()
            sent[self.path] += bool(body)
            self.wfile.write(body)

    with Host(handler=Withholding) as host:
        page = phones.new(host.url, offline_copy=True, wait=False)
        page.get_by_role("button", name="Start Neuroshima").wait_for()
        home_shown.set()
        offline_ready(ready(page)).context.close()
    return [path for path, times in sent.items() if times > 1]


@contextmanager
def slowed(page: Page, rate: int) -> Iterator[None]:
    """A slowed page keeps a core busy even when idle, so only one may be slowed at a time."""
    session = page.context.new_cdp_session(page)
    session.send("Emulation.setCPUThrottlingRate", {"rate": rate})
    yield
    session.send("Emulation.setCPUThrottlingRate", {"rate": 1})


def visit(browser: BrowserContext, url: str, rate: int = 1, stay_ms: int = 0) -> Visit:
    """Open a new tab, as a phone does once it has discarded the old one."""
    page = browser.new_page()
    with slowed(page, rate):
        page.goto(url, wait_until="commit")
        times = page.evaluate("bench.visited()")
    page.wait_for_timeout(stay_ms)
    page.goto("about:blank")
    page.close()
    return Visit(*times)


def repeat_visits(
    sites: list[tuple[BrowserContext, str]], runs: dict[int, int]
) -> dict[int, list[list[Visit]]]:
    """By rate of slowing, each site's visits. The sites take turns."""
    for browser, url in sites * SETTLING_VISITS:
        visit(browser, url, stay_ms=SETTLING_MS)
    results = {}
    for rate, count in runs.items():
        turns = [[visit(browser, url, rate) for browser, url in sites] for _run in range(count)]
        results[rate] = [list(visits) for visits in zip(*turns, strict=True)]
    return results


def cold_visit(phones: Phones, url: str, rate: int, then: str = "") -> tuple[float, float]:
    """On a new phone at `FIRST_VISIT_BITS`, the milliseconds until taps work, and those of an
    immediate tap on the selector `then`.
    """
    page = phones.new("about:blank", script=PROBE, offline_copy=True, wait=False)
    network = page.context.new_cdp_session(page)
    network.send("Network.enable")
    speed = FIRST_VISIT_BITS / 8
    conditions = {
        "offline": False,
        "latency": 40,
        "downloadThroughput": speed,
        "uploadThroughput": speed,
    }
    network.send("Network.emulateNetworkConditions", conditions)
    with slowed(page, rate):
        page.goto(url, wait_until="commit")
        taken = page.evaluate("bench.ready")
        tap = page.evaluate("bench.tap", then)[0] if then else 0
    page.context.close()
    return taken, tap
