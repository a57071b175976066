"""What the log keeps of effects and statuses."""

from typing import Literal

from ashneon.core.log import Cast, Entry, PartyEntry, Wording
from ashneon.core.model import Name
from ashneon.core.text import dotted
from ashneon.core.words import _
from ashneon.games.neuroshima.effects.sentences import status_words
from ashneon.games.neuroshima.model.card import Status
from ashneon.play.conditions.model import end_words


class StatusGiven(Entry, tag="StatusGiven"):
    who: Name
    status: Status

    def wording(self) -> Wording:
        status = self.status
        detail = dotted(status_words(status), status.until and end_words(status))
        return Wording(self.who, status.name, detail)

    def for_players(self, cast: Cast) -> Entry | None:
        """Of others' statuses, they get the names of those that run by the fight's clock."""
        if self.who in cast.party:
            return self
        seen = Status(self.status.id, self.status.name, until=self.status.until)
        return StatusGiven(self.who, seen) if seen.until and cast.knows(self.who) else None


class EffectNoted(PartyEntry, tag="EffectNoted"):
    name: Name
    deed: Literal["spent", "back", "changed", "over", "wasted", "shrugged"]

    def wording(self) -> Wording:
        words = {
            "spent": _("used for this game session"),
            "back": _("ready again"),
            "changed": _("effects changed"),
            "over": _("over"),
            "wasted": _("no effect: too many in a day"),
            "shrugged": _("no effect"),
        }
        return Wording(dotted(self.who, self.name), words[self.deed])
