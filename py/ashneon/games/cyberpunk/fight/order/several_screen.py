"""Damage or a status for several fighters."""

from ashneon.core.words import _
from ashneon.games.cyberpunk.fight.addresses import SCREENS, Several
from ashneon.games.cyberpunk.health.condition_screen import NewCondition
from ashneon.games.cyberpunk.model.table import Table
from ashneon.kit.fields import stepper
from ashneon.kit.game import Page, Scene, draws
from ashneon.play.encounters.model import HARM
from ashneon.play.fight.several_screen import several_page


@draws(Several)
def draw(screen: Several, scene: Scene[Table]) -> Page:
    harm = stepper(_("Damage"), screen, "harm", HARM._replace(low=1))
    verb = _("Deal {number}").format(number=screen.harm)
    return several_page(screen, scene.table, SCREENS, NewCondition, harm, verb)
