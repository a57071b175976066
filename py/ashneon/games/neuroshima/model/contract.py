from ashneon.core.game_model import GameModel
from ashneon.games.neuroshima.model.card import identity
from ashneon.games.neuroshima.model.migrations import MIGRATIONS
from ashneon.games.neuroshima.model.table import Table

MODEL = GameModel(Table, MIGRATIONS, summary=identity)
