"""A rule set: rulings, lists, templates and house rules under one name."""

from typing import Annotated

from msgspec.structs import replace

from ashneon.core.log import as_key, in_words
from ashneon.core.model import Id, Model, Name, Text, at_most, check_known, check_unique
from ashneon.core.words import N_, _
from ashneon.games.cyberpunk.model.card import LEVELS, MAX_TRAITS, Card, StatBlock
from ashneon.games.cyberpunk.model.rulings import Rulings
from ashneon.games.cyberpunk.model.traits import (
    ATTRIBUTES,
    FIXED,
    NO_SKILL,
    PHYSICAL,
    SKILLS,
    Kind,
    logged_trait,
    usual_name,
)
from ashneon.play.enemies.templates import MAX_TEMPLATES

MAX_RULESETS = 20
SHEET_ID = "sheet"
AMENDED_ID = "amended"
"""The sheet as a table has changed it without making a copy."""

Key = Annotated[str, at_most(32)]
"""A rule set's id, or "" for the one in play."""


class Trait(Model):
    """An attribute or a skill. `name` is set once the table has renamed it."""

    key: Name
    name: Name = ""

    @property
    def id(self) -> str:
        return self.key

    @property
    def label(self) -> str:
        return self.name or usual_name(self.key)

    @property
    def logged_name(self) -> str:
        return self.name or logged_trait(self.key)


Traits = Annotated[tuple[Trait, ...], at_most(MAX_TRAITS)]
Templates = Annotated[tuple[StatBlock, ...], at_most(MAX_TEMPLATES)]


class Stamp(Model, array_like=True):
    """What a line of the log keeps of its rule set."""

    id: Id = SHEET_ID
    name: Name = ""

    @property
    def logged_name(self) -> str:
        unnamed = N_("Playtest sheet") if self.id == SHEET_ID else N_("Amended sheet")
        return self.name or f"{as_key(unnamed)} {self.id.partition('_')[2]}".rstrip()

    @property
    def remark(self) -> str:
        """For a line's small print. The sheet goes without saying."""
        return "" if self.id == SHEET_ID else self.logged_name


SHEET_STAMP = Stamp()


class RuleSet(Model):
    id: Id = SHEET_ID
    name: Name = ""
    rulings: Rulings = Rulings()
    attributes: Traits = tuple(map(Trait, ATTRIBUTES))
    skills: Traits = tuple(map(Trait, SKILLS))
    templates: Templates = ()
    house_rules: Text = ""

    @property
    def stamp(self) -> Stamp:
        return SHEET_STAMP if self.id == SHEET_ID else Stamp(self.id, self.name)

    @property
    def label(self) -> str:
        return in_words(self.stamp.logged_name)

    def traits(self, kind: Kind) -> tuple[Trait, ...]:
        return self.attributes if kind == "attributes" else self.skills

    def keys(self, kind: Kind) -> list[str]:
        return [trait.key for trait in self.traits(kind)]

    def trait(self, kind: Kind, key: str) -> Trait | None:
        return next((trait for trait in self.traits(kind) if trait.key == key), None)

    def name_of(self, kind: Kind, key: str) -> str:
        if key == NO_SKILL:
            return _("No skill")
        return (self.trait(kind, key) or Trait(key)).label

    def attribute_for(self, skill: str, chosen: str = "") -> str:
        keys = (chosen, self.rulings.usual_attribute(skill))
        return next((key for key in keys if self.trait("attributes", key)), PHYSICAL)

    def attack_skills(self) -> list[Trait]:
        return [skill for skill in self.skills if self.rulings.can_attack(skill.key)]

    def pruned(self) -> "RuleSet":
        """With rulings that name only what is on the lists, and nothing twice."""
        attributes, skills, old = self.keys("attributes"), self.keys("skills"), self.rulings

        def listed(keys: tuple[str, ...], known: list[str]) -> tuple[str, ...]:
            return tuple(key for key in dict.fromkeys(keys) if key in known)

        usual, attacks = (
            sorted(dict(old.usual_attributes).items()),
            sorted(dict(old.attacks).items()),
        )
        rulings = replace(
            old,
            initiative_attributes=listed(old.initiative_attributes, attributes),
            usual_attributes=tuple((s, a) for s, a in usual if s in skills and a in attributes),
            attacks=tuple((s, listed(guards, skills)) for s, guards in attacks if s in skills),
        )
        return replace(self, rulings=rulings)

    def fitted(self, card: Card, before: Rulings) -> Card:
        """A card that was played under `before`. What has no place here is set aside, not lost."""
        spare = {}
        for kind in LEVELS:
            levels, listed = (
                dict(getattr(card, f"spare_{kind}")) | card.levels(kind),
                self.keys(kind),
            )
            spare[f"spare_{kind}"] = tuple(sorted(p for p in levels.items() if p[0] not in listed))
            spare[kind] = tuple(sorted(p for p in levels.items() if p[0] in listed))
        usual = not card.enemy and card.boxes == before.boxes_for(card)
        own = card.own_boxes or (0 if usual else card.boxes)
        ruled = self.rulings.boxes_for(card)
        boxes = ruled if self.rulings.health == "resistance" else own or ruled
        # A number of its own that the card shows, and that no rule gives, needs no remembering.
        evident = self.rulings.health == "number" and (card.enemy or own != ruled)
        fitted = replace(card.resized(boxes), own_boxes=0 if evident else own, **spare)
        return card if fitted == card else fitted

    def check(self) -> None:
        for kind in LEVELS:
            check_unique(self.keys(kind))
            check_known(FIXED[kind], self.keys(kind))
        check_unique(block.name for block in self.templates)


SHEET = RuleSet()
