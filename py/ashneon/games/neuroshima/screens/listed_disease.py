"""The form for a disease of the table's list."""

from msgspec.structs import replace

from ashneon.core.model import find
from ashneon.core.words import _
from ashneon.games.neuroshima import screens
from ashneon.games.neuroshima.model.disease import Disease
from ashneon.games.neuroshima.model.table import Table, party_abilities
from ashneon.games.neuroshima.moves.lists import ListDisease
from ashneon.games.neuroshima.screens.widgets.disease_fields import DiseaseDraft, disease_fields
from ashneon.kit.actions import Play
from ashneon.kit.controls import button
from ashneon.kit.game import GameScreen, Page, Scene


class ListedDisease(DiseaseDraft, GameScreen[Table], tag="listeddisease"):
    """`was` is the id of the entry that is being changed."""

    was: str = ""

    def draw(self, scene: Scene[Table]) -> Page:
        start = find(scene.table.diseases, self.was) if self.was else Disease("new", "")
        screen = replace(self, disease=self.disease or start, result=0)
        back = screens.Lists(kind="diseases")
        save = button(
            _("Save"), Play(ListDisease(screen.whole(), self.was), back, toast=True), "primary"
        )
        body = disease_fields(screen, party_abilities(scene.table))
        return Page(_("Disease"), body, _("The table’s lists"), save, "table", back)
