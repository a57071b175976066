"""What became of a player's part in the fight, read from the GM's public lines."""

from collections.abc import Iterable
from itertools import islice

from ashneon.core.log import Entry, Record
from ashneon.games.neuroshima.checks.entries import FightDice, Tested, TestSeen
from ashneon.games.neuroshima.checks.opposed_entries import OpposedTest
from ashneon.games.neuroshima.fight.entries import (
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

    It is empty while their newest dice have no answer.
    """
    wounds: list[Entry] = []
    for record in islice(log, RECORDS_SEARCHED):
        entry = None if record.undone else record.entry
        match entry:
            case FightEnded():
                break
            case FightDice() if entry.who == who and entry.stat != PAIN_ABILITY:
                break
            case Wounded() | Noted(event="killed" | "knocked_out"):
                wounds.insert(0, entry)
            case Tested(roll) | TestSeen(roll) if roll.stat in (PAIN_ABILITY, "build"):
                wounds[:0] = [entry] if roll.who == who else []
            case Entry() if names := _sides(entry):
                if who in names or any(getattr(each, "who", "") == who for each in wounds):
                    return [entry, *wounds]
                wounds = []
    return [each for each in wounds if getattr(each, "who", "") == who]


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
