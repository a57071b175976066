"""The offer of ready-made characters, on an empty table and behind the + button."""

from ashneon.core.words import _
from ashneon.games.cyberpunk import screens
from ashneon.games.cyberpunk.model.ready_made import characters
from ashneon.games.cyberpunk.model.table import Table
from ashneon.games.cyberpunk.moves.cards import AddBlank, AddReadyMade
from ashneon.kit.actions import Play
from ashneon.kit.controls import icon, row
from ashneon.kit.game import GameScreen, Page, Scene
from ashneon.kit.roster import ReadyMade, newcomers


class NewCard(GameScreen[Table], tag="new"):
    def draw(self, scene: Scene[Table]) -> Page:
        show = screens.CardScreen()
        ready = [
            ReadyMade(each.name, f"{each.role}. {each.pitch}", Play(AddReadyMade(each.name), show))
            for each in characters()
        ]
        enemies = row(
            icon("skull"), _("Enemies"), _("A whole gang in one step"), screens.NewEnemies()
        )
        paper = row(
            icon("printer"), _("Paper card"), _("A blank one, to print"), screens.Printout()
        )
        return Page(
            title=_("New character"),
            tab="cards",
            back=screens.CardScreen(card=scene.card) if scene.table.cards else None,
            body=newcomers(
                ready,
                Play(AddReadyMade(), show),
                Play(AddBlank(), screens.Editor()),
                enemies,
                paper,
            ),
        )
