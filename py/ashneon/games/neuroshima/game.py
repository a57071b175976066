"""Neuroshima, as the app sees it."""

from ashneon.core.moves import Action
from ashneon.core.words import _
from ashneon.games.neuroshima import screens
from ashneon.games.neuroshima.moves.cards import SetGambles
from ashneon.games.neuroshima.moves.rolls import RollTest
from ashneon.games.neuroshima.table import Table
from ashneon.games.neuroshima.views.abilities import ability_form_page
from ashneon.games.neuroshima.views.awards import awards_page
from ashneon.games.neuroshima.views.card import card_page, new_card_page
from ashneon.games.neuroshima.views.editor import editor_page
from ashneon.games.neuroshima.views.experience import experience_page
from ashneon.games.neuroshima.views.group import group_page
from ashneon.games.neuroshima.views.guide import guide_page
from ashneon.games.neuroshima.views.opposed import opposed_page
from ashneon.games.neuroshima.views.parts import current
from ashneon.games.neuroshima.views.party import party_page, party_panel
from ashneon.games.neuroshima.views.printout import printout_page
from ashneon.games.neuroshima.views.reference import reference_page
from ashneon.games.neuroshima.views.rulings import presets, rulings_page
from ashneon.games.neuroshima.views.tray import tray_page
from ashneon.games.neuroshima.views.tricks import trick_form_page
from ashneon.games.neuroshima.views.wounds import (
    pain_page,
    penalty_page,
    treatment_page,
    wounds_page,
)
from ashneon.kit.controls import icon
from ashneon.kit.game import Game, Scene, Tab


def _current_id(scene: Scene[Table]) -> str:
    card = current(scene)
    return card.id if card else ""


def _tabs(scene: Scene[Table]) -> list[Tab]:
    card = _current_id(scene)
    return [
        Tab("cards", _("Cards"), icon("contact"), screens.Cards(card=card)),
        Tab("dice", _("Dice"), icon("dices"), screens.Tray(card=card, stat="")),
        Tab("experience", _("Experience"), icon("trending-up"), screens.Experience(card=card)),
    ]


def _pages(scene: Scene[Table]) -> list[Tab]:
    return [
        Tab("party", _("Party"), icon("users"), screens.Party()),
        Tab("rulings", _("Rulings"), icon("scale"), screens.HouseRules()),
        Tab("rules", _("Rules in brief"), icon("book-open"), screens.Reference()),
        Tab("print", _("Print a card"), icon("printer"), screens.Printout(card=_current_id(scene))),
    ]


def _rehearsal(scene: Scene[Table]) -> list[Action]:
    card = _current_id(scene)
    return [RollTest(screens.Tray(card=card)), SetGambles(card, 1), screens.Editor(card=card)]


GAME = Game(
    table=Table,
    views={
        screens.Cards: card_page,
        screens.NewCard: new_card_page,
        screens.Editor: editor_page,
        screens.Guide: guide_page,
        screens.AbilityForm: ability_form_page,
        screens.TrickForm: trick_form_page,
        screens.Printout: printout_page,
        screens.Tray: tray_page,
        screens.Versus: opposed_page,
        screens.Group: group_page,
        screens.Wounds: wounds_page,
        screens.PainTest: pain_page,
        screens.Treatment: treatment_page,
        screens.PenaltyForm: penalty_page,
        screens.Experience: experience_page,
        screens.Awards: awards_page,
        screens.Party: party_page,
        screens.HouseRules: rulings_page,
        screens.Reference: reference_page,
    },
    presets=presets,
    tabs=_tabs,
    pages=_pages,
    party=party_panel,
    rehearsal=_rehearsal,
)
