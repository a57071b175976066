"""What news from the GM does on a phone, beyond a merge: the GM says who is at the table."""

from collections.abc import Collection

from msgspec.structs import replace

from ashneon.core.dice import Dice
from ashneon.core.model import Named, changed
from ashneon.exchange.codes.hand_in import delivered_after
from ashneon.exchange.links.excerpt import Excerpt, Party
from ashneon.exchange.merge.marks import Marks, is_secret
from ashneon.exchange.merge.stamp import forget_card
from ashneon.exchange.view import PUBLIC, part_of
from ashneon.session.session import Session
from ashneon.storage.loading import sharing_of
from ashneon.storage.player import Order, Player, change_player, read_player
from ashneon.storage.save import Save


def is_old(player: Player, excerpt: Excerpt) -> bool:
    party = excerpt.party
    if party and party.device:
        return party.number < player.heard.get(party.device, 0)
    return bool(player.heard or (player.order and excerpt.made < player.order.made))


def leaving(
    player: Player, here: Save, party: Party | None, theirs: Save, roster: Collection[str]
) -> list[Named]:
    """The cards that the GM had and no longer shows, whether they were deleted or made secret."""

    def gm_had(card: str) -> bool:
        marks = here.marks[card]
        if card in theirs.marks:
            return not marks.covers(theirs.marks[card])
        if party is None:  # only the GM's news has every card
            return False
        last_change = marks.version.get(party.device or "", party.number)
        return card in player.at_gm or last_change < party.number

    absent = (card for card in here.table.cards if card.id not in roster and not is_secret(card))
    return [card for card in absent if gm_had(card.id)]


def is_worth_keeping(player: Player, here: Save, theirs: Save, card: Named) -> bool:
    """The player's own, or one with notes or changes that only this phone has."""
    at_gm = theirs.marks.get(card.id) or Marks(player.at_gm.get(card.id, {}))
    bare = part_of(here, [card.id], PUBLIC).table.cards[0]
    return card.id == player.card or card != bare or not at_gm.covers(here.marks[card.id])


def with_roster(here: Save, gone: Collection[Named], back: Collection[str], dice: Dice) -> Save:
    """Without the cards that are `gone`, and ready for those that come `back` to arrive as new."""
    marks = {key: each for key, each in here.marks.items() if key not in back}
    for card in gone:
        forget_card(marks, card, marks[card.id].version)
    table = changed(here.table, cards=tuple(card for card in here.table.cards if card not in gone))
    mend = sharing_of(here.game).mend
    return replace(here, table=mend(table, dice) if mend and gone else table, marks=marks)


def keep_news(
    session: Session, table: str, excerpt: Excerpt, theirs: Save, step: int, at: int
) -> None:
    """`step` is the one that the news made here, and `at` when it was true."""
    player, party = read_player(session.store, table), excerpt.party
    if party is None or is_old(player, excerpt):
        return
    log = session.history(table).log
    change_player(
        session.store,
        table,
        order=None if party.order is None else Order(party.order, at, step),
        delivered=delivered_after(log, player.delivered, party.receipts, party.withdrawn),
        news=max(at, 1),
        heard=player.heard | ({party.device: party.number} if party.device else {}),
        at_gm={key: marks.version for key, marks in theirs.marks.items()},
    )
