"""The log's lines that need no numbers."""

from typing import Literal

from ashneon.core.log import Cast, Entry, Wording
from ashneon.core.words import N_, _
from ashneon.games.cyberpunk.model.traits import usual_name
from ashneon.games.cyberpunk.rolls.entries import GameEntry
from ashneon.play.fight.entries import FIGHT_EVENTS, FightEvent

Event = Literal[
    FightEvent,
    "attack_discarded",
    "defence_asked",
    "defence_unasked",
    "nobody_acts",
    "weapon_added",
    "weapon_removed",
    "trait_added",
    "trait_removed",
    "treated",
    "untreated",
    "made_enemy",
    "made_ally",
]
_EVENTS = FIGHT_EVENTS | {
    "attack_discarded": N_("Attack discarded"),
    "defence_asked": N_("Defence asked for"),
    "defence_unasked": N_("Defence no longer asked for"),
    "nobody_acts": N_("Nobody in the fight can act."),
    "weapon_added": N_("New weapon"),
    "weapon_removed": N_("Weapon removed"),
    "trait_added": N_("Added to the table's lists"),
    "trait_removed": N_("Removed from the table's lists"),
    "treated": N_("Marked as treated"),
    "untreated": N_("First aid allowed again"),
    "made_enemy": N_("Now an enemy"),
    "made_ally": N_("Now in the party"),
}
_SEEN: set[Event] = {"attack_discarded", "left_fight", "nobody_acts"}
_OF_THE_PARTY: set[Event] = {"weapon_added", "treated", "untreated"}


class Noted(GameEntry, tag="Noted"):
    """What happened, to whom or what."""

    event: Event
    subject: str = ""
    detail: str = ""

    def wording(self) -> Wording:
        subject = usual_name(self.subject) if self.event.startswith("trait") else self.subject
        return Wording(_(_EVENTS[self.event]), subject, self.detail)

    def for_players(self, cast: Cast) -> Entry | None:
        seen = self.event in _SEEN and cast.knows(self.subject)
        own = self.event in _OF_THE_PARTY and self.subject in cast.party
        return Noted(self.event, self.subject) if seen or own else None
