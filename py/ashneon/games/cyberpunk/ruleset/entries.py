"""The rulings in words, and the log's line for a change of one."""

from typing import Literal

from ashneon.core.log import Cast, Entry, Wording
from ashneon.core.words import N_, _
from ashneon.games.cyberpunk.model.card import BOXES
from ashneon.games.cyberpunk.model.table import AID_DIFFICULTY, Rulings
from ashneon.games.cyberpunk.rolls.entries import GameEntry
from ashneon.games.cyberpunk.rules.pool import SuccessFace

Ruling = Literal["success", "botch", "sixes", "ones_count", "damage", "ties", "initiative"]
RULINGS: dict[Ruling, tuple[str, dict[str | int, str]]] = {
    "success": (
        N_("A die succeeds on"),
        {4: N_("4, 5 or 6"), 5: N_("5 or 6"), 6: N_("6")},
    ),
    "botch": (
        N_("A botch is"),
        {
            "more": N_("More 1s than successes"),
            "bare": N_("1s with no success"),
            "half": N_("1s on half the dice"),
            "none": N_("No botches"),
        },
    ),
    "sixes": (
        N_("Sixes are rerolled"),
        {"again": N_("Again and again"), "once": N_("Once"), "never": N_("Never")},
    ),
    "ones_count": (
        N_("Rerolled ones count toward a botch"),
        {False: N_("No"), True: N_("Yes")},
    ),
    "damage": (
        N_("A weapon's damage value adds"),
        {"dice": N_("Dice to the pool"), "points": N_("Points to a hit")},
    ),
    "ties": (
        N_("A tied attack is won by"),
        {"defender": N_("The defender"), "attacker": N_("The attacker")},
    ),
    "initiative": (
        N_("Initiative is rolled"),
        {"fight": N_("Once a fight"), "round": N_("Each round")},
    ),
}


NUMBER_RULINGS = {
    "aid": (N_("Difficulty of first aid"), AID_DIFFICULTY),
    "boxes": (N_("Health boxes of a new character"), BOXES),
}


def ruling_words(rulings: Rulings) -> dict[str, str]:
    """Each ruling's question, with this table's answer."""
    chosen = {_(ask): _(labels[getattr(rulings, key)]) for key, (ask, labels) in RULINGS.items()}
    numbers = {_(ask): str(getattr(rulings, key)) for key, (ask, _span) in NUMBER_RULINGS.items()}
    return chosen | numbers


class Ruled(GameEntry, tag="Ruled"):
    ruling: Ruling
    choice: str | bool | SuccessFace

    def wording(self) -> Wording:
        question, answers = RULINGS[self.ruling]
        return Wording(_(question), _(answers.get(self.choice, "—")))

    def for_players(self, cast: Cast) -> Entry | None:
        return self
