"""The form to type a weapon, armour or an item in."""

from msgspec.structs import replace

from ashneon.core.model import find
from ashneon.core.words import _
from ashneon.games.neuroshima.gear import widgets
from ashneon.games.neuroshima.gear.addresses import GearDetail, GearForm, Shop
from ashneon.games.neuroshima.gear.form_widgets import drafted, gear_fields
from ashneon.games.neuroshima.gear.trade_moves import LOTS, EditGear
from ashneon.games.neuroshima.model.gear import Item
from ashneon.games.neuroshima.model.table import Table
from ashneon.kit.actions import Play, Screen
from ashneon.kit.controls import button
from ashneon.kit.fields import stepper
from ashneon.kit.game import Page, Scene, draws
from ashneon.kit.markup import Node


@draws(GearForm)
def draw(asked: GearForm, scene: Scene[Table]) -> Page:
    card = find(scene.table.cards, asked.card)
    start = find(card.equipment, asked.was) if asked.was else Item("new", "")
    screen, gear = drafted(asked, start)
    back: Screen
    if asked.was:
        back = GearDetail(card=card.id, gear=asked.was)
        save = Play(EditGear(card.id, replace(screen.whole(gear), id=asked.was)), back, toast=True)
        actions: Node = button(_("Save"), save, "primary")
        count = None
    else:
        back = Shop(card=card.id)
        actions = widgets.acquiring(card, screen.whole(gear), asked.count, back)
        count = stepper(_("Quantity"), screen, "count", LOTS)
    body = gear_fields(screen, gear, card.own_abilities, count)
    title = _(widgets.KINDS[type(gear)])
    return Page(title, body, widgets.with_purse(card), actions, "cards", back)
