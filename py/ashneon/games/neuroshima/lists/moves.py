"""Filling the table's lists, and taking a profession from them. Cards keep their own copies."""

from typing import Annotated

import msgspec
from msgspec.structs import replace

from ashneon.core.dice import Dice
from ashneon.core.log import Changed, logged_name
from ashneon.core.model import find, lookup
from ashneon.core.moves import Move, Outcome
from ashneon.core.refusal import Refusal
from ashneon.core.words import N_, _
from ashneon.games.neuroshima.character.edits import CardMove, required_name
from ashneon.games.neuroshima.gear import changes
from ashneon.games.neuroshima.gear.queries import plain_name
from ashneon.games.neuroshima.gear.trade_moves import checked
from ashneon.games.neuroshima.lists import kinds
from ashneon.games.neuroshima.lists.entries import ListChanged
from ashneon.games.neuroshima.lists.kinds import Kind, Listed
from ashneon.games.neuroshima.lists.pasting.calibres import with_calibres
from ashneon.games.neuroshima.lists.pasting.paste import read_paste
from ashneon.games.neuroshima.lists.pasting.questions import Answers
from ashneon.games.neuroshima.model.card import Card, Trick
from ashneon.games.neuroshima.model.disease import Disease
from ashneon.games.neuroshima.model.gear import Gear
from ashneon.games.neuroshima.model.table import Profession, Table
from ashneon.games.neuroshima.tricks.requirements import with_shared_effects
from ashneon.play.cards.edits import edit_card

# A draft lives in the address, which browsers limit.
MAX_PASTE = 150_000
Pasted = Annotated[str, msgspec.Meta(max_length=MAX_PASTE)]


def _saved(table: Table, entry: Listed, was: str) -> Outcome[Table]:
    """`was` is the id of the entry that it replaces."""
    kind, entry = kinds.kind_of(entry), replace(entry, name=required_name(entry.name))
    old = find(kinds.entries(table, kind), was) if was else None
    namesake = kinds.by_name(table, kind).get(plain_name(entry.name))
    if namesake and namesake != old and not (old and old.name == entry.name):
        raise Refusal(
            "name_taken", _("“{name}” is already on this list.").format(name=namesake.name)
        )
    changed = kinds.with_entries(table, kind, [entry], was)
    return Outcome(changed, () if changed == table else (ListChanged(kind, entry.name),))


class ListGear(Move[Table]):
    gear: Gear
    was: str = ""

    def play(self, table: Table, dice: Dice) -> Outcome[Table]:
        return _saved(table, changes.as_new(checked(self.gear)), self.was)


class ListTrick(Move[Table]):
    trick: Trick
    was: str = ""

    def play(self, table: Table, dice: Dice) -> Outcome[Table]:
        old = lookup(table.tricks, self.was)
        return _saved(with_shared_effects(table, old, self.trick), self.trick, self.was)


class ListProfession(Move[Table]):
    profession: Profession
    was: str = ""

    def play(self, table: Table, dice: Dice) -> Outcome[Table]:
        return _saved(table, self.profession, self.was)


class ListDisease(Move[Table]):
    disease: Disease
    was: str = ""

    def play(self, table: Table, dice: Dice) -> Outcome[Table]:
        return _saved(table, self.disease, self.was)


class PasteList(Move[Table]):
    """The rows that are clear. One with a name that is on the list replaces that entry."""

    kind: Kind
    text: Pasted
    answers: Answers = {}  # noqa: RUF012 (msgspec copies it)

    def play(self, table: Table, dice: Dice) -> Outcome[Table]:
        entries = read_paste(self.kind, self.text, self.answers).entries
        changed = with_calibres(kinds.with_entries(table, self.kind, entries))
        if changed == table:
            raise Refusal("nothing_new", _("There is nothing new here."))
        return Outcome(changed, (ListChanged(self.kind, count=len(entries)),))


class Unlist(Move[Table]):
    """Without an `entry`'s id, the whole list is emptied."""

    kind: Kind
    entry: str = ""

    def play(self, table: Table, dice: Dice) -> Outcome[Table]:
        held = kinds.entries(table, self.kind)
        gone = [find(held, self.entry)] if self.entry else held
        entry = ListChanged(self.kind, gone[0].name if self.entry else "", len(gone), removed=True)
        return Outcome(kinds.without_entries(table, self.kind, gone), (entry,) if gone else ())


class ChooseProfession(CardMove):
    """Its trait comes along. One in the player's own words stays."""

    profession: str = ""

    def change(self, table: Table, card: Card) -> Outcome[Table]:
        if not self.profession:
            return Outcome(table)
        chosen = find(table.professions, self.profession)
        is_listed = card.profession_trait in ("", *(each.trait for each in table.professions))
        trait = chosen.trait if is_listed else card.profession_trait
        are_listed = card.profession_effects in ((), *(each.effects for each in table.professions))
        effects = chosen.effects if are_listed else card.profession_effects
        changed = replace(
            card, profession=chosen.name, profession_trait=trait, profession_effects=effects
        )
        entry = Changed(logged_name(card), N_("Profession"), card.profession, chosen.name)
        return edit_card(table, changed, entry)
