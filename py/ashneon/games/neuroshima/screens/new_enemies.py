"""Making a group of enemies from a stat block."""

from msgspec.structs import replace

from ashneon.core.encounters import GROUP_SIZE, GroupSize
from ashneon.core.enemies import name_range, numbered_names
from ashneon.core.model import Name, find, name_of
from ashneon.core.words import _, ngettext
from ashneon.games.neuroshima import screens
from ashneon.games.neuroshima.model.enemies import StatBlock
from ashneon.games.neuroshima.model.stat_blocks import templates
from ashneon.games.neuroshima.model.table import Table, cards_in_play
from ashneon.games.neuroshima.moves.encounters import AddGroup
from ashneon.games.neuroshima.moves.enemies import (
    AddEnemies,
    DeleteTemplate,
    MakeEnemy,
    SaveTemplate,
)
from ashneon.games.neuroshima.screens.choose_fighters import ChooseFighters
from ashneon.games.neuroshima.screens.my_dice import roll_buttons
from ashneon.games.neuroshima.screens.widgets.stat_block import block_form, block_words
from ashneon.kit import tags as h
from ashneon.kit.actions import Play, Screen
from ashneon.kit.controls import Option, button, chips, icon
from ashneon.kit.fields import stepper, text_field
from ashneon.kit.game import GameScreen, Page, Scene
from ashneon.kit.layout import note, section
from ashneon.kit.markup import Node


class NewEnemies(GameScreen[Table], tag="enemies"):
    """The `template` of that name, or a draft `block`. `picker` keeps the choices made there."""

    template: str = ""
    block: StatBlock | None = None
    count: GroupSize = 1
    picker: ChooseFighters | None = None
    encounter: Name = ""
    """The prepared encounter that they are for, if they are not to appear at once."""

    def draw(self, scene: Scene[Table]) -> Page:
        table, screen = scene.table, replace(self, result=0)
        known = templates(table)
        block = self.block or known.get(self.template) or next(iter(known.values()))
        options = [
            Option(name, replace(screen, template=name, block=None), template == block)
            for name, template in known.items()
        ]
        taken = (card.name for card in table.everyone)
        names = name_range(numbered_names(block.name or _("Enemy"), self.count, taken))
        body = [
            h.div(".ns-grid")[chips(_("Templates"), options)],
            note(block_words(block)),
            stepper(
                _("How many"), screen, "count", GROUP_SIZE, hint="" if self.encounter else names
            ),
            screen._draft(block)
            if self.block
            else button([icon("pencil"), _("Change the stat block")], replace(screen, block=block)),
            screen._keeping(table, block),
            not (self.block or self.encounter) and _conversions(table),
        ]
        back: Screen = self.picker or screens.FightScreen()
        add = ngettext("Add {count} enemy", "Add {count} enemies", self.count)
        label, make = add.format(count=self.count), AddEnemies(block, self.count)
        actions: Node
        if self.encounter:
            back = screens.Encounters(encounter=find(table.encounters, self.encounter).id)
            prepare = Play(AddGroup(self.encounter, block, self.count), back)
            actions = button(label, prepare, "primary")
        elif table.fight:
            actions = roll_buttons(make, label)
        else:
            actions = button(label, Play(make, back), "primary")
        tab = "table" if self.encounter else "fight"
        return Page(_("Add enemies"), body, actions=actions, tab=tab, back=back)

    def _draft(self, block: StatBlock) -> Node:
        return [
            text_field(_("Name"), self, "block.name"),
            block_form(block, lambda changed: replace(self, block=changed)),
        ]

    def _keeping(self, table: Table, block: StatBlock) -> Node:
        if block in table.templates:
            delete = Play(DeleteTemplate(block.name), toast=True)
            return button(_("Delete the template"), delete, "danger")
        save = Play(SaveTemplate(block), toast=True)
        return self.block is not None and button(
            [icon("bookmark-plus"), _("Save as a template")], save
        )


def _conversions(table: Table) -> Node:
    """For enemies that were made as players' cards."""
    buttons = [
        button(name_of(card), Play(MakeEnemy(card.id), screens.EnemyScreen(enemy=card.id), True))
        for card in cards_in_play(table)
    ]
    return bool(buttons) and section(_("Turn a card into an enemy"), h.div(".cluster")[buttons])
