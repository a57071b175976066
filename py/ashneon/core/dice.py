"""Where faces come from. Rules and moves are handed a source and never roll by themselves."""

import random
import secrets
from collections.abc import Iterable
from typing import Protocol

from ashneon.core.refusal import Refusal
from ashneon.core.span import Span
from ashneon.core.words import _


class Dice(Protocol):
    def roll(self, sides: int) -> int: ...


class RandomDice:
    """Fair dice from the system's entropy, so there is no seed to repeat or to guess."""

    def roll(self, sides: int) -> int:
        return secrets.randbelow(sides) + 1


class RealDice:
    """Faces that were rolled elsewhere, handed out in order."""

    def __init__(self, faces: Iterable[int]) -> None:
        self._faces = iter(faces)

    def roll(self, sides: int) -> int:
        face = next(self._faces, None)
        if face is None:
            raise Refusal("too_few_dice", _("This roll needs more dice than were entered."))
        return Span(1, sides).check(_("A die"), face)


class RepeatableDice:
    """The `faces`, then dice from a `seed`: a roll that is worked out again comes out the same."""

    def __init__(self, seed: int, faces: Iterable[int] = ()) -> None:
        self._random, self._faces = random.Random(seed), iter(faces)

    def roll(self, sides: int) -> int:
        return next(self._faces, 0) or self._random.randint(1, sides)


class CountingDice:
    """For a move that is only tried out, and must leave the real dice alone."""

    def __init__(self) -> None:
        self._count = 0

    def roll(self, sides: int) -> int:
        self._count += 1
        return (self._count - 1) % sides + 1


def throw(dice: Dice, count: int, sides: int) -> tuple[int, ...]:
    return tuple(dice.roll(sides) for _die in range(count))
