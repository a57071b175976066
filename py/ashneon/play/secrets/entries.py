"""The log's lines on what the GM hides and shows."""

from ashneon.core.log import Entry, Wording
from ashneon.core.model import Name
from ashneon.core.words import _


class OwnerChanged(Entry, tag="OwnerChanged"):
    who: Name
    gm: bool

    def wording(self) -> Wording:
        return Wording(self.who, _("now the GM’s own") if self.gm else _("now a player’s card"))


class RollShown(Entry, tag="RollShown"):
    """`line` is the `Record.line` of a secret roll."""

    line: Name

    def wording(self) -> Wording:
        return Wording(_("A secret roll is shown to the players"))
