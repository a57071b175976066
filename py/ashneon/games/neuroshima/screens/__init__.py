"""One screen a file. Their tags and field names are in bookmarks, so they stay."""

from importlib import import_module
from typing import TYPE_CHECKING

from ashneon.core.kinds import import_when_missed
from ashneon.games.neuroshima.screens.ability_form import AbilityForm
from ashneon.games.neuroshima.screens.awards import Awards
from ashneon.games.neuroshima.screens.card import CardScreen
from ashneon.games.neuroshima.screens.conditions import NewCondition
from ashneon.games.neuroshima.screens.correction import Correction
from ashneon.games.neuroshima.screens.disease_form import DiseaseForm
from ashneon.games.neuroshima.screens.diseases import Diseases
from ashneon.games.neuroshima.screens.editor import Editor
from ashneon.games.neuroshima.screens.experience import Experience
from ashneon.games.neuroshima.screens.fight import FightScreen
from ashneon.games.neuroshima.screens.gear_form import GearForm
from ashneon.games.neuroshima.screens.group import Group
from ashneon.games.neuroshima.screens.guide import Guide
from ashneon.games.neuroshima.screens.handout import Handout
from ashneon.games.neuroshima.screens.inventory import Inventory
from ashneon.games.neuroshima.screens.list_paste import ListPaste
from ashneon.games.neuroshima.screens.listed_disease import ListedDisease
from ashneon.games.neuroshima.screens.listed_gear import ListedGear
from ashneon.games.neuroshima.screens.lists import Lists
from ashneon.games.neuroshima.screens.my_side import MySide
from ashneon.games.neuroshima.screens.new_card import NewCard
from ashneon.games.neuroshima.screens.notes import Notes
from ashneon.games.neuroshima.screens.pain_test import PainTest
from ashneon.games.neuroshima.screens.paper import Paper
from ashneon.games.neuroshima.screens.party import Party
from ashneon.games.neuroshima.screens.penalty_form import PenaltyForm
from ashneon.games.neuroshima.screens.printout import Printout
from ashneon.games.neuroshima.screens.profession_form import ProfessionForm
from ashneon.games.neuroshima.screens.reference import Reference
from ashneon.games.neuroshima.screens.repair import Repair
from ashneon.games.neuroshima.screens.reputation import Reputation
from ashneon.games.neuroshima.screens.rest import RestScreen
from ashneon.games.neuroshima.screens.rulings import RulingsScreen
from ashneon.games.neuroshima.screens.shop import Shop
from ashneon.games.neuroshima.screens.thing import ThingScreen
from ashneon.games.neuroshima.screens.tray import Tray
from ashneon.games.neuroshima.screens.treatment import Treatment
from ashneon.games.neuroshima.screens.trick_form import TrickForm
from ashneon.games.neuroshima.screens.versus import Versus
from ashneon.games.neuroshima.screens.wounds import Wounds

__all__ = [
    "AbilityForm",
    "Awards",
    "CardScreen",
    "Correction",
    "DiseaseForm",
    "Diseases",
    "Editor",
    "Experience",
    "FightScreen",
    "GearForm",
    "Group",
    "Guide",
    "Handout",
    "Inventory",
    "ListPaste",
    "ListedDisease",
    "ListedGear",
    "Lists",
    "MySide",
    "NewCard",
    "NewCondition",
    "Notes",
    "PainTest",
    "Paper",
    "Party",
    "PenaltyForm",
    "Printout",
    "ProfessionForm",
    "Reference",
    "Repair",
    "Reputation",
    "RestScreen",
    "RulingsScreen",
    "Shop",
    "ThingScreen",
    "Tray",
    "Treatment",
    "TrickForm",
    "Versus",
    "Wounds",
]

_FIGHTING = f"{__name__}.fighting"
import_when_missed("neuroshima", "ashneon.games.neuroshima.model.fight_entries", _FIGHTING)

if TYPE_CHECKING:
    from ashneon.games.neuroshima.screens.fighting import *  # noqa: F403
else:

    def __getattr__(name: str) -> type:
        # The import system asks for submodules here too.
        if not name[0].isupper():
            raise AttributeError(name)
        return getattr(import_module(_FIGHTING), name)
