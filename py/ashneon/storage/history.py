"""Every change to a table goes through here, which saves it, logs it and makes it undoable."""

from collections.abc import Iterable

import msgspec
from msgspec.structs import replace

from ashneon.core.decoding import convert
from ashneon.core.log import Entry
from ashneon.core.model import Model
from ashneon.core.refusal import Refusal
from ashneon.core.words import _
from ashneon.storage.loading import FORMAT
from ashneon.storage.log import TableLog
from ashneon.storage.patch import apply, diff
from ashneon.storage.save import Save
from ashneon.storage.store import PREFIX
from ashneon.storage.tables import SavedTables

KEPT_STEPS = 50


class Step(Model):
    number: int
    """Its place in the log."""
    patch: msgspec.Raw
    """Left as text until it is needed."""


class Steps(Model):
    format: int
    revision: int
    """Patches fit one revision of the table, and are dropped if they meet another."""
    past: tuple[Step, ...] = ()
    future: tuple[Step, ...] = ()


class History:
    def __init__(self, tables: SavedTables, table_id: str) -> None:
        self._tables = tables
        self._id = table_id
        self._key = f"{PREFIX}undo:{table_id}"
        self.log = TableLog(tables.store, table_id, self.save.game)

    @property
    def save(self) -> Save:
        return self._tables.open(self._id)

    @property
    def steps(self) -> Steps:
        stored = self._tables.store.load(self._key, _read_steps)
        revision = self.save.revision
        fits = stored and (stored.format, stored.revision) == (FORMAT, revision)
        return stored if stored and fits else Steps(FORMAT, revision)

    def record(self, changed: Save, entries: Iterable[Entry], at: int) -> int:
        """Returns the step."""
        past = self.steps.past
        way_back = self._change_to(changed)
        number = self.log.append(at, entries)
        self._keep((*past, Step(number, way_back))[-KEPT_STEPS:], ())
        return number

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
        try:
            plain = apply(msgspec.to_builtins(save), msgspec.json.decode(step.patch))
        except (LookupError, TypeError, ValueError, AttributeError) as fault:
            raise Refusal(
                "damaged", _("That step is damaged, so the table stays as it is.")
            ) from fault
        way_back = self._change_to(convert(plain, Save).opened())
        self.log.strike(step.number, undone)
        return Step(step.number, way_back)

    def _change_to(self, changed: Save) -> msgspec.Raw:
        before = self.save
        changed = replace(changed, revision=before.revision)
        # Most taps are rolls, which leave the table as it is.
        if changed == before:
            return msgspec.Raw(b'{"fields":{}}')
        self._tables.put(replace(changed, revision=before.revision + 1))
        return msgspec.Raw(
            msgspec.json.encode(diff(msgspec.to_builtins(changed), msgspec.to_builtins(before)))
        )

    def _keep(self, past: tuple[Step, ...], future: tuple[Step, ...]) -> None:
        self._tables.store.keep(self._key, Steps(FORMAT, self.save.revision, past, future))


def _read_steps(text: str | None) -> Steps | None:
    try:
        return msgspec.json.decode(text.encode(errors="replace"), type=Steps) if text else None
    except msgspec.DecodeError:
        return None
