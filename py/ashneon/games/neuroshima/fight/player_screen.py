"""A fight on a player's phone: only the dice, which the player calls out to the GM.

Range, cover and the turn's points are on the GM's screen, so the verdict is too.
"""

from msgspec.structs import replace

from ashneon.core.model import find
from ashneon.core.words import _, pgettext
from ashneon.games.neuroshima.character.widgets import danger_note
from ashneon.games.neuroshima.checks.dice_widgets import plain_dice
from ashneon.games.neuroshima.checks.entries import FightDice
from ashneon.games.neuroshima.checks.moves import RollFightDice
from ashneon.games.neuroshima.fight.addresses import PlayerFight
from ashneon.games.neuroshima.model.table import Table
from ashneon.games.neuroshima.rules.check import DICE
from ashneon.games.neuroshima.rules.combat import AIMS
from ashneon.kit import tags as h
from ashneon.kit.actions import Play
from ashneon.kit.controls import Option, button, chips
from ashneon.kit.game import Page, Scene, draws
from ashneon.kit.markup import Node
from ashneon.kit.tray import tray
from ashneon.play.fight.call_widgets import player_page, result_to_call, sized, waiting_to_call


@draws(PlayerFight)
def draw(screen: PlayerFight, scene: Scene[Table]) -> Page:
    card, fresh = find(scene.table.cards, scene.mine), replace(screen, result=0)
    # Aiming, and joining a melee late, are for one roll.
    shot = Play(RollFightDice(card.id, 1 + screen.aim, shot=True), PlayerFight())
    melee = Play(RollFightDice(card.id, screen.segments), PlayerFight())
    aims = [
        Option(str(aim), replace(fresh, aim=aim), aim == screen.aim)
        for aim in range(AIMS.low, AIMS.high + 1)
    ]
    counts = [
        Option(str(left), replace(fresh, segments=left), left == screen.segments)
        for left in range(DICE, 0, -1)
    ]
    body = [
        _tray(scene.shown(FightDice), screen.result),
        danger_note(card),
        h.div(".ns-segments.halves")[
            _choice(_("Segments of aiming"), aims), _choice(_("Melee dice"), counts)
        ],
    ]
    actions = [
        button(sized(pgettext("kind of fight", "Melee"), _d20(screen.segments)), melee, key="d"),
        button(sized(_("Shot"), _d20(1 + screen.aim)), shot, "primary", key="r"),
    ]
    return player_page(card, body, actions)


def _d20(count: int) -> str:
    return _("{count}d20").format(count=count)


def _choice(label: str, options: list[Option]) -> Node:
    return h.div[h.small(".dim", aria_hidden="true")[label], chips(label, options)]


def _tray(rolled: FightDice | None, step: int) -> Node:
    if rolled is None:
        return waiting_to_call()
    return tray(
        _("Dice tray"), step, result_to_call(rolled.call, rolled.deed), plain_dice(rolled.faces)
    )
