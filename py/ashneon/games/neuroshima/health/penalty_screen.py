"""The form for armour or another standing penalty."""

from msgspec.structs import replace

from ashneon.core.model import find, name_of
from ashneon.core.words import _
from ashneon.games.neuroshima.health.addresses import PenaltyForm, Wounds
from ashneon.games.neuroshima.health.wound_moves import AddPenalty
from ashneon.games.neuroshima.lists.paging_widgets import toggled
from ashneon.games.neuroshima.model.card import PENALTIES
from ashneon.games.neuroshima.model.table import Table
from ashneon.games.neuroshima.rules.character import ATTRIBUTES
from ashneon.kit.actions import Play
from ashneon.kit.controls import Option, button, chips
from ashneon.kit.fields import form, stepper, text_field
from ashneon.kit.game import Page, Scene, draws
from ashneon.kit.layout import section


@draws(PenaltyForm)
def draw(screen: PenaltyForm, scene: Scene[Table]) -> Page:
    card = find(scene.table.cards, screen.card)
    scopes = [Option(_("All tests"), replace(screen, attributes=()), not screen.attributes)]
    scopes += [
        Option(
            _(name),
            replace(screen, attributes=toggled(screen.attributes, attribute)),
            attribute in screen.attributes,
        )
        for attribute, name in ATTRIBUTES.items()
    ]
    back = Wounds(card=card.id)
    move = AddPenalty(card.id, screen.name, screen.percent, screen.attributes)
    submit = Play(move, back, toast=True)
    body = [
        form(
            submit,
            text_field(_("Cause"), screen, "name", example=_("Hunger, darkness, a hangover…")),
            stepper(_("Per cent"), screen, "percent", PENALTIES, step=5),
        ),
        section(_("Applies to"), chips(_("Applies to"), scopes)),
    ]
    add = button(_("Add the penalty"), submit, "primary")
    return Page(_("Standing penalty"), body, name_of(card), add, "cards", back)
