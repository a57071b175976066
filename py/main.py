"""Joins the browser to the app."""

from ashneon.app.app import App
from ashneon.app.rehearsal import Rehearsal
from ashneon.browser.page import LocalStorage, listen

app = App(LocalStorage())
listen(app.respond, Rehearsal(app).step)
