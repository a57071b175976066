"""Limits on data from outside, and what to say when it does not fit a model."""

import itertools
from typing import TypeVar

import msgspec

from ashneon.core.refusal import Refusal
from ashneon.core.words import _

MAX_BYTES = 10_000_000
MAX_DEPTH = 32
_NOT_BRACKETS = bytes(set(range(256)).difference(b"[]{}"))
_DEPTH_CHANGE = {ord("["): 1, ord("{"): 1, ord("]"): -1, ord("}"): -1}
Shape = TypeVar("Shape")


def convert(value: object, shape: type[Shape]) -> Shape:
    """Plain values as a model, with every bound checked."""
    try:
        return msgspec.convert(value, shape)
    except msgspec.ValidationError as fault:
        raise _misfit(str(fault)[:300]) from fault


def check_size(size: int, limit: int = MAX_BYTES) -> None:
    if size > limit:
        reason = _("The data is larger than the limit of {limit} MB.")
        raise Refusal("too_large", reason.format(limit=limit // 1_000_000))


def foreign() -> Refusal:
    return Refusal("foreign", _("This was not made by Ash & Neon."))


def newer() -> Refusal:
    reason = _("This comes from a newer version of Ash & Neon. Update the app, then try again.")
    return Refusal("newer", reason)


def _misfit(detail: str) -> Refusal:
    if detail.startswith(("Expected `int` <", "Expected `int` >")):
        reason = _("A number is out of range ({detail}).")
        return Refusal("out_of_range", reason.format(detail=detail))
    if detail == "Object missing required field `type`":
        return foreign()
    if "of length <=" in detail:
        reason = _("A text or a list is longer than its limit ({detail}).")
        return Refusal("too_long", reason.format(detail=detail))
    return Refusal("damaged", _("A value is missing or wrong ({detail}).").format(detail=detail))


def check_depth(data: bytes) -> None:
    # Before parsing: a parser that runs out of stack takes the whole WebAssembly runtime with it.
    unescaped = data.replace(b"\\\\", b"").replace(b'\\"', b"")
    brackets = b"".join(unescaped.split(b'"')[::2]).translate(None, _NOT_BRACKETS)
    depths = itertools.accumulate(map(_DEPTH_CHANGE.__getitem__, brackets))
    if any(map(MAX_DEPTH.__lt__, depths)):
        reason = _("The data is nested more than {limit} levels deep.")
        raise Refusal("too_deep", reason.format(limit=MAX_DEPTH))
