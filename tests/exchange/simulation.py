"""A GM's device and some phones, played through real moves, storage and excerpts, with no screens.

Beside them runs an account that knows nothing of marks: what each move did to each amount.
"""

import contextlib
import random
import secrets
from collections import Counter
from unittest import mock

from msgspec.structs import replace

from ashneon.core.model import new_id
from ashneon.core.refusal import Refusal
from ashneon.exchange.codes.hand_in import batch
from ashneon.exchange.links.excerpt import load_incoming
from ashneon.exchange.links.outgoing import hand_in_excerpt, party_excerpt
from ashneon.exchange.merge.open_questions import open_questions
from ashneon.exchange.preview.commands import take
from ashneon.exchange.preview.plans import plan_excerpt, plans
from ashneon.session.addresses import Front
from ashneon.session.session import Session
from ashneon.session.tables import new_table
from ashneon.storage.device_id import count_as_sent
from ashneon.storage.loading import FORMAT
from ashneon.storage.memory import MemoryStorage
from ashneon.storage.merging import plan_answer
from ashneon.storage.player import read_player
from ashneon.storage.save import Save, to_text


class SeededDice:
    def __init__(self, seed):
        self._random = random.Random(seed)

    def roll(self, sides):
        return self._random.randint(1, sides)


class Device:
    def __init__(self, seed=0):
        self.now = 1_800_000_000
        self.storage = MemoryStorage()
        self.session = Session(self.storage, SeededDice(seed), lambda: self.now)

    @contextlib.contextmanager
    def tap(self):
        self.now += 1
        self.session.store.begin()
        try:
            yield self.session
            self.session.store.commit()
        finally:
            self.session.store.begin()

    def start(self, game, table):
        with self.tap() as session:
            session.go(Front(), new_table(session, Save(FORMAT, new_id(), game, "Table", table)).id)
        return self

    def reload(self):
        table = self.session.route.table
        self.session = Session(self.storage, self.session.dice, lambda: self.now)
        self.session.go(Front(), table)
        self.session.store.commit()
        return self

    @property
    def table(self):
        return self.session.save.table

    @property
    def questions(self):
        return open_questions(self.session.save.copy)

    @property
    def rolls(self):
        """The lines of the log that hold a roll which is not undone."""
        records = self.session.history().log.records()
        return {each.line for each in records if each.entry.is_roll() and not each.undone}

    def play(self, move, cause="move"):
        """Returns the step."""
        with self.tap() as session:
            table, entries, _new = move.play(self.table, session.dice)
            return session.record(replace(session.save, table=table), entries, cause)

    def undo(self):
        with self.tap() as session:
            return session.history().undo()

    def redo(self):
        with self.tap() as session:
            return session.history().redo()

    def answer(self, question, choice):
        with self.tap() as session:
            merge = plan_answer(session.tables, session.save, question.key, choice, session.dice)
            merge.store_quietly(session.tables)

    def code(self):
        """The GM's code for phones, or a phone's hand-in."""
        with self.tap() as session:
            count_as_sent(session.store, session.save)
            if not session.mine:
                return to_text(party_excerpt(session))
            delivered = read_player(session.store, session.route.table).delivered
            return to_text(hand_in_excerpt(session, batch(session.history().log, delivered)))

    def join(self, gm, card):
        with self.tap() as session:
            content = load_incoming(gm.code().encode())
            [plan] = plans(session, content, {}, session.dice)
            take(session, content.source, plan, scanned=True, mine=card)
        return self


class Codes:
    """A carrier: it makes a device's message, and gives one to a device.

    `receive` returns the merge. `answer` gets each question that must be answered on the spot.
    """

    def send(self, device):
        return device.code()

    def receive(self, device, message, answer=lambda question: question.answer):
        with device.tap() as session:
            content = load_incoming(message.encode())
            [plan] = plans(session, content, {}, session.dice)
            if choices := {each.key: answer(each) for each in plan.merge.conflicts}:
                [plan] = plans(session, content, choices, session.dice)
            take(session, content.source, plan, scanned=True)
        return plan.merge


class QuietCodes(Codes):
    """The same messages, merged with no undo step and with their questions left open."""

    def receive(self, device, message, answer=None):
        with device.tap() as session:
            content = load_incoming(message.encode())
            sent, here = content.tables[0], session.save
            plan = plan_excerpt(session, content, sent, here, {}, session.dice, leave_open=True)
            plan.merge.store_quietly(session.tables)
        return plan.merge


def seated(game, phones):
    """The GM's device, and a phone for each of the first cards."""
    gm = Device().start(game.key, game.table())
    cards = gm.table.cards[:phones]
    return [gm, *(Device(seed).join(gm, card.id) for seed, card in enumerate(cards, 1))]


def exchange(devices, carrier, answer=lambda question: question.answer):
    """Everyone hands in, and then scans the GM's code. Returns the merges."""
    gm, *phones = devices
    merges = [carrier.receive(gm, carrier.send(phone), answer) for phone in phones]
    code = carrier.send(gm)
    return merges + [carrier.receive(phone, code, answer) for phone in phones]


def seeded_ids(seed):
    return mock.patch.object(secrets, "choice", random.Random(seed).choice)


class Account:
    """What each device's moves did to the amounts, and which of them are undone."""

    def __init__(self, game, table):
        self._game, self._start = game, game.amounts(table)
        self._changes, self._undone = {}, set()
        self.overruled = set()
        """Amounts of which the GM took back a point that two phones may have entered as one."""

    def play(self, device, move, cause="move"):
        before = self._game.amounts(device.table)
        with contextlib.suppress(Refusal):
            step = device.play(move, cause)
            change = self._changes[device, step] = self._game.amounts(device.table)
            change.subtract(before)

    def undo(self, device):
        if past := device.session.history().steps.past:
            self._flip(device, device.undo, past[-1])

    def redo(self, device):
        if future := device.session.history().steps.future:
            self._flip(device, device.redo, future[-1])

    def _flip(self, device, undo_or_redo, due):
        before = self._game.amounts(device.table)
        if (step := (device, undo_or_redo())) in self._changes:
            self._undone ^= {step}
        elif due.arrival:  # the GM overrules a live phone, which is a change of the GM's own
            change = self._changes[object()] = self._game.amounts(device.table)
            change.subtract(before)
            self.overruled |= {key[:2] for key, by in change.items() if by and len(key) == 3}

    def expected(self):
        total = Counter(self._start)
        for step, change in self._changes.items():
            if step not in self._undone:
                total.update(change)
        return self._game.counted_once(total)
