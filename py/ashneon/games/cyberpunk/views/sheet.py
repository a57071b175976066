"""The card, for reading and rolling."""

from msgspec.structs import replace

from ashneon.core.model import lookup
from ashneon.core.words import _
from ashneon.games.cyberpunk.card import Card
from ashneon.games.cyberpunk.moves.cards import AddBlank, AddRunners
from ashneon.games.cyberpunk.moves.health import cannot_stabilise
from ashneon.games.cyberpunk.people import runners
from ashneon.games.cyberpunk.rules.health import Health
from ashneon.games.cyberpunk.screens import (
    NO_CARD,
    Attack,
    Editor,
    NewCard,
    Paper,
    Recruit,
    Sheet,
    Tray,
)
from ashneon.games.cyberpunk.table import Table, Trait
from ashneon.games.cyberpunk.views import health
from ashneon.games.cyberpunk.views.aid import aid_from
from ashneon.games.cyberpunk.views.attack import pending_row
from ashneon.games.cyberpunk.views.parts import (
    boxes_words,
    party_first,
    people,
    person,
    side_and_state,
    state_badge,
    weapon_words,
)
from ashneon.kit import tags as h
from ashneon.kit.controls import button, icon, icon_button, row, tile
from ashneon.kit.game import Page, Scene
from ashneon.kit.layout import cached, section
from ashneon.kit.markup import Node
from ashneon.kit.roster import ReadyMade, card_strip, newcomers

LONG_NAME = 14


def new_card_page(scene: Scene[Table], _screen: NewCard) -> Page:
    ready = [
        ReadyMade(runner.name, f"{runner.role}. {runner.pitch}", AddRunners(runner.name))
        for runner in runners()
    ]
    enemies = row(icon("skull"), _("Enemies"), _("A whole gang in one step"), Recruit())
    paper = row(icon("printer"), _("Paper card"), _("A blank one, to print"), Paper())
    return Page(
        title=_("New character"),
        tab="cards",
        back=Sheet(card=scene.card) if scene.table.cards else None,
        body=newcomers(ready, AddRunners(), AddBlank(), enemies, paper),
    )


def sheet_page(scene: Scene[Table], screen: Sheet) -> Page:
    table = scene.table
    if not table.cards:
        return new_card_page(scene, NewCard())
    cards = party_first(table)
    card = lookup(cards, screen.card) or cards[0]
    screen = replace(screen, card=card.id)
    add = icon_button(icon("plus"), _("New character"), NewCard())
    if not cannot_stabilise(table, card):
        main = health.stabilise_button(card)
    else:
        main = button(_("Attack"), Attack(card=card.id), "primary", key="a")
    # What does not show health is drawn from this, so a tap on a box finds it in the cache.
    unhurt = card.with_health(Health(card.boxes, resistance=0))
    return Page(
        title=_("Cards"),
        tab="cards",
        body=[
            card_strip(cards, card.id, lambda other: Sheet(card=other), add),
            pending_row(table),
            _head(card),
            health.struggle(scene, screen, card),
            card.state != "up" and h.div(".stack")[health.state_controls(card)],
            _levels(unhurt, table.attributes, table.skills, screen.untrained),
            _belongings(unhurt),
        ],
        actions=[
            button(_("Edit"), Editor(card=card.id)),
            button(_("First aid"), aid_from(table, card)),
            main,
        ],
    )


@cached
def _head(card: Card) -> Node:
    facts = [
        card.role or (card.enemy and _("Enemy")),
        _("Initiative d6+{bonus}").format(bonus=card.prowess),
    ]
    return h.section(class_=f"identity {side_and_state(card)}")[
        h.header[
            h.h2(class_=len(card.label) > LONG_NAME and "long")[card.label],
            state_badge(card.state, card.turns_left),
        ],
        h.p(".dim")[" · ".join(fact for fact in facts if fact)],
        health.boxes(card),
        h.div(".cluster")[
            h.small[boxes_words(card.damage, card.boxes), card.treated and [" · ", _("Treated")]],
            h.div(".cluster")[health.hurt_and_heal(card)],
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
        Sheet(card=card.id, untrained=not untrained),
        "quiet",
    )
    return [
        section(
            _("Skills"),
            h.div(".tiles")[
                [
                    tile(skill.label, levels.get(skill.key, 0), Tray(card=card.id, skill=skill.key))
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
def _belongings(card: Card) -> Node:
    weapons = [
        row(
            icon("crosshair") if weapon.skill == "firearms" else icon("sword"),
            weapon.label,
            weapon_words(weapon),
            Attack(card=card.id, weapon=index),
        )
        for index, weapon in enumerate(card.arms)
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


def party_panel(scene: Scene[Table]) -> Node:
    """Everyone's health, beside whatever a wide screen is showing."""
    groups = {
        title: [
            person(card, Sheet(card=card.id)) for card in scene.table.cards if card.enemy == foe
        ]
        for title, foe in ((_("Party"), False), (_("Enemies"), True))
    }
    return [section(title, people(rows)) for title, rows in groups.items() if rows]
