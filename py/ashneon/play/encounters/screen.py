"""Preparing encounters, and offering them where a fight starts."""

from collections.abc import Callable
from typing import Any

from ashneon.core.model import Named, lookup
from ashneon.core.moves import Action
from ashneon.core.text import dotted
from ashneon.core.words import _, pgettext
from ashneon.kit import tags as h
from ashneon.kit.actions import Play
from ashneon.kit.controls import button, icon, icon_button, labelled_button, row
from ashneon.kit.fields import stepper, text_area, text_field
from ashneon.kit.game import Page
from ashneon.kit.layout import empty, note, section
from ashneon.kit.markup import Node
from ashneon.play.encounters.model import GROUP_SIZE, Group
from ashneon.play.encounters.moves import (
    AddEncounter,
    AddGroup,
    DeleteEncounter,
    DescribeEncounter,
    ResizeGroup,
)
from ashneon.play.fight.addresses import EncountersScreen, FightScreens
from ashneon.play.fight.contract import Fighting, FightTable, bystanders, known_templates, rules_of

Start = Callable[[str, tuple[str, ...]], Action]
"""The game's move that starts an encounter, given its id and the party's."""


def usual_party(table: FightTable) -> tuple[str, ...]:
    """Who starts an encounter from its own screen. A running fight gets only the enemies."""
    rules = rules_of(table)
    party = (card for card in bystanders(table) if not (table.fight or card.secret))
    return tuple(card.id for card in party if rules.is_expected(card))


def encounters_page(
    screen: EncountersScreen[Fighting],
    table: Fighting,
    screens: FightScreens,
    start: Start,
    block_words: Callable[[Any], str],
    more: Node,
) -> Page:
    """`more` is offered for an encounter that has enemies."""
    listing, party = screens.encounters(), usual_party(table)
    encounter = lookup(table.encounters, screen.encounter)
    if encounter is None:
        advice = _("Name a group of enemies now, and start its fight later in one tap.")
        return Page(
            title=_("Prepared encounters"),
            tab="table",
            body=encounter_rows(table, screens, start, party)
            or empty(icon("map"), _("Nothing prepared yet"), advice),
            actions=button(_("Prepare an encounter"), Play(AddEncounter(), listing), "primary"),
        )
    key = encounter.id
    groups = [_group(key, group, block_words(group.block), screens) for group in encounter.groups]
    adding = [
        button([icon("plus"), name], AddGroup(key, block), repeats=True)
        for name, block in known_templates(table).items()
    ]
    own = button([icon("pencil"), _("Own stat block")], screens.enemies(encounter=key))
    delete = Play(DeleteEncounter(key), listing, toast=True)
    name, hint = pgettext("of a thing", "Name"), _("Shown to the GM during the fight")
    body = [
        text_field(name, DescribeEncounter(key, name=encounter.name), "name"),
        text_area(_("Note"), DescribeEncounter(key, note=encounter.note), "note", example=hint),
        section(
            _("Enemies"),
            # Above the groups, so that these buttons stay put as the list grows.
            h.div(".cluster.templates", role="group", aria_label=_("Templates"))[adding, own],
            groups or note(_("Tap a template once for each enemy.")),
        ),
        bool(groups) and more,
        h.div(".cluster")[
            button([icon("copy"), _("Copy")], Play(AddEncounter(key), listing, toast=True)),
            button([icon("trash-2"), _("Delete the encounter")], delete, "danger"),
        ],
    ]
    begin = button(_("Start"), Play(start(key, party), screens.order()))
    actions = [begin, button(_("Done"), listing, "primary")]
    return Page(_("Encounter"), body, actions=actions, tab="table", back=listing)


def _group(encounter: str, group: Group[Named], stats: str, screens: FightScreens) -> Node:
    edit = screens.enemies(
        encounter=encounter, group=group.id, count=group.count, entrance=group.entrance
    )
    name = group.block.name or _("Enemy")
    remove = Play(ResizeGroup(encounter, group.id, 0), toast=True)
    return h.div(".panel.stack.group")[
        h.div[
            stepper(name, ResizeGroup(encounter, group.id, group.count), "count", GROUP_SIZE),
            icon_button(icon("x"), _("Remove {name}").format(name=name), remove),
        ],
        h.div[
            h.small[dotted(stats, group.entrance.words())],
            icon_button(icon("pencil"), _("Change {name}").format(name=name), edit),
        ],
    ]


def encounter_rows(
    table: FightTable, screens: FightScreens, start: Start, party: tuple[str, ...]
) -> Node:
    rows = [
        h.div[
            row(None, each.title, each.summary(), screens.encounters(encounter=each.id)),
            bool(each.groups)
            and labelled_button(
                [icon("swords"), _("Start")],
                _("Start: {name}").format(name=each.title),
                Play(start(each.id, party), screens.order()),
            ),
        ]
        for each in table.encounters
    ]
    return bool(rows) and h.div(".encounters")[rows]
