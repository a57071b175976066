"""Every change to a table goes through here, which marks, saves and logs it, and can undo it."""

from collections.abc import Collection, Iterable

from msgspec import Raw
from msgspec.structs import replace

from ashneon.core.decoding import convert, parse
from ashneon.core.dice import RandomDice
from ashneon.core.log import Cast, Entry
from ashneon.core.refusal import Refusal
from ashneon.core.words import _
from ashneon.exchange.merge.reapply import reapplied
from ashneon.exchange.merge.shapes import WHOLE, whole_shape, with_amounts
from ashneon.exchange.merge.stamp import rewind, stamp
from ashneon.exchange.merge.tallies import Cause
from ashneon.play.secrets.cast import cast_of
from ashneon.storage.device_id import count_as_sent, device_id
from ashneon.storage.loading import FORMAT
from ashneon.storage.log import TableLog
from ashneon.storage.log_lines import LogChange, deflate, inflate
from ashneon.storage.repair import repaired
from ashneon.storage.save import Save
from ashneon.storage.tables import UNDO, SavedTables
from ashneon.storage.undo_steps import (
    UNCHANGED,
    MergeStep,
    Step,
    Steps,
    compacted,
    patch_between,
    patched,
    preceded,
    read_steps,
    values_of,
    without_merges,
)

KEPT_STEPS = 50

Stack = tuple[Step, ...]


class History:
    def __init__(self, tables: SavedTables, table_id: str) -> None:
        self._tables = tables
        self._store = tables.store
        self._id = table_id
        self._key = UNDO + table_id
        self.log = TableLog(tables.store, table_id, self.save.game)

    @property
    def save(self) -> Save:
        return self._tables.open(self._id)

    @property
    def steps(self) -> Steps:
        stored = self._store.load(
            self._key, lambda text: read_steps(text, lambda: self._tables.peek(self._id))
        )
        revision = self.save.revision
        return stored if stored and stored.revision == revision else Steps(FORMAT, revision)

    def record(
        self,
        changed: Save,
        entries: Iterable[Entry],
        at: int,
        cause: Cause = "move",
        *,
        secret: bool = False,
    ) -> int:
        """Returns the step."""
        steps, entries = self.steps, tuple(entries)
        cast = cast_of(entries, self.save.table, changed.table, secret=secret)
        way_back = self._change_to(self._stamped(changed, cause, cast.party))
        return self._push(steps, Step(self.note(entries, at, cast), way_back))

    def record_merge(
        self,
        merged: Save,
        log: LogChange,
        entries: Iterable[Entry],
        at: int,
        *,
        exact: bool = False,
    ) -> int:
        """`merged` has its marks already, and the log gains lines from the other copy."""
        steps, earlier, dropped = self.steps, self.save, self.log.dropped()
        way_back = self._change_to(merged)
        log = self._change_log(log)
        number = self.note(entries, at)
        self._keep_merge(number, earlier, MergeStep({}, log, dropped, exact))
        return self._push(steps, Step(number, way_back, merge=True))

    def take_quietly(self, merged: Save, log: LogChange) -> None:
        """A merge that is no step. Undo and redo pass it by, and leave what it brought alone.

        Earlier merges can no longer be undone, since that would take this one out with them.
        """
        steps = self.steps
        way_back = self._change_to(merged)
        self._change_log(log)
        self._forget_merges(steps.past + steps.future)
        # What would be redone after a merge may depend on it.
        last = max((n for n, step in enumerate(steps.future) if step.merge), default=-1)
        past, future = without_merges(steps.past), steps.future[last + 1 :]
        if way_back != UNCHANGED:
            past, future = (
                compacted(preceded(each, way_back), self.save) for each in (past, future)
            )
        self._keep(past, future)

    def record_arrival(
        self, merged: Save, log: LogChange, entries: Iterable[Entry], at: int
    ) -> int:
        """A merge whose values make an ordinary step. Undo leaves its log lines standing."""
        steps = self.steps
        way_back = self._change_to(merged)
        self._change_log(log)
        self._forget_merges(steps.past)
        steps = replace(steps, past=without_merges(steps.past))
        return self._push(steps, Step(self.note(entries, at), way_back, arrival=True))

    def _change_log(self, log: LogChange) -> LogChange:
        """Returns the change that leads back."""
        if not log:
            return log
        if (dropped := self.log.dropped()) and not log.skipped:
            oldest = self.log.lines()[0].at
            regained = sum(line.at < oldest for _place, line in log.into)
            self.log.note_dropped(max(0, dropped - regained))
        return self.log.change(log)

    def remark(self, marked: Save) -> None:
        """Keep newer marks for the same values. There is nothing to log or undo."""
        steps = self.steps  # those of an older format can be read only beside their save
        self._tables.put(replace(self.save, marks=marked.marks))
        self._keep(steps.past, steps.future)

    def note(self, entries: Iterable[Entry], at: int, cast: Cast | None = None) -> int:
        """A line in the log, which undo does not reach unless it is part of a step."""
        return self.log.append(at, entries, device_id(self._store, self.save).id, cast)

    def undo(self) -> int:
        steps = self.steps
        if not steps.past:
            raise Refusal("nothing_to_undo", _("There is nothing to undo."))
        self._keep(*self._replay(steps.past, steps.future, undone=True))
        return steps.past[-1].number

    def redo(self) -> int:
        steps = self.steps
        if not steps.future:
            raise Refusal("nothing_to_redo", _("There is nothing to redo."))
        future, past = self._replay(steps.future, steps.past, undone=False)
        self._keep(past, future)
        return steps.future[-1].number

    def _replay(self, due: Stack, done: Stack, *, undone: bool) -> tuple[Stack, Stack]:
        """Apply the last step that is `due`, and put the step that leads back on `done`."""
        step, now = due[-1], values_of(self.save)
        source = patched(now, *step.since)
        target = patched(source, step.patch)
        wanted = convert(target, Save).opened()
        cause: Cause = "move" if step.arrival else "undo"
        if step.merge:
            way_back = self._replay_merge(step, wanted)
        elif step.since:
            way_back = self._change_to(
                self._reapplied(convert(source, Save).opened(), wanted, cause)
            )
        else:
            way_back = self._change_to(self._stamped(wanted, cause))
        self.log.strike(step.number, undone)
        if not step.since and self.save.table == wanted.table:
            return due[:-1], (*done, replace(step, patch=way_back))
        arrived = patch_between(values_of(self.save), target)
        back = replace(step, patch=patch_between(target, source), since=(arrived,))
        return preceded(due[:-1], arrived), (*preceded(done, patch_between(source, now)), back)

    def _replay_merge(self, step: Step, wanted: Save) -> Raw:
        save, text = self.save, self._store.read(f"{self._key}:{step.number}")
        if text is None:
            reason = _("That step was dropped to make room, so the table stays as it is.")
            raise Refusal("step_dropped", reason)
        merge, dropped = convert(parse(inflate(text)), MergeStep), self.log.dropped()
        count_as_sent(self._store, save)  # so that the undo gets another count than the merge
        change = device_id(self._store, save).change
        marks = rewind(save.copy, wanted.copy, merge.marks, change, exact=merge.exact)
        way_back = self._change_to(replace(wanted, marks=marks))
        log = merge.log and self.log.change(merge.log)
        self._keep_merge(step.number, save, replace(merge, log=log, dropped=dropped))
        self.log.note_dropped(merge.dropped)
        return way_back

    def _reapplied(self, source: Save, target: Save, cause: Cause) -> Save:
        """The save with the change from `source` to `target`, and with all that arrived since."""
        save = self.save
        shape = whole_shape(save.table)
        table = reapplied(shape, save.table, source.table, target.table)
        if cause == "move":  # like any move, it stops at an amount's limit
            table = with_amounts(shape, table, {})
        name = reapplied(WHOLE, save.name, source.name, target.name)
        change = device_id(self._store, save).change
        copy = stamp(save.copy, name, table, change, cause)
        copy, _warnings = repaired(save.game, save.table, save.table, copy, change, RandomDice())
        deleted = reapplied(WHOLE, save.deleted, source.deleted, target.deleted)
        return replace(save.with_copy(copy), deleted=deleted)

    def _stamped(self, changed: Save, cause: Cause, names: Collection[str] = ()) -> Save:
        before = self.save
        # Most taps are rolls, which leave the table as it is.
        if (changed.name, changed.table) == (before.name, before.table):
            return replace(changed, marks=before.marks)
        change = device_id(self._store, before).change
        actors = [card.id for card in before.table.cards if card.name in names]
        copy = stamp(before.copy, changed.name, changed.table, change, cause, actors)
        return changed.with_copy(copy)

    def _change_to(self, changed: Save) -> Raw:
        before = self.save
        if replace(changed, revision=before.revision) == before:
            return UNCHANGED
        earlier, later = self._tables.change(before, replace(changed, revision=before.revision + 1))
        return patch_between(values_of(changed, later), values_of(before, earlier))

    def _keep_merge(self, number: int, earlier: Save, step: MergeStep) -> None:
        old, new = earlier.marks, self.save.marks
        marks = {key: old.get(key) for key in old | new if old.get(key) != new.get(key)}
        self._store.write(f"{self._key}:{number}", deflate(replace(step, marks=marks)))

    def _push(self, steps: Steps, step: Step) -> int:
        past = (*steps.past, step)
        self._forget_merges(past[:-KEPT_STEPS] + steps.future)
        self._keep(past[-KEPT_STEPS:], ())
        return step.number

    def _forget_merges(self, steps: Stack) -> None:
        for step in steps:
            if step.merge:
                self._store.write(f"{self._key}:{step.number}", None)

    def _keep(self, past: Stack, future: Stack) -> None:
        self._store.keep(self._key, Steps(FORMAT, self.save.revision, past, future))
