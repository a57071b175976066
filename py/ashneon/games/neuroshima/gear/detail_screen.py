"""One line of a character's gear: its state, and trading it."""

from msgspec.structs import replace

from ashneon.core.model import find, lookup, name_of, without
from ashneon.core.moves import Action
from ashneon.core.span import Span
from ashneon.core.words import _
from ashneon.games.neuroshima.fight.addresses import Handling
from ashneon.games.neuroshima.gear import descriptions, queries, use_moves, widgets
from ashneon.games.neuroshima.gear.addresses import GearDetail, GearForm, GearList, Repair, Shop
from ashneon.games.neuroshima.gear.catalogue import ammunition
from ashneon.games.neuroshima.gear.figure_widgets import particulars
from ashneon.games.neuroshima.gear.trade_moves import (
    LOTS,
    Acquire,
    Give,
    RemoveGear,
    Sell,
    SetCount,
)
from ashneon.games.neuroshima.model.card import Card
from ashneon.games.neuroshima.model.gear import COUNTS, PRICES, ArmourPiece, Gear, Melee, Ranged
from ashneon.games.neuroshima.model.table import Table, cards_in_play
from ashneon.games.neuroshima.rules.firearms import JAMS
from ashneon.games.neuroshima.rules.wounds import PLACES
from ashneon.games.neuroshima.stash.moves import PutInStash
from ashneon.kit import tags as h
from ashneon.kit.actions import Play
from ashneon.kit.controls import Option, button, chips, icon, switch
from ashneon.kit.fields import stepper
from ashneon.kit.game import Page, Scene, draws
from ashneon.kit.layout import note, section
from ashneon.kit.markup import Node


@draws(GearDetail)
def draw(screen: GearDetail, scene: Scene[Table]) -> Page:
    card = find(scene.table.cards, screen.card)
    gear, back = lookup(card.equipment, screen.gear), GearList(card=card.id)
    if gear is None:
        return back.draw(scene)
    here = GearDetail(card=card.id, gear=gear.id)
    if screen.deal:
        body, action = _deal(scene.table, card, gear, screen)
        return Page(gear.name, body, widgets.with_purse(card), action, "cards", here)
    edit = GearForm(card=card.id, was=gear.id)
    remove = Play(RemoveGear(card.id, gear.id), back, toast=True)
    count = SetCount(card.id, gear.id, gear.count)
    carried = use_moves.Stow(card.id, gear.id, not gear.stowed)
    body = [
        isinstance(gear, Ranged) and _gun(scene.table, card, gear),
        isinstance(gear, ArmourPiece) and _wear(card, gear),
        h.div(".stack")[
            _in_use(scene.table, card, gear),
            switch(_("Carried"), not gear.stowed, carried, _("What is left behind is no load")),
            h.div(".ns-wide")[stepper(_("Owned"), count, "count", COUNTS, amount=True)],
        ],
        particulars(gear),
        h.div(".cluster")[
            button([icon("pencil"), _("Edit")], edit),
            button([icon("trash-2"), _("Remove")], remove, "danger"),
        ],
    ]
    actions = [
        button(_("Buy"), replace(here, deal="buy")),
        button(_("Sell"), replace(here, deal="sell")),
        button(_("Give"), replace(here, deal="give")),
    ]
    return Page(gear.name, body, widgets.with_purse(card), actions, "cards", back)


def _in_use(table: Table, card: Card, gear: Gear) -> Node:
    if isinstance(gear, ArmourPiece):
        return switch(_("Worn"), gear.worn, use_moves.Ready(card.id, gear.id, not gear.worn))
    if isinstance(gear, Ranged | Melee):
        timed = not gear.held and use_moves.takes_time(table, card.id, drawing=True)
        toggle = use_moves.Ready(card.id, gear.id, not gear.held)
        return switch(
            _("In hand"), gear.held, Handling(card=card.id, weapon=gear.id) if timed else toggle
        )
    return None


def _gun(table: Table, card: Card, gun: Ranged) -> Node:
    spare = queries.rounds(card.equipment, gun.calibre)
    hint = _("of {capacity}, and {spare} spare").format(capacity=gun.capacity, spare=spare)
    loaded = use_moves.SetLoaded(card.id, gun.id, gun.loaded)
    rounds = Shop(card=card.id, pick=ammunition(table, gun.calibre), count=gun.capacity, gun=gun.id)
    states = [Option(_(use_moves.WORKING), use_moves.SetJam(card.id, gun.id), not gun.jammed)]
    states += [
        Option(_(jam.name), use_moves.SetJam(card.id, gun.id, state), state == gun.jammed)
        for state, jam in JAMS.items()
    ]
    reload: Action = use_moves.Reload(card.id, gun.id)
    unload: Action = use_moves.Unload(card.id, gun.id)
    if use_moves.takes_time(table, card.id):
        reload = Handling(card=card.id, weapon=gun.id, deed="reload")
        unload = replace(reload, deed="unload")
    repair = Repair(owner=card.id, gear=gun.id)
    return h.div(".stack")[
        bool(gun.capacity)
        and [
            stepper(
                _("Rounds loaded"), loaded, "loaded", Span(0, gun.capacity), hint=hint, amount=True
            ),
            h.div(".cluster")[
                button(_("Reload"), reload),
                button(_("Unload"), unload),
                button(_("Get rounds"), rounds),
            ],
        ],
        bool(gun.jam or gun.jammed) and h.div(".ns-grid")[chips(_("State of the gun"), states)],
        gun.jammed and JAMS[gun.jammed].repair and button([icon("wrench"), _("Repair")], repair),
    ]


def _wear(card: Card, piece: ArmourPiece) -> Node:
    steppers = [
        stepper(
            _(name),
            use_moves.SetDurability(card.id, piece.id, place, plate.left),
            "left",
            Span(0, plate.durability),
            hint=_("of {most}").format(most=plate.durability) if plate.left else _("stops nothing"),
        )
        for place, name in PLACES.items()
        if (plate := piece.covers.get(place)) and plate.durability
    ]
    return steppers and section(_("Durability"), steppers)


def _deal(table: Table, card: Card, gear: Gear, screen: GearDetail) -> tuple[Node, Node]:
    """The page's body, and its button."""
    price = gear.price if screen.price is None else screen.price
    screen, then = replace(screen, price=price), GearList(card=card.id)
    owned = _("{count} owned").format(count=gear.count)
    everything = screen.deal != "buy" and gear.count > 1 and screen.count != gear.count
    body = [
        h.div(".ns-wide")[stepper(_("Quantity"), screen, "count", LOTS, hint=owned)],
        everything and button(_("All of them"), replace(screen, count=gear.count)),
    ]
    if screen.deal == "give":
        gifts = [
            button(name_of(other), Play(Give(card.id, gear.id, other.id, screen.count), then, True))
            for other in without(cards_in_play(table), card.id)
        ]
        stash = button(
            _("To the stash"), Play(PutInStash(card.id, gear.id, screen.count), then, True)
        )
        return [body, section(_("Give it to"), h.div(".cluster")[gifts, stash])], None
    body.append(h.div(".ns-wide")[stepper(_("Price of one"), screen, "price", PRICES)])
    total = descriptions.gambles_label(price * screen.count)
    if screen.deal == "sell":
        if isinstance(gear, Ranged) and gear.loaded:
            body.append(note(_("You keep the rounds that are in it.")))
        sell = Play(Sell(card.id, gear.id, screen.count, price), then, toast=True)
        return body, button(_("Sell for {total}").format(total=total), sell, "primary")
    buy = Play(Acquire(card.id, replace(gear, price=price), screen.count, paid=True), then, True)
    return body, button(_("Buy for {total}").format(total=total), buy, "primary")
