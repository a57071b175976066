"""A card's ledger, with the ways to put it right."""

from ashneon.core.text import plain, signed
from ashneon.core.words import _
from ashneon.games.neuroshima.character.entries import line_title, reasons_label
from ashneon.games.neuroshima.experience import ledger
from ashneon.games.neuroshima.experience.addresses import Correction
from ashneon.games.neuroshima.experience.moves import RefundLatest
from ashneon.games.neuroshima.model.card import Award, Card, Gain, NewReputation, NewTrick, Refund
from ashneon.kit import tags as h
from ashneon.kit.actions import Play
from ashneon.kit.controls import button, icon, icon_button, small_print
from ashneon.kit.layout import note
from ashneon.kit.markup import Node


def debt_note(card: Card) -> Node:
    debt = -ledger.balance(card)
    advice = _("{xp} XP more is spent than earned. Refund a purchase, or let later awards pay.")
    return debt > 0 and note(advice.format(xp=debt), warning=True)


def ledger_table(card: Card) -> Node:
    if not card.ledger:
        return note(_("Nothing yet. Awards and purchases will be listed here."))
    standing = ledger.purchases(card)
    kept = {purchase.id for purchase in standing}
    rows, total = [], 0
    for line in card.ledger:
        if isinstance(line, Refund):
            continue
        change = line.xp if isinstance(line, Award) else -line.xp * (line.id in kept)
        total += change
        words = _words(card, line, stands=line.id in kept)
        rows.append(h.tr[h.td[words], h.td[signed(change)], h.td[plain(total)]])
    heads = [h.th(scope="col")[head] for head in (_("Entry"), _("Change"), _("Balance"))]
    refund = bool(standing) and button(
        [icon("undo-2"), _("Refund {what}").format(what=_title(card, standing[-1]))],
        Play(RefundLatest(card.id), toast=True),
    )
    return [refund, h.table(".figures.ns-ledger")[h.thead[h.tr[heads]], h.tbody[rows[::-1]]]]


def _title(card: Card, line: Gain) -> str:
    trick = isinstance(line, NewTrick) and ledger.bought_trick(card, line)
    return trick.name if trick else line_title(line)


def _words(card: Card, line: Award | Gain, *, stands: bool) -> Node:
    if isinstance(line, Award):
        title, form = line_title(line), Correction(card=card.id, award=line.id)
        return h.div[
            h.span[title, small_print(reasons_label(line.reasons))],
            icon_button(icon("pencil"), _("Correct: {award}").format(award=title), form),
        ]
    if not stands:
        return [h.s[line_title(line)], small_print(_("Refunded"))]
    if isinstance(line, NewReputation):
        return [line_title(line), small_print(not line.xp and _("the GM’s award"))]
    detail = _("Trick") if isinstance(line, NewTrick) else line.story
    return [_title(card, line), small_print(detail)]
