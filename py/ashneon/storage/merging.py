"""What a copy that arrives makes of a saved table. The preview shows it; accepting stores it."""

import functools
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from ashneon.core.dice import Dice
from ashneon.core.log import Entry
from ashneon.core.model import changed, check_room
from ashneon.core.refusal import Gone, Refusal
from ashneon.core.words import _
from ashneon.exchange.merge.open_questions import Choice, answered, open_questions
from ashneon.exchange.merge.stamp import stamp
from ashneon.exchange.merge.tables import EVERY_CONFLICT, TABLE, Arrival, Question, TableMerger
from ashneon.storage.change import checked_change
from ashneon.storage.device_id import DeviceId, after_seeing, keep_device_id
from ashneon.storage.history import History
from ashneon.storage.log import TableLog
from ashneon.storage.log_lines import LogChange, LogLine, merged_lines
from ashneon.storage.repair import excess_warnings, repaired
from ashneon.storage.save import Save
from ashneon.storage.tables import SavedTables

CLOCKS_DIFFER_BY = 24 * 60 * 60
"""At most, in seconds. A log is in order of time only as far as the devices' clocks agree."""


class Merge(NamedTuple):
    before: Save
    after: Save
    log: LogChange
    device: DeviceId
    questions: Sequence[Question] = ()
    warnings: Mapping[str, Sequence[str]] = {}
    """By a card's id."""
    obstacle: Refusal | None = None
    """Why `after` cannot be stored, such as a list that would pass its limit."""
    alternative: Callable[[Question, str], object] | None = None
    """A conflict's card or table as it would be with that answer."""
    exact: bool = False

    @property
    def changes_something(self) -> bool:
        return bool(self.log) or replace(self.after, marks=self.before.marks) != self.before

    @property
    def conflicts(self) -> list[Question]:
        return [question for question in self.questions if question.topic != "revival"]

    def store(self, tables: SavedTables, entry: Entry, at: int) -> int:
        """As a step with a line in the log. Returns the step, or 0 if there was nothing new."""
        if not self._prepare(tables):
            return 0
        history = History(tables, self.before.id)
        if self.changes_something or self.conflicts:
            return history.record_merge(self.after, self.log, [entry], at, exact=self.exact)
        history.remark(self.after)
        return 0

    def store_quietly(self, tables: SavedTables) -> bool:
        """With no step and no line of its own. Returns whether there was anything new."""
        if not self._prepare(tables):
            return False
        # Held only in memory, what arrived would later be counted as this device's own change.
        tables.store.must_fit = True
        History(tables, self.before.id).take_quietly(self.after, self.log)
        return True

    def store_as_change(self, tables: SavedTables, entry: Entry, at: int) -> int:
        """As a step that is undone as a move is, by a new change, whatever has arrived since."""
        if not self._prepare(tables):
            return 0
        tables.store.must_fit = True
        return History(tables, self.before.id).record_arrival(self.after, self.log, [entry], at)

    def _prepare(self, tables: SavedTables) -> bool:
        if self.obstacle:
            raise self.obstacle
        if self.after == self.before and not self.log:
            return False
        keep_device_id(tables.store, self.before.id, self.device)
        return True


def plan_merge(
    tables: SavedTables,
    here: Save,
    theirs: Arrival,
    lines: Sequence[LogLine],
    answers: Mapping[str, str],
    dice: Dice,
    *,
    leave_open: bool = False,
) -> Merge:
    """With `leave_open`, its questions get no answers, and are kept for `plan_answer`."""
    device = after_seeing(tables.store, here, theirs.copy.marks.values())
    copy, questions, duplicates, excesses = TableMerger(
        here.copy, theirs, device.change, answers, here.id, leave_open=leave_open
    ).merge()
    if duplicates:
        table = changed(copy.table, cards=(*copy.table.cards, *duplicates))
        copy = stamp(copy, copy.name, table, device.change)
    copy, warnings = repaired(here.game, here.table, theirs.copy.table, copy, device.change, dice)
    for holder, found in excesses.items():
        warnings.setdefault(holder, []).extend(excess_warnings(here.game, found))
    after = here.with_copy(copy)

    @functools.cache
    def holder_with(key: str, *answer: tuple[str, str]) -> object:
        merger = TableMerger(here.copy, theirs, device.change, {**answers, **dict(answer)}, here.id)
        holder = merger.holder(key)
        # A fight can name cards that only they have.
        everyone = (*theirs.copy.table.cards, *here.table.cards)
        return changed(holder, cards=everyone) if key == TABLE else holder

    def alternative(question: Question, answer: str) -> object:
        if answer == question.answer:
            return holder_with(question.holder)
        return holder_with(question.holder, (question.key, answer))

    log = _with_lines(History(tables, here.id).log, lines)
    return Merge(here, after, log, device, questions, warnings, _obstacle(here, after), alternative)


def plan_answer(tables: SavedTables, here: Save, key: str, choice: Choice, dice: Dice) -> Merge:
    """For one of `open_questions(here.copy)`."""
    question = next((each for each in open_questions(here.copy) if each.key == key), None)
    if question is None or choice not in question.choices:
        raise Gone("gone", _("That question has been answered already."))
    device = after_seeing(tables.store, here, ())
    copy = answered(here.copy, question, choice, device.change)
    copy, warnings = repaired(here.game, here.table, here.table, copy, device.change, dice)
    after = here.with_copy(copy)
    return Merge(here, after, LogChange(), device, (), warnings, _obstacle(here, after))


def _with_lines(log: TableLog, lines: Sequence[LogLine]) -> LogChange:
    """Only the pages that could hold the lines are read, so an old log costs nothing."""
    if not lines:
        return LogChange()
    oldest = min(log.last_played(), *(line.at for line in lines))
    skipped = log.pages_before(oldest - CLOCKS_DIFFER_BY)
    # A live line mostly brings new lines, which need only the pages of their own time.
    if {line.id for line in lines}.isdisjoint(["", *[line.id for line in log.lines(skipped)]]):
        skipped = log.pages_before(oldest)
    change = merged_lines(log.lines(skipped), lines)
    return replace(change, skipped=skipped) if change else change


def plan_replacement(
    tables: SavedTables, here: Save, theirs: Arrival, lines: Sequence[LogLine]
) -> Merge:
    """Going back to their values is a new change, made after all that either side has seen."""
    device = after_seeing(tables.store, here, theirs.copy.marks.values())
    merger = TableMerger(here.copy, theirs, device.change, {EVERY_CONFLICT: "theirs"})
    copy = stamp(merger.merge().copy, theirs.copy.name, theirs.copy.table, device.change, "total")
    log = merged_lines(History(tables, here.id).log.lines(), lines, only=True)
    return Merge(here, here.with_copy(copy), log, device, exact=True)


def _obstacle(before: Save, save: Save) -> Refusal | None:
    try:
        check_room(len(save.table.cards))
        checked_change(save.game, before.table, save.table)
    except Refusal as fault:
        reason = _("The two copies together would break a limit or a rule. {cause}")
        return Refusal(fault.code, reason.format(cause=fault))
    return None
