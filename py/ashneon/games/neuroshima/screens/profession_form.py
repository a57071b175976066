"""The form for a profession of the table's list."""

from ashneon.core.model import Name, Text
from ashneon.core.words import _
from ashneon.games.neuroshima import screens
from ashneon.games.neuroshima.model.table import Profession, Table
from ashneon.games.neuroshima.moves.lists import ListProfession
from ashneon.kit.actions import Play
from ashneon.kit.controls import button
from ashneon.kit.fields import text_area, text_field
from ashneon.kit.game import GameScreen, Page, Scene


class ProfessionForm(GameScreen[Table], tag="profession"):
    """`was` is the id of the entry that is being changed."""

    was: str = ""
    name: Name = ""
    trait: Text = ""

    def draw(self, scene: Scene[Table]) -> Page:
        body = [
            text_field(_("Its name"), self, "name"),
            text_area(_("Profession’s trait"), self, "trait"),
        ]
        back = screens.Lists(kind="professions")
        move = ListProfession(Profession("new", self.name, self.trait), self.was)
        save = button(_("Save"), Play(move, back, toast=True), "primary")
        return Page(_("Profession"), body, _("The table’s lists"), save, "table", back)
