"""One encounter at each value of one number."""

from collections import Counter
from collections.abc import Generator, Mapping, Sequence
from math import hypot
from typing import NamedTuple

from msgspec.structs import replace

from ashneon.core.refusal import Refusal
from ashneon.core.words import _
from ashneon.games.cyberpunk.lab.estimates import Estimate, Z
from ashneon.games.cyberpunk.lab.simulation import Simulation, Trial
from ashneon.games.cyberpunk.lab.variants import ENEMIES, SKILL, Side
from ashneon.games.cyberpunk.model.card import LEVELS, Card
from ashneon.games.cyberpunk.model.rulings import Rulings
from ashneon.games.cyberpunk.rules.attack import WEAPON_DAMAGE


class Sweep(NamedTuple):
    """Each result is the simulation at that value, without the figures on single fighters."""

    values: tuple[int, ...]
    results: tuple[Simulation, ...]

    def at(self, value: int) -> Simulation:
        return self.results[self.values.index(value)]

    def nearest(self, chance: float) -> int:
        """The value at which the party's chance of winning is closest to that."""
        return min(self.values, key=lambda value: abs(self.at(value).party_wins.value - chance))

    def per_point(self) -> Estimate:
        """The mean change in the party's chance of winning, over the whole range of values."""
        low, high = min(self.values), max(self.values)
        first, last, steps = self.at(low).party_wins, self.at(high).party_wins, max(1, high - low)
        value, error = (last.value - first.value) / steps, hypot(first.error, last.error) / steps
        return Estimate(value, value - Z * error, value + Z * error, error)


def with_count(cards: Sequence[Card], count: int) -> list[Card]:
    """The most numerous kind grows or shrinks."""
    cards = list(cards)
    while cards and len(cards) != count:
        kinds = Counter(card.name for card in cards)
        last = max(range(len(cards)), key=lambda place: (kinds[cards[place].name], place))
        cards[last : last + 1] = [cards[last]] * (2 if len(cards) < count else 0)
    return cards


def varied(
    party: Sequence[Card], enemies: Sequence[Card], number: str, side: Side, value: int
) -> tuple[Sequence[Card], Sequence[Card]]:
    if number == ENEMIES:
        return party, with_count(enemies, value)
    if side == "party":
        return [_changed(card, number, value) for card in party], enemies
    return party, [_changed(card, number, value) for card in enemies]


def _changed(card: Card, number: str, value: int) -> Card:
    if number == "armour":
        return replace(card, armour=value)
    if number == "boxes":
        return card.resized(value)
    if number == "damage":
        arms = (
            replace(arm, damage=WEAPON_DAMAGE.clamp(arm.damage + value)) for arm in card.weapons
        )
        return replace(card, weapons=tuple(arms))
    skill = number.removeprefix(SKILL)
    return card.with_levels(
        "skills", {skill: LEVELS["skills"].clamp(card.level("skills", skill) + value)}
    )


def check_number(number: str, rulings: Rulings) -> None:
    if number == "armour" and rulings.armour == "none":
        raise Refusal(
            "no_armour", _("Armour does nothing under these rules. Choose what it gives first.")
        )


def sweep_steps(trials: Mapping[int, Trial]) -> Generator[float, None, Sweep]:
    results: list[Simulation] = []
    for each in trials.values():
        steps = each.steps(fates=False, progress=(len(results) / len(trials), 1 / len(trials)))
        results.append((yield from steps))
    return Sweep(tuple(trials), tuple(results))
