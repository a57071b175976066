"""Gear and disease in words, for the card, its printout and a link's preview."""

from collections.abc import Iterable

from ashneon.core.text import decimal, dotted, signed
from ashneon.core.words import _, ngettext
from ashneon.games.neuroshima.character import stats
from ashneon.games.neuroshima.effects.sentences import clauses
from ashneon.games.neuroshima.gear.queries import ability_of, piece_penalty
from ashneon.games.neuroshima.model.disease import Disease
from ashneon.games.neuroshima.model.gear import ArmourPiece, Gear, Item, Melee, Plate, Ranged
from ashneon.games.neuroshima.rules.disease import STAGES, Stage
from ashneon.games.neuroshima.rules.firearms import JAMS
from ashneon.games.neuroshima.rules.ranges import RANGE_CLASSES
from ashneon.games.neuroshima.rules.reputation import SHOWPIECES
from ashneon.games.neuroshima.rules.wounds import GRADES, PLACES


def kilograms(grams: int) -> str:
    places = next(places for places in range(4) if not grams % 10 ** (3 - places))
    return f"{decimal(grams / 1000, places)} kg"


def gambles_label(count: int) -> str:
    return ngettext("{count} gamble", "{count} gambles", count).format(count=count)


def days_label(count: int) -> str:
    return ngettext("{count} day", "{count} days", count).format(count=count)


def doses_label(count: int) -> str:
    return ngettext("{count} dose", "{count} doses", count).format(count=count)


def counted(name: str, count: int) -> str:
    return name if count == 1 else f"{name} ×{count}"


def grenade_label(grenade: Ranged) -> str:
    return _("defensive grenade") if grenade.defensive else _("offensive grenade")


def damage_label(weapon: Ranged | Melee) -> str:
    if isinstance(weapon, Melee):
        return _("damage {grades}").format(grades="/".join(map(str, weapon.damage)))
    if weapon.grenade:
        return grenade_label(weapon)
    return _("buckshot") if weapon.buckshot else _(list(GRADES.values())[weapon.damage - 1].name)


def state(gear: Gear) -> str:
    """How it is kept just now."""
    return dotted(
        isinstance(gear, Ranged | Melee) and gear.held and _("in hand"),
        isinstance(gear, ArmourPiece) and gear.worn and _("worn"),
        gear.stowed and _("not carried"),
        isinstance(gear, Ranged) and gear.jammed and _(JAMS[gear.jammed].name),
    )


def magazine(weapon: Ranged) -> str:
    return f"{weapon.loaded}/{weapon.capacity}" if weapon.capacity or weapon.loaded else ""


def figures(gear: Gear) -> list[str]:
    """What it does, the most telling first. What is 0 or usual is left out."""
    found: Iterable[object] = ()
    if isinstance(gear, Ranged | Melee):
        found = (
            damage_label(gear),
            _figure(_("penetration {number}"), gear.penetration),
            *(_ranged(gear) if isinstance(gear, Ranged) else _melee(gear)),
            _figure(_("needs Build {number}"), gear.build),
            stats.label(ability_of(gear)),
        )
    elif isinstance(gear, ArmourPiece):
        penalty = piece_penalty(gear)
        found = (*_places(gear), penalty and f"{stats.label(gear.attribute)} {penalty}%")
    elif isinstance(gear, Item):
        needs = {"": "", "food": _("Food"), "water": _("Water"), "none": _("Neither")}
        meets = gear.meets and f"{_('Counts as')}: {needs[gear.meets]}"
        found = (_figure(_("{number} a day"), gear.daily), meets)
    return [str(each) for each in found if each]


def worth(gear: Gear) -> list[str]:
    """For one."""
    found = (
        gear.price and gambles_label(gear.price),
        gear.grams and kilograms(gear.grams),
        _figure(_("reputation +{number}"), gear.reputation),
        isinstance(gear, Item) and gear.shows_as != "gadgets" and _(SHOWPIECES[gear.shows_as]),
    )
    return [each for each in found if each]


def on_offer(gear: Gear) -> list[str]:
    """Where no count of loaded rounds tells the size of its magazine."""
    holds = isinstance(gear, Ranged) and _figure(_("magazine {number}"), gear.capacity)
    return [*figures(gear), *([holds] if holds else []), *worth(gear)]


def in_full(gear: Gear) -> str:
    loaded = isinstance(gear, Ranged) and magazine(gear)
    count = f"×{gear.count}"
    return dotted(
        count, state(gear), loaded, *figures(gear), *worth(gear), clauses(gear.effects), gear.note
    )


def _figure(phrase: str, number: int | None, *, sign: bool = False) -> str:
    return phrase.format(number=signed(number) if sign else number) if number else ""


def _ranged(weapon: Ranged) -> Iterable[object]:
    if weapon.grenade:
        return ()
    reload = _("reload {number} a round") if weapon.by_round else _("reload {number}")
    return (
        _figure(_("rate of fire {number}"), weapon.rate),
        weapon.calibre,
        _(RANGE_CLASSES[weapon.range_class].name),
        weapon.revolver and _("revolver"),
        _figure(_("up to {number} m"), weapon.longest),
        _figure(_("accuracy {number}%"), weapon.accuracy, sign=True),
        _figure(_("jams on {number}+"), weapon.jam),
        reload.format(number=weapon.reload),
        _figure(_("{number} between shots"), weapon.pause),
    )


def _melee(weapon: Melee) -> Iterable[object]:
    return (
        _figure(_("attack {number}"), weapon.attack, sign=True),
        _figure(_("defence {number}"), weapon.defence, sign=True),
        _figure(_("initiative {number}"), weapon.initiative, sign=True),
        _figure(_("against a group {number}"), weapon.group, sign=True),
        weapon.cutting and _("cutting"),
        weapon.bruising and _("bruising"),
    )


def plate_label(plate: Plate) -> str:
    left = f"{plate.left}/{plate.durability}"
    parts = (
        _("reduction {number}").format(number=plate.reduction),
        plate.cutting is not None and _("{number} against cutting").format(number=plate.cutting),
        plate.durability and _("durability {number}").format(number=left),
    )
    return ", ".join(part for part in parts if part)


def _places(piece: ArmourPiece) -> list[str]:
    """Places with the same armour share a phrase."""
    alike: dict[Plate, list[str]] = {}
    for place, name in PLACES.items():
        if place in piece.covers:
            alike.setdefault(piece.covers[place], []).append(_(name).lower())
    return [f"{', '.join(names)}: {plate_label(plate)}" for plate, names in alike.items()]


def symptoms_at(disease: Disease, stage: Stage) -> str:
    return clauses(each.effect for each in disease.symptoms if each.stage == stage)


def stages(disease: Disease) -> list[str]:
    """Those that have penalties."""
    found = ((_(phase.name), symptoms_at(disease, stage)) for stage, phase in STAGES.items())
    return [f"{name}: {symptoms}" for name, symptoms in found if symptoms]
