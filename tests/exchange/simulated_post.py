"""How simulated devices exchange by codes. It knows nothing of moves, or of what is checked.

A transport is made of a `History`. Its `steps` are things that can happen to one device, each with
its weight, and `flush` is one exchange in which nothing is lost.
"""

from tests.exchange.simulation import Codes, QuietCodes

CARRIERS = (Codes(), QuietCodes())


class Post:
    """Messages stay in the post for ever, so any can arrive late, twice, or never."""

    def __init__(self, history):
        self._history, self._chance = history, history.chance
        self._gm, *self._phones = history.devices
        self._carriers = self._chance.choice([CARRIERS, *([each] for each in CARRIERS)])
        self._sent = []
        self.steps = {self.send: 3, self.deliver: 5, self.swap: 2}

    def send(self, device):
        carrier = self._chance.choice(self._carriers)
        self._sent.append((device is self._gm, carrier, carrier.send(device)))

    def deliver(self, device):
        is_gm = device is self._gm
        if waiting := [each for from_gm, *each in self._sent if from_gm != is_gm]:
            self._receive(device, *self._chance.choice(waiting[-3:] * 3 + waiting))

    def swap(self, device):
        """Two codes cross, so that both ends meet the same questions."""
        gm, carrier = self._gm, self._chance.choice(self._carriers)
        if device is not gm:
            for receiver, message in ((gm, carrier.send(device)), (device, carrier.send(gm))):
                self._receive(receiver, carrier, message)

    def flush(self):
        carrier = self._carriers[0]
        for phone in self._phones:
            self._receive(self._gm, carrier, carrier.send(phone))
        code = carrier.send(self._gm)
        for phone in self._phones:
            self._receive(phone, carrier, code)

    def _receive(self, device, carrier, message):
        with self._history.watching(device):
            merge = carrier.receive(device, message, self._history.answer)
        assert device.table == merge.after.table, "the preview is the result"
