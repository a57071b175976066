"""Gear to add to a card or to buy for it."""

from msgspec.structs import replace

from ashneon.core.model import Name, find
from ashneon.core.text import dotted, matches
from ashneon.core.words import _
from ashneon.games.neuroshima import screens
from ashneon.games.neuroshima.model import descriptions
from ashneon.games.neuroshima.model.card import Card
from ashneon.games.neuroshima.model.catalogue import gear_on_offer
from ashneon.games.neuroshima.model.gear import PRICES, Gear
from ashneon.games.neuroshima.model.packing import as_new
from ashneon.games.neuroshima.model.table import Table
from ashneon.games.neuroshima.moves.gear import LOTS, Lot, Sell
from ashneon.games.neuroshima.screens.widgets import gear
from ashneon.games.neuroshima.screens.widgets.particulars import particulars
from ashneon.kit import tags as h
from ashneon.kit.actions import Play
from ashneon.kit.controls import Option, button, chips, icon, row, small_print
from ashneon.kit.fields import search_field, stepper
from ashneon.kit.game import GameScreen, Page, Scene
from ashneon.kit.layout import note, section
from ashneon.kit.markup import Node

# A long list is slow to draw, and the search finds the rest.
_SHOWN_OF_A_KIND = 20


class Shop(GameScreen[Table], tag="shop"):
    """A `pick` has a page of its own, which leads back to the `gun` if it is for one."""

    card: str = ""
    search: Name = ""
    pick: Gear | None = None
    count: Lot = 1
    gun: str = ""

    def draw(self, scene: Scene[Table]) -> Page:
        card = find(scene.table.cards, self.card)
        if self.pick:
            return _counter(card, self.pick, self)
        found = [each for each in gear_on_offer(scene.table) if matches(self.search, each.name)]
        kinds = (
            Option(_(label), screens.GearForm(card=card.id, thing=kind("new", self.search.strip())))
            for kind, label in gear.KINDS.items()
        )
        groups = [_group(card, title, things) for title, things in gear.grouped(found)]
        body = [
            search_field(_("Find gear, or name a new thing"), self, "search"),
            h.div(".stack.ns-segments")[
                h.p(".dim")[_("Type in your own:")], chips(_("Type in your own:"), kinds)
            ],
            bool(card.creation) and _purchases(card),
            h.div(".columns")[groups],
            note(
                _("The samples and their prices are invented. The party’s own gear is offered too.")
            ),
        ]
        back = (
            screens.Guide(card=card.id, step="trick")
            if card.creation
            else screens.Inventory(card=card.id)
        )
        done = button(_("Done"), back, "primary")
        return Page(_("Add or buy"), body, gear.with_purse(card), done, "cards", back)


def _purchases(card: Card) -> Node:
    def line(thing: Gear) -> Node:
        name = descriptions.counted(thing.name, thing.count)
        refund = Play(Sell(card.id, thing.id, thing.count, thing.price), toast=True)
        paid = descriptions.gambles_label(thing.count * thing.price)
        return h.li[
            h.span[h.strong[name], small_print(paid)],
            button([_("Return it"), h.span(".sr-only")[" ", name]], refund),
        ]

    lines = [line(each) for each in card.equipment if 0 < each.count <= LOTS.high]
    return lines and section(_("Bought so far"), h.ul(".ns-lines")[lines])


def _group(card: Card, title: str, things: list[Gear]) -> Node:
    def offer(thing: Gear) -> Node:
        price = thing.price and descriptions.gambles_label(thing.price)
        hint = dotted(price, gear.in_brief(thing))
        return row(gear.picture(thing), thing.name, hint, Shop(card=card.id, pick=thing))

    more = len(things) - _SHOWN_OF_A_KIND
    return section(
        title,
        h.div(".rows")[[offer(thing) for thing in things[:_SHOWN_OF_A_KIND]]],
        more > 0 and note(_("The search finds the other {count}.").format(count=more)),
    )


def _counter(card: Card, pick: Gear, screen: Shop) -> Page:
    new = replace(as_new(pick), id=pick.id)
    back = screens.ThingScreen(card=card.id, thing=screen.gun) if screen.gun else Shop(card=card.id)
    edit = screens.GearForm(card=card.id, thing=new, count=screen.count)
    body = [
        h.div(".stack.ns-wide")[
            stepper(_("Quantity"), screen, "count", LOTS),
            stepper(_("Price of one"), screen, "pick.price", PRICES),
        ],
        particulars(replace(new, price=0)),  # the stepper has it
        button([icon("pencil"), _("Change its figures")], edit),
    ]
    actions = gear.acquiring(card, new, screen.count, back)
    return Page(pick.name, body, gear.with_purse(card), actions, "cards", back)
