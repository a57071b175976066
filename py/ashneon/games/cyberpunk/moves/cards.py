"""Making, editing and deleting cards."""

from typing import Annotated, Literal

from msgspec.structs import replace

from ashneon.core.dice import Dice
from ashneon.core.log import CardAdded, CardDeleted, Changed
from ashneon.core.model import (
    Id,
    Line,
    Name,
    Text,
    check_room,
    copy_name,
    new_id,
    within,
)
from ashneon.core.refusal import Refusal
from ashneon.core.span import Span
from ashneon.core.words import N_, _
from ashneon.games.cyberpunk.card import (
    LEVELS,
    MAX_WEAPONS,
    Card,
    SkillLevel,
    Weapon,
    WeaponDamage,
)
from ashneon.games.cyberpunk.entries import Noted
from ashneon.games.cyberpunk.moves.base import Move, Outcome
from ashneon.games.cyberpunk.moves.turns import discard
from ashneon.games.cyberpunk.people import runners
from ashneon.games.cyberpunk.screens import Editor, Sheet
from ashneon.games.cyberpunk.table import Table, Trait
from ashneon.games.cyberpunk.traits import STANDARD, Kind, WeaponSkill, usual_name

TextField = Literal["name", "role", "gear", "notes"]
TEXT_FIELDS: dict[TextField, str] = {
    "name": N_("Name"),
    "role": N_("Role"),
    "gear": N_("Gear"),
    "notes": N_("Notes"),
}
WEAPON_FIELDS = {
    "name": N_("Weapon"),
    "skill": N_("Weapon skill"),
    "damage": N_("Damage dice"),
    "tie": N_("Effect on a tie"),
}


def _gone() -> Refusal:
    return Refusal("gone", _("That is no longer on this table."))


def trait_on(table: Table, kind: Kind, key: str) -> Trait:
    trait = table.trait(kind, key)
    if trait is None:
        raise _gone()
    return trait


def _add(table: Table, cards: list[Card], then: Sheet | Editor) -> Outcome:
    check_room(len(table.cards) + len(cards))
    entries = tuple(CardAdded(card.label) for card in cards)
    return Outcome(replace(table, cards=(*table.cards, *cards)), entries, then)


class AddBlank(Move):
    def play(self, table: Table, dice: Dice) -> Outcome:
        card = Card(new_id(), boxes=table.rulings.boxes)
        return _add(table, [card], Editor(card=card.id))


class AddRunners(Move):
    """The ready-made character of that name, or all of them."""

    name: Name = ""

    def play(self, table: Table, dice: Dice) -> Outcome:
        taken = {card.name for card in table.cards}
        cards = [runner.card(table) for runner in runners() if self.name in ("", runner.name)]
        if not cards:
            raise _gone()
        cards = [
            replace(card, name=copy_name(card.name, taken)) if card.name in taken else card
            for card in cards
        ]
        return _add(table, cards, Sheet(card=cards[0].id))


class CopyCard(Move):
    card: Id

    def play(self, table: Table, dice: Dice) -> Outcome:
        card = table.card(self.card)
        name = copy_name(card.label, (other.name for other in table.cards))
        copy = replace(card, id=new_id(), name=name)
        return _add(table, [copy], Editor(card=copy.id))


class DeleteCard(Move):
    card: Id

    def play(self, table: Table, dice: Dice) -> Outcome:
        deleted = CardDeleted(table.card(self.card).label)
        table, entries = discard(table, {self.card}, dice)
        return Outcome(table, (deleted, *entries), Sheet(), toast=True)


class SetText(Move):
    card: Id
    field: TextField
    text: Text

    def play(self, table: Table, dice: Dice) -> Outcome:
        card = table.card(self.card)
        before = getattr(card, self.field)
        if before == self.text:
            return Outcome(table, ())
        values = (before, self.text) if self.field in ("name", "role") else (None, None)
        entry = Changed(card.label, TEXT_FIELDS[self.field], *values)
        return Outcome(table.with_card(replace(card, **{self.field: self.text})), (entry,))


class SetSide(Move):
    card: Id
    enemy: bool

    def play(self, table: Table, dice: Dice) -> Outcome:
        card = replace(table.card(self.card), enemy=self.enemy)
        entry = Noted("made_enemy" if self.enemy else "made_ally", card.label)
        return Outcome(table.with_card(card), (entry,))


class SetLevel(Move):
    card: Id
    kind: Kind
    key: Name
    level: SkillLevel

    def play(self, table: Table, dice: Dice) -> Outcome:
        card, trait = table.card(self.card), trait_on(table, self.kind, self.key)
        before = card.level(self.kind, self.key)
        if before == LEVELS[self.kind].check(trait.label, self.level):
            return Outcome(table, ())
        own = bool(trait.name) or trait.key not in STANDARD
        field = trait.label if own else STANDARD[trait.key]
        changed = card.with_levels(self.kind, {self.key: self.level})
        entry = Changed(card.label, field, before, self.level, own)
        return Outcome(table.with_card(changed), (entry,))


class AddWeapon(Move):
    card: Id

    def play(self, table: Table, dice: Dice) -> Outcome:
        card = table.card(self.card)
        if len(card.weapons) == MAX_WEAPONS:
            reason = _("A card holds at most {limit} weapons.").format(limit=MAX_WEAPONS)
            raise Refusal("too_many_weapons", reason)
        armed = replace(card, weapons=(*card.weapons, Weapon(damage=1)))
        return Outcome(table.with_card(armed), (Noted("weapon_added", card.label),))


WeaponIndex = Annotated[int, within(Span(0, MAX_WEAPONS - 1))]


def _rearmed(card: Card, index: int, *weapon: Weapon) -> Card:
    if index >= len(card.weapons):
        raise _gone()
    return replace(card, weapons=(*card.weapons[:index], *weapon, *card.weapons[index + 1 :]))


class EditWeapon(Move):
    card: Id
    index: WeaponIndex
    name: Name
    skill: WeaponSkill
    damage: WeaponDamage
    tie: Line

    def play(self, table: Table, dice: Dice) -> Outcome:
        card = table.card(self.card)
        new = Weapon(self.name, self.skill, self.damage, self.tie)
        changed = _rearmed(card, self.index, new)
        old = card.weapons[self.index]
        entries = []
        for field, label in WEAPON_FIELDS.items():
            before, after = getattr(old, field), getattr(new, field)
            if before != after:
                if field == "skill":
                    before, after = usual_name(before), usual_name(after)
                subject = card.label if field == "name" else f"{card.label} · {new.label}"
                entries.append(Changed(subject, label, before, after))
        return Outcome(table.with_card(changed), tuple(entries))


class RemoveWeapon(Move):
    card: Id
    index: WeaponIndex

    def play(self, table: Table, dice: Dice) -> Outcome:
        card = table.card(self.card)
        changed = _rearmed(card, self.index)
        entry = Noted("weapon_removed", card.weapons[self.index].label, card.label)
        return Outcome(table.with_card(changed), (entry,), toast=True)
