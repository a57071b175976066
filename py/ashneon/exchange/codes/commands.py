"""Whose phone this is, and its way to the scanner."""

from ashneon.core.model import Name, find, name_of
from ashneon.core.words import _
from ashneon.exchange.codes.parts import Collector
from ashneon.exchange.preview.own_cards import bring_from_home
from ashneon.session.addresses import Front, Scan, Scanner
from ashneon.session.command import Command
from ashneon.session.session import Message, Session
from ashneon.storage.player import change_player


class SetMine(Command):
    card: Name = ""
    """Empty on the GM's device."""

    def run(self, session: Session) -> None:
        before, said = session.mine, _("This device is now the GM’s.")
        if self.card:
            name = name_of(find(session.save.table.cards, self.card))
            said = _("This phone now plays {name}.").format(name=name)
        table = session.route.table
        change_player(session.store, table, card=self.card)
        if self.card:
            bring_from_home(session, table, self.card)
        else:
            change_player(session.store, table, news=0)
        session.go(Front())
        if self.card != before:
            session.message = Message(said, offer=(_("Undo"), SetMine(before)))


class OpenScanner(Command):
    """Whoever opens it anew means to read what they point it at, even a second time."""

    def run(self, session: Session) -> None:
        session.state(Collector).sighted.clear()
        session.state(Collector).clear()
        session.deed = "choice"
        session.go(Scanner() if session.route.table else Scan())


class ShowPartyCode(Command):
    on: bool

    def run(self, session: Session) -> None:
        session.configure(code_on_display=self.on)
