"""Tricks: the card's and the table's."""

from collections.abc import Callable

from msgspec.structs import replace

from ashneon.core.text import alphabetical, matches
from ashneon.core.words import _
from ashneon.games.neuroshima.character import stats
from ashneon.games.neuroshima.character.addresses import Editor
from ashneon.games.neuroshima.creation.addresses import Guide
from ashneon.games.neuroshima.effects.form_widgets import effect_lines
from ashneon.games.neuroshima.experience.addresses import Experience
from ashneon.games.neuroshima.model.card import Card, Trick
from ashneon.games.neuroshima.model.table import Table
from ashneon.games.neuroshima.rules.character import ATTRIBUTES
from ashneon.games.neuroshima.tricks.addresses import TrickForm
from ashneon.games.neuroshima.tricks.moves import Purpose, RemoveTrick
from ashneon.games.neuroshima.tricks.requirements import (
    meets,
    namesake,
    requirement_label,
    requirement_obstacle,
)
from ashneon.kit import tags as h
from ashneon.kit.actions import Play, Screen
from ashneon.kit.controls import button, icon, icon_button, switch
from ashneon.kit.fields import Choice, search_field
from ashneon.kit.layout import note, section
from ashneon.kit.markup import Node

# Of a longer list, those that the card qualifies for come first.
_SHOWN = 12


def tricks_screen(card: str, purpose: Purpose) -> Screen:
    if purpose == "buy":
        return Experience(card=card, part="tricks")
    return (
        Guide(card=card, step="trick") if purpose == "create" else Editor(card=card, part="tricks")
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
        effect_lines(trick.effects),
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
    table: Table,
    card: Card,
    screen: "Editor | Experience | Guide",
    purpose: Purpose,
    controls: Callable[[Trick], Node],
) -> Node:
    """A way to type a new trick, and the table's that the card lacks, the latest first."""
    lacking = [trick for trick in reversed(table.tricks) if not namesake(card.tricks, trick)]
    found = [trick for trick in lacking if matches(screen.search, trick.name)]
    if len(found) > _SHOWN:
        found[1:] = sorted(found[1:], key=lambda trick: bool(requirement_obstacle(card, trick)))
    blocks = [trick_block(card, trick, controls(trick)) for trick in found[:_SHOWN]]
    nothing = _("Tricks that you type in are kept here, for every card on the table.")
    more = len(found) - _SHOWN
    return [
        button([icon("plus"), _("Type in a trick")], TrickForm(card=card.id, purpose=purpose)),
        section(
            _("The table’s tricks"),
            (len(lacking) > _SHOWN or screen.search)
            and search_field(_("Find by name"), screen, "search"),
            blocks or note(_("Nothing matches that search.") if lacking else nothing),
            more > 0 and note(_("The search finds the other {count}.").format(count=more)),
        ),
    ]


def confirmation(screen: "Experience | Guide", trick: Trick) -> Node:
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


def trick_form(card: str, trick: Trick, purpose: Purpose) -> Screen:
    return TrickForm(
        card=card,
        purpose=purpose,
        was=trick.id,
        name=trick.name,
        effect=trick.effect,
        condition=trick.condition,
        requires=trick.requires,
        effects=trick.effects,
    )


def edit_button(card: Card, trick: Trick, purpose: Purpose) -> Node:
    label = _("Edit {name}").format(name=trick.name)
    return icon_button(icon("pencil"), label, trick_form(card.id, trick, purpose))
