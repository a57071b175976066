"""Who goes before whom."""

from collections.abc import Sequence
from typing import NamedTuple

from ashneon.core.dice import Dice

LONGEST_ROLL_OFF = 8  # Bounds what is stored. Whoever was placed first wins a longer one.


class Initiative(NamedTuple):
    """Compares as the rules do: by score, then by Prowess sum, then by roll-off."""

    score: int
    prowess: int
    roll_off: tuple[int, ...] = ()


def roll_off(entries: Sequence[Initiative], dice: Dice) -> list[Initiative]:
    """The same entries, the tied ones with as many more dice as it takes to part them.

    Dice already rolled stand, so a newcomer never changes the order of the others.
    """
    parted = list(entries)
    for depth in range(LONGEST_ROLL_OFF):
        level: dict[Initiative, list[int]] = {}
        for index, entry in enumerate(parted):
            if len(entry.roll_off) >= depth:
                so_far = Initiative(entry.score, entry.prowess, entry.roll_off[:depth])
                level.setdefault(so_far, []).append(index)
        tied = [index for group in level.values() if len(group) > 1 for index in group]
        if not tied:
            break
        for index in tied:
            entry = parted[index]
            if len(entry.roll_off) == depth:
                parted[index] = entry._replace(roll_off=(*entry.roll_off, dice.roll(6)))
    return parted
