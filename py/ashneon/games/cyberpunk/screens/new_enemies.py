"""Making a group of enemies from a stat block."""

from typing import Annotated

import msgspec
from msgspec.structs import asdict, replace

from ashneon.core.encounters import GROUP_SIZE
from ashneon.core.enemies import name_range, numbered_names
from ashneon.core.model import Line, Name, find, within
from ashneon.core.words import _, ngettext
from ashneon.games.cyberpunk import screens
from ashneon.games.cyberpunk.model.card import (
    ATTRIBUTE,
    BOXES,
    SKILL,
    AttributeLevel,
    Boxes,
    SkillLevel,
    StatBlock,
    WeaponDamage,
)
from ashneon.games.cyberpunk.model.ready_made import enemies
from ashneon.games.cyberpunk.model.table import Table
from ashneon.games.cyberpunk.model.traits import (
    MENTAL,
    PHYSICAL,
    RESISTANCE,
    WeaponSkill,
    usual_name,
)
from ashneon.games.cyberpunk.moves.encounters import AddGroup
from ashneon.games.cyberpunk.moves.enemies import (
    AddEnemies,
    DeleteTemplate,
    SaveTemplate,
)
from ashneon.games.cyberpunk.screens.choose_fighters import ChooseFighters
from ashneon.games.cyberpunk.screens.widgets.weapons import weapon_fields
from ashneon.kit import tags as h
from ashneon.kit.actions import Play, Screen
from ashneon.kit.controls import Option, button, chips, icon
from ashneon.kit.fields import stepper, text_field
from ashneon.kit.game import GameScreen, Page, Scene
from ashneon.kit.layout import section


class NewEnemies(GameScreen[Table], tag="enemies"):
    """A draft `StatBlock`, and how many to make of it. Without `drafted`, the first template."""

    picker: ChooseFighters | None = None
    """The choices to go back to."""
    encounter: Name = ""
    """The prepared encounter that they are for, if they are not to appear at once."""
    drafted: bool = False
    count: Annotated[int, within(GROUP_SIZE)] = 1
    name: Name = ""
    physical: AttributeLevel = 1
    mental: AttributeLevel = 1
    resistance: AttributeLevel = 1
    attack: SkillLevel = 0
    dodge: SkillLevel = 0
    boxes: Boxes = 8
    weapon: Name = ""
    skill: WeaponSkill = "firearms"
    damage: WeaponDamage = 0
    tie: Line = ""

    def draw(self, scene: Scene[Table]) -> Page:
        table = scene.table
        templates = {block.name: block for block in (*enemies(), *table.templates)}
        screen = self if self.drafted else _drafted(self, next(iter(templates.values())))
        block = msgspec.convert(screen, StatBlock, from_attributes=True)
        options = [
            Option(name, _drafted(screen, template), template == block)
            for name, template in templates.items()
        ]
        names = numbered_names(
            block.name or _("Enemy"), screen.count, (c.name for c in table.cards)
        )
        hint = "" if self.encounter else name_range(names)
        add = ngettext("Add {count} enemy", "Add {count} enemies", screen.count)
        if block in table.templates:
            keep = button(
                _("Delete the template"), Play(DeleteTemplate(block.name), toast=True), "danger"
            )
        else:
            keep = button(
                [icon("bookmark-plus"), _("Save as a template")],
                Play(SaveTemplate(block), toast=True),
            )
        back: Screen = self.picker or screens.FightScreen()
        make = Play(AddEnemies(block, screen.count), back)
        if self.encounter:
            back = screens.Encounters(encounter=find(table.encounters, self.encounter).id)
            make = Play(AddGroup(self.encounter, block, screen.count), back)
        stats = [
            ("physical", PHYSICAL, ATTRIBUTE),
            ("mental", MENTAL, ATTRIBUTE),
            ("resistance", RESISTANCE, ATTRIBUTE),
            ("attack", block.skill, SKILL),
            ("dodge", "dodge", SKILL),
        ]
        return Page(
            title=_("Add enemies"),
            tab="table" if self.encounter else "fight",
            back=back,
            body=[
                h.div(".even")[chips(_("Templates"), options)],
                h.div(".stack")[
                    text_field(_("Name"), screen, "name"),
                    stepper(_("How many"), screen, "count", GROUP_SIZE, hint=hint),
                ],
                section(
                    _("Stat block"),
                    h.div(".columns")[
                        [
                            stepper(usual_name(key), screen, field, span)
                            for field, key, span in stats
                        ],
                        stepper(_("Health boxes"), screen, "boxes", BOXES),
                    ],
                    weapon_fields(scene.table.rulings, screen, "weapon"),
                ),
                keep,
            ],
            actions=button(add.format(count=screen.count), make, "primary"),
        )


def _drafted(screen: NewEnemies, block: StatBlock) -> NewEnemies:
    return replace(screen, drafted=True, **asdict(block))
