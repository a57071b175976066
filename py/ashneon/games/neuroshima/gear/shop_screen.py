"""Gear to add to a card or to buy for it."""

from msgspec.structs import replace

from ashneon.core.model import find
from ashneon.core.text import dotted, matches
from ashneon.core.words import _
from ashneon.games.neuroshima.creation.addresses import Guide
from ashneon.games.neuroshima.gear import descriptions, widgets
from ashneon.games.neuroshima.gear.addresses import GearDetail, GearForm, GearList, Shop
from ashneon.games.neuroshima.gear.catalogue import gear_on_offer
from ashneon.games.neuroshima.gear.changes import as_new
from ashneon.games.neuroshima.gear.figure_widgets import particulars
from ashneon.games.neuroshima.gear.trade_moves import LOTS, Sell
from ashneon.games.neuroshima.model.card import Card
from ashneon.games.neuroshima.model.gear import PRICES, Gear
from ashneon.games.neuroshima.model.table import Table
from ashneon.kit import tags as h
from ashneon.kit.actions import Play
from ashneon.kit.controls import Option, button, chips, icon, row, small_print
from ashneon.kit.fields import search_field, stepper
from ashneon.kit.game import Page, Scene, draws
from ashneon.kit.layout import note, section
from ashneon.kit.markup import Node

# A long list is slow to draw, and the search finds the rest.
_SHOWN_OF_A_KIND = 20


@draws(Shop)
def draw(screen: Shop, scene: Scene[Table]) -> Page:
    card = find(scene.table.cards, screen.card)
    if screen.pick:
        return _counter(card, screen.pick, screen)
    found = [each for each in gear_on_offer(scene.table) if matches(screen.search, each.name)]
    kinds = (
        Option(_(label), GearForm(card=card.id, gear=kind("new", screen.search.strip())))
        for kind, label in widgets.KINDS.items()
    )
    groups = [_group(card, title, things) for title, things in widgets.grouped(found)]
    body = [
        search_field(_("Find gear, or name a new thing"), screen, "search"),
        h.div(".stack.ns-segments")[
            h.p(".dim")[_("Type in your own:")], chips(_("Type in your own:"), kinds)
        ],
        bool(card.creation) and _purchases(card),
        h.div(".columns")[groups],
        note(_("The samples and their prices are invented. The party’s own gear is offered too.")),
    ]
    back = Guide(card=card.id, step="trick") if card.creation else GearList(card=card.id)
    done = button(_("Done"), back, "primary")
    return Page(_("Add or buy"), body, widgets.with_purse(card), done, "cards", back)


def _purchases(card: Card) -> Node:
    def line(gear: Gear) -> Node:
        name = descriptions.counted(gear.name, gear.count)
        refund = Play(Sell(card.id, gear.id, gear.count, gear.price), toast=True)
        paid = descriptions.gambles_label(gear.count * gear.price)
        return h.li[
            h.span[h.strong[name], small_print(paid)],
            button([_("Return it"), h.span(".sr-only")[" ", name]], refund),
        ]

    lines = [line(each) for each in card.equipment if 0 < each.count <= LOTS.high]
    return lines and section(_("Bought so far"), h.ul(".ns-lines")[lines])


def _group(card: Card, title: str, things: list[Gear]) -> Node:
    def offer(gear: Gear) -> Node:
        price = gear.price and descriptions.gambles_label(gear.price)
        hint = dotted(price, widgets.in_brief(gear))
        return row(widgets.picture(gear), gear.name, hint, Shop(card=card.id, pick=gear))

    more = len(things) - _SHOWN_OF_A_KIND
    return section(
        title,
        h.div(".rows")[[offer(gear) for gear in things[:_SHOWN_OF_A_KIND]]],
        more > 0 and note(_("The search finds the other {count}.").format(count=more)),
    )


def _counter(card: Card, pick: Gear, screen: Shop) -> Page:
    new = replace(as_new(pick), id=pick.id)
    back = GearDetail(card=card.id, gear=screen.gun) if screen.gun else Shop(card=card.id)
    edit = GearForm(card=card.id, gear=new, count=screen.count)
    body = [
        h.div(".stack.ns-wide")[
            stepper(_("Quantity"), screen, "count", LOTS),
            stepper(_("Price of one"), screen, "pick.price", PRICES),
        ],
        particulars(replace(new, price=0)),  # the stepper has it
        button([icon("pencil"), _("Change its figures")], edit),
    ]
    actions = widgets.acquiring(card, new, screen.count, back)
    return Page(pick.name, body, widgets.with_purse(card), actions, "cards", back)
