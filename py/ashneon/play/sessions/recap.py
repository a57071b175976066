"""A game session in a few lines, made from what the players could see of its log."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from itertools import dropwhile, islice
from typing import Literal, NamedTuple

from ashneon.core.log import Cast, Entry, Record, in_words
from ashneon.core.words import N_, _
from ashneon.play.fight.entries import FightEnded
from ashneon.play.secrets.players_log import players_log

MAX_RECORDS = 3_000
MAX_NAMED = 12
END = "SessionEnded"
"""The tag of each game's own entry."""


class Highlight(NamedTuple):
    """A roll's `amount` ranks it. Other amounts add up, by their `text`."""

    kind: Literal["roll", "wounds", "damage", "loot", "experience"]
    text: str
    amount: float = 1


Highlights = Callable[[Entry, Cast], Iterable[Highlight]]
_SUMS = {
    "wounds": N_("Wounds: {list}."),
    "damage": N_("Damage taken: {list}."),
    "loot": N_("Loot: {list}."),
    "experience": N_("Experience: {list}."),
}


def is_end(record: Record) -> bool:
    return not record.undone and record.entry.__struct_config__.tag == END


def since_last_end(log: Iterable[Record]) -> list[Record]:
    """Newest first, without the rest of the step that ended the one before."""
    records: list[Record] = []
    for record in islice(log, MAX_RECORDS):
        if is_end(record):
            return [each for each in records if each.line != record.line]
        records.append(record)
    return records


def before_last_end(log: Iterable[Record]) -> Iterator[Record]:
    return islice(dropwhile(lambda record: not is_end(record), islice(log, MAX_RECORDS)), 1, None)


def recap_of(log: Iterable[Record], highlights: Highlights, more: Iterable[Highlight] = ()) -> str:
    seen = list(players_log(since_last_end(log)))[::-1]
    found = [each for record in seen for each in highlights(record.entry, record.cast or Cast())]
    found += more
    rounds = [str(each.entry.rounds) for each in seen if isinstance(each.entry, FightEnded)]
    fights = _("Fights: {count}. Rounds in each: {list}.")
    lines = [fights.format(count=len(rounds), list=", ".join(rounds[:MAX_NAMED]))] if rounds else []
    rolls = sorted((each for each in found if each.kind == "roll"), key=lambda each: each.amount)
    if rolls and rolls[0].amount < rolls[-1].amount:
        lines.append(_("Best roll: {roll}.").format(roll=rolls[-1].text))
        lines.append(_("Worst roll: {roll}.").format(roll=rolls[0].text))
    for kind, words in _SUMS.items():
        sums = Counter[str]()
        for each in found:
            if each.kind == kind:
                sums[each.text] += int(each.amount)
        named = [
            _counted(kind, text, total) for text, total in sums.most_common(MAX_NAMED) if total
        ]
        if named:
            lines.append(_(words).format(list=", ".join(named)))
    return in_words("\n".join(lines))


def _counted(kind: str, text: str, total: int) -> str:
    if kind == "loot":
        return f"{text} ×{total}" if total > 1 else text
    return f"{text} {total}"
