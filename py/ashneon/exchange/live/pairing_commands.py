"""Starting a pairing afresh, and ending a line."""

from ashneon.core.model import Name
from ashneon.core.words import _
from ashneon.exchange.live import pairing, presence
from ashneon.exchange.live.line import Line
from ashneon.session.addresses import Front
from ashneon.session.command import Command
from ashneon.session.session import Message, Session


class PairAgain(Command):
    """The camera then comes back on, which makes a new offer."""

    def run(self, session: Session) -> None:
        pairing.give_up(session)


class PutAnswerAway(Command):
    """It returns if the phone is shown again."""

    def run(self, session: Session) -> None:
        for attempt in session.state(pairing.Pairing).attempts.values():
            attempt.seen = 0


class RemovePhone(Command):
    card: Name

    def run(self, session: Session) -> None:
        pairing.hang_up(session, self.card)
        presence.forget(session, self.card)
        session.message = Message(_("The phone is disconnected. Its character stays at the table."))


class Disconnect(Command):
    def run(self, session: Session) -> None:
        for key, peer in session.state(Line).live(session.route.table).items():
            peer.heard = session.now()
            presence.note_silence(session, key, peer)
        pairing.hang_up(session)
        presence.forget(session)
        session.go(Front())
