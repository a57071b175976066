"""One window's state: where the user is and what they were last told."""

from collections.abc import Callable, Iterable
from typing import Any, NamedTuple, TypeVar

from msgspec.structs import replace

from ashneon.core.dice import Dice
from ashneon.core.log import Entry
from ashneon.core.model import lookup
from ashneon.core.moves import Action, Table
from ashneon.exchange.merge.tallies import Cause
from ashneon.kit.actions import Screen
from ashneon.kit.controls import Look
from ashneon.kit.game import Game, Scene
from ashneon.session.addresses import Home, Outside
from ashneon.session.jobs import JobQueue
from ashneon.session.routes import Route, parse
from ashneon.session.trail import Trail
from ashneon.session.wire import Deed, Device, Effect
from ashneon.storage.history import History
from ashneon.storage.loading import game_of
from ashneon.storage.player import read_player
from ashneon.storage.save import Save
from ashneon.storage.settings import CARD, Settings, read_settings, write_settings
from ashneon.storage.store import Storage, Store
from ashneon.storage.tables import SavedTables

State = TypeVar("State")


class Message(NamedTuple):
    """Shown until the next tap. `offer` is a button's label and action."""

    text: str
    error: bool = False
    offer: tuple[str, Action] | None = None
    details: str = ""
    choices: tuple[tuple[str, Action, Look], ...] = ()
    """More buttons, under the text."""
    steps: tuple[str, ...] = ()
    """A numbered list under the text."""
    lasting: bool = False
    """It does not fade. Nor does an error, or one with `choices`."""


class OfferedFile(NamedTuple):
    name: str
    text: str
    confirm: Action | None


class Session:
    def __init__(self, storage: Storage, dice: Dice, clock: Callable[[], float]) -> None:
        self.store = Store(storage)
        self.tables = SavedTables(self.store)
        self.dice = dice
        self._clock = clock
        self.device = Device()
        self.route = Route("", Home())
        self.trail = Trail()
        self.jobs = JobQueue()
        self.message: Message | None = None
        self.card = ""
        self.file = ""
        """The text of the file being previewed."""
        self.offered: OfferedFile | None = None
        self._states: dict[type, Any] = {}
        self.update_put_off = False
        self._familiar_steps: dict[str, set[int]] = {}
        # These three belong to one tap.
        self.deed: Deed = ""
        self.announcement = ""
        self.effects: list[Effect] = []

    def now(self) -> int:
        return int(self._clock())

    def state(self, kind: type[State]) -> State:
        """What a subject keeps for as long as this window is open. It is made on first use."""
        if kind not in self._states:
            self._states[kind] = kind()
        state: State = self._states[kind]
        return state

    def go(self, screen: Screen, table: str | None = None) -> None:
        """To a screen of the open table, of another `table`, or outside them all."""
        if table is None:
            table = "" if isinstance(screen, Outside) else self.route.table
        if table != self.route.table:
            self.card = self.store.read(CARD + table) or ""
        self.route = Route(table, screen)
        self.card = getattr(screen, "card", "") or self.card
        if table and self.tables.playable(table):
            if self.card and self.card != self.store.read(CARD + table):
                self.store.write(CARD + table, self.card)
            self.familiar_steps(table)

    def reopen(self, location: str) -> bool:
        """Go to an address, unless its table cannot be played."""
        address = parse(location)
        if address.table and not self.tables.playable(address.table):
            return False
        game = self.tables.open(address.table).game if address.table else ""
        if game:
            game_of(game)  # its screens are known once it is imported
        self.go(address.screen(game), address.table)
        return True

    def history(self, table: str = "") -> History:
        return History(self.tables, table or self.route.table)

    @property
    def save(self) -> Save:
        return self.tables.open(self.route.table)

    @property
    def game(self) -> Game[Table]:
        return game_of(self.save.game)

    @property
    def settings(self) -> Settings:
        return read_settings(self.store)

    @property
    def mine(self) -> str:
        """The card of the player whose phone this is; empty on the GM's device."""
        card = read_player(self.store, self.route.table).card
        return card if card and lookup(self.save.table.cards, card) else ""

    @property
    def is_player(self) -> bool:
        """Also while the player's card is gone."""
        return bool(read_player(self.store, self.route.table).card)

    def configure(self, **changes: object) -> None:
        write_settings(self.store, replace(self.settings, **changes))

    def ask_to_persist(self) -> None:
        if self.device.persistent is False:
            self.effects.append(Effect("persist"))

    def record(
        self,
        changed: Save,
        entries: Iterable[Entry],
        cause: Cause = "move",
        *,
        secret: bool = False,
    ) -> int:
        familiar = self.familiar_steps(changed.id)
        step = self.history(changed.id).record(changed, entries, self.now(), cause, secret=secret)
        familiar.add(step)
        return step

    def familiar_steps(self, table: str) -> set[int]:
        """Those made in this window, or before it opened the table. Others are undone with care."""
        if table not in self._familiar_steps:
            steps = self.history(table).steps
            self._familiar_steps[table] = {step.number for step in steps.past + steps.future}
        return self._familiar_steps[table]

    def scene(self) -> Scene[Table]:
        table, screen = self.route
        log, mine = self.history().log, self.mine
        return Scene(
            table=self.save.table,
            result=tuple(record.entry for record in log.step(screen.result) if not record.undone),
            log=log.records,
            link=lambda other: Route(table, other).hash,
            card=mine or self.card,
            mine=mine,
            is_player=self.is_player,
            log_parts=log.parts,
            log_tags=log.tags,
            jobs=self.jobs,
            name=self.save.name,
            wide=self.device.wide,
        )
