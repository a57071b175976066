"""Joins the browser to the app."""

import gc

from ashneon.app.app import App
from ashneon.app.rehearsal import Rehearsal
from ashneon.browser.page import LocalStorage, listen

app = App(LocalStorage())
listen(app.respond, Rehearsal(app).step)

# The collector was off for the start, and what that made lasts as long as the page.
gc.freeze()
gc.set_threshold(20_000)  # above what saving a large table makes and frees again
gc.enable()
