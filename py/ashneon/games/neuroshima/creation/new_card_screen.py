"""The ways to add a card."""

from ashneon.core.words import _
from ashneon.games.neuroshima.character.addresses import CardScreen, Editor
from ashneon.games.neuroshima.character.moves import AddBlank, AddReadyMade
from ashneon.games.neuroshima.creation.addresses import Guide, NewCard, Paper
from ashneon.games.neuroshima.creation.moves import StartCreation
from ashneon.games.neuroshima.creation.paper_moves import StartCopying
from ashneon.games.neuroshima.creation.ready_made import characters
from ashneon.games.neuroshima.model.card import identity
from ashneon.games.neuroshima.model.table import Table
from ashneon.kit import tags as h
from ashneon.kit.actions import Play
from ashneon.kit.controls import icon, row
from ashneon.kit.fields import file_button
from ashneon.kit.game import Page, Scene, draws
from ashneon.play.cards.widgets import ReadyMade, newcomers
from ashneon.play.secrets.widgets import (
    owner_choice,
    starts_as_gms,
)


@draws(NewCard)
def draw(screen: NewCard, scene: Scene[Table]) -> Page:
    gm = starts_as_gms(scene, screen.gm)
    ready = [
        ReadyMade(card.name, identity(card), Play(AddReadyMade(card.id, gm), CardScreen()))
        for card in characters()
    ]
    hint = _("Origin, attributes, abilities and a trick, by the rules")
    guide = row(icon("signpost"), _("Create step by step"), hint, Play(StartCreation(gm), Guide()))
    hint = _("One screen, in the order of the sheet")
    copy = Play(StartCopying(), Paper(new=True, gm=gm))
    paper = row(icon("clipboard-pen"), _("Copy from paper"), hint, copy)
    importing = h.div(".stack")[
        file_button(_("Import a file")),
        h.small(".dim")[_("A card from Ash & Neon, NeuroshimaCardManager or Foundry VTT.")],
        gm
        and h.small(".dim")[_("An imported card is a player’s, unless its file says otherwise.")],
    ]
    body = newcomers(
        ready,
        None if scene.is_player else Play(AddReadyMade(gm=gm), CardScreen()),
        Play(AddBlank(gm), Editor()),
        guide,
        paper,
    )
    return Page(
        _("New card"),
        [owner_choice(scene, gm, lambda gm: NewCard(gm=gm)), body, importing],
        tab="cards",
        makes_card=True,
        back=CardScreen() if scene.table.cards else None,
    )
