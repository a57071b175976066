"""Making a group of enemies from a stat block."""

from msgspec.structs import replace

from ashneon.core.model import find, name_of
from ashneon.core.words import _, ngettext
from ashneon.games.neuroshima.fight.addresses import (
    EnemyScreen,
    FightScreen,
    NewEnemies,
)
from ashneon.games.neuroshima.fight.enemies.encounter_moves import AddGroup
from ashneon.games.neuroshima.fight.enemies.encounters_screen import Encounters
from ashneon.games.neuroshima.fight.enemies.moves import (
    AddEnemies,
    DeleteTemplate,
    MakeEnemy,
    SaveTemplate,
)
from ashneon.games.neuroshima.fight.enemies.stat_blocks import templates
from ashneon.games.neuroshima.fight.enemies.widgets import block_form, block_words
from ashneon.games.neuroshima.fight.real_dice_screen import roll_buttons
from ashneon.games.neuroshima.model.enemies import StatBlock
from ashneon.games.neuroshima.model.table import Table, cards_in_play
from ashneon.kit import tags as h
from ashneon.kit.actions import Play, Screen
from ashneon.kit.controls import Option, button, chips, icon
from ashneon.kit.fields import stepper, text_field
from ashneon.kit.game import Page, Scene, draws
from ashneon.kit.layout import note, section
from ashneon.kit.markup import Node
from ashneon.play.encounters.model import GROUP_SIZE
from ashneon.play.enemies.templates import name_range, numbered_names


@draws(NewEnemies)
def draw(asked: NewEnemies, scene: Scene[Table]) -> Page:
    table, screen = scene.table, replace(asked, result=0)
    known = templates(table)
    block = asked.block or known.get(asked.template) or next(iter(known.values()))
    options = [
        Option(name, replace(screen, template=name, block=None), template == block)
        for name, template in known.items()
    ]
    taken = (card.name for card in table.everyone)
    names = name_range(numbered_names(block.name or _("Enemy"), asked.count, taken))
    body = [
        h.div(".ns-grid")[chips(_("Templates"), options)],
        note(block_words(block)),
        stepper(_("How many"), screen, "count", GROUP_SIZE, hint="" if asked.encounter else names),
        _draft(screen, block)
        if asked.block
        else button([icon("pencil"), _("Change the stat block")], replace(screen, block=block)),
        _keeping(screen, table, block),
        not (asked.block or asked.encounter) and _conversions(table),
    ]
    back: Screen = asked.picker or FightScreen()
    add = ngettext("Add {count} enemy", "Add {count} enemies", asked.count)
    label, make = add.format(count=asked.count), AddEnemies(block, asked.count)
    actions: Node
    if asked.encounter:
        back = Encounters(encounter=find(table.encounters, asked.encounter).id)
        prepare = Play(AddGroup(asked.encounter, block, asked.count), back)
        actions = button(label, prepare, "primary")
    elif table.fight:
        actions = roll_buttons(make, label)
    else:
        actions = button(label, Play(make, back), "primary")
    tab = "table" if asked.encounter else "fight"
    return Page(_("Add enemies"), body, actions=actions, tab=tab, back=back)


def _draft(screen: NewEnemies, block: StatBlock) -> Node:
    return [
        text_field(_("Name"), screen, "block.name"),
        block_form(block, lambda changed: replace(screen, block=changed)),
    ]


def _keeping(screen: NewEnemies, table: Table, block: StatBlock) -> Node:
    if block in table.templates:
        delete = Play(DeleteTemplate(block.name), toast=True)
        return button(_("Delete the template"), delete, "danger")
    save = Play(SaveTemplate(block), toast=True)
    return screen.block is not None and button(
        [icon("bookmark-plus"), _("Save as a template")], save
    )


def _conversions(table: Table) -> Node:
    """For enemies that were made as players' cards."""
    buttons = [
        button(name_of(card), Play(MakeEnemy(card.id), EnemyScreen(enemy=card.id), True))
        for card in cards_in_play(table)
    ]
    return bool(buttons) and section(_("Turn a card into an enemy"), h.div(".cluster")[buttons])
