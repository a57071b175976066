"""Giving a status: the form of both games, with effects and a time in hours."""

from typing import Annotated

from msgspec.structs import replace

from ashneon.core.model import within
from ashneon.core.moves import Move
from ashneon.core.span import Span
from ashneon.core.words import N_, _
from ashneon.games.neuroshima.character.addresses import CardScreen
from ashneon.games.neuroshima.checks.addresses import Tray
from ashneon.games.neuroshima.effects.addresses import NextEffect, with_draft
from ashneon.games.neuroshima.effects.form_widgets import effects_form
from ashneon.games.neuroshima.effects.moves import GiveStatus
from ashneon.games.neuroshima.effects.widgets import status_list
from ashneon.games.neuroshima.fight.addresses import FightScreen
from ashneon.games.neuroshima.health.addresses import Wounds
from ashneon.games.neuroshima.model.card import PENALTIES
from ashneon.games.neuroshima.model.table import Table
from ashneon.games.neuroshima.rules.effects import LENGTHS, Effects
from ashneon.kit.actions import Screen
from ashneon.kit.fields import stepper
from ashneon.kit.markup import Node
from ashneon.play.conditions.model import Change, Lasts
from ashneon.play.conditions.screen import ConditionScreen, Scale

_USUAL_CHANGE = 20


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

    change: Change = _USUAL_CHANGE
    source: Tray | CardScreen | Wounds | None = None
    effects: Effects = ()
    next: NextEffect = None
    hours: Annotated[int, within(Span(0, LENGTHS.high))] = 0
    """For one that is not timed by a fight. With none, it stays until it is removed."""

    def move(self, lasts: Lasts) -> Move[Table]:
        effects = with_draft(self.effects, self.next)
        status = GiveStatus(self.card, self.name, self.change, effects, others=self.others)
        if lasts != "removed":
            return replace(status, lasts=lasts, length=self.rounds)
        return replace(status, lasts="hours", length=self.hours) if self.hours else status

    def borne(self, table: Table) -> Node:
        return status_list(table, table.card(self.card))

    def duration(self, table: Table, lasts: Lasts) -> Node:
        hint = _("At 0, it has no end")
        hours = stepper(_("Or for hours"), self, "hours", Span(0, LENGTHS.high), hint=hint)
        return [ConditionScreen.duration(self, table, lasts), lasts == "removed" and hours]

    def more(self, table: Table) -> Node:
        # The form starts with a per cent on all tests, which a first effect takes the place of.
        untouched = self.next == "kind" and not self.effects and self.change == _USUAL_CHANGE
        screen = replace(self, change=0) if untouched else self
        own = table.card(self.card).own_abilities
        return effects_form(
            screen,
            self.next,
            self.effects,
            lambda new: replace(self, effects=new),
            own,
            harmful=True,
        )

    def way_back(self, table: Table) -> Screen:
        return self.source or (FightScreen() if table.fight else CardScreen(card=self.card))
