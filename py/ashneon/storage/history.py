"""Every change to a table goes through here, which marks, saves and logs it, and can undo it."""

from collections.abc import Iterable

from msgspec import Raw
from msgspec.structs import replace

from ashneon.core.decoding import convert, parse
from ashneon.core.log import Entry
from ashneon.core.refusal import Refusal
from ashneon.core.words import _
from ashneon.exchange.merge.stamp import rewind, stamp
from ashneon.storage.device_id import count_as_sent, device_id
from ashneon.storage.loading import FORMAT
from ashneon.storage.log import TableLog
from ashneon.storage.log_lines import LogChange, deflate, inflate
from ashneon.storage.save import Save
from ashneon.storage.tables import UNDO, SavedTables
from ashneon.storage.undo_steps import (
    UNCHANGED,
    MergeStep,
    Step,
    Steps,
    patch_between,
    patched,
    read_steps,
    values_of,
)

KEPT_STEPS = 50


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

    def record(self, changed: Save, entries: Iterable[Entry], at: int) -> int:
        """Returns the step."""
        steps = self.steps
        way_back = self._change_to(self._stamped(changed))
        return self._push(steps, Step(self.note(entries, at), way_back))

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
        if log and dropped:
            oldest = self.log.lines()[0].at
            self.log.note_dropped(
                max(0, dropped - sum(line.at < oldest for _place, line in log.into))
            )
        log = self.log.change(log) if log else log
        number = self.note(entries, at)
        self._keep_merge(number, earlier, MergeStep({}, log, dropped, exact))
        return self._push(steps, Step(number, way_back, merge=True))

    def remark(self, marked: Save) -> None:
        """Keep newer marks for the same values. There is nothing to log or undo."""
        steps = self.steps  # those of an older format can be read only beside their save
        self._tables.put(replace(self.save, marks=marked.marks))
        self._keep(steps.past, steps.future)

    def note(self, entries: Iterable[Entry], at: int) -> int:
        """A line in the log, which undo does not reach unless it is part of a step."""
        return self.log.append(at, entries, device_id(self._store, self.save).id)

    def undo(self) -> int:
        steps = self.steps
        if not steps.past:
            raise Refusal("nothing_to_undo", _("There is nothing to undo."))
        step = self._replay(steps.past[-1], undone=True)
        self._keep(steps.past[:-1], (*steps.future, step))
        return step.number

    def redo(self) -> int:
        steps = self.steps
        if not steps.future:
            raise Refusal("nothing_to_redo", _("There is nothing to redo."))
        step = self._replay(steps.future[-1], undone=False)
        self._keep((*steps.past, step), steps.future[:-1])
        return step.number

    def _replay(self, step: Step, *, undone: bool) -> Step:
        """Apply a step's patch, and return the step that leads back."""
        save = self.save
        values = convert(patched(values_of(save), step), Save).opened()
        if step.merge:
            text = self._store.read(f"{self._key}:{step.number}")
            if text is None:
                reason = _("That step was dropped to make room, so the table stays as it is.")
                raise Refusal("step_dropped", reason)
            merge, dropped = convert(parse(inflate(text)), MergeStep), self.log.dropped()
            count_as_sent(self._store, save)  # the way back can be told from the merge
            change = device_id(self._store, save).change
            marks = rewind(save.copy, values.copy, merge.marks, change, exact=merge.exact)
            way_back = self._change_to(replace(values, marks=marks))
            log = merge.log and self.log.change(merge.log)
            self._keep_merge(step.number, save, replace(merge, log=log, dropped=dropped))
            self.log.note_dropped(merge.dropped)
        else:
            way_back = self._change_to(self._stamped(values))
        self.log.strike(step.number, undone)
        return replace(step, patch=way_back)

    def _stamped(self, changed: Save) -> Save:
        before = self.save
        # Most taps are rolls, which leave the table as it is.
        if (changed.name, changed.table) == (before.name, before.table):
            return replace(changed, marks=before.marks)
        change = device_id(self._store, before).change
        return changed.with_copy(stamp(before.copy, changed.name, changed.table, change))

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
        for dropped in (*past[:-KEPT_STEPS], *steps.future):
            if dropped.merge:
                self._store.write(f"{self._key}:{dropped.number}", None)
        self._keep(past[-KEPT_STEPS:], ())
        return step.number

    def _keep(self, past: tuple[Step, ...], future: tuple[Step, ...]) -> None:
        self._store.keep(self._key, Steps(FORMAT, self.save.revision, past, future))
