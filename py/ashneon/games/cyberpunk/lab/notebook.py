"""The simulator for a caller in Python, whose arguments no screen has checked."""

from collections.abc import Generator, Iterable, Mapping
from itertools import islice
from typing import TypeVar

import msgspec
from msgspec.structs import replace

from ashneon.core.model import MAX_CARDS, Model
from ashneon.core.refusal import Refusal
from ashneon.core.span import Span
from ashneon.games.cyberpunk.character import ready_made
from ashneon.games.cyberpunk.lab.simulation import Simulation, trial
from ashneon.games.cyberpunk.lab.sweeps import Sweep, check_number, sweep_steps, varied
from ashneon.games.cyberpunk.lab.variants import SEED, SET_NUMBERS, SKILL, Side, Tactics, span_of
from ashneon.games.cyberpunk.model.card import Card, SkillLevel, StatBlock
from ashneon.games.cyberpunk.model.ruleset import RuleSet
from ashneon.games.cyberpunk.model.rulings import Rulings
from ashneon.games.cyberpunk.model.table import Table
from ashneon.games.cyberpunk.model.traits import ATTRIBUTES, FIRST_AID, SKILLS
from ashneon.games.cyberpunk.rules.odds import whole
from ashneon.games.cyberpunk.rules.pool import check_choice

FIGHTS = Span(2, 1_000_000)

M = TypeVar("M", bound=Model)
R = TypeVar("R")


class Combatant(StatBlock):
    first_aid: SkillLevel = 0


def simulate(
    party: Iterable[str | Combatant],
    enemies: Iterable[str | Combatant],
    *,
    fights: int = 1000,
    seed: int = 1,
    rulings: Rulings | None = None,
    tactics: Tactics | None = None,
) -> Simulation:
    """Play `fights` fights. A string is the name of a ready-made character or enemy."""
    sides, rest = _arguments(party, enemies, fights, seed, rulings, tactics)
    return finished(trial(sides[0], sides[1], *rest).steps())


def sweep(
    party: Iterable[str | Combatant],
    enemies: Iterable[str | Combatant],
    number: str,
    values: Iterable[int],
    *,
    side: Side = "party",
    fights: int = 1000,
    seed: int = 1,
    rulings: Rulings | None = None,
    tactics: Tactics | None = None,
) -> Sweep:
    """Simulate at each value. "enemies", "armour" and "boxes" are set to it; "damage" or a
    skill's key has it added, for everyone on the `side`.
    """
    sides, rest = _arguments(party, enemies, fights, seed, rulings, tactics)
    known = [*SET_NUMBERS, "damage", *SKILLS]
    if number not in known:
        raise Refusal("bad_argument", f"number must be one of: {', '.join(known)}.")
    check_choice("side", side, Side)
    check_number(number, rest[0].rulings)
    listed = list(islice(values, MAX_CARDS + 1)) if isinstance(values, Iterable) else []
    if not 0 < len(listed) <= MAX_CARDS:
        raise Refusal("bad_argument", f"values must be a list of 1 to {MAX_CARDS} whole numbers.")
    key = SKILL + number if number in SKILLS else number
    checked = [whole(span_of(key), f"A value of {number}", value) for value in listed]
    trials = {
        value: trial(ours, theirs, *rest)
        for value in checked
        for ours, theirs in [varied(*sides, key, side, value)]
    }
    return finished(sweep_steps(trials))


def _arguments(
    party: Iterable[str | Combatant],
    enemies: Iterable[str | Combatant],
    fights: int,
    seed: int,
    rulings: Rulings | None,
    tactics: Tactics | None,
) -> tuple[tuple[list[Card], list[Card]], tuple[RuleSet, Tactics, int, int]]:
    rules = _rules(Rulings() if rulings is None else rulings)
    sides = _side("party", party, rules), _side("enemies", enemies, rules)
    tactics = _checked("tactics", Tactics() if tactics is None else tactics, Tactics)
    return sides, (rules, tactics, whole(FIGHTS, "fights", fights), whole(SEED, "seed", seed))


def _rules(given: Rulings) -> RuleSet:
    """Its pairs may be given as dicts."""
    for field in Rulings.MERGING.pairs:
        if isinstance(pairs := getattr(given, field, None), Mapping):
            given = replace(given, **{field: tuple(pairs.items())})
    rulings = _checked("rulings", given, Rulings)
    attributes = {
        *rulings.initiative_attributes,
        *(key for _skill, key in rulings.usual_attributes),
    }
    skills = {key for skill, guards in rulings.attacks for key in (skill, *guards)}
    skills.update(dict(rulings.usual_attributes))
    for named, known in ((attributes, ATTRIBUTES), (skills, SKILLS)):
        if unknown := sorted(named.difference(known)):
            raise Refusal(
                "bad_argument", f"rulings: {unknown[0]!r} is not one of: {', '.join(known)}."
            )
    return RuleSet(rulings=rulings).pruned()


def finished(steps: Generator[float, None, R]) -> R:
    try:
        while True:
            next(steps)
    except StopIteration as end:
        result: R = end.value
        return result


def _checked(label: str, value: object, kind: type[M]) -> M:
    """A model's constructor checks nothing."""
    try:
        return msgspec.convert(msgspec.to_builtins(value), kind)
    except (msgspec.ValidationError, TypeError) as fault:
        raise Refusal("bad_argument", f"{label}: {fault}") from fault


def _side(label: str, fighters: Iterable[str | Combatant], rules: RuleSet) -> list[Card]:
    if isinstance(fighters, str) or not isinstance(fighters, Iterable):
        raise Refusal("bad_argument", f"{label} must be a list of fighters.")
    table = Table().playing(rules)
    known = {each.name: each.card(table) for each in ready_made.characters()}
    known |= {
        block.name: table.fitted(block.card("", block.name)) for block in ready_made.enemies()
    }
    cards = []
    for _room, fighter in zip(range(MAX_CARDS + 1), fighters, strict=False):
        if not isinstance(fighter, str):
            block = _checked(label, fighter, Combatant)
            if not rules.rulings.can_attack(block.skill):
                choices = ", ".join(dict(rules.rulings.attacks))
                raise Refusal("bad_argument", f"{label}: skill must be one of: {choices}.")
            card = table.fitted(block.card("", block.name))
            cards.append(card.with_levels("skills", {FIRST_AID: block.first_aid}))
        elif fighter in known:
            cards.append(known[fighter])
        else:
            reason = f"{fighter!r} is not ready-made. Choose from: {', '.join(known)}."
            raise Refusal("unknown_fighter", reason)
    return cards
