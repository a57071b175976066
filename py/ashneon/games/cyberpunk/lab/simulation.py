"""Many fights of one encounter, and the figures that they give."""

from collections import Counter
from collections.abc import Generator, Iterator, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from ashneon.core.model import MAX_CARDS, Model, name_of
from ashneon.core.refusal import Refusal
from ashneon.core.words import _
from ashneon.games.cyberpunk.lab.dice import SeededDice
from ashneon.games.cyberpunk.lab.estimates import RISK, Estimate, mean, ratio, share
from ashneon.games.cyberpunk.lab.fight import Arena, Winner
from ashneon.games.cyberpunk.lab.variants import Tactics
from ashneon.games.cyberpunk.model.card import Card
from ashneon.games.cyberpunk.model.ruleset import RuleSet

OVERALL = (
    *("party_wins", "enemies_win", "undecided", "rounds", "anyone_dies", "character_dies"),
    *("botches", "idle_turns", "fall_before_acting"),
)
MEASURES = ("down", "dead", "dealt", "taken")


class Fate(NamedTuple):
    """One fighter's chances of going down and of dying, and mean boxes filled in a fight."""

    name: str
    down: Estimate
    dead: Estimate
    dealt: Estimate
    taken: Estimate


Figure = tuple[str, str, str]
"""A measure, and the side and the name of the fighter that it is about, if any."""


class Simulation(NamedTuple):
    fights: int
    party_wins: Estimate
    enemies_win: Estimate
    undecided: Estimate
    rounds: Estimate
    lengths: dict[int, int]
    """How many fights took each number of rounds."""
    party: tuple[Fate, ...]
    enemies: tuple[Fate, ...]
    anyone_dies: Estimate
    character_dies: Estimate
    """Anyone of the party."""
    botches: Estimate
    """In a fight, on both sides."""
    idle_turns: Estimate
    """The share of turns that change nobody's boxes or state."""
    fall_before_acting: Estimate
    """The share of fighters who go down before their first turn."""

    def figures(self) -> dict[Figure, Estimate]:
        return {(name, "", ""): getattr(self, name) for name in OVERALL} | {
            (measure, side, fate.name): getattr(fate, measure)
            for side, fates in (("party", self.party), ("enemies", self.enemies))
            for fate in fates
            for measure in MEASURES
        }


def beyond_chance(first: Simulation, second: Simulation) -> set[Figure]:
    """The figures that differ. Among so many some would by luck, so they share one risk.

    Who wins gets half of it, and all the others the rest.
    """
    ours, theirs = first.figures(), second.figures()
    common = ours.keys() & theirs.keys()

    def risk(figure: Figure) -> float:
        return RISK / 2 / (1 if figure[0] in ("party_wins", "enemies_win") else len(common))

    return {each for each in common if ours[each].differs_from(theirs[each], risk(each))}


class Trial(Model):
    """All that a simulation depends on. Make it with `trial`."""

    cards: tuple[Card, ...]
    rules: RuleSet
    tactics: Tactics
    fights: int
    seed: int

    def steps(
        self, *, fates: bool = True, progress: tuple[float, float] = (0, 1)
    ) -> Generator[float, None, Simulation]:
        """Without `fates` it has no figures on single fighters, which is quicker.

        `progress` is where it starts in a longer job, and its share of that job.
        """
        start, part = progress
        arena = Arena(self.cards, self.rules, self.tactics, SeededDice(self.seed))
        winners: Counter[Winner] = Counter()
        lengths: Counter[int] = Counter()
        ends = [Counter[tuple[bool, bool, int, int]]() for _actor in arena.actors if fates]
        botches: Counter[int] = Counter()
        idle, fallen = Counter[tuple[int, int]](), Counter[tuple[int, int]]()
        standing = sum(card.state == "up" for card in self.cards)
        deadly = costly = 0
        for number in range(self.fights):
            winner, rounds = yield from arena.fight(start + part * number / self.fights)
            winners[winner] += 1
            lengths[rounds] += 1
            botches[arena.botches] += 1
            idle[arena.idle_turns, arena.turns] += 1
            fallen[arena.fell_first, standing] += 1
            dead = {actor.card.enemy for actor in arena.actors if actor.health.state == "dead"}
            deadly += bool(dead)
            costly += False in dead
            for actor, seen in zip(arena.actors, ends, strict=False):
                seen[actor.went_down, actor.health.state == "dead", actor.dealt, actor.taken] += 1
        party: list[Fate] = []
        enemies: list[Fate] = []
        for card, seen in zip(self.cards, ends, strict=False):
            (enemies if card.enemy else party).append(_fate(card.name, seen))
            yield 1
        return Simulation(
            self.fights,
            share(winners["party"], self.fights),
            share(winners["enemies"], self.fights),
            share(winners["nobody"], self.fights),
            mean(lengths),
            dict(sorted(lengths.items())),
            tuple(party),
            tuple(enemies),
            share(deadly, self.fights),
            share(costly, self.fights),
            mean(botches),
            ratio(idle),
            ratio(fallen),
        )


def _fate(name: str, ends: Counter[tuple[bool, bool, int, int]]) -> Fate:
    down, dead, dealt, taken = columns = [Counter[int]() for _measure in MEASURES]
    for end, times in ends.items():
        for column, value in zip(columns, end, strict=True):
            column[value] += times
    total = ends.total()
    return Fate(name, share(down[True], total), share(dead[True], total), mean(dealt), mean(taken))


def trial(
    party: Sequence[Card],
    enemies: Sequence[Card],
    rules: RuleSet,
    tactics: Tactics,
    fights: int,
    seed: int,
) -> Trial:
    if len(party) + len(enemies) > MAX_CARDS:
        reason = _("A simulation takes at most {limit} fighters, both sides together.")
        raise Refusal("too_many_cards", reason.format(limit=MAX_CARDS))
    if not all(any(card.state == "up" for card in side) for side in (party, enemies)):
        raise Refusal("nobody_chosen", _("Each side needs someone who can fight."))
    cards = (*_fighters(party, enemy=False), *_fighters(enemies, enemy=True))
    bearing = RuleSet(rulings=rules.rulings, attributes=rules.attributes, skills=rules.skills)
    return Trial(cards, bearing, tactics, fights, seed)


def _fighters(side: Sequence[Card], *, enemy: bool) -> Iterator[Card]:
    """Only what bears on a fight is kept, and no two have the same name."""
    names = Counter(map(name_of, side))
    taken = set(names)
    for place, card in enumerate(side):
        name = name_of(card)
        if names[name] > 1:
            numbered = (f"{name} {number}" for number in range(1, 2 * len(side) + 1))
            name = next(each for each in numbered if each not in taken)
            taken.add(name)
        bare = Card(
            f"{'e' if enemy else 'p'}{place}",
            name,
            enemy=enemy,
            weapons=card.weapons,
            armour=card.armour,
        )
        yield replace(bare, attributes=card.attributes, skills=card.skills).with_health(card.health)
