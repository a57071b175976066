"""Preparing encounters, and offering them where a fight starts."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from ashneon.core.model import Name, Named, lookup
from ashneon.core.moves import Action, Outcome
from ashneon.core.words import _, pgettext
from ashneon.kit import tags as h
from ashneon.kit.actions import Play, Screen
from ashneon.kit.controls import button, icon, icon_button, labelled_button, row
from ashneon.kit.fields import stepper, text_area, text_field
from ashneon.kit.game import GameScreen, Page, Scene, Tab
from ashneon.kit.layout import empty, note, section
from ashneon.kit.markup import Node
from ashneon.play.encounters.model import GROUP_SIZE, Encounter, Group
from ashneon.play.encounters.moves import (
    AddEncounter,
    DeleteEncounter,
    DescribeEncounter,
    Prepared,
    ResizeGroup,
)


class Parts(NamedTuple):
    """What a game brings to the editor of one encounter."""

    stats: Sequence[str]
    """Each group's stat block, in a line."""
    templates: Iterable[tuple[str, Action]]
    """A name, and the move that adds one such enemy."""
    own_block: Screen
    more: Node = None


class EncountersScreen(GameScreen[Prepared], tag=False):
    """The list, or with `encounter` the editor of one."""

    encounter: Name = ""

    def start(self, table: Prepared, encounter: str) -> Action:
        """Begin it with the whole party, or bring it into the fight that is going on."""
        raise NotImplementedError

    def parts(self, table: Prepared) -> Parts:
        raise NotImplementedError

    def tab(self) -> Tab:
        return Tab("encounters", _("Prepared encounters"), icon("map"), self, for_gm=True)

    def after(self, outcome: Outcome[Prepared]) -> Screen:
        return replace(self, encounter=outcome.new_card or self.encounter)

    def draw(self, scene: Scene[Prepared]) -> Page:
        table, listing = scene.table, type(self)()
        if encounter := lookup(table.encounters, self.encounter):
            return self._editor(table, encounter, listing)
        advice = _("Name a group of enemies now, and start its fight later in one tap.")
        return Page(
            title=_("Prepared encounters"),
            tab="table",
            body=_rows(table.encounters, listing, lambda key: self.start(table, key))
            if table.encounters
            else empty(icon("map"), _("Nothing prepared yet"), advice),
            actions=button(_("Prepare an encounter"), Play(AddEncounter(), listing), "primary"),
        )

    def _editor(self, table: Prepared, encounter: Encounter[Named], listing: Screen) -> Page:
        key, parts = encounter.id, self.parts(table)
        groups = [_group(key, *pair) for pair in zip(encounter.groups, parts.stats, strict=True)]
        adding = [
            button([icon("plus"), name], move, repeats=True) for name, move in parts.templates
        ]
        delete = Play(DeleteEncounter(key), listing, toast=True)
        return Page(
            title=_("Encounter"),
            tab="table",
            back=listing,
            body=[
                text_field(
                    pgettext("of a thing", "Name"),
                    DescribeEncounter(key, name=encounter.name),
                    "name",
                ),
                text_area(
                    _("Note"),
                    DescribeEncounter(key, note=encounter.note),
                    "note",
                    example=_("Shown to the GM during the fight"),
                ),
                # Above the groups, so that these buttons stay put as the list grows.
                section(
                    _("Enemies"),
                    h.div(".cluster.templates", role="group", aria_label=_("Templates"))[
                        adding, button([icon("pencil"), _("Own stat block")], parts.own_block)
                    ],
                    groups or note(_("Tap a template once for each enemy.")),
                ),
                parts.more,
                h.div(".cluster")[
                    button([icon("copy"), _("Copy")], Play(AddEncounter(key), listing, toast=True)),
                    button([icon("trash-2"), _("Delete the encounter")], delete, "danger"),
                ],
            ],
            actions=[
                button(_("Start"), self.start(table, key)),
                button(_("Done"), listing, "primary"),
            ],
        )


def _group(encounter: str, group: Group[Named], stats: str) -> Node:
    name = group.block.name or _("Enemy")
    remove = Play(ResizeGroup(encounter, group.id, 0), toast=True)
    return h.div(".panel.stack.group")[
        h.div[
            stepper(name, ResizeGroup(encounter, group.id, group.count), "count", GROUP_SIZE),
            icon_button(icon("x"), _("Remove {name}").format(name=name), remove),
        ],
        h.small[stats],
    ]


def _rows(
    encounters: Iterable[Encounter[Named]],
    listing: EncountersScreen[Prepared],
    start: Callable[[str], Action],
) -> Node:
    return h.div(".encounters")[
        [
            h.div[
                row(None, each.title, each.summary(), replace(listing, encounter=each.id)),
                bool(each.groups)
                and labelled_button(
                    [icon("swords"), _("Start")],
                    _("Start: {name}").format(name=each.title),
                    start(each.id),
                ),
            ]
            for each in encounters
        ]
    ]


def offered_encounters(
    table: Prepared, listing: EncountersScreen[Prepared], start: Callable[[str], Action]
) -> Node:
    """A table that has prepared nothing sees nothing."""
    return bool(table.encounters) and section(
        _("Prepared encounters"), _rows(table.encounters, listing, start)
    )


def encounter_note(table: Prepared, running: str) -> Node:
    encounter = lookup(table.encounters, running)
    if encounter is None or not encounter.note:
        return None
    return h.p(".gm-note")[encounter.name and [h.b[encounter.name], " · "], encounter.note]
