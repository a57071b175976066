"""Cyberpunk, as the app sees it."""

from ashneon.core.moves import Action
from ashneon.core.words import _
from ashneon.games.cyberpunk import screens
from ashneon.games.cyberpunk.moves.attack import RollAttack
from ashneon.games.cyberpunk.moves.fight import NextTurn
from ashneon.games.cyberpunk.moves.rolls import RollPool
from ashneon.games.cyberpunk.table import Table
from ashneon.games.cyberpunk.views.aid import aid_page
from ashneon.games.cyberpunk.views.attack import attack_page
from ashneon.games.cyberpunk.views.display import display_page
from ashneon.games.cyberpunk.views.editor import editor_page
from ashneon.games.cyberpunk.views.fight import order_page
from ashneon.games.cyberpunk.views.house import figures_page, lists_page, rulings_page
from ashneon.games.cyberpunk.views.muster import muster_page, recruit_page
from ashneon.games.cyberpunk.views.paper import paper_page
from ashneon.games.cyberpunk.views.reference import reference_page
from ashneon.games.cyberpunk.views.sheet import new_card_page, party_panel, sheet_page
from ashneon.games.cyberpunk.views.tray import tray_page
from ashneon.kit.controls import icon
from ashneon.kit.game import Game, Preset, Scene, Tab


def _tabs(scene: Scene[Table]) -> list[Tab]:
    return [
        Tab("cards", _("Cards"), icon("id-card"), screens.Sheet(card=scene.card)),
        Tab("dice", _("Dice"), icon("dices"), screens.Tray(card=scene.card)),
        Tab("fight", _("Fight"), icon("swords"), screens.Order()),
    ]


def _pages(_scene: Scene[Table]) -> list[Tab]:
    return [
        Tab("rules", _("Rules in brief"), icon("book-open"), screens.Reference()),
        Tab("rulings", _("Rulings"), icon("scale"), screens.HouseRules()),
        Tab("lists", _("Attributes and skills"), icon("list"), screens.Lists()),
        Tab("figures", _("Playtest figures"), icon("chart-column"), screens.Figures()),
        Tab("display", _("Table display"), icon("monitor"), screens.Display()),
    ]


def _rehearsal(scene: Scene[Table]) -> list[Action]:
    tray = screens.Tray(card=scene.card)
    attack = screens.Attack(card=scene.card or screens.NO_CARD, target=screens.NO_CARD)
    turn = [NextTurn()] if scene.table.fight else []
    return [RollPool(tray), *turn, attack, RollAttack(attack)]


GAME = Game(
    table=Table,
    views={
        screens.Sheet: sheet_page,
        screens.NewCard: new_card_page,
        screens.Editor: editor_page,
        screens.Paper: paper_page,
        screens.Tray: tray_page,
        screens.Order: order_page,
        screens.Muster: muster_page,
        screens.Recruit: recruit_page,
        screens.Attack: attack_page,
        screens.Aid: aid_page,
        screens.Display: display_page,
        screens.HouseRules: rulings_page,
        screens.Lists: lists_page,
        screens.Figures: figures_page,
        screens.Reference: reference_page,
    },
    presets=lambda: [Preset("Cyberpunk", "", Table())],
    tabs=_tabs,
    pages=_pages,
    party=party_panel,
    rehearsal=_rehearsal,
)
