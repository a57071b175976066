"""Neuroshima, as the app sees it."""

from ashneon.core.moves import Action
from ashneon.core.words import _
from ashneon.games.neuroshima import screens
from ashneon.games.neuroshima.model.migrations import MIGRATIONS
from ashneon.games.neuroshima.model.table import Table
from ashneon.games.neuroshima.moves.cards import SetGambles
from ashneon.games.neuroshima.screens.fight import has_fight_tab
from ashneon.games.neuroshima.screens.rulings import presets
from ashneon.games.neuroshima.screens.tray import roll_test
from ashneon.games.neuroshima.screens.widgets.cards import current
from ashneon.games.neuroshima.screens.widgets.party import party_panel
from ashneon.kit.controls import icon
from ashneon.kit.game import Game, Scene, Tab
from ashneon.kit.markup import Node


def _current_id(scene: Scene[Table]) -> str:
    card = current(scene)
    return card.id if card else ""


def _tabs(scene: Scene[Table]) -> list[Tab]:
    card = _current_id(scene)
    return [
        Tab("cards", _("Cards"), icon("contact"), screens.CardScreen(card=card)),
        Tab("dice", _("Dice"), icon("dices"), screens.Tray(card=card, stat="")),
        _fight(scene) if _shows_fight(scene) else _experience(scene),
    ]


def _shows_fight(scene: Scene[Table]) -> bool:
    """A phone has room for one of the two, and the other is on the Table tab."""
    return has_fight_tab(scene.table)


def _fight(scene: Scene[Table]) -> Tab:
    screen = screens.MySide() if scene.mine else screens.FightScreen()
    return Tab("fight", _("Fight"), icon("swords"), screen)


def _experience(scene: Scene[Table]) -> Tab:
    screen = screens.Experience(card=_current_id(scene))
    return Tab("experience", _("Experience"), icon("trending-up"), screen)


def _pages(scene: Scene[Table]) -> list[Tab]:
    fight_rules = Tab(
        "fightrules", _("Fights in brief"), icon("crosshair"), screens.FightReference()
    )
    return [
        _experience(scene) if _shows_fight(scene) else _fight(scene),
        Tab("party", _("Party"), icon("users"), screens.Party(), for_gm=True),
        screens.Notes().tab(),
        screens.Encounters().tab(),
        Tab("lists", _("The table’s lists"), icon("library"), screens.Lists()),
        Tab("rulings", _("Rulings"), icon("scale"), screens.RulingsScreen(), for_gm=True),
        Tab("rules", _("Rules in brief"), icon("book-open"), screens.Reference()),
        Tab("gear", _("Gear, disease, reputation"), icon("backpack"), screens.Reference(gear=True)),
        *([fight_rules] if has_fight_tab(scene.table) else []),
        screens.Handout().tab(),
        Tab("print", _("Print a card"), icon("printer"), screens.Printout(card=_current_id(scene))),
        screens.TableDisplay().tab(scene),
    ]


def _side_panel(scene: Scene[Table]) -> Node:
    if scene.table.fight is None or scene.mine:
        return party_panel(scene)
    from ashneon.games.neuroshima.screens.fighting import side_order  # few starts need it

    return side_order(scene.table)


def _rehearsal(scene: Scene[Table]) -> list[Action]:
    card = _current_id(scene)
    pages = screens.Inventory(card=card), screens.Editor(card=card)
    return [roll_test(screens.Tray(card=card)), SetGambles(card, 1), *pages]


GAME = Game(
    table=Table,
    migrations=MIGRATIONS,
    presets=presets,
    tabs=_tabs,
    pages=_pages,
    party=_side_panel,
    rehearsal=_rehearsal,
)
