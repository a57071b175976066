"""How the dice in the log compare with their odds."""

from ashneon.games.cyberpunk.model.table import Table
from ashneon.kit.game import GameScreen, Page, Scene


class PlaytestFigures(GameScreen[Table], tag="figures"):
    def draw(self, scene: Scene[Table]) -> Page:
        from ashneon.games.cyberpunk.screens.lab import figures  # seldom needed

        return figures.page(scene)
