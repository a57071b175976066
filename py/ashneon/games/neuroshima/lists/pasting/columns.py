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
    hints: str = ""
    """Beginnings of words, by which a heading that is not known is guessed to be this one."""


def _name(*others: str) -> dict[str, Column]:
    return {
        "name": Column(N_("Its name"), ", ".join(("name, nazwa", *others)), "nam nazw model tit")
    }


_NOTE = {
    "note": Column(N_("Description"), "notes, uwagi, notatki", "desc note opis comment koment info")
}
_GOODS = {
    "price": Column(
        N_("Price"),
        "cost, gambles, koszt, gamble, wartość",
        "pric cost worth valu cen koszt wartos gambl",
    ),
    "weight": Column(N_("Weight"), "mass, masa, ciężar", "weigh wag mas kg"),
    "grams": Column(N_("Grams"), "weight g, waga g, masa g"),
    "reputation": Column(N_("Reputation"), "PR, punkty reputacji"),
    **_NOTE,
}
COLUMNS: dict[Kind, dict[str, Column]] = {
    "weapons": {
        **_name("weapon, broń, nazwa broni"),
        "type": Column(
            N_("Type"),
            "kind, class, range class, rodzaj, klasa, klasa zasięgu",
            "typ kind class categ sort rodzaj klas kateg",
        ),
        "damage": Column(
            N_("Damage"), "dmg, obr, damage 1, obrażenia 1", "dam dmg harm wound hurt obraz obr ran"
        ),
        "second": Column(N_("Damage of 2 successes"), "damage 2, obrażenia 2"),
        "third": Column(N_("Damage of 3 successes"), "damage 3, obrażenia 3"),
        "penetration": Column(
            N_("Penetration"), "piercing, AP, PP, przebicie, przebicie pancerza", "pen pierc przebi"
        ),
        "calibre": Column(
            N_("Calibre"),
            "caliber, ammo, ammunition, amunicja, nabój",
            "cal kal ammo amun round cartr bullet nab",
        ),
        "capacity": Column(
            N_("Capacity"), "magazine, mag, magazynek", "cap mag hold clip shots pojemn"
        ),
        "rate": Column(N_("Rate of fire"), "ROF", "rate rof burst szybkostrz seri"),
        "jam": Column(N_("Jam number"), "zacięcie", "jam misfire stoppage malf zaci niezawod"),
        "accuracy": Column(N_("Accuracy"), "accuracy penalty, modyfikator celności", "acc celn"),
        "bonus": Column(N_("Accuracy bonus"), "bonus do celności"),
        "longest": Column(N_("Longest range"), "range, zasięg", "rang reach zasieg"),
        "reload": Column(N_("Segments to reload"), "przeładowanie", "reload przelad"),
        "pause": Column(N_("Segments between shots")),
        "by_round": Column(N_("Loads round by round")),
        "build": Column(N_("Required Build"), "budowa", "build str sil budow"),
        "ability": Column(N_("Ability"), "skill", "skill abil umiej"),
        "attack": Column(N_("Bonus in attack"), "atak", "att atk atak"),
        "defence": Column(N_("Bonus in defence"), "defense, obrona", "def parr obron"),
        "initiative": Column(N_("Bonus to initiative"), "inicjatywa", "ini"),
        "group": Column(N_("Bonus against a group"), "grupa"),
        "cutting": Column(N_("Cutting"), "tnąca, sieczna"),
        "bruising": Column(N_("Deals bruises"), "bruises, siniaki"),
        **_GOODS,
    },
    "armour": {
        **_name("armour, armor, pancerz"),
        "covers": Column(
            N_("What it covers"),
            "locations, location, places, lokacje, lokacja",
            "cover loc place lok miejsc chron",
        ),
        "reduction": Column(N_("Reduction"), "", "red prot ochron"),
        **{place: Column(name) for place, name in PLACES.items()},
        "arms": Column(N_("Arms")),
        "legs": Column(N_("Legs")),
        "cutting": Column(N_("Against cutting"), "cięte"),
        "durability": Column(N_("Durability"), "", "dur wytrz"),
        "penalty": Column(N_("Penalty"), "utrudnienie", "penal kar utrud"),
        "attribute": Column(N_("Attribute that it hinders"), "współczynnik"),
        **_GOODS,
    },
    "items": {
        **_name("item, przedmiot, towar"),
        "type": Column(
            N_("Type"), "kind, category, rodzaj, kategoria", "typ kind class categ rodzaj kateg"
        ),
        "code": Column(N_("Code"), "ID, symbol", "id cod kod key"),
        "daily": Column(N_("Used up a day"), "per day, a day, dziennie, na dzień"),
        **_GOODS,
    },
    "tricks": {
        **_name("trick, sztuczka"),
        "effect": Column(N_("Effect"), "action, efekt, działanie", "effe efek dzial does bonus"),
        "requires": Column(N_("Requirements"), "requirement, wymogi", "req prereq need wym"),
        "condition": Column(N_("Condition in words"), "warunek"),
        **_NOTE,
    },
    "professions": {
        **_name("profession, profesja"),
        "trait": Column(N_("Profession’s trait"), "feature, cecha", "trait feat perk cech"),
        **_NOTE,
    },
    "diseases": {
        **_name("disease, choroba"),
        "medicine": Column(
            N_("Medicine"), "cure, drug, lek, leki, lekarstwo", "med cure drug treat lek"
        ),
        **{stage: Column(phase.name) for stage, phase in STAGES.items()},
        **_NOTE,
    },
}


def has_strange_unit(heading: str) -> bool:
    return bool(re.search(r"(?i)[(\[]|\b(lbs?|oz|ft|yd)\b", _UNIT.sub("", heading)))


def column_of(kind: Kind, heading: str) -> str | None:
    return _headings(kind)(_UNIT.sub("", heading)) if len(heading) < 100 else None


@functools.cache
def _headings(kind: Kind) -> Vocabulary[str]:
    labels = {key: column.label for key, column in COLUMNS[kind].items()}
    return Vocabulary(labels, **{key: column.others for key, column in COLUMNS[kind].items()})
