"""Things to type in. There is no Save button: a field sends its action as soon as it is left.

Each is bound to one field of an action, shows that field's value, and sends the action with the
new one. Bound to a move (`SetLevel(card, key, level=3)`, "level") it edits the table; bound to the
current screen it keeps a draft in the URL. A tap first sends whatever is still being typed, so
a button built from the screen's draft always sees it. Wrong input is refused before any move runs.
Dots reach into nested models and dicts: "first.difficulty". A field that `msgspec.field` renames
goes by its name in the JSON.
"""

from collections.abc import Iterable
from typing import Any, NamedTuple

from ashneon.core.decoding import MAX_BYTES
from ashneon.core.model import NAME_LENGTH, TEXT_LENGTH
from ashneon.core.moves import Action
from ashneon.core.span import Span
from ashneon.core.words import _
from ashneon.kit import tags as h
from ashneon.kit.actions import encode_action
from ashneon.kit.controls import icon, small_print
from ashneon.kit.layout import cached
from ashneon.kit.markup import Markup, Node


class Choice(NamedTuple):
    value: str
    label: str


def stepper(
    label: str,
    action: Action,
    field: str,
    span: Span,
    *,
    step: int = 1,
    hint: str = "",
    amount: bool = False,
) -> Markup:
    """A whole number. Its buttons are named "Decrease <label>" and "Increase <label>".

    In an `amount`, such as money, experience or ammunition, "+5" adds and "-5" takes away.
    """
    number = _number(label, action, field, span)(
        inputmode="tel" if amount else "numeric",
        data_amount=amount,
        title=amount and _("Type +5 to add, or −5 to take away"),
    )
    less, more = (
        _("Decrease {label}").format(label=label),
        _("Increase {label}").format(label=label),
    )
    return h.div(".stepper")[
        h.span[label, small_print(hint)],
        h.button(type="button", data_step=-step, aria_label=less)["−"],
        number,
        h.button(type="button", data_step=step, aria_label=more)["+"],
    ]


def number_cell(label: str, action: Action, field: str, span: Span, *, usual: int) -> Markup:
    """A number in a `run`. Once no further digit could stay within `usual`, the next is entered."""
    number = _number(label, action, field, span)(inputmode="numeric", data_full=usual)
    return h.label(".cell")[h.span[label], number]


def _number(label: str, action: Action, field: str, span: Span) -> h.Element:
    value = _value(action, field)
    return h.input(
        **_bound(label, action, field),
        type="text",  # a "number" drops a comma or a plus before the app can see it
        role="spinbutton",
        autocomplete="off",
        value=value,
        aria_valuenow=value,
        aria_valuemin=span.low,
        aria_valuemax=span.high,
    )


def run(*children: Node) -> Markup:
    """Fields that are typed one after another: Enter moves on, as does a space in a number."""
    return h.div(class_="stack", data_run=True)[children]


def text_field(
    label: str, action: Action, field: str, *, limit: int = NAME_LENGTH, example: str = ""
) -> Markup:
    """One line, trimmed. Text past `limit` is refused and left in the box, never cut."""
    return _labelled(
        label,
        h.input(
            **_bound(label, action, field),
            type="text",
            value=_value(action, field),
            data_limit=limit,
            placeholder=example or None,
            autocomplete="off",
        ),
    )


def text_area(
    label: str,
    action: Action,
    field: str,
    *,
    limit: int = TEXT_LENGTH,
    example: str = "",
    live: bool = False,
) -> Markup:
    """A `live` one sends at every pause in typing, and its text is not trimmed."""
    return _labelled(
        label,
        h.textarea(
            **_bound(label, action, field),
            rows=3,
            data_limit=limit,
            data_live=live,
            placeholder=example or None,
        )[_value(action, field)],
    )


def search_field(label: str, action: Action, field: str) -> Markup:
    """Sends on every key. Filter with `core.text.matches`."""
    return h.div(".search")[
        icon("search"),
        h.input(
            **_bound(label, action, field),
            type="search",
            value=_value(action, field),
            data_limit=NAME_LENGTH,
            data_live=True,
            placeholder=label,
            autocomplete="off",
        ),
    ]


def select(label: str, action: Action, field: str, choices: Iterable[Choice]) -> Markup:
    """The phone's own picker, for a string or string-enum field with many values."""
    current = _value(action, field)
    chosen = getattr(current, "value", current)
    options = _options(tuple(choices), chosen)
    return _labelled(label, h.select(**_bound(label, action, field))[options])


@cached
def _options(choices: tuple[Choice, ...], chosen: str) -> Node:
    return [h.option(value=value, selected=value == chosen)[text] for value, text in choices]


def file_button(label: str, *, several: bool = False) -> Node:
    """The app works out what is chosen: a backup, a card, or pictures of a code's parts."""
    # No `accept`: phones hide the files whose type they do not know.
    field = h.input(type="file", class_="sr-only", data_limit=MAX_BYTES, multiple=several)
    return h.label(".button.file")[icon("folder-open"), label, field]


def form(submit: Action, *children: Node) -> Markup:
    """Fields in which Enter also sends `submit`. Draw its button too, here or in the action bar."""
    return h.div(class_="stack", data_submit=encode_action(submit))[children]


def _value(action: Action, field: str) -> Any:
    value: Any = action
    for name in field.split("."):
        if isinstance(value, dict):
            value = value[name]
        else:
            place = value.__struct_encode_fields__.index(name)
            value = getattr(value, value.__struct_fields__[place])
    return value


def _bound(label: str, action: Action, field: str) -> dict[str, str]:
    return {"name": field, "aria-label": label, "data-do": encode_action(action)}


def _labelled(label: str, control: Node) -> Markup:
    return h.label(".field")[h.span[label], control]
