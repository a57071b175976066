"""What can be chosen for a simulation."""

from typing import Annotated, Literal

from ashneon.core.model import MAX_CARDS, Model, at_most, within
from ashneon.core.span import Span
from ashneon.games.cyberpunk.model.card import BOXES
from ashneon.games.cyberpunk.model.ruleset import Key
from ashneon.games.cyberpunk.model.rulings import Rulings
from ashneon.games.cyberpunk.rules.attack import ARMOUR

SEED = Span(0, 999_999_999)

Aim = Literal["random", "weakest", "strongest"]


class Tactics(Model):
    """Whom each side attacks: anyone, the one with fewest boxes left, or the best attack."""

    party: Aim = "weakest"
    enemies: Aim = "random"
    first_aid: bool = True
    """Whoever has the skill treats a dying friend instead of attacking."""


class Variant(Model):
    """One of the two things compared. Left alone, it has the first enemies on offer, as many as
    were prepared, and the rule set in play. `rulings` take the place of the rule set's.
    """

    against: Annotated[str, at_most(80)] = ""
    count: Annotated[int, within(Span(0, MAX_CARDS))] = 0
    tactics: Tactics = Tactics()
    rulings: Rulings | None = None
    ruleset: Key = ""


ENEMIES = "enemies"
SKILL = "skill:"
"""Followed by a skill's key."""
ADDED = Span(-8, 8)
SET_NUMBERS = {ENEMIES: Span(1, MAX_CARDS - 1), "armour": ARMOUR, "boxes": BOXES}
"""A sweep sets these. It adds to the others: skills, and "damage" on every weapon."""
TARGET = Span(1, 99)

Side = Literal["party", "enemies"]
Number = Annotated[str, at_most(80)]
Value = Annotated[int, within(Span(ADDED.low, MAX_CARDS))]


def span_of(number: str) -> Span:
    return SET_NUMBERS.get(number, ADDED)


class Axis(Model):
    """What a sweep varies, for everyone on the `side`. `beside` is a second number to add to."""

    number: Number = ENEMIES
    side: Side = "party"
    first: Value | None = None
    last: Value | None = None
    beside: Number = ""
    target: Annotated[int, within(TARGET)] = 70
    """The chance of winning that is sought, in per cent."""
