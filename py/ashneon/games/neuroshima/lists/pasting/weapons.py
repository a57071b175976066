"""A weapon from its row."""

from msgspec.structs import replace

from ashneon.core.model import NAME_LENGTH
from ashneon.core.refusal import Refusal
from ashneon.core.spreadsheets.cells import Cell, Row
from ashneon.core.text import alphabetical
from ashneon.core.words import _
from ashneon.games.neuroshima.character import stats
from ashneon.games.neuroshima.gear.queries import ability_of
from ashneon.games.neuroshima.importing import spellings
from ashneon.games.neuroshima.lists.pasting import damages, weapon_types
from ashneon.games.neuroshima.lists.pasting.columns import COLUMNS
from ashneon.games.neuroshima.lists.pasting.gear import with_worth
from ashneon.games.neuroshima.lists.pasting.questions import Interview
from ashneon.games.neuroshima.model.gear import (
    ACCURACIES,
    JAM_NUMBERS,
    MAGAZINES,
    PAUSES,
    WEAPON_BONUSES,
    Gear,
    Melee,
    Ranged,
)
from ashneon.games.neuroshima.rules import hits
from ashneon.games.neuroshima.rules.character import PACK_OF
from ashneon.games.neuroshima.rules.combat import METRES
from ashneon.games.neuroshima.rules.firearms import CAPACITIES, RATES
from ashneon.games.neuroshima.rules.gear import REQUIRED_BUILDS
from ashneon.games.neuroshima.rules.turn import DURATIONS

_OF_GUNS = ("calibre", "capacity", "rate", "reload", "pause", "by_round")
_OF_RANGED = (*_OF_GUNS, "jam", "accuracy", "bonus", "longest")
_BONUSES = ("attack", "defence", "initiative", "group")
_OF_MELEE = (*_BONUSES, "cutting", "bruising", "second", "third")
_BY_NAME, _OWN = "by_name", "own"


def weapon(row: Row, name: str, ask: Interview) -> Gear:
    """A cell that its type has no use for goes into the description."""
    ability = _ability(row.cell("ability"), ask)
    kind = ask.sheet_type or _type(row, name, ability, ask)
    start = weapon_types.TYPES[weapon_types.narrowed(kind, name, ability)]
    found, unused = (
        _melee(row, start, ask) if isinstance(start, Melee) else _ranged(row, start, ability, ask)
    )
    ability = ability or found.ability
    found = replace(
        found,
        name=name,
        ability="" if ability == ability_of(replace(found, ability="")) else ability,
        penetration=row.cell("penetration").whole(hits.PENETRATIONS),
        build=row.cell("build").whole(REQUIRED_BUILDS, unit=r"\+"),
    )
    spare = map(row.cell, [*unused, "type"] if ask.sheet_type else unused)
    return with_worth(found, row, [cell for cell in spare if cell.text != "0"])


def _cell(row: Row, key: str) -> Cell:
    """To ask about, even where the sheet has no such column."""
    return row.cells.get(key, Cell(_(COLUMNS["weapons"][key].label), ""))


def _ability(cell: Cell, ask: Interview) -> str:
    found = spellings.stat(cell.text)
    if not cell or found in PACK_OF:
        return found or ""

    def options() -> dict[str, str]:
        names = sorted(PACK_OF, key=lambda key: alphabetical(stats.label(key)))
        return {_OWN: _("An own ability of that name"), **{key: stats.label(key) for key in names}}

    def guess(text: str) -> str:
        near = spellings.stat.within(text)
        return near if near and near in PACK_OF else "" if found else _OWN

    chosen = ask.choice(cell, options, guess)
    if chosen == _OWN and found:
        raise cell.refusal(_("Name an ability."))
    return cell.up_to(NAME_LENGTH) if chosen == _OWN else chosen


def _type(row: Row, name: str, ability: str, ask: Interview) -> str:
    cell = row.cell("type")
    if cell:
        kind = weapon_types.known(cell.text) or ask.choice(
            cell, _type_options, lambda text: weapon_types.guessed(text) or _BY_NAME
        )
        if kind != _BY_NAME:
            return kind
    ranged = any(row.cell(key).text not in ("", "0") for key in _OF_RANGED)
    if not ranged and (row.cell("second") or len(damages.parts(row.cell("damage"))) > 1):
        return "melee"
    named, skilled = weapon_types.guessed(name), weapon_types.by_ability(ability)
    fits = named and ability_of(weapon_types.TYPES[named]) == ability
    found = named if fits else skilled or named
    if found and not (ranged and found == "melee"):
        return found
    return ask.choice(
        _cell(row, "type")._replace(text=""), weapon_types.options, lambda _text: None
    )


def _type_options() -> dict[str, str]:
    return {**weapon_types.options(), _BY_NAME: _("Tell by each name")}


def _melee(row: Row, start: Melee, ask: Interview) -> tuple[Melee, list[str]]:
    cells = [_cell(row, "damage"), *filter(None, map(row.cell, ("second", "third")))]
    read = [each for cell in cells for each in damages.read(cell, ask)]
    if len(read) not in (1, 3) or read[0].buckshot:
        raise cells[0].refusal(_("A melee weapon has three damages, as in 1/2/3."))
    bruises = {each.bruise for each in read}
    found = replace(
        start,
        damage=tuple(each.grade for each in (read * 3)[:3]),
        cutting=row.cell("cutting").flag(),
        bruising=row.cell("bruising").flag() or bruises == {True},
        **{key: row.cell(key).whole(WEAPON_BONUSES) for key in _BONUSES},
    )
    return found, [*_OF_RANGED, *(("damage", "second", "third") if len(bruises) > 1 else ())]


def _ranged(row: Row, start: Ranged, ability: str, ask: Interview) -> tuple[Ranged, list[str]]:
    if start.grenade:
        return start, ["damage", *_OF_RANGED, *_OF_MELEE]
    unused, cell = list(_OF_MELEE), _cell(row, "damage")
    if not cell and start.range_class == "shotgun":
        cell = cell._replace(text=damages.BUCKSHOT)
    damage, *more = damages.read(cell, ask)
    if more:
        raise cell.refusal(_("A ranged weapon has one damage."))
    jams = start.jam and ability != "crossbow"
    penalty, bonus = (row.cell(key).whole(ACCURACIES, unit="%") for key in ("accuracy", "bonus"))
    found = replace(
        start,
        damage=damage.grade,
        buckshot=damage.buckshot,
        jam=row.cell("jam").whole(JAM_NUMBERS, start.jam, unit=r"\+|- ?20") if jams else 0,
        accuracy=ACCURACIES.clamp(penalty - bonus),
        longest=row.cell("longest").whole(METRES, unit="m"),
    )
    unused += ["damage"] * damage.bruise + ["jam"] * (not jams)
    if start.range_class == "blade":
        return found, [*unused, *_OF_GUNS]
    return _with_magazine(row, found, ask), unused


def _with_magazine(row: Row, gun: Ranged, ask: Interview) -> Ranged:
    """Rounds are counted only with both a calibre and a capacity, so the missing one is asked."""
    calibre, capacity = _cell(row, "calibre"), _cell(row, "capacity")
    holds = capacity.whole(MAGAZINES)
    if calibre and not holds:
        rounds = ask.words(capacity, _("How many rounds does such a weapon hold?"), "1") or "1"
        holds = capacity._replace(text=rounds).whole(CAPACITIES)
    if holds and not calibre:
        reason = _("A weapon with a magazine needs a calibre.")
        calibre = calibre._replace(text=ask.words(calibre, reason))
        if not calibre:
            raise Refusal("no_calibre", reason)
    return replace(
        gun,
        calibre=calibre.up_to(NAME_LENGTH),
        capacity=holds,
        rate=row.cell("rate").whole(RATES),
        reload=row.cell("reload").whole(DURATIONS, gun.reload),
        pause=row.cell("pause").whole(PAUSES),
        by_round=row.cell("by_round").flag(),
    )
