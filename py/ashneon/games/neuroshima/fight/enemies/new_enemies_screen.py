"""Making a group of enemies from a stat block."""

from msgspec.structs import replace

from ashneon.core.model import name_of
from ashneon.core.moves import Action
from ashneon.core.words import _
from ashneon.games.neuroshima.fight.addresses import SCREENS, EnemyScreen, NewEnemies
from ashneon.games.neuroshima.fight.enemies.moves import MakeEnemy
from ashneon.games.neuroshima.fight.enemies.widgets import block_form, block_words
from ashneon.games.neuroshima.fight.order.moves import AddEnemies
from ashneon.games.neuroshima.fight.real_dice_screen import roll_buttons
from ashneon.games.neuroshima.fight.widgets import grade_chips
from ashneon.games.neuroshima.model.enemies import StatBlock
from ashneon.games.neuroshima.model.table import Table
from ashneon.kit import tags as h
from ashneon.kit.actions import Play
from ashneon.kit.controls import Option, button, chips, icon
from ashneon.kit.fields import text_field
from ashneon.kit.game import Page, Scene, draws
from ashneon.kit.layout import note, section
from ashneon.kit.markup import Node
from ashneon.play.enemies.screen import (
    add_words,
    count_field,
    edited_group,
    enemies_page,
    entrance_fields,
    template_button,
)
from ashneon.play.fight.contract import known_templates


@draws(NewEnemies)
def draw(asked: NewEnemies, scene: Scene[Table]) -> Page:
    table, screen = scene.table, replace(asked, result=0)
    known = known_templates(table)
    if group := edited_group(screen, table):
        asked = screen = replace(screen, block=asked.block or group.block)
    block = asked.block or known.get(asked.template) or next(iter(known.values()))
    options = [
        Option(name, replace(screen, template=name, block=None), template == block)
        for name, template in known.items()
    ]

    def harmed(grade: int) -> Action:
        return replace(screen, entrance=replace(screen.entrance, harm=grade))

    body = [
        not screen.group and h.div(".ns-grid")[chips(_("Templates"), options)],
        note(block_words(block)),
        count_field(screen, table, block),
        entrance_fields(
            screen, grade_chips(_("Enters with"), screen.entrance.harm, harmed, none=True)
        ),
        _draft(screen, block)
        if asked.block
        else button([icon("pencil"), _("Change the stat block")], replace(screen, block=block)),
        (asked.block is not None or block in table.templates) and template_button(table, block),
        not (asked.block or asked.encounter) and _conversions(table),
    ]
    add = AddEnemies(block, asked.count, asked.entrance)
    page = replace(enemies_page(screen, table, SCREENS, block, add), body=body)
    if table.fight and not asked.encounter:
        return replace(page, actions=roll_buttons(add, add_words(asked.count)))
    return page


def _draft(screen: NewEnemies, block: StatBlock) -> Node:
    return [
        text_field(_("Name"), screen, "block.name"),
        block_form(block, lambda changed: replace(screen, block=changed)),
    ]


def _conversions(table: Table) -> Node:
    """For enemies that were made as players' cards."""
    buttons = [
        button(name_of(card), Play(MakeEnemy(card.id), EnemyScreen(enemy=card.id), True))
        for card in table.cards
        if card.creation is None
    ]
    return bool(buttons) and section(_("Turn a card into an enemy"), h.div(".cluster")[buttons])
