"""What became of a player's part in the fight, read from the GM's public lines."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import dropwhile, islice

from ashneon.core.log import Entry, Record
from ashneon.games.neuroshima.checks.entries import FightDice, Tested, TestSeen
from ashneon.games.neuroshima.checks.opposed_entries import OpposedTest
from ashneon.games.neuroshima.fight.aftermath import aftermath_of
from ashneon.games.neuroshima.fight.entries import (
    Acted,
    Initiatives,
    MeleeRolled,
    Noted,
    ShotRolled,
    Struck,
    Wounded,
)
from ashneon.games.neuroshima.rules.wounds import PAIN_ABILITY
from ashneon.play.fight.entries import FightEnded

RECORDS_SEARCHED = 40


def latest(log: Iterable[Record], who: str) -> list[Entry]:
    """The character's last attack or defence and the wounds that it dealt, oldest first.

    A later wound of their own stands alone. It is empty while their newest dice have no answer.
    """
    since: list[Entry] = []
    for entry in _recent(log):
        match entry:
            case FightEnded():
                break
            case Initiatives(scores) if any(each.who == who for each in scores):
                break
            case FightDice() if entry.who == who and entry.stat != PAIN_ABILITY:
                break
            case Wounded() | Noted(event="killed" | "knocked_out" | "hit_discarded"):
                since.insert(0, entry)
            case Noted(event="hit_entered" | "blast") | Acted(deed="flight"):
                since.insert(0, entry)
            case Tested(roll) | TestSeen(roll) if _is_wound_test(entry):
                since[:0] = [entry] if roll.who == who else []
            case _ if names := _sides(entry):
                dealt = aftermath_of(entry, since)
                if later := _suffered(since[len(dealt) :], who):
                    return later
                if who in names or _suffered(dealt, who):
                    return [entry, *dropwhile(_is_wound_test, dealt)]
                since = []
    return _suffered(since, who)


def answers(news: Sequence[Entry], log: Iterable[Record], rolled: FightDice) -> bool:
    """Whether the `latest` news came of the player's last dice, and of no later roll."""
    who, is_pain = rolled.who, rolled.stat == PAIN_ABILITY
    rolls = 0
    for entry in _recent(log):
        if isinstance(entry, FightDice) and entry.who == who:
            break
        if who in _sides(entry) and not _is_wound_test(entry):
            # The dice of one melee last for several strikes.
            rolls += is_pain or not isinstance(entry, Struck)
    return not rolls if is_pain else rolls <= 1 and who in _sides(news[0])


def _recent(log: Iterable[Record]) -> Iterator[Entry]:
    return (record.entry for record in islice(log, RECORDS_SEARCHED) if not record.undone)


def _is_wound_test(entry: Entry) -> bool:
    return isinstance(entry, Tested | TestSeen) and entry.roll.stat in (PAIN_ABILITY, "build")


def _suffered(entries: Iterable[Entry], who: str) -> list[Entry]:
    return [each for each in entries if isinstance(each, Wounded) and each.who == who]


def _sides(entry: Entry) -> list[str]:
    match entry:
        case ShotRolled(who, whom) | Struck(who, whom):
            return [who, whom]
        case Tested(roll) | TestSeen(roll):
            return [roll.who]
        case OpposedTest() | MeleeRolled():
            return [side.who for side in entry.sides]
        case Noted(event="attack_refused" | "advantage" | "joins_melee"):
            return [entry.subject]
    return []
