"""The form for a weapon, armour or an item of the table's lists."""

from ashneon.core.model import find
from ashneon.core.words import _
from ashneon.games.neuroshima.gear import widgets
from ashneon.games.neuroshima.gear.form_widgets import drafted, gear_fields
from ashneon.games.neuroshima.lists import kinds
from ashneon.games.neuroshima.lists.addresses import ListedGear, Lists
from ashneon.games.neuroshima.lists.moves import ListGear
from ashneon.games.neuroshima.model.gear import Item
from ashneon.games.neuroshima.model.table import Table, party_abilities
from ashneon.kit.actions import Play
from ashneon.kit.controls import button
from ashneon.kit.game import Page, Scene, draws


@draws(ListedGear)
def draw(asked: ListedGear, scene: Scene[Table]) -> Page:
    start = find(scene.table.gear, asked.was) if asked.was else Item("new", "")
    screen, gear = drafted(asked, start)
    back = Lists(kind=kinds.kind_of(gear))
    save = button(
        _("Save"), Play(ListGear(screen.whole(gear), asked.was), back, toast=True), "primary"
    )
    body = gear_fields(screen, gear, party_abilities(scene.table))
    return Page(_(widgets.KINDS[type(gear)]), body, _("The table’s lists"), save, "table", back)
