"""Choosing among a table's cards, and adding to them."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from ashneon.core.model import Named
from ashneon.core.moves import Action
from ashneon.core.words import _
from ashneon.kit import tags as h
from ashneon.kit.controls import Option, button, chips, icon, row
from ashneon.kit.layout import cached
from ashneon.kit.markup import Markup, Node
from ashneon.play.secrets.widgets import is_gms, marked_name


class ReadyMade(NamedTuple):
    name: str
    summary: str
    add: Action


def monogram(name: str) -> Markup:
    return h.span(".monogram", aria_hidden="true")[name[:1]]


def card_strip(
    cards: Iterable[Named], chosen: str, to: Callable[[str], Action], *extra: Node
) -> Markup:
    """The names across the top, the GM's own last. `to` gives the action for a card's id."""
    options = tuple(
        Option(marked_name(card), to(card.id), card.id == chosen)
        for card in sorted(cards, key=is_gms)
        if card.id == chosen or not getattr(card, "passer_by", False)
    )
    return h.div(".card-strip")[_strip(options), extra]


@cached
def _strip(options: tuple[Option, ...]) -> Node:
    return chips(_("Characters"), options, strip=True)


def newcomers(
    ready: Iterable[ReadyMade], everyone: Action | None, blank: Action, *extra: Node
) -> Node:
    """The offer on an empty table and behind the + button. `extra` takes further `row`s."""
    return [
        h.p(".lead")[_("Take a ready-made character, or start from a blank card.")],
        h.div(".ready-made")[
            [row(monogram(name), name, summary, add) for name, summary, add in ready]
        ],
        everyone is not None and button([icon("users"), _("Take all four")], everyone),
        h.div(".rows")[
            row(icon("file-plus"), _("Blank card"), _("Fill it in yourself"), blank), extra
        ],
    ]
