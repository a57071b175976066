"""Loads all that a start could need, in the worker that then stores Python's memory."""

import gc

import packed  # type: ignore[import-not-found]

from ashneon.app.rehearsal import rehearse_every_game

# ashneon.browser is left out: what holds on to the page cannot be stored.
packed.import_all("ashneon.games")
rehearse_every_game()
gc.collect()
