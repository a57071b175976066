"""Cyberpunk, as the app sees it."""

from ashneon.core.moves import Action
from ashneon.core.words import _
from ashneon.games.cyberpunk import views  # noqa: F401
from ashneon.games.cyberpunk.character.addresses import CardScreen, NewCard
from ashneon.games.cyberpunk.character.people_screen import People
from ashneon.games.cyberpunk.character.widgets import NO_CARD, party_panel
from ashneon.games.cyberpunk.fight.addresses import Attack, Encounters, FightScreen, PlayerFight
from ashneon.games.cyberpunk.fight.order.display_screen import TableDisplay
from ashneon.games.cyberpunk.fight.order.row_widgets import ORDER
from ashneon.games.cyberpunk.fight.seat.gm_widgets import arrival_prompt
from ashneon.games.cyberpunk.fight.seat.screen import seat_prompt
from ashneon.games.cyberpunk.lab.addresses import Laboratory
from ashneon.games.cyberpunk.model.table import Table
from ashneon.games.cyberpunk.playtest.addresses import PlaytestReport, Rating
from ashneon.games.cyberpunk.playtest.notes_screen import Notes, Recap
from ashneon.games.cyberpunk.rolls.addresses import AskedTest, Tray
from ashneon.games.cyberpunk.rolls.call_screen import CallForm
from ashneon.games.cyberpunk.ruleset.addresses import (
    Handout,
    Reference,
    RuleSets,
)
from ashneon.games.cyberpunk.teaching.help_texts import help_texts
from ashneon.games.cyberpunk.teaching.sample_widgets import SAMPLE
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
    return [
        People().tab(),
        Notes().tab(),
        *([CallForm().tab()] if scene.live_cards else []),
        Tab("rate", _("Rate the session"), icon("star"), Rating(), handed_in=True),
        TableDisplay().tab(scene),
        Notes().ending_tab(),
        Tab("rules", _("How to play"), icon("book-open"), Reference(), "rules"),
        Tab("rulesets", _("Rule sets"), icon("scale"), RuleSets(), "rules", for_gm=True),
        Handout().tab(),
        Encounters().tab(),
        *([Recap().tab()] if scene.table.recaps else []),
        Tab("lab", _("Laboratory"), icon("flask-conical"), laboratory, "prepare", for_gm=True),
        Tab(
            "report",
            _("Playtest report"),
            icon("file-text"),
            PlaytestReport(),
            "prepare",
            for_gm=True,
        ),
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
    presets=lambda: [Preset("Cyberpunk", "", Table())],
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
