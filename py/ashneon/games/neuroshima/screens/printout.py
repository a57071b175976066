"""The card on one sheet of paper, filled in or blank."""

import textwrap

from ashneon.core.model import lookup, name_of
from ashneon.core.text import signed
from ashneon.core.words import _
from ashneon.games.neuroshima import screens
from ashneon.games.neuroshima.model import ledger, stats
from ashneon.games.neuroshima.model.card import Card, origin_label
from ashneon.games.neuroshima.model.table import Table
from ashneon.games.neuroshima.model.wounds import wound_label
from ashneon.games.neuroshima.moves.cards import TEXT_LABELS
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
from ashneon.kit.game import GameScreen, Page, Scene
from ashneon.kit.layout import note
from ashneon.kit.markup import Node

# What fits one page of Letter, the shorter paper. The style sheet's heights match these.
_COLUMN_ROWS = 24
_BOX_LINES = 8
_LINE_LENGTH = 68


class Printout(GameScreen[Table], tag="print"):
    card: str = ""
    blank: bool = False

    def draw(self, scene: Scene[Table]) -> Page:
        cards = scene.table.cards
        card = None if self.blank else lookup(cards, self.card)
        options = [Option(_("Blank card"), Printout(blank=True), card is None)]
        options += [Option(name_of(each), Printout(card=each.id), each is card) for each in cards]
        steps = ladder(scene.table.rulings.master_steps)
        body = [
            h.div(".stack.no-print")[
                chips(_("Card to print"), options, strip=True),
                note(_("One page of A4 or Letter. A list too long for it ends in “…”.")),
            ],
            h.article(".ns-sheet")[
                _header(card),
                h.div(".ns-sheet-stats")[[_column(card, attribute) for attribute in ATTRIBUTES]],
                h.div(".ns-sheet-boxes")[[_box(title, lines) for title, lines in _lists(card)]],
                h.footer[[h.span[step.label, " ", h.b[signed(step.modifier)]] for step in steps]],
            ],
        ]
        action = button([icon("printer"), _("Print")], Print(), "primary")
        return Page(
            _("Print a card"),
            body,
            actions=action,
            tab="table",
            back=screens.CardScreen(card=self.card),
        )


def _header(card: Card | None) -> Node:
    shown = card or Card("blank")
    texts = {label: getattr(shown, field) for field, label in TEXT_LABELS.items()}
    texts[TEXT_LABELS["origin"]] = origin_label(shown)
    del texts[TEXT_LABELS["gear"]], texts[TEXT_LABELS["notes"]]
    fields = [(_(label), text) for label, text in texts.items()] + [
        (_("Specialisation"), shown.specialisation and _(SPECIALISATIONS[shown.specialisation])),
        (_("Experience"), card and ledger.balance(card)),
        (_("Gambles"), card and card.gambles),
    ]
    return h.dl[[h.div[h.dt[label], h.dd[value]] for label, value in fields]]


def _column(card: Card | None, attribute: Attribute) -> Node:
    shown = card or Card("blank")

    def ability(name: str) -> Node:
        return h.li[h.span[stats.label(name)], h.b[shown.abilities.get(name)]]

    rows: list[Node] = []
    for pack in PACKS:
        if pack.attribute == attribute:
            names = stats.in_pack(shown, pack)
            spare = [""] * (PACK_SIZE - len(names)) if pack is KNOWLEDGE else []
            rows += [h.li(".pack")[pack.label], *map(ability, names + spare)]
    own = [each for each in shown.own_abilities if each.attribute == attribute]
    rows += [h.li(".pack")[_("Own abilities")]]
    rows += [ability(each.name) for each in own if not each.knowledge]
    if len(rows) > _COLUMN_ROWS:
        rows[_COLUMN_ROWS - 1 :] = [h.li["…"]]
    rows += [ability("")] * (_COLUMN_ROWS - len(rows))
    level = stats.level(card, attribute) if card else None
    return h.section[h.h2[stats.label(attribute), " ", h.b[level]], h.ul[rows]]


def _lists(card: Card | None) -> list[tuple[str, list[str]]]:
    shown = card or Card("blank")
    tricks = [f"{each.name}: {each.effect}" if each.effect else each.name for each in shown.tricks]
    penalties = [
        f"{wound_label(each.grade, each.place, each.bruise)} {each.penalty}%"
        for each in shown.wounds
    ]
    penalties += [f"{each.name} {each.percent}%" for each in shown.penalties]
    return [
        (_("Tricks"), tricks),
        (_("Gear"), shown.gear.splitlines()),
        (_("Wounds and penalties"), penalties),
        (_("Notes"), shown.notes.splitlines()),
    ]


def _box(title: str, items: list[str]) -> Node:
    lines = [line for item in items for line in textwrap.wrap(item, _LINE_LENGTH)]
    if len(lines) > _BOX_LINES:
        together = " · ".join(filter(None, items))
        lines = textwrap.wrap(together, _LINE_LENGTH, max_lines=_BOX_LINES, placeholder=" …")
    lines += [""] * (_BOX_LINES - len(lines))
    return h.section[h.h2[title], h.ul[[h.li[h.span[line]] for line in lines]]]
