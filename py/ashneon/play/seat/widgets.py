"""The Fight tab of a player's phone, and the place on the GM's screen where its rolls arrive."""

from typing import Any

from ashneon.core.model import Named, name_of
from ashneon.core.text import dotted
from ashneon.core.words import _
from ashneon.kit import tags as h
from ashneon.kit.game import Page, Scene, Seat
from ashneon.kit.layout import note, section
from ashneon.kit.markup import Node


def _now(scene: Scene[Any], asked: str) -> Node:
    """Always one line high, so that news moves nothing below it."""
    seat = scene.seat
    fighters = seat.order.order if seat.order else ()
    acting = next((each.name for each in fighters if each.cue == "acting"), "")
    if not seat.live and acting:
        words = _("{name} was acting {age}").format(name=acting, age=seat.age)
    elif not seat.live:
        words = _("Roll when the GM asks")
    elif acting:
        following = next((each.name for each in fighters if each.cue == "next"), "")
        words = asked or dotted(
            _("{name} acts").format(name=acting), following and f"{_('Up next')}: {following}"
        )
    else:
        words = _("Nobody is acting") if seat.order else _("No fight is going on.")
    return h.p(class_="seat-now asked" if asked and seat.live else "seat-now")[words]


def old_card_note(seat: Seat) -> Node:
    """For beside health and chances."""
    words = _("Health and chances are from your card as the GM had it {age}.")
    return bool(seat.age) and h.small(".dim")[words.format(age=seat.age)]


def seat_page(
    scene: Scene[Any], card: Named, asked: str, body: Node, actions: Node, order: Node
) -> Page:
    """`asked` is what the player is to do now, if anything; `order` is the snapshot, drawn.

    The snapshot needs a `turn`, and an `order` of fighters with a `name` and a `cue`.
    """
    seat, below = scene.seat, None
    if order:
        drawn = h.div(class_="order-from-gm" if seat.live else "order-from-gm old")[order]
        below = section(_("Initiative order"), drawn, aside=h.small(".dim")[seat.age])
    elif not seat.live:
        below = note(_("In a fight, scan the GM’s code to see the order here."))
    body = [_now(scene, asked), body, below]
    return Page(_("My side"), body, name_of(card), actions, tab="fight", awake=True)


def arrival_slot(*content: Node) -> Node:
    """A row of the GM's action bar, of one height while it waits and once it is filled."""
    return h.div(".arrival", role="group", aria_label=_("From the player’s phone"))[content]


def waiting_for(name: str) -> Node:
    return h.p(".dim")[_("Waiting for {name}’s phone…").format(name=name)]
