"""Weapons and armour as the rules of combat take them."""

from collections.abc import Iterable

from msgspec.structs import replace

from ashneon.core.model import swap
from ashneon.games.neuroshima.gear.queries import worn
from ashneon.games.neuroshima.model.gear import ArmourPiece, Equipment, Gear, Melee, Ranged
from ashneon.games.neuroshima.rules.hits import Armour, HitResult
from ashneon.games.neuroshima.rules.melee import Fighter
from ashneon.games.neuroshima.rules.shooting import RangedWeapon
from ashneon.games.neuroshima.rules.wounds import Place


def ranged_weapon(weapon: Ranged) -> RangedWeapon:
    return RangedWeapon(
        weapon.range_class,
        weapon.damage,
        weapon.penetration,
        weapon.rate,
        weapon.jam or None,
        weapon.buckshot,
        weapon.accuracy,
        weapon.longest or None,
    )


def rounds_loaded(weapon: Ranged) -> int | None:
    """For `Shot.loaded`."""
    return weapon.loaded if weapon.capacity else None


def armed(fighter: Fighter, weapon: Melee) -> Fighter:
    return fighter._replace(
        damage=weapon.damage,
        attack=weapon.attack,
        defence=weapon.defence,
        group=weapon.group,
        penetration=weapon.penetration,
        cutting=weapon.cutting,
        bruising=weapon.bruising,
    )


def layers(equipment: Iterable[Gear]) -> tuple[Armour, ...]:
    """What is worn, for `resolve_hit`."""
    plates = ((place, piece.covers[place]) for piece, place in _covered(equipment))
    return tuple(
        Armour(
            place,
            plate.reduction,
            plate.left if plate.durability else None,
            plate.cutting,
        )
        for place, plate in plates
    )


def after_hit(equipment: Equipment, result: HitResult) -> Equipment:
    """With the wear of a hit that was resolved against its `layers`."""
    if result.layer is None or not result.wear:
        return equipment
    piece, place = _covered(equipment)[result.layer]
    plate = replace(piece.covers[place], wear=piece.covers[place].wear + result.wear)
    return swap(equipment, replace(piece, covers=piece.covers | {place: plate}))


def _covered(equipment: Iterable[Gear]) -> list[tuple[ArmourPiece, Place]]:
    return [(piece, place) for piece in worn(equipment) for place in sorted(piece.covers)]
