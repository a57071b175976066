"""What the playtest needs of a page of the log. A page is read once, and again if it changes."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from ashneon.core.log import Changed, Entry, LogPart, Record
from ashneon.games.cyberpunk.character.entries import Noted
from ashneon.games.cyberpunk.fight.entries import Initiatives
from ashneon.games.cyberpunk.model.ruleset import AMENDED_ID, SHEET_ID, Stamp
from ashneon.games.cyberpunk.model.throws import Exchange, Recipe, Throw
from ashneon.games.cyberpunk.playtest.entries import Rated, SessionEnded
from ashneon.games.cyberpunk.rolls.entries import (
    Aided,
    Attacked,
    Became,
    DyingTurn,
    GameEntry,
    Opposed,
    Rolled,
    Struck,
)
from ashneon.games.cyberpunk.rules.pool import USUAL, PoolRules
from ashneon.play.encounters.entries import EncounterEvent
from ashneon.play.fight.entries import FightEnded
from ashneon.play.sessions.entries import LineNote

KEPT_WHOLE = (
    *(Initiatives, FightEnded, SessionEnded, Rated),
    *(Struck, Became, DyingTurn, EncounterEvent, LineNote),
)


class Roll(NamedTuple):
    """`difficulty` is 0 for a side of an attack."""

    dice: int
    rules: PoolRules
    successes: int
    botched: bool
    difficulty: int
    is_aid: bool
    ruleset: Stamp


class Attack(NamedTuple):
    """Its damage, what the odds made of it, and the rulings that it shows."""

    damage: int
    mean: float
    variance: float
    hit_chance: float
    weapons: str
    ties: str
    ruleset: Stamp


Fact = Roll | Attack | Record


class Digest(NamedTuple):
    facts: list[Fact]
    ids: frozenset[str]
    noted: dict[str, Record]
    """The records that notes are about, filled in as they are needed."""


_digests: dict[str, Digest] = {}


def is_digested(part: LogPart) -> bool:
    return part.key in _digests


def digest(part: LogPart) -> Digest:
    if part.key not in _digests:
        records = [record for record in part.records() if not record.undone]
        facts = [fact for record in records for fact in _facts(record)]
        _digests[part.key] = Digest(facts, frozenset(record.id for record in records), {})
    return _digests[part.key]


def keep_only(parts: Sequence[LogPart]) -> None:
    for key in _digests.keys() - {part.key for part in parts}:
        del _digests[key]


def rolled(entry: GameEntry) -> Iterator[Throw]:
    """A result typed against another may come from any pool, so it is no roll. One that a phone
    made is counted by that phone's own line.
    """
    own = (each for each in entry.throws() if not (each.sent or each.called))
    return (each for each in own if not (each.typed and isinstance(entry, Attacked | Opposed)))


def difficulty_of(entry: GameEntry) -> int:
    return entry.difficulty if isinstance(entry, Rolled | Aided) else 0


def stamp_of(recipe: Recipe) -> Stamp:
    """Older rolls name no rule set, but show whether it was the sheet."""
    usual = recipe.ruling == USUAL and not recipe.points and recipe.ties == "defender"
    return Stamp(AMENDED_ID) if recipe.ruleset.id == SHEET_ID and not usual else recipe.ruleset


def marked_by_hand(entry: Entry) -> int:
    """The boxes that the Damage button, or a tap on a box, filled."""
    match entry:
        case Changed(_subject, "Damage", int(before), int(after), False):
            return max(0, after - before)
    return 0


def is_discard(entry: Entry) -> bool:
    return isinstance(entry, Noted) and entry.event == "attack_discarded"


def _facts(record: Record) -> Iterator[Fact]:
    entry = record.entry
    if isinstance(entry, KEPT_WHOLE) or marked_by_hand(entry) or is_discard(entry):
        yield record
    elif isinstance(entry, GameEntry):
        task = difficulty_of(entry), isinstance(entry, Aided)
        for throw in rolled(entry):
            recipe = throw.recipe
            yield Roll(
                recipe.dice,
                recipe.ruling,
                throw.successes,
                throw.pool.botched,
                *task,
                stamp_of(recipe),
            )
        if isinstance(entry, Attacked):
            yield _attack(entry.exchange)


def _attack(exchange: Exchange) -> Attack:
    recipe = exchange.attack.recipe
    chances = exchange.attack.damage_chances(exchange.defence)
    return Attack(
        exchange.blow.damage,
        *moments(chances),
        1 - chances[0],
        recipe.damage_ruling,
        recipe.ties,
        stamp_of(recipe),
    )


@lru_cache(maxsize=256)
def moments(chances: tuple[float, ...]) -> tuple[float, float]:
    """The mean and the variance."""
    mean = sum(amount * chance for amount, chance in enumerate(chances))
    return mean, sum((amount - mean) ** 2 * chance for amount, chance in enumerate(chances))
