"""The form for a weapon, armour or an item of the table's lists."""

from ashneon.core.model import find
from ashneon.core.words import _
from ashneon.games.neuroshima import screens
from ashneon.games.neuroshima.model import lists
from ashneon.games.neuroshima.model.gear import Item
from ashneon.games.neuroshima.model.table import Table, party_abilities
from ashneon.games.neuroshima.moves.lists import ListGear
from ashneon.games.neuroshima.screens.widgets import gear
from ashneon.games.neuroshima.screens.widgets.gear_fields import GearDraft, drafted, gear_fields
from ashneon.kit.actions import Play
from ashneon.kit.controls import button
from ashneon.kit.game import GameScreen, Page, Scene


class ListedGear(GearDraft, GameScreen[Table], tag="listedgear"):
    """`was` is the id of the entry that is being changed."""

    was: str = ""

    def draw(self, scene: Scene[Table]) -> Page:
        start = find(scene.table.gear, self.was) if self.was else Item("new", "")
        screen, thing = drafted(self, start)
        back = screens.Lists(kind=lists.kind_of(thing))
        save = button(_("Save"), Play(ListGear(thing, self.was), back, toast=True), "primary")
        body = gear_fields(screen, thing, party_abilities(scene.table))
        return Page(_(gear.KINDS[type(thing)]), body, _("The table’s lists"), save, "table", back)
