"""This game's routes, each with all that is chosen or half typed on it."""

from typing import Annotated, Literal

from msgspec import Meta

from ashneon.core.model import MAX_CARDS, Line, Name, at_most, within
from ashneon.core.span import Span
from ashneon.games.cyberpunk.card import (
    MAX_WEAPONS,
    AttributeLevel,
    Boxes,
    SkillLevel,
    WeaponDamage,
)
from ashneon.games.cyberpunk.rules.pool import DIFFICULTY, POOL
from ashneon.games.cyberpunk.table import SCORE, CardOrNone
from ashneon.games.cyberpunk.throws import COUNT, Count, Extra
from ashneon.games.cyberpunk.traits import WeaponSkill
from ashneon.kit.actions import Screen

NO_CARD = "-"
"""In place of a card's id, where "" would mean that the choice is still to be made."""
BAND = Span(1, 30)
TYPED_SCORE = Span(0, SCORE.high)

PoolSize = Annotated[int, within(POOL)]
CardList = Annotated[str, at_most(40 * MAX_CARDS)]


class Sheet(Screen, tag="cards"):
    card: CardOrNone = ""
    untrained: bool = False
    my_die: bool = False


class Editor(Screen, tag="edit"):
    card: CardOrNone = ""


class NewCard(Screen, tag="new"):
    pass


class Paper(Screen, tag="print"):
    """The printed card; blank without a `card`."""

    card: CardOrNone = ""


class Rolling(Screen, tag=False):
    """The base of screens on which someone builds a pool. `dice` is its size without a card."""

    card: CardOrNone = ""
    attribute: Name = ""
    extra: Extra = 0
    dice: PoolSize = 6
    keep_sixes: bool = False
    mine: Literal["", "faces", "counts"] = ""
    faces: Annotated[str, Meta(pattern=r"\A[1-6]*\Z", max_length=COUNT.high)] = ""
    successes: Count = 0
    ones: Count = 0


class Tray(Rolling, tag="dice"):
    skill: Name = ""
    difficulty: Annotated[int, within(DIFFICULTY)] = 1


class Aid(Rolling, tag="aid"):
    """`card` is the medic."""

    patient: CardOrNone = ""


class Attack(Rolling, tag="attack"):
    """`card` attacks. The `guard_` fields are the target's side. -1 asks for the usual."""

    weapon: Annotated[int, within(Span(-1, MAX_WEAPONS))] = -1
    target: CardOrNone = ""
    guard_skill: Name = ""
    guard_attribute: Name = ""
    guard_extra: Extra = 0
    guard_dice: PoolSize = 6
    guard_keep_sixes: bool = False
    guard_mine: Literal["", "counts"] = ""
    guard_successes: Count = 0
    guard_ones: Count = 0
    adjusting: bool = False
    damage: Annotated[int, within(Span(-1, COUNT.high))] = -1


class Muster(Screen, tag="muster"):
    """Choosing who starts a fight, or who joins one."""

    flipped: CardList = ""
    """The ids, joined by dots, whose switch is not as it was offered."""
    typing: bool = False
    scores: CardList = ""
    """Typed initiative, as "id-score" joined by dots. `who` and `score` hold the latest edit."""
    who: CardOrNone = ""
    score: Annotated[int, within(TYPED_SCORE)] = 0

    def typed(self) -> dict[str, int]:
        pairs = (pair.partition("-") for pair in self.scores.split("."))
        known = {who: int(score[:2]) for who, _dash, score in pairs if score.isdecimal()}
        return {who: score for who, score in (known | {self.who: self.score}).items() if score}


class Order(Screen, tag="fight"):
    open: CardOrNone = ""
    my_die: bool = False


class Recruit(Screen, tag="enemies"):
    """A draft `StatBlock`, and how many to make of it. Without `drafted`, the first template."""

    drafted: bool = False
    count: Annotated[int, within(BAND)] = 1
    name: Name = ""
    physical: AttributeLevel = 1
    mental: AttributeLevel = 1
    resistance: AttributeLevel = 1
    attack: SkillLevel = 0
    dodge: SkillLevel = 0
    boxes: Boxes = 8
    weapon: Name = ""
    skill: WeaponSkill = "firearms"
    damage: WeaponDamage = 0
    tie: Line = ""


class Display(Screen, tag="display"):
    pass


class HouseRules(Screen, tag="rulings"):
    pass


class Lists(Screen, tag="lists"):
    """The names being typed for a new attribute and a new skill."""

    attributes: Name = ""
    skills: Name = ""


class Figures(Screen, tag="figures"):
    pass


class Reference(Screen, tag="rules"):
    pass
