"""The table's own game: its rulings, and its lists of attributes and skills."""

from msgspec.structs import astuple, replace

from ashneon.core.dice import Dice
from ashneon.core.log import Changed, Entry
from ashneon.core.model import Name, name_of, new_id
from ashneon.core.moves import Move, Outcome
from ashneon.core.refusal import Refusal
from ashneon.core.words import N_, _
from ashneon.games.cyberpunk.character.entries import Noted
from ashneon.games.cyberpunk.character.moves import trait_on
from ashneon.games.cyberpunk.model.card import LEVELS, MAX_TRAITS, Boxes
from ashneon.games.cyberpunk.model.table import (
    AidDifficulty,
    DamageRuling,
    InitiativeRuling,
    Rulings,
    Table,
    Trait,
)
from ashneon.games.cyberpunk.model.traits import ATTRIBUTES, FIXED, SKILLS, Kind, usual_name
from ashneon.games.cyberpunk.rules.attack import Ties
from ashneon.games.cyberpunk.rules.health import USUAL_AID
from ashneon.games.cyberpunk.rules.pool import Botch, Sixes, SuccessFace
from ashneon.games.cyberpunk.ruleset.entries import NUMBER_RULINGS, RULINGS, Ruled
from ashneon.play.cards import edits


class SetRulings(Move[Table]):
    sixes: Sixes
    ones_count: bool
    initiative: InitiativeRuling
    boxes: Boxes
    success: SuccessFace = 5
    botch: Botch = "more"
    damage: DamageRuling = "dice"
    ties: Ties = "defender"
    aid: AidDifficulty = USUAL_AID

    def play(self, table: Table, dice: Dice) -> Outcome[Table]:
        old, new = table.rulings, Rulings(*astuple(self))
        entries: dict[str, Entry] = {name: Ruled(name, getattr(new, name)) for name in RULINGS}
        for name, (label, _span) in NUMBER_RULINGS.items():
            entries[name] = Changed("", label, getattr(old, name), getattr(new, name))
        return edits.set_rulings(table, old, new, entries.__getitem__)


def levels_in_use(table: Table, kind: Kind, key: str) -> list[str]:
    """Each card that would lose a level with this trait, as "Juno 3"."""
    levels = ((card, card.levels(kind).get(key)) for card in table.cards)
    return [f"{name_of(card)} {level}" for card, level in levels if level]


def _check_name(name: str, others: tuple[Trait, ...]) -> None:
    if not name:
        raise Refusal("no_name", _("Type a name first."))
    if name.casefold() in {trait.label.casefold() for trait in others}:
        raise Refusal("name_taken", _("“{name}” is already on the list.").format(name=name))


def _editable(table: Table, kind: Kind, key: str) -> tuple[Trait, tuple[Trait, ...]]:
    """The trait, and the rest of its list."""
    trait = trait_on(table, kind, key)
    if key in FIXED[kind]:
        reason = _("The rules depend on {name}, so it stays.").format(name=trait.label)
        raise Refusal("fixed_trait", reason)
    return trait, tuple(other for other in table.traits(kind) if other != trait)


class AddTrait(Move[Table]):
    kind: Kind
    name: Name

    def play(self, table: Table, dice: Dice) -> Outcome[Table]:
        name, traits = self.name, table.traits(self.kind)
        _check_name(name, traits)
        if len(traits) == MAX_TRAITS:
            reason = _("A list holds at most {limit} names.").format(limit=MAX_TRAITS)
            raise Refusal("too_many_traits", reason)
        # A standard trait that comes back gets its own key again, and so its translations.
        standard = ATTRIBUTES if self.kind == "attributes" else SKILLS
        key = next((k for k in standard if usual_name(k).casefold() == name.casefold()), name)
        trait = Trait(new_id(), name) if table.trait(self.kind, key) else Trait(key)
        table = replace(table, **{self.kind: (*traits, trait)})
        return Outcome(table, (Noted("trait_added", trait.name or key),))


class RenameTrait(Move[Table]):
    kind: Kind
    key: Name
    name: Name

    def play(self, table: Table, dice: Dice) -> Outcome[Table]:
        old, others = _editable(table, self.kind, self.key)
        if self.name == old.label:
            return Outcome(table)
        _check_name(self.name, others)
        new = Trait(old.key, "" if self.name == usual_name(old.key) else self.name)
        traits = tuple(new if trait == old else trait for trait in table.traits(self.kind))
        label = N_("Attribute") if self.kind == "attributes" else N_("Skill")
        entry = Changed("", label, old.logged_name, new.logged_name)
        return Outcome(replace(table, **{self.kind: traits}), (entry,))


class RemoveTrait(Move[Table]):
    kind: Kind
    key: Name

    def play(self, table: Table, dice: Dice) -> Outcome[Table]:
        trait, others = _editable(table, self.kind, self.key)
        lost = ", ".join(levels_in_use(table, self.kind, self.key))
        lowest = {self.key: LEVELS[self.kind].low}
        cards = tuple(card.with_levels(self.kind, lowest) for card in table.cards)
        entry = Noted("trait_removed", trait.name or trait.key, lost)
        return Outcome(replace(table, cards=cards, **{self.kind: others}), (entry,))
