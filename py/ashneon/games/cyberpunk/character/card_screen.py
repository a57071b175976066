"""The card, for reading and rolling."""

from msgspec.structs import replace

from ashneon.core.model import lookup, name_of
from ashneon.core.text import dotted
from ashneon.core.words import _
from ashneon.games.cyberpunk.character.addresses import CardScreen, Editor, NewCard
from ashneon.games.cyberpunk.character.weapon_widgets import pending_row, weapon_words
from ashneon.games.cyberpunk.character.widgets import (
    NO_CARD,
    boxes_words,
    party_first,
    side_and_state,
    state_badge,
)
from ashneon.games.cyberpunk.fight.addresses import Attack, PlayerFight
from ashneon.games.cyberpunk.health import widgets
from ashneon.games.cyberpunk.health.addresses import FirstAid
from ashneon.games.cyberpunk.health.condition_screen import NewCondition
from ashneon.games.cyberpunk.health.moves import cannot_stabilise
from ashneon.games.cyberpunk.model.card import Card
from ashneon.games.cyberpunk.model.ruleset import RuleSet, Trait
from ashneon.games.cyberpunk.model.rulings import Rulings
from ashneon.games.cyberpunk.model.table import Table
from ashneon.games.cyberpunk.model.throws import dice_words
from ashneon.games.cyberpunk.playtest.notes_screen import Recap
from ashneon.games.cyberpunk.rolls.addresses import Tray
from ashneon.games.cyberpunk.rules.health import Health
from ashneon.kit import tags as h
from ashneon.kit.actions import Screen
from ashneon.kit.controls import button, icon, icon_button, row, tile
from ashneon.kit.game import Page, Scene, draws
from ashneon.kit.layout import cached, section
from ashneon.kit.markup import Node
from ashneon.play.cards.widgets import card_strip
from ashneon.play.conditions.widgets import condition_button, condition_list
from ashneon.play.secrets.widgets import (
    gm_badge,
)

LONG_NAME = 14


@draws(CardScreen)
def draw(asked: CardScreen, scene: Scene[Table]) -> Page:
    table = scene.table
    if not table.cards:
        return NewCard().draw(scene)
    cards = party_first(table)
    card = lookup(cards, asked.card) or cards[0]
    screen = replace(asked, card=card.id)
    add = icon_button(icon("plus"), _("New character"), NewCard())
    if card.state == "dying" and scene.seat.live and scene.seat.order:
        main: Node = button(_("To the fight"), PlayerFight(), "primary")
    elif not cannot_stabilise(table, card):
        main = widgets.stabilise_button(card, scene.table)
    else:
        main = button(_("Attack"), Attack(card=card.id), "primary", key="a")
    # What does not show health is drawn from this, so a tap on a box finds it in the cache.
    unhurt = card.with_health(Health(card.boxes, resistance=0))
    return Page(
        title=_("Cards"),
        tab="cards",
        character=card.id,
        body=[
            Recap().opening(scene),
            card_strip(cards, card.id, lambda other: CardScreen(card=other), add),
            pending_row(table),
            _head(card, table.rulings),
            condition_list(card, "dice", table.fight),
            widgets.stabilising_tray(scene, screen, card),
            card.state != "up" and h.div(".stack")[widgets.state_controls(card)],
            _levels(unhurt, table.attributes, table.skills, screen.untrained),
            _belongings(unhurt, table.rules),
            condition_button(NewCondition(card=card.id, source=CardScreen(card=card.id))),
        ],
        actions=[
            button(_("Edit"), Editor(card=card.id)),
            button(_("First aid"), _first_aid(table, card)),
            main,
        ],
    )


@cached
def _head(card: Card, rulings: Rulings) -> Node:
    penalty = rulings.wound_penalty(card.damage)
    facts = [
        card.role or (card.enemy and _("Enemy")),
        _("Initiative d6+{bonus}").format(bonus=rulings.initiative_bonus(card)),
        rulings.armour != "none" and f"{_('Armour')} {card.armour}",
        penalty and f"{_('wounds')} −{dice_words(penalty)}",
    ]
    return h.section(class_=f"identity {side_and_state(card)}")[
        h.header[
            h.h2(class_=len(name_of(card)) > LONG_NAME and "long")[name_of(card)],
            card.side == "gm" and gm_badge(),
            state_badge(card.state, card.turns_left),
        ],
        h.p(".dim")[dotted(*facts)],
        widgets.boxes(card),
        h.div(".cluster")[
            h.small[boxes_words(card.damage, card.boxes), card.treated and [" · ", _("Treated")]],
            h.div(".cluster")[widgets.hurt_and_heal(card)],
        ],
    ]


@cached
def _levels(
    card: Card, attributes: tuple[Trait, ...], skills: tuple[Trait, ...], untrained: bool
) -> Node:
    levels = card.levels("skills")
    shown = [skill for skill in skills if untrained or skill.key in levels]
    toggle = len(levels) < len(skills) and button(
        _("Only trained") if untrained else _("All skills"),
        CardScreen(card=card.id, untrained=not untrained),
        "quiet",
    )
    return [
        section(
            _("Skills"),
            h.div(".tiles")[
                [
                    tile(
                        skill.label,
                        levels.get(skill.key, 0),
                        Tray(card=card.id, skill=skill.key),
                    )
                    for skill in shown
                ]
            ],
            not shown and h.p(".dim")[_("No trained skills yet. Add them with Edit.")],
            aside=toggle,
        ),
        section(
            _("Attributes"),
            h.div(".tiles")[
                [
                    tile(
                        attribute.label,
                        card.level("attributes", attribute.key),
                        Tray(card=card.id, attribute=attribute.key),
                    )
                    for attribute in attributes
                ]
            ],
        ),
    ]


@cached
def _belongings(card: Card, rules: RuleSet) -> Node:
    weapons = [
        row(
            icon("crosshair") if weapon.skill == "firearms" else icon("sword"),
            weapon.label,
            weapon_words(weapon, rules),
            Attack(card=card.id, weapon=index),
        )
        for index, weapon in enumerate(card.arms)
        if weapon.id or rules.rulings.can_attack(weapon.skill)
    ]
    defend = row(
        icon("shield"),
        _("Defend"),
        _("Against an attacker who has no card here"),
        Attack(card=NO_CARD, target=card.id),
    )
    texts = {_("Gear"): card.gear, _("Notes"): card.notes}
    return [
        section(_("Weapons"), h.div(".rows")[weapons, defend]),
        [section(title, h.p(".prose")[text]) for title, text in texts.items() if text],
    ]


def _first_aid(table: Table, card: Card) -> Screen:
    """A hurt character is the patient, unless it can stand and one of its side is dying."""
    urgent = any(other.state == "dying" and other.side == card.side for other in table.cards)
    helps = card.state == "up" and (urgent or not card.damage)
    return FirstAid(card=card.id) if helps else FirstAid(patient=card.id)
