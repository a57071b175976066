"""The attributes and skills that a new table starts with.

Their keys are the same on every table, so cards travel between tables and languages. A trait
that a table adds is keyed by the name it was first given, so a card carries that name with it.
"""

from typing import Annotated, Literal

from msgspec import Meta

from ashneon.core.log import as_key
from ashneon.core.model import NAME_LENGTH
from ashneon.core.words import N_, _

Kind = Literal["attributes", "skills"]
WeaponSkill = Annotated[str, Meta(min_length=1, max_length=NAME_LENGTH)]

PHYSICAL = "physical_prowess"
MENTAL = "mental_prowess"
RESISTANCE = "physical_resistance"
FIRST_AID = "first_aid"
NO_SKILL = "-"
"""For a defence that is rolled on an attribute alone."""

ATTRIBUTES = {
    PHYSICAL: N_("Physical Prowess"),
    RESISTANCE: N_("Physical Resistance"),
    MENTAL: N_("Mental Prowess"),
    "mental_resistance": N_("Mental Resistance"),
    "social_prowess": N_("Social Prowess"),
    "social_resistance": N_("Social Resistance"),
}
SKILLS = {
    "firearms": N_("Firearms"),
    "melee": N_("Melee"),
    "brawl": N_("Brawl"),
    "dodge": N_("Dodge"),
    FIRST_AID: N_("First Aid"),
    "athletics": N_("Athletics"),
    "stealth": N_("Stealth"),
    "hacking": N_("Hacking"),
    "tech": N_("Tech"),
    "driving": N_("Driving"),
    "perception": N_("Perception"),
    "persuasion": N_("Persuasion"),
    "intimidation": N_("Intimidation"),
    "streetwise": N_("Streetwise"),
}
# The rules name these, so no table can do without them.
FIXED: dict[Kind, tuple[str, ...]] = {
    "attributes": (PHYSICAL, RESISTANCE, MENTAL),
    "skills": ("firearms", "melee", "brawl", "dodge", FIRST_AID),
}
STANDARD = ATTRIBUTES | SKILLS

_PAIRED = {
    **dict.fromkeys((FIRST_AID, "hacking", "tech", "perception"), MENTAL),
    **dict.fromkeys(("persuasion", "intimidation", "streetwise"), "social_prowess"),
}


def offered_attribute(skill: str) -> str:
    """The sheet's usual attribute for a skill. The GM may name any other."""
    return _PAIRED.get(skill, PHYSICAL)


def logged_trait(key: str) -> str:
    return as_key(STANDARD[key]) if key in STANDARD else key


def usual_name(key: str) -> str:
    """A standard trait's name in the reader's language. Any other key is a name already."""
    return _(STANDARD[key]) if key in STANDARD else key
