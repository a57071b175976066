"""What the order's rows and a fighter's panel show in this game."""

from ashneon.core.text import dotted
from ashneon.core.words import _
from ashneon.games.neuroshima.character import stats
from ashneon.games.neuroshima.checks.penalties import attribute_now
from ashneon.games.neuroshima.fight import fighters
from ashneon.games.neuroshima.fight.addresses import SCREENS
from ashneon.games.neuroshima.fight.widgets import (
    CONDITIONS,
    Glance,
    doing_words,
    glance,
    health_words,
    moment_words,
    weapon_words,
    who,
)
from ashneon.games.neuroshima.gear import descriptions, queries
from ashneon.games.neuroshima.health.wounds import wound_label
from ashneon.games.neuroshima.model.card import Card
from ashneon.games.neuroshima.model.fight import Fighter
from ashneon.games.neuroshima.model.table import Table
from ashneon.games.neuroshima.rules.character import ATTRIBUTES
from ashneon.kit import tags as h
from ashneon.kit.layout import cached
from ashneon.kit.markup import Node
from ashneon.play.fight.model import running
from ashneon.play.fight.order_widgets import OrderView, Place, cue_badge, fighter_row


@cached
def _row(seen: Glance, place: Place) -> Node:
    health = health_words(seen.card.value)
    return fighter_row(place, SCREENS, seen.look, who(seen, cue_badge(place.cue)), health)


def _health(table: Table, card: Card) -> Node:
    fighter = running(table.fight).fighter(card.id) or Fighter(card.id)
    condition = _(CONDITIONS[fighters.condition(card, fighter.out)])
    return h.p[dotted(condition, health_words(card), doing_words(table, fighter))]


def _numbers(table: Table, card: Card) -> Node:
    lines = [
        *((wound_label(w.grade, w.place, w.bruise), f"{w.penalty}%") for w in card.wounds),
        *((stats.label(key), str(attribute_now(card, key))) for key in ATTRIBUTES),
    ]
    return [
        h.dl(".levels")[[h.div[h.dt[label], h.dd[value]] for label, value in lines]],
        h.small[weapon_words(queries.in_hand(card.equipment))],
        [
            h.small[h.b[piece.name], " ", descriptions.in_full(piece)]
            for piece in queries.worn(card.equipment)
        ],
    ]


ORDER = OrderView(
    unit="percent",
    heading=lambda fight: moment_words(fight.round, fight.shown_segment),
    cues=lambda table: running(table.fight).cues(fighters.able(table)),
    row=lambda table, fighter, place: _row(glance(table, table.card(fighter.card), fighter), place),
    health=_health,
    numbers=_numbers,
)
