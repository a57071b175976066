"""The log as players may see it."""

from collections.abc import Iterable, Iterator
from itertools import groupby, tee

from ashneon.core.log import Cast, Record
from ashneon.play.secrets.entries import RollShown


def players_log(records: Iterable[Record]) -> Iterator[Record]:
    """Both logs are newest first, and the GM's is read no further than the result is.

    It leaves out whatever is undone, rolled in secret, or without a cast, and all notes. A roll
    that was shown stands at the time when it was shown. Its own result passes through unchanged.
    """
    standing = (record for record in records if not record.undone)
    lines: Iterator[list[Record]] = (
        list(line) for _id, line in groupby(standing, lambda record: record.line)
    )
    shown: set[str] = set()
    while line := next(lines, None):
        first = line[-1]
        if not isinstance(first.entry, RollShown):
            yield from () if first.line in shown else _public(line, first.cast)
        elif (wanted := first.entry.line) not in shown:
            shown.add(wanted)
            lines, older = tee(lines)
            roll = next((each for each in older if each[0].line == wanted), [])
            for record in _public(roll, _opened(roll[0].cast) if roll else None):
                place = record.id.removeprefix(wanted)
                yield record._replace(step=first.step, at=first.at, id=first.line + place)


def with_secrets(records: Iterable[Record]) -> Iterator[Record]:
    """The GM's log, newest first, with one record flagged in each line that can still be shown."""
    passed: set[str] = set()
    for record in records:
        if isinstance(record.entry, RollShown) and not record.undone:
            passed.add(record.entry.line)
        if record.line not in passed and can_be_shown(record):
            passed.add(record.line)
            yield record._replace(secret=True)
        else:
            yield record


def can_be_shown(record: Record) -> bool:
    """Whether it is a roll that players do not see, unless a later `RollShown` names its line."""
    return (
        not record.undone
        and record.entry.is_roll()
        and not any(_public([record], record.cast))
        and any(_public([record], _opened(record.cast)))
    )


def _opened(cast: Cast | None) -> Cast | None:
    return cast and Cast(cast.party, shown=True)


def _public(line: list[Record], cast: Cast | None) -> Iterator[Record]:
    if cast is None or cast.secret:
        return
    for record in line:
        if entry := record.entry.for_players(cast):
            yield Record(record.step, record.at, entry, id=record.id, cast=cast)
