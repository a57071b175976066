"""What a link or a file would do to this device. The preview shows it; accepting carries it out."""

import functools
from collections.abc import Iterable
from typing import Literal, NamedTuple, get_args

from msgspec.structs import replace

from ashneon.core.dice import Dice
from ashneon.core.merging import Reach
from ashneon.core.model import free_name, lookup
from ashneon.core.refusal import Refusal
from ashneon.core.words import _
from ashneon.exchange.links import link
from ashneon.exchange.links.excerpt import Content, Excerpt, load_incoming
from ashneon.exchange.merge.tables import Arrival
from ashneon.exchange.preview.importing import load_imported
from ashneon.session.addresses import Incoming
from ashneon.session.session import Session
from ashneon.storage.backup import Backup, Sent
from ashneon.storage.log import TableLog
from ashneon.storage.merging import Merge, plan_merge, plan_replacement
from ashneon.storage.save import Save

INTO = "into"
"""The choice of table for a card: an id, or "copy" for a new table."""
HOW = "how"
"""The choice of a `Way` for tables that are on this device already."""

Way = Literal["merge", "exact", "copy"]


class Plan(NamedTuple):
    """For one table of what arrived. Without `merge` it becomes a new table, called `name`."""

    sent: Sent
    here: Save | None = None
    """The same table on this device, whether or not the user has chosen to update it."""
    merge: Merge | None = None
    name: str = ""

    @property
    def changes_something(self) -> bool:
        return self.merge is None or self.merge.changes_something

    @property
    def was_deleted(self) -> bool:
        """Here, and not in what arrived."""
        return bool(self.merge and self.merge.before.deleted and not self.sent.save.deleted)


def arrived(session: Session, screen: Incoming) -> Content:
    if screen.payload:
        return _read_link(screen.payload)
    if not session.file:
        raise Refusal(
            "cut_short", _("There is nothing to open. Paste the link or choose the file again.")
        )
    return read_file(session.file)


@functools.lru_cache(maxsize=1)
def _read_link(payload: str) -> Content:
    return load_incoming(link.decode(payload))


@functools.lru_cache(maxsize=1)
def read_file(text: str) -> Content:
    data = text.encode()
    try:
        return load_incoming(data)
    except Refusal as fault:
        if fault.code != "foreign":
            raise
    if content := load_imported(data):
        return content
    reason = _("This was not made by Ash & Neon, and is no character file that it can import.")
    raise Refusal("foreign", reason)


def way_chosen(choices: dict[str, str], content: Content) -> Way:
    way = choices.get(HOW)
    if way == "exact" and isinstance(content.source, Backup):
        return "exact"
    return "copy" if way == "copy" else "merge"


def plans(session: Session, content: Content, choices: dict[str, str], dice: Dice) -> list[Plan]:
    planned = [_plan(session, content, sent, choices, dice) for sent in content.tables]
    return list(_named(session, planned)) if any(not each.merge for each in planned) else planned


def homes_for(session: Session, excerpt: Excerpt, card: str) -> list[Save]:
    """The tables that could take a card, likeliest first. A deleted one only if it is its own."""

    def likelihood(save: Save) -> tuple[int, ...]:
        played = TableLog(session.store, save.id, save.game).last_played()
        has_it = lookup(save.table.cards, card) is not None
        return card in save.marks, not save.deleted, has_it, save.id == excerpt.id, played

    saves = (_open(session, key, excerpt.game) for key in session.tables.ids())
    homes = (save for save in saves if save and (not save.deleted or card in save.marks))
    return sorted(homes, key=likelihood, reverse=True)


def _plan(
    session: Session, content: Content, sent: Sent, choices: dict[str, str], dice: Dice
) -> Plan:
    source, theirs, way = content.source, sent.save, way_chosen(choices, content)
    cards_only = isinstance(source, Excerpt) and source.kind == "card"
    if isinstance(source, Excerpt) and cards_only:
        homes = homes_for(session, source, theirs.table.cards[0].id)
        here = next((save for save in homes if choices.get(INTO) in (None, save.id)), None)
    else:
        here = _open(session, theirs.id, theirs.game)
    if here is None or way == "copy":
        return Plan(sent, here)
    reach = source.reach if isinstance(source, Excerpt) else get_args(Reach)
    no_history = source.format == 1 or content.imported is not None
    arrival = Arrival(theirs.copy, reach, cards_only, no_history=no_history)
    if way == "exact":
        merge = plan_replacement(session.tables, here, arrival, sent.log)
        return Plan(sent, here, merge._replace(after=replace(merge.after, deleted=theirs.deleted)))
    merge = plan_merge(session.tables, here, arrival, sent.log, choices, dice)
    # A link's only button brings a deleted table back. A backup has a switch for each.
    if (
        here.deleted
        and not theirs.deleted
        and (isinstance(source, Excerpt) or choices.get(here.id) == "theirs")
    ):
        merge = merge._replace(after=replace(merge.after, deleted=False))
    return Plan(sent, here, merge)


def _named(session: Session, planned: list[Plan]) -> Iterable[Plan]:
    """Only a name that is taken here gets a number, and never one that another newcomer has."""
    taken = {save.name for save in session.tables.readable() if not save.deleted}
    reserved = {plan.sent.save.name for plan in planned}
    for plan in planned:
        name = plan.sent.save.name
        if plan.merge is None and name in taken and not plan.sent.save.deleted:
            name = free_name(name, taken | reserved)
            reserved.add(name)
        yield plan._replace(name=name)


def _open(session: Session, table: str, game: str) -> Save | None:
    try:
        return session.tables.open(table) if session.tables.peek(table).game == game else None
    except Refusal:
        return None
