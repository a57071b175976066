"""Checks and compares only what a change touched, so that a tap costs little more at a large table.

A move keeps whatever it leaves alone as the very same object, and that was checked before.
"""

import functools
from typing import Any

import msgspec

from ashneon.core.decoding import convert
from ashneon.core.model import Plain, changed
from ashneon.core.moves import Table
from ashneon.core.refusal import Refusal
from ashneon.storage.loading import check_table, model_of

SHARED = "="
"""It stands in both tables for what they share. No field has it as its default."""


def checked_change(game: str, before: Table, after: Table) -> tuple[Plain, Plain]:
    """Both tables as plain values, less what they share. It refuses what would not load.

    Constructors skip bounds, so this is the first time that they are checked.
    """
    old: dict[str, Any] = {}
    new: dict[str, Any] = {}
    touched: dict[str, Any] = {}
    for name, default in _defaults(game):
        was, now = getattr(before, name), getattr(after, name)
        # A default is left out of the plain values, and must not come back as `SHARED`.
        written = was and now and was is not default and now is not default
        if was is now:
            if written:
                old[name] = new[name] = SHARED
        elif written and type(was) is type(now) is tuple and len(was) == len(now):
            pairs = [(SHARED, SHARED) if a is b else (a, b) for a, b in zip(was, now, strict=True)]
            old[name], new[name] = zip(*pairs, strict=True)
            touched[name] = [item for item in new[name] if item is not SHARED]
        else:
            touched[name] = now
    try:
        convert(msgspec.to_builtins(touched), model_of(game).table)
        after.check(before)
    except Refusal:
        check_table(game, after)  # it names the place in the whole table
    return msgspec.to_builtins(changed(before, **old)), msgspec.to_builtins(changed(after, **new))


@functools.cache
def _defaults(game: str) -> list[tuple[str, object]]:
    model: Any = model_of(game).table
    return [(field.name, field.default) for field in msgspec.structs.fields(model)]
