"""The log's line on loot and the stash."""

from ashneon.core.log import Cast, Entry, Number, Wording
from ashneon.core.model import Name
from ashneon.core.words import _
from ashneon.games.neuroshima.gear.descriptions import counted, gambles_label


class Shared(Entry, tag="Shared"):
    """Something went to a character or, with no `who`, to the stash. `found` is loot."""

    who: Name
    name: Name
    count: Number
    found: bool = False

    @property
    def thing(self) -> str:
        return counted(self.name, self.count) if self.name else gambles_label(self.count)

    def wording(self) -> Wording:
        taker = self.who or _("The party’s stash")
        return Wording(
            taker, _("takes {thing}").format(thing=self.thing), _("loot") if self.found else ""
        )

    def for_players(self, cast: Cast) -> Entry | None:
        return self if not self.who or self.who in cast.party else None
