"""The GM's notes on lines of the log."""

from collections.abc import Iterable, Iterator

from ashneon.core.log import Entry, Record, Wording
from ashneon.core.model import Line, Name
from ashneon.core.words import _


class LineNote(Entry, tag="LineNote"):
    """The note on the record whose id is `line`. The latest stands, and an empty one removes it."""

    line: Name
    text: Line = ""

    def wording(self) -> Wording:
        return Wording(_("Note in the log") if self.text else _("Note removed from the log"))


def with_notes(records: Iterable[Record]) -> Iterator[Record]:
    """The log, newest first, with each note moved onto the record that it is about."""
    notes: dict[str, str] = {}
    for record in records:
        if not isinstance(record.entry, LineNote):
            yield record._replace(note=notes[record.id]) if record.id in notes else record
        elif not record.undone:
            notes.setdefault(record.entry.line, record.entry.text)
