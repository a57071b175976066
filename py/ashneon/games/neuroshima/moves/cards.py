"""Adding, copying, deleting and editing cards. Editing costs no experience."""

from typing import Annotated, Literal

from msgspec.structs import replace

from ashneon.core.dice import Dice
from ashneon.core.log import CardAdded, CardDeleted, Changed
from ashneon.core.model import Name, check_room, copy_name, find, name_of, new_id, within, without
from ashneon.core.old_moves import Outcome
from ashneon.core.refusal import Refusal
from ashneon.core.words import N_, _
from ashneon.games.neuroshima import sheet
from ashneon.games.neuroshima.entries import RULINGS, Listed, Ruled
from ashneon.games.neuroshima.moves.base import (
    CardMove,
    NeuroshimaMove,
    check_space,
    required_name,
    saved,
)
from ashneon.games.neuroshima.ready_made import ready_made
from ashneon.games.neuroshima.rules.character import KNOWLEDGE, SPECIALISATIONS, Specialisation
from ashneon.games.neuroshima.screens import AbilityForm, Cards, Editor, abilities_screen
from ashneon.games.neuroshima.table import (
    GAMBLES,
    MAX_OWN_ABILITIES,
    MAX_TABLE_TRICKS,
    Card,
    OwnAbility,
    Rulings,
    Table,
)
from ashneon.kit.actions import Screen

TextField = Literal[
    "name", "origin", "profession", "origin_trait", "profession_trait", "disease", "gear", "notes"
]
TEXT_LABELS: dict[TextField, str] = {
    "name": N_("Name"),
    "origin": N_("Origin"),
    "profession": N_("Profession"),
    "origin_trait": N_("Origin’s trait"),
    "profession_trait": N_("Profession’s trait"),
    "disease": N_("Disease"),
    "gear": N_("Gear"),
    "notes": N_("Notes"),
}


def added(table: Table, cards: list[Card], then: Screen) -> Outcome[Table]:
    check_room(len(table.cards) + len(cards))
    known = {trick.name for trick in table.tricks}
    tricks = {trick.name: trick for card in cards for trick in card.tricks}
    fresh = [trick for trick in tricks.values() if trick.name not in known]
    table = replace(
        table, cards=(*table.cards, *cards), tricks=(*table.tricks, *fresh)[:MAX_TABLE_TRICKS]
    )
    return Outcome(table, tuple(CardAdded(name_of(card)) for card in cards), then)


def twin(table: Table, card: Card) -> Card:
    names = [each.name for each in table.cards]
    name = copy_name(card.name, names) if card.name and card.name in names else card.name
    return replace(card, id=new_id(), name=name)


def level_changed(before: Card, after: Card, stat: str) -> Changed:
    field = sheet.NAMES.get(stat, stat)
    levels = sheet.level(before, stat), sheet.level(after, stat)
    return Changed(name_of(after), field, *levels, own=stat not in sheet.NAMES)


class AddBlank(NeuroshimaMove):
    def play(self, table: Table, dice: Dice) -> Outcome[Table]:
        card = Card(new_id())
        return added(table, [card], Editor(card=card.id))


class AddReadyMade(NeuroshimaMove):
    """Without a `key`, all of them."""

    key: str = ""

    def play(self, table: Table, dice: Dice) -> Outcome[Table]:
        chosen = [find(ready_made(), self.key)] if self.key else ready_made()
        cards = [twin(table, card) for card in chosen]
        return added(table, cards, Cards(card=cards[0].id))


class CopyCard(CardMove):
    def change(self, table: Table, card: Card) -> Outcome[Table]:
        copy = twin(table, card)
        return added(table, [copy], Cards(card=copy.id))._replace(toast=True)


class DeleteCard(CardMove):
    def change(self, table: Table, card: Card) -> Outcome[Table]:
        table = replace(table, cards=without(table.cards, card.id))
        return Outcome(table, (CardDeleted(name_of(card)),), Cards(), toast=True)


class SetText(CardMove):
    field: TextField
    text: str = ""

    def change(self, table: Table, card: Card) -> Outcome[Table]:
        changed = replace(card, **{self.field: self.text})
        entry = Changed(name_of(changed), TEXT_LABELS[self.field])
        if self.field == "origin":
            entry = replace(entry, before=sheet.origin(card), after=sheet.origin(changed))
        elif self.field in ("name", "profession"):
            entry = replace(entry, before=getattr(card, self.field), after=self.text)
        return saved(table, changed, entry)


class SetSpecialisation(CardMove):
    specialisation: Specialisation | None = None

    def change(self, table: Table, card: Card) -> Outcome[Table]:
        keys = card.specialisation, self.specialisation
        before, after = (_(SPECIALISATIONS[key]) if key else "" for key in keys)
        entry = Changed(name_of(card), N_("Specialisation"), before, after)
        return saved(table, replace(card, specialisation=self.specialisation), entry)


class SetLevel(CardMove):
    stat: Name
    level: int

    def change(self, table: Table, card: Card) -> Outcome[Table]:
        changed = sheet.with_level(card, self.stat, self.level)
        return saved(table, changed, level_changed(card, changed, self.stat))


class SetGambles(CardMove):
    gambles: Annotated[int, within(GAMBLES)]

    def change(self, table: Table, card: Card) -> Outcome[Table]:
        entry = Changed(name_of(card), N_("Gambles"), card.gambles, self.gambles)
        return saved(table, replace(card, gambles=self.gambles), entry)


class AddAbility(NeuroshimaMove):
    form: AbilityForm

    def play(self, table: Table, dice: Dice) -> Outcome[Table]:
        form = self.form
        card = find(table.cards, form.card)
        name = required_name(form.name)
        check_space(card.own_abilities, MAX_OWN_ABILITIES)
        own = [ability.name for ability in card.own_abilities]
        taken = [*sheet.NAMES, *map(sheet.label, sheet.NAMES), *own]
        if name.casefold() in map(str.casefold, taken):
            raise Refusal("name_taken", _("“{name}” is already on this card.").format(name=name))
        if form.under == "knowledge":
            ability = OwnAbility(name, KNOWLEDGE.attribute, knowledge=True)
        else:
            ability = OwnAbility(name, form.under)
        changed = replace(card, own_abilities=(*card.own_abilities, ability))
        then = abilities_screen(card.id, form.errand, name)
        return saved(table, changed, Listed(name_of(card), "ability", name), then=then)


class RemoveAbility(CardMove):
    name: Name

    def change(self, table: Table, card: Card) -> Outcome[Table]:
        kept = tuple(own for own in card.own_abilities if own.name != self.name)
        changed = replace(sheet.with_level(card, self.name, 0), own_abilities=kept)
        entry = Listed(name_of(card), "ability", self.name, removed=True)
        return saved(table, changed, entry, toast=True)


class SetRulings(NeuroshimaMove):
    rulings: Rulings

    def play(self, table: Table, dice: Dice) -> Outcome[Table]:
        entries = tuple(
            Ruled(ruling, getattr(self.rulings, ruling))
            for ruling in RULINGS
            if getattr(self.rulings, ruling) != getattr(table.rulings, ruling)
        )
        return Outcome(replace(table, rulings=self.rulings), entries)
