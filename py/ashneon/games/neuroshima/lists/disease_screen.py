"""The form for a disease of the table's list."""

from msgspec.structs import replace

from ashneon.core.model import find
from ashneon.core.words import _
from ashneon.games.neuroshima.health.disease_widgets import disease_fields
from ashneon.games.neuroshima.lists.addresses import ListedDisease, Lists
from ashneon.games.neuroshima.lists.moves import ListDisease
from ashneon.games.neuroshima.model.disease import Disease
from ashneon.games.neuroshima.model.table import Table, party_abilities
from ashneon.kit.actions import Play
from ashneon.kit.controls import button
from ashneon.kit.game import Page, Scene, draws


@draws(ListedDisease)
def draw(asked: ListedDisease, scene: Scene[Table]) -> Page:
    start = find(scene.table.diseases, asked.was) if asked.was else Disease("new", "")
    screen = replace(asked, disease=asked.disease or start, result=0)
    back = Lists(kind="diseases")
    save = button(
        _("Save"), Play(ListDisease(screen.whole(), asked.was), back, toast=True), "primary"
    )
    body = disease_fields(screen, party_abilities(scene.table))
    return Page(_("Disease"), body, _("The table’s lists"), save, "table", back)
