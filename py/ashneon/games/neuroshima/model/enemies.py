"""Enemies, and the short stat block that they are made from."""

from typing import Annotated

from ashneon.core.model import Model, Name, within
from ashneon.games.neuroshima.model.card import Card, Level, Percent
from ashneon.games.neuroshima.model.gear import Count, Durability, Melee, Ranged, Reduction
from ashneon.games.neuroshima.rules.check import ABILITY_LEVELS
from ashneon.games.neuroshima.rules.enemies import (
    AGGRESSIONS,
    DAMAGE_LIMITS,
    EXPERIENCE_LEVELS,
    PERSON_LIMIT,
    EnemyKind,
    Harm,
    harm,
)
from ashneon.games.neuroshima.rules.hits import TOUGHNESSES
from ashneon.play.secrets.model import Side

Ability = Annotated[int, within(ABILITY_LEVELS)]


class Nature(Model):
    """What an enemy has and a character does not.

    A beast or machine has one `experience` for all abilities, and its Build is called Condition.
    """

    kind: EnemyKind = "person"
    experience: Annotated[int, within(EXPERIENCE_LEVELS)] = 0
    hard_to_hit: Percent = 0
    toughness: Annotated[int, within(TOUGHNESSES)] = 0
    aggression: Annotated[int, within(AGGRESSIONS)] = 0
    limit: Annotated[int, within(DAMAGE_LIMITS)] = PERSON_LIMIT
    berserk: bool = False


class Enemy(Card):
    """It carries gear and takes wounds as a card does. A `group` shares one initiative."""

    nature: Nature = Nature()
    group: Name = ""
    hidden: bool = False
    cover_name: Name = ""

    @property
    def secret(self) -> bool:
        return True

    @property
    def side(self) -> Side:
        return "enemy"

    @property
    def harm(self) -> Harm:
        return harm((wound.grade for wound in self.wounds), self.nature.limit)


class Plating(Model):
    """Reductions. With no `durability`, they never wear."""

    head: Reduction = 0
    torso: Reduction = 0
    arms: Reduction = 0
    legs: Reduction = 0
    durability: Durability = 0


class StatBlock(Model):
    """`spare` is the rounds carried for the gun. Without a `blade`, it fights with fists."""

    name: Name = ""
    nature: Nature = Nature()
    build: Level = 12
    agility: Level = 12
    character: Level = 10
    perception: Level = 10
    cleverness: Level = 10
    shooting: Ability = 0
    melee: Ability = 0
    vigilance: Ability = 0
    morale: Ability = 0
    gun: Ranged | None = None
    spare: Count = 0
    blade: Melee | None = None
    armour: Plating = Plating()

    @property
    def id(self) -> str:
        return self.name


def nature_of(card: Card) -> Nature:
    return card.nature if isinstance(card, Enemy) else Nature()
