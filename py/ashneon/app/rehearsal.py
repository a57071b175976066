"""While the player reads, a copy of the open table is played on.

Python and the browser both prepare code on its first use, which can take longer than the tap
itself. The extra work also gets Chrome to keep its compiled WebAssembly for the next visit.
"""

from collections.abc import Iterator

from ashneon.app.app import App
from ashneon.app.tables.commands import StartTable
from ashneon.core.dice import CountingDice
from ashneon.core.words import language
from ashneon.games import GAMES
from ashneon.kit.actions import encode_action
from ashneon.session.addresses import Log, TableMenu
from ashneon.session.wire import Device, Tapped, Visited
from ashneon.storage.loading import game_of
from ashneon.storage.log import LOG
from ashneon.storage.memory import MemoryStorage
from ashneon.storage.settings import LANGUAGE
from ashneon.storage.tables import TABLE


class Rehearsal:
    def __init__(self, app: App) -> None:
        self._app, self._session = app, app.session
        self._games: dict[str, Iterator[App]] = {}

    def step(self) -> bool:
        """Play one tap, and say whether there was one to play. Each game is rehearsed once."""
        session = self._session
        session.store.begin()  # before any read, or a wiped storage would go unnoticed
        if self._app.theme in GAMES:
            game_of(self._app.theme)  # a link's preview has done without it
        if not session.route.table or not session.tables.playable(session.route.table):
            return False
        steps = self._games.setdefault(session.save.game, self.taps())
        return next(steps, None) is not None

    def taps(self) -> Iterator[App]:
        """The understudy after each tap. It has its own storage and dice, so it leaves no trace."""
        session = self._session
        game, scene, device = session.game, session.scene(), session.device
        storage = MemoryStorage()
        for key in (TABLE + session.route.table, LOG + session.route.table):
            storage.set(key, session.store.read(key) or "")
        storage.set(LANGUAGE, language())
        copy = App(storage, CountingDice())
        copy.handle(Visited(session.route.hash), device)
        yield copy
        tabs = [*(tab.screen for tab in game.tabs(scene)), Log(), TableMenu()]
        for action in (*tabs, *game.rehearsal(scene)):
            copy.handle(Tapped(encode_action(action)), device)
            yield copy


def rehearse_every_game() -> list[App]:
    """On new tables, with no user at hand: for the memory snapshot."""
    played: list[App] = []
    for game in GAMES:
        app = App(MemoryStorage(), CountingDice())
        app.handle(Visited(""), Device())
        app.handle(Tapped(encode_action(StartTable(game, preset=0))), Device())
        played += Rehearsal(app).taps()
    return played
