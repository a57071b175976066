"""All that weighs on a test: wounds, standing penalties, conditions, gear and disease."""

from collections.abc import Sequence
from typing import NamedTuple

from ashneon.core.words import _
from ashneon.games.neuroshima.character import stats
from ashneon.games.neuroshima.gear import queries
from ashneon.games.neuroshima.health.diseases import current_symptoms
from ashneon.games.neuroshima.health.wounds import wound_label
from ashneon.games.neuroshima.model.card import Card
from ashneon.games.neuroshima.model.gear import Gear
from ashneon.games.neuroshima.rules.character import ATTRIBUTES, Attribute
from ashneon.games.neuroshima.rules.disease import disease_penalty, weakened
from ashneon.games.neuroshima.rules.gear import BURDENED


class AppliedPenalty(NamedTuple):
    """One of them, as it bears on one test. By its `id` a player can leave it out."""

    id: str
    label: str
    percent: int


def attribute_now(card: Card, attribute: Attribute) -> int:
    """The level that is rolled against: the card's, less what disease takes."""
    symptoms = [each for disease in card.diseases for each in current_symptoms(disease)]
    return weakened(stats.level(card, attribute), attribute, symptoms)


def level_now(card: Card, stat: str) -> int:
    if card.diseases and stat in ATTRIBUTES:
        return attribute_now(card, stats.attribute_of(card, stat))
    return stats.level(card, stat)


def gear_penalties(gear: Sequence[Gear], build: int, attribute: Attribute) -> list[AppliedPenalty]:
    armour = queries.armour_penalties(gear, build).get(attribute, 0)
    found = [AppliedPenalty("armour", _("Armour"), armour)]
    if attribute in BURDENED:
        found += [
            AppliedPenalty("load", _("Load"), queries.load(gear, build).penalty),
            AppliedPenalty("weapon", _("Weapon too heavy"), queries.shortfall(gear, build)),
        ]
    return [each for each in found if each.percent]


def applied_penalties(
    card: Card, attribute: Attribute, ability: str | None = None
) -> list[AppliedPenalty]:
    found = [
        AppliedPenalty(each.id, wound_label(each.grade, each.place, each.bruise), each.penalty)
        for each in card.wounds
    ]
    found += [
        AppliedPenalty(penalty.id, penalty.name, penalty.percent)
        for penalty in card.penalties
        if not penalty.attributes or attribute in penalty.attributes
    ]
    found += [AppliedPenalty(c.id, c.name, c.change) for c in card.conditions if c.change]
    found += gear_penalties(card.equipment, attribute_now(card, "build"), attribute)
    for disease in card.diseases:
        if percent := disease_penalty(attribute, ability, current_symptoms(disease)):
            found.append(AppliedPenalty(disease.id, disease.name, percent))
    return found
