"""The headings that each list knows: a label in every language, and other names in use."""

import functools
import re
from typing import NamedTuple

from ashneon.core.words import N_
from ashneon.games.neuroshima.importing.spellings import Vocabulary
from ashneon.games.neuroshima.lists.kinds import Kind
from ashneon.games.neuroshima.rules.disease import STAGES
from ashneon.games.neuroshima.rules.wounds import PLACES

# A unit that changes nothing. Any other makes the heading unknown, and so is not misread.
_UNIT = re.compile(r"[(\[] ?(%|kg|m|gamb\w*|gb|seg\w*\.?) ?[)\]]|\b(kg|w gamblach)$", re.IGNORECASE)


class Column(NamedTuple):
    label: str
    others: str = ""


def _name(*others: str) -> dict[str, Column]:
    return {"name": Column(N_("Its name"), ", ".join(("name, nazwa", *others)))}


_NOTE = {"note": Column(N_("Description"), "notes, uwagi, notatki")}
_GOODS = {
    "price": Column(N_("Price"), "cost, gambles, koszt, gamble, wartość"),
    "weight": Column(N_("Weight"), "mass, masa, ciężar"),
    "grams": Column(N_("Grams"), "weight g, waga g, masa g"),
    "reputation": Column(N_("Reputation"), "PR, punkty reputacji"),
    **_NOTE,
}
COLUMNS: dict[Kind, dict[str, Column]] = {
    "weapons": {
        **_name("weapon, broń, nazwa broni"),
        "type": Column(N_("Type"), "kind, class, range class, rodzaj, klasa, klasa zasięgu"),
        "damage": Column(N_("Damage"), "dmg, obr"),
        "penetration": Column(N_("Penetration"), "piercing, AP, PP, przebicie, przebicie pancerza"),
        "calibre": Column(N_("Calibre"), "caliber, ammo, ammunition, amunicja, nabój"),
        "capacity": Column(N_("Capacity"), "magazine, mag, magazynek"),
        "rate": Column(N_("Rate of fire"), "ROF"),
        "jam": Column(N_("Jam number"), "zacięcie"),
        "accuracy": Column(N_("Accuracy"), "accuracy penalty, modyfikator celności"),
        "bonus": Column(N_("Accuracy bonus"), "bonus do celności"),
        "longest": Column(N_("Longest range"), "range, zasięg"),
        "reload": Column(N_("Segments to reload"), "przeładowanie"),
        "pause": Column(N_("Segments between shots")),
        "by_round": Column(N_("Loads round by round")),
        "build": Column(N_("Required Build"), "budowa"),
        "ability": Column(N_("Ability"), "skill"),
        "attack": Column(N_("Bonus in attack"), "atak"),
        "defence": Column(N_("Bonus in defence"), "defense, obrona"),
        "initiative": Column(N_("Bonus to initiative"), "inicjatywa"),
        "group": Column(N_("Bonus against a group"), "grupa"),
        "cutting": Column(N_("Cutting"), "tnąca, sieczna"),
        "bruising": Column(N_("Deals bruises"), "bruises, siniaki"),
        **_GOODS,
    },
    "armour": {
        **_name("armour, armor, pancerz"),
        "covers": Column(N_("What it covers"), "locations, location, places, lokacje, lokacja"),
        "reduction": Column(N_("Reduction")),
        **{place: Column(name) for place, name in PLACES.items()},
        "arms": Column(N_("Arms")),
        "legs": Column(N_("Legs")),
        "cutting": Column(N_("Against cutting"), "cięte"),
        "durability": Column(N_("Durability")),
        "penalty": Column(N_("Penalty"), "utrudnienie"),
        "attribute": Column(N_("Attribute that it hinders"), "współczynnik"),
        **_GOODS,
    },
    "items": {
        **_name("item, przedmiot, towar"),
        "type": Column(N_("Type"), "kind, category, rodzaj, kategoria"),
        "daily": Column(N_("Used up a day"), "per day, a day, dziennie, na dzień"),
        **_GOODS,
    },
    "tricks": {
        **_name("trick, sztuczka"),
        "effect": Column(N_("Effect"), "action, efekt, działanie"),
        "requires": Column(N_("Requirements"), "requirement, wymogi"),
        "condition": Column(N_("Condition in words"), "warunek"),
        **_NOTE,
    },
    "professions": {
        **_name("profession, profesja"),
        "trait": Column(N_("Profession’s trait"), "feature, cecha"),
        **_NOTE,
    },
    "diseases": {
        **_name("disease, choroba"),
        "medicine": Column(N_("Medicine"), "cure, drug, lek, leki, lekarstwo"),
        **{stage: Column(phase.name) for stage, phase in STAGES.items()},
        **_NOTE,
    },
}


def column_of(kind: Kind, heading: str) -> str | None:
    return _headings(kind)(_UNIT.sub("", heading)) if len(heading) < 100 else None


@functools.cache
def _headings(kind: Kind) -> Vocabulary[str]:
    labels = {key: column.label for key, column in COLUMNS[kind].items()}
    return Vocabulary(labels, **{key: column.others for key, column in COLUMNS[kind].items()})
