"""A disease as a card or the table's lists hold it."""

from typing import Annotated

from ashneon.core.merging import Merging
from ashneon.core.model import Id, Model, Name, Text, at_most, within
from ashneon.core.span import Span
from ashneon.games.neuroshima.rules.disease import DAYS, Stage

MAX_DISEASES = 5
MAX_SYMPTOMS = 40
SYMPTOM_POINTS = Span(0, 20)
SYMPTOM_PERCENTS = Span(0, 240)

Days = Annotated[int, within(DAYS)]


class Symptom(Model):
    """`stat` is an attribute, an ability, or empty for all tests. `points` need an attribute."""

    stage: Stage
    stat: Name = ""
    points: Annotated[int, within(SYMPTOM_POINTS)] = 0
    percent: Annotated[int, within(SYMPTOM_PERCENTS)] = 0


class Disease(Model):
    """`days` are those spent at each stage.

    Its doses are the `Item`s that have the `medicine`'s name, so they are bought and given as gear.
    """

    id: Id
    name: Name
    medicine: Name = ""
    note: Text = ""
    symptoms: Annotated[tuple[Symptom, ...], at_most(MAX_SYMPTOMS)] = ()
    stage: Stage = "none"
    days: tuple[Days, Days, Days, Days, Days] = (0, 0, 0, 0, 0)

    MERGING = Merging(together=(("stage", "days"),))
