"""The screens that belong to no game."""

from typing import Annotated

import msgspec

from ashneon.core.model import Line, Name, within
from ashneon.core.span import Span
from ashneon.kit.actions import Screen
from ashneon.storage.loading import Kind
from ashneon.storage.log_lines import Count

LOG_BATCH = 25


class Outside(Screen, tag=False):
    """A screen outside every table, at `#/<tag>`."""


class Home(Outside, tag=""):
    pass


class Start(Outside, tag="start"):
    """A new table's rules. Without a `game`, the choice of one for a new character."""

    game: Name = ""


class Manage(Outside, tag="manage"):
    table: Name = ""
    public: bool = False
    """Players are watching, so it offers nothing."""


def in_place_of(table: str, tag: str) -> Manage:
    """For a screen of a table that cannot be played."""
    return Manage(table=table, public=tag == "display")


class About(Outside, tag="about"):
    pass


class Backups(Outside, tag="backup"):
    pass


class Room(Outside, tag="room"):
    shortening: Name = ""
    """The table whose log is about to be shortened."""


class Paste(Outside, tag="open"):
    pass


class Incoming(Outside, tag="share"):
    """A link's preview, at `#/share/<payload>`; with no payload, the chosen file's."""

    payload: str = ""
    choices: dict[Line, Name] = msgspec.field(default_factory=dict)
    scanned: bool = False


class Scan(Outside, tag="scan"):
    """Each part of a code is a link to here, `#/scan/<payload>`, for camera apps to follow."""

    payload: str = ""


class Inside(Screen, tag=False):
    """A screen that every table has, at `#/t/<table>/<tag>`."""


class Front(Inside, tag="front"):
    """Stands for the game's first tab."""


class Log(Inside, tag="log"):
    rolls_only: bool = False
    notes_only: bool = False
    noting: Name = ""
    """The record whose note is being written."""
    length: Annotated[int, within(Span(1, 1_000_000))] = LOG_BATCH


class TableMenu(Inside, tag="table"):
    gm_tools: bool = False


class Send(Inside, tag="send"):
    """Without `what`, the card last looked at, or else the table."""

    SENDS = True

    what: Kind | None = None
    card: Name = ""
    flipped: tuple[Name, ...] = ()
    """Cards whose tick differs from the usual: characters left out, enemies put in."""
    ruleset: Name = ""
    notes: bool = False
    gm: bool = False
    code: bool = False
    still: bool = True


class Scanner(Inside, tag="scanner"):
    pass


class Pair(Inside, tag="pair"):
    pass


class PartyCode(Inside, tag="phones"):
    SENDS = True

    still: bool = False


class HandIn(Inside, tag="hand-in"):
    SENDS = True

    still: bool = False
    up_to: Count = 0
    """The step of the latest roll to include, when looking back."""


class Whose(Inside, tag="whose"):
    joining: bool = False
    """The GM's code has just been scanned, so pairing comes next."""


class Questions(Inside, tag="questions"):
    pass
