"""A disease as a card or the table's lists hold it."""

from typing import Annotated

from ashneon.core.merging import Merging
from ashneon.core.model import Id, Model, Name, Text, at_most, within
from ashneon.core.span import Span
from ashneon.games.neuroshima.rules.disease import DAYS, Stage
from ashneon.games.neuroshima.rules.effects import Effect

MAX_DISEASES = 5
MAX_SYMPTOMS = 40
# A symptom of format 2 could hold two effects.
_STORED_SYMPTOMS = 2 * MAX_SYMPTOMS
SYMPTOM_POINTS = Span(0, 20)
SYMPTOM_PERCENTS = Span(0, 240)

Days = Annotated[int, within(DAYS)]


class Symptom(Model):
    """An effect that holds while the disease is at that stage."""

    stage: Stage
    effect: Effect


def plain_symptom(stage: Stage, stat: str = "", *, points: int = 0, percent: int = 0) -> Symptom:
    """`points` off an attribute, or else `percent` on a stat's tests, or on all."""
    effect = Effect("points", -points, stat) if points else Effect("percent", percent, stat)
    return Symptom(stage, effect)


class Disease(Model):
    """`days` are those spent at each stage.

    Its doses are the `Item`s that have the `medicine`'s name, so they are bought and given as gear.
    """

    id: Id
    name: Name
    medicine: Name = ""
    note: Text = ""
    symptoms: Annotated[tuple[Symptom, ...], at_most(_STORED_SYMPTOMS)] = ()
    stage: Stage = "none"
    days: tuple[Days, Days, Days, Days, Days] = (0, 0, 0, 0, 0)

    MERGING = Merging(together=(("stage", "days"),))
