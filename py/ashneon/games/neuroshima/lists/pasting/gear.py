"""A piece of armour or an item from its row."""

import re
from collections.abc import Iterable

from msgspec.structs import replace

from ashneon.core.refusal import Refusal
from ashneon.core.spreadsheets.cells import EMPTY, Cell, Row
from ashneon.core.words import N_, _
from ashneon.games.neuroshima.importing import spellings
from ashneon.games.neuroshima.importing.spellings import Vocabulary
from ashneon.games.neuroshima.lists.pasting.questions import Interview, translated
from ashneon.games.neuroshima.lists.pasting.words import described
from ashneon.games.neuroshima.model.gear import (
    DAILY_USES,
    PRICES,
    WEIGHTS,
    Ammo,
    ArmourPiece,
    Gear,
    Item,
    Plate,
)
from ashneon.games.neuroshima.rules import hits
from ashneon.games.neuroshima.rules.character import ATTRIBUTES
from ashneon.games.neuroshima.rules.gear import ARMOUR_PENALTIES
from ashneon.games.neuroshima.rules.reputation import SHOWPIECE_POINTS
from ashneon.games.neuroshima.rules.wounds import PLACES, Place

_word = Vocabulary({"ammo": N_("Ammunition"), "item": N_("Item")}, ammo="naboje")
_pair = Vocabulary({"arms": N_("Arms"), "legs": N_("Legs")})
_CALIBRE = re.compile(
    r"(?i)^\.?[0-9]|[0-9] ?(mm|ga)|ammo|amun|nab[oó]j|round|arrow|strza[lł]|bolt|bełt"
)
_PAIRS: dict[str, tuple[Place, ...]] = {
    "arms": ("left_arm", "right_arm"),
    "legs": ("left_leg", "right_leg"),
}


def armour(row: Row, name: str, ask: Interview) -> Gear:
    reductions = dict.fromkeys(_places(row.cell("covers"), ask), row.cell("reduction"))
    for key in (*_PAIRS, *PLACES):
        if cell := row.cell(key):
            reductions |= dict.fromkeys(_places(Cell(cell.heading, key), ask), cell)
    plates = {place: _plate(row, reductions[place]) for place in PLACES if place in reductions}
    covers = {place: plate for place, plate in plates.items() if plate.reduction or plate.cutting}
    if not covers:
        raise Refusal("covers_nothing", _("It has no reduction in any place."))
    penalty, attribute = row.cell("penalty"), row.cell("attribute")
    named = spellings.attribute(attribute.text or "agility") or ask.choice(
        attribute, lambda: translated(ATTRIBUTES), spellings.attribute.within
    )
    hindered = next(each for each in ATTRIBUTES if each == named)
    # Armour only hinders, so a minus says nothing more.
    penalty = penalty._replace(text=penalty.text.lstrip("-−–"))
    percent = penalty.whole(ARMOUR_PENALTIES, unit="%") if penalty else None
    return with_worth(
        ArmourPiece("", name, covers=covers, penalty=percent, attribute=hindered), row
    )


def _places(cell: Cell, ask: Interview) -> list[Place]:
    places: list[Place] = []
    for part in filter(None, map(str.strip, re.split(r"(?i)[,;/+\n]| and | i ", cell.text))):
        found = (
            spellings.place(part)
            or _pair(part)
            or ask.choice(
                cell._replace(text=part),
                lambda: translated({**PLACES, "arms": "Arms", "legs": "Legs"}),
                lambda text: spellings.place.within(text) or _pair.within(text),
            )
        )
        places += _PAIRS.get(found) or [place for place in PLACES if place == found]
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


def item_types() -> dict[str, str]:
    return {"item": _("Item"), "ammo": _("Ammunition")}


def guessed_item_type(text: str) -> str:
    return "ammo" if _CALIBRE.search(text) else "item"


def item(row: Row, name: str, ask: Interview) -> Gear:
    cell, code = row.cell("type"), row.cell("code")
    kind = (
        ask.sheet_type
        or _word(cell.text)
        or (cell and ask.choice(cell, item_types, guessed_item_type))
    )
    # Under our own heading, so that a gun's calibre can find it.
    spare = [code._replace(heading=_("Code")), EMPTY if _word(cell.text) == kind else cell]
    if kind == "ammo":
        return with_worth(Ammo("", name), row, [*spare, row.cell("daily")])
    return with_worth(Item("", name, daily=row.cell("daily").whole(DAILY_USES)), row, spare)


def with_worth(gear: Gear, row: Row, spare: Iterable[Cell] = ()) -> Gear:
    return replace(
        gear,
        price=row.cell("price").whole(PRICES, unit=r"gamb\w*|gb?"),
        grams=_grams(row),
        reputation=row.cell("reputation").whole(SHOWPIECE_POINTS),
        note=described(row, spare=filter(None, spare)),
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
