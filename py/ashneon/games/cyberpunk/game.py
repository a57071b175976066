"""Cyberpunk, as the app sees it."""

from ashneon.core.moves import Action
from ashneon.core.words import _
from ashneon.games.cyberpunk import screens
from ashneon.games.cyberpunk.model.migrations import MIGRATIONS
from ashneon.games.cyberpunk.model.table import Table
from ashneon.games.cyberpunk.moves.fight import NextTurn
from ashneon.games.cyberpunk.screens.widgets.order import side_order
from ashneon.games.cyberpunk.screens.widgets.party import NO_CARD, party_panel
from ashneon.kit.actions import Play
from ashneon.kit.controls import icon
from ashneon.kit.game import Game, Preset, Scene, Tab
from ashneon.kit.markup import Node


def _tabs(scene: Scene[Table]) -> list[Tab]:
    fight = screens.MySide() if scene.mine else screens.FightScreen()
    return [
        Tab("cards", _("Cards"), icon("id-card"), screens.CardScreen(card=scene.card)),
        Tab("dice", _("Dice"), icon("dices"), screens.Tray(card=scene.card)),
        Tab("fight", _("Fight"), icon("swords"), fight),
    ]


def _pages(scene: Scene[Table]) -> list[Tab]:
    return [
        screens.Notes().tab(),
        screens.Encounters().tab(),
        Tab("rules", _("Rules in brief"), icon("book-open"), screens.Reference()),
        Tab("rulings", _("Rulings"), icon("scale"), screens.RulingsScreen(), for_gm=True),
        Tab("lists", _("Attributes and skills"), icon("list"), screens.TraitLists(), for_gm=True),
        Tab(
            "figures",
            _("Playtest figures"),
            icon("chart-column"),
            screens.PlaytestFigures(),
            for_gm=True,
        ),
        screens.TableDisplay().tab(scene),
    ]


def _side_panel(scene: Scene[Table]) -> Node:
    fight = scene.table.fight
    return side_order(scene.table, fight) if fight and not scene.mine else party_panel(scene)


def _rehearsal(scene: Scene[Table]) -> list[Action]:
    tray = screens.Tray(card=scene.card)
    if scene.mine:
        return [tray.roll(), screens.MySide(card=scene.mine).roll()]
    attack = screens.Attack(card=scene.card or NO_CARD, target=NO_CARD)
    turn = [Play(NextTurn(), screens.FightScreen())] if scene.table.fight else []
    return [tray.roll(), *turn, attack, attack.roll()]


GAME = Game(
    table=Table,
    presets=lambda: [Preset("Cyberpunk", "", Table())],
    tabs=_tabs,
    pages=_pages,
    party=_side_panel,
    rehearsal=_rehearsal,
    migrations=MIGRATIONS,
)
