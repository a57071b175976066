"""Windows joined by lines, on CPython. `Network` stands in for static/js/line/.

network = Network()
gm, phone = network.window(), network.window()
...  # the phone gets the table, and picks a character
peer = network.join(gm, phone)
gm.tap("Next turn")
network.settle()  # or take from `network.waiting`, and `deliver` in any order
"""

from typing import NamedTuple

from ashneon.core.model import new_id
from ashneon.exchange.links.outgoing import link_to, party_excerpt, payload_of
from ashneon.exchange.live.conversation import conversations
from ashneon.exchange.live.line import Line, Peer
from ashneon.exchange.preview.commands import Accept
from ashneon.kit.actions import encode_action
from ashneon.session.wire import LineClosed, LineOpened, LineReceived, Painted, Refreshed, Tapped
from ashneon.storage.device_id import count_as_sent
from tests.tables import SITE, put_table
from tests.window import Window

MAX_DELIVERIES = 1_000


class Packet(NamedTuple):
    to: "LiveWindow"
    peer: str
    text: str | None
    """None says that the sender has dropped the line."""


class LiveWindow(Window):
    """Does what the page does around each event: carries out effects, redraws and flushes."""

    def __init__(self, network, *arguments, **options):
        self.network = network
        self.redraws = 0
        super().__init__(*arguments, **options)

    @property
    def peers(self):
        return self.app.session.state(Line).peers

    def reload(self):
        self.network.leave(self)
        return super().reload()

    def send(self, event):
        super().send(event)
        self.network.perform(self, self.frame.effects)
        return self._flush()

    def hear(self, event):
        carried = self.app.carry(event, self.device)
        message = self.app.session.message
        assert self.crashes_allowed or not (message and message.details), message.details
        self.network.perform(self, carried.effects)
        if carried.redraw:
            self.redraws += 1
            return self.send(Refreshed(news=True))
        return self if isinstance(event, Painted) else self._flush()

    def _flush(self):
        return self.hear(Painted()) if any(peer.up for peer in self.peers.values()) else self


class Network:
    def __init__(self):
        self.waiting = []
        """Packets that have been sent and not delivered, oldest first."""
        self._ends = {}
        self._up = set()

    def window(self, *arguments, **options):
        return LiveWindow(self, *arguments, **options)

    def join(self, gm, phone, settle=True):
        """Pair without the screens, as the phone's character at its open table."""
        session, peer = phone.app.session, new_id()
        for window in (gm, phone):
            window.peers[peer] = Peer(session.route.table, session.mine, is_gm=window is gm)
        return self.open(peer, gm, phone, settle)

    def open(self, peer, gm, phone, settle=True):
        """The line of a pairing that both ends know of."""
        self._ends[peer] = [gm, phone]
        self.restore(peer)
        if settle:
            self.settle()
        return peer

    def cut(self, peer):
        """The line falls silent, and what was on its way is lost."""
        self.waiting = [packet for packet in self.waiting if packet.peer != peer]
        if peer in self._up:
            self._up.remove(peer)
            for window in self._ends[peer]:
                window.hear(LineClosed(peer))

    def restore(self, peer):
        """It comes back, unless an end has reloaded or dropped it."""
        if len(self._ends[peer]) == 2 and peer not in self._up:
            self._up.add(peer)
            for window in list(self._ends[peer]):
                window.hear(LineOpened(peer))

    def leave(self, window):
        for peer, ends in self._ends.items():
            if window in ends:
                ends.remove(window)
                self.cut(peer)

    def deliver(self, packet):
        to, peer, text = packet
        if to in self._ends[peer]:
            to.hear(LineClosed(peer, for_good=True) if text is None else LineReceived(peer, text))

    def settle(self):
        """It takes a second, as far as the limit on messages goes."""
        for window in {end for ends in self._ends.values() for end in ends}:
            for talk in conversations(window.app.session).values():
                talk.in_that_second = 0
        for _ in range(MAX_DELIVERIES):
            if not self.waiting:
                return
            self.deliver(self.waiting.pop(0))
        raise AssertionError("The devices never stop talking.")

    def perform(self, window, effects):
        for effect in effects:
            peer = effect.name
            if effect.kind in ("send", "drop") and peer in self._up:
                (other,) = (end for end in self._ends[peer] if end is not window)
                text = effect.text if effect.kind == "send" else None
                self.waiting.append(Packet(other, peer, text))
            if effect.kind == "drop" and window in self._ends.get(peer, ()):
                self._ends[peer].remove(window)
                self._up.discard(peer)


class LiveTable:
    """A GM with the ready-made party, and a live phone for each of the first characters."""

    def __init__(self, game="Cyberpunk", phones=2, table=None, **options):
        self.network = Network()
        self.gm = self.network.window(address=SITE).tap(f"Start {game}")
        if game == "Neuroshima":
            self.gm.tap("Rulebook 1.5")
        if table is None:
            self.gm.tap("Take all four")
        else:
            put_table(self.gm, table)
        self.phones, self.peers = [], []
        for seed, card in enumerate(self.gm.table.cards[:phones], 1):
            phone = self.network.window(address=SITE, seed=seed, **options)
            phone.visit(link_to(self.gm.app.session, payload_of(self._news())))
            command(phone, Accept(card.id))
            self.phones.append(phone)
            self.peers.append(self.network.join(self.gm, phone))

    def _news(self):
        session = self.gm.app.session
        count_as_sent(session.store, session.save)
        session.store.commit()
        return party_excerpt(session)

    def do(self, window, action):
        """Play a move or run a command there, and let the news spread."""
        command(window, action)
        self.network.settle()
        return window


def command(window, action):
    return window.send(Tapped(encode_action(action)))
