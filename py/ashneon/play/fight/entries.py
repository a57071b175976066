"""What the log keeps of any game's fight."""

from typing import Literal

from ashneon.core.log import PublicEntry, Wording
from ashneon.core.words import N_, _, ngettext
from ashneon.play.fight.model import Round

FightEvent = Literal[
    "enemies_added", "enemies_deleted", "template_saved", "template_deleted", "left_fight"
]
FIGHT_EVENTS: dict[str, str] = {
    "enemies_added": N_("New enemies"),
    "enemies_deleted": N_("Enemies deleted"),
    "template_saved": N_("Template saved"),
    "template_deleted": N_("Template deleted"),
    "left_fight": N_("Out of the fight"),
}


class FightEnded(PublicEntry, tag="FightEnded"):
    rounds: Round

    def wording(self) -> Wording:
        rounds = ngettext("{count} round", "{count} rounds", self.rounds)
        return Wording(_("The fight is over"), rounds.format(count=self.rounds))
