"""What the log keeps of encounters."""

from typing import Literal

from ashneon.core.log import Entry, Wording
from ashneon.core.model import Name
from ashneon.core.words import N_, _

Event = Literal["added", "deleted", "began"]

_EVENTS: dict[Event, str] = {
    "added": N_("New encounter"),
    "deleted": N_("Encounter deleted"),
    "began": N_("The encounter begins"),
}


class EncounterEvent(Entry, tag="EncounterEvent"):
    """It names an encounter only once it begins, since players may read the log."""

    event: Event
    name: Name = ""

    def wording(self) -> Wording:
        return Wording(_(_EVENTS[self.event]), self.name)
