"""Prepared encounters."""

from ashneon.core.words import _
from ashneon.games.cyberpunk.character.weapon_widgets import block_words
from ashneon.games.cyberpunk.fight.addresses import SCREENS, Encounters
from ashneon.games.cyberpunk.fight.order.moves import StartEncounter
from ashneon.games.cyberpunk.lab.addresses import Laboratory
from ashneon.games.cyberpunk.lab.variants import Variant
from ashneon.games.cyberpunk.model.table import Table
from ashneon.kit.controls import button, icon
from ashneon.kit.game import Page, Scene, draws
from ashneon.play.encounters.screen import encounters_page


@draws(Encounters)
def draw(screen: Encounters, scene: Scene[Table]) -> Page:
    simulation = Laboratory(a=Variant(f"e:{screen.encounter}"), run=True)
    simulate = button([icon("flask-conical"), _("Simulate")], simulation)
    return encounters_page(screen, scene.table, SCREENS, StartEncounter, block_words, simulate)
