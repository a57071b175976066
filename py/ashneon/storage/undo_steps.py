"""The stored steps of undo and redo."""

import contextlib
from collections.abc import Callable

import msgspec
from msgspec.structs import replace

from ashneon.core.decoding import convert
from ashneon.core.model import Model, Plain
from ashneon.core.refusal import Refusal
from ashneon.core.words import _
from ashneon.exchange.merge.marks import Marks
from ashneon.storage.loading import FORMAT
from ashneon.storage.log_lines import LogChange
from ashneon.storage.patch import apply, diff
from ashneon.storage.save import Save

UNCHANGED = msgspec.Raw(b'{"fields":{}}')
MAX_PATCHES = 16


class Step(Model):
    number: int
    """That of its line in the log."""
    patch: msgspec.Raw
    """Left as text until it is needed."""
    merge: bool = False
    """Whether it has a `MergeStep` too, under a key of its own."""
    since: tuple[msgspec.Raw, ...] = ()
    """Patches that take out what has arrived quietly. They lead from the table as it is when this
    step is next in turn to the table that `patch` fits."""
    arrival: bool = False
    """Another device made the change, so undoing it takes back nothing of this one's."""


class MergeStep(Model):
    """What a merge changed beside the values. It can be large, and few taps need it."""

    marks: dict[str, Marks | None]
    log: LogChange
    dropped: int
    exact: bool = False
    """It went back to exactly a backup."""


class Steps(Model):
    format: int
    revision: int
    """Patches fit one revision of the table, and are dropped if they meet another."""
    past: tuple[Step, ...] = ()
    future: tuple[Step, ...] = ()


def values_of(save: Save, table: object = None) -> Plain:
    """What a patch applies to. `table` is the save's table as plain values, if they are at hand."""
    bare = replace(save, table=None if table else save.table, marks={}, revision=0)
    values: Plain = msgspec.to_builtins(bare)
    return values | {"table": table} if table else values


def patch_between(source: Plain, target: Plain) -> msgspec.Raw:
    return msgspec.Raw(msgspec.json.encode(diff(source, target)))


def patched(values: Plain, *patches: msgspec.Raw) -> Plain:
    try:
        for patch in patches:
            values = apply(values, msgspec.json.decode(patch))
    except (LookupError, TypeError, ValueError, AttributeError) as fault:
        raise damaged_step() from fault
    return values


def preceded(steps: tuple[Step, ...], *patches: msgspec.Raw) -> tuple[Step, ...]:
    """With more for the next step to take out first."""
    if not steps:
        return steps
    return (*steps[:-1], replace(steps[-1], since=(*patches, *steps[-1].since)))


def without_merges(steps: tuple[Step, ...]) -> tuple[Step, ...]:
    """Each merge counts as having arrived quietly, so the steps behind it stay in reach."""
    kept: tuple[Step, ...] = ()
    for step in steps:
        kept = preceded(kept, *step.since, step.patch) if step.merge else (*kept, step)
    return kept


def compacted(steps: tuple[Step, ...], save: Save) -> tuple[Step, ...]:
    """A device that only watches must not gather patches without end."""
    if not steps or len(steps[-1].since) <= MAX_PATCHES:
        return steps
    now = values_of(save)
    try:
        since = patch_between(now, patched(now, *steps[-1].since))
    except Refusal:
        return ()
    return (*steps[:-1], replace(steps[-1], since=(since,)))


def damaged_step() -> Refusal:
    return Refusal("damaged", _("That step is damaged, so the table stays as it is."))


def read_steps(text: str | None, stored: Callable[[], Save]) -> Steps | None:
    """`stored` gives the save before it is opened, which older steps apply to."""
    try:
        steps = msgspec.json.decode((text or "").encode(errors="replace"), type=Steps)
    except msgspec.DecodeError:
        return None
    if steps.format == FORMAT:
        return steps
    save = stored()
    if (save.format, save.revision) != (steps.format, steps.revision):
        return None
    return Steps(FORMAT, steps.revision, _migrated(steps.past, save), _migrated(steps.future, save))


def _migrated(steps: tuple[Step, ...], save: Save) -> tuple[Step, ...]:
    """Replay them in their own format, and migrate each table that they lead to."""
    old, new = msgspec.to_builtins(save), values_of(save.opened())
    migrated = []
    with contextlib.suppress(Refusal):
        for step in reversed(steps):
            older = patched(old, step.patch)
            newer = new if older == old else values_of(convert(older, Save).opened())
            migrated.append(replace(step, patch=patch_between(new, newer)))
            old, new = older, newer
    return tuple(reversed(migrated))
