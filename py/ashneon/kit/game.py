"""The contract between a game and the app. `games/<key>/game.py` defines one `GAME`.

The app gives every game its header, undo and redo, the Log and Table tabs, toasts, alerts and
saving. It finds the game's screens, moves and entries by their tags.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, Generic, Literal, NamedTuple, TypeVar

from msgspec.structs import replace

from ashneon.core.dice import Dice
from ashneon.core.log import Entry, LogPart, Record
from ashneon.core.model import Model
from ashneon.core.moves import Action, Outcome, T
from ashneon.kit.actions import Screen
from ashneon.kit.jobs import File, Jobs, S, Steps
from ashneon.kit.markup import Node

E = TypeVar("E", bound=Entry)


class Seat(NamedTuple):
    """How a player's phone stands with the GM's table."""

    live: bool = False
    order: Any = None
    """The game's snapshot from the GM's latest news, which is old unless the phone is `live`."""
    age: str = ""
    """How old that news is, in words. Empty while the phone is live."""
    waiting: bool = False
    """A request has gone to the GM's device, and has no answer yet."""


class Prompt(NamedTuple):
    """Something that waits for this device's user, and the screen that deals with it."""

    text: str
    screen: Screen
    key: str = ""
    """A phone buzzes once for each new key, and never for none."""


class Scene(Model, Generic[T]):
    """All that a view may look at, beside its own screen."""

    table: T
    result: tuple[Entry, ...]
    """The entries of the step named by the screen's `result`; none while that step is undone."""
    log: Callable[[], Iterable[Record]]
    """The whole log, newest first, undone records flagged. It is read lazily."""
    link: Callable[[Screen], str]
    """The address of a screen of this table, for an `<a target="_blank">` to a second window."""
    log_parts: Callable[[], Sequence[LogPart]]
    """The whole log, oldest first, for a job that reads it."""
    jobs: Jobs
    name: str
    """The table's."""
    card: str = ""
    """The `card` field of the last screen that had one, so that tabs keep the same character."""
    mine: str = ""
    """On a player's phone, their card, which is then `card` too. Such a phone rolls no opponent."""
    is_player: bool = False
    """Also while the phone has no card of its own."""
    wide: bool = False
    seat: Seat = Seat()
    log_tags: Callable[[], Iterable[object]] = tuple
    """The tags of the log's standing entries, newest first: far quicker to read than `log`."""
    live_cards: frozenset[str] = frozenset()
    """On the GM's device, the characters whose phones are on a line now."""

    def shown(self, kind: type[E]) -> E | None:
        """The entry of that kind in `result`."""
        return next((entry for entry in self.result if isinstance(entry, kind)), None)


class Page(Model):
    """A drawn screen."""

    title: str
    body: Node
    context: str = ""
    """The small line above the title; by default the game's and the table's names."""
    actions: Node = None
    """The bar under the thumb, just above the tabs."""
    tab: str = ""
    """The key of the tab to light up: one of the game's, or "table"."""
    back: Action | None = None
    """Where the arrow in the header leads, on a screen below a tab."""
    bare: bool = False
    """Only the body: no header, tabs, side panels or messages."""
    on_back: Screen | None = None
    """Where the browser's Back and Forward lead, on a screen that is left in players' hands."""
    secret: bool = False
    """The next roll made here is kept from the players."""
    closes: bool = False
    """Close the window, if the browser allows it."""
    order: Node = None
    """On a wide screen, what stands on the left in place of the game's usual panel."""
    target: Node = None
    """On a wide screen, whom the action is about. It stands on the right, above the log."""
    awake: bool = False
    """Keep the phone's screen on."""
    shares_snapshot: bool = False
    """Send starts on the game's snapshot."""
    character: str = ""
    """The card on show. A player's Send starts on it, and the GM's device offers to play it."""
    makes_card: bool = False
    """It is open to a player's phone that has no card."""
    topic: str = ""
    """Whose help the page has. By default, that of the screen that drew it."""
    party_code: bool = False
    """The app adds the code for phones, so the screen must have `SENDS`."""
    theme: str = ""
    """Outside a table, the game whose look to borrow."""


class GameScreen(Screen, Generic[T], tag=False):
    """Declared in its subject's `addresses.py`, apart from the function that `draws` it, so that
    two screens can lead to each other without importing each other.
    """

    def draw(self, scene: Scene[T]) -> Page:
        """`Gone`, as when the screen's card was deleted, leads to the first tab."""
        page = _VIEWS[type(self)](self, scene)
        return page if page.topic else replace(page, topic=str(self.__struct_config__.tag))

    def after(self, outcome: Outcome[T]) -> Screen:
        """Where a move that was bound for this screen ends up, if that depends on how it went."""
        return self

    def export(self, scene: Scene[T], what: str) -> Steps[File]:
        """The file for an `Export` on this screen. The app adds the date to its name."""
        return _EXPORTS[type(self)](self, scene, what)


View = Callable[[S, Scene[T]], Page]
Exporter = Callable[[S, Scene[T], str], Steps[File]]
_VIEWS: dict[type, View[Any, Any]] = {}
_EXPORTS: dict[type, Exporter[Any, Any]] = {}


def draws(kind: type[S]) -> Callable[[View[S, T]], View[S, T]]:
    return lambda view: _VIEWS.setdefault(kind, view)


def exports(kind: type[S]) -> Callable[[Exporter[S, T]], Exporter[S, T]]:
    return lambda exporter: _EXPORTS.setdefault(kind, exporter)


class Tab(NamedTuple):
    key: str
    label: str
    icon: Node
    screen: Screen
    group: Literal["play", "rules", "prepare"] = "play"
    """Of a further screen: its heading on the Table tab."""
    for_gm: bool = False
    """Of a further screen: a player's phone folds it away."""
    window: str = ""
    """An address to open in a second window, in place of going to the screen."""
    handed_in: bool = False
    """Of a further screen: what is entered there is handed in, so the hand-in offers it."""


class Preset(NamedTuple, Generic[T]):
    """One way to start a table. With several, the user chooses first."""

    label: str
    hint: str
    table: T


class Sample(NamedTuple, Generic[T]):
    """A table that is already in play, for a newcomer to try."""

    table: Callable[[Dice], T]
    hint: Callable[[Scene[T], Page], str]
    """What to tap next, on the way through one roll and one attack. Empty once both are made."""


class Game(Model, Generic[T]):
    presets: Callable[[], Sequence[Preset[T]]]
    tabs: Callable[[Scene[T]], Sequence[Tab]]
    """Up to three. A table opens on the first, which offers ready-made characters when empty."""
    pages: Callable[[Scene[T]], Sequence[Tab]]
    """Further screens, listed on the Table tab: rulings, the rules reference and so on."""
    party: Callable[[Scene[T]], Node]
    """The panel that a wide screen shows on the left; the log is on the right."""
    rehearsal: Callable[[Scene[T]], Sequence[Action]]
    """The usual taps of play, which the app tries on a copy of the table while it is idle."""
    new_card: Screen
    """The ways to make a character."""
    rules: Screen
    sample: Sample[T]
    help: Callable[[T], Mapping[str, str]]
    """A few lines on each screen, by its `Page.topic`."""
    prompts: Callable[[Scene[T]], Sequence[Prompt | None]] = lambda scene: ()
    """The most urgent first. Asked only at a live table, since old news prompts nobody."""
