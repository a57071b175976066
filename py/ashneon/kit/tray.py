"""What every dice tray shares. A game draws its own dice; the class `die` makes them tumble."""

from collections.abc import Iterable
from typing import SupportsFloat

from ashneon.core.log import Tone
from ashneon.core.moves import Action
from ashneon.core.text import percent
from ashneon.kit import tags as h
from ashneon.kit.actions import encode_action
from ashneon.kit.controls import aria, shortcut
from ashneon.kit.markup import Markup, Node, fill

_RUNG = (
    '<button class="rung" type="button" aria-pressed="{chosen}" data-do="{action}"{key}>'
    '<svg aria-hidden="true"><rect width="{width}" height="100%"/></svg>'
    "<span>{label}</span> <small>{hint}</small> <b>{chance}</b></button>"
)
_KEY = '<button type="button" data-do="{action}">{face}</button>'


def tray(label: str, result: int, *children: Node) -> Markup:
    """The felt. Pass the screen's `result`: each new one makes the dice tumble again."""
    return h.section(class_="tray", aria_label=label)[h.div(data_throw=str(result))[children]]


def verdict(word: str, tone: Tone, aside: Node = None) -> Markup:
    """Readable across the table. The app announces the log entry to screen readers."""
    return h.p(class_=f"verdict {tone}")[h.strong[word], " ", aside and h.span[aside]]


def working(*lines: Node) -> Markup:
    return h.div(".working")[[h.p[line] for line in lines if line]]


def rung(
    label: str, chance: SupportsFloat, action: Action, chosen: bool, hint: str = "", key: str = ""
) -> Markup:
    """A choice whose row is the bar of its chance."""
    return fill(
        _RUNG,
        chosen=aria(chosen),
        action=encode_action(action),
        width=f"{float(chance):.1%}",
        label=label,
        hint=hint,
        key=shortcut(key),
        chance=percent(chance),
    )


def ladder(label: str, rungs: Iterable[Node]) -> Markup:
    return h.div(class_="ladder", role="group", aria_label=label)[list(rungs)]


def keypad(label: str, keys: Iterable[tuple[Node, Action]]) -> Markup:
    """Big keys for entering real dice, one tap a face."""
    return h.div(class_="keypad", role="group", aria_label=label)[
        [fill(_KEY, action=encode_action(action), face=face) for face, action in keys]
    ]
