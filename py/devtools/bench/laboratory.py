"""How long a simulation takes, and how that grows with its fights and its fighters."""

from typing import NamedTuple

from msgspec.structs import replace
from playwright.sync_api import Page

from ashneon.app.app import App
from ashneon.games.cyberpunk.character.ready_made import characters
from ashneon.games.cyberpunk.lab.addresses import Laboratory
from ashneon.games.cyberpunk.lab.variants import Variant
from ashneon.games.cyberpunk.model.table import Table
from ashneon.session.routes import Route
from ashneon.session.tables import new_table
from ashneon.storage.loading import FORMAT
from ashneon.storage.memory import MemoryStorage
from ashneon.storage.save import Save
from devtools.bench.tables import Saved
from devtools.bench.taps import GLANCE_MS

TABLE = "lab"
GUARDS = "r:2"
CARDS = [f"c{number}" for number in range(16)]


class Case(NamedTuple):
    fights: int
    a_side: int

    def label(self) -> str:
        return f"{self.fights:,} fights of {self.a_side} against {self.a_side}"

    def work(self) -> int:
        return self.fights * self.a_side

    def address(self, seed: int) -> str:
        screen = Laboratory(a=Variant(GUARDS, self.a_side), absent=tuple(CARDS[self.a_side :]))
        return Route(TABLE, replace(screen, fights=self.fights, seed=seed)).hash


class Run(NamedTuple):
    whole: float
    longest_wait: float


USUAL = Case(1000, 4)
CASES = [USUAL, Case(10_000, 4), Case(1000, 8), Case(1000, 16)]


def saved() -> Saved:
    """The four ready-made characters, four times over."""
    crew = [each.card(Table()) for each in characters()] * 4
    cards = tuple(replace(card, id=key) for card, key in zip(crew, CARDS, strict=True))
    storage = MemoryStorage()
    session = App(storage).session
    new_table(session, Save(FORMAT, TABLE, "cyberpunk", "Laboratory", Table(cards)))
    session.store.commit()
    return Saved(storage.values, {"start": USUAL.address(0)})


def time_simulations(page: Page, rounds: int) -> tuple[Run, dict[Case, list[Run]]]:
    """The first, then each case in turn. Every run has a new seed, so none is remembered."""

    def run(case: Case, seed: int) -> Run:
        page.evaluate("bench.visit", case.address(seed))
        page.wait_for_timeout(GLANCE_MS)
        return Run(*page.evaluate("bench.job('[aria-keyshortcuts=r]', '.headline')"))

    first = run(USUAL, 0)
    turns = [[run(case, seed) for case in CASES] for seed in range(1, rounds + 1)]
    return first, dict(zip(CASES, map(list, zip(*turns, strict=True)), strict=True))
