"""What the order's rows and a fighter's panel show in this game."""

from ashneon.core.words import _
from ashneon.games.cyberpunk.character.weapon_widgets import weapon_words
from ashneon.games.cyberpunk.character.widgets import (
    boxes_words,
    name_and_health,
    side_and_state,
    state_badge,
    track,
)
from ashneon.games.cyberpunk.fight.addresses import SCREENS
from ashneon.games.cyberpunk.model.card import Card
from ashneon.games.cyberpunk.model.fight import Fighter
from ashneon.games.cyberpunk.model.table import Table
from ashneon.kit import tags as h
from ashneon.kit.layout import cached
from ashneon.kit.markup import Markup, Node
from ashneon.play.conditions.widgets import condition_tags
from ashneon.play.fight.model import round_words
from ashneon.play.fight.order_widgets import OrderView, Place, cue_badge, fighter_row


def _health(table: Table, card: Card) -> Node:
    return h.div(".health")[
        track(card.damage, card.boxes),
        h.small[boxes_words(card.damage, card.boxes)],
        " ",
        state_badge(card.state, card.turns_left),
    ]


def _numbers(table: Table, card: Card) -> Node:
    levels = dict(card.attributes + card.skills)
    traits = (*table.attributes, *table.skills)
    return [
        h.dl(".levels")[
            [
                h.div[h.dt[each.label], h.dd[levels[each.key]]]
                for each in traits
                if each.key in levels
            ],
            table.rulings.armour != "none" and h.div[h.dt[_("Armour")], h.dd[card.armour]],
        ],
        [
            h.small[h.b[weapon.label], " ", weapon_words(weapon, table.rules)]
            for weapon in card.weapons
        ],
    ]


def _sum(fighter: Fighter, levels: tuple[int, ...]) -> str:
    if not fighter.die:
        return _("typed")
    # The card may have changed since the roll, and then only the sum is known.
    terms = levels if sum(levels) == fighter.prowess and len(levels) <= 3 else [fighter.prowess]
    return "+".join(map(str, [fighter.die, *terms]))


def _row(table: Table, fighter: Fighter, place: Place) -> Node:
    card = table.card(fighter.card)
    total = _sum(fighter, table.rulings.initiative_terms(card))
    return _cached_row(fighter, card, total, condition_tags(card, "dice", table.fight), place)


@cached
def _cached_row(fighter: Fighter, card: Card, total: str, conditions: Markup, place: Place) -> Node:
    working: list[Node] = [total]
    if fighter.roll_off:
        faces = " ".join(map(str, fighter.roll_off))
        working += [h.br, _("roll-off {faces}").format(faces=faces)]
    who = name_and_health(card, cue_badge(place.cue), conditions)
    return fighter_row(place, SCREENS, side_and_state(card), who, working)


ORDER = OrderView(
    "dice", lambda fight: round_words(fight.round), Table.cues, _row, _health, _numbers
)
