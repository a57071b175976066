"""A thing's figures, under the labels of its form. What is 0 or usual is left out."""

from ashneon.core.text import signed
from ashneon.core.words import _
from ashneon.games.neuroshima.character import stats
from ashneon.games.neuroshima.effects.form_widgets import effect_lines
from ashneon.games.neuroshima.gear import descriptions
from ashneon.games.neuroshima.gear.queries import ability_of, piece_penalty
from ashneon.games.neuroshima.model.gear import ArmourPiece, Gear, Item, Melee, Ranged
from ashneon.games.neuroshima.rules.ranges import RANGE_CLASSES
from ashneon.games.neuroshima.rules.reputation import SHOWPIECES
from ashneon.games.neuroshima.rules.wounds import PLACES
from ashneon.kit import tags as h
from ashneon.kit.layout import facts
from ashneon.kit.markup import Node

Figures = dict[str, str | int]


def particulars(gear: Gear) -> Node:
    figures = _own(gear) | {
        _("Price of one"): gear.price and descriptions.gambles_label(gear.price),
        _("Weight of one"): gear.grams and descriptions.kilograms(gear.grams),
        _("Reputation"): _bonus(gear.reputation),
    }
    shown = [(label, _("yes") if each is True else each) for label, each in figures.items() if each]
    return [
        gear.note and h.p(".prose")[gear.note],
        effect_lines(gear.effects),
        shown and facts(shown),
    ]


def _own(gear: Gear) -> Figures:
    match gear:
        case Ranged() | Melee():
            return (_ranged(gear) if isinstance(gear, Ranged) else _melee(gear)) | {
                _("Penetration"): gear.penetration,
                _("Required Build"): gear.build,
                _("Ability"): stats.label(ability_of(gear)),
            }
        case ArmourPiece():
            return _armour(gear)
        case Item():
            showpiece = gear.shows_as != "gadgets" and _(SHOWPIECES[gear.shows_as])
            return {_("Used up a day"): gear.daily, _("Its reputation counts as"): showpiece}
    return {}


def _ranged(weapon: Ranged) -> Figures:
    if weapon.grenade:
        return {_("Damage"): descriptions.damage_label(weapon)}
    return {
        _("Damage"): descriptions.damage_label(weapon),
        _("Range class"): _(RANGE_CLASSES[weapon.range_class].name),
        _("Longest range"): weapon.longest and f"{weapon.longest} m",
        _("Calibre"): weapon.calibre,
        _("Capacity"): weapon.capacity,
        _("Rate of fire"): weapon.rate,
        _("Accuracy"): weapon.accuracy and f"{signed(weapon.accuracy)}%",
        _("Jam number"): weapon.jam,
        _("Segments to reload"): weapon.reload,
        _("Segments between shots"): weapon.pause,
        _("Loads round by round"): weapon.by_round,
        _("Revolver"): weapon.revolver,
    }


def _melee(weapon: Melee) -> Figures:
    return {
        _("Damage"): "/".join(map(str, weapon.damage)),
        _("Bonus in attack"): _bonus(weapon.attack),
        _("Bonus in defence"): _bonus(weapon.defence),
        _("Bonus to initiative"): _bonus(weapon.initiative),
        _("Bonus against a group"): _bonus(weapon.group),
        _("Cutting"): weapon.cutting,
        _("Deals bruises"): weapon.bruising,
    }


def _armour(piece: ArmourPiece) -> Figures:
    figures: Figures = {
        _(name): descriptions.plate_label(piece.covers[place])
        for place, name in PLACES.items()
        if place in piece.covers
    }
    return figures | {_("Penalty"): f"{stats.label(piece.attribute)} {piece_penalty(piece)}%"}


def _bonus(number: int) -> str:
    return signed(number) if number else ""
