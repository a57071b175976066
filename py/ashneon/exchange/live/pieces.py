"""Cards and log lines on their way into a message, and out of one."""

from collections.abc import Collection, Iterable
from itertools import islice

import msgspec
from msgspec.structs import replace

from ashneon.core.merging import Reach
from ashneon.exchange.live.conversation import Round
from ashneon.exchange.live.messages import Piece, Versions
from ashneon.exchange.merge.marks import all_units, deleted_cards
from ashneon.exchange.view import PUBLIC, part_of
from ashneon.play.secrets.entries import RollShown
from ashneon.play.secrets.players_log import players_log
from ashneon.storage.loading import FORMAT
from ashneon.storage.log import TableLog
from ashneon.storage.log_lines import LogLine
from ashneon.storage.save import Save

RECENT_LINES = 60
"""A phone that comes back gets no older ones. It is more than can be undone."""


def reach_of(lists: bool) -> tuple[Reach, ...]:
    return PUBLIC if lists else ("always",)


def versions_of(save: Save, *, without: Collection[str] = ()) -> Versions:
    return {key: marks.version for key, marks in save.marks.items() if key not in without}


def piece_for(round: Round, view: Save, *, deletions: bool) -> Piece | None:
    """What the other end lacks of the players' view. The round then counts it as sent."""
    gone = deleted_cards(view.copy)
    lacking = {key for key, marks in view.marks.items() if round.lacks(key, marks)}
    lacking.difference_update(() if deletions else gone)
    if not lacking:
        return None
    lists = any(unit.key in lacking and unit.reach == "table" for unit in all_units(view.copy))
    cards = [card.id for card in view.table.cards if card.id in lacking]
    part = part_of(view, cards, reach_of(lists))
    marks = part.marks | {key: view.marks[key] for key in gone if key in lacking}
    round.has(marks)
    return Piece(view.name, msgspec.to_builtins(part.table), marks, lists)


def opened_piece(piece: Piece, here: Save, *, deletions: bool) -> Save:
    """Checked as a save is when it is loaded, and cut down to what a piece may hold."""
    save = Save(FORMAT, here.id, here.game, piece.name, piece.table, marks=piece.marks).opened()
    for marks in save.marks.values():
        marks.check()
    part = part_of(save, [card.id for card in save.table.cards], reach_of(piece.lists))
    gone = deleted_cards(save.copy) if deletions else ()
    return replace(part, marks=part.marks | {key: save.marks[key] for key in gone})


def recent_lines(log: TableLog) -> list[LogLine]:
    """Oldest first."""
    return [line for line in islice(log.newest_lines(), RECENT_LINES) if line.id][::-1]


def flips_of(lines: Iterable[LogLine]) -> dict[str, int]:
    return {line.id: line.flips for line in lines}


def public_line(log: TableLog, line: LogLine) -> LogLine | None:
    """As it reads while it stands. It keeps its id, so that it can be struck out later."""
    records = log.records_of(replace(line, undone=False))[::-1]
    if records and isinstance(shown := records[-1].entry, RollShown):
        older = (each for each in log.newest_lines() if f"{each.at}.{each.id}" == shown.line)
        records += log.records_of(next(older, LogLine(0, ())))[::-1]
    public = list(players_log(records))[::-1]
    if not public:
        return None
    entries = tuple(msgspec.to_builtins(record.entry) for record in public)
    return replace(line, entries=entries, step=0, cast=public[0].cast)
