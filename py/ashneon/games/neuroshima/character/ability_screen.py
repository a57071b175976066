"""The form for an ability of the player's own."""

from ashneon.core.model import find, name_of
from ashneon.core.words import _
from ashneon.games.neuroshima.character import stats
from ashneon.games.neuroshima.character.ability_widgets import abilities_screen
from ashneon.games.neuroshima.character.addresses import AbilityForm
from ashneon.games.neuroshima.character.moves import AddAbility
from ashneon.games.neuroshima.model.table import Table
from ashneon.games.neuroshima.rules.character import ATTRIBUTES, KNOWLEDGE
from ashneon.kit.actions import Play
from ashneon.kit.controls import button
from ashneon.kit.fields import Choice, form, select, text_field
from ashneon.kit.game import Page, Scene, draws


@draws(AbilityForm)
def draw(screen: AbilityForm, scene: Scene[Table]) -> Page:
    card = find(scene.table.cards, screen.card)
    homes = [Choice("knowledge", f"{stats.label(KNOWLEDGE.attribute)} · {KNOWLEDGE.label}")]
    homes += [Choice(attribute, _(name)) for attribute, name in ATTRIBUTES.items()]
    then = abilities_screen(card.id, screen.purpose, screen.name.strip())
    submit = Play(AddAbility(card.id, screen.name, screen.under), then)
    body = form(
        submit,
        text_field(_("Ability’s name"), screen, "name", example=_("History, cooking, chess…")),
        select(_("It belongs to"), screen, "under", homes),
    )
    add = button(_("Add the ability"), submit, "primary")
    back = abilities_screen(card.id, screen.purpose)
    return Page(_("Own ability"), body, name_of(card), add, tab="cards", back=back)
