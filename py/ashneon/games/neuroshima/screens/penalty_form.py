"""The form for armour or another standing penalty."""

from msgspec.structs import replace

from ashneon.core.model import Name, find, name_of
from ashneon.core.words import _
from ashneon.games.neuroshima import screens
from ashneon.games.neuroshima.model.card import PENALTIES, Percent
from ashneon.games.neuroshima.model.table import Table
from ashneon.games.neuroshima.moves.wounds import AddPenalty
from ashneon.games.neuroshima.rules.character import ATTRIBUTES, Attribute
from ashneon.games.neuroshima.screens.widgets.lists import toggled
from ashneon.kit.actions import Play
from ashneon.kit.controls import Option, button, chips
from ashneon.kit.fields import form, stepper, text_field
from ashneon.kit.game import GameScreen, Page, Scene
from ashneon.kit.layout import section


class PenaltyForm(GameScreen[Table], tag="penalty"):
    card: str = ""
    name: Name = ""
    percent: Percent = 10
    attributes: tuple[Attribute, ...] = ("agility",)

    def draw(self, scene: Scene[Table]) -> Page:
        card = find(scene.table.cards, self.card)
        scopes = [Option(_("All tests"), replace(self, attributes=()), not self.attributes)]
        scopes += [
            Option(
                _(name),
                replace(self, attributes=toggled(self.attributes, attribute)),
                attribute in self.attributes,
            )
            for attribute, name in ATTRIBUTES.items()
        ]
        back = screens.Wounds(card=card.id)
        move = AddPenalty(card.id, self.name, self.percent, self.attributes)
        submit = Play(move, back, toast=True)
        body = [
            form(
                submit,
                text_field(_("Cause"), self, "name", example=_("Hunger, darkness, a hangover…")),
                stepper(_("Per cent"), self, "percent", PENALTIES, step=5),
            ),
            section(_("Applies to"), chips(_("Applies to"), scopes)),
        ]
        add = button(_("Add the penalty"), submit, "primary")
        return Page(_("Standing penalty"), body, name_of(card), add, "cards", back)
