"""What this subject's screens keep in the address."""

from ashneon.games.cyberpunk.health.moves import GiveAid
from ashneon.games.cyberpunk.rolls.addresses import PoolScreen
from ashneon.kit.actions import Play
from ashneon.play.fight.model import CardOrNone


class FirstAid(PoolScreen, tag="aid"):
    """`card` is the medic."""

    patient: CardOrNone = ""

    def roll(self) -> Play:
        return self.play(GiveAid(self.pool(), self.patient))
