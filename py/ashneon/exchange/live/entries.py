"""The log's line on a phone's change that went beyond its own card."""

from ashneon.core.log import Entry, Names, Wording
from ashneon.core.model import Name
from ashneon.core.words import _


class ChangedByPhone(Entry, tag="ChangedByPhone"):
    who: Name
    cards: Names = ()
    table: bool = False

    def wording(self) -> Wording:
        what = ", ".join([*self.cards, *([_("The table")] if self.table else [])])
        return Wording(_("Changed from {name}’s phone").format(name=self.who), what)
