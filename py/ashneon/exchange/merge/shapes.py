"""A value as a tree of paths, which go through ids and never through positions in a list."""

import functools
import re
from collections import Counter
from collections.abc import Container, Iterable, Iterator
from typing import Annotated, Any, get_args, get_origin

import msgspec

from ashneon.core.merging import Reach
from ashneon.core.model import Model

Children = dict[str, tuple["Shape", Any]]

PLACE = "@"
"""Below an item of a list: the change that last put it where it is."""
REWORDED = "~"
"""Below a thing in a text: it took the place of another. Only its presence counts."""
_BETWEEN_THINGS = re.compile(r"(,? *\n\s*|, +)")


class Shape:
    """This one has no parts: it merges whole."""

    keyed = False
    """Whether its children come and go."""
    ordered = False

    def split(self, value: Any) -> Children:
        return {}

    def join(self, like: Any, children: dict[str, Any]) -> Any:
        """`like` gives whatever is not in `children`."""
        return like


WHOLE = Shape()
KEY_ONLY = Shape()
"""An item that is all in its key. Its value only says how it is laid out."""


class _Fields(Shape):
    def __init__(self, groups: dict[str, tuple[Shape, tuple[str, ...]]]) -> None:
        self._groups = groups

    def split(self, value: Any) -> Children:
        return {
            key: (shape, tuple(getattr(value, name) for name in names))
            if names
            else (shape, getattr(value, key))
            for key, (shape, names) in self._groups.items()
        }

    def join(self, like: Any, children: dict[str, Any]) -> Any:
        fields: dict[str, Any] = {}
        for key, child in children.items():
            names = self._groups[key][1]
            fields.update(zip(names, child, strict=True) if names else [(key, child)])
        return msgspec.structs.replace(like, **fields)


class _Slots(Shape):
    def split(self, value: Any) -> Children:
        return {str(place): (WHOLE, each) for place, each in enumerate(value)}

    def join(self, like: Any, children: dict[str, Any]) -> Any:
        return tuple(children.values())


class _Value(Shape):
    """A dict's value is one step below its key, so that changing it differs from adding it."""

    def split(self, value: Any) -> Children:
        return {"=": (WHOLE, value)}

    def join(self, like: Any, children: dict[str, Any]) -> Any:
        return children["="]


class _Dict(Shape):
    keyed = True

    def split(self, value: Any) -> Children:
        return {key: (_VALUE, each) for key, each in sorted(dict(value).items())}

    def join(self, like: Any, children: dict[str, Any]) -> Any:
        return children if isinstance(like, dict) else tuple(sorted(children.items()))


class _Items(Shape):
    keyed = ordered = True

    def split(self, value: Any) -> Children:
        return {item.id: (shape_of(item.__class__), item) for item in value}

    def join(self, like: Any, children: dict[str, Any]) -> Any:
        return tuple(children.values())


class Listing(Shape):
    """Each thing in the text is a key, and its value is what stands before it."""

    keyed = ordered = True

    def split(self, value: Any) -> Children:
        pieces = ["\n", *_BETWEEN_THINGS.split(value)] if value else []
        seen: Counter[str] = Counter()
        children: Children = {}
        for gap, thing in zip(pieces[::2], pieces[1::2], strict=True):
            children[thing + "\n" * seen[thing]] = (KEY_ONLY, gap)
            seen[thing] += 1
        return children

    def join(self, like: Any, children: dict[str, Any]) -> Any:
        pieces = [piece for key, gap in children.items() for piece in (gap, key.rstrip("\n"))]
        return "".join(pieces[1:])


_VALUE = _Value()


@functools.cache
def shape_of(model: Any, reach: Reach | None = None) -> Shape:
    """With `reach`, only the fields of a card or a table that have it."""
    merging = model.MERGING
    sets = {name: names for names in merging.together for name in names}
    groups: dict[str, tuple[Shape, tuple[str, ...]]] = {}
    for field in msgspec.structs.fields(model):
        name = field.name
        if reach and name not in fields_within(model, reach):
            continue
        if name in sets:
            groups[sets[name][0]] = (WHOLE, sets[name])
        elif name in merging.pairs:
            groups[name] = (_Dict(), ())
        elif name in merging.slots:
            groups[name] = (_Slots(), ())
        else:
            groups[name] = (Listing() if name in merging.lists else _usual_shape(field.type), ())
    return _Fields(groups)


@functools.cache
def fields_within(model: Any, reach: Reach) -> tuple[str, ...]:
    """A table's cards, and a card's id, are not among its fields."""
    names = (name for name in model.__struct_fields__ if name not in ("id", "cards"))
    return tuple(name for name in names if model.MERGING.reach.get(name, "always") == reach)


def _usual_shape(kind: Any) -> Shape:
    if get_origin(kind) is Annotated:
        kind = get_args(kind)[0]
    if get_origin(kind) is dict:
        return _Dict()
    if get_origin(kind) is tuple:
        item = get_args(kind)[0]
        # A model, a generic one, or a union of models.
        origin = get_origin(item)
        kinds = [origin] if hasattr(origin, "MERGING") else get_args(item) or [item]
        return _Items() if all(hasattr(each, "id") for each in kinds) else WHOLE
    return shape_of(kind) if isinstance(kind, type) and issubclass(kind, Model) else WHOLE


def below(path: str, key: str) -> str:
    return f"{path}/{key.replace('%', '%25').replace('/', '%2F')}"


def walk(
    shape: Shape, value: object, path: str = "", pattern: str = ""
) -> Iterator[tuple[str, str]]:
    """Each path with its pattern, in which `*` stands for the key of an item."""
    yield path, pattern
    for key, (kind, child) in shape.split(value).items():
        inner, like = below(path, key), f"{pattern}/{'*' if shape.keyed else key}"
        yield from walk(kind, child, inner, like)
        if shape.ordered:
            yield below(inner, PLACE), f"{like}/{PLACE}"
        if kind is KEY_ONLY:
            yield below(inner, REWORDED), f"{like}/{REWORDED}"


def runs(keys: Iterable[str], anchors: Container[str]) -> dict[str | None, list[str]]:
    """The keys that are not anchors, by the anchor before them."""
    found: dict[str | None, list[str]] = {}
    last = None
    for key in keys:
        if key in anchors:
            last = key
        else:
            found.setdefault(last, []).append(key)
    return found
