"""Making a group of enemies from a stat block."""

import msgspec
from msgspec.structs import asdict, replace

from ashneon.core.words import _
from ashneon.games.cyberpunk.character.weapon_widgets import weapon_fields
from ashneon.games.cyberpunk.fight.addresses import SCREENS, NewEnemies
from ashneon.games.cyberpunk.fight.order.moves import AddEnemies
from ashneon.games.cyberpunk.model.card import ATTRIBUTE, BOXES, SKILL, StatBlock
from ashneon.games.cyberpunk.model.table import Table
from ashneon.games.cyberpunk.model.traits import MENTAL, PHYSICAL, RESISTANCE, usual_name
from ashneon.games.cyberpunk.rules.attack import ARMOUR
from ashneon.kit import tags as h
from ashneon.kit.controls import Option, chips
from ashneon.kit.fields import stepper, text_field
from ashneon.kit.game import Page, Scene, draws
from ashneon.kit.layout import section
from ashneon.play.encounters.model import HARM
from ashneon.play.enemies.screen import (
    count_field,
    edited_group,
    enemies_page,
    entrance_fields,
    template_button,
)
from ashneon.play.fight.contract import known_templates


@draws(NewEnemies)
def draw(asked: NewEnemies, scene: Scene[Table]) -> Page:
    table = scene.table
    templates = known_templates(table)
    group = edited_group(asked, table)
    first = group.block if group else next(iter(templates.values()))
    screen = asked if asked.drafted else _drafted(asked, first)
    block = msgspec.convert(screen, StatBlock, from_attributes=True)
    options = [
        Option(name, _drafted(screen, template), template == block)
        for name, template in templates.items()
    ]
    stats = [
        ("physical", PHYSICAL, ATTRIBUTE),
        ("mental", MENTAL, ATTRIBUTE),
        ("resistance", RESISTANCE, ATTRIBUTE),
        ("attack", block.skill, SKILL),
        ("dodge", "dodge", SKILL),
    ]
    names = {skill.key: skill.label for skill in table.skills}
    steppers = [
        stepper(names.get(key) or usual_name(key), screen, field, span)
        for field, key, span in stats
    ]
    if table.rulings.health == "number":
        steppers.append(stepper(_("Health boxes"), screen, "boxes", BOXES))
    if table.rulings.armour != "none":
        steppers.append(stepper(_("Armour"), screen, "armour", ARMOUR))
    body = [
        not group and h.div(".even")[chips(_("Templates"), options)],
        h.div(".stack")[text_field(_("Name"), screen, "name"), count_field(screen, table, block)],
        entrance_fields(screen, stepper(_("Enters with damage"), screen, "entrance.harm", HARM)),
        section(
            _("Stat block"),
            h.div(".columns")[steppers],
            weapon_fields(table.rules, screen, "weapon", block.skill),
        ),
        template_button(table, block),
    ]
    page = enemies_page(
        screen, table, SCREENS, block, AddEnemies(block, screen.count, screen.entrance)
    )
    return replace(page, body=body)


def _drafted(screen: NewEnemies, block: StatBlock) -> NewEnemies:
    return replace(screen, drafted=True, **asdict(block))
