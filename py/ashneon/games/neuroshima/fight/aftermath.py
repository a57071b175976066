"""Which lines of the log an attack led to."""

from collections.abc import Iterable
from itertools import takewhile

from ashneon.core.log import Entry
from ashneon.games.neuroshima.fight.entries import Acted, Noted, ShotRolled, Struck, Wounded


def aftermath_of(attack: Entry, since: Iterable[Entry]) -> list[Entry]:
    """What followed it, up to the next thing that wounds with no attack roll of its own."""
    is_grenade = isinstance(attack, ShotRolled) and attack.off is not None

    def is_its_own(entry: Entry) -> bool:
        match entry:
            case Noted(event="hit_entered") | Acted(deed="flight"):
                return False
            case Noted(event="blast"):
                return is_grenade
            # Players see the wounds that a hidden attacker deals, but not the roll.
            case Wounded(who) if isinstance(attack, Struck):
                return who in (attack.who, attack.whom)
            case Wounded(who) if isinstance(attack, ShotRolled):
                return is_grenade or (attack.hits > 0 and who == attack.whom)
        return True

    return list(takewhile(is_its_own, since))
