"""What became of a player's rolls, read from the GM's public lines."""

from collections.abc import Iterable
from itertools import islice
from typing import NamedTuple

from msgspec.structs import replace

from ashneon.core.log import Entry, Record, Tone, worded
from ashneon.core.words import _
from ashneon.games.cyberpunk.character.entries import Noted
from ashneon.games.cyberpunk.fight.entries import Turn
from ashneon.games.cyberpunk.model.throws import Throw
from ashneon.games.cyberpunk.rolls.entries import Attacked, DyingTurn, Struck
from ashneon.play.fight.entries import FightEnded

RECORDS_SEARCHED = 30


class Latest(NamedTuple):
    id: str
    entry: Attacked | DyingTurn
    ruling: Entry | None = None
    """The first line since that settles an attack: its damage, or its discarding."""

    def is_of(self, throw: Throw) -> bool:
        sides = self.entry.throws()
        return any(
            each.sent and replace(throw, recipe=each.recipe, sent=True) == each for each in sides
        )

    def verdict(self) -> tuple[str, Tone, str]:
        """As the GM let it stand, with a remark."""
        _id, entry, ruling = self
        if isinstance(ruling, Noted):
            return worded(ruling).title, "plain", ""
        _title, words, _detail, tone = worded(entry)
        if not isinstance(entry, Attacked):
            return words, tone, ""
        if isinstance(ruling, Struck) and (ruling.damage or ruling.rolled):
            words = worded(ruling).verdict
        elif entry.exchange.blow.damage:
            return words, tone, _("not yet applied")
        return words, tone, ""


def latest(log: Iterable[Record], who: str) -> Latest | None:
    """The character's last attack, defence or turn of dying in this fight."""
    since: list[Entry] = []
    for record in islice(log, RECORDS_SEARCHED):
        entry = None if record.undone else record.entry
        match entry:
            case FightEnded():
                break
            case DyingTurn() if entry.who == who:
                return Latest(record.id, entry)
            case Attacked():
                if any(side.recipe.who == who for side in entry.throws()):
                    rulings = (
                        each
                        for each in reversed(since)
                        if not isinstance(each, Struck) or each.is_from(entry.exchange)
                    )
                    return Latest(record.id, entry, next(rulings, None))
                since = []
            case Struck() | Noted(event="attack_discarded"):
                since.append(entry)
            case Turn() if since and isinstance(since[-1], Noted):
                since = []
    return None
