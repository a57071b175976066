"""The books balance, whatever happens to the codes. `ASHNEON_HISTORIES` sets how many are tried."""

import contextlib
import os
import random
from collections import Counter

import pytest

from tests.exchange.live.simulated_lines import Lines
from tests.exchange.simulated_games import GAMES, make
from tests.exchange.simulated_post import Post
from tests.exchange.simulation import Account, Codes, exchange, seated, seeded_ids

HISTORIES = int(os.environ.get("ASHNEON_HISTORIES", "100"))
STEPS = 50
LAST_ROUNDS = 6
TRANSPORTS = (Post, Lines)


class History:
    """The moves and the checks. How devices exchange is left to the `transport`."""

    def __init__(self, game, seed, transport=Post):
        self.game, self.chance = game, random.Random(seed)
        self.devices = seated(game, self.chance.randint(1, 5))
        # Any other answer takes a change out of the books, so the devices can then only agree.
        self.counts_both = self.chance.random() < 0.8
        self.account = Account(game, self.devices[0].table)
        self.overdrawn, self.gear = set(), {}
        self.transport = transport(self)

    def run(self):
        rules = {self.move: 10, **self.transport.steps, self.account.undo: 3, self.account.redo: 1}
        rules |= {self.answer_later: 1, self.reload: 0.3}
        for _step in range(STEPS):
            device = self.chance.choice([self.devices[0], *self.devices])
            with self.watching(device):
                self.chance.choices(list(rules), list(rules.values()))[0](device)
        self.settle()

    def move(self, device):
        # Most moves meet on two cards.
        card = self.chance.choice([*device.table.cards[:2] * 4, *device.table.cards])
        kind = self.chance.choice(self.game.every_move)
        if made := make(self.game, kind, self.chance, device.table, card):
            self.account.play(device, *made)

    def answer(self, question):
        if question.topic in ("twice", "totals") and self.counts_both:
            return "both"
        return self.chance.choice(("mine", "theirs"))

    def answer_later(self, device):
        for question in device.questions[:1]:
            both = self.counts_both and {"twice": "kept", "totals": "both"}.get(question.topic)
            with self.watching(device):
                device.answer(question, both or self.chance.choice(question.choices))

    def reload(self, device):
        table = device.table
        assert device.reload().table == table

    @contextlib.contextmanager
    def watching(self, device):
        """For overdrafts: an amount that was pushed past a limit shows it, and not the sum."""
        before = device.table
        yield
        for card in (*before.cards, *device.table.cards):
            self.gear |= {each.id: each for each in getattr(card, "equipment", ())}
            for path, tally in device.session.save.marks[card.id].tallies.items():
                if tally.excess or getattr(card, "state", "up") != "up":
                    self.overdrawn.add(self.game.amount_at(card, path, self.gear))

    def settle(self):
        gm, *phones = self.devices
        for number in range(LAST_ROUNDS):
            before = [(each.table, each.rolls) for each in self.devices]
            self.transport.flush()
            if gm.questions:
                while gm.questions:
                    self.answer_later(gm)
            elif before == [(each.table, each.rolls) for each in self.devices] and number:
                break
        for phone in phones:
            assert phone.table == gm.table
            assert not phone.questions
            assert phone.rolls <= gm.rolls
        last = exchange(self.devices, Codes())
        assert not any(merge.changes_something or merge.questions for merge in last)

    def compare(self):
        """How many amounts were changed and balance, and how many were overdrawn."""
        expected = self.account.expected()
        found = self.game.counted_once(self.game.amounts(self.devices[0].table))
        start = self.game.amounts(self.game.table())
        keys = (expected.keys() | found.keys()) - self.overdrawn - self.account.overruled
        assert {key: found[key] for key in keys} == {key: expected[key] for key in keys}
        changed = sum(expected[key] != start[key] for key in keys)
        return Counter(balanced=changed, overdrawn=len(self.overdrawn))


@pytest.mark.slow
@pytest.mark.parametrize("transport", TRANSPORTS)
@pytest.mark.parametrize("game", GAMES)
def test_all_devices_agree_and_every_amount_is_its_start_plus_its_changes(game, transport):
    amounts, faults = Counter(), []
    for seed in range(HISTORIES // len(GAMES)):
        try:
            with seeded_ids(seed):
                history = History(GAMES[game], seed, transport)
                history.run()
            amounts += history.compare() if history.counts_both else Counter()
        except Exception as fault:
            fault.add_note(f"in history {seed}")
            faults.append(fault)
    if faults:
        raise ExceptionGroup(f"{len(faults)} histories failed", faults)
    print(dict(amounts))
    assert amounts["balanced"] > 4 * amounts["overdrawn"]
