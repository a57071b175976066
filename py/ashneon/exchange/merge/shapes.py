"""A value as a tree of paths, which go through ids and never through positions in a list."""

import functools
import re
from collections import Counter
from collections.abc import Container, Iterable, Iterator, Mapping
from typing import Annotated, Any, NamedTuple, get_args, get_origin

import msgspec

from ashneon.core.merging import Amount, Reach
from ashneon.core.model import Model

Children = dict[str, tuple["Shape", Any]]

PLACE = "@"
"""Below an item of a list: the change that last put it where it is."""
REWORDED = "~"
"""Below a thing in a text: it took the place of another. Only its presence counts."""
REORDERED = "%@"
"""Below a list: the change that last swapped items in it. No escaped key is spelt like this."""
_BETWEEN_THINGS = re.compile(r"(,? *\n\s*|, +)")


class Shape:
    """This one has no parts: it merges whole."""

    keyed = False
    """Whether its children come and go."""
    ordered = False
    has_parts = False
    has_amounts = False
    contents: tuple[str, ...] = ()
    """The children that go to 0 when this item is removed: see `Merging.contents`."""

    def split(self, value: Any) -> Children:
        return {}

    def join(self, like: Any, children: dict[str, Any]) -> Any:
        """`like` gives whatever is not in `children`."""
        return like


WHOLE = Shape()
KEY_ONLY = Shape()
"""An item that is all in its key. Its value only says how it is laid out."""


class AmountShape(Shape):
    has_amounts = True

    def __init__(self, amount: Amount, *, is_contents: bool = False) -> None:
        self.amount, self.is_contents = amount, is_contents


class _Parts(Shape):
    has_parts = True


class _Fields(_Parts):
    def __init__(
        self, groups: dict[str, tuple[Shape, tuple[str, ...]]], contents: tuple[str, ...]
    ) -> None:
        self._groups, self.contents = groups, contents
        self.has_amounts = any(shape.has_amounts for shape, _names in groups.values())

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


class _Slots(_Parts):
    def split(self, value: Any) -> Children:
        return {str(place): (WHOLE, each) for place, each in enumerate(value)}

    def join(self, like: Any, children: dict[str, Any]) -> Any:
        return tuple(children.values())


class _AmountAndRest(_Parts):
    """Fields that go together, of which the first is an amount."""

    has_amounts = True

    def __init__(self, amount: Amount) -> None:
        self._first = AmountShape(amount)

    def split(self, value: Any) -> Children:
        return {"=": (self._first, value[0]), "+": (WHOLE, value[1:])}

    def join(self, like: Any, children: dict[str, Any]) -> Any:
        return (children.get("=", like[0]), *children.get("+", like[1:]))


class _Value(_Parts):
    """A dict's value is one step below its key, so that changing it differs from adding it."""

    def __init__(self, inner: Shape) -> None:
        self._inner, self.has_amounts = inner, inner.has_amounts
        self.contents = ("=",) if isinstance(inner, AmountShape) else ()

    def split(self, value: Any) -> Children:
        return {"=": (self._inner, value)}

    def join(self, like: Any, children: dict[str, Any]) -> Any:
        return children["="]


class _Dict(_Parts):
    keyed = True

    def __init__(self, values: Shape = WHOLE) -> None:
        self._value, self.has_amounts = _Value(values), values.has_amounts

    def split(self, value: Any) -> Children:
        return {key: (self._value, each) for key, each in sorted(dict(value).items())}

    def join(self, like: Any, children: dict[str, Any]) -> Any:
        return children if isinstance(like, dict) else tuple(sorted(children.items()))


class _Items(_Parts):
    keyed = ordered = True

    def __init__(self, *, counted: bool) -> None:
        self.has_amounts = counted

    def split(self, value: Any) -> Children:
        return {item.id: (shape_of(item.__class__, None, self.has_amounts), item) for item in value}

    def join(self, like: Any, children: dict[str, Any]) -> Any:
        return tuple(children.values())


class Listing(_Parts):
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

    def join(self, like: Any, children: dict[str, Any]) -> str:
        pieces = [piece for key, gap in children.items() for piece in (gap, key.rstrip("\n"))]
        return "".join(pieces[1:])


@functools.cache
def shape_of(model: Any, reach: Reach | None, counted: bool, /) -> Shape:
    """With `reach`, only the fields of a card or a table that have it.

    Unless it is `counted`, its amounts are like any other number.
    """
    merging = model.MERGING
    amounts = merging.amounts if counted else {}
    sets = {name: names for names in merging.together for name in names}
    groups: dict[str, tuple[Shape, tuple[str, ...]]] = {}
    for field in msgspec.structs.fields(model):
        name = field.name
        if reach and name not in fields_within(model, reach):
            continue
        if name in sets:
            first = sets[name][0]
            shape = _AmountAndRest(amounts[first]) if first in amounts else WHOLE
            groups[first] = (shape, sets[name])
        elif name in amounts and get_origin(field.type) is dict:
            groups[name] = (_Dict(AmountShape(amounts[name], is_contents=True)), ())
        elif name in amounts:
            groups[name] = (AmountShape(amounts[name], is_contents=name in merging.contents), ())
        elif name in merging.pairs:
            groups[name] = (_Dict(), ())
        elif name in merging.slots:
            groups[name] = (_Slots(), ())
        elif name in merging.lists:
            groups[name] = (Listing(), ())
        else:
            inside = counted and name in (*merging.counted, "cards")
            groups[name] = (_usual_shape(field.type, inside), ())
    return _Fields(groups, merging.contents if counted else ())


def whole_shape(holder: Any) -> Shape:
    """Of all the fields of a card, or of a table with its cards."""
    return shape_of(holder.__class__, None, True)


@functools.cache
def fields_within(model: Any, reach: Reach) -> tuple[str, ...]:
    """A table's cards, and a card's id, are not among its fields."""
    names = (name for name in model.__struct_fields__ if name not in ("id", "cards"))
    return tuple(name for name in names if model.MERGING.reach_of(name) == reach)


@functools.cache
def reaches_of(model: Any) -> tuple[Reach, ...]:
    """Those that a card's or a table's fields have. The first is "always"."""
    return tuple(each for each in get_args(Reach) if each == "always" or fields_within(model, each))


def _usual_shape(kind: Any, counted: bool) -> Shape:
    if get_origin(kind) is Annotated:
        kind = get_args(kind)[0]
    if get_origin(kind) is dict:
        return _Dict(_usual_shape(get_args(kind)[1], counted) if counted else WHOLE)
    if get_origin(kind) is tuple:
        item = get_args(kind)[0]
        # A model, a generic one, or a union of models.
        origin = get_origin(item)
        kinds = [origin] if hasattr(origin, "MERGING") else get_args(item) or [item]
        return _Items(counted=counted) if all(hasattr(each, "id") for each in kinds) else WHOLE
    is_model = isinstance(kind, type) and issubclass(kind, Model)
    return shape_of(kind, None, counted) if is_model else WHOLE


def below(path: str, key: str) -> str:
    return f"{path}/{key.replace('%', '%25').replace('/', '%2F')}"


def walk(
    shape: Shape, value: object, path: str = "", pattern: str = ""
) -> Iterator[tuple[str, str]]:
    """Each path with its pattern, in which `*` stands for the key of an item."""
    yield path, pattern
    if shape.ordered:
        yield f"{path}/{REORDERED}", f"{pattern}/{REORDERED}"
    for key, (kind, child) in shape.split(value).items():
        inner, like = below(path, key), f"{pattern}/{'*' if shape.keyed else key}"
        yield from walk(kind, child, inner, like)
        if shape.ordered:
            yield below(inner, PLACE), f"{like}/{PLACE}"
        if kind is KEY_ONLY:
            yield below(inner, REWORDED), f"{like}/{REWORDED}"


class Found(NamedTuple):
    shape: AmountShape
    value: int
    item: Any
    """The innermost item with a name that holds it, or None."""


def amounts_in(shape: Shape, value: object, path: str = "", item: Any = None) -> dict[str, Found]:
    """By path, in the data's own order."""
    found = {}
    for key, (kind, child) in shape.split(value).items():
        if isinstance(kind, AmountShape):
            found[below(path, key)] = Found(kind, child, item)
        elif kind.has_amounts:
            named = shape.keyed and hasattr(child, "name")
            found |= amounts_in(kind, child, below(path, key), child if named else item)
    return found


class AmountChange(NamedTuple):
    """None stands for an item that is not there."""

    path: str
    shape: AmountShape
    old: int | None
    new: int | None


def changed_amounts(
    shape: Shape, before: Any, after: Any, path: str = ""
) -> Iterator[AmountChange]:
    if isinstance(shape, AmountShape):
        yield AmountChange(path, shape, before, after)
        return
    old, new = ({} if each is None else shape.split(each) for each in (before, after))
    for key, (kind, _child) in (old | new).items():
        was, now = old.get(key), new.get(key)
        if not kind.has_amounts or was == now:
            continue
        if was and now and was[0] is not now[0] and kind.has_parts:
            # The item has become another kind of thing, which has other fields.
            one, other = (amounts_in(*side, below(path, key)) for side in (was, now))
            for inner, each in (one | other).items():
                first, second = (
                    side[inner].value if inner in side else None for side in (one, other)
                )
                if first != second:
                    yield AmountChange(inner, each.shape, first, second)
        else:
            yield from changed_amounts(kind, was and was[1], now and now[1], below(path, key))


def with_amounts(shape: Shape, value: Any, sums: Mapping[str, int], path: str = "") -> Any:
    """Each within its limits. An item goes if less is left of it than it can hold."""
    children = {}
    for key, (kind, child) in shape.split(value).items():
        inner = below(path, key) if kind.has_amounts else ""
        if isinstance(kind, AmountShape):
            total, span = sums.get(inner, child), kind.amount.span
            if shape.contents[:1] == (key,) and total < span.low and span.low > 0:
                return None
            child = span.clamp(total)
        elif kind.has_amounts:
            child = with_amounts(kind, child, sums, inner)
        if child is not None or not shape.keyed:
            children[key] = child
    return shape.join(value, children)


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
