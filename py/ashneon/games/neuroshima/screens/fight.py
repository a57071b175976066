"""The order, from which the GM runs the whole fight."""

from ashneon.core.turn_order import CardOrNone
from ashneon.games.neuroshima import screens
from ashneon.games.neuroshima.model.table import Table
from ashneon.kit.game import GameScreen, Page, Scene


class FightScreen(GameScreen[Table], tag="fight"):
    """`open` is the fighter whose controls show, and `hit` the waiting hit being changed."""

    open: CardOrNone = ""
    hit: int = -1

    def draw(self, scene: Scene[Table]) -> Page:
        if scene.mine:
            return screens.MySide().draw(scene)
        fight = scene.table.fight
        if fight is None:
            return screens.ChooseFighters().draw(scene)
        # A tab names this screen at every start, and few starts need what draws it.
        from ashneon.games.neuroshima.screens.fighting import hits_page, order_page

        return hits_page(scene, self) if fight.pending else order_page(scene, self)


def has_fight_tab(table: Table) -> bool:
    return table.rulings.fights or table.fight is not None
