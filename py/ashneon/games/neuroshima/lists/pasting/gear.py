"""A weapon, a piece of armour or an item from its row."""

import re

from msgspec.structs import replace

from ashneon.core.model import NAME_LENGTH
from ashneon.core.refusal import Refusal
from ashneon.core.spreadsheets.reading import Cell, Row
from ashneon.core.text import simplified
from ashneon.core.words import N_, _
from ashneon.games.neuroshima.gear.queries import ability_of
from ashneon.games.neuroshima.importing import spellings
from ashneon.games.neuroshima.importing.spellings import Vocabulary
from ashneon.games.neuroshima.lists.pasting.words import described
from ashneon.games.neuroshima.model.gear import (
    ACCURACIES,
    DAILY_USES,
    JAM_NUMBERS,
    MAGAZINES,
    PAUSES,
    PRICES,
    WEAPON_BONUSES,
    WEIGHTS,
    Ammo,
    ArmourPiece,
    Gear,
    Item,
    Melee,
    Plate,
    Ranged,
)
from ashneon.games.neuroshima.rules import hits
from ashneon.games.neuroshima.rules.character import ATTRIBUTES
from ashneon.games.neuroshima.rules.combat import METRES
from ashneon.games.neuroshima.rules.firearms import RATES
from ashneon.games.neuroshima.rules.gear import ARMOUR_PENALTIES, REQUIRED_BUILDS
from ashneon.games.neuroshima.rules.ranges import RANGE_CLASSES, RangeClass
from ashneon.games.neuroshima.rules.reputation import SHOWPIECE_POINTS
from ashneon.games.neuroshima.rules.turn import DURATIONS
from ashneon.games.neuroshima.rules.wounds import PLACES, Place

_word = Vocabulary(
    {
        "melee": N_("Melee weapon"),
        "revolver": N_("Revolver"),
        "grenade": N_("Grenade"),
        "buckshot": N_("Buckshot"),
        "ammo": N_("Ammunition"),
        "arms": N_("Arms"),
        "legs": N_("Legs"),
    },
    melee="biała, broń biała, ręczna, broń ręczna, wręcz",
    ammo="naboje",
)
_PAIRS: dict[str, tuple[Place, ...]] = {
    "arms": ("left_arm", "right_arm"),
    "legs": ("left_leg", "right_leg"),
}
_OF_RANGED = (
    "calibre",
    "capacity",
    "rate",
    "jam",
    "accuracy",
    "bonus",
    "longest",
    "reload",
    "pause",
)
_OF_MELEE = ("attack", "defence", "initiative", "group", "cutting", "bruising")


def weapon(row: Row, name: str) -> Gear:
    kind = row.cell("type")
    ranged = any(row.cell(key).text not in ("", "0") for key in _OF_RANGED)
    found: Ranged | Melee
    if _word(kind.text) == "melee" or not (kind or ranged or len(_damages(row)) == 1):
        found, unused = _melee(row, name), list(_OF_RANGED)
    else:
        found, unused = _ranged(row, name), list(_OF_MELEE)
    ability = row.cell("ability")
    stat = spellings.stat(ability.text) or ability.up_to(NAME_LENGTH)
    if stat in ATTRIBUTES:
        raise ability.refusal(_("Name an ability."))
    found = replace(
        found,
        ability="" if stat == ability_of(found) else stat,
        penetration=row.cell("penetration").whole(hits.PENETRATIONS),
        build=row.cell("build").whole(REQUIRED_BUILDS, unit=r"\+"),
    )
    spare = (row.cell(key) for key in unused)
    return _with_worth(found, row, [cell for cell in spare if cell.text not in ("", "0")])


def _damages(row: Row) -> list[int]:
    cell = row.cell("damage")
    if not cell:
        raise Refusal("no_damage", _("It has no damage."))
    if _word(cell.text) == "buckshot":
        return [hits.LIGHT]
    parts = [simplified(part) for part in re.split("[/,;]", cell.text)]
    polish = simplified(cell.heading).startswith("obr") or bool({"d", "k"} & set(parts))
    damages = []
    for part in parts:
        grade = "heavy" if part == "c" and polish else spellings.grade(part)
        if grade is None and part not in ("1", "2", "3", "4"):
            raise cell.refusal(_("Write scratch, light, heavy or critical, or 1 to 4."))
        damages.append(spellings.damage(grade) if grade else int(part))
    return damages


def _melee(row: Row, name: str) -> Melee:
    damages = _damages(row)
    if len(damages) not in (1, 3):
        raise row.cell("damage").refusal(_("A melee weapon has three damages, as in 1/2/3."))
    one, two, three = (damages * 3)[:3]
    bonuses = {key: row.cell(key).whole(WEAPON_BONUSES) for key in _OF_MELEE[:4]}
    flags = {key: row.cell(key).flag() for key in _OF_MELEE[4:]}
    return replace(Melee("", name, damage=(one, two, three)), **bonuses, **flags)


def _ranged(row: Row, name: str) -> Ranged:
    damage, *more = _damages(row)
    if more:
        raise row.cell("damage").refusal(_("A ranged weapon has one damage."))
    special, range_class = _word(row.cell("type").text), _range_class(row)
    usual, calibre = Ranged("", name), row.cell("calibre").up_to(NAME_LENGTH)
    capacity, jam = row.cell("capacity").whole(MAGAZINES), row.cell("jam")
    if capacity and not calibre:
        raise Refusal("no_calibre", _("A weapon with a magazine needs a calibre."))
    penalty, bonus = (row.cell(key).whole(ACCURACIES, unit="%") for key in ("accuracy", "bonus"))
    never_jams = range_class in ("bow", "blade")
    return replace(
        usual,
        range_class=range_class,
        damage=damage,
        buckshot=_word(row.cell("damage").text) == "buckshot",
        grenade=special == "grenade",
        revolver=special == "revolver",
        calibre=calibre,
        capacity=capacity,
        rate=row.cell("rate").whole(RATES),
        jam=jam.whole(JAM_NUMBERS, 0 if never_jams else usual.jam, unit=r"\+|- ?20"),
        accuracy=ACCURACIES.clamp(penalty - bonus),
        longest=row.cell("longest").whole(METRES, unit="m"),
        reload=row.cell("reload").whole(DURATIONS, usual.reload),
        pause=row.cell("pause").whole(PAUSES),
        by_round=row.cell("by_round").flag(),
    )


def _range_class(row: Row) -> RangeClass:
    """Without a type, the first class that uses its ability."""
    kind, ability = row.cell("type"), spellings.stat(row.cell("ability").text)
    if special := {"revolver": "pistol", "grenade": "blade"}.get(_word(kind.text) or ""):
        kind = kind._replace(text=special)
    by_ability = (key for key, reach in RANGE_CLASSES.items() if reach.ability == ability)
    if found := spellings.range_class(kind.text) if kind else next(by_ability, None):
        return found
    names = (
        *(reach.name for reach in RANGE_CLASSES.values()),
        "Revolver",
        "Grenade",
        "Melee weapon",
    )
    advice = _("Under “Type”, write one of: {types}.").format(
        types=", ".join(map(_, names)).lower()
    )
    raise kind.refusal(advice) if kind else Refusal("no_type", advice)


def armour(row: Row, name: str) -> Gear:
    reductions = dict.fromkeys(_places(row.cell("covers")), row.cell("reduction"))
    for key in (*_PAIRS, *PLACES):
        if cell := row.cell(key):
            reductions |= dict.fromkeys(_places(Cell(cell.heading, key)), cell)
    plates = {place: _plate(row, reductions[place]) for place in PLACES if place in reductions}
    covers = {place: plate for place, plate in plates.items() if plate.reduction or plate.cutting}
    if not covers:
        raise Refusal("covers_nothing", _("It has no reduction in any place."))
    penalty, attribute = row.cell("penalty"), row.cell("attribute")
    hindered = spellings.attribute(attribute.text or "agility")
    if hindered is None:
        raise attribute.refusal(_("Name an attribute."))
    # Armour only hinders, so a minus says nothing more.
    penalty = penalty._replace(text=penalty.text.lstrip("-−–"))
    percent = penalty.whole(ARMOUR_PENALTIES, unit="%") if penalty else None
    return _with_worth(
        ArmourPiece("", name, covers=covers, penalty=percent, attribute=hindered), row
    )


def _places(cell: Cell) -> list[Place]:
    places: list[Place] = []
    for part in filter(str.strip, re.split(r"(?i)[,;/+\n]| and | i ", cell.text)):
        place = spellings.place(part)
        found = (place,) if place else _PAIRS.get(_word(part) or "")
        if not found:
            raise cell.refusal(_("Name places, such as head, torso, arms or left leg."))
        places += found
    return places


def _plate(row: Row, cell: Cell) -> Plate:
    """In "2/1", the 1 is against cutting."""
    plain, _slash, other = (cell._replace(text=part.strip()) for part in cell.text.partition("/"))
    reduction = plain.whole(hits.REDUCTIONS)
    cutting = (other or row.cell("cutting")).whole(hits.REDUCTIONS, reduction)
    if not (reduction or other):
        return Plate(0)
    durability = row.cell("durability").whole(hits.DURABILITIES)
    return Plate(reduction, None if cutting == reduction else cutting, durability)


def item(row: Row, name: str) -> Gear:
    kind = row.cell("type")
    if _word(kind.text) == "ammo":
        return _with_worth(Ammo("", name), row)
    daily = row.cell("daily").whole(DAILY_USES)
    return _with_worth(Item("", name, daily=daily), row, [kind] if kind else [])


def _with_worth(gear: Gear, row: Row, spare: list[Cell] | None = None) -> Gear:
    return replace(
        gear,
        price=row.cell("price").whole(PRICES, unit=r"gamb\w*|gb?"),
        grams=_grams(row),
        reputation=row.cell("reputation").whole(SHOWPIECE_POINTS),
        note=described(row, spare=spare or []),
    )


def _grams(row: Row) -> int:
    """Kilograms, unless the heading or the cell says grams."""
    weight = row.cell("weight")
    if not weight or re.search(r"(?i)[0-9 ]g$", weight.text):
        return (weight or row.cell("grams")).whole(WEIGHTS, unit="g")
    grams = round(weight.number("kg") * 1000)
    if WEIGHTS.clamp(grams) != grams:
        advice = _("Write kilograms, from 0 to {limit}.").format(limit=WEIGHTS.high // 1000)
        raise weight.refusal(advice)
    return grams
