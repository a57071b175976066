"""Small pieces that several screens show of a character."""

from ashneon.core.moves import Action
from ashneon.core.words import _
from ashneon.games.cyberpunk.card import Card, Weapon
from ashneon.games.cyberpunk.entries import state_words
from ashneon.games.cyberpunk.rules.health import State
from ashneon.games.cyberpunk.table import Table
from ashneon.games.cyberpunk.traits import FIXED, usual_name
from ashneon.kit import tags as h
from ashneon.kit.actions import encode_action
from ashneon.kit.fields import Choice
from ashneon.kit.layout import cached
from ashneon.kit.markup import Markup, Node, fill

_BOX_WIDTH = 19


def party_first(table: Table) -> list[Card]:
    return sorted(table.cards, key=lambda card: card.enemy)


def boxes_words(damage: int, boxes: int) -> str:
    return _("Damage {damage} of {boxes}").format(damage=damage, boxes=boxes)


def _boxes(look: str, boxes: range) -> Node:
    outline = "".join(f"M{box * _BOX_WIDTH + 4} 1h14l-3 12h-14z" for box in boxes)
    return bool(boxes) and h.path(class_=look or None, d=outline)


@cached
def track(damage: int, boxes: int) -> Node:
    """Health at a glance, in two or three elements however many boxes there are."""
    width = boxes * _BOX_WIDTH
    return h.svg(
        ".track",
        role="img",
        aria_label=boxes_words(damage, boxes),
        width=width,
        viewBox=f"0 0 {width} 14",
        preserveAspectRatio="none",
    )[_boxes("filled", range(damage)), _boxes("", range(damage, boxes))]


@cached
def state_badge(state: State, turns_left: int) -> Node:
    return state != "up" and h.span(class_=f"badge {state}")[state_words(state, turns_left)]


@cached
def name_and_health(card: Card, badge: str = "") -> Node:
    return fill(
        '<span class="who"><strong>{name}</strong> {badge} {state}{track}</span>',
        name=card.label,
        badge=badge,
        state=state_badge(card.state, card.turns_left),
        track=track(card.damage, card.boxes),
    )


@cached
def person(card: Card, action: Action, key: str = "") -> Node:
    """A character as a button."""
    return fill(
        '<button class="person {look}" type="button" data-do="{action}"{key}>{who}</button>',
        look=side_and_state(card),
        action=encode_action(action),
        key=key and fill(' aria-keyshortcuts="{key}"', key=key),
        who=name_and_health(card),
    )


def people(rows: list[Markup]) -> Markup:
    return fill('<div class="people">{rows}</div>', rows=rows)


def side_and_state(card: Card) -> str:
    return f"{card.state} enemy" if card.enemy else card.state


def weapon_words(weapon: Weapon) -> str:
    skill = usual_name(weapon.skill)
    text = _("{skill}, damage {damage}").format(skill=skill, damage=weapon.damage)
    return f"{text} · {tie_words(weapon)}" if weapon.tie else text


def tie_words(weapon: Weapon) -> str:
    return _("On a tie: {effect}").format(effect=weapon.tie)


def weapon_skills() -> list[Choice]:
    return [Choice(key, usual_name(key)) for key in FIXED["skills"][:3]]
