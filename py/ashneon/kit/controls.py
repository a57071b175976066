"""Things to tap. Each carries an action; one listener in the page hands it to the app."""

import functools
from collections.abc import Iterable
from typing import Literal, NamedTuple

from ashneon.core.moves import Action
from ashneon.kit import tags as h
from ashneon.kit.actions import encode_action
from ashneon.kit.markup import Markup, Node, drawn, fill

Look = Literal["plain", "primary", "quiet", "danger"]

_NOTHING = Markup()
_PRESSED = {
    True: Markup(' aria-pressed="true"'),
    False: Markup(' aria-pressed="false"'),
    None: _NOTHING,
}


class Option(NamedTuple):
    label: Node
    action: Action
    chosen: bool = False
    key: str = ""


@functools.cache
def icon(name: str) -> Markup:
    """A Lucide icon. Pass a literal: the build looks for these calls to fill the sprite."""
    return fill('<svg class="icon" aria-hidden="true"><use href="#i-{name}"/></svg>', name=name)


def aria(flag: bool) -> str:
    return "true" if flag else "false"


def button(
    label: Node, action: Action, look: Look = "plain", *, key: str = "", repeats: bool = False
) -> Markup:
    """`key` is a one-letter shortcut: "r" rolls and "n" is the next turn.

    A double tap counts once if the move changes the table. With `repeats`, as for one more point
    of damage, every tap of a quick run counts.
    """
    marks = fill("{key} data-repeats", key=shortcut(key)) if repeats else shortcut(key)
    return _button(f"button {look}", action, label, marks)


def labelled_button(content: Node, label: str, action: Action) -> Markup:
    """For one of many that read alike: `label` says which, and begins with the visible words."""
    return _button("button plain", action, content, fill(' aria-label="{label}"', label=label))


def icon_button(picture: Node, label: str, action: Action, *, key: str = "") -> Markup:
    named = fill(' aria-label="{label}" title="{label}"{key}', label=label, key=shortcut(key))
    return _button("button square quiet", action, picture, named)


def chips(label: str, options: Iterable[Option], *extra: Node, strip: bool = False) -> Markup:
    """A row of choices. It wraps; as a `strip` it scrolls sideways and keeps the choice in view."""
    choices = [
        _button("chip", action, text, Markup(_PRESSED[bool(chosen)] + shortcut(key)))
        for text, action, chosen, key in options
    ]
    return fill(
        '<div class="{kind}" role="group" aria-label="{label}">{chips}</div>',
        kind="chips strip" if strip else "chips",
        label=label,
        chips=[*choices, *extra],
    )


def switch(label: str, on: bool, toggle: Action, hint: str = "") -> Markup:
    words = fill("<span>{label}{hint}</span>", label=label, hint=small_print(hint))
    return _button("switch", toggle, words, fill(' role="switch" aria-checked="{on}"', on=aria(on)))


def tile(label: Node, value: Node, action: Action, *, chosen: bool | None = None) -> Markup:
    """A name with its number, such as an ability. Put them in a `.tiles` grid."""
    words = fill("<span>{label}</span> <b>{value}</b>", label=label, value=value)
    return _button("tile", action, words, _PRESSED[chosen])


def row(picture: Node, title: Node, hint: Node, action: Action) -> Markup:
    """A full-width line that leads somewhere. Put them in a `.rows` list."""
    words = fill("<span><strong>{title}</strong>{hint}</span>", title=title, hint=small_print(hint))
    return _button("row", action, [picture, words, icon("chevron-right")], _NOTHING)


def window_row(picture: Node, title: Node, hint: Node, address: str) -> Markup:
    """A `row` that opens a second window."""
    return h.a(".row", href=address, target="_blank")[
        picture, h.span[h.strong[title], small_print(hint)], icon("external-link")
    ]


def small_print(hint: Node) -> Markup:
    return fill("<small> {hint}</small>", hint=hint) if hint else _NOTHING


@functools.cache
def shortcut(key: str) -> Markup:
    return fill(' aria-keyshortcuts="{key}"', key=key) if key else _NOTHING


def _button(kind: str, action: Action, content: Node, attributes: Markup) -> Markup:
    # Not a `fill`, since buttons are most of what a tap draws.
    start = f'<button class="{kind}" type="button" data-do="{drawn(encode_action(action))}"'
    return Markup(f"{start}{attributes}>{drawn(content)}</button>")
