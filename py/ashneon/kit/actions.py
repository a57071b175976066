"""What a tap carries: a move, which changes the table, or a screen, which changes the tab."""

from typing import ClassVar

import msgspec

from ashneon.core.moves import Action


class Screen(Action, tag=False):
    """A place in the app, with all that is selected, open or half typed there.

    It lives in the URL's hash as `#/t/<table>/<tag>?<field>=<value>`, so give it a short lower-case
    tag and a default for every field; bounds on its fields are checked. A screen is an action too:
    a button that carries it goes there. Another kind of screen is a new step for the back button;
    the same kind with other values is not. Its arrow, or a move that leads elsewhere, closes it.

    The app sets `result` to the log step of the last move made on the screen, and `Scene.result`
    holds that step's entries. So `replace(screen, ...)` keeps a roll in the tray, while a freshly
    built screen, or `result=0`, has none.
    """

    TAG_IS_STORED: ClassVar[bool] = True
    SENDS: ClassVar[bool] = False
    """Whether it shows the table as a link or a code, which can then leave without a tap."""

    result: int = 0

    def rolls_in_secret(self) -> bool:
        """Whether the moves made here are kept from the players."""
        return False

    def following(self, shown: "Screen") -> "Screen":
        """What it takes over from the screen on show: a text too long for every field to carry."""
        return self

    def with_file(self, text: str) -> "Screen | None":
        """Where a file that is chosen here leads, if not to the app's preview."""
        return None


class Play(Action):
    """A move, and what the tab does once it is made. A bare move stays on its screen.

    `then` is where to go, such as the same form with its draft cleared. If the move made a card,
    that becomes the screen's `card`. `toast` also shows the first entry with an Undo button: set
    it for deletions and whatever else has no visible effect on the screen.
    """

    move: Action
    then: Screen | None = None
    toast: bool = False


class Print(Action):
    """Open the browser's print dialogue. Only the page's body is printed, less its `.no-print`."""


class Export(Action):
    """Give the user the file that the screen's `export` makes."""

    what: str


class SendRules(Action):
    """Offer one of the table's rule sets as a link."""

    ruleset: str


class SendText(Action):
    """By the share sheet where there is one, and otherwise the clipboard."""

    text: str


class Explain(Action):
    """Say step by step how a roll came out: that of a `step` of the log, or else a `record`."""

    step: int = 0
    record: str = ""


class CopyRoll(Explain):
    """The same roll, as one line of text for a chat."""


def encode_action(action: Action) -> str:
    """The value of a `data-do` attribute."""
    return msgspec.json.encode(action).decode()
