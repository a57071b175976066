"""A thing's figures, under the labels of its form. What is 0 or usual is left out."""

from ashneon.core.text import signed
from ashneon.core.words import _
from ashneon.games.neuroshima.character import stats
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


def particulars(thing: Gear) -> Node:
    figures = _own(thing) | {
        _("Price of one"): thing.price and descriptions.gambles_label(thing.price),
        _("Weight of one"): thing.grams and descriptions.kilograms(thing.grams),
        _("Reputation"): _bonus(thing.reputation),
    }
    shown = [(label, _("yes") if each is True else each) for label, each in figures.items() if each]
    return [thing.note and h.p(".prose")[thing.note], shown and facts(shown)]


def _own(thing: Gear) -> Figures:
    match thing:
        case Ranged() | Melee():
            return (_ranged(thing) if isinstance(thing, Ranged) else _melee(thing)) | {
                _("Penetration"): thing.penetration,
                _("Required Build"): thing.build,
                _("Ability"): stats.label(ability_of(thing)),
            }
        case ArmourPiece():
            return _armour(thing)
        case Item():
            showpiece = thing.shows_as != "gadgets" and _(SHOWPIECES[thing.shows_as])
            return {_("Used up a day"): thing.daily, _("Its reputation counts as"): showpiece}
    return {}


def _ranged(weapon: Ranged) -> Figures:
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
        _("Grenade"): weapon.grenade,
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
