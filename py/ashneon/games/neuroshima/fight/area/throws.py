"""The blast that a grenade's throw leads to."""

from typing import NamedTuple

from ashneon.core.log import logged_name
from ashneon.core.model import lookup
from ashneon.core.moves import Outcome
from ashneon.games.neuroshima.checks.entries import Tested
from ashneon.games.neuroshima.fight.entries import Noted, ShotRolled
from ashneon.games.neuroshima.gear.queries import DEFENSIVE_STEMS
from ashneon.games.neuroshima.model.gear import Ranged
from ashneon.games.neuroshima.model.table import Table
from ashneon.games.neuroshima.rules.blast import GrenadeKind
from ashneon.games.neuroshima.rules.combat import METRES
from ashneon.play.fight.model import running


class Landed(NamedTuple):
    kind: GrenadeKind
    metres: dict[str, int]


def landed(outcome: Outcome[Table]) -> Landed | None:
    """As far from its target as it missed by. A simple fight leaves that to the GM."""
    off: int | None
    match outcome.entries:
        case (ShotRolled(who, whom, off=int(off)), *_):
            pass
        case (Tested(roll), Noted("throws_grenade", who, whom), *_):
            off = 0 if roll.passed else None
        case _:
            return None
    table, fight = outcome.table, running(outcome.table.fight)
    # The log has names, which foes may share. The thrower's last choice has the ids.
    for fighter in fight.order:
        card, choice = table.card(fighter.card), fighter.attack if fight.simple else fighter.shot
        if choice is None or logged_name(card) != who:
            continue
        thrown = lookup(card.equipment, choice.weapon)
        target = lookup(table.everyone, choice.target)
        if isinstance(thrown, Ranged) and thrown.grenade and target and logged_name(target) == whom:
            return Landed(_kind(thrown), {} if off is None else {target.id: METRES.clamp(off)})
    return None


def _kind(grenade: Ranged) -> GrenadeKind:
    named = any(stem in grenade.name.casefold() for stem in DEFENSIVE_STEMS)
    return "defensive" if grenade.defensive or named else "offensive"
