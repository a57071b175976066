"""Small pieces that several screens show of a character."""

from ashneon.core.model import name_of
from ashneon.core.moves import Action
from ashneon.core.words import _
from ashneon.games.cyberpunk.character.addresses import CardScreen
from ashneon.games.cyberpunk.model.card import Card
from ashneon.games.cyberpunk.model.table import Table
from ashneon.games.cyberpunk.rolls.entries import state_words
from ashneon.games.cyberpunk.rules.health import State
from ashneon.kit import tags as h
from ashneon.kit.controls import small_print, tap
from ashneon.kit.game import Scene
from ashneon.kit.layout import cached, section
from ashneon.kit.markup import Markup, Node
from ashneon.play.conditions.widgets import condition_tags
from ashneon.play.secrets.model import SIDES

NO_CARD = "-"
"""In place of a card's id, where "" would mean that the choice is still to be made."""
_BOX_WIDTH = 19


def party_first(table: Table) -> list[Card]:
    return sorted(table.cards, key=lambda card: (card.secret, card.enemy))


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
def name_and_health(card: Card, badge: str = "", conditions: str = "") -> Node:
    """`conditions` are the card's own with their durations, where those are known."""
    state = state_badge(card.state, card.turns_left)
    return h.span(".who")[
        h.strong[name_of(card)],
        " ",
        badge,
        " ",
        state,
        track(card.damage, card.boxes),
        conditions or condition_tags(card, "dice"),
    ]


@cached
def person(card: Card, action: Action, key: str = "", aside: str = "") -> Node:
    """A character as a button."""
    return tap(f"person {side_and_state(card)}", action, key)[
        name_and_health(card), small_print(aside)
    ]


def people(rows: list[Markup]) -> Markup:
    return h.div(".people")[rows]


def side_and_state(card: Card) -> str:
    return f"{card.state} enemy" if card.enemy else card.state


def party_panel(scene: Scene[Table]) -> Node:
    """Everyone's health, beside whatever a wide screen is showing."""
    groups = {
        _(title): [
            person(card, CardScreen(card=card.id))
            for card in scene.table.cards
            if card.side == side
        ]
        for side, title in SIDES.items()
    }
    return [section(title, people(rows)) for title, rows in groups.items() if rows]
