"""The card on paper, filled in or blank."""

from ashneon.core.model import lookup, name_of
from ashneon.core.text import signed
from ashneon.core.words import _
from ashneon.games.neuroshima.character import stats
from ashneon.games.neuroshima.character.addresses import CardScreen, Printout
from ashneon.games.neuroshima.character.print_widgets import Box, pages
from ashneon.games.neuroshima.experience import ledger
from ashneon.games.neuroshima.model.card import Card, origin_label
from ashneon.games.neuroshima.model.table import Table
from ashneon.games.neuroshima.rules.character import (
    ATTRIBUTES,
    KNOWLEDGE,
    PACKS,
    SPECIALISATIONS,
    Attribute,
)
from ashneon.games.neuroshima.rules.creation import PACK_SIZE
from ashneon.games.neuroshima.rules.ladder import ladder
from ashneon.kit import tags as h
from ashneon.kit.actions import Print
from ashneon.kit.controls import Option, button, chips, icon
from ashneon.kit.game import Page, Scene, draws
from ashneon.kit.layout import note
from ashneon.kit.markup import Node

_COLUMN_ROWS = 24
_LARGE_NAME = 20


@draws(Printout)
def draw(screen: Printout, scene: Scene[Table]) -> Page:
    cards = scene.table.cards
    card = None if screen.blank else lookup(cards, screen.card)
    options = [Option(_("Blank card"), Printout(blank=True), card is None)]
    options += [Option(name_of(each), Printout(card=each.id), each is card) for each in cards]
    steps = ladder(scene.table.rulings.master_steps)
    columns = [_column(card, attribute) for attribute in ATTRIBUTES]
    spilled = [ability for _drawn, left_over in columns for ability in left_over]
    (first, *further), cut = pages(card or Card("blank"), spilled)
    size = _("Two pages of A4 or Letter.") if further else _("One page of A4 or Letter.")
    body = [
        h.div(".stack.no-print")[
            chips(_("Card to print"), options, strip=True),
            note(size),
            cut and note(_("The longest lists do not fit, and end in “…”."), warning=True),
        ],
        h.article(".ns-sheet")[
            h.div(".ns-sheet-page")[
                _header(card),
                h.div(".ns-sheet-stats")[[drawn for drawn, _left_over in columns]],
                _boxes(first),
                h.footer[[h.span[each.label, " ", h.b[signed(each.modifier)]] for each in steps]],
            ]
        ],
        [
            h.article(".ns-sheet.further")[h.div[h.p[name_of(card) if card else ""], _boxes(page)]]
            for page in further
        ],
    ]
    action = button([icon("printer"), _("Print")], Print(), "primary")
    return Page(
        _("Print a card"),
        body,
        actions=action,
        tab="table",
        back=CardScreen(card=screen.card),
    )


def _header(card: Card | None) -> Node:
    shown = card or Card("blank")
    fields: list[tuple[str, Node]] = [
        (_("Name"), shown.name),
        (_("Origin"), origin_label(shown)),
        (_("Profession"), shown.profession),
        (_("Specialisation"), shown.specialisation and _(SPECIALISATIONS[shown.specialisation])),
        (_("Experience"), ledger.balance(card) if card else ""),
        (_("Gambles"), card.gambles if card else ""),
    ]
    return h.dl(class_=len(shown.name) > _LARGE_NAME and "long")[
        [h.div[h.dt[label], h.dd[value]] for label, value in fields]
    ]


def _column(card: Card | None, attribute: Attribute) -> tuple[Node, list[str]]:
    """The column, and the player's own abilities that it has no room for."""
    shown = card or Card("blank")

    def ability(name: str) -> Node:
        return h.li[h.span[stats.label(name)], h.b[shown.abilities.get(name)]]

    rows: list[Node] = []
    left_over: list[str] = []
    for pack in PACKS:
        if pack.attribute == attribute:
            names = stats.in_pack(shown, pack)
            if pack is KNOWLEDGE:
                left_over = names[PACK_SIZE:]
                names = [*names, *[""] * PACK_SIZE][:PACK_SIZE]
            rows += [h.li(".pack")[pack.label], *map(ability, names)]
    own = [each for each in shown.own_abilities if each.attribute == attribute]
    left_over += [each.name for each in own if not each.knowledge]
    room = max(0, _COLUMN_ROWS - len(rows) - 1)
    if room:
        rows += [h.li(".pack")[_("Own abilities")], *map(ability, left_over[:room])]
    rows += [ability("")] * (_COLUMN_ROWS - len(rows))
    level = stats.level(card, attribute) if card else None
    drawn = h.section[h.h2[stats.label(attribute), " ", h.b[level]], h.ul[rows]]
    return drawn, [f"{name} {stats.level(shown, name)}" for name in left_over[room:]]


def _boxes(boxes: list[Box]) -> Node:
    return h.div(".ns-sheet-boxes")[
        [
            h.section[h.h2[title], h.ul[[h.li[h.span[line]] for line in lines]]]
            for title, lines in boxes
        ]
    ]
