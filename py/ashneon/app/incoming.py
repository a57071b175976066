"""What a link or a file would do to this device. The preview shows it; accepting carries it out."""

import functools
from typing import Any, NamedTuple, get_args

from ashneon.app.screens import Incoming
from ashneon.app.session import Session
from ashneon.core.refusal import Refusal
from ashneon.core.words import _
from ashneon.kit.sharing import Reach
from ashneon.storage.backup import Backup, TableBackup
from ashneon.storage.excerpt import Excerpt, load_incoming, sharing_of
from ashneon.storage.exchanges import Exchanges
from ashneon.storage.loading import FORMAT
from ashneon.storage.log import LogLine, TableLog
from ashneon.storage.merge import BOTH, Merge, Merger
from ashneon.storage.save import Save
from ashneon.sync import link

INTO = "into"
"""The choice of table for a card: an id, or BOTH for a new table."""


class Landing(NamedTuple):
    """One table's worth of what arrived. Without `here` it becomes a new table."""

    arrived: TableBackup
    here: Save | None = None
    merge: Merge | None = None
    has_twin: bool = False
    """The same table is on this device, whether or not the user has chosen to update it."""
    new_lines: tuple[LogLine, ...] = ()

    @property
    def changes_something(self) -> bool:
        if self.here is None or self.merge is None:
            return True
        revives = self.here.deleted and not self.arrived.save.deleted
        return self.merge.table != self.here.table or revives or bool(self.new_lines)


def arrived(session: Session, screen: Incoming) -> Excerpt | Backup:
    if screen.payload:
        return _read_link(screen.payload)
    if not session.file:
        raise Refusal(
            "cut_short", _("There is nothing to open. Paste the link or choose the file again.")
        )
    return read_file(session.file)


@functools.lru_cache(maxsize=1)
def _read_link(payload: str) -> Excerpt | Backup:
    return load_incoming(link.decode(payload))


@functools.lru_cache(maxsize=1)
def read_file(text: str) -> Excerpt | Backup:
    return load_incoming(text.encode())


def landings(session: Session, screen: Incoming, content: Excerpt | Backup) -> list[Landing]:
    if isinstance(content, Backup):
        return [_land(session, screen, kept, None) for kept in content.tables]
    save = Save(FORMAT, content.id, content.game, content.name, content.content)
    return [_land(session, screen, TableBackup(save), content)]


def homes_for(session: Session, excerpt: Excerpt) -> list[Save]:
    """The tables that could take a card, likeliest first."""
    saves = (_open(session, key, excerpt.game) for key in session.tables.ids())
    card = excerpt.content.cards[0].id

    def likelihood(save: Save) -> tuple[Any, ...]:
        played = TableLog(session.store, save.id, save.game).last_played()
        return any(each.id == card for each in save.table.cards), save.id == excerpt.id, played

    return sorted(
        (save for save in saves if save and not save.deleted), key=likelihood, reverse=True
    )


def _land(
    session: Session, screen: Incoming, kept: TableBackup, excerpt: Excerpt | None
) -> Landing:
    theirs = kept.save
    cards_only = excerpt is not None and excerpt.kind == "card"
    if excerpt and cards_only:
        homes = homes_for(session, excerpt)
        wanted = screen.choices.get(INTO)
        here = next((save for save in homes if wanted in (None, save.id)), None)
        twin = False
    else:
        here = _open(session, theirs.id, theirs.game)
        twin = here is not None
        if screen.choices.get(theirs.id) == BOTH:
            here = None
    if here is None:
        return Landing(kept, has_twin=twin, new_lines=kept.log)
    reach: set[Reach] = excerpt.reach if excerpt else set(get_args(Reach))
    merger = Merger(
        sharing_of(theirs.game),
        reach,
        Exchanges(session.store, here.id),
        excerpt.lineage if excerpt else {},
        screen.choices,
        here.id,
    )
    merge = merger.merge(here.table, theirs.table, cards_only=cards_only)
    new_lines = TableLog(session.store, here.id, here.game).lacks(kept.log)
    return Landing(kept, here, merge, twin, new_lines)


def _open(session: Session, table: str, game: str) -> Save | None:
    try:
        return session.tables.open(table) if session.tables.peek(table).game == game else None
    except Refusal:
        return None
