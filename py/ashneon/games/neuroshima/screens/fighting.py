"""The screens of a fight. Few starts need them, so the package imports this on first use."""

from ashneon.games.neuroshima.screens.choose_fighters import ChooseFighters
from ashneon.games.neuroshima.screens.encounters import Encounters
from ashneon.games.neuroshima.screens.enemy import EnemyScreen
from ashneon.games.neuroshima.screens.fight_reference import FightReference
from ashneon.games.neuroshima.screens.melee import MeleeScreen
from ashneon.games.neuroshima.screens.my_dice import MyDice
from ashneon.games.neuroshima.screens.new_enemies import NewEnemies
from ashneon.games.neuroshima.screens.other_actions import OtherActions
from ashneon.games.neuroshima.screens.shoot import Shoot
from ashneon.games.neuroshima.screens.table_display import TableDisplay
from ashneon.games.neuroshima.screens.widgets.hits import hits_page
from ashneon.games.neuroshima.screens.widgets.order import order_page
from ashneon.games.neuroshima.screens.widgets.sides import side_order

__all__ = [
    "ChooseFighters",
    "Encounters",
    "EnemyScreen",
    "FightReference",
    "MeleeScreen",
    "MyDice",
    "NewEnemies",
    "OtherActions",
    "Shoot",
    "TableDisplay",
    "hits_page",
    "order_page",
    "side_order",
]
