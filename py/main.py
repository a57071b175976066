"""Joins the browser to the app."""

import gc
import random

from ashneon.app.app import App
from ashneon.app.rehearsal import Rehearsal
from ashneon.browser.page import LocalStorage, listen

random.seed()  # a memory snapshot holds its old state; dice and ids do not come from it
app = App(LocalStorage())
rehearsal = Rehearsal(app)
listen(app.respond, lambda: app.session.jobs.step() or ("more" if rehearsal.step() else ""))

# The collector was off for the start, and what that made lasts as long as the page.
gc.freeze()
gc.set_threshold(20_000)  # above what saving a large table makes and frees again
gc.enable()
