"""What a player has chosen for a roll, and the pool that it stands for.

A screen shows the odds of the same recipe that its move then rolls.
"""

from typing import Annotated, Literal, NamedTuple

from msgspec import Meta
from msgspec.structs import replace

from ashneon.core.log import as_key, logged_name
from ashneon.core.model import Model, Name, lookup, within
from ashneon.core.refusal import Refusal
from ashneon.core.span import Span
from ashneon.core.words import N_, _
from ashneon.games.cyberpunk.model.card import MAX_WEAPONS, UNARMED, Card, Weapon
from ashneon.games.cyberpunk.model.table import Table
from ashneon.games.cyberpunk.model.throws import COUNT, Count, Extra, Recipe, Throw
from ashneon.games.cyberpunk.model.traits import Kind
from ashneon.games.cyberpunk.rules.attack import USUAL_HIT
from ashneon.games.cyberpunk.rules.pool import POOL, Pool, read_pool
from ashneon.play.fight.model import CardOrNone

PoolSize = Annotated[int, within(POOL)]
RealDiceEntry = Literal["", "faces", "counts"]
BOTCH = -1
Called = Annotated[int, within(Span(BOTCH, COUNT.high))]
"""What a player calls out: their successes, or `BOTCH`."""
RealFaces = Annotated[str, Meta(pattern=r"\A[1-6]*\Z", max_length=COUNT.high)]
WeaponOrUsual = Annotated[int, within(Span(-1, MAX_WEAPONS))]


class PoolChoice(Model):
    """`dice` is the pool's size without a card. `mine` says how real dice were entered."""

    card: CardOrNone = ""
    attribute: Name = ""
    extra: Extra = 0
    dice: PoolSize = 6
    keep_sixes: bool = False
    mine: RealDiceEntry = ""
    successes: Count = 0
    ones: Count = 0
    faces: RealFaces = ""


class AttackChoice(Model):
    """Left alone, the weapon is the one last used and the defence is the best allowed."""

    attack: PoolChoice
    defence: PoolChoice
    weapon: WeaponOrUsual = -1
    defence_skill: Name = ""
    called_attack: Called | None = None
    called_defence: Called | None = None


def recipe_for(
    table: Table, choice: PoolChoice, skill: str, weapon: Weapon | None = None
) -> Recipe:
    """With a `weapon`, it is an attack."""
    rules, rulings = table.rules, table.rulings
    sixes = "never" if choice.keep_sixes and rulings.rerolls_can_hurt else rulings.sixes
    damage, hit = rulings.weapon(weapon.damage) if weapon else (0, USUAL_HIT)
    ruled = Recipe(
        "", (), 0, choice.dice, *rulings.pool._replace(sixes=sixes), *hit[:2], ruleset=rules.stamp
    )
    card = lookup(table.cards, choice.card)
    if card is None:
        return ruled
    keys: dict[Kind, str] = {
        "attributes": rules.attribute_for(skill, choice.attribute),
        "skills": skill,
    }
    traits = tuple(
        (trait.name or key, card.level(kind, key))
        for kind, key in keys.items()
        if (trait := rules.trait(kind, key))
    )
    conditions = tuple((each.name, each.change) for each in card.conditions if each.change)
    return replace(
        ruled,
        who=logged_name(card),
        traits=traits,
        damage=damage,
        extra=choice.extra,
        conditions=conditions,
        wounds=rulings.wound_penalty(card.damage),
    )


def defence_recipe(table: Table, choice: PoolChoice, skill: str) -> Recipe:
    recipe, card = recipe_for(table, choice, skill), lookup(table.cards, choice.card)
    dice, points = table.rulings.protection(card.armour if card else 0)
    return replace(recipe, armour=dice, soak=points)


def cannot_attack(table: Table, weapon: Weapon) -> Refusal | None:
    if table.rulings.can_attack(weapon.skill):
        return None
    reason = _("{skill} does not attack under these rules. Choose another weapon.")
    return Refusal(
        "no_attack_skill", reason.format(skill=table.rules.name_of("skills", weapon.skill))
    )


def as_counted(recipe: Recipe, choice: PoolChoice) -> Throw:
    return Throw(recipe, choice.successes, choice.ones, typed=True)


def before_rolling(recipe: Recipe, choice: PoolChoice) -> Throw:
    """For the odds, in which a typed result is certain."""
    return as_counted(recipe, choice) if choice.mine else Throw(recipe)


def as_called(recipe: Recipe, called: int) -> Throw:
    """Nobody says how many ones there were, so a botch is taken to have had them all."""
    ones = recipe.dice if called == BOTCH else 0
    return Throw(recipe, max(0, called), ones, typed=True, called=True)


def side_recipe(
    table: Table, choice: PoolChoice, weapon: int, defence: str
) -> tuple[Recipe, Weapon | None]:
    """One side alone: the `defence` skill if there is one, or else the attack with that weapon."""
    arms = table.card(choice.card).arms
    if defence:
        return defence_recipe(table, choice, defence), None
    used = arms[weapon if 0 <= weapon < len(arms) else 0]
    return recipe_for(table, choice, used.skill, used), used


def read_faces(recipe: Recipe, typed: str) -> Pool | None:
    """The pool that real dice have made so far: the first throw, then its rerolls."""
    faces = [int(face) for face in typed]
    if len(faces) < recipe.dice:
        return None
    return read_pool(faces[: recipe.dice], faces[recipe.dice :], recipe.ruling)


def best_defence(table: Table, target: Card | None, weapon_skill: str) -> str:
    return strongest(table, target or Card(""), table.rulings.defences(weapon_skill))


def strongest(table: Table, card: Card, skills: tuple[str, ...]) -> str:
    """The skill that gives the most dice with its usual attribute."""
    rules = table.rules

    def dice(skill: str) -> int:
        return card.level("skills", skill) + card.level("attributes", rules.attribute_for(skill))

    return max(skills, key=dice)


def _unknown_arms(table: Table) -> tuple[Weapon, ...]:
    """For an attacker without a card, only the defences that an attack allows matter."""
    names = {"firearms": as_key(N_("Ranged attack")), "melee": as_key(N_("Close attack"))}
    kinds: dict[tuple[str, ...], Weapon] = {}
    for skill in table.rules.attack_skills():
        weapon = Weapon(names.get(skill.key, skill.logged_name), skill.key)
        kinds.setdefault(table.rulings.defences(skill.key), weapon)
    return tuple(kinds.values()) or (UNARMED,)


class AttackPlan(NamedTuple):
    """An attack with every choice made, or else filled in with the usual."""

    attacker: Card | None
    target: Card | None
    arms: tuple[Weapon, ...]
    weapon_index: int
    defence_skill: str
    attack: Recipe
    defence: Recipe

    @property
    def weapon(self) -> Weapon:
        return self.arms[self.weapon_index]


def plan_attack(table: Table, choice: AttackChoice) -> AttackPlan:
    attacker = lookup(table.cards, choice.attack.card)
    target = lookup(table.cards, choice.defence.card)
    arms = attacker.arms if attacker else _unknown_arms(table)
    fighter = table.fight.fighter(choice.attack.card) if table.fight else None
    index = choice.weapon if choice.weapon >= 0 else fighter.weapon if fighter else 0
    index = index if index < len(arms) else 0
    if choice.weapon < 0 and cannot_attack(table, arms[index]):
        index = next((at for at, arm in enumerate(arms) if not cannot_attack(table, arm)), index)
    weapon = arms[index]
    allowed = choice.defence_skill in table.rulings.defences(weapon.skill)
    defence_skill = choice.defence_skill if allowed else best_defence(table, target, weapon.skill)
    attack = recipe_for(table, choice.attack, weapon.skill, weapon)
    defence = defence_recipe(table, choice.defence, defence_skill)
    return AttackPlan(attacker, target, arms, index, defence_skill, attack, defence)


def targets(table: Table, attacker: str) -> list[Card]:
    """The likeliest first: the other side, in the fight, still standing."""
    hostile = any(card.enemy for card in table.cards if card.id == attacker)
    fighting = set(table.fight.ids() if table.fight else ())
    others = (card for card in table.cards if card.id != attacker and card.state != "dead")
    return sorted(
        others,
        key=lambda c: (
            c.gm and c.id not in fighting,
            c.enemy == hostile,
            c.id not in fighting,
            c.state != "up",
        ),
    )


def likeliest_target(table: Table, attacker: str) -> Card | None:
    """The last one, for as long as it stands, and then one of the other side."""
    fighter = table.fight.fighter(attacker) if table.fight else None
    standing = [card for card in targets(table, attacker) if card.state == "up"]
    own = lookup(table.cards, attacker)
    foes = (card for card in standing if card.enemy != bool(own and own.enemy))
    if table.fight and fighter:
        fight = table.fight
        present = (card for card in foes if fight.fighter(card.id))
        return lookup(standing, fighter.target) or next(present, None)
    return next((card for card in foes if not card.gm), None)
