"""What every dice tray shares. A game draws its own dice; the class `die` makes them tumble."""

from collections.abc import Iterable
from typing import SupportsFloat

from ashneon.core.log import Tone
from ashneon.core.moves import Action
from ashneon.core.text import percent
from ashneon.core.words import _
from ashneon.kit import tags as h
from ashneon.kit.actions import CopyRoll, Explain
from ashneon.kit.controls import aria, button, icon, icon_button, tap
from ashneon.kit.markup import Markup, Node


def tray(label: str, result: int, *children: Node, tools: bool = True) -> Markup:
    """The felt. Pass the screen's `result`: each new one makes the dice tumble again."""
    return h.section(class_="tray", aria_label=label)[
        h.div(data_throw=str(result))[children], bool(result) and tools and roll_tools(result)
    ]


def roll_tools(step: int) -> Markup:
    return h.span(".roll-tools.no-print")[
        icon_button(icon("copy"), _("Copy as text"), CopyRoll(step)),
        button(_("Why?"), Explain(step), "quiet"),
    ]


def verdict(word: str, tone: Tone, aside: Node = None) -> Markup:
    """Readable across the table. The app announces the log entry to screen readers."""
    return h.p(class_=f"verdict {tone}")[h.strong[word], " ", aside and h.span[aside]]


def working(*lines: Node) -> Markup:
    return h.div(".working")[[h.p[line] for line in lines if line]]


def rung(
    label: str,
    chance: SupportsFloat,
    action: Action,
    chosen: bool,
    hint: str = "",
    key: str = "",
    id: str | None = None,
) -> Markup:
    """A choice whose row is the bar of its chance."""
    bar = h.svg(aria_hidden="true")[h.rect(width=f"{float(chance):.1%}", height="100%")]
    return tap("rung", action, key, id=id, aria_pressed=aria(chosen))[
        bar, h.span[label], " ", h.small[hint], " ", h.b[percent(chance)]
    ]


def ladder(label: str, rungs: Iterable[Node]) -> Markup:
    return h.div(class_="ladder", role="group", aria_label=label)[list(rungs)]


def keypad(label: str, keys: Iterable[tuple[Node, Action]]) -> Markup:
    """Big keys for entering real dice, one tap a face."""
    return h.div(class_="keypad", role="group", aria_label=label)[
        [tap("", action)[face] for face, action in keys]
    ]
