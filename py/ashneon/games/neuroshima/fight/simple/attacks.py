"""An attack of the simple fight as the rules' tests, with its chances."""

from fractions import Fraction
from typing import NamedTuple

from msgspec.structs import replace

from ashneon.core.model import find
from ashneon.core.refusal import Refusal
from ashneon.core.words import _
from ashneon.games.neuroshima.checks.choices import Setup
from ashneon.games.neuroshima.checks.penalties import attribute_now
from ashneon.games.neuroshima.fight import fighters, situations
from ashneon.games.neuroshima.fight.hits import blows
from ashneon.games.neuroshima.fight.melee import bouts
from ashneon.games.neuroshima.fight.shooting import shots
from ashneon.games.neuroshima.gear import arms, changes, queries
from ashneon.games.neuroshima.model.card import Card
from ashneon.games.neuroshima.model.enemies import nature_of
from ashneon.games.neuroshima.model.fight import AttackChoice, Fighter
from ashneon.games.neuroshima.model.gear import Melee, Ranged
from ashneon.games.neuroshima.model.table import Table
from ashneon.games.neuroshima.rules import melee, simple
from ashneon.games.neuroshima.rules.firearms import JAMS
from ashneon.games.neuroshima.rules.hits import Hit
from ashneon.games.neuroshima.rules.ladder import Difficulty, shifted
from ashneon.games.neuroshima.rules.odds import chance
from ashneon.play.fight.model import running

Weapon = Ranged | Melee | None
"""None is fists."""


class Side(NamedTuple):
    """`card` has the weapon in hand. `hit` is yet to be located, and a grenade has none."""

    card: Card
    weapon: Weapon
    setup: Setup
    hit: Hit | None


class Attack(NamedTuple):
    """A shot has no `defender`."""

    attacker: Side
    defender: Side | None
    by_points: bool

    @property
    def chance(self) -> Fraction:
        """That the target is hit."""
        own = self.attacker.setup.check
        if self.defender is None:
            return chance(own)
        return simple.wound_chance(own, self.defender.setup.check, by_points=self.by_points)

    @property
    def risk(self) -> Fraction:
        """That the attacker is."""
        if self.defender is None:
            return Fraction(0)
        return Attack(self.defender, self.attacker, self.by_points).chance


def weapons(card: Card) -> list[Weapon]:
    """A beast has no fists, unless it has nothing else."""
    carried: list[Weapon] = [*queries.weapons(card.equipment)]
    return [*carried, None] if nature_of(card).kind == "person" or not carried else carried


def usual_choice(card: Card, fighter: Fighter, target: str) -> AttackChoice:
    """The weapon last used or in hand, if it still works, and the difficulty last named."""
    last = fighter.attack or AttackChoice()
    working = [
        each
        for each in queries.weapons(card.equipment)
        if isinstance(each, Melee) or shots.is_serviceable(card, each)
    ]
    weapon = next((each for each in working if each.held), working[0] if working else None)
    with_fists = fighter.attack is not None and not last.weapon
    return AttackChoice(target, weapon.id if weapon and not with_fists else "", last.difficulty)


def plan(table: Table, card: Card, choice: AttackChoice) -> Attack:
    """It refuses an attack that cannot be made."""
    target = running(table.fight).fighter(choice.target)
    if target is None or target.card == card.id:
        raise Refusal("no_target", _("Choose a target in the fight."))
    foe, by_points = table.card(target.card), table.rulings.opposed_by_points
    weapon = find(queries.weapons(card.equipment), choice.weapon) if choice.weapon else None
    if isinstance(weapon, Ranged):
        _check_fires(weapon)
        difficulty = shifted(choice.difficulty, 0, table.rulings.master_steps)
        return Attack(
            _side(table, card, weapon, foe, "attack", choice.switched, difficulty), None, by_points
        )
    if not fighters.is_able(table, target):
        raise Refusal("no_foe", _("Choose an opponent who can fight."))
    own = _side(table, card, weapon, foe, "attack", choice.switched)
    return Attack(own, defender(table, foe, card, choice.foe_switched), by_points)


def defender(table: Table, card: Card, attacker: Card, switched: tuple[str, ...]) -> Side:
    return _side(table, card, bouts.blade(card), attacker, "defence", switched)


def _check_fires(gun: Ranged) -> None:
    if gun.jammed and JAMS[gun.jammed].repair:
        raise Refusal("needs_repair", _("This gun needs a gunsmith, and hours of work."))
    if gun.capacity and not gun.loaded and not shots.is_thrown(gun):
        raise Refusal("empty", _("{weapon}: not loaded.").format(weapon=gun.name))


def _side(
    table: Table,
    card: Card,
    weapon: Weapon,
    foe: Card,
    role: melee.Role,
    switched: tuple[str, ...],
    difficulty: Difficulty = Difficulty.NORMAL,
) -> Side:
    if weapon and not weapon.held:
        card = replace(card, equipment=changes.holding(card.equipment, weapon.id))
    ability = queries.ability_of(weapon) if weapon else melee.FIST_ABILITY
    doing = (
        situations.shooting(weapon)
        if isinstance(weapon, Ranged)
        else situations.striking(weapon, role)
    )
    setup = blows.check_of(table, card, "agility", ability, difficulty, doing, switched)
    check = setup.check._replace(penalty=setup.check.penalty + nature_of(foe).hard_to_hit)
    return Side(card, weapon, setup._replace(check=check), _hit(card, weapon))


def _hit(card: Card, weapon: Weapon) -> Hit | None:
    if weapon is None:
        return Hit(melee.fist_damage(attribute_now(card, "build"))[0], 1, bruise=True)
    if isinstance(weapon, Melee):
        return Hit(
            weapon.damage[0], 1, weapon.penetration, cutting=weapon.cutting, bruise=weapon.bruising
        )
    if weapon.grenade:
        return None
    if weapon.buckshot:
        return Hit(simple.BUCKSHOT_DAMAGE, 1, firearm=True)
    firearm, blade = arms.ranged_weapon(weapon).firearm, weapon.range_class == "blade"
    return Hit(weapon.damage, 1, weapon.penetration, firearm=firearm, cutting=blade)
