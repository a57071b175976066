"""The parts of the form for new enemies that do not depend on a game's stat block."""

from typing import Any

from msgspec.structs import replace

from ashneon.core.model import Named, find
from ashneon.core.moves import Action
from ashneon.core.words import _, ngettext
from ashneon.kit.actions import Play
from ashneon.kit.controls import button, icon, switch
from ashneon.kit.fields import stepper, text_field
from ashneon.kit.game import Page
from ashneon.kit.markup import Node
from ashneon.play.encounters.model import GROUP_SIZE, Group
from ashneon.play.encounters.moves import AddGroup, EditGroup
from ashneon.play.enemies.moves import DeleteTemplate, SaveTemplate, enemy_names
from ashneon.play.enemies.templates import name_range
from ashneon.play.fight.addresses import EnemyForm, FightScreens
from ashneon.play.fight.contract import Fighting, FightTable


def count_field(screen: EnemyForm[Fighting], table: Fighting, block: Named) -> Node:
    hint = "" if screen.encounter else name_range(enemy_names(table, block, screen.count))
    return stepper(_("How many"), screen, "count", GROUP_SIZE, hint=hint)


def template_button(table: FightTable, block: Named) -> Node:
    if block in table.templates:
        delete = Play(DeleteTemplate(block.name), toast=True)
        return button(_("Delete the template"), delete, "danger")
    save = Play(SaveTemplate(block), toast=True)
    return button([icon("bookmark-plus"), _("Save as a template")], save)


def add_words(count: int) -> str:
    return ngettext("Add {count} enemy", "Add {count} enemies", count).format(count=count)


def enemies_page(
    screen: EnemyForm[Fighting], table: Fighting, screens: FightScreens, block: Named, add: Action
) -> Page:
    """The game fills in the body. `add` is its move that puts the enemies on the table."""
    back = screen.picker or screens.order()
    if screen.encounter:
        back = screens.encounters(encounter=find(table.encounters, screen.encounter).id)
        add = AddGroup(screen.encounter, block, screen.count, screen.entrance)
    if group := edited_group(screen, table):
        edit = EditGroup(screen.encounter, block, screen.count, screen.entrance, group=group.id)
        one = button(_("Change only one"), Play(replace(edit, only_one=True), back))
        save = [group.count > 1 and one, button(_("Save"), Play(edit, back), "primary")]
        return Page(group.words(), None, actions=save, tab="table", back=back)
    actions = button(add_words(screen.count), Play(add, back), "primary")
    tab = "table" if screen.encounter else "fight"
    return Page(_("Add enemies"), None, actions=actions, tab=tab, back=back)


def edited_group(screen: EnemyForm[Fighting], table: Fighting) -> Group[Any] | None:
    return (
        find(find(table.encounters, screen.encounter).groups, screen.group)
        if screen.group
        else None
    )


def entrance_fields(screen: EnemyForm[Fighting], harm: Node) -> Node:
    """`harm` is the game's control for "entrance.harm". Only a prepared group has them all."""
    entrance = screen.entrance
    flipped = replace(screen, entrance=replace(entrance, hidden=not entrance.hidden))
    cover = text_field(
        _("Cover name"), screen, "entrance.cover_name", example=_("What the players see")
    )
    return [
        switch(
            _("Hidden from the players"), entrance.hidden, flipped, _("Until revealed, or it acts")
        ),
        bool(screen.group) and [cover, harm],
    ]
