"""A character, and the short stat block that enemies are made from."""

from typing import Annotated

from msgspec.structs import replace

from ashneon.core.log import as_key, in_words
from ashneon.core.merging import Amount, Merging
from ashneon.core.model import Id, Line, Model, Name, Text, at_most, within
from ashneon.core.span import Span
from ashneon.core.words import N_
from ashneon.games.cyberpunk.model.traits import MENTAL, PHYSICAL, RESISTANCE, Kind, WeaponSkill
from ashneon.games.cyberpunk.rules.attack import ARMOUR, WEAPON_DAMAGE
from ashneon.games.cyberpunk.rules.health import Health, State
from ashneon.play.conditions.model import Conditions
from ashneon.play.secrets.model import Side

ATTRIBUTE = Span(1, 8)
SKILL = Span(0, 8)
LEVELS: dict[Kind, Span] = {"attributes": ATTRIBUTE, "skills": SKILL}
BOXES = Span(1, 30)
FILLED = Span(0, BOXES.high)
MAX_WEAPONS = 12
MAX_TRAITS = 40
MAX_SPARE = 800  # full lists in every rule set that a table can hold

AttributeLevel = Annotated[int, within(ATTRIBUTE)]
SkillLevel = Annotated[int, within(SKILL)]
Boxes = Annotated[int, within(BOXES)]
TurnsLeft = Annotated[int, within(Span(0, ATTRIBUTE.high))]
WeaponDamage = Annotated[int, within(WEAPON_DAMAGE)]
Armour = Annotated[int, within(ARMOUR)]
Filled = Annotated[int, within(FILLED)]
AttributeLevels = Annotated[tuple[tuple[Name, AttributeLevel], ...], at_most(MAX_TRAITS)]
SkillLevels = Annotated[tuple[tuple[Name, SkillLevel], ...], at_most(MAX_TRAITS)]


class Weapon(Model):
    name: Name = ""
    skill: WeaponSkill = "firearms"
    damage: WeaponDamage = 0
    tie: Line = ""
    """What happens when the attack and the defence tie."""
    id: Annotated[str, at_most(32)] = ""
    """One on a card has one."""

    @property
    def logged_name(self) -> str:
        return self.name or as_key(
            N_("Unarmed") if replace(self, id="") == UNARMED else N_("Weapon")
        )

    @property
    def label(self) -> str:
        return in_words(self.logged_name)


UNARMED = Weapon(skill="brawl")


class Card(Model, cache_hash=True):
    """Levels are (key, level) pairs sorted by key; one at its lowest is left out."""

    MERGING = Merging(
        public=(
            *("name", "role", "enemy", "gm", "attributes", "skills", "weapons", "gear"),
            *("boxes", "damage", "state", "turns_left", "treated", "conditions", "armour"),
            *("spare_attributes", "spare_skills", "own_boxes", "spare_damage"),
            *("passer_by", "hidden", "cover_name"),
        ),
        reach={"notes": "private"},
        together=(("damage", "state", "turns_left"),),
        pairs=("attributes", "skills", "spare_attributes", "spare_skills"),
        lists=("gear",),
        amounts={"damage": Amount(N_("Damage"), FILLED, larger=True)},
        secret="secret",
    )

    id: Id
    name: Name = ""
    role: Name = ""
    enemy: bool = False
    attributes: AttributeLevels = ()
    skills: SkillLevels = ()
    weapons: Annotated[tuple[Weapon, ...], at_most(MAX_WEAPONS)] = ()
    boxes: Boxes = 8
    damage: Filled = 0
    state: State = "up"
    turns_left: TurnsLeft = 0
    treated: bool = False
    gear: Text = ""
    notes: Text = ""
    conditions: Conditions = ()
    gm: bool = False
    """One of the GM's own characters, which is neither in the party nor an enemy."""
    armour: Armour = 0
    spare_attributes: Annotated[tuple[tuple[Name, AttributeLevel], ...], at_most(MAX_SPARE)] = ()
    spare_skills: Annotated[tuple[tuple[Name, SkillLevel], ...], at_most(MAX_SPARE)] = ()
    """Levels that the rule set in play does not list."""
    own_boxes: Filled = 0
    """A number that was set for this card, while the rule set gives it its boxes."""
    spare_damage: Filled = 0
    """What a rule set with fewer boxes had no room for. It lasts until the damage changes."""
    passer_by: bool = False
    hidden: bool = False
    cover_name: Name = ""

    @property
    def secret(self) -> bool:
        return self.gm or self.enemy

    @property
    def side(self) -> Side:
        return "enemy" if self.enemy else "gm" if self.gm else "party"

    def levels(self, kind: Kind) -> dict[str, int]:
        return dict(self.attributes if kind == "attributes" else self.skills)

    def level(self, kind: Kind, key: str) -> int:
        return self.levels(kind).get(key, LEVELS[kind].low)

    def with_levels(self, kind: Kind, changes: dict[str, int]) -> "Card":
        levels = self.levels(kind) | changes
        pairs = sorted(pair for pair in levels.items() if pair[1] != LEVELS[kind].low)
        return replace(self, **{kind: tuple(pairs)})

    @property
    def arms(self) -> tuple[Weapon, ...]:
        return (*self.weapons, UNARMED)

    @property
    def health(self) -> Health:
        resistance = self.level("attributes", RESISTANCE)
        return Health(
            self.boxes, resistance, self.damage, self.state, self.turns_left, self.treated
        )

    def with_health(self, health: Health) -> "Card":
        boxes, _resistance, damage, state, turns_left, treated = health
        spare = self.spare_damage if damage == self.damage else 0
        return replace(
            self,
            boxes=boxes,
            damage=damage,
            state=state,
            turns_left=turns_left,
            treated=treated,
            spare_damage=spare,
        )

    def resized(self, boxes: int) -> "Card":
        """By a rule set, which must be able to give the damage back."""
        if boxes == self.boxes:
            return self
        damage = FILLED.clamp(self.damage + self.spare_damage)
        health = self.health._replace(damage=damage).resized(boxes)
        spare = damage - health.damage if self.state == "up" else 0
        return replace(self.with_health(health), spare_damage=spare)


class StatBlock(Model):
    name: Name = ""
    physical: AttributeLevel = 3
    mental: AttributeLevel = 2
    resistance: AttributeLevel = 2
    attack: SkillLevel = 2
    """The level in the weapon's skill."""
    dodge: SkillLevel = 2
    boxes: Boxes = 8
    weapon: Name = ""
    skill: WeaponSkill = "firearms"
    damage: WeaponDamage = 2
    tie: Line = ""
    armour: Armour = 0

    @property
    def id(self) -> str:
        return self.name

    def card(self, card_id: str, name: str) -> Card:
        weapon = Weapon(self.weapon, self.skill, self.damage, self.tie)
        weapons = () if weapon == UNARMED else (replace(weapon, id="1"),)
        attributes = {PHYSICAL: self.physical, MENTAL: self.mental, RESISTANCE: self.resistance}
        card = Card(
            card_id, name, enemy=True, weapons=weapons, boxes=self.boxes, armour=self.armour
        )
        return card.with_levels("attributes", attributes).with_levels(
            "skills", {"dodge": self.dodge, self.skill: self.attack}
        )
