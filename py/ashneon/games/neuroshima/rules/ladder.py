"""The difficulty ladder, and the two ways to move along it: by steps and by percentages."""

from enum import StrEnum
from typing import NamedTuple

from ashneon.core.words import N_, _


class Difficulty(StrEnum):
    EASY = "easy"
    NORMAL = "normal"
    PROBLEMATIC = "problematic"
    HARD = "hard"
    VERY_HARD = "very_hard"
    DAMN_HARD = "damn_hard"
    MIRACLE = "miracle"
    MASTER = "master"
    GRANDMASTER = "grandmaster"

    @property
    def label(self) -> str:
        return _(_RUNGS[self].name)

    @property
    def modifier(self) -> int:
        return _RUNGS[self].modifier

    @property
    def band_start(self) -> int:
        """The lowest penalty, in per cent, that stands for this step."""
        return _RUNGS[self].band_start


class _Rung(NamedTuple):
    name: str
    modifier: int
    band_start: int


_RUNGS = {
    Difficulty.EASY: _Rung(N_("Easy"), 2, -20),
    Difficulty.NORMAL: _Rung(N_("Normal"), 0, 0),
    Difficulty.PROBLEMATIC: _Rung(N_("Problematic"), -2, 11),
    Difficulty.HARD: _Rung(N_("Hard"), -5, 31),
    Difficulty.VERY_HARD: _Rung(N_("Very hard"), -8, 61),
    Difficulty.DAMN_HARD: _Rung(N_("Damn hard"), -11, 91),
    Difficulty.MIRACLE: _Rung(N_("Miracle"), -15, 121),
    Difficulty.MASTER: _Rung(N_("Master"), -20, 161),
    Difficulty.GRANDMASTER: _Rung(N_("Grandmaster"), -24, 201),
}
_LONG_LADDER = tuple(Difficulty)
_SHORT_LADDER = _LONG_LADDER[: _LONG_LADDER.index(Difficulty.MASTER)]


def ladder(master_steps: bool) -> tuple[Difficulty, ...]:
    return _LONG_LADDER if master_steps else _SHORT_LADDER


def shifted(step: Difficulty, harder_by: int, master_steps: bool) -> Difficulty:
    """The step that many places harder (easier, if negative), held to the ladder's ends."""
    steps = ladder(master_steps)
    return steps[max(0, min(len(steps) - 1, _LONG_LADDER.index(step) + harder_by))]


def capped(step: Difficulty, ceiling: Difficulty | None) -> Difficulty:
    return step if ceiling is None else min(step, Difficulty(ceiling), key=_LONG_LADDER.index)


def penalised(step: Difficulty, percent: int, master_steps: bool) -> Difficulty:
    """The step whose band holds the bottom of this step's band plus the penalties."""
    total = step.band_start + percent
    for candidate in reversed(ladder(master_steps)):
        if _RUNGS[candidate].band_start <= total:
            return candidate
    return Difficulty.EASY
