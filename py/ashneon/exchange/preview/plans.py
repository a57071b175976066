"""What a link or a file would do to this device. The preview shows it; accepting carries it out."""

import functools
from collections.abc import Iterable
from typing import Literal, NamedTuple, get_args

from msgspec.structs import replace

from ashneon.core.dice import Dice
from ashneon.core.merging import Reach
from ashneon.core.model import Named, changed, free_name, lookup
from ashneon.core.refusal import Refusal
from ashneon.core.words import _
from ashneon.exchange.links import link
from ashneon.exchange.links.excerpt import Content, Excerpt, load_incoming
from ashneon.exchange.merge.marks import deleted_cards
from ashneon.exchange.merge.tables import Arrival
from ashneon.exchange.preview.importing import load_imported
from ashneon.exchange.preview.news import is_old, is_worth_keeping, leaving, with_roster
from ashneon.exchange.view import part_of
from ashneon.session.addresses import Incoming
from ashneon.session.routes import parse
from ashneon.session.session import Session
from ashneon.storage.backup import Backup, Sent
from ashneon.storage.loading import sharing_of
from ashneon.storage.log import TableLog
from ashneon.storage.merging import Merge, plan_merge, plan_replacement
from ashneon.storage.player import read_player
from ashneon.storage.save import Save
from ashneon.storage.settings import PLACE

INTO = "into"
"""The choice of table for a card: an id, or "copy" for a new table."""
HOW = "how"
"""The choice of a `Way` for tables that are on this device already."""

KEEP = "keep"
"""With a card's id: "no" lets a card go that has left the GM's table."""
BACK = "back"
"""The answer "no" leaves the player's own card deleted."""
Way = Literal["merge", "exact", "copy"]


class Plan(NamedTuple):
    """For one table of what arrived. Without `merge` it becomes a new table, called `name`."""

    sent: Sent
    here: Save | None = None
    """The same table on this device, whether or not the user has chosen to update it."""
    merge: Merge | None = None
    name: str = ""
    leaving: tuple[Named, ...] = ()
    """Cards that the GM has taken away, of which the phone may want a copy."""
    returning: Named | None = None
    """The player's own card, which was deleted here and not by the GM."""

    @property
    def changes_something(self) -> bool:
        return self.merge is None or self.merge.changes_something

    @property
    def changes_table_fields(self) -> bool:
        """Such as its list of skills, which a card can add to. Not those that anyone may change."""
        if self.merge is None:
            return False
        before, after = self.merge.before.table, self.merge.after.table
        anyones = (
            name for name in sharing_of(self.sent.save.game).open_to_others if hasattr(after, name)
        )
        taken = {name: getattr(after, name) for name in ("cards", *anyones)}
        return bool(changed(before, **taken) != after)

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
        is_open = save.id == open_table
        return (
            card in save.marks,
            not save.deleted,
            has_it,
            is_open and not has_it,
            save.id == excerpt.id,
            is_open,
            played,
        )

    open_table = session.route.table or parse(session.store.read(PLACE) or "").table
    saves = (_open(session, key, excerpt.game) for key in session.tables.ids())
    homes = (save for save in saves if save and (not save.deleted or card in save.marks))
    return sorted(homes, key=likelihood, reverse=True)


def _plan(
    session: Session, content: Content, sent: Sent, choices: dict[str, str], dice: Dice
) -> Plan:
    source, theirs, way = content.source, sent.save, way_chosen(choices, content)
    if isinstance(source, Excerpt) and source.kind == "card":
        homes = homes_for(session, source, theirs.table.cards[0].id)
        here = next((save for save in homes if choices.get(INTO) in (None, save.id)), None)
        sent = _for_table(session, sent, here)
    else:
        here = _open(session, theirs.id, theirs.game)
    if here is None or way == "copy":
        return Plan(sent, here)
    if isinstance(source, Excerpt):
        plan = plan_excerpt(session, content, sent, here, choices, dice)
    else:
        plan = _plan_restore(session, source, sent, here, choices, dice, way)
    assert plan.merge is not None
    # A link's only button brings a deleted table back. A backup has a switch for each.
    if way == "exact" or (
        not theirs.deleted and (isinstance(source, Excerpt) or choices.get(here.id) == "theirs")
    ):
        return plan._replace(
            merge=plan.merge._replace(after=replace(plan.merge.after, deleted=theirs.deleted))
        )
    return plan


def _for_table(session: Session, sent: Sent, here: Save | None) -> Sent:
    """Rolls are for the GM of the table that they were made at. So are others' cards."""
    if here and here.id == sent.save.id:
        return sent._replace(log=()) if read_player(session.store, here.id).card else sent
    first, *others = sent.save.table.cards
    cards = (first, *(card for card in others if here and lookup(here.table.cards, card.id)))
    return Sent(part_of(sent.save, [card.id for card in cards], get_args(Reach)))


def _plan_restore(
    session: Session,
    backup: Backup,
    sent: Sent,
    here: Save,
    choices: dict[str, str],
    dice: Dice,
    way: Way,
) -> Plan:
    arrival = Arrival(sent.save.copy, get_args(Reach), no_history=backup.format == 1)
    if way == "exact":
        return Plan(sent, here, plan_replacement(session.tables, here, arrival, sent.log))
    # Adding what is missing deletes nothing.
    arrival = arrival._replace(copy=_without_deletions(sent.save, here).copy)
    return Plan(sent, here, plan_merge(session.tables, here, arrival, sent.log, choices, dice))


def _without_deletions(theirs: Save, here: Save) -> Save:
    """Of the cards that are here."""
    spared = {key for key in deleted_cards(theirs.copy) if lookup(here.table.cards, key)}
    return replace(
        theirs, marks={key: each for key, each in theirs.marks.items() if key not in spared}
    )


def plan_excerpt(
    session: Session,
    content: Content,
    sent: Sent,
    here: Save,
    choices: dict[str, str],
    dice: Dice,
    *,
    leave_open: bool = False,
) -> Plan:
    excerpt, theirs, start = content.source, sent.save, here
    assert isinstance(excerpt, Excerpt)
    player, plan = read_player(session.store, here.id), Plan(sent, here)
    if excerpt.party and player.has_gm and is_old(player, excerpt):
        theirs = here
    elif excerpt.kind == "table" and player.has_gm and not excerpt.gm:
        roster = [card.id for card in theirs.table.cards]
        gone = leaving(player, here, excerpt.party, theirs, roster)
        # A phone cannot delete a card of the GM's table, so what it has deleted comes back.
        back = set(roster).intersection(
            deleted_cards(here.copy) if player.card and excerpt.party else ()
        )
        plan = plan._replace(
            leaving=tuple(card for card in gone if is_worth_keeping(player, here, theirs, card)),
            returning=lookup(theirs.table.cards, player.card) if player.card in back else None,
        )
        if plan.returning and choices.get(BACK) == "no":
            back.remove(player.card)
            theirs = part_of(theirs, [key for key in roster if key != player.card], excerpt.reach)
        start = with_roster(here, gone, back, dice)
    cards_only = excerpt.kind == "card" and not (excerpt.lists and here.id == excerpt.id)
    no_history = excerpt.format == 1 or content.imported is not None
    arrival = Arrival(theirs.copy, excerpt.reach, cards_only, no_history=no_history)
    merge = plan_merge(
        session.tables, start, arrival, sent.log, choices, dice, leave_open=leave_open
    )
    return plan._replace(merge=merge._replace(before=here))


def _named(session: Session, planned: list[Plan]) -> Iterable[Plan]:
    """Only a second copy of a table gets a number, and never one that another newcomer has."""
    taken = {save.name for save in session.tables.readable() if not save.deleted}
    reserved = {plan.sent.save.name for plan in planned}
    for plan in planned:
        name = plan.sent.save.name
        if plan.here and plan.merge is None and name in taken and not plan.sent.save.deleted:
            name = free_name(name, taken | reserved)
            reserved.add(name)
        yield plan._replace(name=name)


def _open(session: Session, table: str, game: str) -> Save | None:
    try:
        return session.tables.open(table) if session.tables.peek(table).game == game else None
    except Refusal:
        return None


def is_plain(excerpt: Excerpt, plan: Plan) -> bool:
    """Whether there is nothing to ask or to warn about."""
    merge = plan.merge
    if merge is None:
        return excerpt.kind == "table"
    if merge.conflicts or merge.obstacle or merge.before.deleted or any(merge.warnings.values()):
        return False
    if excerpt.kind == "table":
        return not (plan.leaving or plan.returning)
    if plan.changes_table_fields:
        return False
    known = plan.sent.save.table.cards[0].id in merge.before.marks
    return not merge.questions and (known or merge.before.id == excerpt.id)
