"""The benchmark is run seldom, and must not find then that a screen has changed under it."""

from devtools.bench import tables
from devtools.bench.taps import ROUTINES
from devtools.bench.visits import phone_with


def test_every_tap_that_is_measured_is_there_and_does_something(phones):
    saved = tables.saved(tables.USUAL._replace(log=1))
    page = phone_with(phones, saved, "tray")
    for routine in ROUTINES:
        page.evaluate("bench.visit", saved.places[routine.place])
        for name, selector in routine.taps * 2:
            _whole, in_python = page.evaluate("bench.tap", selector)
            assert in_python > 0, name
