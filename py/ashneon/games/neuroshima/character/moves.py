"""Adding, copying, deleting and editing cards. Editing costs no experience."""

from collections.abc import Sequence
from typing import Annotated, Literal

from msgspec.structs import replace

from ashneon.core.dice import Dice
from ashneon.core.log import Changed, as_key, logged_name
from ashneon.core.model import Name, find, within
from ashneon.core.moves import Move, Outcome
from ashneon.core.refusal import Refusal
from ashneon.core.words import N_, _
from ashneon.games.neuroshima.character import stats
from ashneon.games.neuroshima.character.edits import CardMove, check_space, required_name
from ashneon.games.neuroshima.character.entries import Listed, logged_origin
from ashneon.games.neuroshima.creation import budgets
from ashneon.games.neuroshima.creation.ready_made import characters
from ashneon.games.neuroshima.fight.order.turn_moves import settle
from ashneon.games.neuroshima.model.card import GAMBLES, MAX_OWN_ABILITIES, Card, OwnAbility
from ashneon.games.neuroshima.model.table import MAX_TABLE_TRICKS, Table
from ashneon.games.neuroshima.rules.character import (
    KNOWLEDGE,
    SPECIALISATIONS,
    Attribute,
    Specialisation,
)
from ashneon.games.neuroshima.tricks.requirements import namesake
from ashneon.play.cards.edits import add_cards, delete_card, edit_card, set_field
from ashneon.play.secrets.entries import OwnerChanged

TextField = Literal[
    "name",
    "origin",
    "profession",
    "origin_trait",
    "profession_trait",
    "disease",
    "gear",
    "notes",
    "biography",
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
    "biography": N_("Biography"),
}


def _add_with_tricks(table: Table, cards: Sequence[Card]) -> Outcome[Table]:
    """The tricks of players' cards also join the table's list, which every phone gets."""
    tricks = {trick.id: trick for card in cards if not card.gm for trick in card.tricks}
    fresh = [trick for trick in tricks.values() if not namesake(table.tricks, trick)]
    return add_cards(replace(table, tricks=(*table.tricks, *fresh)[:MAX_TABLE_TRICKS]), cards)


def level_changed(before: Card, after: Card, stat: str) -> Changed:
    field = stats.NAMES.get(stat, stat)
    levels = stats.level(before, stat), stats.level(after, stat)
    return Changed(logged_name(after), field, *levels, own=stat not in stats.NAMES)


class AddBlank(Move[Table]):
    gm: bool = False

    def play(self, table: Table, dice: Dice) -> Outcome[Table]:
        return add_cards(table, [Card("", gm=self.gm)])


class AddReadyMade(Move[Table]):
    """Without a `key`, all of them."""

    key: str = ""
    gm: bool = False

    def play(self, table: Table, dice: Dice) -> Outcome[Table]:
        chosen = [find(characters(), self.key)] if self.key else characters()
        return _add_with_tricks(table, [replace(card, gm=self.gm) for card in chosen])


class CopyCard(CardMove):
    def change(self, table: Table, card: Card) -> Outcome[Table]:
        return _add_with_tricks(table, [card])


class DeleteCard(CardMove):
    def change(self, table: Table, card: Card) -> Outcome[Table]:
        deleted = delete_card(table, card.id)
        if table.fight is None:
            return deleted
        table, begun = settle(deleted.table)
        return Outcome(table, deleted.entries + begun)


class SetOwner(CardMove):
    gm: bool

    def change(self, table: Table, card: Card) -> Outcome[Table]:
        return edit_card(table, replace(card, gm=self.gm), OwnerChanged(logged_name(card), self.gm))


class SetText(CardMove):
    field: TextField
    text: str = ""

    def change(self, table: Table, card: Card) -> Outcome[Table]:
        label = TEXT_LABELS[self.field]
        if self.field == "origin":
            budgets.check_finished(card)
            changed = replace(card, origin=self.text)
            entry = Changed(logged_name(card), label, logged_origin(card), logged_origin(changed))
            return edit_card(table, changed, entry)
        quoted = self.field in ("name", "profession")
        return set_field(table, card.id, self.field, self.text, label, quoted=quoted)


class SetSpecialisation(CardMove):
    specialisation: Specialisation | None = None

    def change(self, table: Table, card: Card) -> Outcome[Table]:
        keys = card.specialisation, self.specialisation
        before, after = (as_key(SPECIALISATIONS[key]) if key else "" for key in keys)
        entry = Changed(logged_name(card), N_("Specialisation"), before, after)
        return edit_card(table, replace(card, specialisation=self.specialisation), entry)


class SetLevel(CardMove):
    stat: Name
    level: int

    def change(self, table: Table, card: Card) -> Outcome[Table]:
        budgets.check_finished(card)
        changed = stats.with_level(card, self.stat, self.level)
        return edit_card(table, changed, level_changed(card, changed, self.stat))


class SetGambles(CardMove):
    gambles: Annotated[int, within(GAMBLES)]

    def change(self, table: Table, card: Card) -> Outcome[Table]:
        budgets.check_finished(card)
        return set_field(table, card.id, "gambles", self.gambles, N_("Gambles"))


class AddAbility(CardMove):
    name: Name
    under: Attribute | Literal["knowledge"] = "knowledge"

    def change(self, table: Table, card: Card) -> Outcome[Table]:
        name = required_name(self.name)
        check_space(card.own_abilities, MAX_OWN_ABILITIES)
        own = [ability.name for ability in card.own_abilities]
        taken = [*stats.NAMES, *map(stats.label, stats.NAMES), *own]
        if name.casefold() in map(str.casefold, taken):
            raise Refusal("name_taken", _("“{name}” is already on this card.").format(name=name))
        if self.under == "knowledge":
            ability = OwnAbility(name, KNOWLEDGE.attribute, knowledge=True)
        else:
            ability = OwnAbility(name, self.under)
        changed = replace(card, own_abilities=(*card.own_abilities, ability))
        return edit_card(table, changed, Listed(logged_name(card), "ability", name))


class RemoveAbility(CardMove):
    name: Name

    def change(self, table: Table, card: Card) -> Outcome[Table]:
        kept = tuple(own for own in card.own_abilities if own.name != self.name)
        changed = replace(stats.with_level(card, self.name, 0), own_abilities=kept)
        entry = Listed(logged_name(card), "ability", self.name, removed=True)
        return edit_card(table, changed, entry)
