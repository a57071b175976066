"""Rulings to choose from."""

from collections.abc import Callable

from msgspec.structs import replace

from ashneon.core.moves import Action
from ashneon.core.words import _
from ashneon.games.cyberpunk.model.rulings import RULINGS, Rulings
from ashneon.kit import tags as h
from ashneon.kit.controls import Option, chips
from ashneon.kit.fields import stepper
from ashneon.kit.markup import Node

Choose = Callable[[Rulings], Action]


def ruling_fields(rulings: Rulings, choose: Choose, path: str, *, further: bool) -> Node:
    """`path` leads to the rulings inside the action that `choose` makes."""
    fields = []
    for key, question in RULINGS.items():
        if question.further != further or not question.applies(rulings):
            continue
        ask, hint = _(question.ask), question.hint and _(question.hint)
        if question.span:
            fields.append(stepper(ask, choose(rulings), f"{path}.{key}", question.span, hint=hint))
            continue
        options = [
            Option(
                _(label), choose(replace(rulings, **{key: value})), value == getattr(rulings, key)
            )
            for value, label in question.answers.items()
        ]
        fields.append(h.div(class_=f"field even ruling-{key}")[h.span[ask], chips(ask, options)])
    return fields
