"""A gun's mechanics: rounds fired, reloading and jams."""

from typing import Literal, NamedTuple

from ashneon.core.refusal import Refusal
from ashneon.core.span import Span
from ashneon.core.words import N_, _
from ashneon.games.neuroshima.rules.check import FACES
from ashneon.games.neuroshima.rules.combat import check_choice
from ashneon.games.neuroshima.rules.ladder import Difficulty

# Each is also an action of the turn.
Fire = Literal["shot", "short_burst", "long_burst", "full_burst"]
JamState = Literal["stuck", "damaged", "broken"]

BURSTS: dict[Fire, int] = {"short_burst": 1, "long_burst": 3, "full_burst": 6}
BURST_ABILITY = "machine_guns"
REPAIR_ABILITY = "gunsmithing"
RATES = Span(0, 50)
CAPACITIES = Span(1, 9999)
ROUNDS = Span(0, 99999)
USUAL_JAM = 17
_REVOLVER_CLEARS_UP_TO = 9


class Jam(NamedTuple):
    """With no `repair` test, the action of clearing it is enough."""

    name: str
    up_to: int
    repair: Difficulty | None
    hours: int


JAMS: dict[JamState, Jam] = {
    "stuck": Jam(N_("Gun stuck"), 10, None, 0),
    "damaged": Jam(N_("Gun damaged"), 18, Difficulty.PROBLEMATIC, 1),
    "broken": Jam(N_("Gun broken"), 20, Difficulty.VERY_HARD, 3),
}


def rounds_fired(fire: Fire, rate: int, loaded: int | None = None) -> int:
    """With no `loaded`, nobody counts the ammunition."""
    check_choice(_("Action"), fire, ("shot", *BURSTS))
    RATES.check(_("Rate of fire"), rate)
    wanted = 1 if fire == "shot" else BURSTS[fire] * rate
    if not wanted:
        raise Refusal("no_bursts", _("This weapon fires no bursts."))
    if loaded is None:
        return wanted
    if not ROUNDS.check(_("Rounds loaded"), loaded):
        raise Refusal("not_loaded", _("The weapon is not loaded."))
    return min(wanted, loaded)


def reload(capacity: int, loaded: int, carried: int, *, by_round: bool = False) -> int:
    """The rounds that one reloading action takes from those carried of the weapon's calibre."""
    CAPACITIES.check(_("Capacity"), capacity)
    if Span(0, capacity).check(_("Rounds loaded"), loaded) == capacity:
        raise Refusal("fully_loaded", _("The weapon is fully loaded."))
    if not ROUNDS.check(_("Rounds carried"), carried):
        raise Refusal("no_ammunition", _("No rounds of this calibre are left."))
    return 1 if by_round else min(capacity - loaded, carried)


def read_jam(face: int, *, revolver: bool = False) -> JamState | None:
    """The die rolled after a jam. None is a revolver that has cleared itself."""
    FACES.check(_("A die"), face)
    if revolver and face <= _REVOLVER_CLEARS_UP_TO:
        return None
    return next(state for state, jam in JAMS.items() if face <= jam.up_to)
