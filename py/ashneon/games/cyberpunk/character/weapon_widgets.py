"""Weapons, in words and in fields, and an attack that waits."""

from ashneon.core.model import LINE_LENGTH
from ashneon.core.moves import Action
from ashneon.core.text import dotted
from ashneon.core.words import _
from ashneon.games.cyberpunk.character.moves import WEAPON_FIELDS
from ashneon.games.cyberpunk.fight.addresses import Attack
from ashneon.games.cyberpunk.model.card import StatBlock, Weapon
from ashneon.games.cyberpunk.model.ruleset import SHEET, RuleSet
from ashneon.games.cyberpunk.model.rulings import Rulings
from ashneon.games.cyberpunk.model.table import Table
from ashneon.games.cyberpunk.model.traits import usual_name
from ashneon.games.cyberpunk.rules.attack import WEAPON_DAMAGE
from ashneon.kit import tags as h
from ashneon.kit.controls import icon, row
from ashneon.kit.fields import Choice, select, stepper, text_field
from ashneon.kit.markup import Node


def weapon_words(weapon: Weapon, rules: RuleSet = SHEET) -> str:
    skill = rules.name_of("skills", weapon.skill)
    text = _("{skill}, damage {damage}").format(skill=skill, damage=weapon.damage)
    return f"{text} · {tie_words(weapon)}" if weapon.tie else text


def tie_words(weapon: Weapon) -> str:
    return _("On a tie: {effect}").format(effect=weapon.tie)


def block_words(block: StatBlock) -> str:
    """Every value of a stat block."""
    card = block.card("", block.name)
    levels = (f"{usual_name(key)} {level}" for key, level in (*card.attributes, *card.skills))
    arms = (f"{weapon.label}: {weapon_words(weapon)}" for weapon in card.weapons)
    armour = card.armour and f"{_('Armour')} {card.armour}"
    return dotted(", ".join(levels), f"{_('Health boxes')} {card.boxes}", armour, *arms)


def damage_label(rulings: Rulings) -> str:
    return _("Damage points") if rulings.damage == "points" else _(WEAPON_FIELDS["damage"])


def weapon_fields(rules: RuleSet, action: Action, name_field: str, skill: str) -> Node:
    labels = {field: _(label) for field, label in WEAPON_FIELDS.items()}
    keys = dict.fromkeys([*(each.key for each in rules.attack_skills()), skill])
    skills = [Choice(key, rules.name_of("skills", key)) for key in keys]
    return [
        h.div(".pair")[
            text_field(labels["name"], action, name_field),
            select(labels["skill"], action, "skill", skills),
        ],
        stepper(damage_label(rules.rulings), action, "damage", WEAPON_DAMAGE),
        text_field(labels["tie"], action, "tie", limit=LINE_LENGTH, example=_("None")),
    ]


def pending_row(table: Table) -> Node:
    """The way back to a hit that was rolled and left."""
    pending = table.waiting_hit()
    if pending is None:
        return None
    hint = _("{verdict}, not yet applied").format(verdict=pending.verdict())
    return h.div(".pending")[row(icon("crosshair"), pending.exchange.title(), hint, Attack())]
