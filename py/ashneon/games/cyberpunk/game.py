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
    laboratory = scene.jobs.resumed(screens.Laboratory())
    for_gm = (
        Tab("rulings", _("Rulings"), icon("scale"), screens.RulingsScreen()),
        Tab("lists", _("Attributes and skills"), icon("list"), screens.TraitLists()),
        Tab("lab", _("Laboratory"), icon("flask-conical"), laboratory),
        Tab("figures", _("Playtest figures"), icon("chart-column"), screens.PlaytestFigures()),
        Tab("report", _("Playtest report"), icon("file-text"), screens.PlaytestReport()),
    )
    return [
        screens.Notes().tab(),
        screens.Encounters().tab(),
        Tab("rules", _("Rules in brief"), icon("book-open"), screens.Reference()),
        screens.Handout().tab(),
        Tab("rate", _("Rate the session"), icon("star"), screens.Rating(), handed_in=True),
        *(tab._replace(for_gm=True) for tab in for_gm),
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
