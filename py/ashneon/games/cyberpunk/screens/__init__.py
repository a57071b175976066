"""This game's screens, each with all that is chosen or half typed on it."""

from ashneon.games.cyberpunk.screens.attack import Attack
from ashneon.games.cyberpunk.screens.card import CardScreen
from ashneon.games.cyberpunk.screens.choose_fighters import ChooseFighters
from ashneon.games.cyberpunk.screens.conditions import NewCondition
from ashneon.games.cyberpunk.screens.editor import Editor
from ashneon.games.cyberpunk.screens.encounters import Encounters
from ashneon.games.cyberpunk.screens.fight import FightScreen
from ashneon.games.cyberpunk.screens.first_aid import FirstAid
from ashneon.games.cyberpunk.screens.handout import Handout
from ashneon.games.cyberpunk.screens.laboratory import Laboratory
from ashneon.games.cyberpunk.screens.my_side import MySide
from ashneon.games.cyberpunk.screens.new_card import NewCard
from ashneon.games.cyberpunk.screens.new_enemies import NewEnemies
from ashneon.games.cyberpunk.screens.notes import Notes
from ashneon.games.cyberpunk.screens.playtest_figures import PlaytestFigures
from ashneon.games.cyberpunk.screens.playtest_report import PlaytestReport
from ashneon.games.cyberpunk.screens.printout import Printout
from ashneon.games.cyberpunk.screens.rating import Rating
from ashneon.games.cyberpunk.screens.reference import Reference
from ashneon.games.cyberpunk.screens.rulings import RulingsScreen
from ashneon.games.cyberpunk.screens.table_display import TableDisplay
from ashneon.games.cyberpunk.screens.trait_lists import TraitLists
from ashneon.games.cyberpunk.screens.tray import Tray

__all__ = [
    "Attack",
    "CardScreen",
    "ChooseFighters",
    "Editor",
    "Encounters",
    "FightScreen",
    "FirstAid",
    "Handout",
    "Laboratory",
    "MySide",
    "NewCard",
    "NewCondition",
    "NewEnemies",
    "Notes",
    "PlaytestFigures",
    "PlaytestReport",
    "Printout",
    "Rating",
    "Reference",
    "RulingsScreen",
    "TableDisplay",
    "TraitLists",
    "Tray",
]
