"""Fixtures that drive the built site. Any console error or outside request fails the test."""

import pytest
from playwright.sync_api import expect, sync_playwright

from devtools.browsers import launch_options
from devtools.phones import Phones
from tests.browser.playing import seeded

# It only ends a test that has already failed, so it is far above what a busy machine takes.
PATIENCE_MS = 60_000

expect.set_options(timeout=PATIENCE_MS)


class PatientPhones(Phones):
    def new(self, *arguments, **options):
        page = super().new(*arguments, **options)
        page.context.set_default_timeout(PATIENCE_MS)
        return page


@pytest.fixture(scope="session")
def chromium():
    with sync_playwright() as playwright:
        launch = launch_options(playwright)
        yield playwright.chromium.launch(**launch), launch


@pytest.fixture
def phones(chromium, host):
    phones = PatientPhones(*chromium, host)
    yield phones
    phones.close()


@pytest.fixture
def page(phones):
    """The home screen on a new phone, ready for taps, with seeded dice."""
    return seeded(phones.new())
