"""The parts of the form for new enemies that do not depend on a game's stat block."""

from ashneon.core.model import Named, find
from ashneon.core.moves import Action
from ashneon.core.words import _, ngettext
from ashneon.kit.actions import Play
from ashneon.kit.controls import button, icon
from ashneon.kit.fields import stepper
from ashneon.kit.game import Page
from ashneon.kit.markup import Node
from ashneon.play.encounters.model import GROUP_SIZE
from ashneon.play.encounters.moves import AddGroup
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
        add = AddGroup(screen.encounter, block, screen.count)
    actions = button(add_words(screen.count), Play(add, back), "primary")
    tab = "table" if screen.encounter else "fight"
    return Page(_("Add enemies"), None, actions=actions, tab=tab, back=back)
