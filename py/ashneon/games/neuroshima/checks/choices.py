"""What a player has chosen for a test, and its numbers. The odds and the roll both use them."""

from collections.abc import Sequence
from fractions import Fraction
from typing import Annotated, Literal, NamedTuple

from msgspec.structs import replace

from ashneon.core.model import Model, Name, at_most, find, within
from ashneon.core.refusal import Gone
from ashneon.core.words import _
from ashneon.games.neuroshima.character import stats
from ashneon.games.neuroshima.checks.penalties import (
    AppliedPenalty,
    offered,
    weigh,
)
from ashneon.games.neuroshima.health.wounds import mortal_danger
from ashneon.games.neuroshima.model.card import Card, Face, Level, Percent, Wound
from ashneon.games.neuroshima.model.gear import Gear, Ranged
from ashneon.games.neuroshima.model.table import Rulings, Table, cards_in_play, party_abilities
from ashneon.games.neuroshima.rules.character import ATTRIBUTES, Attribute
from ashneon.games.neuroshima.rules.check import ABILITY_LEVELS, DICE, USUAL_NEEDS, Check
from ashneon.games.neuroshima.rules.firearms import JAMS, REPAIR_ABILITY
from ashneon.games.neuroshima.rules.ladder import Difficulty, shifted
from ashneon.games.neuroshima.rules.medicine import DOUBLE_TIME, UNDER_FIRE, treatment_penalty
from ashneon.games.neuroshima.rules.odds import chance
from ashneon.games.neuroshima.rules.wounds import (
    FAILED_TREATMENT,
    GRADES,
    PAIN_ABILITY,
    TREATED_BY,
    Grade,
    Method,
    relief,
    treatment_difficulty,
)

Goal = Literal["one", "two", "three", "open"]
Ability = Annotated[int, within(ABILITY_LEVELS)]
Faces = Annotated[tuple[Face, ...], at_most(2 * DICE)]

_NEEDS: dict[Goal, int] = {"one": 1, "two": USUAL_NEEDS, "three": 3, "open": USUAL_NEEDS}


class SideChoice(Model):
    """One character's part in a test: a card's stat or, without a card, two typed levels.

    `instead` is an attribute that the GM calls for in place of the ability's own. `left_out` holds
    ids of what is flipped: penalties left out, and effects switched on. `extra` is for the
    circumstances, and `faces` are real dice, with those of a reroll last.
    """

    card: str = ""
    stat: Name = "build"
    instead: Attribute | Literal[""] = ""
    attribute: Level = 12
    ability: Ability = 0
    bare: bool = False
    difficulty: Difficulty = Difficulty.NORMAL
    left_out: tuple[str, ...] = ()
    extra: Percent = 0
    faces: Faces = ()


class GroupChoice(Model):
    """`side` is what everyone rolls. `no_penalties` leaves all that the cards carry out."""

    side: SideChoice
    goal: Goal = "two"
    combat: bool = False
    no_penalties: bool = False


class Setup(NamedTuple):
    """Typed numbers have no card, stat or attribute."""

    check: Check
    card: Card | None = None
    stat: str = ""
    attribute: Attribute | None = None
    penalties: tuple[AppliedPenalty, ...] = ()
    counted: tuple[AppliedPenalty, ...] = ()


def set_up(table: Table, side: SideChoice, goal: Goal = "two", combat: bool = False) -> Setup:
    card = find(table.cards, side.card) if side.card else None
    return _set_up(table.rulings, card, side, goal, combat)


def in_group(table: Table, group: GroupChoice, card: Card) -> Setup:
    if not stats.has(card, group.side.stat):
        # Another player's own ability is tested at level 0.
        card = replace(card, own_abilities=party_abilities(table))
    setup = _set_up(table.rulings, card, group.side, group.goal, group.combat)
    if group.no_penalties:
        burdens = tuple(each.id for each in setup.counted if each.percent > 0)
        side = replace(group.side, left_out=burdens)
        return _set_up(table.rulings, card, side, group.goal, group.combat)._replace(penalties=())
    return setup


def pain_test(table: Table, side: SideChoice, grade: Grade) -> Setup:
    difficulty = GRADES[grade].pain_test or Difficulty.NORMAL
    return set_up(table, replace(side, stat=PAIN_ABILITY, difficulty=difficulty))


def method(table: Table, patient: Card, stat: str) -> Method:
    return "first_aid" if stat == "first_aid" or in_fight(table, patient.id) else "treating_wounds"


def in_fight(table: Table, card: str) -> bool:
    return table.fight is not None and table.fight.fighter(card) is not None


def methods(table: Table, patient: Card) -> tuple[Method, ...]:
    return ("first_aid",) if in_fight(table, patient.id) else tuple(TREATED_BY)


def treatment(table: Table, medic: SideChoice, patient: Card, wound: Wound, kit: int = 0) -> Setup:
    """In a fight it is first aid, and under fire unless that is left out."""
    difficulty = treatment_difficulty(wound.grade, wound.failures, table.rulings.master_steps)
    fighting = in_fight(table, patient.id)
    stat = method(table, patient, medic.stat)
    extra = medic.extra + treatment_penalty(kit=kit)
    fire = AppliedPenalty("under_fire", _("Under fire"), UNDER_FIRE, "under_fire")
    also = [fire] * fighting + [offered("double_time", _("Double time"), DOUBLE_TIME)]
    card = find(table.cards, medic.card) if medic.card else None
    side = replace(medic, stat=stat, difficulty=difficulty, extra=extra)
    return _set_up(table.rulings, card, side, "two", False, also)


def card_test(rulings: Rulings, card: Card, side: SideChoice) -> Setup:
    """For a card that is in the middle of a change, or is an enemy's."""
    return _set_up(rulings, card, side, "two", False)


def best_medic(table: Table, patient: Card, wound: Wound, only: str = "") -> SideChoice:
    """Who takes the most off the wound on average, and how. To the dying, any success will do."""
    dying = mortal_danger(patient) == "dying"

    def promise(medic: SideChoice) -> tuple[bool, Fraction, int]:
        odds = chance(treatment(table, medic, patient, wound).check)
        eased = min(wound.penalty, relief(method(table, patient, medic.stat), wound.treated))
        return eased > 0, odds if dying else odds * eased - (1 - odds) * FAILED_TREATMENT, eased

    medics = [only] if only else [card.id for card in (patient, *cards_in_play(table))]
    return max(
        (SideChoice(medic, each) for medic in medics for each in methods(table, patient)),
        key=promise,
    )


def repair(table: Table, smith: SideChoice, gun: Gear) -> Setup:
    difficulty = JAMS[gun.jammed].repair if isinstance(gun, Ranged) and gun.jammed else None
    if difficulty is None:
        raise Gone("not_damaged", _("“{name}” needs no repair.").format(name=gun.name))
    return set_up(table, replace(smith, stat=REPAIR_ABILITY, difficulty=difficulty))


def _set_up(
    rulings: Rulings,
    card: Card | None,
    side: SideChoice,
    goal: Goal,
    combat: bool,
    also: Sequence[AppliedPenalty] = (),
) -> Setup:
    check = Check(
        side.attribute,
        None if side.bare and not side.ability else side.ability,
        # A step chosen before its ruling was switched off falls back to the last one.
        shifted(side.difficulty, 0, rulings.master_steps),
        _NEEDS[goal],
        side.extra,
        combat,
        rulings.untrained_penalty,
        rulings.master_steps,
    )
    if card is None:
        counted = tuple(each for each in also if each.counts(side.left_out))
        penalty = check.penalty + sum(each.percent for each in counted)
        return Setup(check._replace(penalty=penalty), penalties=tuple(also), counted=counted)
    # Passing the tray to someone who lacks a player's own ability falls back to an attribute.
    stat = side.stat if stats.has(card, side.stat) else SideChoice().stat
    is_ability = stat not in ATTRIBUTES
    attribute = (is_ability and side.instead) or stats.attribute_of(card, stat)
    ability = stat if is_ability else None
    weighed = weigh(card, attribute, ability, check, flipped=side.left_out, also=also)
    return Setup(weighed.check, card, stat, attribute, weighed.factors, weighed.counted)
