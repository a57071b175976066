"""What hours and hungry days do to a card's statuses."""

from collections.abc import Callable

from msgspec.structs import replace

from ashneon.core.log import Entry, logged_name
from ashneon.core.model import lookup, name_of, swap
from ashneon.core.text import dotted
from ashneon.core.words import _
from ashneon.games.neuroshima.character import stats
from ashneon.games.neuroshima.character.entries import WoundChanged
from ashneon.games.neuroshima.checks.choices import Setup, SideChoice, card_test
from ashneon.games.neuroshima.checks.entries import Tested
from ashneon.games.neuroshima.checks.rolls import rolled
from ashneon.games.neuroshima.effects.entries import EffectNoted, StatusGiven
from ashneon.games.neuroshima.effects.statuses import with_status, without_status
from ashneon.games.neuroshima.health import nerves
from ashneon.games.neuroshima.model.card import Card, Status
from ashneon.games.neuroshima.model.table import Rulings
from ashneon.games.neuroshima.rules import medicine
from ashneon.games.neuroshima.rules.nerves import STAMINA_ABILITY, faded

Roller = Callable[[str], int]
"""The face of one d20, given what it is for."""


def is_timed(status: Status) -> bool:
    """Whether hours change it."""
    return bool(status.hours) or status.id in nerves.FADING


class Passage:
    """One `card` as time goes by, with the `entries` of what befell it."""

    def __init__(self, card: Card, rulings: Rulings, roller: Roller, real_dice: bool = False):
        self.card, self.entries = card, list[Entry]()
        self._rulings, self.roller, self.real_dice = rulings, roller, real_dice
        self._who, self._why = logged_name(card), ""
        self._hunger: Entry | None = None

    def roll(self, sides: int) -> int:
        return self.roller(self._why)

    def hours(self, hours: int, *, resting: bool) -> None:
        """A drug's test comes within the first hour, so it is made before anything else is over."""
        for status in self.card.statuses:
            if status.wound and 0 < status.hours <= hours:
                self._relapse(status)
        for status in self.card.penalties:
            left = replace(status, hours=max(0, status.hours - hours))
            if resting and status.id in nerves.FADING:
                left = replace(left, change=faded(status.change, hours))
            if (status.hours and not left.hours) or (status.change and not left.change):
                self.end(status.id)
            elif left != status:
                self.card = with_status(self.card, left)
                self.entries.append(StatusGiven(self._who, left))

    def end(self, key: str) -> None:
        if status := lookup(self.card.statuses, key):
            self.card = without_status(self.card, key)
            self.entries.append(EffectNoted(self._who, status.name, "over"))

    def day_without(self) -> None:
        """Of food or water. The status is logged once, as the last of such days leaves it."""
        trial = nerves.Trial("hunger")
        setup = nerves.test_of(self._rulings, self.card, trial, SideChoice())
        passed = setup is not None and self._passes(setup, _(nerves.CAUSES["hunger"]))
        self.card, entry = nerves.undergone(self.card, trial, passed)
        self.entries = [each for each in self.entries if each is not self._hunger] + [entry]
        self._hunger = entry

    def _passes(self, setup: Setup, cause: str) -> bool:
        self._why = dotted(name_of(self.card), cause, stats.label(setup.stat), _("Roll 3d20"))
        roll = rolled(setup, self, (), open_test=False)
        self.entries.append(Tested(replace(roll, real_dice=self.real_dice)))
        return roll.passed

    def _relapse(self, status: Status) -> None:
        wound = lookup(self.card.wounds, status.wound)
        side = SideChoice(stat=STAMINA_ABILITY, difficulty=medicine.DEADLINE_TEST)
        if wound and not self._passes(card_test(self._rulings, self.card, side), status.name):
            heavy = replace(wound, grade="heavy", penalty=medicine.DEADLINE_RELAPSE)
            self.card = replace(self.card, wounds=swap(self.card.wounds, heavy))
            self.entries.append(
                WoundChanged(
                    self._who, heavy.grade, wound.place, wound.penalty, heavy.penalty, wound.bruise
                )
            )
