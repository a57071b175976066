"""Tricks: the card's and the table's."""

from collections.abc import Callable

from msgspec.structs import replace

from ashneon.core.text import alphabetical
from ashneon.core.words import _
from ashneon.games.neuroshima import screens
from ashneon.games.neuroshima.model import stats
from ashneon.games.neuroshima.model.card import Card, Trick
from ashneon.games.neuroshima.model.table import Table
from ashneon.games.neuroshima.model.tricks import meets, namesake, requirement_label
from ashneon.games.neuroshima.moves.tricks import Purpose, RemoveTrick
from ashneon.games.neuroshima.rules.character import ATTRIBUTES
from ashneon.kit import tags as h
from ashneon.kit.actions import Play, Screen
from ashneon.kit.controls import button, icon, icon_button, switch
from ashneon.kit.fields import Choice
from ashneon.kit.layout import note, section
from ashneon.kit.markup import Node


def tricks_screen(card: str, purpose: Purpose) -> Screen:
    if purpose == "buy":
        return screens.Experience(card=card, part="tricks")
    return (
        screens.Guide(card=card, step="trick")
        if purpose == "create"
        else screens.Editor(card=card, part="tricks")
    )


def trick_block(card: Card, trick: Trick, *controls: Node) -> Node:
    requirements = [
        h.li(".good")["✓ ", requirement_label(each)]
        if meets(card, each)
        else h.li(".bad")[
            "✕ ", _("Missing: {requirements}").format(requirements=requirement_label(each))
        ]
        for each in trick.requires
    ]
    if trick.condition:
        requirements.append(h.li(".dim")["◦ ", trick.condition])
    return h.article(".panel.stack.ns-trick")[
        h.h3[trick.name],
        trick.effect and h.p(".prose")[trick.effect],
        requirements and h.ul[requirements],
        controls,
    ]


def owned_tricks(card: Card, purpose: Purpose) -> Node:
    return [
        trick_block(
            card,
            trick,
            h.div(".cluster")[
                button(_("Take off the card"), Play(RemoveTrick(card.id, trick.id), toast=True)),
                edit_button(card, trick, purpose),
            ],
        )
        for trick in card.tricks
    ]


def table_tricks(
    table: Table, card: Card, purpose: Purpose, controls: Callable[[Trick], Node]
) -> Node:
    """A way to type a new trick, and those typed so far that the card lacks."""
    blocks = [
        trick_block(card, trick, controls(trick))
        for trick in reversed(table.tricks)
        if not namesake(card.tricks, trick)
    ]
    nothing = note(_("Tricks that you type in are kept here, for every card on the table."))
    return [
        button(
            [icon("plus"), _("Type in a trick")], screens.TrickForm(card=card.id, purpose=purpose)
        ),
        section(_("The table’s tricks"), blocks or nothing),
    ]


def confirmation(screen: "screens.Experience | screens.Guide", trick: Trick) -> Node:
    on = screen.confirmed == trick.id
    toggle = replace(screen, confirmed="" if on else trick.id)
    return trick.condition and switch(_("The condition holds"), on, toggle)


def stat_choices(card: Card, keep: Callable[[str], bool]) -> list[Choice]:
    names = [stat for each in ATTRIBUTES for stat in (each, *stats.abilities(card, each))]
    found = (Choice(stat, stats.label(stat)) for stat in names if keep(stat))
    ordered = sorted(
        found, key=lambda choice: (choice.value not in ATTRIBUTES, alphabetical(choice.label))
    )
    return [Choice("", _("Choose…")), *ordered]


def edit_button(card: Card, trick: Trick, purpose: Purpose) -> Node:
    form = screens.TrickForm(
        card=card.id,
        purpose=purpose,
        was=trick.id,
        name=trick.name,
        effect=trick.effect,
        condition=trick.condition,
        requires=trick.requires,
    )
    return icon_button(icon("pencil"), _("Edit {name}").format(name=trick.name), form)
