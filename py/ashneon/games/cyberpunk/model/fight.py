"""A fight, and an attack that waits for the GM."""

from collections.abc import Collection
from typing import Annotated, Self

from msgspec.structs import replace

from ashneon.core.model import Id, Model, at_most, within
from ashneon.core.span import Span
from ashneon.core.words import _
from ashneon.games.cyberpunk.model.card import ATTRIBUTE, MAX_WEAPONS, Weapon
from ashneon.games.cyberpunk.model.rulings import MAX_INITIATIVE_ATTRIBUTES
from ashneon.games.cyberpunk.model.throws import Count, Exchange, Extra, Throw, damage_words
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


class Challenge(Model):
    """An attack on one of the party, which waits for that player's defence."""

    attacker: Id
    target: Id
    weapon: Weapon
    attack: Throw
    """Unless a phone sent it or the GM typed it, it is rolled when the defence is."""
    extra: Extra = 0
    """The GM's change to the defence's pool."""


class Fight(TurnOrder[Fighter]):
    SCORES = SCORE

    roll_due: bool = False
    """The one acting began this turn dying, and has not yet rolled to stabilise."""
    challenge: Challenge | None = None

    def leave(self, cards: Collection[str]) -> Self:
        fight, open_ = super().leave(cards), self.challenge
        is_void = open_ and (open_.attacker in cards or open_.target in cards)
        return replace(fight, challenge=None) if is_void else fight

    def end_turn(self) -> Self:
        return replace(super().end_turn(), roll_due=False, challenge=None)

    def put_off_turn(self) -> Self:
        return replace(super().put_off_turn(), roll_due=False, challenge=None)


class Pending(Model):
    """An attack that has been rolled and whose damage is not yet applied."""

    exchange: Exchange
    target: CardOrNone = ""
    attacker: CardOrNone = ""
    ruled: Count | None = None
    """The damage, if the GM has changed it."""

    @property
    def damage(self) -> int:
        return self.exchange.blow.damage if self.ruled is None else self.ruled

    def verdict(self) -> str:
        """What is left to apply, which is not what the dice gave once the GM has changed it."""
        if self.damage == self.exchange.blow.damage:
            return self.exchange.verdict()
        return damage_words(self.damage) if self.damage else _("No damage")

    @property
    def is_from_phone(self) -> bool:
        return any(side.sent for side in self.exchange.sides)
