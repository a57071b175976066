"""What the log keeps of any game's fight."""

from typing import Annotated, Literal

from ashneon.core.log import Entry, Number, PublicEntry, Wording
from ashneon.core.model import MAX_CARDS, Id, Name, at_most
from ashneon.core.words import N_, _, ngettext
from ashneon.play.fight.model import Round

FightEvent = Literal[
    "enemies_added",
    "enemies_deleted",
    "template_saved",
    "template_deleted",
    "left_fight",
    "hidden",
    "revealed",
    "renamed",
]
FIGHT_EVENTS: dict[str, str] = {
    "enemies_added": N_("New enemies"),
    "enemies_deleted": N_("Enemies deleted"),
    "template_saved": N_("Template saved"),
    "template_deleted": N_("Template deleted"),
    "hidden": N_("Hidden from the players"),
    "revealed": N_("Shown to the players"),
    "renamed": N_("Cover name"),
    "left_fight": N_("Out of the fight"),
}


class FightEnded(PublicEntry, tag="FightEnded"):
    rounds: Round

    def wording(self) -> Wording:
        rounds = ngettext("{count} round", "{count} rounds", self.rounds)
        return Wording(_("The fight is over"), rounds.format(count=self.rounds))


class Aftermath(Entry, tag="Aftermath"):
    """`fallen` are the ids of enemies who are down, and `fired` the party's rounds, by name."""

    fallen: Annotated[tuple[Id, ...], at_most(MAX_CARDS)] = ()
    fired: Annotated[tuple[tuple[Name, Number], ...], at_most(MAX_CARDS)] = ()

    def wording(self) -> Wording:
        fallen = _("Enemies down: {count}").format(count=len(self.fallen))
        return Wording(_("After the fight"), fallen, self.fired_words())

    def fired_words(self) -> str:
        each = ", ".join(f"{name} {count}" for name, count in self.fired)
        return each and _("Rounds fired: {counts}").format(counts=each)
