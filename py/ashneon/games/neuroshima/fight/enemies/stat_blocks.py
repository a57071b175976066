"""From a stat block to an enemy and back, and the blocks that every table starts with."""

from msgspec.structs import replace

from ashneon.core.model import find, new_id, without
from ashneon.core.words import _
from ashneon.games.neuroshima.character import stats
from ashneon.games.neuroshima.gear import arms, changes, queries
from ashneon.games.neuroshima.gear.samples import samples
from ashneon.games.neuroshima.model.card import Card
from ashneon.games.neuroshima.model.enemies import Enemy, Nature, Plating, StatBlock
from ashneon.games.neuroshima.model.gear import (
    COUNTS,
    Ammo,
    ArmourPiece,
    Equipment,
    Melee,
    Plate,
    Ranged,
)
from ashneon.games.neuroshima.rules.character import ATTRIBUTES
from ashneon.games.neuroshima.rules.wounds import Place

_ABILITIES = {
    "shooting": ("pistols", "rifles", "machine_guns", "bow", "crossbow", "sling", "throwing"),
    "melee": ("brawling", "melee_weapons"),
    "vigilance": ("vigilance",),
    "morale": ("morale",),
}
_PARTS: dict[str, tuple[Place, ...]] = {
    "head": ("head",),
    "torso": ("torso",),
    "arms": ("left_arm", "right_arm"),
    "legs": ("left_leg", "right_leg"),
}


def new_enemy(block: StatBlock, name: str, group: str = "") -> Enemy:
    gun = block.gun and replace(block.gun, loaded=block.gun.capacity, jammed="")
    return with_block(Enemy(new_id(), group=group), replace(block, name=name, gun=gun))


def as_card(enemy: Enemy) -> Card:
    return Card(**{name: getattr(enemy, name) for name in Card.__struct_fields__})


def block_of(enemy: Enemy) -> StatBlock:
    weapons = sorted(queries.weapons(enemy.equipment), key=lambda weapon: not weapon.held)
    gun = next((replace(w, held=False) for w in weapons if isinstance(w, Ranged)), None)
    blade = next((replace(w, held=False) for w in weapons if isinstance(w, Melee)), None)
    layers = arms.layers(enemy.equipment)
    reductions = (
        max((layer.reduction for layer in layers if layer.place in places), default=0)
        for places in _PARTS.values()
    )
    worn = (plate for piece in queries.worn(enemy.equipment) for plate in piece.covers.values())
    shooting, melee, vigilance, morale = (
        max(stats.level(enemy, key) for key in keys) for keys in _ABILITIES.values()
    )
    return StatBlock(
        enemy.name,
        enemy.nature,
        *enemy.attributes,
        shooting,
        melee,
        vigilance,
        morale,
        gun,
        COUNTS.clamp(queries.rounds(enemy.equipment, gun.calibre)) if gun else 0,
        blade,
        replace(
            Plating(durability=max((plate.durability for plate in worn), default=0)),
            **dict(zip(_PARTS, reductions, strict=True)),
        ),
    )


def with_block(enemy: Enemy, block: StatBlock) -> Enemy:
    """Only what differs is changed, so a card that became an enemy keeps the rest."""
    old, abilities = block_of(enemy), dict(enemy.abilities)
    person = block.nature.kind == "person"
    for field, keys in _ABILITIES.items():
        level = getattr(block, field) if person else block.nature.experience
        if level != getattr(old, field):
            abilities |= dict.fromkeys(keys, level)
    return replace(
        enemy,
        name=block.name,
        nature=block.nature,
        attributes=tuple(getattr(block, attribute) for attribute in ATTRIBUTES),
        abilities={key: level for key, level in abilities.items() if level},
        equipment=_gear(enemy.equipment, old, block),
    )


def _gear(gear: Equipment, old: StatBlock, new: StatBlock) -> Equipment:
    """What a block brings weighs nothing, and its armour has no penalty."""
    held = queries.in_hand(gear)
    for before, after in ((old.gun, new.gun), (old.blade, new.blade)):
        if before != after:
            gear = without(gear, before.id) if before else gear
            if isinstance(after, Ranged):
                after = replace(after, loaded=min(after.loaded, after.capacity))
            if after:
                in_hand = bool(held and before and held.id == before.id)
                gear = (*without(gear, after.id), replace(after, grams=0, held=in_hand))
    if new.gun and new.spare != (carried := queries.rounds(gear, new.gun.calibre)):
        gear = changes.spent(gear, Ammo, new.gun.calibre, carried)
        gear = changes.added(gear, Ammo("spare", new.gun.calibre, new.spare))
    if new.armour != old.armour:
        covers = {
            place: Plate(reduction, durability=new.armour.durability)
            for part, places in _PARTS.items()
            if (reduction := getattr(new.armour, part))
            for place in places
        }
        piece = ArmourPiece(new_id(), _("Armour"), covers=covers, penalty=0, worn=True)
        gear = (*(each for each in gear if each not in queries.worn(gear)), piece)
    weapons = queries.weapons(gear)
    return changes.holding(gear, weapons[0].id) if weapons and not queries.in_hand(gear) else gear


def _gun(key: str) -> Ranged:
    gun = find((each for each in samples() if isinstance(each, Ranged)), key)
    return replace(gun, loaded=gun.capacity, grams=0, price=0)


def _blade(key: str) -> Melee:
    blade = find((each for each in samples() if isinstance(each, Melee)), key)
    return replace(blade, grams=0, price=0)


def sample_guns() -> list[Ranged]:
    return [_gun(each.id) for each in samples() if isinstance(each, Ranged)]


def sample_blades() -> list[Melee]:
    return [*(_blade(each.id) for each in samples() if isinstance(each, Melee)), _teeth()]


def _teeth(damage: tuple[int, int, int] = (1, 2, 3)) -> Melee:
    return Melee("teeth", _("Teeth and claws"), ability="brawling", damage=damage)


# fmt: off
def ready_blocks() -> tuple[StatBlock, ...]:
    """Invented for this app, and named in the user's language."""
    return (
        StatBlock(
            _("Ganger"), Nature(), 11, 11, 10, 10, 9, shooting=2, melee=2, vigilance=1, morale=1,
            gun=_gun("pistol"), spare=14, blade=_blade("knife"),
        ),
        StatBlock(
            _("Bruiser"), Nature(), 15, 12, 11, 9, 8, melee=3, morale=3,
            blade=_blade("pipe"), armour=Plating(torso=1, arms=1, durability=3),
        ),
        StatBlock(
            _("Road raider"), Nature(), 13, 12, 12, 11, 9, shooting=3, melee=3, vigilance=2,
            morale=2, gun=_gun("shotgun"), spare=12, blade=_blade("axe"),
            armour=Plating(torso=1, arms=1, durability=3),
        ),
        StatBlock(
            _("Mercenary"), Nature(), 13, 14, 13, 13, 11, shooting=4, melee=3, vigilance=3,
            morale=4, gun=_gun("rifle"), spare=60, blade=_blade("knife"),
            armour=Plating(head=2, torso=2, durability=4),
        ),
        StatBlock(
            _("Feral dog"), Nature("beast", 2, 20, 0, 12, 9, True), 9, 13, 10, 15, 4,
            blade=_teeth((1, 2, 2)),
        ),
        StatBlock(
            _("Ash boar"), Nature("beast", 3, 0, 1, 15, 40, True), 17, 11, 10, 11, 3,
            blade=_teeth((2, 3, 4)),
        ),
        StatBlock(
            _("Scrap crawler"), Nature("machine", 2, 40, 0, 18, 9, True), 8, 12, 10, 12, 2,
            blade=Melee("saw", _("Saw"), damage=(2, 2, 3), cutting=True, penetration=1),
            armour=Plating(1, 1, 1, 1),
        ),
        StatBlock(
            _("Sentry walker"), Nature("machine", 4, 0, 0, 20, 54), 18, 11, 10, 15, 6,
            gun=_gun("smg"), spare=90,
            blade=Melee("ram", _("Steel leg"), damage=(2, 3, 3), bruising=True),
            armour=Plating(2, 2, 2, 2),
        ),
    )
# fmt: on
