"""The fields of each kind of gear. What few things need is folded under "More figures"."""

from collections.abc import Iterable
from typing import TypeVar

from msgspec.structs import replace

from ashneon.core.span import Span
from ashneon.core.text import alphabetical
from ashneon.core.words import _
from ashneon.games.neuroshima.character import stats
from ashneon.games.neuroshima.effects.form_widgets import effects_form
from ashneon.games.neuroshima.gear.addresses import GearDraft
from ashneon.games.neuroshima.gear.queries import ability_of, need_met, piece_penalty
from ashneon.games.neuroshima.model.card import OwnAbility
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
from ashneon.games.neuroshima.rules.character import ATTRIBUTES, PACK_OF
from ashneon.games.neuroshima.rules.combat import METRES
from ashneon.games.neuroshima.rules.firearms import RATES
from ashneon.games.neuroshima.rules.gear import ARMOUR_PENALTIES, REQUIRED_BUILDS
from ashneon.games.neuroshima.rules.ranges import RANGE_CLASSES
from ashneon.games.neuroshima.rules.reputation import SHOWPIECE_POINTS, SHOWPIECES
from ashneon.games.neuroshima.rules.turn import DURATIONS
from ashneon.games.neuroshima.rules.wounds import GRADES, PLACES, Place
from ashneon.kit import tags as h
from ashneon.kit.controls import Option, button, chips, icon, switch
from ashneon.kit.fields import Choice, select, stepper, text_area, text_field
from ashneon.kit.layout import section
from ashneon.kit.markup import Node

Draft = TypeVar("Draft", bound=GearDraft)


def drafted(screen: Draft, start: Gear) -> tuple[Draft, Gear]:
    """The screen with its draft filled in, and that draft. Even armour follows its first place."""
    gear, uneven = screen.gear or start, screen.uneven
    if isinstance(gear, ArmourPiece):
        plates = [replace(gear.covers[place], wear=0) for place in _places(gear)]
        uneven = len(set(plates)) > 1 if uneven is None else uneven
        if plates and not uneven:
            gear = replace(gear, covers=dict.fromkeys(gear.covers, plates[0]))
    return replace(screen, gear=gear, uneven=uneven, result=0), gear


def gear_fields(screen: GearDraft, gear: Gear, own: Iterable[OwnAbility], *extra: Node) -> Node:
    """`screen` and `gear` are as `drafted` gives them."""
    fields = _Fields(screen, gear)
    unfold = button([icon("chevron-down"), _("More figures")], replace(screen, more=True))
    return h.div(".stack.ns-wide.ns-form")[
        text_field(_("Calibre") if isinstance(gear, Ammo) else _("Its name"), screen, "thing.name"),
        extra,
        _usual(fields, gear),
        fields.number(_("Price of one"), "price", PRICES),
        fields.number(_("Weight of one"), "grams", WEIGHTS, _("In grams"), step=100),
        _unfolded(fields, gear, own) if screen.more else unfold,
    ]


class _Fields:
    def __init__(self, screen: GearDraft, gear: Gear) -> None:
        self.screen, self._gear = screen, gear

    def setting(self, **fields: object) -> GearDraft:
        return replace(self.screen, gear=replace(self._gear, **fields))

    def number(self, label: str, field: str, span: Span, hint: str = "", step: int = 1) -> Node:
        return stepper(label, self.screen, f"thing.{field}", span, hint=hint, step=step)

    def flag(self, label: str, field: str) -> Node:
        on = getattr(self._gear, field)
        return switch(label, on, self.setting(**{field: not on}))


def _usual(fields: _Fields, gear: Gear) -> Node:
    match gear:
        case Ranged():
            return _ranged(fields, gear)
        case Melee():
            return _melee(fields, gear)
        case ArmourPiece():
            return _armour(fields, gear)
        case Item():
            hint = _("A supply, such as food, runs down in a rest")
            needs = {"food": _("Food"), "water": _("Water"), "none": _("Neither")}
            meets = (
                Option(label, fields.setting(meets=key), key == need_met(gear))
                for key, label in needs.items()
            )
            return [
                fields.number(_("Used up a day"), "daily", DAILY_USES, hint),
                bool(gear.daily) and chips(_("Counts as"), meets),
            ]
    return None


def _unfolded(fields: _Fields, gear: Gear, own: Iterable[OwnAbility]) -> Node:
    screen = fields.screen
    rare: Node = None
    match gear:
        case Ranged():
            rare = [_rare_ranged(fields, gear), _ability(fields, gear, own)]
        case Melee():
            rare = [_rare_melee(fields), _ability(fields, gear, own)]
        case Item():
            kinds = (Choice(key, _(name)) for key, name in SHOWPIECES.items() if key != "weapon")
            rare = select(_("Its reputation counts as"), screen, "thing.shows_as", kinds)
    return [
        fields.number(_("Reputation"), "reputation", SHOWPIECE_POINTS),
        rare,
        not isinstance(gear, Ammo)
        and effects_form(
            screen, screen.next, gear.effects, lambda new: fields.setting(effects=new), own
        ),
        text_area(_("Description"), screen, "thing.note"),
    ]


def _any_weapon(fields: _Fields) -> Node:
    return [
        fields.number(_("Penetration"), "penetration", hits.PENETRATIONS),
        fields.number(_("Required Build"), "build", REQUIRED_BUILDS),
    ]


def _ability(fields: _Fields, weapon: Ranged | Melee, own: Iterable[OwnAbility]) -> Node:
    usual = stats.label(ability_of(replace(weapon, ability="")))
    names = {*PACK_OF, *(each.name for each in own), weapon.ability} - {""}
    others = (Choice(name, stats.label(name)) for name in names)
    choices = [
        Choice("", _("The usual: {ability}").format(ability=usual)),
        *sorted(others, key=lambda choice: alphabetical(choice.label)),
    ]
    return select(_("Ability"), fields.screen, "thing.ability", choices)


def _ranged(fields: _Fields, weapon: Ranged) -> Node:
    classes = (Choice(key, _(reach.name)) for key, reach in RANGE_CLASSES.items())
    grade = _(list(GRADES.values())[weapon.damage - 1].name)
    return [
        select(_("Range class"), fields.screen, "thing.range_class", classes),
        fields.flag(_("Buckshot"), "buckshot"),
        not weapon.buckshot and fields.number(_("Damage"), "damage", hits.DAMAGES, grade),
        _any_weapon(fields),
        text_field(_("Calibre"), fields.screen, "thing.calibre", example="9 mm"),
        fields.number(_("Capacity"), "capacity", MAGAZINES, _("0: rounds are not counted")),
        fields.number(_("Rate of fire"), "rate", RATES, _("0: no bursts")),
        fields.number(_("Jam number"), "jam", JAM_NUMBERS, _("0: it never jams")),
    ]


def _rare_ranged(fields: _Fields, weapon: Ranged) -> Node:
    accuracy = _("Per cent of penalty; a good weapon’s is under 0")
    return [
        fields.number(_("Accuracy"), "accuracy", ACCURACIES, accuracy, step=5),
        fields.number(_("Longest range"), "longest", METRES, _("Metres; 0: as its class"), step=10),
        fields.number(_("Segments to reload"), "reload", DURATIONS),
        fields.number(_("Segments between shots"), "pause", PAUSES),
        fields.flag(_("Loads round by round"), "by_round"),
        fields.flag(_("Revolver"), "revolver"),
        fields.flag(_("Grenade"), "grenade"),
        weapon.grenade and fields.flag(_("Defensive grenade"), "defensive"),
    ]


def _melee(fields: _Fields, weapon: Melee) -> Node:
    def damages(place: int, label: str) -> Node:
        before, chosen, after = (
            weapon.damage[:place],
            weapon.damage[place],
            weapon.damage[place + 1 :],
        )
        options = (
            Option(str(each), fields.setting(damage=(*before, each, *after)), each == chosen)
            for each in range(hits.SCRATCH, hits.CRITICAL + 1)
        )
        return h.div(".ns-choice")[h.span[label], chips(label, options)]

    labels = (_("Damage of 1 success"), _("Damage of 2 successes"), _("Damage of 3 successes"))
    return [
        [damages(place, label) for place, label in enumerate(labels)],
        h.small(".dim")[_("1 is a scratch, 2 light, 3 heavy, 4 critical.")],
        fields.flag(_("Cutting"), "cutting"),
        fields.flag(_("Deals bruises"), "bruising"),
        fields.number(_("Bonus in attack"), "attack", WEAPON_BONUSES),
        fields.number(_("Bonus in defence"), "defence", WEAPON_BONUSES),
        _any_weapon(fields),
    ]


def _rare_melee(fields: _Fields) -> Node:
    return [
        fields.number(_("Bonus to initiative"), "initiative", WEAPON_BONUSES),
        fields.number(_("Bonus against a group"), "group", WEAPON_BONUSES),
    ]


def _places(piece: ArmourPiece) -> list[Place]:
    return [place for place in PLACES if place in piece.covers]


def _armour(fields: _Fields, piece: ArmourPiece) -> Node:
    screen, places = fields.screen, _places(piece)
    first = piece.covers[places[0]] if places else Plate()

    def toggled(place: Place) -> GearDraft:
        others = {key: plate for key, plate in piece.covers.items() if key != place}
        return fields.setting(covers=others if place in places else others | {place: first})

    options = (Option(_(name), toggled(place), place in places) for place, name in PLACES.items())
    plates = (
        [section(_(PLACES[place]), _plate(fields, piece, place)) for place in places]
        if screen.uneven
        else [_plate(fields, piece, place) for place in places[:1]]
    )
    plain = piece.penalty is None
    attributes = (Choice(key, _(name)) for key, name in ATTRIBUTES.items())
    return [
        h.div(".ns-grid.ns-places")[chips(_("What it covers"), options)],
        len(places) > 1
        and switch(
            _("The same in every place"),
            not screen.uneven,
            replace(screen, uneven=not screen.uneven),
        ),
        plates,
        switch(
            _("Plain armour"),
            plain,
            fields.setting(penalty=piece_penalty(piece) if plain else None),
            _("Its reduction sets its penalty: {percent}%").format(
                percent=piece_penalty(replace(piece, penalty=None))
            ),
        ),
        not plain and fields.number(_("Penalty"), "penalty", ARMOUR_PENALTIES, _("Per cent"), 5),
        select(_("Attribute that it hinders"), screen, "thing.attribute", attributes),
    ]


def _plate(fields: _Fields, piece: ArmourPiece, place: Place) -> Node:
    plate, path = piece.covers[place], f"covers.{place}"
    differs = plate.cutting is not None
    other = replace(plate, cutting=None if differs else plate.reduction)
    never = _("0: it never wears")
    return [
        fields.number(_("Reduction"), f"{path}.reduction", hits.REDUCTIONS),
        fields.number(_("Durability"), f"{path}.durability", hits.DURABILITIES, never),
        switch(
            _("Differs against cutting"),
            differs,
            fields.setting(covers=piece.covers | {place: other}),
        ),
        differs and fields.number(_("Against cutting"), f"{path}.cutting", hits.REDUCTIONS),
    ]
