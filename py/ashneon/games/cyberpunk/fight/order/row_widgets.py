"""The order's rows, and the panel of one fighter, for the fight and beside it."""

from collections.abc import Mapping

from msgspec.structs import replace

from ashneon.core.model import name_of
from ashneon.core.words import _, pgettext
from ashneon.games.cyberpunk.character.weapon_widgets import weapon_words
from ashneon.games.cyberpunk.character.widgets import (
    boxes_words,
    name_and_health,
    side_and_state,
    state_badge,
    track,
)
from ashneon.games.cyberpunk.fight.addresses import FightScreen
from ashneon.games.cyberpunk.model.card import Card
from ashneon.games.cyberpunk.model.fight import Fight, Fighter
from ashneon.games.cyberpunk.model.table import Table
from ashneon.games.cyberpunk.model.traits import MENTAL, PHYSICAL
from ashneon.kit import tags as h
from ashneon.kit.game import Page
from ashneon.kit.layout import cached
from ashneon.kit.markup import Markup, Node
from ashneon.play.conditions.widgets import condition_list, condition_tags
from ashneon.play.fight.model import Cue, round_words
from ashneon.play.fight.order_widgets import cue_badge, fighter_panel, fighter_row, order_panel


def order_rows(
    table: Table, fight: Fight, opened: str, below: Mapping[str, Markup], target: str = ""
) -> list[Node]:
    cards, cues = {card.id: card for card in table.cards}, table.cues()
    return [
        _row(
            each,
            cards[each.card],
            cues.get(each.card, ""),
            each.card == opened,
            each.card == target,
            condition_tags(cards[each.card], "dice", fight),
            below.get(each.card, Markup()),
        )
        for each in fight.order
    ]


def side_order(table: Table, fight: Fight, opened: str = "", target: str = "") -> Node:
    return order_panel(round_words(fight.round), order_rows(table, fight, opened, {}, target))


def side_fighter(table: Table, role: str, card: Card, *controls: Node) -> Node:
    return fighter_panel(
        role,
        name_of(card),
        h.div(".health")[
            track(card.damage, card.boxes),
            h.small[boxes_words(card.damage, card.boxes)],
            " ",
            state_badge(card.state, card.turns_left),
        ],
        condition_list(card, "dice", table.fight),
        controls or _numbers(table, card),
    )


def with_target(page: Page, table: Table, target: Card | None, role: str = "") -> Page:
    """The page with the target beside it, and marked in the order."""
    if target is None:
        return page
    role = role or pgettext("of an attack", "Target")
    order = side_order(table, table.fight, target=target.id) if table.fight else None
    return replace(page, order=order, target=side_fighter(table, role, target))


def _numbers(table: Table, card: Card) -> Node:
    levels = dict(card.attributes + card.skills)
    traits = (*table.attributes, *table.skills)
    return [
        h.dl(".levels")[
            [
                h.div[h.dt[each.label], h.dd[levels[each.key]]]
                for each in traits
                if each.key in levels
            ]
        ],
        [h.small[h.b[weapon.label], " ", weapon_words(weapon)] for weapon in card.weapons],
    ]


def _sum(fighter: Fighter, card: Card) -> str:
    if not fighter.die:
        return _("typed")
    # The card may have changed since the roll, and then only the sum is known.
    prowess = [card.level("attributes", key) for key in (PHYSICAL, MENTAL)]
    terms = prowess if sum(prowess) == fighter.prowess else [fighter.prowess]
    return "+".join(map(str, [fighter.die, *terms]))


@cached
def _row(
    fighter: Fighter,
    card: Card,
    cue: Cue,
    opened: bool,
    targeted: bool,
    conditions: Markup,
    below: Markup,
) -> Node:
    working: list[Node] = [_sum(fighter, card)]
    if fighter.roll_off:
        faces = " ".join(map(str, fighter.roll_off))
        working += [h.br, _("roll-off {faces}").format(faces=faces)]
    toggle = FightScreen(open="" if opened else card.id)
    look, who = side_and_state(card), name_and_health(card, cue_badge(cue), conditions)
    return fighter_row(
        card.id,
        cue,
        toggle,
        opened,
        look=f"{look} targeted" if targeted else look,
        score=fighter.score,
        who=who,
        working=working,
        below=below,
    )
