"""The whole party at a glance, for the GM."""

from ashneon.core.words import _
from ashneon.games.neuroshima.character.addresses import Party
from ashneon.games.neuroshima.character.party_widgets import member_list
from ashneon.games.neuroshima.checks.addresses import Group
from ashneon.games.neuroshima.experience.addresses import Awards
from ashneon.games.neuroshima.health.addresses import RestScreen
from ashneon.games.neuroshima.lists.paging_widgets import on_page, pager
from ashneon.games.neuroshima.model.table import Table
from ashneon.kit.controls import button, icon
from ashneon.kit.game import Page, Scene, draws


@draws(Party)
def draw(screen: Party, scene: Scene[Table]) -> Page:
    actions = bool(scene.table.party) and [
        button([icon("tent"), _("Rest")], RestScreen()),
        button(_("End the session"), Awards()),
        button(_("Group test"), Group(), "primary"),
    ]
    cards = sorted(scene.table.cards, key=lambda card: card.gm)
    body = [pager(len(cards), screen), member_list(on_page(cards, screen.page))]
    return Page(_("Party"), body, actions=actions, tab="table")
