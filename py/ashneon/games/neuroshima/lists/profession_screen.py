"""The form for a profession of the table's list."""

from msgspec.structs import replace

from ashneon.core.words import _
from ashneon.games.neuroshima.effects.addresses import with_draft
from ashneon.games.neuroshima.effects.form_widgets import effects_form
from ashneon.games.neuroshima.lists.addresses import Lists, ProfessionForm
from ashneon.games.neuroshima.lists.moves import ListProfession
from ashneon.games.neuroshima.model.table import Profession, Table
from ashneon.kit.actions import Play
from ashneon.kit.controls import button
from ashneon.kit.fields import text_area, text_field
from ashneon.kit.game import Page, Scene, draws


@draws(ProfessionForm)
def draw(screen: ProfessionForm, scene: Scene[Table]) -> Page:
    body = [
        text_field(_("Its name"), screen, "name"),
        text_area(_("Profession’s trait"), screen, "trait"),
        effects_form(screen, screen.next, screen.effects, lambda new: replace(screen, effects=new)),
    ]
    back = Lists(kind="professions")
    effects = with_draft(screen.effects, screen.next)
    move = ListProfession(Profession("new", screen.name, screen.trait, effects), screen.was)
    save = button(_("Save"), Play(move, back, toast=True), "primary")
    return Page(_("Profession"), body, _("The table’s lists"), save, "table", back)
