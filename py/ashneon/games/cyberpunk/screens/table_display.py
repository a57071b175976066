"""The order as players may see it."""

from ashneon.core.turn_order import round_words
from ashneon.core.words import N_, _
from ashneon.games.cyberpunk import screens
from ashneon.games.cyberpunk.model.entries import state_words
from ashneon.games.cyberpunk.model.public_order import (
    Condition,
    PublicFighter,
    PublicOrder,
    public_order,
)
from ashneon.games.cyberpunk.model.table import Table
from ashneon.games.cyberpunk.screens.widgets.party import track
from ashneon.kit import tags as h
from ashneon.kit.game import GameScreen, Page, Scene
from ashneon.kit.layout import cached
from ashneon.kit.markup import Node
from ashneon.kit.turn_order import display_order, display_page, display_row

_WOUNDS = {"unhurt": N_("Unhurt"), "hurt": N_("Hurt"), "badly_hurt": N_("Badly hurt")}


class TableDisplay(GameScreen[Table], tag="display"):
    SENDS = True

    def draw(self, scene: Scene[Table]) -> Page:
        fight = scene.table.fight
        return display_page(
            order_view(public_order(scene.table, fight)) if fight else None, screens.FightScreen()
        )


def order_view(public: PublicOrder) -> Node:
    named = {fighter.cue: fighter.name for fighter in public.order}
    return display_order(round_words(public.round), named, map(_row, public.order))


def _condition_words(condition: Condition, turns_left: int) -> str:
    match condition:
        case "dying" | "stable" | "dead":
            return state_words(condition, turns_left)
    return _(_WOUNDS[condition])


@cached
def _row(fighter: PublicFighter) -> Node:
    condition = fighter.condition
    boxes = bool(fighter.boxes) and track(fighter.damage, fighter.boxes)
    words = h.span(class_=f"badge {condition}")[_condition_words(condition, fighter.turns_left)]
    badge = (not boxes or condition not in _WOUNDS) and words
    return display_row(fighter.name, fighter.score, fighter.cue, condition, boxes, badge)
