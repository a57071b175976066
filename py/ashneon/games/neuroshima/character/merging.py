"""What the game puts right, or flags, on a card that was merged field by field."""

from collections import Counter
from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from ashneon.core.model import lookup
from ashneon.core.words import _
from ashneon.games.neuroshima.character.entries import line_title
from ashneon.games.neuroshima.experience import ledger
from ashneon.games.neuroshima.gear.merging import reconcile_gear
from ashneon.games.neuroshima.health.wounds import wound_label
from ashneon.games.neuroshima.model.card import (
    Award,
    Card,
    Gain,
    NewReputation,
    Raise,
    Refund,
    Wound,
)
from ashneon.games.neuroshima.rules.reputation import AWARDED_PER_SESSION, GAINED_PER_SESSION
from ashneon.play.cards.namesakes import added_twice


def reconcile(mine: Card, theirs: Card, merged: Card) -> tuple[Card, Sequence[str]]:
    # One side may have removed an ability of the player's own that the other has trained.
    known = {own.name: own for card in (theirs, mine) for own in card.own_abilities}
    lost = (
        own
        for name, own in known.items()
        if name in merged.abilities and not lookup(merged.own_abilities, name)
    )
    lines = {line.id for line in merged.ledger}
    kept = (
        line for line in merged.ledger if not isinstance(line, Refund) or line.purchase in lines
    )
    merged = replace(merged, own_abilities=(*merged.own_abilities, *lost), ledger=tuple(kept))
    warnings = [
        *_like_wounds(mine, theirs, merged),
        *added_twice(mine.penalties, theirs.penalties, merged.penalties),
        *added_twice(mine.conditions, theirs.conditions, merged.conditions),
        *_ledger_faults(mine, merged),
    ]
    merged, about_gear = reconcile_gear(mine, theirs, merged)
    return merged, [*warnings, *about_gear]


def _like_wounds(mine: Card, theirs: Card, merged: Card) -> Iterator[str]:
    def added(card: Card, other: Card) -> list[str]:
        def is_new(wound: Wound) -> bool:
            return bool(lookup(merged.wounds, wound.id)) and not lookup(other.wounds, wound.id)

        return [
            wound_label(each.grade, each.place, each.bruise) for each in filter(is_new, card.wounds)
        ]

    for label in sorted(set(added(mine, theirs)).intersection(added(theirs, mine))):
        warning = _("{wound} was added on both copies. Both are kept, but they may be the same.")
        yield warning.format(wound=label)


def _ledger_faults(mine: Card, merged: Card) -> Iterator[str]:
    if merged.ledger == mine.ledger:
        return
    for title in _repeated(merged) - _repeated(mine):
        yield _("“{line}” is in the ledger twice, once from each copy.").format(line=title)
    for session in _broken_limits(merged) - _broken_limits(mine):
        warning = _("Together the copies buy more than is allowed after game session {number}.")
        yield warning.format(number=session)
    if ledger.balance(merged) < 0:
        overspent = _("The two copies together have spent {xp} XP more than was earned.")
        yield overspent.format(xp=-ledger.balance(merged))


def _repeated(card: Card) -> Counter[str]:
    awards = (line for line in card.ledger if isinstance(line, Award))
    # A point of reputation that is bought and one that is awarded can bear the same number.
    bought = (line for line in ledger.purchases(card) if not isinstance(line, NewReputation))
    lines: list[Award | Gain] = [*awards, *bought]
    titles = Counter(map(line_title, lines))
    return Counter(title for title, count in titles.items() if count > 1)


def _broken_limits(card: Card) -> Counter[int]:
    """The game sessions with two tricks, two levels of one stat, or too much reputation."""
    bought = Counter(
        (line.session, line.second_round, what, most)
        for line in ledger.purchases(card)
        for what, most in _limits(line)
    )
    return Counter(
        session for (session, _round, _what, most), count in bought.items() if count > most
    )


def _limits(line: Gain) -> list[tuple[str, int]]:
    """What the line counts towards in its round, and how much of each is allowed."""
    if isinstance(line, NewReputation):
        as_award = [] if line.xp else [("awarded", AWARDED_PER_SESSION)]
        return [("gained", GAINED_PER_SESSION), *as_award]
    return [(line.stat if isinstance(line, Raise) else "", 1)]
