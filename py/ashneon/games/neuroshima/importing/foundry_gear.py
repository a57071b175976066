"""The goods among a Foundry actor's items, and Foundry's codes."""

import math

from msgspec.structs import replace

from ashneon.core.outside_json import Value
from ashneon.core.span import Span
from ashneon.core.text import dotted
from ashneon.core.words import _, ngettext
from ashneon.games.neuroshima.gear import queries
from ashneon.games.neuroshima.gear.descriptions import grenade_label
from ashneon.games.neuroshima.importing import spellings
from ashneon.games.neuroshima.importing.draft import Draft, listed
from ashneon.games.neuroshima.importing.foundry_effects import Named, is_active, not_applied
from ashneon.games.neuroshima.model.gear import (
    ACCURACIES,
    COUNTS,
    JAM_NUMBERS,
    MAGAZINES,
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
from ashneon.games.neuroshima.rules.character import PACK_OF
from ashneon.games.neuroshima.rules.effects import MAX_EFFECTS, Effect
from ashneon.games.neuroshima.rules.firearms import RATES, USUAL_JAM
from ashneon.games.neuroshima.rules.gear import ARMOUR_PENALTIES, REQUIRED_BUILDS
from ashneon.games.neuroshima.rules.hits import DURABILITIES, LIGHT, PENETRATIONS, REDUCTIONS
from ashneon.games.neuroshima.rules.wounds import GRADES, Grade

GOODS = ("weapon", "armor", "magazine", "ammo", "gear")
_GRADES: dict[str, Grade] = {"d": "scratch", "l": "light", "c": "heavy", "k": "critical"}
# The rest are our own keys in camel case.
_ABILITIES = {
    "stamina": "condition",
    "horseriding": "riding",
    "drivingcarriage": "wagon_driving",
    "taming": "breaking_mounts",
    "brawl": "brawling",
    "handweapon": "melee_weapons",
    "emotionperception": "reading_emotions",
    "steadfastness": "resolve",
    "directionsense": "sense_of_direction",
    "traps": "setting_traps",
    "spotting": "lookout",
    "terrainknowledge": "terrain_lore",
    "watergathering": "finding_water",
    "woundtreatment": "treating_wounds",
    "diseasetreatment": "treating_diseases",
}
# No zone of an offensive grenade reaches this far.
_DEFENSIVE_METRES = 10
_SHOT_WITHOUT_POWDER = ("bow", "crossbow", "sling")


def ability_of(key: str) -> str | None:
    found = _ABILITIES.get(key.casefold()) or spellings.stat(key)
    return found if found in PACK_OF else None


def grade_of(code: str) -> tuple[Grade | None, bool]:
    """The grade, and whether it is a bruise."""
    code = code.casefold()
    return _GRADES.get(code.removeprefix("s")), code.startswith("s")


def _fragments(zone: Value) -> int:
    shrapnel = zone["shrapnel"]
    return int(shrapnel.plain) if isinstance(shrapnel.plain, bool) else max(0, shrapnel.whole())


class Goods:
    def __init__(self, draft: Draft, items: list[Value]) -> None:
        self._draft, self._name = draft, ""
        kinds = [(item["type"].text().casefold(), item) for item in items]
        self._magazines = {
            item["_id"].text(): item["system"] for kind, item in kinds if kind == "magazine"
        }
        self._in_guns = {
            item["system"]["magazine"].text()
            for kind, item in kinds
            if kind == "weapon" and item["system"]["weaponType"].text().casefold() != "melee"
        }

    def read(self, item: Value, words: str, effects: list[Named]) -> None:
        draft, system, kind = self._draft, item["system"], item["type"].text().casefold()
        self._name = name = draft.name(item["name"].text())
        gear: Gear = Item("", name)
        if kind == "weapon":
            gear = self._weapon(system)
            words = "\n".join(filter(None, (words, self._zones(gear, system))))
        elif kind == "armor":
            gear = self._armour(system)
        elif kind == "ammo" and system["caliber"]:
            gear, words = Ammo("", draft.name(system["caliber"].text())), listed((name, words))
        elif kind == "magazine":
            self._magazine(item)
        grams = round(system["weight"].number() * 1000)
        gear = replace(
            gear,
            count=self._number(system["quantity"], COUNTS, usual=1),
            price=self._number(system["cost"], PRICES),
            grams=draft.number(f"{name} · g", grams, WEIGHTS),
            note=draft.text(name, words),
        )
        draft.gear(self._with_effects(gear, item, effects))

    def _with_effects(self, gear: Gear, item: Value, effects: list[Named]) -> Gear:
        """Ours hold for a weapon in hand, for worn armour, and for whatever else is carried."""
        active, own = is_active(item), list(gear.effects)
        in_use = getattr(gear, "held", getattr(gear, "worn", active))
        for place, (name, effect) in enumerate(effects, len(own)):
            if place >= MAX_EFFECTS:
                not_applied(self._draft, name, _("the card has no room for it"))
                continue
            if not in_use:
                not_applied(self._draft, name, _("until {name} is in use").format(name=gear.name))
            waits = isinstance(gear, Item | Ammo) and not active
            own.append(replace(effect, when=_("when in use")) if waits else effect)
        return replace(gear, effects=tuple(own))

    def _zones(self, weapon: Ranged | Melee, system: Value) -> str:
        """The blast is one of the rules' two, so the file's own figures stay as words."""
        if not (isinstance(weapon, Ranged) and weapon.grenade):
            return ""
        zones = []
        for zone in system["blastZones"].each():
            grade, count = grade_of(zone["damage"].text())[0], _fragments(zone)
            fragments = ngettext("{count} fragment", "{count} fragments", count).format(count=count)
            parts = (
                grade and _(GRADES[grade].name),
                zone["knockdown"].flag() and _("Knocked down"),
                count and fragments,
            )
            zones.append(f"{zone['radius'].text()} m: {dotted(*parts) or _('No wound')}")
        words = _("{name} goes off as the rules’ {kind}.")
        self._draft.assume(words.format(name=self._name, kind=grenade_label(weapon)))
        return f"{_('Blast')}: {listed(zones)}" if zones else ""

    def _number(self, value: Value, span: Span, usual: int = 0) -> int:
        label, exact = f"{self._name} · {value.path.rpartition('.')[2]}", value.number(usual)
        if exact % 1:
            self._draft.set_aside(label, value.text())
        return self._draft.number(label, math.floor(exact), span)

    def _rounds(self, magazine: Value, span: Span) -> int:
        contents = magazine["contents"].each()
        return self._draft.number(
            self._name, sum(each["quantity"].whole() for each in contents), span
        )

    def _magazine(self, item: Value) -> None:
        """The card has no spare magazines, so their rounds become loose ones."""
        system = item["system"]
        if item["_id"] and item["_id"].text() in self._in_guns:
            return
        if rounds := self._rounds(system, COUNTS):
            calibre = self._draft.name(system["caliber"].text()) or self._name
            self._draft.gear(Ammo("", calibre, rounds, note=self._name))
            self._draft.assume(_("Rounds in spare magazines count as loose ones."))

    def _damage(self, value: Value, *, bruise: bool) -> int:
        grade, is_bruise = grade_of(value.text())
        if grade is None or is_bruise != bruise:
            self._draft.set_aside(f"{self._name} · {_('Damage')}", value.text())
        return spellings.damage(grade) if grade else LIGHT

    def _weapon(self, system: Value) -> Ranged | Melee:
        kind = system["weaponType"].text().casefold()
        weapon = self._melee(system) if kind == "melee" else self._ranged(system, kind)
        skill = system["skill"].text()
        if (ability := ability_of(skill)) is None:
            self._draft.set_aside(f"{self._name} · {_('Ability')}", skill)
        elif ability != queries.ability_of(weapon):
            weapon = replace(weapon, ability=ability)
        if accuracy := self._number(system["weaponModifier"], ACCURACIES):
            if isinstance(weapon, Melee):
                weapon = replace(weapon, effects=(Effect("percent", accuracy, during="melee"),))
            elif weapon.grenade:
                weapon = replace(weapon, effects=(Effect("percent", accuracy, during="grenade"),))
            else:
                weapon = replace(weapon, accuracy=accuracy)
        return replace(
            weapon,
            penetration=self._number(system["piercing"], PENETRATIONS),
            build=self._number(system["requiredBuild"], REQUIRED_BUILDS),
            held=system["equipped"].flag() and not queries.in_hand(self._draft.card.equipment),
        )

    def _melee(self, system: Value) -> Melee:
        codes = [system[f"damageMelee{successes}"] for successes in (1, 2, 3)]
        bruising = all(grade_of(code.text())[1] for code in codes)
        one, two, three = (self._damage(code, bruise=bruising) for code in codes)
        return Melee(
            "",
            self._name,
            damage=(one, two, three),
            bruising=bruising,
            attack=self._number(system["attackBonus"], WEAPON_BONUSES),
            defence=self._number(system["defenseBonus"], WEAPON_BONUSES),
        )

    def _ranged(self, system: Value, kind: str) -> Ranged:
        weapon = Ranged("", self._name, damage=self._damage(system["damage"], bruise=False))
        ability = ability_of(system["skill"].text())
        if kind == "grenade":
            zones = system["blastZones"].each()
            wide = any(
                _fragments(each) or each["radius"].number() >= _DEFENSIVE_METRES for each in zones
            )
            return replace(weapon, range_class="blade", grenade=True, defensive=wide, jam=0)
        if kind == "thrown" and ability not in _SHOT_WITHOUT_POWDER:
            return replace(weapon, range_class="blade", jam=0)
        subtype = system["rangedSubtype"].text()
        range_class = "bow" if ability in ("bow", "sling") else spellings.range_class(subtype)
        if range_class is None:
            self._draft.set_aside(self._name, subtype)
        jam = self._number(system["jamming"], JAM_NUMBERS, usual=USUAL_JAM)
        magazine = self._magazines.get(system["magazine"].text() or "none", Value(None))
        capacity = magazine["capacity"] if magazine["capacity"].whole() else system["capacity"]
        return replace(
            weapon,
            range_class=range_class or weapon.range_class,
            calibre=self._draft.name(system["caliber"].text()),
            capacity=self._number(capacity, MAGAZINES),
            loaded=self._rounds(magazine, MAGAZINES),
            rate=self._number(system["fireRate"], RATES),
            jam=0 if ability in _SHOT_WITHOUT_POWDER else jam,
        )

    def _armour(self, system: Value) -> ArmourPiece:
        armour = system["armor"]
        durability = self._number(armour["durability"], DURABILITIES)
        wear = self._number(armour["durabilityDamage"], Span(0, durability))
        covers = {}
        for key, rating in armour["ratings"].fields().items():
            if place := spellings.place(key):
                left = max(0, math.floor(rating.number() - armour["damage"][key].number()))
                if reduction := self._draft.number(self._name, left, REDUCTIONS):
                    covers[place] = Plate(reduction, durability=durability, wear=wear)
        penalty = self._number(armour["penalty"], ARMOUR_PENALTIES)
        worn = system["equipped"].flag()
        return ArmourPiece("", self._name, covers=covers, penalty=penalty, worn=worn)
