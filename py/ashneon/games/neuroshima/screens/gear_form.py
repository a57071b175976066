"""The form to type a weapon, armour or an item in."""

from msgspec.structs import replace

from ashneon.core.model import find
from ashneon.core.words import _
from ashneon.games.neuroshima import screens
from ashneon.games.neuroshima.model.gear import Item
from ashneon.games.neuroshima.model.table import Table
from ashneon.games.neuroshima.moves.gear import LOTS, EditThing, Lot
from ashneon.games.neuroshima.screens.widgets import gear
from ashneon.games.neuroshima.screens.widgets.gear_fields import GearDraft, drafted, gear_fields
from ashneon.kit.actions import Play, Screen
from ashneon.kit.controls import button
from ashneon.kit.fields import stepper
from ashneon.kit.game import GameScreen, Page, Scene
from ashneon.kit.markup import Node


class GearForm(GearDraft, GameScreen[Table], tag="gearform"):
    """`was` is the id of the card's thing that is being changed."""

    card: str = ""
    was: str = ""
    count: Lot = 1

    def draw(self, scene: Scene[Table]) -> Page:
        card = find(scene.table.cards, self.card)
        start = find(card.equipment, self.was) if self.was else Item("new", "")
        screen, thing = drafted(self, start)
        back: Screen
        if self.was:
            back = screens.ThingScreen(card=card.id, thing=self.was)
            save = Play(EditThing(card.id, replace(thing, id=self.was)), back, toast=True)
            actions: Node = button(_("Save"), save, "primary")
            count = None
        else:
            back = screens.Shop(card=card.id)
            actions = gear.acquiring(card, thing, self.count, back)
            count = stepper(_("Quantity"), screen, "count", LOTS)
        body = gear_fields(screen, thing, card.own_abilities, count)
        title = _(gear.KINDS[type(thing)])
        return Page(title, body, gear.with_purse(card), actions, "cards", back)
