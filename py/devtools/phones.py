"""Simulated phones that run the built site. docs/development.md shows how to use them."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from playwright.sync_api import Browser, BrowserContext, Page, sync_playwright

from devtools.browsers import INSECURE_HOST, PHONE, Host, launch_options
from devtools.build import build
from devtools.project import NODE_MODULES

START_TIMEOUT_MS = 90_000
ACTION_TIMEOUT_MS = 15_000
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
        page.goto(url if "://" in url else self.host.url + url, wait_until="commit")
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
