"""Things to tap. Each carries an action; one listener in the page hands it to the app."""

import functools
from collections.abc import Iterable
from typing import Literal, NamedTuple

from ashneon.core.moves import Action
from ashneon.kit import tags as h
from ashneon.kit.actions import encode_action
from ashneon.kit.markup import Markup, Node

Look = Literal["plain", "primary", "quiet", "danger"]


class Option(NamedTuple):
    label: Node
    action: Action
    chosen: bool = False
    key: str = ""


@functools.cache
def icon(name: str) -> Markup:
    """A Lucide icon. Pass a literal: the build looks for these calls to fill the sprite."""
    return h.svg(".icon", aria_hidden="true")[h.use(href=f"#i-{name}")]


def aria(flag: bool) -> str:
    return "true" if flag else "false"


def tap(look: str, action: Action, key: str = "", **attributes: h.Attribute) -> h.Element:
    """A button of any look, which takes its content in square brackets."""
    return h.button(
        class_=look or None,
        type="button",
        data_do=encode_action(action),
        aria_keyshortcuts=key or None,
        **attributes,
    )


def button(
    label: Node, action: Action, look: Look = "plain", *, key: str = "", repeats: bool = False
) -> Markup:
    """`key` is a one-letter shortcut: "r" rolls and "n" is the next turn.

    A double tap counts once if the move changes the table. With `repeats`, as for one more point
    of damage, every tap of a quick run counts.
    """
    return tap(f"button {look}", action, key, data_repeats=repeats)[label]


def labelled_button(content: Node, label: str, action: Action) -> Markup:
    """For one of many that read alike: `label` says which, and begins with the visible words."""
    return tap("button plain", action, aria_label=label)[content]


def icon_button(
    picture: Node, label: str, action: Action, *, key: str = "", repeats: bool = False
) -> Markup:
    return tap(
        "button square quiet", action, key, aria_label=label, title=label, data_repeats=repeats
    )[picture]


def chips(label: str, options: Iterable[Option], *extra: Node, strip: bool = False) -> Markup:
    """A row of choices. It wraps; as a `strip` it scrolls sideways and keeps the choice in view."""
    choices = [
        tap("chip", action, key, aria_pressed=aria(chosen))[text]
        for text, action, chosen, key in options
    ]
    return h.div(".chips.strip" if strip else ".chips", role="group", aria_label=label)[
        choices, extra
    ]


def switch(label: str, on: bool, toggle: Action, hint: str = "") -> Markup:
    return tap("switch", toggle, role="switch", aria_checked=aria(on))[
        h.span[label, small_print(hint)]
    ]


def tile(label: Node, value: Node, action: Action, *, chosen: bool | None = None) -> Markup:
    """A name with its number, such as an ability. Put them in a `.tiles` grid."""
    pressed = chosen is not None and aria(chosen)
    return tap("tile", action, aria_pressed=pressed)[h.span[label], " ", h.b[value]]


def row(picture: Node, title: Node, hint: Node, action: Action) -> Markup:
    """A full-width line that leads somewhere. Put them in a `.rows` list."""
    words = h.span[h.strong[title], small_print(hint)]
    return tap("row", action)[picture, words, icon("chevron-right")]


def fold(title: Node, state: Node, opened: bool, toggle: Action) -> Markup:
    """A line that says how some choices stand. The screen draws them only while it is `opened`."""
    arrow = icon("chevron-up") if opened else icon("chevron-down")
    words = h.span[h.strong[title], small_print(state)]
    return tap("row", toggle, aria_expanded=aria(opened))[icon("sliders-horizontal"), words, arrow]


def window_row(picture: Node, title: Node, hint: Node, address: str) -> Markup:
    """A `row` that opens a second window."""
    return h.a(".row", href=address, target="_blank")[
        picture, h.span[h.strong[title], small_print(hint)], icon("external-link")
    ]


def small_print(hint: Node) -> Markup:
    return h.small[" ", hint] if hint else Markup()
