"""The simulator for a caller in Python, whose arguments no screen has checked."""

from collections.abc import Generator, Iterable
from typing import TypeVar

import msgspec

from ashneon.core.model import MAX_CARDS, Model
from ashneon.core.refusal import Refusal
from ashneon.core.span import Span
from ashneon.games.cyberpunk.character import ready_made
from ashneon.games.cyberpunk.lab.simulation import Simulation, trial
from ashneon.games.cyberpunk.lab.variants import SEED, Tactics
from ashneon.games.cyberpunk.model.card import Card, SkillLevel, StatBlock
from ashneon.games.cyberpunk.model.ruleset import RuleSet
from ashneon.games.cyberpunk.model.rulings import Rulings
from ashneon.games.cyberpunk.model.table import Table
from ashneon.games.cyberpunk.model.traits import FIRST_AID
from ashneon.games.cyberpunk.rules.odds import whole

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
    rulings = _checked("rulings", Rulings() if rulings is None else rulings, Rulings)
    planned = trial(
        _side("party", party, rulings),
        _side("enemies", enemies, rulings),
        RuleSet(rulings=rulings),
        _checked("tactics", Tactics() if tactics is None else tactics, Tactics),
        whole(FIGHTS, "fights", fights),
        whole(SEED, "seed", seed),
    )
    return finished(planned.steps())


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


def _side(label: str, fighters: Iterable[str | Combatant], rulings: Rulings) -> list[Card]:
    if isinstance(fighters, str) or not isinstance(fighters, Iterable):
        raise Refusal("bad_argument", f"{label} must be a list of fighters.")
    known = {each.name: each.card(Table(rulings=rulings)) for each in ready_made.characters()}
    known |= {block.name: block.card("", block.name) for block in ready_made.enemies()}
    cards = []
    for _room, fighter in zip(range(MAX_CARDS + 1), fighters, strict=False):
        if not isinstance(fighter, str):
            block = _checked(label, fighter, Combatant)
            card = block.card("", block.name)
            cards.append(card.with_levels("skills", {FIRST_AID: block.first_aid}))
        elif fighter in known:
            cards.append(known[fighter])
        else:
            reason = f"{fighter!r} is not ready-made. Choose from: {', '.join(known)}."
            raise Refusal("unknown_fighter", reason)
    return cards
