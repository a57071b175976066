"""The effects of a card's trait."""

from msgspec.structs import replace

from ashneon.core.model import find, name_of
from ashneon.core.words import _
from ashneon.games.neuroshima.character.addresses import Editor
from ashneon.games.neuroshima.effects.addresses import TraitForm, with_draft
from ashneon.games.neuroshima.effects.form_widgets import effects_form
from ashneon.games.neuroshima.effects.moves import SetTraitEffects
from ashneon.games.neuroshima.model.table import Table
from ashneon.kit import tags as h
from ashneon.kit.actions import Play
from ashneon.kit.controls import button
from ashneon.kit.game import Page, Scene, draws


@draws(TraitForm)
def draw(screen: TraitForm, scene: Scene[Table]) -> Page:
    card = find(scene.table.cards, screen.card)
    text, held = getattr(card, f"{screen.trait}_trait"), getattr(card, f"{screen.trait}_effects")
    effects = held if screen.effects is None else screen.effects
    back = Editor(card=card.id)
    move = SetTraitEffects(card.id, screen.trait, with_draft(effects, screen.next))
    body = [
        text and h.p(".prose")[text],
        effects_form(
            screen,
            screen.next,
            effects,
            lambda new: replace(screen, effects=new),
            card.own_abilities,
        ),
    ]
    save = button(_("Save"), Play(move, back, toast=True), "primary")
    return Page(_("The trait’s effects"), body, name_of(card), save, "cards", back)
