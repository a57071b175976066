"""Rulings to choose from."""

from collections.abc import Callable

from msgspec.structs import replace

from ashneon.core.moves import Action
from ashneon.core.words import _
from ashneon.games.cyberpunk.model.table import Rulings
from ashneon.games.cyberpunk.ruleset.entries import RULINGS
from ashneon.kit import tags as h
from ashneon.kit.controls import Option, chips
from ashneon.kit.markup import Node


def ruling_chips(rulings: Rulings, choose: Callable[[Rulings], Action]) -> Node:
    return [
        h.div(class_=f"field even ruling-{key}")[
            h.span[_(question)],
            chips(
                _(question),
                [
                    Option(
                        _(label),
                        choose(replace(rulings, **{key: value})),
                        value == getattr(rulings, key),
                    )
                    for value, label in answers.items()
                ],
            ),
        ]
        for key, (question, answers) in RULINGS.items()
    ]
