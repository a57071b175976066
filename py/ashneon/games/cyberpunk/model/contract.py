from ashneon.core.game_model import GameModel
from ashneon.games.cyberpunk.model.migrations import MIGRATIONS
from ashneon.games.cyberpunk.model.table import Table

MODEL = GameModel(Table, MIGRATIONS, summary=lambda card: card.role)
