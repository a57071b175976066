"""The `equipment` of a NeuroshimaCardManager save."""

from typing import NamedTuple

from msgspec.structs import replace

from ashneon.core.outside_json import Value
from ashneon.core.span import Span
from ashneon.core.text import signed, simplified
from ashneon.core.words import _
from ashneon.games.neuroshima.importing import spellings
from ashneon.games.neuroshima.importing.draft import Draft, first_number, listed
from ashneon.games.neuroshima.model.gear import (
    ACCURACIES,
    COUNTS,
    JAM_NUMBERS,
    MAGAZINES,
    PRICES,
    WEAPON_BONUSES,
    ArmourPiece,
    Gear,
    Item,
    Melee,
    Plate,
    Ranged,
)
from ashneon.games.neuroshima.rules.firearms import RATES, USUAL_JAM
from ashneon.games.neuroshima.rules.gear import ARMOUR_PENALTIES, REQUIRED_BUILDS
from ashneon.games.neuroshima.rules.hits import DURABILITIES, PENETRATIONS, REDUCTIONS
from ashneon.games.neuroshima.rules.reputation import SHOWPIECE_POINTS

_BONUSES = {"atak": "attack", "obrona": "defence", "inicjatywa": "initiative", "grupa": "group"}
_SHOOTING = ("pistols", "rifles", "machine_guns")


class Penalty(NamedTuple):
    """`points` are added to an attribute, and `percent` makes a test harder."""

    name: str
    points: int = 0
    percent: int = 0

    def __str__(self) -> str:
        return f"{self.name} {signed(self.points or self.percent)}{'%' if self.percent else ''}"


def penalty_of(value: Value) -> Penalty:
    name, kind, amount = value["name"].text(), value["type"].text(), value["value"].whole()
    # The oldest shape has no type.
    in_points = simplified(kind) in ("attribute", "atrybut") if kind else amount < 0
    return Penalty(name, points=amount) if in_points else Penalty(name, percent=amount)


def read_equipment(draft: Draft, equipment: Value) -> None:
    for part in ("weapons", "armor", "backpack"):
        for item in equipment[part].each():
            draft.gear(_Reader(draft, item).gear(worn=part == "armor"))
    medicine = draft.card.diseases[0].medicine if draft.card.diseases else _("Medicine")
    for key, name, daily in (
        ("drugs", medicine, 0),
        ("food", _("Food"), 1),
        ("water", _("Water"), 1),
    ):
        if count := draft.number(name, equipment["supplies"][key].whole(), COUNTS):
            draft.gear(Item("", name, count, daily=daily))
    draft.assume(_("The program saves no gambles and no weights, so they are 0."))


class _Reader:
    def __init__(self, draft: Draft, item: Value) -> None:
        self._draft, self._item, self._stats = draft, item, item["stats"]
        self._name = draft.name(item["name"].text())

    def gear(self, *, worn: bool) -> Gear:
        item, stats = self._item, self._stats
        penalties = [penalty_of(each) for each in stats["penalties"].each()]
        gear: Gear
        match item["type"].text().upper():
            case "RANGEDWEAPON":
                gear = self._ranged(penalties)
            case "HANDWEAPON":
                gear = self._melee()
            case "ARMOR":
                gear = self._armour(penalties, worn)
            case _:
                gear = Item("", self._name)
        features = (
            ": ".join(filter(None, (each["name"].text(), each["description"].text())))
            for key in ("specials", "features")
            for each in stats[key].each()
        )
        gear = replace(
            gear,
            count=self._number(item["quantity"], COUNTS, usual=1),
            price=self._number(item["price"], PRICES),
            reputation=self._number(stats["reputation"], SHOWPIECE_POINTS),
            note=self._draft.text(self._name, item["description"].text(), *features),
        )
        left = (*map(str, penalties), *stats.unread(_ignored), *item.unread(_ignored))
        self._draft.set_aside(self._name, listed(left))
        return gear

    def _number(self, value: Value, span: Span, usual: int = 0) -> int:
        label = f"{self._name} · {value.path.rpartition('.')[2].lower()}"
        return self._draft.number(label, value.whole(usual), span)

    def _in_text(self, key: str, span: Span, usual: int) -> int:
        """The oldest shape keeps these as the player typed them."""
        text, label = self._stats[key].text(), f"{self._name} · {key}"
        number = first_number(text, usual)
        if text not in (str(number), f"{number}-20", f"{number}–20"):
            self._draft.set_aside(label, text)
        return self._draft.number(label, number, span)

    def _damage(self, count: int) -> list[int]:
        """Empty if the file has none that the card knows. One grade stands for all three."""
        value = self._stats["damage"]
        names = [
            each.text() for each in (value.each() if isinstance(value.plain, list) else [value])
        ]
        grades = [spellings.damage(grade) for name in names if (grade := spellings.grade(name))]
        if len(grades) != len(names) or len(grades) not in (1, count):
            self._draft.set_aside(f"{self._name} · {_('Damage')}", listed(names))
        if not grades:
            self._draft.assume(_("{name} gets the usual damage.").format(name=self._name))
        return (grades + grades[-1:] * count)[:count]

    def _build(self) -> int:
        needed = self._stats["requirement"]
        if not isinstance(needed.plain, dict):
            return self._number(needed, REQUIRED_BUILDS)
        if needed["name"] and spellings.attribute(str(needed["name"].plain)) != "build":
            return 0
        needed.skip("name")
        return self._number(needed["value"], REQUIRED_BUILDS)

    def _ranged(self, penalties: list[Penalty]) -> Ranged:
        """A penalty to shooting becomes its accuracy, which is a penalty too: the sign stays."""
        self._draft.assume(
            _("It saves no range class or ability, so every gun counts as a pistol.")
        )
        aim = [each for each in penalties if each.percent and _is_aim(each.name)][:1]
        penalties[:] = [each for each in penalties if each not in aim]
        stats, accuracy = self._stats, sum(each.percent for each in aim)
        weapon = Ranged(
            "",
            self._name,
            penetration=self._number(stats["penetration"], PENETRATIONS),
            build=self._build(),
            accuracy=self._draft.number(self._name, accuracy, ACCURACIES),
            calibre=self._draft.name(stats["bullet"].text()),
            capacity=self._in_text("magazine", MAGAZINES, 0),
            loaded=self._number(stats["ammunition"], MAGAZINES),
            rate=self._number(stats["rateOfFire"], RATES),
            jam=self._in_text("jam", JAM_NUMBERS, USUAL_JAM),
        )
        if not stats["jam"]:
            words = _("{name} has no jam number, and gets {number}.")
            self._draft.assume(words.format(name=self._name, number=USUAL_JAM))
        return replace(weapon, damage=(self._damage(1) or [weapon.damage])[0])

    def _melee(self) -> Melee:
        self._draft.assume(_("Every hand weapon uses Melee weapons."))
        penetration = self._number(self._stats["penetration"], PENETRATIONS)
        weapon = Melee("", self._name, penetration=penetration, build=self._build())
        for bonus in self._stats["dexBonus"].each():
            if field := _BONUSES.get(simplified(str(bonus["name"].plain))):
                bonus.skip("name")
                weapon = replace(weapon, **{field: self._number(bonus["value"], WEAPON_BONUSES)})
        return replace(weapon, damage=tuple(self._damage(3)) or weapon.damage)

    def _armour(self, penalties: list[Penalty], worn: bool) -> ArmourPiece:
        state, locations = self._stats["durability"], self._stats["locations"]
        durability = self._number(state["max"], DURABILITIES)
        wear = durability - self._number(state["current"], Span(0, durability), usual=durability)
        if isinstance(locations.plain, dict):
            rows = [(name, each, Value(None)) for name, each in locations.fields().items()]
        else:
            rows = [
                ((each["name"] or each["location"]).text(), each["armor"], each["cutting"])
                for each in locations.each()
            ]
        piece = ArmourPiece("", self._name, penalty=0, worn=worn)
        for name, armour, cutting in rows:
            reduction, other = (self._number(each, REDUCTIONS) for each in (armour, cutting))
            if (place := spellings.place(name)) is None:
                self._draft.set_aside(f"{self._name} · {name}", reduction)
            elif reduction or other:
                plate = Plate(reduction, other or None, durability, wear)
                piece = replace(piece, covers=piece.covers | {place: plate})
        for each in penalties:
            attribute = spellings.attribute(each.name)
            if attribute and 0 < each.percent <= ARMOUR_PENALTIES.high:
                penalties.remove(each)
                return replace(piece, penalty=each.percent, attribute=attribute)
        return piece


def _is_aim(name: str) -> bool:
    return simplified(name) == "celnosc" or spellings.stat(name) in _SHOOTING


def _ignored(key: str) -> bool:
    return key == "type"
