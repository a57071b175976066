"""The form to type a disease in."""

from msgspec.structs import replace

from ashneon.core.model import find, name_of
from ashneon.core.words import _
from ashneon.games.neuroshima.health.addresses import DiseaseForm, Diseases
from ashneon.games.neuroshima.health.disease_moves import AddDisease, EditDisease
from ashneon.games.neuroshima.health.disease_widgets import disease_fields
from ashneon.games.neuroshima.model.disease import Disease
from ashneon.games.neuroshima.model.table import Table
from ashneon.games.neuroshima.rules.disease import DOSES
from ashneon.kit.actions import Play
from ashneon.kit.controls import button
from ashneon.kit.fields import stepper
from ashneon.kit.game import Page, Scene, draws


@draws(DiseaseForm)
def draw(asked: DiseaseForm, scene: Scene[Table]) -> Page:
    card = find(scene.table.cards, asked.card)
    start = find(card.diseases, asked.was) if asked.was else Disease("new", "")
    screen = replace(asked, disease=asked.disease or start, result=0)
    disease, back = screen.whole(), Diseases(card=card.id)
    move = (
        EditDisease(card.id, replace(disease, id=asked.was))
        if asked.was
        else AddDisease(card.id, disease, asked.doses)
    )
    doses = not asked.was and stepper(_("Doses"), screen, "doses", DOSES)
    body = disease_fields(screen, card.own_abilities, doses)
    save = button(_("Save the disease"), Play(move, back, toast=True), "primary")
    return Page(_("Disease"), body, name_of(card), save, "cards", back)
