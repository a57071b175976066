"""The log's lines on rulings and rule sets."""

from typing import Literal

from ashneon.core.log import Cast, Entry, Wording
from ashneon.core.model import Name
from ashneon.core.words import N_, _
from ashneon.games.cyberpunk.model.ruleset import Stamp
from ashneon.games.cyberpunk.model.rulings import RULINGS, Question
from ashneon.games.cyberpunk.rolls.entries import GameEntry
from ashneon.games.cyberpunk.rules.pool import SuccessFace


class Ruled(GameEntry, tag="Ruled"):
    """A change to the rule set in play."""

    ruling: Name
    choice: str | bool | SuccessFace

    def wording(self) -> Wording:
        question = RULINGS.get(self.ruling, Question(N_("Rulings")))
        return Wording(_(question.ask), question.answer(self.choice))

    def for_players(self, cast: Cast) -> Entry | None:
        return self


Event = Literal["added", "played", "deleted", "boxes"]
_EVENTS: dict[Event, str] = {
    "added": N_("New rule set"),
    "played": N_("The table now plays"),
    "deleted": N_("Rule set deleted"),
    "boxes": N_("Characters given the boxes of"),
}


class RuleSetEvent(GameEntry, tag="RuleSetEvent"):
    event: Event
    ruleset: Stamp

    def wording(self) -> Wording:
        return Wording(_(_EVENTS[self.event]), self.ruleset.logged_name)

    def for_players(self, cast: Cast) -> Entry | None:
        return self if self.event == "played" else None
