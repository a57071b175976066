"""Changing a list of gear, whoever holds it. Nothing here makes or loses a thing unasked."""

from msgspec.structs import replace

from ashneon.core.model import derived_id, find, lookup, new_id, swap, without
from ashneon.core.refusal import Refusal
from ashneon.core.words import _
from ashneon.games.neuroshima.character.edits import check_length, check_space
from ashneon.games.neuroshima.gear.queries import plain_name, rounds, same_name, stock
from ashneon.games.neuroshima.model.gear import (
    COUNTS,
    MAX_GEAR,
    Ammo,
    ArmourPiece,
    Equipment,
    Gear,
    Item,
    Melee,
    Ranged,
)
from ashneon.games.neuroshima.rules import firearms


def put_away(gear: Gear) -> Gear:
    if isinstance(gear, Ranged | Melee):
        return replace(gear, held=False)
    return replace(gear, worn=False) if isinstance(gear, ArmourPiece) else gear


def as_new(gear: Gear, count: int = 1) -> Gear:
    """Another like it, with an id of its own: empty, whole and not in use."""
    gear = replace(put_away(gear), id=new_id(), count=count, stowed=False)
    if isinstance(gear, Ranged):
        return replace(gear, loaded=0, jammed="")
    if isinstance(gear, ArmourPiece):
        whole = {place: replace(plate, wear=0) for place, plate in gear.covers.items()}
        return replace(gear, covers=whole)
    return gear


def in_state_of(gear: Gear, old: Gear) -> Gear:
    """The same kind of thing as `gear`, in the number and the state of `old`."""
    fields = ("count", "stowed", "held", "loaded", "jammed", "worn")
    shared = (name for name in fields if hasattr(gear, name) and hasattr(old, name))
    gear = replace(gear, **{name: getattr(old, name) for name in shared})
    if isinstance(gear, ArmourPiece) and isinstance(old, ArmourPiece):
        covers = {
            place: replace(plate, wear=min(plate.durability, old.covers.get(place, plate).wear))
            for place, plate in gear.covers.items()
        }
        return replace(gear, covers=covers)
    return gear


def stacks(gear: Gear) -> bool:
    """A gun and a piece of armour each keep a line, for their own rounds and wear."""
    if isinstance(gear, Ranged):
        return not gear.capacity and (gear.grenade or gear.range_class in ("blade", "bow"))
    return not isinstance(gear, ArmourPiece)


def set_apart(equipment: Equipment, gear: Gear) -> Equipment:
    """With that line changed. Of several guns or pieces of armour, only one has the change."""
    if stacks(gear) or gear.count <= 1:
        return swap(equipment, gear)
    check_length(len(equipment) + gear.count - 1, MAX_GEAR)
    others = (replace(as_new(gear), stowed=gear.stowed) for _each in range(gear.count - 1))
    return (*swap(equipment, replace(gear, count=1)), *others)


def added(equipment: Equipment, gear: Gear) -> Equipment:
    """It joins a line of the same things, or else gets its own."""
    for line in equipment:
        if stacks(gear) and _alike(line, gear):
            count = COUNTS.check(line.name, line.count + gear.count)
            return swap(equipment, replace(line, count=count))
    check_space(equipment, MAX_GEAR)
    if isinstance(gear, Ammo | Item):
        # Two devices that start a line of the same supplies start the same line.
        kind = replace(gear, id="", name=plain_name(gear.name), count=1)
        gear = replace(gear, id=derived_id(kind) + derived_id(kind.name)[:2])
    gear = replace(gear, id=new_id()) if lookup(equipment, gear.id) else gear
    return set_apart((*equipment, gear), gear)


def _alike(line: Gear, gear: Gear) -> bool:
    """What was paid for them may differ."""
    twin = replace(gear, id=line.id, name=line.name, count=line.count, price=line.price)
    return same_name(line.name, gear.name) and put_away(twin) == put_away(line)


def taken(equipment: Equipment, gear_id: str, count: int) -> tuple[Equipment, Gear]:
    """What stays, and what was taken. Of several, the one that is loaded or worn goes last."""
    gear = find(equipment, gear_id)
    if count > gear.count:
        reason = _("{name}: {count} needed, {left} left.")
        raise Refusal("too_few", reason.format(name=gear.name, count=count, left=gear.count))
    if count < gear.count:
        return swap(equipment, replace(gear, count=gear.count - count)), as_new(gear, count)
    return without(equipment, gear.id), replace(put_away(gear), stowed=False)


def spent(equipment: Equipment, kind: type[Ammo | Item], name: str, count: int) -> Equipment:
    """Rounds or doses, from each line in turn. An empty line stays, to be bought again."""
    for line in stock(equipment, kind, name):
        used = min(count, line.count)
        equipment, count = swap(equipment, replace(line, count=line.count - used)), count - used
    return equipment


def restocked(equipment: Equipment, like: Gear, count: int) -> Equipment:
    """More rounds or doses, on the first line of that name if there is one."""
    for line in stock(equipment, Ammo if isinstance(like, Ammo) else Item, like.name):
        return swap(equipment, replace(line, count=COUNTS.check(line.name, line.count + count)))
    return added(equipment, as_new(like, count))


def holding(equipment: Equipment, weapon_id: str) -> Equipment:
    """With that weapon in hand, and no other. An empty id leaves the hands empty."""

    def placed(gear: Gear) -> Gear:
        if not isinstance(gear, Ranged | Melee):
            return gear
        held = gear.id == weapon_id
        return replace(gear, held=held, stowed=gear.stowed and not held)

    return tuple(map(placed, equipment))


def reloaded(equipment: Equipment, weapon: Ranged, *, by_round: bool = False) -> Equipment:
    """From the carried rounds of its calibre: as many as fit, or only one."""
    carried = COUNTS.clamp(rounds(equipment, weapon.calibre))
    loaded = min(weapon.loaded, weapon.capacity)
    moved = firearms.reload(weapon.capacity, loaded, carried, by_round=by_round)
    fuller = replace(weapon, loaded=weapon.loaded + moved)
    return swap(spent(equipment, Ammo, weapon.calibre, moved), fuller)


def unloaded(equipment: Equipment, weapon: Ranged, loose: Gear) -> Equipment:
    """Its rounds join the carried ones, or start a line like `loose`."""
    empty = swap(equipment, replace(weapon, loaded=0))
    return restocked(empty, loose, weapon.loaded) if weapon.loaded and weapon.calibre else empty
