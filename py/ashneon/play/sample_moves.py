"""What both games' sample tables share."""

from collections.abc import Iterable
from itertools import islice
from typing import Any

from ashneon.core.dice import Dice
from ashneon.core.log import Entry, Record
from ashneon.core.moves import Move
from ashneon.play.fight.contract import Fighting
from ashneon.play.fight.model import running
from ashneon.play.fight.moves import SetScore

# Whoever has played this far needs no hints.
RECORDS_SEARCHED = 60


def played(table: Fighting, moves: Iterable[Move[Any]], dice: Dice) -> Fighting:
    for move in moves:
        table = move.play(table, dice).table
    return table


def party_leading(table: Fighting, dice: Dice) -> Fighting:
    """With the first character at the head of the order, so that the first attack is theirs."""
    fight = running(table.fight)
    score = fight.SCORES.clamp(fight.order[0].score + 1)
    return played(table, [SetScore(table.cards[0].id, score)], dice)


def so_far(log: Iterable[Record]) -> list[Entry] | None:
    """None once the log is long."""
    entries = [each.entry for each in islice(log, RECORDS_SEARCHED) if not each.undone]
    return entries if len(entries) < RECORDS_SEARCHED else None
