"""A fight's list and its controls, for the GM and on the table display."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, Literal, TypeVar

from ashneon.core.model import Named
from ashneon.core.moves import Action
from ashneon.core.text import plain
from ashneon.core.words import _
from ashneon.kit import tags as h
from ashneon.kit.controls import aria, button, icon, tap
from ashneon.kit.game import Tab
from ashneon.kit.layout import cached, note
from ashneon.kit.markup import Markup, Node
from ashneon.play.fight.model import Cue, TurnOrder

C = TypeVar("C", bound=Named)


@cached
def cue_badge(cue: Cue) -> Node:
    words = {"acting": _("Acting"), "next": _("Up next")}
    return cue in words and h.span(".badge.cue")[words[cue]]


def order_list(rows: Iterable[Node], *, scrolls: bool = False) -> Markup:
    """One that `scrolls` and has no buttons must take the focus itself."""
    return h.ol(".order", aria_label=_("Initiative order"), tabindex=0 if scrolls else None)[rows]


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
    head = tap(f"person {look} {cue}", toggle, aria_expanded=aria(opened))[
        h.b(".score")[plain(score)], " ", who, " ", h.small[working]
    ]
    return h.li(id=f"fighter-{card}", aria_current=aria(cue == "acting"))[head, below]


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


def order_panel(heading: str, rows: Sequence[Node]) -> Markup:
    """The left panel of a wide screen, on every screen for as long as a fight lasts."""
    return h.section(".section.order-panel")[
        h.header[h.h2[heading]], bool(rows) and order_list(rows)
    ]


def fighter_panel(role: str, name: str, *content: Node) -> Markup:
    """For `Page.target`. `role` says why this fighter is shown."""
    return h.section(".stack.fighter-panel", aria_label=role)[
        h.header[h.small[role], h.h2[name]], content
    ]


def fight_body(
    rows: Sequence[Node],
    *,
    acting: bool,
    add_enemies: Action,
    add_fighters: Action,
    display: Tab,
    end: Action | None,
) -> Node:
    """While nobody is `acting`, or without `end`, the game offers the end in the action bar.

    A wide screen has the order at its side, so it is given no `rows`.
    """
    label = [display.icon, display.label]
    return [
        not acting
        and note(_("Nobody can act. Add or heal someone, or end the fight."), warning=True),
        bool(rows) and order_list(rows),
        h.div(".halves")[
            button([icon("skull"), _("Add enemies")], add_enemies),
            button([icon("user-plus"), _("Add to the fight")], add_fighters),
            h.a(".button", href=display.window, target="_blank")[label]
            if display.window
            else button(label, display.screen),
            acting
            and end is not None
            and button([icon("flag"), _("End the fight")], end, "danger", key="e"),
        ],
    ]


def defeat_offer(
    fight: TurnOrder[Any],
    party: Iterable[C],
    enemies: Iterable[C],
    stands: Callable[[C], bool],
    end: Action,
) -> Node:
    """For the action bar, once a side is down. Turns go on, since the dying may need them."""
    fighting = set(fight.ids())

    def is_down(side: Iterable[C]) -> bool:
        standing = (stands(card) for card in side if card.id in fighting)
        return not next(standing, True) and not any(standing)

    if is_down(party):
        words = _("The whole party is down.")
    elif is_down(enemies):
        words = _("Every enemy is down.")
    else:
        return None
    return h.div(".defeat")[h.strong[words], button(_("End the fight"), end, "primary", key="e")]


def actor_banner(look: str, who: Node, *controls: Node) -> Markup:
    """Heads a wide screen's middle column."""
    return h.div(class_=f"person acting actor {look}")[who, controls]
