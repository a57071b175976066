"""Fear, fatigue and going without: the test that each calls for, and the status that it leaves."""

from typing import Annotated, Literal

from msgspec.structs import replace

from ashneon.core.log import Entry, logged_name
from ashneon.core.model import Model, lookup, within
from ashneon.core.words import N_, _
from ashneon.games.neuroshima.checks.choices import Setup, SideChoice, card_test
from ashneon.games.neuroshima.checks.penalties import attribute_now
from ashneon.games.neuroshima.effects.entries import EffectNoted, StatusGiven
from ashneon.games.neuroshima.effects.statuses import with_status
from ashneon.games.neuroshima.model.card import FAILURES, Card, Level, Status
from ashneon.games.neuroshima.model.table import Rulings
from ashneon.games.neuroshima.rules import nerves as rules
from ashneon.games.neuroshima.rules.ladder import Difficulty
from ashneon.play.conditions.model import END_OF_FIGHT

Cause = Literal["fear", "fatigue", "hunger", "sleepless", "cowed"]
"""Each is the id of its status too, so that two devices give the same one."""

CAUSES: dict[Cause, str] = {
    "fear": N_("Fear"),
    "fatigue": N_("Fatigue"),
    "hunger": N_("No food or water"),
    "sleepless": N_("No sleep"),
    "cowed": N_("Facing a foe"),
}
FADING = ("fear", "fatigue")


class Trial(Model):
    """What a character goes through. `work` is for fatigue, and the two levels are a foe's."""

    cause: Cause = "fear"
    fright: rules.Fright = "fear"
    work: Annotated[int, within(rules.WORKS)] = rules.WORKS.low
    build: Level = 12
    character: Level = 12


def test_of(rulings: Rulings, card: Card, trial: Trial, side: SideChoice) -> Setup | None:
    """None for the first day or night of going without. Only fear has the GM's step."""
    cause = trial.cause
    if cause in ("hunger", "sleepless") and not lookup(card.statuses, cause):
        return None
    stat = rules.NERVES_ABILITY if cause in ("fear", "cowed") else rules.STAMINA_ABILITY
    side = replace(side, stat=stat, instead="")
    if cause != "fear":
        side = replace(side, difficulty=Difficulty.NORMAL)
    if cause == "cowed":
        own = attribute_now(card, "build"), attribute_now(card, "character")
        lead = rules.facing_penalty(*own, trial.build, trial.character)
        side = replace(side, extra=side.extra + lead)
    return card_test(rulings, card, side)


def status_after(card: Card, trial: Trial, passed: bool) -> Status:
    """Fears do not add up: the worst one holds."""
    old = lookup(card.statuses, trial.cause) or Status(trial.cause, _(CAUSES[trial.cause]))
    had = rules.STRAINS.clamp(old.change)
    match trial.cause:
        case "fear":
            return replace(old, change=max(had, rules.fear_penalty(trial.fright, passed)))
        case "fatigue":
            tired = had + rules.work_fatigue(trial.work, passed)
            return replace(old, change=rules.STRAINS.clamp(tired))
        case "cowed":
            return replace(old, change=had if passed else rules.COWED, until=END_OF_FIGHT)
    days = FAILURES.clamp(old.count + 1)
    return replace(old, change=rules.going_without(had, passed), count=days)


def undergone(card: Card, trial: Trial, passed: bool) -> tuple[Card, Entry]:
    status, who = status_after(card, trial, passed), logged_name(card)
    if not status.change:
        return card, EffectNoted(who, status.name, "shrugged")
    return with_status(card, status), StatusGiven(who, status)
