"""A player's character between a table of its own on the phone, and the GM's."""

from msgspec.structs import replace

from ashneon.core.log import Entry, Wording, logged_name
from ashneon.core.merging import Reach
from ashneon.core.model import Name, Named, find, lookup, name_of, new_id
from ashneon.core.words import _
from ashneon.exchange.merge.marks import is_secret
from ashneon.exchange.merge.tables import Arrival
from ashneon.exchange.preview.news import with_roster
from ashneon.exchange.view import PUBLIC, part_of
from ashneon.session.session import Session
from ashneon.session.tables import Received, new_table
from ashneon.storage.device_id import count_as_sent, device_id
from ashneon.storage.merging import plan_merge
from ashneon.storage.player import change_player, read_player
from ashneon.storage.save import Save


def home_of(session: Session, table: str, card: str) -> Save | None:
    """Another table of this device's own, in which the card was made or kept."""
    game = session.tables.open(table).game
    for other in session.tables.readable():
        if other.id == table or other.game != game or card not in other.marks:
            continue
        player = read_player(session.store, other.id)
        if player.news or not session.tables.playable(other.id):
            continue
        home = session.tables.open(other.id)
        changed_by = {device for device, count in home.marks[card].version.items() if count}
        is_own = player.card == card or changed_by <= {device_id(session.store, home).id}
        if is_own and lookup(home.table.cards, card):
            return home
    return None


def cards_at_home(session: Session, game: str, table: str) -> list[Named]:
    """The characters that were made on this phone, each at a table of its own."""
    found = []
    for other in session.tables.readable():
        player = read_player(session.store, other.id)
        if other.id == table or other.game != game or other.deleted or player.news:
            continue
        if session.tables.playable(other.id):
            cards = session.tables.open(other.id).table.cards
            own = (card for card in cards if card.id == player.card or len(cards) == 1)
            found += [card for card in own if not is_secret(card)]
    return found


def bring_from_home(session: Session, table: str, card: str) -> dict[str, int]:
    """Leave one character on the phone: the one at the GM's table, with all that was done to it at
    home. The home's log stays there. Returns the step that it made in each table.
    """
    home = read_player(session.store, table).news and home_of(session, table, card)
    if not home:
        return {}
    count_as_sent(session.store, home)
    reach: tuple[Reach, ...] = ("always", "private")
    arrival = Arrival(part_of(home, [card], reach).copy, reach, cards_only=True)
    merge = plan_merge(session.tables, session.tables.open(table), arrival, (), {}, session.dice)
    if merge.conflicts or merge.obstacle:
        return {}  # both stay, so that neither side's value is lost
    name = logged_name(find(home.table.cards, card))
    steps = {table: merge.store(session.tables, Received((name,)), session.now())}
    left = with_roster(home, [find(home.table.cards, card)], (), session.dice).table
    emptied = replace(home, table=left, deleted=not left.cards)
    steps[home.id] = session.record(emptied, [CardMoved(name, merge.before.name)])
    session.familiar_steps(table).add(steps[table])
    change_player(session.store, home.id, card="")
    return {key: step for key, step in steps.items() if step}


def keep_at_home(session: Session, save: Save, card: Named) -> str:
    """In a table of its own, from which it cannot return to the GM unasked. Returns what to say."""
    count_as_sent(session.store, save)
    part = part_of(save, [card.id], (*PUBLIC, "private"))
    home = new_table(session, replace(part, id=new_id(), name=name_of(card)))
    change_player(session.store, home.id, card=card.id)
    told = _("{name} has left the GM’s table. A copy is on this phone, as “{table}”.")
    return told.format(name=name_of(card), table=home.name)


class CardMoved(Entry, tag="CardMoved"):
    name: Name
    table: Name

    def wording(self) -> Wording:
        return Wording(_("{name} now plays at “{table}”").format(name=self.name, table=self.table))
