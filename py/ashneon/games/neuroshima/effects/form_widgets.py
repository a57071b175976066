"""The short form of an effect: first its kind, then the few things that this kind asks."""

from collections.abc import Callable, Iterable

from msgspec.structs import replace

from ashneon.core.model import changed
from ashneon.core.text import alphabetical
from ashneon.core.words import N_, _
from ashneon.games.neuroshima.character import stats
from ashneon.games.neuroshima.character.edits import full_words
from ashneon.games.neuroshima.effects.addresses import NextEffect, with_draft
from ashneon.games.neuroshima.effects.sentences import (
    PACK_BY_KEY,
    clause,
    object_label,
    scope_label,
    sentence,
)
from ashneon.games.neuroshima.model.card import OwnAbility
from ashneon.games.neuroshima.rules.character import ATTRIBUTES, PACK_OF
from ashneon.games.neuroshima.rules.effects import (
    AMOUNTS,
    LENGTHS,
    MAX_EFFECTS,
    OBJECTS,
    SITUATIONS,
    Effect,
)
from ashneon.kit import tags as h
from ashneon.kit.actions import Screen
from ashneon.kit.controls import Option, button, chips, icon, icon_button, switch
from ashneon.kit.fields import Choice, select, stepper, text_field
from ashneon.kit.layout import note
from ashneon.kit.markup import Node

# Each kind's name, and the effect that its form starts from.
KINDS = (
    (N_("Per cent"), Effect("percent", -20)),
    (N_("Steps of difficulty"), Effect("steps", -1)),
    (N_("Levels of an ability"), Effect("levels", 1)),
    (N_("Points of an attribute"), Effect("points", 1, "build")),
    (N_("One ability added to another"), Effect("ability", on="hiding", of="hunting")),
    (N_("A penalty waived"), Effect("waive", of="load")),
    (N_("A penalty halved"), Effect("halve", of="load")),
    (N_("An action’s segments"), Effect("segments", 1, of="draw")),
    (N_("A reroll"), Effect("reroll", of="die")),
    (N_("A ceiling on difficulty"), Effect("ceiling", of="hard")),
    (N_("Pain tests passed"), Effect("painless", of="light")),
)
_DURATIONS = {
    "": N_("Always at hand"),
    "rounds": N_("Some rounds"),
    "fight": N_("The whole fight"),
    "hours": N_("Some hours"),
    "days": N_("Some days"),
}


def effect_lines(effects: Iterable[Effect]) -> Node:
    return [h.p(".ns-effect")[sentence(each)] for each in effects]


def effects_form(
    screen: Screen,
    draft: NextEffect,
    effects: tuple[Effect, ...],
    holding: Callable[[tuple[Effect, ...]], Screen],
    own: Iterable[OwnAbility] = (),
    *,
    harmful: bool = False,
) -> Node:
    """The `screen` keeps the `draft` as its `next`. `holding` gives it with other effects."""
    lines = [
        effect_line(each, holding(effects[:place] + effects[place + 1 :]))
        for place, each in enumerate(effects)
    ]
    added = holding(with_draft(effects, draft))
    return [
        lines and h.ul(".ns-lines")[lines],
        note(full_words(MAX_EFFECTS))
        if len(effects) >= MAX_EFFECTS
        else next_effect(screen, draft, added, own, harmful=harmful),
    ]


def effect_line(effect: Effect, without: Screen, hint: Node = None) -> Node:
    remove = _("Remove {name}").format(name=clause(effect))
    return h.li[h.span[sentence(effect), hint], icon_button(icon("x"), remove, without)]


def next_effect(
    screen: Screen,
    draft: NextEffect,
    added: Screen,
    own: Iterable[OwnAbility],
    *,
    harmful: bool = False,
) -> Node:
    """What is `harmful`, a status or a disease, starts as a penalty, and has its own time."""
    if draft is None:
        return button([icon("plus"), _("Add an effect")], changed(screen, next="kind"))
    cancel = button(_("Cancel"), changed(screen, next=None), "quiet")
    if draft == "kind":
        kinds = (
            Option(_(name), changed(screen, next=_worse(start) if harmful else start), False)
            for name, start in KINDS
        )
        return h.div(".panel.stack")[chips(_("Kind of effect"), kinds), cancel]
    durations = (Choice(key, _(name)) for key, name in _DURATIONS.items())
    once = changed(screen, next=replace(draft, once=not draft.once))
    return h.div(".panel.stack")[
        _particulars(screen, draft, [each.name for each in own]),
        text_field(_("Only when"), screen, "next.when", example=_("in a forest, at night…")),
        not harmful
        and [
            switch(_("Once a game session"), draft.once, once),
            select(_("Duration"), screen, "next.lasts", durations),
            draft.lasts not in ("", "fight")
            and stepper(_("How many"), screen, "next.length", LENGTHS),
        ],
        h.p(".ns-effect", aria_live="polite")[sentence(draft)],
        h.div(".cluster")[button(_("Add the effect"), changed(added, next=None)), cancel],
    ]


def _worse(effect: Effect) -> Effect:
    return effect if effect.kind == "segments" else replace(effect, amount=-effect.amount)


def _sorted(keys: Iterable[str], label: Callable[[str], str]) -> list[Choice]:
    choices = (Choice(key, label(key)) for key in keys)
    return sorted(choices, key=lambda choice: alphabetical(choice.label))


def _particulars(screen: Screen, draft: Effect, own: list[str]) -> Node:
    kind = draft.kind
    name = next(_(name) for name, start in KINDS if start.kind == kind)
    abilities = _sorted((*PACK_OF, *own), stats.label)
    objects = [Choice(each, object_label(draft, each)) for each in OBJECTS.get(kind, ())]
    scopes = [Choice(each, scope_label(each)) for each in ("", *ATTRIBUTES)]
    situations = [Choice(key, _(each.words)) for key, each in SITUATIONS.items()]
    hint = _("Below 0 is easier") if kind in ("percent", "steps") else ""
    step = 5 if kind == "percent" else 1
    return [
        kind in OBJECTS and select(name, screen, "next.of", objects),
        kind == "ability" and select(_("The ability that is added"), screen, "next.of", abilities),
        kind in AMOUNTS
        and stepper(
            _("Segments") if kind == "segments" else name,
            screen,
            "next.amount",
            AMOUNTS[kind],
            step=step,
            hint=hint,
        ),
        kind not in ("segments", "painless")
        and select(
            _("Applies to"),
            screen,
            "next.on",
            scopes + abilities + _sorted(PACK_BY_KEY, scope_label),
        ),
        kind != "painless"
        and select(
            _("Weapon or action"), screen, "next.during", [Choice("", _("any")), *situations]
        ),
    ]
