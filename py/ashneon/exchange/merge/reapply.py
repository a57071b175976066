"""Makes a change again on a value that has since been changed in other ways."""

from typing import Any

from ashneon.exchange.merge.shapes import AmountShape, Children, Shape, runs


def reapplied(shape: Shape, now: Any, source: Any, target: Any) -> Any:
    """`now` with the change from `source` to `target`.

    Amounts change by the difference, even past their limits. Anything else that is no longer as
    in `source` stays as it is.
    """
    if source == target:
        return now
    if now == source:
        return target
    if isinstance(shape, AmountShape):
        return now + target - source
    if not shape.has_parts:
        return now
    present, old, new = shape.split(now), shape.split(source), shape.split(target)
    values = {}
    for key in present | new | old:
        kinds = {side[key][0] for side in (present, old, new) if key in side}
        sides = [side[key][1] if key in side else None for side in (present, old, new)]
        if len(kinds) > 1:
            value = sides[2] if sides[0] == sides[1] else sides[0]
        elif shape.keyed:
            value = _item(kinds.pop(), *sides)
        else:
            value = reapplied(kinds.pop(), *sides)
        if value is not None or not shape.keyed:
            values[key] = value
    keys = _in_order(values, present, old, new) if shape.ordered else values
    return shape.join(now, {key: values[key] for key in keys})


def _item(shape: Shape, now: Any, source: Any, target: Any) -> Any:
    """None stands for an item that is not there. One with contents then counts as empty."""
    if source == target:
        return now
    if now == source:
        return target
    if None not in (now, source, target):
        return reapplied(shape, now, source, target)
    if not shape.contents:
        return now
    empty = shape.join(now or source or target, dict.fromkeys(shape.contents, 0))
    old = source or shape.join(target, dict.fromkeys(shape.contents, 0))
    new = target or shape.join(source, dict.fromkeys(shape.contents, 0))
    item = reapplied(shape, now or empty, old, new)
    is_empty = not any(shape.split(item)[key][1] for key in shape.contents)
    return None if is_empty and None in (now, target) else item


def _in_order(
    values: dict[str, Any], now: Children, source: Children, target: Children
) -> list[str]:
    common = {key for key in values if key in now and key in source and key in target}
    order, old, new = ([key for key in side if key in common] for side in (now, source, target))
    stayed, returned = runs(now, common), runs(target, common)
    keys: list[str | None] = []
    for anchor in (None, *(new if order == old else order)):
        keys += [anchor, *returned.get(anchor, ()), *stayed.get(anchor, ())]
    return [key for key in dict.fromkeys([*keys, *values]) if key is not None and key in values]
