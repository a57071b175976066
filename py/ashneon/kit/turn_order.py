"""A fight's list and its controls, for the GM and on the table display."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Literal

from ashneon.core.moves import Action, T
from ashneon.core.turn_order import Cue
from ashneon.core.words import _
from ashneon.kit import tags as h
from ashneon.kit.actions import Screen, encode_action
from ashneon.kit.controls import aria, button, icon, icon_button
from ashneon.kit.game import Page, Scene
from ashneon.kit.layout import cached, empty, note
from ashneon.kit.markup import Markup, Node, fill


@cached
def cue_badge(cue: Cue) -> Node:
    words = {"acting": _("Acting"), "next": _("Up next")}
    return cue in words and h.span(".badge.cue")[words[cue]]


def order_list(rows: Iterable[Node]) -> Markup:
    return h.ol(".order", aria_label=_("Initiative order"))[rows]


def fighter_row(
    card: str,
    cue: Cue,
    toggle: Action,
    opened: bool,
    *,
    look: str,
    score: int,
    who: Node,
    working: Node,
    below: Node,
) -> Markup:
    """`toggle` opens or closes the row. `who` is a `.who` span that holds the `cue_badge`."""
    return fill(
        '<li id="fighter-{id}" aria-current="{acting}"><button class="person {look}" type="button" '
        'aria-expanded="{opened}" data-do="{toggle}"><b class="score">{score}</b> {who} '
        "<small>{working}</small></button>{below}</li>",
        id=card,
        acting=aria(cue == "acting"),
        look=f"{look} {cue}",
        opened=aria(opened),
        toggle=encode_action(toggle),
        score=score,
        who=who,
        working=working,
        below=below,
    )


def fighter_controls(
    name: str,
    *own: Node,
    shift: Callable[[Literal[-1, 1]], Action],
    card: Action,
    act_now: Action | None,
    leave: Action,
) -> Markup:
    """What an opened row shows, around the game's `own` controls."""
    return h.div(".stack.controls", role="group", aria_label=name)[
        # These move the row, so a hasty second tap must find nothing that hurts in their place.
        h.div(".thirds")[
            button([icon("arrow-up"), _("Earlier")], shift(-1)),
            button([icon("arrow-down"), _("Later")], shift(1)),
            button([icon("id-card"), _("Card")], card),
        ],
        own,
        h.div(".cluster")[
            act_now is not None and button(_("Act now"), act_now),
            button(_("Take out of the fight"), leave, "danger"),
        ],
    ]


def fight_body(
    scene: Scene[T],
    rows: Sequence[Node],
    *,
    acting: bool,
    add_enemies: Action,
    add_fighters: Action,
    display: Screen,
    end: Action,
) -> Node:
    """While nobody is `acting`, the game offers `end` in the action bar instead."""
    label = [icon("monitor"), _("Table display")]
    return [
        not acting
        and note(_("Nobody can act. Add or heal someone, or end the fight."), warning=True),
        bool(rows) and order_list(rows),
        h.div(".halves")[
            button([icon("skull"), _("Add enemies")], add_enemies),
            button([icon("user-plus"), _("Add to the fight")], add_fighters),
            h.a(".button", href=scene.link(display), target="_blank")[label]
            if scene.wide
            else button(label, display),
            acting and button([icon("flag"), _("End the fight")], end, "danger"),
        ],
    ]


def display_row(name: str, score: int, cue: Cue, look: str, *condition: Node) -> Markup:
    return h.li(class_=f"person {look} {cue}", aria_current=aria(cue == "acting"))[
        h.b(".score")[score],
        h.span(".who")[h.strong[name], " ", cue_badge(cue)],
        h.span(".condition")[condition],
    ]


def display_order(heading: str, named: Mapping[Cue, str], rows: Iterable[Node]) -> Markup:
    """The order as players see it. `named` says who acts and who is next."""
    calls = [(_("Acting"), named.get("acting")), (_("Up next"), named.get("next"))]
    return h.div(".table-display")[
        h.header(aria_live="polite")[
            h.h2[heading], h.dl[[h.div[h.dt[label], h.dd[name]] for label, name in calls if name]]
        ],
        order_list(rows),
    ]


def display_page(order: Node, close: Action) -> Page:
    """Large, read-only and safe to show the players. There is no `order` outside a fight."""
    title = _("Table display")
    advice = _("The order appears here as soon as the GM rolls initiative.")
    body = [
        h.h1(".sr-only")[title],
        h.div(".close-display")[icon_button(icon("x"), _("Close the display"), close)],
        order or empty(icon("monitor"), _("All quiet"), advice),
    ]
    return Page(title=title, bare=True, awake=True, party_code=True, body=body)
