"""The offer of ready-made characters, on an empty table and behind the + button."""

from ashneon.core.words import _
from ashneon.games.cyberpunk.character.addresses import CardScreen, Editor, NewCard, Printout
from ashneon.games.cyberpunk.character.moves import AddBlank, AddReadyMade
from ashneon.games.cyberpunk.character.ready_made import characters
from ashneon.games.cyberpunk.fight.addresses import NewEnemies
from ashneon.games.cyberpunk.model.table import Table
from ashneon.kit.actions import Play
from ashneon.kit.controls import icon, row
from ashneon.kit.game import Page, Scene, draws
from ashneon.play.cards.widgets import ReadyMade, newcomers
from ashneon.play.secrets.widgets import (
    owner_choice,
    starts_as_gms,
)


@draws(NewCard)
def draw(screen: NewCard, scene: Scene[Table]) -> Page:
    show, gm = CardScreen(), starts_as_gms(scene, screen.gm)
    ready = [
        ReadyMade(each.name, f"{each.role}. {each.pitch}", Play(AddReadyMade(each.name, gm), show))
        for each in characters()
    ]
    enemies = row(icon("skull"), _("Enemies"), _("A whole gang in one step"), NewEnemies())
    paper = row(icon("printer"), _("Paper card"), _("A blank one, to print"), Printout())
    return Page(
        title=_("New character"),
        tab="cards",
        makes_card=True,
        back=CardScreen(card=scene.card) if scene.table.cards else None,
        body=[
            owner_choice(scene, gm, lambda gm: NewCard(gm=gm)),
            newcomers(
                ready,
                None if scene.is_player else Play(AddReadyMade(gm=gm), show),
                Play(AddBlank(gm), Editor()),
                not scene.is_player and [enemies, paper],
            ),
        ],
    )
