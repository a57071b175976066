"""Rulings to choose from."""

from collections.abc import Callable, Iterable

from msgspec.structs import replace

from ashneon.core.moves import Action
from ashneon.core.words import _
from ashneon.games.cyberpunk.model.ruleset import RuleSet
from ashneon.games.cyberpunk.model.rulings import RULINGS, Rulings
from ashneon.games.cyberpunk.model.table import Table
from ashneon.games.cyberpunk.ruleset.addresses import RuleSets
from ashneon.games.cyberpunk.ruleset.words import card_effects
from ashneon.kit import tags as h
from ashneon.kit.controls import Option, chips
from ashneon.kit.fields import stepper
from ashneon.kit.game import Page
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


def sentences(lines: Iterable[str]) -> Node:
    return h.ul(".sentences")[[h.li[line] for line in lines]]


def effects_on_cards(table: Table, rules: RuleSet) -> Node:
    effects = card_effects(table, rules)
    if not effects:
        return h.p[_("No card changes.")]
    return h.ul(".sentences")[[h.li[h.b[who, ": "], what] for who, what in effects]]


def editing_page(table: Table, key: str, title: str, body: Node) -> Page:
    """A screen on which one rule set is changed."""
    return Page(title, body, table.rules_of(key).label, tab="table", back=RuleSets(ruleset=key))
