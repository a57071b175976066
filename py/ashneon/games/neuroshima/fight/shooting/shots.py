"""A shooter's choices as the rules' numbers, and what the state of the fight forbids."""

import functools
from collections.abc import Hashable
from fractions import Fraction
from typing import NamedTuple

from msgspec.structs import replace

from ashneon.core.model import find, lookup, name_of, swap
from ashneon.core.refusal import Gone, Refusal
from ashneon.core.words import _
from ashneon.games.neuroshima.checks.penalties import (
    Weighed,
    attribute_now,
    segments_under,
    timings,
    weigh,
)
from ashneon.games.neuroshima.effects.sources import ready_effects
from ashneon.games.neuroshima.fight import fighters, situations
from ashneon.games.neuroshima.gear import arms, changes, queries
from ashneon.games.neuroshima.model.card import Card
from ashneon.games.neuroshima.model.enemies import nature_of
from ashneon.games.neuroshima.model.fight import Fighter, ShotChoice
from ashneon.games.neuroshima.model.gear import Equipment, Melee, Ranged
from ashneon.games.neuroshima.model.table import Table
from ashneon.games.neuroshima.rules.check import Check
from ashneon.games.neuroshima.rules.effects import WAIVABLE
from ashneon.games.neuroshima.rules.firearms import BURST_ABILITY, JAMS
from ashneon.games.neuroshima.rules.ladder import Difficulty
from ashneon.games.neuroshima.rules.ranges import COVERS, Circumstance
from ashneon.games.neuroshima.rules.shooting import Shot, hit_chance
from ashneon.games.neuroshima.rules.throwing import Grenade, grenade_chance, grenade_penalty
from ashneon.games.neuroshima.rules.turn import ACTIONS, Action, timing
from ashneon.play.fight.model import running

SPEAR_GRAMS = 1000
_PACES: dict[str, Circumstance] = {"run": "target_runs", "sprint": "target_sprints"}


def is_thrown(weapon: Ranged) -> bool:
    return weapon.grenade or weapon.range_class == "blade"


def takes_scope(weapon: Ranged | Melee | None) -> bool:
    return isinstance(weapon, Ranged) and not is_thrown(weapon) and weapon.range_class != "bow"


def missiles(card: Card) -> list[Ranged]:
    """Guns, bows and grenades, then the cutting blades, which can be thrown."""
    weapons, throws = queries.weapons(card.equipment), nature_of(card).kind == "person"
    return [
        *(each for each in weapons if isinstance(each, Ranged)),
        *(_thrown(each) for each in weapons if throws and isinstance(each, Melee) and each.cutting),
    ]


def missile(card: Card, weapon_id: str) -> Ranged:
    weapon = lookup(missiles(card), weapon_id)
    if weapon is None:
        raise Gone("no_weapon", _("{name} has no such weapon.").format(name=name_of(card)))
    return weapon


def _thrown(blade: Melee) -> Ranged:
    return Ranged(
        blade.id,
        blade.name,
        grams=blade.grams,
        held=blade.held,
        penetration=blade.penetration,
        range_class="blade",
        damage=blade.damage[0],
    )


def is_serviceable(card: Card, weapon: Ranged) -> bool:
    """Whether it can still fire in this fight, if only after a reload or clearing a jam."""
    dry = weapon.capacity and not (weapon.loaded or queries.rounds(card.equipment, weapon.calibre))
    return weapon.jammed in ("", "stuck") and not dry


def usual_weapon(card: Card, fighter: Fighter) -> Ranged | None:
    """The one being aimed, or in hand, or last used; but one that works before one that cannot."""
    weapons = [each for each in missiles(card) if is_serviceable(card, each)] or missiles(card)
    last = lookup(weapons, fighter.shot.weapon) if fighter.shot else None
    held = next((each for each in weapons if each.held), None)
    return (last if fighter.turn.prepared else None) or held or last or next(iter(weapons), None)


class Plan(NamedTuple):
    """A shot that may be made. It is rolled after `lead` more segments, and then takes `after`."""

    attempt: Shot | Grenade
    weapon: Ranged
    ability: str
    lead: int
    after: int
    chance: Fraction
    weighed: Weighed


@functools.lru_cache(maxsize=256)
def _chance(attempt: Shot | Grenade) -> Fraction:
    """It refuses what the rules forbid. Like targets make like shots."""
    if isinstance(attempt, Shot):
        return hit_chance(attempt)
    return grenade_chance(attempt.validated())


class Shooter:
    """One fighter's numbers, worked out once for the many choices that a screen compares."""

    def __init__(self, table: Table, fighter: Fighter) -> None:
        self.table, self.fighter, self.fight = table, fighter, running(table.fight)
        self.card = table.card(fighter.card)
        self.weapons = missiles(self.card)
        self._waives = any(each.effect.of in WAIVABLE for each in ready_effects(self.card))
        self._usual = usual_weapon(self.card, fighter)
        self._undrawn = {each.id for each in self.weapons if fighters.must_draw(self.card, each)}
        self._alike: dict[tuple[ShotChoice, int], Fraction | None] = {}
        self._numbers: dict[Hashable, tuple[int, Weighed]] = {}

    def remembered(self, target: Fighter) -> ShotChoice:
        """The shot on offer: weapon and range as last time, and the target's cover and pace."""
        shooter, weapon = self.fighter, self._usual
        last = shooter.shot or ShotChoice(metres=self.fight.metres)
        same_weapon = weapon is not None and weapon.id == last.weapon
        again = same_weapon and last.target == target.card
        metres = dict(shooter.ranges).get(target.card, dict(target.ranges).get(shooter.card))
        circumstances: list[Circumstance] = [_PACES[target.pace]] if target.pace else []
        if "shooter_peeks" in last.circumstances:
            circumstances.append("shooter_peeks")
        choice = ShotChoice(
            target.card,
            weapon.id if weapon else "",
            last.metres if metres is None else metres,
            last.fire if same_weapon and weapon and weapon.rate else "shot",
            last.aim if again and shooter.turn.prepared else 0,
            last.called if again else None,
            max(target.posture, target.cover, key=lambda cover: COVERS[cover].percent),
            tuple(circumstances),
            last.extra,
            switched=last.switched if again and shooter.turn.prepared else (),
        )
        fits = ACTIONS[choice.fire].segments <= self.fight.segments_left
        return choice if fits else replace(choice, fire="short_burst")

    def chance(self, choice: ShotChoice) -> Fraction | None:
        """None for a shot that cannot be made."""
        try:
            return self.plan(choice).chance
        except Refusal:
            return None

    def like_chance(self, choice: ShotChoice, target: Fighter, card: Card) -> Fraction | None:
        """`chance`, worked out once for all the targets that differ only in name."""
        if target.hidden or self.fighter.turn.prepared or self.fighter.sighted:
            return self.chance(choice)
        key = replace(choice, target=""), nature_of(card).hard_to_hit
        if key not in self._alike:
            self._alike[key] = self.chance(choice)
        return self._alike[key]

    def plan(self, choice: ShotChoice) -> Plan:
        weapon = lookup(self.weapons, choice.weapon) or missile(self.card, choice.weapon)
        self._check(weapon, choice)
        ability = _ability(weapon, choice)
        pool, weighed = self._weighed(weapon, ability, choice)
        check, steps = weighed.check, self.table.rulings.master_steps
        penalty = check.penalty + choice.extra
        shift = check.steps + (self._shift(pool) if choice.early else 0)
        effects = shift, check.ceiling, check.reroll
        attempt: Shot | Grenade
        if weapon.grenade:
            build = attribute_now(self.card, "build")
            attempt = Grenade(
                check.attribute, pool, build, choice.metres, choice.aim, penalty, steps, *effects
            )
        else:
            sighted = self.fighter.sighted == choice.target and takes_scope(weapon)
            scope: tuple[Circumstance, ...] = ("scope",) if sighted else ()
            attempt = Shot(
                check.attribute,
                pool,
                arms.ranged_weapon(weapon),
                choice.metres,
                choice.fire,
                choice.aim,
                arms.rounds_loaded(weapon),
                choice.called,
                choice.cover,
                choice.circumstances + scope,
                penalty + nature_of(self.table.card(choice.target)).hard_to_hit,
                steps,
                *effects,
                self._correction(weapon, check.points) if choice.fire != "shot" else 0,
            )
        chance = _chance(attempt)
        return Plan(
            attempt, weapon, ability, *self._segments(weapon, choice, weighed), chance, weighed
        )

    def weighed(self, choice: ShotChoice) -> Weighed:
        """Also for a shot that an effect has yet to make possible."""
        weapon = missile(self.card, choice.weapon)
        return self._weighed(weapon, _ability(weapon, choice), choice)[1]

    def _shift(self, level: int) -> int:
        untrained = self.table.rulings.untrained_penalty
        return Check(1, level, Difficulty.NORMAL, untrained_penalty=untrained).ability_shift

    def _correction(self, weapon: Ranged, level: int) -> int:
        if not self.table.rulings.corrected_fire:
            return 0
        return max(0, attribute_now(self.card, "build") + level - weapon.build)

    def _weighed(self, weapon: Ranged, ability: str, choice: ShotChoice) -> tuple[int, Weighed]:
        """With the points that are left. Most choices differ in nothing that an effect sees."""
        doing = situations.shooting(weapon, choice.aim, choice.fire != "shot")
        named = self._penalties(weapon, choice) if self._waives else {}
        action = action_of(weapon, choice)
        key = weapon.id, ability, doing, action, choice.switched, tuple(named.values())
        if key not in self._numbers:
            card = replace(self.card, equipment=changes.holding(self.card.equipment, weapon.id))
            weighed = weigh(
                card,
                "agility",
                ability,
                flipped=choice.switched,
                doing=doing,
                outside=named,
                also=timings(card, action, doing),
            )
            pool = fighters.points_left(card, self.fighter, ability, weighed.check.points)
            self._numbers[key] = pool, weighed
        return self._numbers[key]

    def _penalties(self, weapon: Ranged, choice: ShotChoice) -> dict[str, int]:
        if weapon.grenade:
            return {"distance": grenade_penalty(choice.metres, attribute_now(self.card, "build"))}
        distance = arms.ranged_weapon(weapon).distance_penalty(choice.metres)
        return situations.shot_penalties(choice, distance)

    def _check(self, weapon: Ranged, choice: ShotChoice) -> None:
        fighter, target = self.fighter, self.fight.fighter(choice.target)
        if target is None or target.card == fighter.card:
            raise Refusal("no_target", _("Choose a target in the fight."))
        _check_not_sprinted(self.table, fighter)
        for each in (fighter, target):
            if each.hidden and not (weapon.grenade and each is target):
                reason = _("{name} is wholly behind cover.")
                raise fighters.refusal(self.table, each.card, "hidden", reason)
        if weapon.jammed:
            raise Refusal("jammed", f"{weapon.name}: {_(JAMS[weapon.jammed].name)}.")
        if fighter.unworked == weapon.id:
            raise Refusal("unworked", _("The pump or bolt must be worked first."))
        if "scope" in choice.circumstances:
            raise Refusal("not_sighted", _("A scope helps only after a whole round of sighting."))
        hip = "hip_shot" in choice.circumstances
        if weapon.id in self._undrawn and not hip:
            raise Refusal("not_drawn", _("This weapon is not in hand."))
        if weapon.grenade and fighter.unpinned != weapon.id and not choice.early:
            raise Refusal("pinned", _("The pin must be pulled first."))
        if choice.early and not fighters.is_before_turns(self.table, fighter):
            raise Refusal("turns_begun", _("It is too late for a shot before turns begin."))
        if hip and choice.aim:
            raise Refusal("hip_aim", _("A shot from the hip cannot be aimed."))

    def _segments(self, weapon: Ranged, choice: ShotChoice, weighed: Weighed) -> tuple[int, int]:
        if choice.early:
            return 0, 1
        done = prepared(self.fighter, choice)
        action = action_of(weapon, choice)
        time = segments_under(weighed.counted, ACTIONS[action].segments)
        return _lead_and_after(action, time, choice.aim, done, self.fight.segment)


def _ability(weapon: Ranged, choice: ShotChoice) -> str:
    return queries.ability_of(weapon) if choice.fire == "shot" else BURST_ABILITY


def _check_not_sprinted(table: Table, fighter: Fighter) -> None:
    if fighter.turn.sprinted:
        reason = _("{name} has sprinted, and cannot shoot this round.")
        raise fighters.refusal(table, fighter.card, "sprinting", reason)


def check_time(table: Table, fighter: Fighter, weapon: Ranged) -> None:
    """Refuse if even the weapon's quickest shot must wait for the next round."""
    _check_not_sprinted(table, fighter)
    quickest = action_of(weapon, ShotChoice())
    effects = timings(table.card(fighter.card), quickest, situations.shooting(weapon))
    time = segments_under(effects, ACTIONS[quickest].segments)
    _lead_and_after(quickest, time, 0, fighter.turn.prepared, running(table.fight).segment)


@functools.cache
def _lead_and_after(
    action: Action, time: int, aim: int, done: int, segment: int
) -> tuple[int, int]:
    """It refuses what does not fit in the round."""
    at_once, time = ACTIONS[action].kind == "burst" or action == "draw", max(1, time)
    lead = max(0, aim + (0 if at_once else time - 1) - done)
    after = time if at_once else 1
    timing(action, segment, lead + after)
    return lead, after


def prepared(fighter: Fighter, choice: ShotChoice) -> int:
    """Aiming counts only for the target and the weapon that it began with."""
    last = fighter.shot
    same = last and (last.target, last.weapon) == (choice.target, choice.weapon)
    return fighter.turn.prepared if same else 0


def action_of(weapon: Ranged, choice: ShotChoice) -> Action:
    if weapon.grenade:
        return "throw_grenade"
    if weapon.range_class == "blade":
        return "throw_spear" if weapon.grams > SPEAR_GRAMS else "throw_knife"
    if weapon.range_class == "bow":
        return "sling_shot" if weapon.ability == "sling" else "bow_shot"
    within_draw = ACTIONS[choice.fire].segments < ACTIONS["draw"].segments
    return "draw" if "hip_shot" in choice.circumstances and within_draw else choice.fire


def reloading(weapon: Ranged) -> Action:
    if weapon.range_class == "bow" or not weapon.jam:
        return "ready_missile"
    return "load_round" if weapon.by_round else "change_magazine"


def working(weapon: Ranged) -> Action:
    return "pump" if weapon.pause == 1 else "work_bolt"


def remedy(card: Card, fighter: Fighter, weapon: Ranged) -> Action | None:
    """What has to be done before the weapon can fire."""
    if fighters.must_draw(card, weapon):
        return "draw"
    if weapon.grenade and fighter.unpinned != weapon.id:
        return "pull_pin"
    if weapon.jammed:
        return "clear_jam" if weapon.jammed == "stuck" else None
    if weapon.capacity and not weapon.loaded:
        return reloading(weapon) if queries.rounds(card.equipment, weapon.calibre) else None
    return working(weapon) if fighter.unworked == weapon.id else None


def after_jam(choice: ShotChoice) -> int:
    """The segments that a jammed shot takes: no burst follows, but a draw still has to end."""
    return ACTIONS["draw" if "hip_shot" in choice.circumstances else "shot"].segments


def after_firing(gear: Equipment, weapon: Ranged, rounds: int) -> Equipment:
    """Less the rounds, or less the one that was thrown."""
    line = find(queries.weapons(gear), weapon.id)
    if is_thrown(weapon):
        return swap(gear, replace(line, count=line.count - 1, held=False))
    if isinstance(line, Ranged) and line.capacity:
        gear = swap(gear, replace(line, loaded=max(0, line.loaded - rounds)))
    return changes.holding(gear, weapon.id)
