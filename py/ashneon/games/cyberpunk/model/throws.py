"""Rolls as they are stored: what went into a pool, and how it fell."""

from typing import Annotated

from msgspec.structs import replace

from ashneon.core.log import Cast, in_words
from ashneon.core.model import Line, Model, Name, at_most, within
from ashneon.core.refusal import Refusal
from ashneon.core.span import Span
from ashneon.core.text import dotted
from ashneon.core.words import _, ngettext
from ashneon.games.cyberpunk.model.card import Armour, Filled, SkillLevel, Weapon, WeaponDamage
from ashneon.games.cyberpunk.model.ruleset import SHEET_STAMP, Stamp
from ashneon.games.cyberpunk.model.traits import usual_name
from ashneon.games.cyberpunk.rules.attack import Blow, HitRules, Ties, resolve_attack
from ashneon.games.cyberpunk.rules.odds import blow_chances, botch_chance, counted_chances
from ashneon.games.cyberpunk.rules.pool import (
    FACE,
    MAX_REROLLS,
    POOL,
    USUAL,
    Botch,
    Pool,
    PoolRules,
    Sixes,
    SuccessFace,
    could_fall,
)
from ashneon.play.conditions.model import MAX_CONDITIONS, Change

EXTRA = Span(-30, 60)
COUNT = Span(0, POOL.high + MAX_REROLLS)
LONGEST_RUN = 25
"""A pool has this many more successes than dice less than once in 10^15."""

Extra = Annotated[int, within(EXTRA)]
Count = Annotated[int, within(COUNT)]
Faces = Annotated[tuple[Annotated[int, within(FACE)], ...], at_most(MAX_REROLLS)]


def dice_words(count: int) -> str:
    return ngettext("{count} die", "{count} dice", count).format(count=count)


def success_words(count: int) -> str:
    return ngettext("{count} success", "{count} successes", count).format(count=count)


def ones_words(count: int) -> str:
    return ngettext("{count} one", "{count} ones", count).format(count=count)


def difficulty_words(number: int) -> str:
    return _("difficulty {number}").format(number=number)


def typed_words(roll: str) -> str:
    return _("{roll} (typed in)").format(roll=roll)


class Recipe(Model):
    """A pool before it is rolled, with the rulings of its time.

    Without a card, all its dice are `extra`. Only an attack has `points` and `ties`, and
    only a defence `armour`, which is dice, and `soak`, which is points off a hit.
    """

    who: Name = ""
    traits: Annotated[tuple[tuple[Name, SkillLevel], ...], at_most(2)] = ()
    """The attribute and the skill, each as a standard key or the table's own name for it."""
    damage: WeaponDamage = 0
    extra: Extra = 0
    sixes: Sixes = "again"
    ones_count: bool = False
    success: SuccessFace = 5
    botch: Botch = "more"
    points: WeaponDamage = 0
    ties: Ties = "defender"
    conditions: Annotated[tuple[tuple[Name, Change], ...], at_most(MAX_CONDITIONS)] = ()
    armour: Armour = 0
    soak: Armour = 0
    wounds: Filled = 0
    ruleset: Stamp = SHEET_STAMP

    @property
    def roller(self) -> str:
        return in_words(self.who)

    @property
    def asked(self) -> int:
        levels = sum(level for _name, level in self.traits + self.conditions)
        return levels + self.damage + self.armour - self.wounds + self.extra

    @property
    def dice(self) -> int:
        return POOL.clamp(self.asked)

    @property
    def ruling(self) -> PoolRules:
        return PoolRules(self.sixes, self.ones_count, self.success, self.botch)

    def hit(self, defence: "Recipe") -> HitRules:
        return HitRules(self.points, self.ties, defence.soak)

    @property
    def damage_ruling(self) -> str:
        """What a weapon's damage value added, as far as this attack shows."""
        return "points" if self.points else "dice" if self.damage else ""

    @property
    def name(self) -> str:
        return usual_name(self.traits[-1][0]) if self.traits else dice_words(self.dice)

    def terms(self) -> str:
        terms = [f"{usual_name(name)} {level}" for name, level in self.traits]
        if self.damage:
            terms.append(_("weapon {damage}").format(damage=self.damage))
        if self.armour:
            terms.append(_("armour {number}").format(number=self.armour))
        named = (*self.conditions, (_("wounds"), -self.wounds))
        changes = [(f"{name} ", dice) for name, dice in named] + [("", self.extra)]
        return " + ".join(terms) + "".join(
            f" {'+' if dice > 0 else '−'} {name}{abs(dice)}" for name, dice in changes if dice
        )

    def working(self) -> str:
        sign = "=" if self.dice == self.asked else "→"
        dice = dice_words(self.dice)
        if self.success != USUAL.success:
            dice += f" ({self.success}{'+' * (self.success < FACE.high)})"
        return f"{self.terms()} {sign} {dice}" if self.traits else dice

    def hit_words(self) -> str:
        """What the table's rulings add to this attack or defence."""
        parts = (
            self.points and _("+{points} damage on a hit").format(points=self.points),
            self.ties == "attacker" and _("the attacker wins a tie"),
            self.soak and _("armour takes {points} off a hit").format(points=self.soak),
        )
        return dotted(*parts)


class Throw(Model):
    """One that was counted at the table has no faces."""

    recipe: Recipe
    successes: Count = 0
    ones: Count = 0
    faces: Faces = ()
    rerolls: Faces = ()
    typed: bool = False
    penalty: Line = ""
    called: bool = False
    """It was rolled on a player's phone, so only its result is known here."""
    veiled: bool = False
    """What players get of a roll that was not theirs: who rolled what, and the result."""
    sent: bool = False
    """A live phone rolled it, and that phone's own line of the log shows and counts it."""

    @classmethod
    def of(cls, recipe: Recipe, pool: Pool, *, typed: bool) -> "Throw":
        return cls(recipe, pool.successes, pool.ones, pool.faces, pool.rerolls, typed)

    @property
    def pool(self) -> Pool:
        size = len(self.faces) or self.recipe.dice
        return Pool(self.successes, self.ones, self.faces, self.rerolls, 0, self.recipe.botch, size)

    def for_players(self, cast: Cast) -> "Throw":
        """The dice go too, since their number is the sum of the levels."""
        who, pool = self.recipe.who, self.pool
        if not who or who in cast.party:
            return self
        traits = tuple((name, 0) for name, _level in self.recipe.traits[-1:])
        recipe = Recipe(who, traits, ruleset=self.recipe.ruleset)
        return Throw(recipe, pool.counted, int(pool.botched), veiled=True)

    def check_counts(self, dice: int) -> None:
        """Refuse successes and ones that so many dice do not give."""
        too_many = self.successes > min(POOL.high, dice + LONGEST_RUN)
        if too_many or not could_fall(dice, self.successes, self.ones, self.recipe.ruling):
            reason = _("{dice} cannot give {successes} and {ones}.").format(
                dice=dice_words(dice),
                successes=success_words(self.successes),
                ones=ones_words(self.ones),
            )
            raise Refusal("impossible_count", reason)

    def chances(self) -> tuple[float, ...]:
        """The odds of its successes as they stood before an attack: a typed result was certain."""
        if self.typed:
            return (*[0.0] * self.pool.counted, 1.0)
        return counted_chances(self.recipe.dice, self.recipe.ruling)

    def damage_chances(self, defence: "Throw") -> tuple[float, ...]:
        """Item k is the chance that this attack had of k damage."""
        recipe = self.recipe
        botch = self.pool.botched if self.typed else botch_chance(recipe.dice, recipe.ruling)
        return blow_chances(
            self.chances(), defence.chances(), float(botch), recipe.hit(defence.recipe)
        )

    def tally(self) -> str:
        if self.pool.botched and (self.called or self.veiled):
            return _("Botch")
        if self.pool.botched and self.recipe.botch == "half":
            return f"{ones_words(self.ones)} / {dice_words(self.recipe.dice)}"
        if self.pool.botched:
            return _("{ones} against {successes}").format(
                ones=ones_words(self.ones), successes=success_words(self.successes)
            )
        return success_words(self.successes)

    def working(self) -> str:
        if self.veiled:
            return ""
        faces = " ".join(map(str, sorted(self.faces, reverse=True)))
        if self.rerolls:
            faces += " ↻ " + " ".join(map(str, self.rerolls))
        text = f"{self.recipe.working()}: {faces or self.tally()}"
        return typed_words(text) if self.typed else text


class Exchange(Model):
    """An attack and its defence."""

    weapon: Weapon
    attack: Throw
    defence: Throw

    @property
    def sides(self) -> tuple[Throw, Throw]:
        return self.attack, self.defence

    @property
    def blow(self) -> Blow:
        hit = self.attack.recipe.hit(self.defence.recipe)
        return resolve_attack(self.attack.pool, self.defence.pool, hit)

    @property
    def effect(self) -> str:
        """The weapon's, if the attack tied."""
        return self.weapon.tie if self.weapon.tie and self.blow.tied else ""

    @property
    def soaked(self) -> int:
        """The damage that armour stopped."""
        if not self.defence.recipe.soak:
            return 0
        bare = resolve_attack(self.attack.pool, self.defence.pool, self.attack.recipe.hit(Recipe()))
        return bare.damage - self.blow.damage

    def hit_words(self) -> str:
        return dotted(*(side.recipe.hit_words() for side in self.sides))

    def for_players(self, cast: Cast) -> "Exchange":
        attack, defence = (side.for_players(cast) for side in self.sides)
        if defence.veiled:  # of the armour, only what it stopped
            defence = replace(defence, recipe=replace(defence.recipe, soak=self.soaked))
        if not attack.veiled:
            return Exchange(self.weapon, attack, defence)
        # Of the weapon, only what this blow did.
        damage, hit = self.blow.damage, self.attack.recipe
        recipe = replace(
            attack.recipe, points=hit.points if damage or self.soaked else 0, ties=hit.ties
        )
        return Exchange(Weapon(tie=self.effect), replace(attack, recipe=recipe), defence)

    def title(self) -> str:
        return attack_words(self.attack.recipe, self.defence.recipe)

    def verdict(self) -> str:
        damage, tied = self.blow
        if self.attack.pool.botched:
            return _("Botch")
        if not damage and self.soaked:
            return _("Stopped by armour")
        return damage_words(damage) if damage else _("Tie") if tied else _("Miss")


def damage_words(count: int) -> str:
    return ngettext("{count} damage", "{count} damage", count).format(count=count)


def attack_words(attack: Recipe, defence: Recipe) -> str:
    return _("{attacker} attacks {target}").format(
        attacker=attack.roller or _("Attacker"), target=defence.roller or _("Defender")
    )
