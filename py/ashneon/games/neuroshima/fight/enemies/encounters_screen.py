"""Prepared encounters."""

from ashneon.core.words import _
from ashneon.games.neuroshima.fight.addresses import SCREENS, Encounters, RealDiceScreen
from ashneon.games.neuroshima.fight.enemies.widgets import block_words
from ashneon.games.neuroshima.fight.order.moves import StartEncounter
from ashneon.games.neuroshima.model.table import Table
from ashneon.kit.controls import button
from ashneon.kit.game import Page, Scene, draws
from ashneon.play.encounters.screen import encounters_page, usual_party


@draws(Encounters)
def draw(screen: Encounters, scene: Scene[Table]) -> Page:
    start = StartEncounter(screen.encounter, usual_party(scene.table))
    real_dice = button(_("Start, with my dice"), RealDiceScreen(move=start))
    return encounters_page(screen, scene.table, SCREENS, StartEncounter, block_words, real_dice)
