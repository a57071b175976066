"""A result that a player rolls on their own phone and calls out, and the GM's way to take it."""

from collections.abc import Iterable
from typing import NamedTuple

from ashneon.core.log import Tone
from ashneon.core.model import derived_id
from ashneon.core.moves import Action
from ashneon.core.words import _
from ashneon.kit import tags as h
from ashneon.kit.controls import tap
from ashneon.kit.markup import Markup, Node
from ashneon.kit.tray import tray

LONGEST_NUMBER = 3


class Call(NamedTuple):
    label: str
    action: Action
    key: str = ""


def waiting_to_call(dice: Node = None) -> Markup:
    advice = _("Roll when the GM asks, and call out the result. The GM rolls the other side.")
    return tray(_("Dice tray"), 0, dice, h.p(".dim.waiting-to-call")[advice])


def result_to_call(result: int | str, unit: str, tone: Tone = "plain") -> Markup:
    """For a tray. There is no verdict, since only the GM knows the other side."""
    return h.p(class_=f"to-call {tone}")[
        h.small[_("Tell the GM")],
        " ",
        h.strong(class_=_look(str(result)))[result],
        " ",
        h.span[unit],
    ]


def sized(label: str, dice: str) -> Markup:
    """The label of a button that rolls at once, and so says what it rolls."""
    return h.span(".with-hint")[label, " ", h.small[dice]]


def called_keys(name: str, calls: Iterable[Call], side: str = "") -> Markup:
    """The ids keep the key under a finger from being redrawn as another. `side` tells two apart."""
    label = _("Or tap what {name} calls out").format(name=name)
    keys = [
        tap(_look(word), action, key, id=f"called-{side}{derived_id(word)}")[word]
        for word, action, key in calls
    ]
    return h.div(".called", role="group", aria_label=label)[
        h.small(aria_hidden="true")[label], h.div[keys]
    ]


def _look(result: str) -> str:
    return "word" if len(result) > LONGEST_NUMBER else "number"
