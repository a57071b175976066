"""The contract between a game and the app. `games/<key>/game.py` defines one `GAME`.

Inside a game, imports run game → views → moves → screens → entries → table → rules. The app gives
every game its header, undo and redo, the Log and Table tabs, toasts, alerts and saving.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from ashneon.core.log import Entry, Record
from ashneon.core.model import Model
from ashneon.kit.actions import Action, Move, Screen
from ashneon.kit.markup import Node

T = TypeVar("T")
E = TypeVar("E", bound=Entry)


class Scene(Model, Generic[T]):
    """All that a view may look at, beside its own screen."""

    table: T
    result: tuple[Entry, ...]
    """The entries of the step named by the screen's `result`; none while that step is undone."""
    log: Callable[[], Iterable[Record]]
    """The whole log, newest first, undone records flagged. It is read lazily."""
    link: Callable[[Screen], str]
    """The address of a screen of this table, for an `<a target="_blank">` to a second window."""
    card: str = ""
    """The `card` field of the last screen that had one, so that tabs keep the same character."""
    wide: bool = False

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
    """Only the body: no header, tabs or side panels."""
    awake: bool = False
    """Keep the phone's screen on."""
    shares_snapshot: bool = False
    """The Share button starts on the game's snapshot."""
    theme: str = ""
    """Outside a table, the game whose look to borrow."""


class Tab(NamedTuple):
    key: str
    label: str
    icon: Node
    screen: Screen


class Preset(NamedTuple, Generic[T]):
    """One way to start a table. With several, the user chooses first."""

    label: str
    hint: str
    table: T


class Table(Protocol):
    def check(self) -> None:
        """Raise a `Refusal` for duplicate ids, references to nothing and the like.

        It runs on every load and before every save, so keep it quick.
        """


class Game(Model, Generic[T]):
    table: type[T]
    """A `Model` that also satisfies `Table`."""
    move: type[Move[T]]
    """The game's base classes; the app finds the concrete ones below them."""
    entry: type[Entry]
    views: Mapping[type[Screen], Callable[[Scene[T], Any], Page]]
    """Each screen's view. One that raises a `Refusal` (its card is gone) leads to the first tab."""
    presets: Callable[[], Sequence[Preset[T]]]
    tabs: Callable[[Scene[T]], Sequence[Tab]]
    """Up to three. A table opens on the first, which offers ready-made characters when empty."""
    pages: Callable[[Scene[T]], Sequence[Tab]]
    """Further screens, listed on the Table tab: rulings, the rules reference and so on."""
    party: Callable[[Scene[T]], Node]
    """The panel that a wide screen shows on the left; the log is on the right."""
    rehearsal: Callable[[Scene[T]], Sequence[Action]]
    """The usual taps of play, which the app tries on a copy of the table while it is idle."""
