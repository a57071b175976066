"""Whose phone this is, and its way to the scanner."""

from ashneon.core.model import Line, Name, find, name_of
from ashneon.core.words import _
from ashneon.exchange.codes.parts import Collector
from ashneon.exchange.live import pairing, presence
from ashneon.exchange.preview.own_cards import bring_from_home
from ashneon.session.addresses import Front, Pair, Scan, Scanner, Whose
from ashneon.session.command import Command
from ashneon.session.session import Message, Session
from ashneon.storage.player import NO_CARD_YET, change_player, read_player


class SetMine(Command):
    card: Name = ""
    """Empty on the GM's device."""

    def run(self, session: Session) -> None:
        table, screen = session.route
        before = read_player(session.store, table).card
        if self.card != before:
            pairing.hang_up(session)
            presence.forget(session)
        change_player(session.store, table, card=self.card)
        if self.card == NO_CARD_YET:
            session.go(session.game.new_card)
            return
        said = _("This device is now the GM’s.")
        if self.card:
            bring_from_home(session, table, self.card)
            name = name_of(find(session.save.table.cards, self.card))
            said = _("This phone now plays {name}.").format(name=name)
        else:
            change_player(session.store, table, news=0)
        joining = isinstance(screen, Whose) and screen.joining
        pairs = joining and pairing.should_pair(session, table, joining=True)
        session.go(Pair() if pairs else Front())
        if self.card != before and not pairs:
            session.message = Message(said, offer=(_("Undo"), SetMine(before)))


class OpenScanner(Command):
    """Whoever opens it anew means to read what they point it at, even a second time."""

    def run(self, session: Session) -> None:
        session.state(Collector).sighted.clear()
        session.state(Collector).clear()
        session.deed = "choice"
        session.go(Scanner() if session.route.table else Scan())


class UseCamera(Command):
    name: Line
    front: bool

    def run(self, session: Session) -> None:
        session.deed = "choice"
        session.configure(**{"front_camera" if self.front else "back_camera": self.name})


class ShowPartyCode(Command):
    on: bool

    def run(self, session: Session) -> None:
        session.configure(code_on_display=self.on)
