"""What each end remembers of a line. It lasts as long as the pairing, and is never stored.

A round begins with the phone's `Hello` and the GM's answer, which say what each has. After that
only changes travel, numbered. Any gap or refusal ends the round, and the next makes up for it.
"""

from typing import Any, NamedTuple

from msgspec import Struct, field

from ashneon.exchange.live.line import Line, Peer, send
from ashneon.exchange.live.messages import Answered, Asked, Body, Envelope, Versions
from ashneon.exchange.merge.marks import Marks
from ashneon.session.session import Session
from ashneon.storage.log import LOG
from ashneon.storage.save import Save, to_text
from ashneon.storage.tables import UNDO


class Told(NamedTuple):
    """Enough to see at a glance that nothing has happened since."""

    save: Save
    log: str | None
    undo: str | None


class Round(Struct):
    number: int = 0
    sent: int = 0
    received: int = 0
    open: bool = False
    """Both ends have said what they have, and nothing has been missed since."""
    refused: bool = False
    versions: Versions = field(default_factory=dict)
    """What the other end has, or has been sent."""
    flips: dict[str, int] = field(default_factory=dict)
    """The same of the log's latest lines."""
    roster: tuple[str, ...] | None = None
    order: Any = None
    told: Told | None = None
    own_steps: object = None
    """How the phone's own steps stood when its lines were last sent."""

    def lacks(self, key: str, marks: Marks) -> bool:
        return key not in self.versions or not Marks(self.versions[key]).covers(marks)

    def has(self, marks: dict[str, Marks]) -> None:
        for key, each in marks.items():
            self.versions[key] = Marks(self.versions.get(key, {})).version_with(each)

    def is_told(self, session: Session, table: str) -> bool:
        """Whether the table and its log are as they were at the last call."""
        read, last = session.store.read, self.told
        now = self.told = Told(session.tables.open(table), read(LOG + table), read(UNDO + table))
        return last is not None and last.save is now.save and last[1:] == now[1:]


class Conversation(Struct):
    key: str
    peer: Peer
    round: Round = field(default_factory=Round)
    second: int = 0
    in_that_second: int = 0
    # At the GM's end:
    answered: Answered | None = None
    held: Save | None = None
    """Changes that are not the phone's to make, until the GM decides."""
    declined: Versions = field(default_factory=dict)
    # At the phone's end:
    requests: int = 0
    asked: Asked | None = None
    refusals: int = 0
    retry_at: int = 0
    """When to begin another round, unless this one is open by then."""

    def say(self, session: Session, body: Body) -> None:
        self.round.sent += 1
        envelope = Envelope(session.device.version, self.round.number, self.round.sent, body)
        send(session, self.key, to_text(envelope))


class _Conversations(dict[str, Conversation]):
    pass


def conversations(session: Session, table: str | None = None) -> dict[str, Conversation]:
    """One for each pairing, or for each of that table's."""
    known, peers = session.state(_Conversations), session.state(Line).peers
    for key in known.keys() - peers.keys():
        del known[key]
    for key in peers.keys() - known.keys():
        known[key] = Conversation(key, peers[key])
    for key, each in known.items():
        each.peer = peers[key]
    return {key: each for key, each in known.items() if table in (None, each.peer.table)}


def live_cards(session: Session) -> frozenset[str]:
    """The characters at the open table whose lines are up, with nothing missed."""
    talks = conversations(session, session.route.table).values()
    return frozenset(each.peer.card for each in talks if each.peer.up and each.round.open)
