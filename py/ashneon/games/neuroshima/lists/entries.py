"""What the log keeps of changes to the table's lists."""

from typing import Annotated

from ashneon.core.log import Entry, Wording
from ashneon.core.model import within
from ashneon.core.span import Span
from ashneon.core.words import _, ngettext
from ashneon.games.neuroshima.lists.kinds import LISTS, Kind
from ashneon.games.neuroshima.model.table import MAX_TABLE_GEAR


def entries_label(count: int) -> str:
    return ngettext("{count} entry", "{count} entries", count).format(count=count)


class ListChanged(Entry, tag="ListChanged"):
    """One entry has a `name`; many have only their `count`."""

    kind: Kind
    name: str = ""
    count: Annotated[int, within(Span(0, MAX_TABLE_GEAR))] = 1
    removed: bool = False

    def wording(self) -> Wording:
        deed = _("Taken off the list: {what}") if self.removed else _("Saved to the list: {what}")
        what = self.name or entries_label(self.count)
        return Wording(f"{_(LISTS[self.kind].title)} · {deed.format(what=what)}")
