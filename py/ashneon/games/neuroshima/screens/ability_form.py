"""The form for an ability of the player's own."""

from typing import Literal

from msgspec import field

from ashneon.core.model import Name, find, name_of
from ashneon.core.words import _
from ashneon.games.neuroshima.model import stats
from ashneon.games.neuroshima.model.table import Table
from ashneon.games.neuroshima.moves.cards import AddAbility
from ashneon.games.neuroshima.moves.tricks import Purpose
from ashneon.games.neuroshima.rules.character import ATTRIBUTES, KNOWLEDGE, Attribute
from ashneon.games.neuroshima.screens.widgets.abilities import abilities_screen
from ashneon.kit.actions import Play
from ashneon.kit.controls import button
from ashneon.kit.fields import Choice, form, select, text_field
from ashneon.kit.game import GameScreen, Page, Scene


class AbilityForm(GameScreen[Table], tag="ability"):
    """A new ability of the player's own. `under` is an attribute, or General knowledge."""

    card: str = ""
    purpose: Purpose = field(default="edit", name="errand")
    name: Name = ""
    under: Attribute | Literal["knowledge"] = "knowledge"

    def draw(self, scene: Scene[Table]) -> Page:
        card = find(scene.table.cards, self.card)
        homes = [Choice("knowledge", f"{stats.label(KNOWLEDGE.attribute)} · {KNOWLEDGE.label}")]
        homes += [Choice(attribute, _(name)) for attribute, name in ATTRIBUTES.items()]
        then = abilities_screen(card.id, self.purpose, self.name.strip())
        submit = Play(AddAbility(card.id, self.name, self.under), then)
        body = form(
            submit,
            text_field(_("Ability’s name"), self, "name", example=_("History, cooking, chess…")),
            select(_("It belongs to"), self, "under", homes),
        )
        add = button(_("Add the ability"), submit, "primary")
        back = abilities_screen(card.id, self.purpose)
        return Page(_("Own ability"), body, name_of(card), add, tab="cards", back=back)
