"""The playtest report, to print or save."""

from typing import Annotated

from ashneon.core.model import within
from ashneon.core.notes import SESSION
from ashneon.core.span import Span
from ashneon.games.cyberpunk.model.table import Table
from ashneon.kit.game import GameScreen, Page, Scene
from ashneon.kit.jobs import File, Steps


class PlaytestReport(GameScreen[Table], tag="report"):
    session: Annotated[int, within(Span(0, SESSION.high))] = 0
    """0 for all of them."""
    notes: bool = False

    def draw(self, scene: Scene[Table]) -> Page:
        from ashneon.games.cyberpunk.screens.lab import report  # seldom needed

        return report.page(scene, self)

    def export(self, scene: Scene[Table], what: str) -> Steps[File]:
        from ashneon.games.cyberpunk.screens.lab import report

        return report.export(scene, self, what)
