"""Making a group of enemies from a stat block."""

import msgspec
from msgspec.structs import asdict, replace

from ashneon.core.model import find
from ashneon.core.words import _, ngettext
from ashneon.games.cyberpunk.character.ready_made import enemies
from ashneon.games.cyberpunk.character.weapon_widgets import weapon_fields
from ashneon.games.cyberpunk.fight.addresses import FightScreen, NewEnemies
from ashneon.games.cyberpunk.fight.enemies.encounter_moves import AddGroup
from ashneon.games.cyberpunk.fight.enemies.encounters_screen import Encounters
from ashneon.games.cyberpunk.fight.enemies.moves import AddEnemies, DeleteTemplate, SaveTemplate
from ashneon.games.cyberpunk.model.card import (
    ATTRIBUTE,
    BOXES,
    SKILL,
    StatBlock,
)
from ashneon.games.cyberpunk.model.table import Table
from ashneon.games.cyberpunk.model.traits import (
    MENTAL,
    PHYSICAL,
    RESISTANCE,
    usual_name,
)
from ashneon.kit import tags as h
from ashneon.kit.actions import Play, Screen
from ashneon.kit.controls import Option, button, chips, icon
from ashneon.kit.fields import stepper, text_field
from ashneon.kit.game import Page, Scene, draws
from ashneon.kit.layout import section
from ashneon.play.encounters.model import GROUP_SIZE
from ashneon.play.enemies.templates import name_range, numbered_names


@draws(NewEnemies)
def draw(asked: NewEnemies, scene: Scene[Table]) -> Page:
    table = scene.table
    templates = {block.name: block for block in (*enemies(), *table.templates)}
    screen = asked if asked.drafted else _drafted(asked, next(iter(templates.values())))
    block = msgspec.convert(screen, StatBlock, from_attributes=True)
    options = [
        Option(name, _drafted(screen, template), template == block)
        for name, template in templates.items()
    ]
    names = numbered_names(block.name or _("Enemy"), screen.count, (c.name for c in table.cards))
    hint = "" if asked.encounter else name_range(names)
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
    back: Screen = asked.picker or FightScreen()
    make = Play(AddEnemies(block, screen.count), back)
    if asked.encounter:
        back = Encounters(encounter=find(table.encounters, asked.encounter).id)
        make = Play(AddGroup(asked.encounter, block, screen.count), back)
    stats = [
        ("physical", PHYSICAL, ATTRIBUTE),
        ("mental", MENTAL, ATTRIBUTE),
        ("resistance", RESISTANCE, ATTRIBUTE),
        ("attack", block.skill, SKILL),
        ("dodge", "dodge", SKILL),
    ]
    return Page(
        title=_("Add enemies"),
        tab="table" if asked.encounter else "fight",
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
                    [stepper(usual_name(key), screen, field, span) for field, key, span in stats],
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
