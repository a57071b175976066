"""Every ruling: its stored field, its choices, its default and its wording.

Forms, comparisons, the handout, previews of links and the laboratory all read this.
"""

from collections.abc import Callable, Mapping
from typing import Annotated, Literal, NamedTuple

from ashneon.core.merging import Merging
from ashneon.core.model import Model, Name, at_most, within
from ashneon.core.span import Span
from ashneon.core.words import N_, _
from ashneon.games.cyberpunk.model.card import ATTRIBUTE, BOXES, MAX_TRAITS, Boxes, Card
from ashneon.games.cyberpunk.model.traits import (
    MENTAL,
    NO_SKILL,
    PHYSICAL,
    RESISTANCE,
    offered_attribute,
)
from ashneon.games.cyberpunk.rules.attack import HitRules, Ties, defences
from ashneon.games.cyberpunk.rules.health import STABILISES, USUAL_AID
from ashneon.games.cyberpunk.rules.pool import Botch, PoolRules, Sixes, SuccessFace

AID_DIFFICULTY = Span(1, 9)
STABILISING_FACE = Span(2, 6)
BOXES_A_DIE = Span(0, 10)
BASE_BOXES = Span(0, 20)
RESISTANCE_BOXES = Span(1, 3)
BUDGET = Span(0, 300)
ATTRIBUTE_COST = Span(1, 5)
MAX_INITIATIVE_ATTRIBUTES = 10  # so that a score keeps to two digits

AidDifficulty = Annotated[int, within(AID_DIFFICULTY)]
StabilisingFace = Annotated[int, within(STABILISING_FACE)]
Keys = Annotated[tuple[Name, ...], at_most(MAX_TRAITS)]


class Rulings(Model):
    MERGING = Merging(pairs=("usual_attributes", "attacks"))

    sixes: Sixes = "again"
    ones_count: bool = False
    initiative: Literal["fight", "round"] = "fight"
    boxes: Boxes = 8
    success: SuccessFace = 5
    botch: Botch = "more"
    damage: Literal["dice", "points"] = "dice"
    ties: Ties = "defender"
    aid: AidDifficulty = USUAL_AID
    armour: Literal["none", "dice", "points"] = "none"
    wounds: Annotated[int, within(BOXES_A_DIE)] = 0
    health: Literal["number", "resistance"] = "number"
    base_boxes: Annotated[int, within(BASE_BOXES)] = 5
    resistance_boxes: Annotated[int, within(RESISTANCE_BOXES)] = 1
    stabilises: StabilisingFace = STABILISES
    budget: Annotated[int, within(BUDGET)] = 0
    attribute_cost: Annotated[int, within(ATTRIBUTE_COST)] = 1
    initiative_attributes: Annotated[tuple[Name, ...], at_most(MAX_INITIATIVE_ATTRIBUTES)] = (
        PHYSICAL,
        MENTAL,
    )
    usual_attributes: Annotated[tuple[tuple[Name, Name], ...], at_most(MAX_TRAITS)] = ()
    """Sorted pairs of a skill and its attribute, where that is not the sheet's."""
    attacks: Annotated[tuple[tuple[Name, Keys], ...], at_most(MAX_TRAITS)] = tuple(
        (skill, defences(skill)) for skill in ("brawl", "firearms", "melee")
    )
    """Sorted pairs of a skill that attacks and those that may defend against it."""

    @property
    def pool(self) -> PoolRules:
        return PoolRules(self.sixes, self.ones_count, self.success, self.botch)

    @property
    def rerolls_can_hurt(self) -> bool:
        return self.ones_count and self.sixes != "never" and self.botch in ("more", "half")

    def weapon(self, damage: int) -> tuple[int, HitRules]:
        """The dice that a weapon of that damage value adds to the pool, and what its hits do."""
        points = damage if self.damage == "points" else 0
        return damage - points, HitRules(points, self.ties)

    def protection(self, armour: int) -> tuple[int, int]:
        """The dice that armour adds to a defence, and the points that it takes off a hit."""
        return armour * (self.armour == "dice"), armour * (self.armour == "points")

    def wound_penalty(self, damage: int) -> int:
        return damage // self.wounds if self.wounds else 0

    def usual_attribute(self, skill: str) -> str:
        return dict(self.usual_attributes).get(skill) or offered_attribute(skill)

    def can_attack(self, skill: str) -> bool:
        return skill in dict(self.attacks)

    def defences(self, skill: str) -> tuple[str, ...]:
        """Where no skill may defend, the attribute is rolled alone."""
        return dict(self.attacks).get(skill) or (NO_SKILL,)

    def every_defence(self) -> tuple[str, ...]:
        skills = (each for skill, _allowed in self.attacks for each in self.defences(skill))
        return tuple(dict.fromkeys(skills)) or (NO_SKILL,)

    def initiative_terms(self, card: Card) -> tuple[int, ...]:
        return tuple(card.level("attributes", key) for key in self.initiative_attributes)

    def initiative_bonus(self, card: Card) -> int:
        return sum(self.initiative_terms(card))

    def boxes_for(self, card: Card) -> int:
        if self.health == "number":
            return self.boxes
        resistance = card.level("attributes", RESISTANCE)
        return BOXES.clamp(self.base_boxes + self.resistance_boxes * resistance)

    def points_spent(self, card: Card) -> int:
        raised = sum(level - ATTRIBUTE.low for _key, level in card.attributes)
        return self.attribute_cost * raised + sum(level for _key, level in card.skills)


class Question(NamedTuple):
    """A ruling that is one of its `answers`, or else a number within its `span`."""

    ask: str
    answers: Mapping[str | int, str] = {}
    span: Span | None = None
    hint: str = ""
    applies: Callable[[Rulings], bool] = lambda rulings: True
    further: bool = False
    """The sheet has no such choice, so forms fold it away."""

    def answer(self, value: str | int) -> str:
        return _(self.answers[value]) if value in self.answers else str(value)


SUCCEEDING: dict[str | int, str] = {
    2: N_("2 or more"),
    3: N_("3 or more"),
    4: N_("4, 5 or 6"),
    5: N_("5 or 6"),
    6: N_("6"),
}


def _by_resistance(rulings: Rulings) -> bool:
    return rulings.health == "resistance"


RULINGS: dict[str, Question] = {
    "success": Question(N_("A die succeeds on"), {face: SUCCEEDING[face] for face in (4, 5, 6)}),
    "botch": Question(
        N_("A botch is"),
        {
            "more": N_("More 1s than successes"),
            "bare": N_("1s with no success"),
            "half": N_("1s on half the dice"),
            "none": N_("No botches"),
        },
    ),
    "sixes": Question(
        N_("Sixes are rerolled"),
        {"again": N_("Again and again"), "once": N_("Once"), "never": N_("Never")},
    ),
    "ones_count": Question(
        N_("Rerolled ones count toward a botch"), {False: N_("No"), True: N_("Yes")}
    ),
    "damage": Question(
        N_("A weapon's damage value adds"),
        {"dice": N_("Dice to the pool"), "points": N_("Points to a hit")},
    ),
    "ties": Question(
        N_("A tied attack is won by"),
        {"defender": N_("The defender"), "attacker": N_("The attacker")},
    ),
    "initiative": Question(
        N_("Initiative is rolled"), {"fight": N_("Once a fight"), "round": N_("Each round")}
    ),
    "aid": Question(N_("Difficulty of first aid"), span=AID_DIFFICULTY),
    "boxes": Question(
        N_("Health boxes of a new character"),
        span=BOXES,
        applies=lambda rulings: not _by_resistance(rulings),
    ),
    "health": Question(
        N_("Health boxes come from"),
        {"number": N_("A set number"), "resistance": N_("Physical Resistance")},
        further=True,
    ),
    "base_boxes": Question(
        N_("Boxes that everyone has"), span=BASE_BOXES, applies=_by_resistance, further=True
    ),
    "resistance_boxes": Question(
        N_("Boxes per point of Physical Resistance"),
        span=RESISTANCE_BOXES,
        applies=_by_resistance,
        further=True,
    ),
    "armour": Question(
        N_("Armour gives"),
        {
            "none": N_("Nothing"),
            "dice": N_("Dice to the defence"),
            "points": N_("Points off a hit"),
        },
        further=True,
    ),
    "wounds": Question(
        N_("Filled boxes that cost one die"),
        {0: N_("No penalty")},
        BOXES_A_DIE,
        N_("0 for no penalty"),
        further=True,
    ),
    "stabilises": Question(
        N_("The dying stabilise on"), SUCCEEDING, STABILISING_FACE, N_("This or more"), further=True
    ),
    "budget": Question(
        N_("Points for a new character"),
        {0: N_("No budget")},
        BUDGET,
        N_("0 for no budget"),
        further=True,
    ),
    "attribute_cost": Question(
        N_("Points for a level of an attribute"),
        span=ATTRIBUTE_COST,
        hint=N_("A level of a skill costs 1"),
        applies=lambda rulings: bool(rulings.budget),
        further=True,
    ),
}
TRAIT_RULINGS = {
    "initiative_attributes": N_("Initiative adds"),
    "usual_attributes": N_("Usual attributes"),
    "attacks": N_("Attacks and defences"),
}
"""The rulings whose choices are a rule set's own attributes and skills."""
