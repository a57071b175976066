"""The order's rows, and the panel of one fighter, for the fight and beside it."""

from collections.abc import Mapping

from msgspec.structs import replace

from ashneon.core.model import name_of
from ashneon.core.text import dotted
from ashneon.core.words import _, pgettext
from ashneon.games.neuroshima.character import stats
from ashneon.games.neuroshima.checks.penalties import attribute_now
from ashneon.games.neuroshima.fight import fighters
from ashneon.games.neuroshima.fight.addresses import FightScreen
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
from ashneon.kit.game import Page, Scene
from ashneon.kit.layout import cached
from ashneon.kit.markup import Markup, Node, drawn
from ashneon.play.conditions.widgets import condition_list
from ashneon.play.fight.model import Cue, running
from ashneon.play.fight.order_widgets import cue_badge, fighter_panel, fighter_row, order_panel


def order_rows(
    table: Table, opened: str, below: Mapping[str, Node], target: str = ""
) -> list[Node]:
    fight = running(table.fight)
    cues = fight.cues(fighters.able(table))
    return [
        _row(
            glance(table, each),
            each.score,
            cues.get(each.card, ""),
            each.card == opened,
            each.card == target,
            drawn(below.get(each.card)),
        )
        for each in fight.order
    ]


@cached
def _row(seen: Glance, score: int, cue: Cue, opened: bool, targeted: bool, below: str) -> Node:
    card = seen.card.value
    return fighter_row(
        card.id,
        cue,
        FightScreen(open="" if opened else card.id),
        opened,
        look=f"{seen.look} targeted" if targeted else seen.look,
        score=score,
        who=who(seen, cue_badge(cue)),
        working=health_words(card),
        below=Markup(below),
    )


def side_order(table: Table, opened: str = "", target: str = "") -> Node:
    fight = running(table.fight)
    heading = moment_words(fight.round, fight.segment)
    return order_panel(heading, order_rows(table, opened, {}, target))


def side_fighter(table: Table, role: str, fighter: Fighter, controls: Node = None) -> Node:
    card = table.card(fighter.card)
    condition = fighters.condition(card, fighter.out)
    state = (_(CONDITIONS[condition]), health_words(card), doing_words(table, fighter))
    return fighter_panel(
        role,
        name_of(card),
        h.p[dotted(*state)],
        condition_list(card, "percent", table.fight),
        controls or _numbers(card),
    )


def with_target(scene: Scene[Table], page: Page, card: str) -> Page:
    """On a wide screen, the page with the target beside it, and marked in the order."""
    table = scene.table
    fighter = running(table.fight).fighter(card) if scene.wide else None
    if fighter is None:
        return page
    panel = side_fighter(table, pgettext("of an attack", "Target"), fighter)
    return replace(page, order=side_order(table, target=card), target=panel)


def _numbers(card: Card) -> Node:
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
