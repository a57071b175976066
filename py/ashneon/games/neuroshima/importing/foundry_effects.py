"""Foundry's active effects and modifiers, as effects of our own."""

from collections import defaultdict
from collections.abc import Mapping
from typing import NamedTuple

from ashneon.core.outside_json import Value
from ashneon.core.refusal import Refusal
from ashneon.core.words import _
from ashneon.games.neuroshima.character import stats
from ashneon.games.neuroshima.importing.draft import Draft, listed
from ashneon.games.neuroshima.rules.character import ATTRIBUTES
from ashneon.games.neuroshima.rules.effects import AMOUNTS, Effect, EffectKind

# In the order in which Foundry applies them.
_ADDS, _RAISES, _SETS = _MODES = "2", "4", "5"


class _Change(NamedTuple):
    mode: str
    key: str
    value: int
    owner: Value
    name: str


class Named(NamedTuple):
    name: str
    effect: Effect


def read_effects(
    draft: Draft, actor: Value, items: list[Value], by_key: Mapping[str, str]
) -> dict[Value, list[Named]]:
    """By the actor or the item that has them. `by_key` are our stats, by Foundry's keys.

    "Raise to" and "set" become the difference that they make to the card as it is now.
    """
    found: dict[Value, list[Named]] = defaultdict(list)
    held: dict[str, int] = defaultdict(int)
    targets: dict[str, str] = {}
    for key, stat in by_key.items():
        base = f"system.attributes.{key}" if stat in ATTRIBUTES else f"system.skills.{key}.value"
        bonus = f"system.{'attribute' if stat in ATTRIBUTES else 'skill'}bonuses.{key}"
        targets |= {base: stat, bonus: stat}
        held[base] = stats.level(draft.card, stat)
        if stat in ATTRIBUTES:
            targets[f"system.modifiers.{key}"] = stat
            modifier = held[f"system.modifiers.{key}"] = actor["system"]["modifiers"][key].whole()
            found[actor] += _effects(draft, _("Modifiers"), stat, modifier)
    changes = [
        each
        for owner in (actor, *items)
        for each in _changes(draft, owner, owner is actor, targets)
    ]
    for mode, key, value, owner, name in sorted(changes, key=lambda each: each.mode):
        now = held[key]
        new = now + value if mode == _ADDS else max(now, value) if mode == _RAISES else value
        found[owner] += _effects(draft, name, targets[key], new - now)
        held[key] = new if is_active(owner) else now
    return found


def is_active(owner: Value) -> bool:
    """Goods count while they are equipped, and a wound until it heals."""
    return all(owner["system"][key].flag(usual=True) for key in ("equipped", "isActive"))


def not_applied(draft: Draft, name: str, why: str) -> None:
    draft.set_aside(_("Effect not applied"), f"{name} ({why})")


def _effects(draft: Draft, name: str, stat: str, amount: int) -> list[Named]:
    kind: EffectKind = "points" if stat in ATTRIBUTES else "levels"
    amount = draft.number(name, amount, AMOUNTS[kind])
    return [Named(name, Effect(kind, amount, stat))] if amount else []


def _changes(
    draft: Draft, owner: Value, is_actor: bool, targets: Mapping[str, str]
) -> list[_Change]:
    changes = []
    for effect in owner["effects"].each():
        name = effect["name"].text() or effect["label"].text() or owner["name"].text()
        if effect["disabled"].flag():
            not_applied(draft, name, _("it is switched off"))
            continue
        if not (is_actor or effect["transfer"].flag()):
            not_applied(draft, name, _("it does not pass to the character"))
            continue
        unknown = []
        for change in effect["changes"].each():
            key, mode = change["key"].text(), change["mode"].text()
            value = _number(change["value"])
            if key.casefold() in targets and mode in _MODES and value is not None:
                changes.append(_Change(mode, key.casefold(), value, owner, name))
            else:
                unknown.append(key[:60])
        if effect["system"]["scriptData"] or not effect["changes"]:
            unknown.append(_("it needs Foundry to work"))
        if unknown:
            not_applied(draft, name, listed(unknown))
    return changes


def _number(value: Value) -> int | None:
    """None for a formula."""
    try:
        return value.whole()
    except Refusal:
        return None
