"""The order's rows, and the panel of one fighter, for the fight and beside it."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, Generic, NamedTuple

from msgspec.structs import replace

from ashneon.core.model import Model, lookup, name_of
from ashneon.core.text import plain
from ashneon.core.words import _, pgettext
from ashneon.kit import tags as h
from ashneon.kit.controls import aria, tap
from ashneon.kit.game import Page, Scene
from ashneon.kit.layout import cached
from ashneon.kit.markup import Markup, Node, fragment
from ashneon.play.conditions.model import Bearer, Unit
from ashneon.play.conditions.widgets import condition_list
from ashneon.play.fight.addresses import FightScreens
from ashneon.play.fight.contract import Fighting
from ashneon.play.fight.model import Cue, running
from ashneon.play.secrets.model import SIDES, Side


@cached
def cue_badge(cue: Cue) -> Node:
    words = {"acting": _("Acting"), "next": _("Up next")}
    return cue in words and h.span(".badge.cue")[words[cue]]


def order_list(rows: Iterable[Node], *, scrolls: bool = False) -> Markup:
    """One that `scrolls` and has no buttons must take the focus itself."""
    return h.ol(".order", aria_label=_("Initiative order"), tabindex=0 if scrolls else None)[rows]


class Place(NamedTuple):
    """What the order knows of a row. It is hashable, so that a game can cache the row."""

    card: str
    score: int
    cue: Cue
    opened: bool
    targeted: bool
    below: Markup


def fighter_row(place: Place, screens: FightScreens, look: str, who: Node, working: Node) -> Node:
    """`who` is a `.who` span that holds the `cue_badge`."""
    toggle = screens.order(open="" if place.opened else place.card)
    look = f"person {look}{' targeted' if place.targeted else ''} {place.cue}"
    head = tap(look, toggle, aria_expanded=aria(place.opened))[
        h.b(".score")[plain(place.score)], " ", who, " ", bool(working) and h.small[working]
    ]
    row = h.li(id=f"fighter-{place.card}", aria_current=aria(place.cue == "acting"))
    return row[head, place.below]


class OrderView(Model, Generic[Fighting]):
    """How a game shows its fighters."""

    unit: Unit
    heading: Callable[[Any], str]
    """The fight's round, and its segment if it has them."""
    cues: Callable[[Fighting], Mapping[str, Cue]]
    row: Callable[[Fighting, Any, Place], Node]
    """A fighter's `fighter_row`."""
    health: Callable[[Fighting, Any], Node]
    numbers: Callable[[Fighting, Any], Node]
    """These two fill a card's panel."""

    def rows(
        self, table: Fighting, opened: str, below: Mapping[str, Node], target: str = ""
    ) -> list[Node]:
        cues, rows = self.cues(table), []
        for each in running(table.fight).order:
            card, under = each.card, fragment(below[each.card]) if each.card in below else Markup()
            place = Place(
                card, each.score, cues.get(card, ""), card == opened, card == target, under
            )
            rows.append(self.row(table, each, place))
        return rows

    def side_order(self, table: Fighting, opened: str = "", target: str = "") -> Node:
        """The left panel of a wide screen, on every screen for as long as a fight lasts."""
        rows = self.rows(table, opened, {}, target)
        return h.section(".section.order-panel")[
            h.header[h.h2[self.heading(table.fight)]], bool(rows) and order_list(rows)
        ]

    def beside(self, scene: Scene[Fighting]) -> Node:
        """For `Game.party`: the order, if the GM is running a fight."""
        return self.side_order(scene.table) if scene.table.fight and not scene.mine else None

    def panel(self, table: Fighting, role: str, card: Bearer, controls: Node = None) -> Node:
        """For `Page.target`. `role` says why this card is shown."""
        return h.section(".stack.fighter-panel", aria_label=role)[
            h.header[h.small[role], h.h2[name_of(card)]],
            self.health(table, card),
            condition_list(card, self.unit, table.fight),
            controls or self.numbers(table, card),
        ]

    def with_target(self, scene: Scene[Fighting], page: Page, target: str, role: str = "") -> Page:
        """On a wide screen, the page with the target beside it, and marked in the order."""
        table = scene.table
        card = lookup(table.everyone, target) if scene.wide else None
        if card is None:
            return page
        order = self.side_order(table, target=target) if table.fight else None
        panel = self.panel(table, role or pgettext("of an attack", "Target"), card)
        return replace(page, order=order, target=panel)


def by_side(rows: Iterable[tuple[Side, Node]]) -> list[tuple[str, Node]]:
    """Each row says whose side it is on. Gives the sides' names and lists, as they come."""
    sides: dict[Side, list[Node]] = {}
    for side, row in rows:
        sides.setdefault(side, []).append(row)
    return [(_(SIDES[side]), h.div(".people")[people]) for side, people in sides.items()]


def actor_banner(look: str, who: Node, *controls: Node) -> Markup:
    """Heads a wide screen's middle column."""
    return h.div(class_=f"person acting actor {look}")[who, controls]
