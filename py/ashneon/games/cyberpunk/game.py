"""Cyberpunk, as the app sees it."""

from ashneon.core.moves import Action
from ashneon.core.words import _
from ashneon.games.cyberpunk import views  # noqa: F401
from ashneon.games.cyberpunk.character.addresses import CardScreen
from ashneon.games.cyberpunk.character.widgets import NO_CARD, party_panel
from ashneon.games.cyberpunk.fight.addresses import Attack, Encounters, FightScreen, PlayerFight
from ashneon.games.cyberpunk.fight.order.display_screen import TableDisplay
from ashneon.games.cyberpunk.fight.order.row_widgets import ORDER
from ashneon.games.cyberpunk.fight.seat.gm_widgets import arrival_prompt
from ashneon.games.cyberpunk.fight.seat.screen import seat_prompt
from ashneon.games.cyberpunk.lab.addresses import Laboratory
from ashneon.games.cyberpunk.model.migrations import MIGRATIONS
from ashneon.games.cyberpunk.model.table import Table
from ashneon.games.cyberpunk.playtest.addresses import PlaytestReport, Rating
from ashneon.games.cyberpunk.playtest.notes_screen import Notes
from ashneon.games.cyberpunk.rolls.addresses import AskedTest, Tray
from ashneon.games.cyberpunk.rolls.call_screen import CallForm
from ashneon.games.cyberpunk.ruleset.addresses import (
    Handout,
    Reference,
    RuleSets,
)
from ashneon.kit.actions import Play
from ashneon.kit.controls import icon
from ashneon.kit.game import Game, Preset, Prompt, Scene, Tab
from ashneon.play.fight.moves import NextTurn


def _tabs(scene: Scene[Table]) -> list[Tab]:
    fight = PlayerFight() if scene.mine else FightScreen()
    return [
        Tab("cards", _("Cards"), icon("id-card"), CardScreen(card=scene.card)),
        Tab("dice", _("Dice"), icon("dices"), Tray(card=scene.card)),
        Tab("fight", _("Fight"), icon("swords"), fight),
    ]


def _pages(scene: Scene[Table]) -> list[Tab]:
    laboratory = scene.jobs.resumed(Laboratory())
    for_gm = (
        Tab("rulesets", _("Rule sets"), icon("scale"), RuleSets()),
        Tab("lab", _("Laboratory"), icon("flask-conical"), laboratory),
        Tab("report", _("Playtest report"), icon("file-text"), PlaytestReport()),
    )
    return [
        Notes().tab(),
        Encounters().tab(),
        CallForm().tab(),
        Tab("rules", _("Rules in brief"), icon("book-open"), Reference()),
        Handout().tab(),
        Tab("rate", _("Rate the session"), icon("star"), Rating(), handed_in=True),
        *(tab._replace(for_gm=True) for tab in for_gm),
        TableDisplay().tab(scene),
    ]


def _rehearsal(scene: Scene[Table]) -> list[Action]:
    tray = Tray(card=scene.card)
    if scene.mine:
        return [tray.roll(), PlayerFight(card=scene.mine).roll()]
    attack = Attack(card=scene.card or NO_CARD, target=NO_CARD)
    turn = [Play(NextTurn(), FightScreen())] if scene.table.fight else []
    return [tray.roll(), *turn, attack, attack.roll()]


def _prompts(scene: Scene[Table]) -> list[Prompt | None]:
    fight = seat_prompt(scene) if scene.mine else arrival_prompt(scene.table)
    return [fight, CallForm().prompt(scene, AskedTest())]


GAME = Game(
    table=Table,
    presets=lambda: [Preset("Cyberpunk", "", Table())],
    tabs=_tabs,
    pages=_pages,
    party=lambda scene: ORDER.beside(scene) or party_panel(scene),
    rehearsal=_rehearsal,
    migrations=MIGRATIONS,
    prompts=_prompts,
)
