"""Links and files going out."""

import re

from ashneon.core import dates
from ashneon.core.model import Line
from ashneon.core.refusal import Refusal
from ashneon.core.words import _
from ashneon.exchange.codes.hand_in import batch
from ashneon.exchange.links.excerpt import Excerpt
from ashneon.exchange.links.outgoing import hand_in_excerpt, outgoing_excerpt, party_excerpt
from ashneon.session.addresses import HandIn, Send
from ashneon.session.command import Command
from ashneon.session.files import offer_file
from ashneon.session.session import Session
from ashneon.storage.player import read_player
from ashneon.storage.save import to_text


class SendFile(Command):
    screen: Send

    def run(self, session: Session) -> None:
        _offer(session, outgoing_excerpt(session, self.screen))


class SaveNews(Command):
    """What the code on the screen holds."""

    def run(self, session: Session) -> None:
        screen = session.route.screen
        if not isinstance(screen, HandIn):
            _offer(session, party_excerpt(session))
            return
        delivered = read_player(session.store, session.route.table).delivered
        _offer(
            session, hand_in_excerpt(session, batch(session.history().log, delivered, screen.up_to))
        )


def _offer(session: Session, excerpt: Excerpt) -> None:
    name = f"ashneon-{excerpt.kind}-{dates.stamp(session.now())}.json"
    offer_file(session, name, to_text(excerpt), exact=True)


class SetPublicAddress(Command):
    address: Line

    def run(self, session: Session) -> None:
        address = re.split(r"[#?]", self.address)[0]
        if self.address and not re.fullmatch(
            r"(?i)https?://[\w.-]+(:\d+)?(/[^\s<>\"]*)?", address, re.ASCII
        ):
            reason = _("The address must start with https:// or http://, and have no spaces.")
            raise Refusal("bad_address", reason)
        if address and not address.endswith(("/", ".html")):
            address += "/"
        session.configure(public_address=address)
