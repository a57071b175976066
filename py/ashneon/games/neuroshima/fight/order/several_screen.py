"""A wound or a status for several fighters."""

from msgspec.structs import replace

from ashneon.core.words import _
from ashneon.games.neuroshima.fight.addresses import SCREENS, Several
from ashneon.games.neuroshima.fight.widgets import grade_chips
from ashneon.games.neuroshima.health.condition_screen import NewCondition
from ashneon.games.neuroshima.model.table import Table
from ashneon.kit.game import Page, Scene, draws
from ashneon.kit.layout import note
from ashneon.play.fight.several_screen import several_page


@draws(Several)
def draw(screen: Several, scene: Scene[Table]) -> Page:
    grades = grade_chips(_("How bad"), screen.harm, lambda grade: replace(screen, harm=grade))
    harm = [grades, note(_("Armour does not count. The app rolls the places and the pain tests."))]
    return several_page(screen, scene.table, SCREENS, NewCondition, harm, _("Wound them"))
