"""A card's experience: what the ledger adds up to, and what it lets the player buy next."""

from typing import NamedTuple

from ashneon.core.model import lookup
from ashneon.core.refusal import Refusal
from ashneon.core.text import plain
from ashneon.core.words import _
from ashneon.games.neuroshima.character import stats
from ashneon.games.neuroshima.model.card import Award, Card, Gain, NewTrick, Raise, Refund, Trick
from ashneon.games.neuroshima.model.table import Rulings
from ashneon.games.neuroshima.rules.character import ATTRIBUTES
from ashneon.games.neuroshima.rules.prices import TRICK_PRICE, ability_price, attribute_price
from ashneon.games.neuroshima.tricks.requirements import requirement_obstacle


class Offer(NamedTuple):
    """The next level of an attribute or ability, and what stands in the way of buying it."""

    stat: str
    level: int
    price: int
    obstacle: Refusal | None


def purchases(card: Card) -> list[Gain]:
    """Those that stand, oldest first."""
    refunded = {line.purchase for line in card.ledger if isinstance(line, Refund)}
    return [line for line in card.ledger if isinstance(line, Gain) and line.id not in refunded]


def earned(card: Card) -> int:
    return sum(line.xp for line in card.ledger if isinstance(line, Award))


def balance(card: Card) -> int:
    return earned(card) - sum(purchase.xp for purchase in purchases(card))


def opening_balance(card: Card) -> int:
    return sum(line.xp for line in card.ledger if isinstance(line, Award) and line.session == 0)


def session(card: Card) -> int:
    """The last game session awarded, which is the current round of purchases."""
    return max((line.session for line in card.ledger if isinstance(line, Award)), default=0)


def in_second_round(card: Card) -> bool:
    """Whether the opening balance was entered after the last game session."""
    current = session(card)
    return current > 0 and any(
        isinstance(line, Award) and line.after == current for line in card.ledger
    )


def this_round(card: Card) -> list[Gain]:
    start = session(card), in_second_round(card)
    return [each for each in purchases(card) if (each.session, each.second_round) >= start]


def may_withdraw(card: Card, award: Award) -> bool:
    """Only the latest game session, and only while nothing bought after it stands."""
    unspent = all(purchase.session < award.session for purchase in purchases(card))
    return 0 < award.session == session(card) and unspent and not in_second_round(card)


def bought_trick(card: Card, line: NewTrick) -> Trick | None:
    """Whatever it is called now. One that was taken off and typed in again goes by its name."""
    namesakes = (trick for trick in card.tricks if trick.name == line.name)
    return lookup(card.tricks, line.key or line.name) or next(namesakes, None)


def offers(card: Card, names: list[str], rulings: Rulings) -> list[Offer]:
    xp = balance(card)
    raised = {purchase.stat for purchase in this_round(card) if isinstance(purchase, Raise)}
    return [_offer(card, stat, rulings, xp, raised) for stat in names]


def trick_obstacle(card: Card, trick: Trick) -> Refusal | None:
    if any(isinstance(purchase, NewTrick) for purchase in this_round(card)):
        return Refusal("one_trick", _("One trick per game session, and this one has had its own."))
    return requirement_obstacle(card, trick) or shortfall(TRICK_PRICE, balance(card))


def _offer(card: Card, stat: str, rulings: Rulings, xp: int, raised: set[str]) -> Offer:
    level = stats.level(card, stat) + 1
    if level > stats.levels_of(stat).high:
        return Offer(stat, level, 0, Refusal("highest_level", _("Already at the highest level")))
    if stat in ATTRIBUTES:
        price = attribute_price(level)
    else:
        discounted = rulings.specialist_discount and stats.is_specialist(card, stat)
        price = ability_price(level, discounted=discounted)
    if stat in raised:
        obstacle = Refusal("one_level", _("Already raised after this game session"))
        return Offer(stat, level, price, obstacle)
    return Offer(stat, level, price, shortfall(price, xp))


def shortfall(price: int, xp: int) -> Refusal | None:
    if price <= xp:
        return None
    reason = _("Needs {price} XP, you have {xp}").format(price=price, xp=plain(xp))
    return Refusal("too_little_xp", reason)
