"""The whole party at a glance, for the GM."""

from ashneon.core.words import _
from ashneon.games.neuroshima import screens
from ashneon.games.neuroshima.model.table import Table
from ashneon.games.neuroshima.screens.widgets.lists import on_page, pager
from ashneon.games.neuroshima.screens.widgets.party import member_list
from ashneon.kit.controls import button, icon
from ashneon.kit.game import GameScreen, Page, Scene


class Party(GameScreen[Table], tag="party"):
    page: int = 0

    def draw(self, scene: Scene[Table]) -> Page:
        actions = bool(scene.table.cards) and [
            button([icon("tent"), _("Rest")], screens.RestScreen()),
            button(_("End the session"), screens.Awards()),
            button(_("Group test"), screens.Group(), "primary"),
        ]
        cards = scene.table.cards
        body = [pager(len(cards), self), member_list(on_page(cards, self.page))]
        return Page(_("Party"), body, actions=actions, tab="table")
