"""The order, from which the GM runs the whole fight."""

from ashneon.games.neuroshima.fight.addresses import ChooseFighters, FightScreen, PlayerFight
from ashneon.games.neuroshima.fight.hits.widgets import hits_page
from ashneon.games.neuroshima.fight.order.turn_widgets import order_page
from ashneon.games.neuroshima.model.table import Table
from ashneon.kit.game import Page, Scene, draws


@draws(FightScreen)
def draw(screen: FightScreen, scene: Scene[Table]) -> Page:
    if scene.mine:
        return PlayerFight().draw(scene)
    fight = scene.table.fight
    if fight is None:
        return ChooseFighters().draw(scene)

    return hits_page(scene, screen) if fight.pending else order_page(scene, screen)


def has_fight_tab(table: Table) -> bool:
    return table.rulings.fights or table.fight is not None
