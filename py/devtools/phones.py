"""Simulated phones that run the built site. docs/development.md shows how to use them."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from playwright.sync_api import Browser, BrowserContext, Page, sync_playwright

from ashneon.exchange.live.handshake import PREFIX, open_envelope
from devtools.browsers import INSECURE_HOST, PHONE, Host, launch_options
from devtools.build import build
from devtools.project import NODE_MODULES

START_TIMEOUT_MS = 90_000
ACTION_TIMEOUT_MS = 15_000
STAND_IN_CAMERA = Path(__file__).with_name("stand-in-camera.js")
# Only a live phone is prompted, and the prompt takes the place of "Live".
LIVE = ".standing:is(.live, .prompt)"
WCAG_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]


def ready(page: Page) -> Page:
    """Wait until taps work."""
    settled = "html[data-ready]:not([data-boot]), html[data-boot=failed]"
    page.wait_for_selector(settled, state="attached", timeout=START_TIMEOUT_MS)
    if page.locator("html[data-boot=failed]").count():
        details = page.locator("#boot pre").first.text_content()
        raise AssertionError(f"The app did not start: {details}")
    return page


def offline_ready(page: Page) -> Page:
    page.wait_for_selector("html[data-offline-ready]", state="attached", timeout=START_TIMEOUT_MS)
    return page


def reload(page: Page) -> Page:
    # A tap that closes a form steps back in the history a frame later, which would cancel this.
    address(page)
    page.reload()
    return ready(page)


def address(page: Page) -> str:
    """The page's URL, once it has followed the last tap."""
    page.evaluate(
        """async () => {
            while (window.ashneonPage?.addressLags()) await new Promise((on) => setTimeout(on, 5));
        }"""
    )
    return str(page.evaluate("location.href"))


def hold_up(shower: Page, reader: Page) -> None:
    """Put the code that one page shows now before the other's `stand_in_camera`."""
    texts = shower.locator("[data-qr]").get_attribute("data-qr") or ""
    reader.evaluate("(texts) => standInCamera.show(texts)", texts.split())


def stand_in_camera(page: Page) -> Page:
    """A camera that sees only what `hold_up` gives it, until the page is reloaded."""
    page.context.grant_permissions(["camera"])  # or Chromium hides the page's addresses
    page.evaluate(STAND_IN_CAMERA.read_text("utf-8") + ";0")
    return page


def pair(gm: Page, phones: dict[str, Page]) -> None:
    """Put each phone on a line, as the character of that name, through the real screens.

    The GM's page is at a table, and ends where it was. A phone is new, or already that player's.
    """
    table = address(gm).partition("#/t/")[2].partition("/")[0]
    stand_in_camera(gm).evaluate("(hash) => { location.hash = hash }", f"#/t/{table}/phones")
    for name, phone in phones.items():
        gm.wait_for_selector(f"[data-qr]:not([data-qr^='{PREFIX}'])")
        is_known = f"#/t/{table}" in address(stand_in_camera(phone))
        phone.evaluate(
            "(to) => { location.hash = to }", f"#/t/{table}/pair" if is_known else "#/scan"
        )
        if not is_known:
            hold_up(gm, phone)
            phone.locator(".ready-made").get_by_role("button", name=name).click()
        offer = phone.locator(f"[data-qr^='{PREFIX}offer']").get_attribute("data-qr") or ""
        hold_up(phone, gm)
        gm.wait_for_selector(f"[data-qr^='{PREFIX}answer;{open_envelope(offer).peer}']")
        hold_up(gm, phone)
        phone.wait_for_selector(LIVE)
    gm.evaluate("standInCamera.show([]); history.back()")
    gm.wait_for_selector(".code-and-camera", state="detached")


def check_access(page: Page) -> None:
    """Fail on anything that axe-core finds against WCAG 2.2 AA."""
    if not page.evaluate("'axe' in window"):
        page.evaluate((NODE_MODULES / "axe-core" / "axe.min.js").read_text("utf-8") + ";0")
    found = page.evaluate(
        """async (tags) => {
            // Colours are judged at rest, not halfway through a fade.
            for (const each of document.getAnimations()) {
                if (each.effect.getComputedTiming().endTime < Infinity) each.finish();
            }
            const options = { runOnly: tags, resultTypes: ["violations"], preload: false };
            return (await axe.run(options)).violations.flatMap(({ id, nodes }) =>
                nodes.map((node) => `${id}: ${node.html}\\n${node.failureSummary}`));
        }""",
        WCAG_AA,
    )
    if found:
        raise AssertionError("\n".join([f"axe-core, at {page.url}:", *found]))


class Phones:
    """Opens pages of one site, and notes their console errors and outside requests."""

    def __init__(self, browser: Browser, launch: dict[str, Any], host: Host) -> None:
        self.host = host
        self.problems: list[str] = []
        self.browser = browser
        self._launch = launch
        self._contexts: list[BrowserContext] = []
        self._expected: list[str] = []

    def new(
        self,
        url: str = "",
        *,
        script: str = "",
        profile: Path | None = None,
        offline_copy: bool = False,
        wait: bool = True,
        **options: Any,
    ) -> Page:
        """A phone that has never seen the app, unless `profile` is a folder used before.

        `url` is whole, or follows the site's ("#/about"). `script` runs before each page's own.
        `options` are those of Playwright's `new_context`: locale, color_scheme, viewport...
        The service worker runs only with `offline_copy` or `profile`, since it takes time.
        """
        options = PHONE | {"locale": "en-GB", "color_scheme": "dark"} | options
        if profile:
            chromium = self.browser.browser_type
            context = chromium.launch_persistent_context(profile, **self._launch, **options)
        else:
            context = self.browser.new_context(**options)
        self._contexts.append(context)
        context.set_default_timeout(ACTION_TIMEOUT_MS)
        context.on("console", lambda line: self._note(line.text, line.type == "error"))
        context.on("weberror", lambda fault: self._note(f"Uncaught: {fault.error}", True))
        context.on("request", lambda request: self._note_request(request.url))
        if not (offline_copy or profile):
            context.add_init_script("delete Navigator.prototype.serviceWorker")
        if script:
            context.add_init_script(f"if (location.protocol !== 'about:') {{\n{script}\n}}")
        return self._open(context, url, wait)

    def tab(self, beside: Page, url: str = "", *, wait: bool = True) -> Page:
        """Another tab on the same phone."""
        return self._open(beside.context, url, wait)

    def expect_error(self, pattern: str) -> None:
        """Let errors that match this regular expression pass."""
        if re.search(pattern, "Any other error"):
            raise ValueError(f"{pattern!r} would let every error pass.")
        self._expected.append(pattern)

    def close(self) -> None:
        for context in self._contexts:
            context.close()
        unexpected = [
            problem
            for problem in self.problems
            if not any(re.search(pattern, problem) for pattern in self._expected)
        ]
        if unexpected:
            raise AssertionError("\n".join(["The browser reported:", *unexpected]))

    def _open(self, context: BrowserContext, url: str, wait: bool) -> Page:
        page = context.new_page()
        page.goto(url if ":" in url.partition("/")[0] else self.host.url + url, wait_until="commit")
        return ready(page) if wait else page

    def _note(self, text: str, is_problem: bool) -> None:
        if is_problem:
            self.problems.append(text)

    def _note_request(self, url: str) -> None:
        outside = urlsplit(url).hostname not in (None, "127.0.0.1", "localhost", INSECURE_HOST)
        self._note(f"Outside request: {url}", outside)


@contextmanager
def play() -> Iterator[Phones]:
    """Build and serve the site, for a script that plays it."""
    build()
    with sync_playwright() as playwright, Host() as host:
        launch = launch_options(playwright)
        phones = Phones(playwright.chromium.launch(**launch), launch, host)
        try:
            yield phones
        finally:
            phones.close()
