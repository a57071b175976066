"""Giving a condition."""

from ashneon.core.words import N_
from ashneon.games.neuroshima.character.addresses import CardScreen
from ashneon.games.neuroshima.checks.addresses import Tray
from ashneon.games.neuroshima.fight.addresses import FightScreen
from ashneon.games.neuroshima.model.card import PENALTIES
from ashneon.games.neuroshima.model.table import Table
from ashneon.kit.actions import Screen
from ashneon.play.conditions.model import Change
from ashneon.play.conditions.screen import ConditionScreen, Scale


class NewCondition(ConditionScreen[Table], tag="condition"):
    SCALE = Scale(
        "percent",
        N_("Penalty in per cent"),
        PENALTIES,
        step=10,
        usual=(
            (N_("Stunned"), 40),
            (N_("Pinned down"), 30),
            (N_("Blinded"), 80),
            (N_("Boosted"), -20),
        ),
    )

    change: Change = 20
    source: Tray | CardScreen | None = None

    def way_back(self, table: Table) -> Screen:
        return self.source or (FightScreen() if table.fight else CardScreen(card=self.card))
