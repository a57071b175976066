"""Giving a condition."""

from ashneon.core.conditions import Change
from ashneon.core.words import N_
from ashneon.games.neuroshima import screens
from ashneon.games.neuroshima.model.card import PENALTIES
from ashneon.games.neuroshima.model.table import Table
from ashneon.games.neuroshima.screens.card import CardScreen
from ashneon.games.neuroshima.screens.tray import Tray
from ashneon.kit.actions import Screen
from ashneon.kit.conditions import ConditionScreen, Scale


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
        return self.source or (screens.FightScreen() if table.fight else CardScreen(card=self.card))
