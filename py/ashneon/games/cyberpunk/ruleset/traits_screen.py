"""The table's own lists of attributes and skills."""

from msgspec.structs import replace

from ashneon.core.words import _
from ashneon.games.cyberpunk.model.ruleset import Trait
from ashneon.games.cyberpunk.model.table import Table
from ashneon.games.cyberpunk.model.traits import FIXED, Kind, usual_name
from ashneon.games.cyberpunk.ruleset.addresses import TraitLists
from ashneon.games.cyberpunk.ruleset.moves import (
    AddTrait,
    RemoveTrait,
    RenameTrait,
    clears_levels,
    levels_in_use,
)
from ashneon.games.cyberpunk.ruleset.widgets import editing_page
from ashneon.kit import tags as h
from ashneon.kit.actions import Play
from ashneon.kit.controls import button, icon, icon_button
from ashneon.kit.fields import form, text_field
from ashneon.kit.game import Page, Scene, draws
from ashneon.kit.layout import note, section
from ashneon.kit.markup import Node


@draws(TraitLists)
def draw(screen: TraitLists, scene: Scene[Table]) -> Page:
    body = [
        _list(scene.table, screen, "attributes", _("Attributes"), _("New attribute")),
        _list(scene.table, screen, "skills", _("Skills"), _("New skill")),
    ]
    return editing_page(scene.table, screen.ruleset, _("Attributes and skills"), body)


def _list(table: Table, screen: TraitLists, kind: Kind, title: str, new: str) -> Node:
    fixed = ", ".join(map(usual_name, FIXED[kind]))
    add = Play(AddTrait(kind, getattr(screen, kind), screen.ruleset), replace(screen, **{kind: ""}))
    return section(
        title,
        note(_("The rules depend on these, so they stay: {names}.").format(names=fixed)),
        [
            _trait(table, screen.ruleset, kind, t)
            for t in table.rules_of(screen.ruleset).traits(kind)
            if t.key not in FIXED[kind]
        ],
        form(add, h.div(".with-button")[text_field(new, screen, kind), button(_("Add"), add)]),
    )


def _trait(table: Table, key: str, kind: Kind, trait: Trait) -> Node:
    lost = ", ".join(levels_in_use(table, kind, trait.key))
    clears = clears_levels(table, table.rules_of(key), kind, trait.key)
    effect = _("Removing it clears: {levels}") if clears else _("Removing it sets aside: {levels}")
    remove = _("Remove {name}").format(name=trait.label)
    return h.div(".trait")[
        h.div(".with-button")[
            text_field(trait.label, RenameTrait(kind, trait.key, trait.label, key), "name"),
            icon_button(
                icon("trash-2"), remove, Play(RemoveTrait(kind, trait.key, key), toast=True)
            ),
        ],
        h.small[effect.format(levels=lost) if lost else _("No card uses it")],
    ]
