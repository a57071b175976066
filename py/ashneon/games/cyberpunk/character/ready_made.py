"""The ready-made characters and enemies, worded in the language of the moment."""

from typing import NamedTuple

from msgspec.structs import replace

from ashneon.core.words import _
from ashneon.games.cyberpunk.model.card import Card, StatBlock, Weapon
from ashneon.games.cyberpunk.model.table import Table
from ashneon.games.cyberpunk.model.traits import ATTRIBUTES


class Character(NamedTuple):
    name: str
    role: str
    pitch: str
    attributes: tuple[int, ...]
    """In the order of `ATTRIBUTES`."""
    skills: dict[str, int]
    weapons: tuple[Weapon, ...]
    gear: str

    def card(self, table: Table) -> Card:
        """A card without an id, fitted to the table's rule set."""
        attributes = dict(zip(ATTRIBUTES, self.attributes, strict=True))
        card = Card(
            "",
            self.name,
            self.role,
            weapons=tuple(replace(each, id=str(n)) for n, each in enumerate(self.weapons, 1)),
            boxes=table.rulings.boxes,
            gear=self.gear,
        )
        return table.fitted(
            card.with_levels("attributes", attributes).with_levels("skills", self.skills)
        )


def characters() -> tuple[Character, ...]:
    return (
        Character(
            "Juno",
            _("Gun for hire"),
            _("Shoots first, and sends the invoice after."),
            (5, 4, 3, 3, 3, 3),
            {"firearms": 4, "melee": 2, "dodge": 3, "athletics": 2, "driving": 2, "perception": 3},
            (
                Weapon(_("Heavy pistol"), "firearms", 2, _("The target dives for cover")),
                Weapon(_("Ceramic knife"), "melee", 1),
            ),
            _("Armoured raincoat, two spare magazines, a borrowed motorbike"),
        ),
        Character(
            "Vex",
            _("Hacker"),
            _("Has never met a door that stayed locked."),
            (3, 2, 6, 5, 3, 2),
            {"firearms": 1, "dodge": 3, "stealth": 3, "hacking": 5, "tech": 3, "streetwise": 1},
            (Weapon(_("Taser"), "firearms", 1, _("The target drops what it holds")),),
            _("Home-built deck, signal jammer, three false identities"),
        ),
        Character(
            "Brick",
            _("Bouncer"),
            _("Half steel, and the other half is worse."),
            (6, 6, 2, 2, 2, 3),
            {"brawl": 5, "melee": 3, "firearms": 1, "dodge": 1, "athletics": 2, "intimidation": 4},
            (
                Weapon(_("Hydraulic arm"), "brawl", 2, _("The target is knocked down")),
                Weapon(_("Sawn-off shotgun"), "firearms", 3),
            ),
            _("Crowbar, machine oil, a stray cat"),
        ),
        Character(
            "Saint",
            _("Street doctor"),
            _("Patches up anyone, and knows what they owe."),
            (2, 3, 5, 3, 5, 3),
            {"first_aid": 5, "melee": 2, "dodge": 2, "tech": 1, "persuasion": 3, "streetwise": 3},
            (Weapon(_("Laser scalpel"), "melee", 2),),
            _("Trauma kit, unlabelled pills, a notebook of debts"),
        ),
    )


def enemies() -> tuple[StatBlock, ...]:
    """Each: both Prowesses, Resistance, attack, Dodge, boxes, then the weapon."""
    return (
        StatBlock(_("Ganger"), 3, 2, 2, 2, 2, 5, _("Cheap pistol"), "firearms", 1),
        StatBlock(
            _("Bruiser"),
            4,
            1,
            4,
            3,
            1,
            8,
            _("Steel pipe"),
            "melee",
            2,
            _("The target is knocked down"),
        ),
        StatBlock(_("Guard"), 4, 3, 3, 3, 2, 8, _("Submachine gun"), "firearms", 3),
        StatBlock(
            _("Drone"),
            4,
            4,
            1,
            2,
            4,
            3,
            _("Taser"),
            "firearms",
            1,
            _("The target drops what it holds"),
        ),
        StatBlock(_("Assassin"), 6, 5, 4, 5, 5, 10, _("Arm blades"), "melee", 3),
    )
