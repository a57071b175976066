"""Neuroshima, as the app sees it."""

from ashneon.core.moves import Action
from ashneon.core.words import _
from ashneon.games.neuroshima import views  # noqa: F401
from ashneon.games.neuroshima.character.addresses import CardScreen, Editor, Party, Printout
from ashneon.games.neuroshima.character.moves import SetGambles
from ashneon.games.neuroshima.character.party_widgets import party_panel
from ashneon.games.neuroshima.character.people_screen import People
from ashneon.games.neuroshima.character.widgets import current
from ashneon.games.neuroshima.checks.addresses import AskedTest, Tray
from ashneon.games.neuroshima.checks.call_screen import CallForm
from ashneon.games.neuroshima.checks.tray_screen import roll_test
from ashneon.games.neuroshima.creation.addresses import NewCard
from ashneon.games.neuroshima.experience.addresses import Experience
from ashneon.games.neuroshima.experience.notes_screen import Notes, Recap
from ashneon.games.neuroshima.fight.addresses import Encounters, FightScreen, PlayerFight
from ashneon.games.neuroshima.fight.fighters import has_fight_tab
from ashneon.games.neuroshima.fight.order.display_screen import TableDisplay
from ashneon.games.neuroshima.fight.order.row_widgets import ORDER
from ashneon.games.neuroshima.fight.seat.gm_widgets import arrival_prompt
from ashneon.games.neuroshima.fight.seat.screen import seat_prompt
from ashneon.games.neuroshima.gear.addresses import GearList
from ashneon.games.neuroshima.health.addresses import RestScreen
from ashneon.games.neuroshima.lists.addresses import Lists
from ashneon.games.neuroshima.model.table import Table
from ashneon.games.neuroshima.ruleset.addresses import Reference, RulingsScreen
from ashneon.games.neuroshima.ruleset.handout_screen import Handout
from ashneon.games.neuroshima.ruleset.rulings_screen import presets
from ashneon.games.neuroshima.stash.addresses import Stash
from ashneon.games.neuroshima.teaching.help_texts import help_texts
from ashneon.games.neuroshima.teaching.sample_widgets import SAMPLE
from ashneon.kit.controls import icon
from ashneon.kit.game import Game, Prompt, Scene, Tab


def _current_id(scene: Scene[Table]) -> str:
    card = current(scene)
    return card.id if card else ""


def _shows_fight(scene: Scene[Table]) -> bool:
    """A player's table holds no fight: the phone knows of one by the GM's order."""
    return has_fight_tab(scene.table) or scene.seat.order is not None


def _tabs(scene: Scene[Table]) -> list[Tab]:
    """A phone has room for Fight or Experience. The other is on the Table tab."""
    card = _current_id(scene)
    return [
        Tab("cards", _("Cards"), icon("contact"), CardScreen(card=card)),
        Tab("dice", _("Dice"), icon("dices"), Tray(card=card, stat="")),
        _fight(scene) if _shows_fight(scene) else _experience(scene),
    ]


def _fight(scene: Scene[Table]) -> Tab:
    screen = PlayerFight() if scene.mine else FightScreen()
    return Tab("fight", _("Fight"), icon("swords"), screen)


def _experience(scene: Scene[Table]) -> Tab:
    screen = Experience(card=_current_id(scene))
    return Tab("experience", _("Experience"), icon("trending-up"), screen)


def _pages(scene: Scene[Table]) -> list[Tab]:
    printout = Printout(card=_current_id(scene))
    return [
        _experience(scene) if _shows_fight(scene) else _fight(scene),
        Tab("party", _("Party"), icon("users"), Party(), for_gm=True),
        Tab("stash", _("The party’s stash"), icon("package"), Stash()),
        Tab("road", _("On the road"), icon("route"), RestScreen(travelling=True), for_gm=True),
        People().tab(),
        Notes().tab(),
        *([CallForm().tab()] if scene.live_cards else []),
        TableDisplay().tab(scene),
        Notes().ending_tab(),
        Tab("rules", _("How to play"), icon("book-open"), Reference(), "rules"),
        Tab("rulings", _("Rulings"), icon("scale"), RulingsScreen(), "rules", for_gm=True),
        Handout().tab(),
        Encounters().tab(),
        *([Recap().tab()] if scene.table.recaps else []),
        Tab("lists", _("The table’s lists"), icon("library"), Lists(), "prepare"),
        Tab("print", _("Print a card"), icon("printer"), printout, "prepare"),
    ]


def _rehearsal(scene: Scene[Table]) -> list[Action]:
    card = _current_id(scene)
    pages = GearList(card=card), Editor(card=card)
    return [roll_test(Tray(card=card)), SetGambles(card, 1), *pages]


def _prompts(scene: Scene[Table]) -> list[Prompt | None]:
    fight = seat_prompt(scene) if scene.mine else arrival_prompt(scene.table)
    return [fight, CallForm().prompt(scene, AskedTest())]


GAME = Game(
    presets=presets,
    tabs=_tabs,
    pages=_pages,
    party=lambda scene: ORDER.beside(scene) or party_panel(scene),
    rehearsal=_rehearsal,
    new_card=NewCard(),
    rules=Reference(),
    sample=SAMPLE,
    help=help_texts,
    prompts=_prompts,
)
