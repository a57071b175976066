"""Deciding what waits: a question that a merge left open, or a phone's change that was held."""

from msgspec.structs import replace

from ashneon.core.dice import Dice
from ashneon.core.log import Changed, logged_name
from ashneon.core.model import Name, changed, lookup
from ashneon.core.refusal import Refusal
from ashneon.core.words import N_, _
from ashneon.exchange.live import gm_end
from ashneon.exchange.live.conversation import Conversation, conversations
from ashneon.exchange.live.guards import taken_back
from ashneon.exchange.live.messages import Versions
from ashneon.exchange.live.pieces import versions_of
from ashneon.exchange.merge.marks import all_units, is_secret
from ashneon.exchange.merge.open_questions import Choice, OpenQuestion, open_questions
from ashneon.exchange.merge.stamp import stamp
from ashneon.exchange.merge.tables import Arrival
from ashneon.session.command import Command
from ashneon.session.session import Session
from ashneon.storage.merging import Merge, plan_answer, plan_merge
from ashneon.storage.save import Save


def questions_here(session: Session) -> list[OpenQuestion]:
    """A player is asked only about their own card."""
    save = session.save
    if not any(marks.has_doubts for marks in save.marks.values()):
        return []
    found = open_questions(save.copy)
    return [each for each in found if each.holder == session.mine] if session.is_player else found


def holding(session: Session) -> list[Conversation]:
    return [each for each in conversations(session, session.route.table).values() if each.held]


def plan_held(session: Session, held: Save, dice: Dice) -> Merge:
    reach = {unit.reach for unit in all_units(held.copy) if unit.key in held.marks}
    cards_only = not any(key.startswith(":") for key in held.marks)
    arrival = Arrival(held.copy, reach, cards_only)
    return plan_merge(session.tables, session.save, arrival, (), {}, dice, leave_open=True)


class Answer(Command):
    question: Name
    choice: Choice

    def run(self, session: Session) -> None:
        save = session.save
        merge = plan_answer(session.tables, save, self.question, self.choice, session.dice)
        holder = next(
            each.holder for each in open_questions(save.copy) if each.key == self.question
        )
        card = lookup(save.table.cards, holder)
        entry = Changed(logged_name(card) if card else "", N_("A question was answered"))
        familiar = session.familiar_steps(save.id)
        familiar.add(merge.store_as_change(session.tables, entry, session.now()))


class Decide(Command):
    peer: Name
    versions: Versions
    """Of what the GM saw, so that a tap takes nothing that arrived after it was drawn."""
    accept: bool

    def run(self, session: Session) -> None:
        talk = conversations(session).get(self.peer)
        if talk is None or talk.held is None or versions_of(talk.held) != self.versions:
            raise Refusal("held_changed", _("That has changed meanwhile. Look again."))
        held = talk.held
        if self.accept:
            gm_end.store(session, talk, plan_held(session, held, session.dice))
        else:
            _decline(session, held)
            talk.declined |= self.versions
        if session.store.must_fit:
            session.store.commit()  # if there is no room, it stays held
        talk.held = None
        talk.round.told = None


def _decline(session: Session, held: Save) -> None:
    """Takes the change in and reverses it, so that the phone's copy goes back too."""
    before = session.save
    known = [card for card in held.table.cards if lookup(before.table.cards, card.id)]
    dropped = {card.id for card in held.table.cards if card not in known}
    marks = {key: each for key, each in held.marks.items() if key not in dropped}
    held = replace(held, table=changed(held.table, cards=tuple(known)), marks=marks)
    merge = plan_held(session, held, session.dice)
    after = merge.after
    cards = tuple(
        old
        if is_secret(old)
        else taken_back(before.game, old, lookup(after.table.cards, old.id) or old)
        for old in before.table.cards
    )
    table = changed(taken_back(before.game, before.table, after.table), cards=cards)
    copy = stamp(after.copy, before.name, table, merge.device.change, "undo")
    merge._replace(after=after.with_copy(copy), obstacle=None).store_quietly(session.tables)
