"""A card's statuses, and its effects that are started or spent."""

from ashneon.core.words import _
from ashneon.games.neuroshima.effects import sources
from ashneon.games.neuroshima.effects.moves import EndStatus, SetSpent, StartEffects
from ashneon.games.neuroshima.effects.sentences import clause, clauses, status_words
from ashneon.games.neuroshima.model.card import Card
from ashneon.games.neuroshima.model.table import Table
from ashneon.kit import tags as h
from ashneon.kit.actions import Play
from ashneon.kit.controls import icon, icon_button, labelled_button, small_print
from ashneon.kit.layout import section
from ashneon.kit.markup import Node
from ashneon.play.conditions.model import time_left


def status_list(table: Table, card: Card) -> Node:
    rows = []
    for each in card.statuses:
        terms = status_words(each), time_left(each, card.id, table.fight) if each.until else ""
        end = Play(EndStatus(card.id, each.id), toast=True)
        rows.append(
            h.li[
                h.span[h.b[each.name], small_print(", ".join(filter(None, terms)))],
                icon_button(icon("x"), _("Remove {name}").format(name=each.name), end),
            ]
        )
    return bool(rows) and h.ul(".conditions", aria_label=_("Statuses"))[rows]


def _line(name: str, words: str, deed: str, move: StartEffects | SetSpent) -> Node:
    return h.li[
        h.span[name, small_print(words)],
        labelled_button(deed, f"{deed}: {name}", Play(move, toast=True)),
    ]


def effects_to_use(card: Card) -> Node:
    """Nothing, for a card whose effects all look after themselves."""
    lines, lasting = [], dict[str, list[sources.Borne]]()
    for each in sources.all_effects(card):
        if sources.is_spent(card, each):
            words = _("Used. It comes back with the next award of experience.")
            lines.append(
                _line(each.name, words, _("Bring back"), SetSpent(card.id, each.key, False))
            )
        elif each.effect.lasts:
            lasting.setdefault(each.source, []).append(each)
        elif each.effect.once:
            spend = SetSpent(card.id, each.key, True)
            lines.append(_line(each.name, clause(each.effect), _("Mark as used"), spend))
    for source, group in lasting.items():
        words = clauses(each.effect for each in group)
        lines.append(_line(group[0].name, words, _("Use"), StartEffects(card.id, source)))
    return lines and section(_("Effects to use"), h.ul(".ns-lines")[lines])
