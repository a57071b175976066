"""Limits on data from outside, and what to say when it does not fit a model."""

import itertools
import re
from typing import Any, TypeVar

import msgspec

from ashneon.core.refusal import Refusal
from ashneon.core.words import _

MAX_BYTES = 32_000_000
MAX_DEPTH = 32
_NOT_BRACKETS = bytes(set(range(256)).difference(b"[]{}"))
_DEPTH_CHANGE = {ord("["): 1, ord("{"): 1, ord("]"): -1, ord("}"): -1}
Shape = TypeVar("Shape")


def parse(data: bytes) -> Any:
    check_depth(data)
    try:
        return msgspec.json.decode(data)
    except UnicodeDecodeError as fault:
        raise Refusal("not_utf8", _("The text is not in UTF-8.")) from fault
    except msgspec.DecodeError as fault:
        place = re.search(r"\(byte (\d+)\)", str(fault))
        reason = (
            _("The data is cut short or damaged at byte {place}.")
            if place
            else _("The data is cut short.")
        )
        raise Refusal("damaged", reason.format(place=place and place[1])) from fault


def convert(value: object, shape: type[Shape]) -> Shape:
    """Plain values as a model, with every bound checked."""
    try:
        return msgspec.convert(value, shape)
    except msgspec.ValidationError as fault:
        raise _misfit(str(fault)) from fault


def check_size(size: int, limit: int = MAX_BYTES) -> None:
    if size > limit:
        reason = _("The data is larger than the limit of {limit} MB.")
        raise Refusal("too_large", reason.format(limit=limit // 1_000_000))


def foreign() -> Refusal:
    return Refusal("foreign", _("This was not made by Ash & Neon."))


def newer() -> Refusal:
    reason = _("This comes from a newer version of Ash & Neon. Update the app, then try again.")
    return Refusal("newer", reason)


def _misfit(complaint: str) -> Refusal:
    """The decoder complains in English, so only its place, limit and field are passed on."""
    problem, _at, path = complaint.partition(" - at `")
    place = re.findall(
        r"[\w.]*\w", re.sub(r"\[(\d+)\]", lambda n: f".{int(n[1]) + 1}", path.split("$")[-1])
    )
    if problem == "Object missing required field `type`" and not path:
        return foreign()
    if field := re.match(
        r"Object (missing required|contains unknown) field `(.*)`", problem, re.DOTALL
    ):
        place.append(field[2][:40])
    if bound := re.match(r"Expected `\w+`( of length)? ([<>])= (-?\d+)", problem):
        code = "too_long" if bound[1] and bound[2] == "<" else "out_of_range"
        if bound[1]:
            reason = (
                _("“{place}” is longer than its limit of {limit}.")
                if code == "too_long"
                else _("“{place}” is too short.")
            )
        elif bound[2] == "<":
            reason = _("The number in “{place}” is out of range: it can be at most {limit}.")
        else:
            reason = _("The number in “{place}” is out of range: it must be at least {limit}.")
    else:
        code, reason = "damaged", _("The value in “{place}” is missing or wrong.")
    where = ".".join(part.strip(".") for part in place)[-200:] or "…"
    return Refusal(code, reason.format(place=where, limit=bound and bound[3]))


def check_depth(data: bytes) -> None:
    # Before parsing: a parser that runs out of stack takes the whole WebAssembly runtime with it.
    unescaped = data.replace(b"\\\\", b"").replace(b'\\"', b"")
    brackets = b"".join(unescaped.split(b'"')[::2]).translate(None, _NOT_BRACKETS)
    depths = itertools.accumulate(map(_DEPTH_CHANGE.__getitem__, brackets))
    if any(map(MAX_DEPTH.__lt__, depths)):
        reason = _("The data is nested more than {limit} levels deep.")
        raise Refusal("too_deep", reason.format(limit=MAX_DEPTH))
