"""The form to type a disease in."""

from msgspec.structs import replace

from ashneon.core.model import find, name_of
from ashneon.core.words import _
from ashneon.games.neuroshima import screens
from ashneon.games.neuroshima.model.disease import Disease
from ashneon.games.neuroshima.model.table import Table
from ashneon.games.neuroshima.moves.diseases import AddDisease, Doses, EditDisease
from ashneon.games.neuroshima.rules.disease import DOSES
from ashneon.games.neuroshima.screens.widgets.disease_fields import DiseaseDraft, disease_fields
from ashneon.kit.actions import Play
from ashneon.kit.controls import button
from ashneon.kit.fields import stepper
from ashneon.kit.game import GameScreen, Page, Scene


class DiseaseForm(DiseaseDraft, GameScreen[Table], tag="diseaseform"):
    """`was` is the id of the card's disease that is being changed."""

    card: str = ""
    was: str = ""
    doses: Doses = 0

    def draw(self, scene: Scene[Table]) -> Page:
        card = find(scene.table.cards, self.card)
        start = find(card.diseases, self.was) if self.was else Disease("new", "")
        screen = replace(self, disease=self.disease or start, result=0)
        disease, back = screen.whole(), screens.Diseases(card=card.id)
        move = (
            EditDisease(card.id, replace(disease, id=self.was))
            if self.was
            else AddDisease(card.id, disease, self.doses)
        )
        doses = not self.was and stepper(_("Doses"), screen, "doses", DOSES)
        body = disease_fields(screen, card.own_abilities, doses)
        save = button(_("Save the disease"), Play(move, back, toast=True), "primary")
        return Page(_("Disease"), body, name_of(card), save, "cards", back)
