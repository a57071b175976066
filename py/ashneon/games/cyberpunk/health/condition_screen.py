"""Giving a condition."""

from ashneon.core.span import Span
from ashneon.core.words import N_
from ashneon.games.cyberpunk.character.addresses import CardScreen
from ashneon.games.cyberpunk.fight.addresses import Attack, FightScreen
from ashneon.games.cyberpunk.model.table import Table
from ashneon.games.cyberpunk.rolls.addresses import Tray
from ashneon.kit.actions import Screen
from ashneon.play.conditions.model import Change
from ashneon.play.conditions.screen import ConditionScreen, Scale


class NewCondition(ConditionScreen[Table], tag="condition"):
    SCALE = Scale(
        "dice",
        N_("Change in dice"),
        Span(-30, 30),
        step=1,
        usual=(
            (N_("Stunned"), -2),
            (N_("Knocked down"), -1),
            (N_("Blinded"), -4),
            (N_("Boosted"), 2),
        ),
    )

    change: Change = -1
    source: Attack | Tray | CardScreen | None = None

    def way_back(self, table: Table) -> Screen:
        return self.source or (FightScreen() if table.fight else CardScreen(card=self.card))
