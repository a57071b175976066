"""A fight, and an attack that waits for the GM."""

from typing import Annotated, Self

from msgspec.structs import replace

from ashneon.core.model import Id, Model, at_most, within
from ashneon.core.span import Span
from ashneon.games.cyberpunk.model.card import ATTRIBUTE, MAX_WEAPONS
from ashneon.games.cyberpunk.model.rulings import MAX_INITIATIVE_ATTRIBUTES
from ashneon.games.cyberpunk.model.throws import Exchange
from ashneon.games.cyberpunk.rules.initiative import LONGEST_ROLL_OFF, Initiative
from ashneon.games.cyberpunk.rules.pool import FACE
from ashneon.play.fight.model import CardOrNone, TurnOrder

SCORE = Span(1, 99)

Score = Annotated[int, within(SCORE)]
FaceOrNone = Annotated[int, within(Span(0, FACE.high))]


class Fighter(Model, cache_hash=True):
    card: Id
    score: Score
    prowess: Annotated[int, within(Span(0, MAX_INITIATIVE_ATTRIBUTES * ATTRIBUTE.high))]
    """What was added to the die."""
    die: FaceOrNone = 0
    """0 for a score from real dice, or one that the GM set."""
    roll_off: Annotated[tuple[Annotated[int, within(FACE)], ...], at_most(LONGEST_ROLL_OFF)] = ()
    weapon: Annotated[int, within(Span(0, MAX_WEAPONS))] = 0
    """The one last used, as an index into the card's `arms`."""
    target: CardOrNone = ""
    """The one last attacked."""

    @property
    def initiative(self) -> Initiative:
        return Initiative(self.score, self.prowess, self.roll_off)


class Fight(TurnOrder[Fighter]):
    SCORES = SCORE

    roll_due: bool = False
    """The one acting began this turn dying, and has not yet rolled to stabilise."""

    def end_turn(self) -> Self:
        return replace(super().end_turn(), roll_due=False)

    def put_off_turn(self) -> Self:
        return replace(super().put_off_turn(), roll_due=False)


class Pending(Model):
    """An attack that has been rolled and whose damage is not yet applied."""

    exchange: Exchange
    target: CardOrNone = ""
    attacker: CardOrNone = ""
