"""All that can be said on a line. A phone can carry no move or command but a `Request`."""

from typing import Annotated, Any

import msgspec

from ashneon.core.decoding import convert, parse
from ashneon.core.model import MAX_CARDS, Id, Model, Name, Plain, Text, at_most
from ashneon.exchange.codes.hand_in import MAX_ROLLS, Receipt
from ashneon.exchange.links.excerpt import Party
from ashneon.exchange.merge.marks import Marks
from ashneon.storage.log_lines import Count, LogLine
from ashneon.storage.player import Version

Versions = dict[Name, Version]
"""By the key of a table's marks."""
Flips = Annotated[dict[Name, Count], at_most(4 * MAX_ROLLS)]
"""By the id of a line in the log: how often it has been undone or redone."""
Lines = Annotated[tuple[LogLine, ...], at_most(MAX_ROLLS)]


class Piece(Model):
    """Some cards of the players' view, with the table's rulings."""

    name: Name
    table: Plain
    marks: dict[Name, Marks]
    lists: bool = False
    """It has the table's name and lists too."""


class Hello(Model, tag=True):
    """From the phone, to begin a round: what it has."""

    versions: Versions
    flips: Flips


class News(Model, tag=True):
    """From the GM's device. Whatever is None is as it was."""

    party: Party
    """Without the order, and with receipts only in the answer to `Hello`."""
    piece: Piece | None = None
    roster: Annotated[tuple[Id, ...], at_most(MAX_CARDS)] | None = None
    order: Plain | None = None
    """A patch from the round's last order to this one."""
    lines: Lines = ()
    versions: Versions | None = None
    """What the GM's device has, in the answer to `Hello`."""


class Changes(Model, tag=True):
    """From the phone."""

    piece: Piece | None = None
    lines: Lines = ()
    receipt: Receipt | None = None


class Saved(Model, tag=True):
    """Of `Changes`, what the GM's device has stored."""

    versions: Versions
    receipt: Receipt | None = None


class Asked(Model, tag=True):
    number: Count
    """It goes up with each request, so that one which is sent again counts once."""
    request: Plain
    language: Name


class Answered(Model, tag=True):
    number: Count
    refusal: Text = ""


class Refused(Model, tag=True):
    """It ends the round. The phone begins another: at once after "gap", or else a little later."""

    code: Name
    reason: Text = ""


Body = Hello | News | Changes | Saved | Asked | Answered | Refused


class Envelope(Model):
    release: str
    """Every release keeps this field, to tell of the others."""
    round: Count
    number: Count
    """Each end counts its messages from 1 in each round."""
    body: Body


class _Stamped(msgspec.Struct):
    release: str


def read_envelope(text: str, release: str) -> Envelope | None:
    """None if it is from another release."""
    plain: Any = parse(text.encode(errors="replace"))
    return convert(plain, Envelope) if convert(plain, _Stamped).release == release else None
