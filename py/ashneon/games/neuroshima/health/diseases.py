"""A card's disease as the rules take it."""

from collections.abc import Iterable

from ashneon.games.neuroshima.gear.queries import held_count
from ashneon.games.neuroshima.model.disease import Disease, Symptom
from ashneon.games.neuroshima.model.gear import Gear
from ashneon.games.neuroshima.rules import disease as rules
from ashneon.games.neuroshima.rules.character import ATTRIBUTES
from ashneon.games.neuroshima.rules.disease import DOSES


def course(disease: Disease) -> rules.Course:
    return rules.Course(disease.stage, disease.days)


def doses(equipment: Iterable[Gear], disease: Disease) -> int:
    return DOSES.clamp(held_count(equipment, disease.medicine))


def current_symptoms(disease: Disease) -> list[rules.Symptom]:
    def as_rule(symptom: Symptom) -> rules.Symptom:
        attribute = next((each for each in ATTRIBUTES if each == symptom.stat), None)
        ability = None if attribute else symptom.stat or None
        return rules.Symptom(attribute, ability, symptom.points, symptom.percent)

    return [as_rule(symptom) for symptom in disease.symptoms if symptom.stage == disease.stage]
