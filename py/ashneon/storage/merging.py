"""What a copy that arrives makes of a saved table. The preview shows it; accepting stores it."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from ashneon.core.dice import Dice
from ashneon.core.log import Entry
from ashneon.core.model import Named, changed, check_room, lookup
from ashneon.core.refusal import Refusal
from ashneon.core.words import _
from ashneon.exchange.merge.stamp import stamp
from ashneon.exchange.merge.tables import EVERY_CONFLICT, TABLE, Arrival, Question, TableMerger
from ashneon.storage.device_id import DeviceId, after_seeing, keep_device_id
from ashneon.storage.history import History
from ashneon.storage.loading import check_table, sharing_of
from ashneon.storage.log_lines import LogChange, LogLine, merged_lines
from ashneon.storage.save import Save
from ashneon.storage.tables import SavedTables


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
        """Returns the step, or 0 if there was nothing new."""
        if self.obstacle:
            raise self.obstacle
        if self.after == self.before and not self.log:
            return 0
        history = History(tables, self.before.id)
        keep_device_id(tables.store, self.before.id, self.device)
        if self.changes_something or self.conflicts:
            return history.record_merge(self.after, self.log, [entry], at, exact=self.exact)
        history.remark(self.after)
        return 0


def plan_merge(
    tables: SavedTables,
    here: Save,
    theirs: Arrival,
    lines: Sequence[LogLine],
    answers: Mapping[str, str],
    dice: Dice,
) -> Merge:
    device = after_seeing(tables.store, here, theirs.copy.marks.values())
    copy, questions, duplicates = TableMerger(
        here.copy, theirs, device.change, answers, here.id
    ).merge()
    sharing = sharing_of(here.game)
    cards: list[Named] = []
    warnings = {}
    for card in copy.table.cards:
        mine, other = lookup(here.table.cards, card.id), lookup(theirs.copy.table.cards, card.id)
        if mine and other and card != mine and sharing.reconcile:
            card, warnings[card.id] = sharing.reconcile(mine, other, card)
        cards.append(card)
    table = changed(copy.table, cards=(*cards, *duplicates))
    for key, flag in sharing.review(here.table, theirs.copy.table, table) if sharing.review else ():
        warnings[key] = [*warnings.get(key, ()), flag]
    if sharing.mend and table != here.table:
        table = sharing.mend(table, dice)
    # Whatever the game had to put right is a change like any other.
    after = here.with_copy(stamp(copy, copy.name, table, device.change))
    log = merged_lines(History(tables, here.id).log.lines(), lines) if lines else LogChange()

    def alternative(question: Question, answer: str) -> object:
        answered = {**answers, question.key: answer}
        merger = TableMerger(here.copy, theirs, device.change, answered, here.id)
        holder = merger.holder(question.holder)
        # A fight can name cards that only they have.
        everyone = (*theirs.copy.table.cards, *here.table.cards)
        return changed(holder, cards=everyone) if question.holder == TABLE else holder

    return Merge(here, after, log, device, questions, warnings, _obstacle(after), alternative)


def plan_replacement(
    tables: SavedTables, here: Save, theirs: Arrival, lines: Sequence[LogLine]
) -> Merge:
    """Going back to their values is a new change, made after all that either side has seen."""
    device = after_seeing(tables.store, here, theirs.copy.marks.values())
    merger = TableMerger(here.copy, theirs, device.change, {EVERY_CONFLICT: "theirs"})
    copy = stamp(merger.merge().copy, theirs.copy.name, theirs.copy.table, device.change)
    log = merged_lines(History(tables, here.id).log.lines(), lines, only=True)
    return Merge(here, here.with_copy(copy), log, device, exact=True)


def _obstacle(save: Save) -> Refusal | None:
    try:
        check_room(len(save.table.cards))
        check_table(save.game, save.table)
    except Refusal as fault:
        reason = _("The two copies together would break a limit or a rule. {cause}")
        return Refusal(fault.code, reason.format(cause=fault))
    return None
