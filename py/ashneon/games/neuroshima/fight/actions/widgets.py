"""The action bar for a weapon that needs something done to it first."""

from ashneon.core.refusal import Refusal
from ashneon.core.words import _
from ashneon.games.neuroshima.fight.actions.moves import Act, TakeInHand
from ashneon.games.neuroshima.fight.addresses import FightScreen
from ashneon.games.neuroshima.fight.entries import DEEDS
from ashneon.games.neuroshima.fight.widgets import segments_words
from ashneon.games.neuroshima.model.table import Table
from ashneon.kit.actions import Play
from ashneon.kit.controls import button, small_print
from ashneon.kit.markup import Node
from ashneon.play.fight.moves import NextTurn


def remedy_buttons(table: Table, act: Act | None, *others: Node) -> tuple[str, Node]:
    """Why the action cannot be begun now, if so, and the bar."""
    wait = Play(NextTurn().now(table), FightScreen())
    if act is None:
        return "", button(_("Wait"), wait, key="n")
    try:
        label = [_(DEEDS[act.deed]), small_print(segments_words(act.checked(table)))]
    except Refusal as refusal:
        return str(refusal), [others, button(_("Wait"), wait, "primary", key="n")]
    return "", [others, button(label, Play(act.now(table), FightScreen()), "primary", key="r")]


def draw_buttons(table: Table, card: str, weapon: str) -> tuple[str, Node]:
    held = button(_("Already in hand"), TakeInHand(card, weapon))
    return remedy_buttons(table, Act(card, "draw", weapon), held)
