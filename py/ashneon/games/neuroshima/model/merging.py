"""Two copies of a ledger become one: nothing is counted twice, and nothing paid for is lost."""

from collections.abc import Callable, Sequence

from msgspec.structs import replace

from ashneon.core.words import _
from ashneon.games.neuroshima.model import ledger, stats
from ashneon.games.neuroshima.model.card import Award, Card, LedgerLine, NewTrick, Raise, Refund
from ashneon.games.neuroshima.model.entries import line_title, xp_label
from ashneon.kit.sharing import Clash, Joined


def join_ledgers(mine: Card, theirs: Card, theirs_wins: Callable[[str], bool]) -> Joined:
    """Lines merge by id. Where both sides entered the same thing apart, one side's lines stand."""
    refunded = {line.purchase for line in mine.ledger + theirs.ledger if isinstance(line, Refund)}
    own, other = (_entered_alone(*pair, refunded) for pair in ((mine, theirs), (theirs, mine)))
    clashes = []
    dropped: list[LedgerLine] = []
    for key in (key for key in own if key in other):
        first = own[key][0]
        if isinstance(first, Award):
            problem = _("{session} is awarded on both copies. It will count once.")
            problem = problem.format(session=line_title(first))
        else:
            problem = _("{purchase} is bought on both copies. It will be paid for once.")
            problem = problem.format(purchase=line_title(first))
        amounts = (xp_label(sum(line.xp for line in side[key])) for side in (own, other))
        clashes.append(Clash(key, problem, *amounts))
        dropped += own[key] if theirs_wins(key) else other[key]
    lines: dict[str, LedgerLine] = {}
    for line in mine.ledger + theirs.ledger:
        if line not in dropped:
            lines.setdefault(line.id, line)
    return Joined(tuple(lines.values()), clashes)


def _entered_alone(
    card: Card, other: Card, refunded: set[str]
) -> dict[str, list[Award | Raise | NewTrick]]:
    """The standing lines that the other copy lacks, by what they are for."""
    shared = {line.id: line for line in other.ledger}
    found: dict[str, list[Award | Raise | NewTrick]] = {}
    for line in card.ledger:
        if not isinstance(line, Refund) and line.id not in refunded and shared.get(line.id) != line:
            found.setdefault(_purpose(line), []).append(line)
    return found


def _purpose(line: Award | Raise | NewTrick) -> str:
    if isinstance(line, Award):
        return f"award {line.session}"
    return f"raise {line.stat} {line.level}" if isinstance(line, Raise) else f"trick {line.name}"


def reconcile(mine: Card, theirs: Card, merged: Card) -> tuple[Card, Sequence[str]]:
    """Whichever side's abilities were chosen, they follow the purchases and refunds of both."""
    before = merged
    in_both = {line.id for line in mine.ledger} & {line.id for line in theirs.ledger}
    by_id = {line.id: line for line in merged.ledger}
    fresh = [line for line in merged.ledger if line.id not in in_both]
    for refund in (line for line in reversed(fresh) if isinstance(line, Refund)):
        # A purchase made and refunded on one side never reached the other.
        if refund.purchase in in_both:
            merged = _taken_back(merged, by_id[refund.purchase])
    for purchase in ledger.purchases(merged):
        if purchase.id not in in_both:
            buyer = mine if purchase in mine.ledger else theirs
            merged = _granted(merged, by_id[purchase.id], buyer)
    warnings = []
    if merged != before:
        warnings.append(
            _("What was bought or refunded on either copy is applied to the merged card.")
        )
    if ledger.balance(merged) < 0:
        overspent = _("The two copies together have spent {xp} XP more than was earned.")
        warnings.append(overspent.format(xp=-ledger.balance(merged)))
    return merged, warnings


def _taken_back(card: Card, line: LedgerLine) -> Card:
    if isinstance(line, NewTrick):
        return replace(card, tricks=tuple(each for each in card.tricks if each.name != line.name))
    if isinstance(line, Raise) and stats.level(card, line.stat) == line.level:
        return stats.with_level(card, line.stat, stats.levels_of(line.stat).clamp(line.level - 1))
    return card


def _granted(card: Card, line: LedgerLine, buyer: Card) -> Card:
    if isinstance(line, NewTrick) and all(each.name != line.name for each in card.tricks):
        bought = tuple(each for each in buyer.tricks if each.name == line.name)
        return replace(card, tricks=card.tricks + bought)
    if isinstance(line, Raise):
        # The buyer may have edited the level down again since.
        level = min(line.level, stats.level(buyer, line.stat))
        if level > stats.level(card, line.stat):
            if not stats.has(card, line.stat):
                own = (*card.own_abilities, stats.own_ability(buyer, line.stat))
                card = replace(card, own_abilities=own)
            return stats.with_level(card, line.stat, level)
    return card
