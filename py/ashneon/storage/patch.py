"""The difference between two trees of plain values, holding only the parts that differ."""

from collections.abc import Sequence
from typing import Any

Patch = dict[str, Any]


def diff(source: Any, target: Any) -> Patch:
    """What `apply` needs to turn `source` into `target`."""
    if isinstance(source, dict) and isinstance(target, dict):
        changed = {
            key: diff(source.get(key), value)
            for key, value in target.items()
            if key not in source or source[key] != value
        }
        return {"fields": changed} | (
            {} if list(source) == list(target) else {"keys": list(target)}
        )
    if isinstance(source, list | tuple) and isinstance(target, list | tuple):
        return _diff_lists(source, target)
    return {"value": target}


def apply(source: Any, patch: Patch) -> Any:
    if "fields" in patch:
        changed = patch["fields"]
        return {
            key: apply(source.get(key), changed[key]) if key in changed else source[key]
            for key in patch.get("keys", source)
        }
    if "items" in patch:
        items = list(source)
        for place, change in patch["items"]:
            items[place] = apply(items[place], change)
        return items
    if "splice" in patch:
        start, stop, middle = patch["splice"]
        return [*source[:start], *middle, *source[stop:]]
    return patch["value"]


def _diff_lists(source: Sequence[Any], target: Sequence[Any]) -> Patch:
    if len(source) == len(target):
        pairs = enumerate(zip(source, target, strict=True))
        return {"items": [(place, diff(old, new)) for place, (old, new) in pairs if old != new]}
    start = _common_start(source, target)
    end = _common_start(source[start:][::-1], target[start:][::-1])
    return {"splice": (start, len(source) - end, target[start : len(target) - end])}


def _common_start(one: Sequence[Any], other: Sequence[Any]) -> int:
    pairs = enumerate(zip(one, other, strict=False))
    return next((place for place, (a, b) in pairs if a != b), min(len(one), len(other)))
