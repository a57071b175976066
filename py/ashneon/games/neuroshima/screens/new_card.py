"""The ways to add a card."""

from ashneon.core.words import _
from ashneon.games.neuroshima import screens
from ashneon.games.neuroshima.model.card import identity
from ashneon.games.neuroshima.model.ready_made import characters
from ashneon.games.neuroshima.model.table import Table
from ashneon.games.neuroshima.moves.cards import AddBlank, AddReadyMade
from ashneon.games.neuroshima.moves.creation import StartCreation
from ashneon.games.neuroshima.moves.paper import StartCopying
from ashneon.kit import tags as h
from ashneon.kit.actions import Play
from ashneon.kit.controls import icon, row
from ashneon.kit.fields import file_button
from ashneon.kit.game import GameScreen, Page, Scene
from ashneon.kit.roster import ReadyMade, newcomers


class NewCard(GameScreen[Table], tag="new"):
    def draw(self, scene: Scene[Table]) -> Page:
        ready = [
            ReadyMade(card.name, identity(card), Play(AddReadyMade(card.id), screens.CardScreen()))
            for card in characters()
        ]
        hint = _("Origin, attributes, abilities and a trick, by the rules")
        guide = row(
            icon("signpost"), _("Create step by step"), hint, Play(StartCreation(), screens.Guide())
        )
        hint = _("One screen, in the order of the sheet")
        copy = Play(StartCopying(), screens.Paper(new=True))
        paper = row(icon("clipboard-pen"), _("Copy from paper"), hint, copy)
        importing = h.div(".stack")[
            file_button(_("Import a file")),
            h.small(".dim")[_("A card from Ash & Neon, NeuroshimaCardManager or Foundry VTT.")],
        ]
        body = newcomers(
            ready,
            Play(AddReadyMade(), screens.CardScreen()),
            Play(AddBlank(), screens.Editor()),
            guide,
            paper,
        )
        return Page(
            _("New card"),
            [body, importing],
            tab="cards",
            back=screens.CardScreen() if scene.table.cards else None,
        )
