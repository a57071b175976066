"""What the app does around a tap to keep the storage true: before it, and to save it."""

from ashneon.core.words import _
from ashneon.exchange.preview.commands import note_as_seen
from ashneon.session.session import Message, Session
from ashneon.session.tables import Received
from ashneon.storage.device_id import count_as_sent
from ashneon.storage.unsaved import mark_apart, merge_if_overtaken


def catch_up(session: Session) -> None:
    """With the storage full, another window may have saved a table that this one could not."""
    for table in session.store.unsaved_tables():
        merge = merge_if_overtaken(session.tables, table, Received(), session.now(), session.dice)
        if merge:
            commit(session)
        if merge and merge.obstacle:
            apart = _("Another window changed this table too. This window’s is kept as a copy.")
            session.message = Message(f"{apart} {merge.obstacle}", error=True)
        elif merge and merge.conflicts:
            lost = _(
                "Another window changed the same thing while this one could not save. "
                "Its change stands."
            )
            session.message = Message(lost, error=True)


def count_if_shown(session: Session) -> None:
    """A link or a code on show counts as sent, and one in the preview as seen, with no tap."""
    table, screen = session.route
    if screen.SENDS and session.tables.playable(table):
        count_as_sent(session.store, session.save)
    note_as_seen(session)


def commit(session: Session, *, retry: bool = True) -> None:
    store = session.store
    unsaved = store.unsaved_tables()
    store.commit(retry=retry)
    for table in store.unsaved_tables() - unsaved:
        mark_apart(session.tables, table)
        count_if_shown(session)
        store.commit()
