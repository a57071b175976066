"""Limits on data from outside, and what to say when it does not fit a model."""

import contextlib
import itertools
import re
from collections.abc import Iterator, Sized
from types import UnionType
from typing import Annotated, Any, Never, TypeVar, Union, get_args, get_origin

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
        raise _misfit(value, shape, ()) from fault


def check_size(size: int, limit: int = MAX_BYTES) -> None:
    if size > limit:
        reason = _("The data is larger than the limit of {limit} MB.")
        raise Refusal("too_large", reason.format(limit=limit // 1_000_000))


def foreign() -> Refusal:
    return Refusal("foreign", _("This was not made by Ash & Neon."))


def newer() -> Refusal:
    reason = _("This comes from a newer version of Ash & Neon. Update the app, then try again.")
    return Refusal("newer", reason)


def _misfit(value: Any, shape: Any, path: tuple[str, ...]) -> Refusal:
    """Go down to the first part that does not fit its type, and say what is wrong with it."""
    bounds = msgspec.Meta()
    if get_origin(shape) is Annotated:
        shape, bounds = get_args(shape)[:2]
    if get_origin(shape) in (Union, UnionType):
        if not path and isinstance(value, dict) and "type" not in value:
            return foreign()
        tag = value.get("type") if isinstance(value, dict) else None
        kinds = [each for each in get_args(shape) if _tag_of(each) in (None, tag)]
        return _misfit(value, kinds[0] if kinds else Never, path)
    code, reason, limit = "damaged", _("The value in “{place}” is missing or wrong."), None
    if isinstance(value, Sized) and bounds.max_length and len(value) > bounds.max_length:
        code, limit = "too_long", bounds.max_length
        reason = _("“{place}” is longer than its limit of {limit}.")
    elif type(value) is int and bounds.le is not None and value > bounds.le:
        code, limit = "out_of_range", int(bounds.le)
        reason = _("The number in “{place}” is out of range: it can be at most {limit}.")
    elif type(value) is int and bounds.ge is not None and value < bounds.ge:
        code, limit = "out_of_range", int(bounds.ge)
        reason = _("The number in “{place}” is out of range: it must be at least {limit}.")
    else:
        for name, part, kind in _parts(value, shape):
            if kind is Never or not _fits(part, kind):
                return _misfit(part, kind, (*path, str(name)[:40]))
    return Refusal(code, reason.format(place=".".join(path)[-200:] or "…", limit=limit))


def _tag_of(kind: Any) -> object:
    return getattr(getattr(kind, "__struct_config__", None), "tag", None)


def _fits(value: object, shape: Any) -> bool:
    with contextlib.suppress(msgspec.ValidationError):
        msgspec.convert(value, shape)
        return True
    return False


def _parts(value: object, shape: Any) -> Iterator[tuple[object, object, Any]]:
    """Each with its name and type. A field that is missing or unknown has the type `Never`."""
    origin, inner = get_origin(shape) or shape, get_args(shape)
    if isinstance(value, dict) and hasattr(origin, "__struct_fields__"):
        fields = {each.encode_name: each for each in msgspec.structs.fields(shape)}
        for name, part in value.items():
            if name in fields:
                yield name, part, fields[name].type
            elif name != "type" and origin.__struct_config__.forbid_unknown_fields:
                yield name, None, Never
        yield from (
            (k, None, Never) for k, each in fields.items() if each.required and k not in value
        )
    elif isinstance(value, dict) and origin is dict:
        yield from ((key, part, inner[1]) for key, part in value.items())
    elif isinstance(value, list | tuple) and origin in (list, tuple):
        kinds = itertools.cycle(each for each in inner if each is not ...)
        yield from zip(itertools.count(1), value, kinds)
    elif isinstance(value, list | tuple) and hasattr(origin, "__struct_fields__"):
        for each, part in zip(msgspec.structs.fields(shape), value, strict=False):
            yield each.encode_name, part, each.type


def check_depth(data: bytes) -> None:
    # Before parsing: a parser that runs out of stack takes the whole WebAssembly runtime with it.
    unescaped = data.replace(b"\\\\", b"").replace(b'\\"', b"")
    brackets = b"".join(unescaped.split(b'"')[::2]).translate(None, _NOT_BRACKETS)
    depths = itertools.accumulate(map(_DEPTH_CHANGE.__getitem__, brackets))
    if any(map(MAX_DEPTH.__lt__, depths)):
        reason = _("The data is nested more than {limit} levels deep.")
        raise Refusal("too_deep", reason.format(limit=MAX_DEPTH))
