"""Making, editing and deleting cards."""

from typing import Annotated, Literal

from msgspec.structs import replace

from ashneon.core.dice import Dice
from ashneon.core.log import Changed, logged_name
from ashneon.core.model import (
    Id,
    Line,
    Name,
    Text,
    copy_name,
    find,
    name_of,
    new_id,
    swap,
    within,
    without,
)
from ashneon.core.moves import Move, Outcome
from ashneon.core.refusal import Refusal
from ashneon.core.span import Span
from ashneon.core.words import N_, _
from ashneon.games.cyberpunk.character.entries import Noted
from ashneon.games.cyberpunk.character.ready_made import characters
from ashneon.games.cyberpunk.fight.order import turn_moves
from ashneon.games.cyberpunk.model.card import (
    LEVELS,
    MAX_WEAPONS,
    Armour,
    Card,
    SkillLevel,
    Weapon,
    WeaponDamage,
)
from ashneon.games.cyberpunk.model.table import Table
from ashneon.games.cyberpunk.model.traits import STANDARD, Kind, WeaponSkill, logged_trait
from ashneon.play.cards import edits
from ashneon.play.secrets.entries import OwnerChanged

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


class AddBlank(Move[Table]):
    gm: bool = False

    def play(self, table: Table, dice: Dice) -> Outcome[Table]:
        return edits.add_cards(
            table, [table.fitted(Card("", boxes=table.rulings.boxes, gm=self.gm))]
        )


class AddReadyMade(Move[Table]):
    """The ready-made character of that name, or all of them."""

    name: Name = ""
    gm: bool = False

    def play(self, table: Table, dice: Dice) -> Outcome[Table]:
        cards = [each.card(table) for each in characters() if self.name in ("", each.name)]
        if not cards:
            raise _gone()
        return edits.add_cards(table, (replace(card, gm=self.gm) for card in cards))


class CopyCard(Move[Table]):
    card: Id

    def play(self, table: Table, dice: Dice) -> Outcome[Table]:
        card = table.card(self.card)
        name = copy_name(name_of(card), (other.name for other in table.cards))
        return edits.add_cards(table, [replace(card, name=name)])


class DeleteCard(Move[Table]):
    card: Id

    def play(self, table: Table, dice: Dice) -> Outcome[Table]:
        table, begun = turn_moves.forget(table, {self.card}, dice)
        deleted = edits.delete_card(table, self.card)
        return Outcome(deleted.table, (*deleted.entries, *begun))


class SetText(Move[Table]):
    card: Id
    field: TextField
    text: Text

    def play(self, table: Table, dice: Dice) -> Outcome[Table]:
        label, short = TEXT_FIELDS[self.field], self.field in ("name", "role")
        return edits.set_field(table, self.card, self.field, self.text, label, quoted=short)


class SetSide(Move[Table]):
    card: Id
    enemy: bool
    gm: bool = False

    def play(self, table: Table, dice: Dice) -> Outcome[Table]:
        card = replace(table.card(self.card), enemy=self.enemy, gm=self.gm)
        card = card if self.enemy else replace(card, hidden=False, cover_name="")
        name = logged_name(card)
        entry = Noted("made_enemy", name) if self.enemy else OwnerChanged(name, self.gm)
        return edits.edit_card(table, card, entry)


class SetLevel(Move[Table]):
    card: Id
    kind: Kind
    key: Name
    level: SkillLevel

    def play(self, table: Table, dice: Dice) -> Outcome[Table]:
        card, trait = table.card(self.card), find(table.traits(self.kind), self.key)
        before = card.level(self.kind, self.key)
        LEVELS[self.kind].check(trait.label, self.level)
        own = bool(trait.name) or trait.key not in STANDARD
        field = trait.label if own else STANDARD[trait.key]
        changed = card.with_levels(self.kind, {self.key: self.level})
        if table.rulings.health == "resistance":
            changed = changed.resized(table.rulings.boxes_for(changed))
        return edits.set_level(table, changed, field, before, self.level, own)


class SetArmour(Move[Table]):
    card: Id
    armour: Armour

    def play(self, table: Table, dice: Dice) -> Outcome[Table]:
        return edits.set_field(table, self.card, "armour", self.armour, N_("Armour"))


class AddWeapon(Move[Table]):
    card: Id

    def play(self, table: Table, dice: Dice) -> Outcome[Table]:
        card = table.card(self.card)
        if len(card.weapons) == MAX_WEAPONS:
            reason = _("A card holds at most {limit} weapons.").format(limit=MAX_WEAPONS)
            raise Refusal("too_many_weapons", reason)
        skill = next((each.key for each in table.rules.attack_skills()), "firearms")
        armed = replace(card, weapons=(*card.weapons, Weapon("", skill, 1, id=new_id())))
        return Outcome(table.with_card(armed), (Noted("weapon_added", logged_name(card)),))


WeaponIndex = Annotated[int, within(Span(0, MAX_WEAPONS - 1))]


def _weapon(card: Card, index: int) -> Weapon:
    if index >= len(card.weapons):
        raise _gone()
    return card.weapons[index]


class EditWeapon(Move[Table]):
    card: Id
    index: WeaponIndex
    name: Name
    skill: WeaponSkill
    damage: WeaponDamage
    tie: Line

    def play(self, table: Table, dice: Dice) -> Outcome[Table]:
        card = table.card(self.card)
        old = _weapon(card, self.index)
        new = Weapon(self.name, self.skill, self.damage, self.tie, old.id)
        changed = replace(card, weapons=swap(card.weapons, new))
        entries = []
        for field, label in WEAPON_FIELDS.items():
            before, after = getattr(old, field), getattr(new, field)
            if before != after:
                if field == "skill":
                    before, after = logged_trait(before), logged_trait(after)
                subject = (
                    logged_name(card)
                    if field == "name"
                    else f"{logged_name(card)} · {new.logged_name}"
                )
                entries.append(Changed(subject, label, before, after))
        return Outcome(table.with_card(changed), tuple(entries))


class RemoveWeapon(Move[Table]):
    card: Id
    index: WeaponIndex

    def play(self, table: Table, dice: Dice) -> Outcome[Table]:
        card = table.card(self.card)
        weapon = _weapon(card, self.index)
        changed = replace(card, weapons=without(card.weapons, weapon.id))
        entry = Noted("weapon_removed", weapon.logged_name, logged_name(card))
        return Outcome(table.with_card(changed), (entry,))
