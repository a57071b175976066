"""The log's lines that need no numbers."""

from typing import Literal

from ashneon.core.log import Wording
from ashneon.core.words import N_, _
from ashneon.games.cyberpunk.model.traits import usual_name
from ashneon.games.cyberpunk.rolls.entries import GameEntry

Event = Literal[
    "enemies_added",
    "enemies_deleted",
    "attack_discarded",
    "left_fight",
    "nobody_acts",
    "weapon_added",
    "weapon_removed",
    "template_saved",
    "template_deleted",
    "trait_added",
    "trait_removed",
    "treated",
    "untreated",
    "made_enemy",
    "made_ally",
]
_EVENTS: dict[Event, str] = {
    "enemies_added": N_("New enemies"),
    "enemies_deleted": N_("Enemies deleted"),
    "attack_discarded": N_("Attack discarded"),
    "left_fight": N_("Out of the fight"),
    "nobody_acts": N_("Nobody in the fight can act."),
    "weapon_added": N_("New weapon"),
    "weapon_removed": N_("Weapon removed"),
    "template_saved": N_("Template saved"),
    "template_deleted": N_("Template deleted"),
    "trait_added": N_("Added to the table's lists"),
    "trait_removed": N_("Removed from the table's lists"),
    "treated": N_("Marked as treated"),
    "untreated": N_("First aid allowed again"),
    "made_enemy": N_("Now an enemy"),
    "made_ally": N_("Now in the party"),
}


class Noted(GameEntry, tag="Noted"):
    """What happened, to whom or what."""

    event: Event
    subject: str = ""
    detail: str = ""

    def wording(self) -> Wording:
        subject = usual_name(self.subject) if self.event.startswith("trait") else self.subject
        return Wording(_(_EVENTS[self.event]), subject, self.detail)
