"""A card's disease as the rules take it."""

from collections.abc import Iterable

from ashneon.games.neuroshima.gear.queries import held_count
from ashneon.games.neuroshima.model.disease import Disease
from ashneon.games.neuroshima.model.gear import Gear
from ashneon.games.neuroshima.rules import disease as rules
from ashneon.games.neuroshima.rules.disease import DOSES


def course(disease: Disease) -> rules.Course:
    return rules.Course(disease.stage, disease.days)


def doses(equipment: Iterable[Gear], disease: Disease) -> int:
    return DOSES.clamp(held_count(equipment, disease.medicine))
