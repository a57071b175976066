"""A transport for the books' state machine: live lines that drop, delay, repeat and reorder.

Codes cross beside them, as at a table where some phones fall back on scanning.
"""

from ashneon.exchange.live.conversation import conversations
from ashneon.exchange.live.events import hear
from ashneon.exchange.live.line import Line, Peer
from ashneon.exchange.live.pieces import versions_of
from ashneon.exchange.live.question_commands import Decide
from ashneon.session.wire import LineClosed, LineOpened, LineReceived, Painted
from tests.exchange.simulation import QuietCodes

MAX_DELIVERIES = 400


class Lines:
    def __init__(self, history):
        self._history, self._chance = history, history.chance
        self._gm, *self._phones = history.devices
        self._keys, self._pairings, self._waiting, self._old = {}, 0, [], []
        self.steps = {self.paint: 6, self.deliver: 10, self.drop: 1, self.repeat: 1}
        self.steps |= {self.overtake: 1, self.reconnect: 1, self.accept: 1, self.scan: 0.3}
        for phone in self._phones:
            self.reconnect(phone)
        self._drain()

    def paint(self, device):
        self._hear(device, Painted())

    def deliver(self, _device=None, place=0):
        for _each in range(self._chance.randint(1, 4)):
            if self._waiting:
                self._old.append(packet := self._waiting.pop(place))
                self._hear(*packet)

    def drop(self, _device):
        if self._waiting:
            self._waiting.pop(self._chance.randrange(len(self._waiting)))

    def repeat(self, _device):
        if self._old:
            self._hear(*self._chance.choice(self._old[-8:]))

    def overtake(self, device):
        self.deliver(device, place=-1)

    def reconnect(self, device):
        """After a reload at either end, it is a new pairing."""
        phone = self._chance.choice(self._phones) if device is self._gm else device
        key, ends = self._keys.get(phone), (self._gm, phone)
        for end in ends:
            self._hear(end, LineClosed(key or ""))
        if not all(key in _peers(end) for end in ends):
            self._pairings += 1
            new = self._keys[phone] = f"line{self._pairings}"
            for end in ends:
                _peers(end).pop(key, None)
                peer = Peer(phone.session.route.table, phone.session.mine, end is self._gm, heard=1)
                _peers(end)[new] = peer
        for end in ends:
            self._hear(end, LineOpened(self._keys[phone]))

    def accept(self, _device=None):
        for talk in conversations(self._gm.session).values():
            if talk.held:
                with self._history.watching(self._gm), self._gm.tap() as session:
                    Decide(talk.key, versions_of(talk.held), accept=True).run(session)

    def scan(self, device):
        codes, gm = QuietCodes(), self._gm
        for giver, taker in () if device is gm else ((device, gm), (gm, device)):
            with self._history.watching(taker):
                codes.receive(taker, codes.send(giver))

    def flush(self):
        for phone in self._phones:
            self.reconnect(phone)
        self._drain()
        self.accept()
        self.paint(self._gm)
        self._drain()

    def _drain(self):
        for _each in range(MAX_DELIVERIES):
            if not self._waiting:
                return
            self._hear(*self._waiting.pop(0))
        raise AssertionError("The devices never stop talking.")

    def _hear(self, device, event):
        with self._history.watching(device), device.tap() as session:
            session.effects, session.message = [], None
            hear(session, event)
            assert not (session.message and "refused" in session.message.text), session.message
        for effect in device.session.effects:
            assert effect.kind == "send"
            for phone, key in self._keys.items():
                if key == effect.name:
                    other = phone if device is self._gm else self._gm
                    self._waiting.append((other, LineReceived(key, effect.text)))
        if not isinstance(event, Painted):
            self.paint(device)


def _peers(device):
    return device.session.state(Line).peers
