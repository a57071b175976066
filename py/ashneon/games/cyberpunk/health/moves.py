"""Damage, healing, dying and first aid."""

from typing import Annotated

from msgspec.structs import replace

from ashneon.core.dice import Dice
from ashneon.core.log import Changed, Entry, logged_name
from ashneon.core.model import Id, lookup, name_of, within
from ashneon.core.moves import Move, Outcome
from ashneon.core.refusal import Refusal
from ashneon.core.span import Span
from ashneon.core.words import N_, _
from ashneon.games.cyberpunk.character.entries import Noted
from ashneon.games.cyberpunk.fight.order.turn_moves import settle, spend
from ashneon.games.cyberpunk.model.card import BOXES, AttributeLevel, Boxes, Card
from ashneon.games.cyberpunk.model.fight import FaceOrNone
from ashneon.games.cyberpunk.model.table import Table
from ashneon.games.cyberpunk.model.throws import damage_words
from ashneon.games.cyberpunk.model.traits import FIRST_AID
from ashneon.games.cyberpunk.rolls.choices import PoolChoice, recipe_for
from ashneon.games.cyberpunk.rolls.entries import Aided, Became, DyingTurn
from ashneon.games.cyberpunk.rolls.moves import throw_for
from ashneon.games.cyberpunk.rules.health import Health, State
from ashneon.play.fight.moves import TurnMove


def with_health(
    table: Table, card: Card, health: Health, dice: Dice, *entries: Entry
) -> Outcome[Table]:
    """Every change of health goes through here, so that the fight keeps up with it."""
    table, turns = settle(table.with_card(card.with_health(health)), dice)
    return Outcome(table, (*entries, *turns))


def _new_state(card: Card, health: Health) -> list[Entry]:
    same = (card.state, card.turns_left) == (health.state, health.turns_left)
    return [] if same else [Became(logged_name(card), health.state, health.turns_left)]


def _no_help(card: Card) -> Refusal | None:
    if card.state == "dead":
        reason = _("{name} is dead. Only the GM can change that, by setting the state.")
        return Refusal("dead", reason.format(name=name_of(card)))
    if not card.damage:
        return Refusal("unhurt", _("{name} has no damage to heal.").format(name=name_of(card)))
    return None


class MarkBoxes(Move[Table]):
    """Damage, or healing when `points` is negative."""

    card: Id
    points: Annotated[int, within(Span(-BOXES.high, BOXES.high))]

    def play(self, table: Table, dice: Dice) -> Outcome[Table]:
        card = table.card(self.card)
        if (self.points < 0 or card.state == "dead") and (refusal := _no_help(card)):
            raise refusal
        if self.points > 0 and card.state == "dying":
            reason = _("{name} is already dying; more damage does not shorten the count.")
            raise Refusal("dying", reason.format(name=name_of(card)))
        before = card.health
        health = before.hurt(self.points) if self.points > 0 else before.healed(-self.points)
        marked = Changed(logged_name(card), N_("Damage"), card.damage, health.damage)
        entries = [marked] if health.damage != card.damage else []
        return with_health(table, card, health, dice, *entries, *_new_state(card, health))


class SetBoxes(Move[Table]):
    card: Id
    boxes: Boxes

    def play(self, table: Table, dice: Dice) -> Outcome[Table]:
        card = table.card(self.card)
        if self.boxes == card.boxes:
            return Outcome(table)
        if table.rulings.health == "resistance":
            reason = _("Health boxes: {number}, from Physical Resistance.")
            raise Refusal("ruled_boxes", reason.format(number=card.boxes))
        if card.state == "up" and self.boxes <= card.damage:
            reason = _("{name} has {damage}, which would fill that many boxes. Heal some first.")
            reason = reason.format(name=name_of(card), damage=damage_words(card.damage))
            raise Refusal("too_few_boxes", reason)
        entry = Changed(logged_name(card), N_("Health boxes"), card.boxes, self.boxes)
        return with_health(
            table, replace(card, own_boxes=0), card.health.resized(self.boxes), dice, entry
        )


class SetState(Move[Table]):
    card: Id
    state: State

    def play(self, table: Table, dice: Dice) -> Outcome[Table]:
        card = table.card(self.card)
        health = card.health if self.state == card.state else card.health.put(self.state)
        return with_health(table, card, health, dice, *_new_state(card, health))


class SetCountdown(Move[Table]):
    card: Id
    turns: AttributeLevel

    def play(self, table: Table, dice: Dice) -> Outcome[Table]:
        card = table.card(self.card)
        health = card.health.put("dying")._replace(turns_left=self.turns)
        return with_health(table, card, health, dice, *_new_state(card, health))


class SetTreated(Move[Table]):
    card: Id
    treated: bool

    def play(self, table: Table, dice: Dice) -> Outcome[Table]:
        card = replace(table.card(self.card), treated=self.treated)
        entry = Noted("treated" if self.treated else "untreated", logged_name(card))
        return Outcome(table.with_card(card), (entry,))


def not_their_turn() -> Refusal:
    reason = _("The stabilising roll comes up on this character’s next turn in the fight.")
    return Refusal("not_their_turn", reason)


def cannot_stabilise(table: Table, card: Card) -> Refusal | None:
    if card.state != "dying":
        return Refusal("not_dying", _("{name} is not dying.").format(name=name_of(card)))
    fight = table.fight
    if fight and fight.fighter(card.id) and not (fight.acting == card.id and fight.roll_due):
        return not_their_turn()
    return None


class Stabilise(TurnMove[Table]):
    """`face` is a real die's, or 0 to roll one."""

    card: Id
    face: FaceOrNone = 0

    def play(self, table: Table, dice: Dice) -> Outcome[Table]:
        self.check_turn(table)
        card = table.card(self.card)
        if refusal := cannot_stabilise(table, card):
            raise refusal
        face = self.face or dice.roll(6)
        needed = table.rulings.stabilises
        health = card.health.after_dying_turn(face, needed)
        if table.fight and table.fight.acting == card.id:
            table = replace(table, fight=replace(table.fight, roll_due=False, spent=True))
        entry = DyingTurn(
            logged_name(card), health.state, health.turns_left, face, needed, table.rules.stamp
        )
        return with_health(table, card, health, dice, entry)


def cannot_aid(medic: Card | None, patient: Card) -> Refusal | None:
    if medic and medic.id == patient.id:
        return Refusal("own_patient", _("First aid has to come from someone else."))
    if medic and medic.state != "up":
        reason = _("{name} is down and cannot give first aid.").format(name=name_of(medic))
        return Refusal("medic_down", reason)
    if refusal := _no_help(patient):
        return refusal
    if patient.treated:
        reason = _("{name} has had first aid since the last damage. The GM can allow another try.")
        return Refusal("treated", reason.format(name=name_of(patient)))
    return None


class GiveAid(Move[Table]):
    medic: PoolChoice
    patient: Id

    def play(self, table: Table, dice: Dice) -> Outcome[Table]:
        patient = table.card(self.patient)
        if refusal := cannot_aid(lookup(table.cards, self.medic.card), patient):
            raise refusal
        throw = throw_for(recipe_for(table, self.medic, FIRST_AID), self.medic, dice)
        health = patient.health.after_first_aid(throw.pool, table.rulings.aid)
        healed = patient.damage - health.damage
        aided = Aided(throw, logged_name(patient), healed, table.rulings.aid)
        table = spend(table, self.medic.card)
        return with_health(table, patient, health, dice, aided, *_new_state(patient, health))
