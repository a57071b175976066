"""The ways from a card to its gear, disease and reputation."""

from ashneon.core.text import dotted
from ashneon.core.words import _
from ashneon.games.neuroshima.gear import descriptions, queries
from ashneon.games.neuroshima.gear.addresses import GearList
from ashneon.games.neuroshima.health.addresses import Diseases
from ashneon.games.neuroshima.health.diseases import doses
from ashneon.games.neuroshima.model.card import Card
from ashneon.games.neuroshima.model.disease import Disease
from ashneon.games.neuroshima.model.gear import Ranged
from ashneon.games.neuroshima.reputation import standing
from ashneon.games.neuroshima.reputation.addresses import Reputation
from ashneon.games.neuroshima.rules.disease import STAGES
from ashneon.games.neuroshima.rules.reputation import REGIONS
from ashneon.kit import tags as h
from ashneon.kit.controls import icon, row
from ashneon.kit.markup import Node

_NAMED = 3


def belongings(card: Card) -> Node:
    held = queries.in_hand(card.equipment)
    rounds = descriptions.magazine(held) if isinstance(held, Ranged) else ""
    others = [gear.name for gear in card.equipment if gear is not held]
    carried = _first([f"{held.name} {rounds}".strip(), *others] if held else others)
    regions = [f"{_(REGIONS[region])} {points}" for region, points in standing.known_in(card)]
    diseases = [_disease(card, each) for each in card.diseases]
    return h.div(".rows")[
        row(icon("backpack"), _("Equipment"), carried, GearList(card=card.id)),
        row(
            icon("pill"),
            _("Disease and medicine"),
            _first(diseases),
            Diseases(card=card.id),
        ),
        row(icon("star"), _("Reputation"), _first(regions), Reputation(card=card.id)),
    ]


def symptoms(card: Card) -> Node:
    """A disease that has broken out."""
    rows = [
        row(
            icon("thermometer"),
            f"{each.name}: {_(STAGES[each.stage].name).lower()}",
            descriptions.symptoms_at(each, each.stage),
            Diseases(card=card.id),
        )
        for each in card.diseases
        if each.stage != "none"
    ]
    return rows and h.div(".rows.ns-symptoms")[rows]


def _disease(card: Card, disease: Disease) -> str:
    return f"{disease.name}, {descriptions.doses_label(doses(card.equipment, disease))}"


def _first(names: list[str]) -> str:
    return dotted(*names[:_NAMED], len(names) > _NAMED and f"+{len(names) - _NAMED}")
