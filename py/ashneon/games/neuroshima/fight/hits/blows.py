"""From waiting hits to wounds. What the GM is shown and what lands are worked out alike."""

from collections.abc import Collection, Iterable
from typing import NamedTuple

from msgspec.structs import replace

from ashneon.core.model import lookup
from ashneon.games.neuroshima.checks.choices import Setup
from ashneon.games.neuroshima.checks.penalties import weigh
from ashneon.games.neuroshima.effects.sources import is_painless
from ashneon.games.neuroshima.fight import fighters
from ashneon.games.neuroshima.gear import arms
from ashneon.games.neuroshima.health.wounds import new_wound
from ashneon.games.neuroshima.model.card import Card, Wound
from ashneon.games.neuroshima.model.enemies import Enemy, nature_of
from ashneon.games.neuroshima.model.fight import Blow, WoundTest
from ashneon.games.neuroshima.model.gear import COUNTS
from ashneon.games.neuroshima.model.table import Table
from ashneon.games.neuroshima.rules.character import Attribute
from ashneon.games.neuroshima.rules.check import DICE, Check, after_reroll, dice_to_reroll, resolve
from ashneon.games.neuroshima.rules.hits import (
    LOCATIONS,
    Hit,
    HitResult,
    consciousness_test,
    grade_of,
    pain_attributes,
    resolve_hit,
)
from ashneon.games.neuroshima.rules.ladder import Difficulty
from ashneon.games.neuroshima.rules.ranges import COVERS
from ashneon.games.neuroshima.rules.wounds import GRADES, PAIN_ABILITY
from ashneon.play.fight.model import running


class Trial(NamedTuple):
    """A test that a wound calls for. `passed` is None until it is rolled or ruled."""

    setup: Setup
    passed: bool | None


class Landing(NamedTuple):
    """One blow's effect. `victim` is the card after it, and `table` the table."""

    position: int
    blow: Blow
    result: HitResult
    wound: Wound | None
    pain: Trial | None
    faint: Trial | None
    victim: Card
    table: Table


def blow_of(victim: str, hit: Hit) -> Blow:
    return Blow(victim, *hit)


def landings(table: Table, blows: Iterable[Blow]) -> list[Landing]:
    """In order: each meets the armour, and the pain, that those before it left."""
    found = []
    for index, blow in enumerate(blows):
        card = lookup(table.everyone, blow.victim)
        if card and not (isinstance(card, Enemy) and card.harm.dead):
            found.append(_landing(table, index, blow, card))
            table = found[-1].table
    return found


def check_of(
    table: Table,
    card: Card,
    attribute: Attribute,
    ability: str | None,
    difficulty: Difficulty,
    doing: Collection[str] = (),
    switched: Collection[str] = (),
) -> Setup:
    base = Check(
        1,
        None,
        difficulty,
        untrained_penalty=table.rulings.untrained_penalty,
        master_steps=table.rulings.master_steps,
    )
    check, factors, counted = weigh(card, attribute, ability, base, flipped=switched, doing=doing)
    return Setup(check, card, ability or attribute, attribute, factors, counted)


def _resolved(card: Card, blow: Blow) -> HitResult:
    # A place that the GM names is hit whatever the die and the cover say.
    hit = Hit(
        blow.damage,
        LOCATIONS[blow.place] if blow.place else blow.number,
        blow.penetration,
        blow.place or blow.called,
        blow.firearm,
        blow.cutting,
        blow.bruise,
    )
    return resolve_hit(
        hit,
        () if blow.unarmoured else arms.layers(card.equipment),
        covered=() if blow.place else COVERS[blow.cover].hides,
        toughness=nature_of(card).toughness,
    )


def _trial(setup: Setup, test: WoundTest) -> Trial:
    if test.passed is not None or len(test.faces) < DICE:
        return Trial(setup, test.passed)
    first, more = test.faces[:DICE], dice_to_reroll(setup.check, test.faces[:DICE])
    again = test.faces[DICE : DICE + more]
    if len(again) < more:
        return Trial(setup, None)
    return Trial(setup, resolve(setup.check, after_reroll(first, again)).passed)


def _pain(table: Table, card: Card, blow: Blow, difficulty: Difficulty) -> Trial:
    setups = (
        check_of(table, card, attribute, PAIN_ABILITY, difficulty)
        for attribute in pain_attributes(blow.bruise)
    )
    return _trial(max(setups, key=lambda setup: setup.check.target()), blow.pain)


def _landing(table: Table, index: int, blow: Blow, card: Card) -> Landing:
    result = _resolved(card, blow)
    grade = result.grade if blow.grade is None else grade_of(blow.grade)
    after = replace(card, equipment=arms.after_hit(card.equipment, result))
    wound = pain = faint = None
    if grade:
        difficulty = GRADES[grade].pain_test
        if difficulty and not isinstance(card, Enemy) and not is_painless(card, grade):
            pain = _pain(table, card, blow, difficulty)
        wound = new_wound(grade, result.place, pain is None or bool(pain.passed), blow.bruise)
        after = replace(after, wounds=(*card.wounds, wound))
    fight = running(table.fight)
    if grade and (fighter := fight.fighter(card.id)):
        light = fighter.turn.light_wounds
        difficulty = consciousness_test(grade, result.place, light)
        if difficulty and _may_faint(table, after, fighter.out):
            faint = _trial(check_of(table, card, "build", None, difficulty), blow.faint)
            fighter = replace(fighter, out=faint.passed is False)
        fighter = fighter.in_turn(light_wounds=COUNTS.clamp(light + (grade == "light")))
        table = replace(table, fight=fight.with_fighters(fighter))
    return Landing(index, blow, result, wound, pain, faint, after, table.with_card(after))


def _may_faint(table: Table, card: Card, out: bool) -> bool:
    awake = fighters.condition(card, out) not in ("dead", "out")
    return table.rulings.knockouts and awake and nature_of(card).kind != "machine"
