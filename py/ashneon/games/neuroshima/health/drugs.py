"""The three drugs, which are items known by their names, and whom they can help."""

from ashneon.games.neuroshima.gear.queries import at_hand, plain_name
from ashneon.games.neuroshima.model.card import Card, Wound
from ashneon.games.neuroshima.model.gear import Gear, Item
from ashneon.games.neuroshima.model.table import Table, cards_in_play
from ashneon.games.neuroshima.rules.medicine import DRUG_FOR, Drug

MEDPAKS = "medpaks"
"""The id of the status that counts a day's Medpaks."""
_NAMES: dict[str, Drug] = {
    "painkiller": "painkiller",
    "painkillers": "painkiller",
    "medpak": "medpak",
    "medpack": "medpak",
    "deadline": "deadline",
}


def drug_of(gear: Gear) -> Drug | None:
    return _NAMES.get(plain_name(gear.name)) if isinstance(gear, Item) else None


def within_reach(table: Table, patient: Card) -> dict[Drug, tuple[Card, Gear]]:
    """One of each kind with its owner: the patient, or else someone of the party."""
    found: dict[Drug, tuple[Card, Gear]] = {}
    for owner in (patient, *(() if patient.gm else cards_in_play(table))):
        for gear in at_hand(owner.equipment):
            if drug := drug_of(gear):
                found.setdefault(drug, (owner, gear))
    return found


def treatable(card: Card, drug: Drug) -> list[Wound]:
    """The worst first. One that another drug is working on is left alone."""
    taken = {each.wound for each in card.statuses}
    fitting = (w for w in card.wounds if w.grade == DRUG_FOR.get(drug) and w.id not in taken)
    return sorted(fitting, key=lambda wound: -wound.penalty)
