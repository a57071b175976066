"""Three devices edit, undo, send, back up, restore and lose their storage, in any order.

Beside them runs a slow account that shares no code with the marks: every write remembers all the
writes that its device had seen, and a write stands until one that saw it replaces it. Amounts
have a machine of their own, in `test_books_machine.py`.
"""

import itertools
import random
import secrets
from typing import NamedTuple
from unittest import mock

from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule
from msgspec.structs import replace

from ashneon.app.backups.commands import BackUp
from ashneon.core.log import Changed
from ashneon.core.model import lookup, swap, without
from ashneon.exchange.preview.commands import Accept, Choose
from ashneon.exchange.preview.plans import HOW, arrived, plans
from ashneon.games.neuroshima.model.card import Card, Status
from ashneon.games.neuroshima.model.table import Table
from ashneon.session.addresses import Send
from ashneon.session.undo import Undo
from tests.exchange.devices import NOTHING_NEW
from tests.tables import SITE, do, started
from tests.window import Window

devices = st.integers(0, 2)
few = st.integers(0, 2)
picks = st.integers(0, 50)


class Write(NamedTuple):
    field: object
    value: object
    saw: frozenset


class Sent(NamedTuple):
    text: str
    seen: frozenset
    has_notes: bool
    table: Table


def fields_of(table):
    """Of the card that the account follows. The other one comes and goes."""
    card = lookup(table.cards, "a")
    fields = {"profession": card.profession, "build": card.attributes[0]}
    fields |= {("ability", key): level for key, level in card.abilities.items()}
    fields |= {("penalty", each.id): each.change for each in card.penalties}
    return fields | {("gear", line): True for line in card.gear.splitlines()}


def public(table):
    return {card.id: replace(card, notes="") for card in table.cards}


class Devices(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.ids = mock.patch.object(secrets, "choice", random.Random(0).choice)
        self.ids.start()
        self.writes, self.revived, self.serial = [], set(), itertools.count()
        first = started("neuroshima")
        self.place = f"#/t/{first.app.session.route.table}/log"
        self.phones, self.seen = [first], [frozenset()]
        self.undo_stack = [[], [], []]
        self.record(0, Table((Card("a", penalties=(Status("w", "Load", 9),)), Card("b"))))
        self.note_writes(0, {})
        self.sent = []
        self.send(0, notes=False)
        for device in (1, 2):
            self.phones.append(None)
            self.seen.append(None)
            self.lose_storage(device, 0)

    def teardown(self):
        try:
            for sender, receiver in [(1, 0), (2, 0), (0, 1), (0, 2)]:
                self.send(sender, notes=False)
                self.receive(receiver, -1, "mine")
            assert public(self.table(0)) == public(self.table(1)) == public(self.table(2))
        finally:
            self.ids.stop()

    def table(self, device):
        return self.phones[device].table

    def record(self, device, table):
        session = self.phones[device].app.session
        session.store.begin()
        session.record(replace(session.save, table=table), [Changed("", "Gear")])
        session.store.commit()

    def write(self, device, field, value):
        self.writes.append(Write(field, value, self.seen[device]))
        self.seen[device] |= {len(self.writes) - 1}

    def note_writes(self, device, before, also=()):
        after = fields_of(self.table(device))
        for field in [*before, *after.keys() - before.keys()]:
            if before.get(field) != after.get(field) or field in also:
                if field not in before and self.known(field):
                    self.revived.add(field)
                self.write(device, field, after.get(field))
        for field in set(also) - before.keys() - after.keys():
            self.write(device, field, None)
        self.write(device, "the other card", None)

    def known(self, field):
        return any(each.field == field for each in self.writes)

    def standing(self, seen):
        values = {}
        for number in seen:
            field, value, _saw = self.writes[number]
            if not any(
                self.writes[n].field == field and number in self.writes[n].saw for n in seen
            ):
                values.setdefault(field, set()).add(value)
        return values

    def change(self, device, key="a", **fields):
        table = self.table(device)
        card = lookup(table.cards, key)
        if card and replace(card, **fields) != card:
            self.record(device, replace(table, cards=swap(table.cards, replace(card, **fields))))
            self.undo_stack[device].append(None)
            self.note_writes(device, fields_of(table))

    @rule(
        device=devices, field=st.sampled_from(["profession", "attributes", "abilities"]), value=few
    )
    def set_a_field(self, device, field, value):
        values = {
            "attributes": (value + 1, *[12] * 4),
            "abilities": {"car": value} if value else {},
        }
        self.change(device, **{field: values.get(field, str(value))})

    @rule(device=devices, which=picks, percent=few)
    def change_a_penalty(self, device, which, percent):
        penalties = lookup(self.table(device).cards, "a").penalties
        if which % 3 == 0 or not penalties:
            penalties = (*penalties, Status(f"w{next(self.serial)}", "Load", 9))
        else:
            penalty = replace(penalties[which % len(penalties)], change=percent)
            penalties = swap(penalties, penalty) if percent else without(penalties, penalty.id)
        self.change(device, penalties=penalties)

    @rule(device=devices, which=picks)
    def change_gear(self, device, which):
        lines = lookup(self.table(device).cards, "a").gear.splitlines()
        if which % 3 == 2 and lines:
            del lines[which % len(lines)]
        else:
            lines.append(f"Thing {next(self.serial)}")
        self.change(device, gear="\n".join(lines))

    @rule(device=devices, text=st.sampled_from(["", "One", "Two"]))
    def write_notes(self, device, text):
        self.change(device, notes=text)

    @rule(device=devices, job=few)
    def change_or_delete_the_other_card(self, device, job):
        table = self.table(device)
        if job:
            self.change(device, "b", profession=str(job))
        elif lookup(table.cards, "b"):
            self.record(device, replace(table, cards=without(table.cards, "b")))
            self.undo_stack[device].append(None)
            self.note_writes(device, fields_of(table))

    @rule(device=devices)
    def undo(self, device):
        if self.undo_stack[device] and self.undo_stack[device][-1] is None:
            before = fields_of(self.table(device))
            assert not do(self.phones[device], Undo()).alert
            self.undo_stack[device].pop()
            self.note_writes(device, before)

    @rule(device=devices, notes=st.booleans())
    def send(self, device, notes):
        phone = do(self.phones[device], Send(what="table", notes=notes))
        self.sent.append(Sent(phone.field("Link").value, self.seen[device], notes, phone.table))
        phone.visit(self.place)

    @rule(device=devices)
    def back_up(self, device):
        phone = do(self.phones[device], BackUp())
        self.sent.append(Sent(phone.effect.text, self.seen[device], True, phone.table))

    def preview(self, phone, sent, *choices):
        phone.pick(sent.text) if sent.text.startswith("{") else phone.visit(sent.text)
        for choice in choices:
            do(phone, choice)
        session = phone.app.session
        screen = session.route.screen
        return plans(session, arrived(session, screen), screen.choices, phone.dice)[0].merge

    def accept(self, phone):
        assert not do(phone, Accept()).alert
        phone.visit(self.place)

    @rule(device=devices, which=picks, answer=st.sampled_from(["mine", "theirs"]))
    def receive(self, device, which, answer):
        phone, sent = self.phones[device], self.sent[which % len(self.sent)]
        before, seen = phone.table, self.seen[device] | sent.seen
        merge = self.preview(phone, sent, Choose("all", answer))
        asked = [each for each in merge.conflicts if each.holder == "a" and each.topic != "notes"]
        if sent.seen <= self.seen[device] and not sent.has_notes:
            assert NOTHING_NEW in phone.main
        self.accept(phone)
        assert phone.table == merge.after.table, "the preview is the result"
        assert lookup(before.cards, "a").notes in ("", lookup(phone.table.cards, "a").notes)
        if sent.seen <= self.seen[device]:
            assert public(phone.table) == public(before)

        mine, theirs, now = map(fields_of, (before, sent.table, phone.table))
        standing = self.standing(seen)
        disputed = {field for field, values in standing.items() if len(values) > 1}
        for field, values in standing.items():
            assert now.get(field) in values, "no change is lost, and none is rolled back"
        # An item that is brought back wins over a removal unasked, and is changed all through.
        certain = disputed - self.revived
        assert len(certain) <= len(asked), "real conflicts are shown"
        assert len(asked) <= len(disputed | self.revived), "and no others"
        for field in certain:
            assert now.get(field) == (mine if answer == "mine" else theirs).get(field)
        self.seen[device] = seen
        self.revived |= {each for each in disputed if each in now and None in standing[each]}
        if disputed or merge.conflicts:
            self.note_writes(device, now, also=disputed)
        self.undo_stack[device].append("merge")

    @rule(device=devices, answer=st.sampled_from(["mine", "theirs"]))
    def swap_links(self, device, answer):
        other = (device + 1) % 3
        self.send(device, notes=False)
        self.send(other, notes=False)
        self.receive(device, -1, answer)
        self.receive(other, -2, answer)

    @rule(device=devices, which=picks)
    def receive_and_undo(self, device, which):
        phone, sent = self.phones[device], self.sent[which % len(self.sent)]
        before, merge = phone.table, self.preview(phone, sent)
        if merge.changes_something and not merge.conflicts:
            self.accept(phone)
            assert do(phone, Undo()).table == before
            assert self.preview(phone, sent).after.table == merge.after.table
        phone.visit(self.place)

    @rule(device=devices, which=picks)
    def go_back_to_a_backup(self, device, which):
        phone, sent = self.phones[device], self.sent[which % len(self.sent)]
        if sent.text.startswith("{"):
            self.preview(phone, sent, Choose(HOW, "exact"))
            self.accept(phone)
            assert phone.table == sent.table
            self.seen[device] |= sent.seen
            now = fields_of(phone.table)
            standing = self.standing(self.seen[device])
            also = {field for field, values in standing.items() if values != {now.get(field)}}
            self.revived |= {each for each in also if each in now and None in standing[each]}
            self.note_writes(device, now, also)
            self.undo_stack[device].append("merge")

    @rule(device=devices, which=picks)
    def lose_storage(self, device, which):
        sent, phone = self.sent[which % len(self.sent)], Window(address=SITE)
        self.preview(phone, sent)
        self.accept(phone)
        self.phones[device], self.seen[device], self.undo_stack[device] = phone, sent.seen, []

    @rule(device=devices)
    def clear_storage_while_open(self, device):
        phone = self.phones[device].refresh()
        phone.storage.values.clear()
        phone.refresh().reload()
        self.undo_stack[device] = []

    @invariant()
    def the_same_changes_give_the_same_cards(self):
        for one, other in itertools.combinations(range(3), 2):
            if self.seen[one] == self.seen[other]:
                assert public(self.table(one)) == public(self.table(other))


TestDevices = Devices.TestCase
# Shrinking a failure takes minutes. The seed is fixed, so it comes again as it is.
TestDevices.settings = settings(
    max_examples=settings().max_examples // 4, stateful_step_count=40, phases=[Phase.generate]
)
