"""Four characters to start with, each legal under the rules of creation, and none overloaded."""

from ashneon.core.words import _
from ashneon.games.neuroshima.gear.samples import outfit
from ashneon.games.neuroshima.model.card import Card, OwnAbility, Trick
from ashneon.games.neuroshima.rules.creation import STARTING_GAMBLES
from ashneon.games.neuroshima.rules.effects import Effect
from ashneon.games.neuroshima.rules.reputation import STARTING_REPUTATION


def characters() -> tuple[Card, ...]:
    """In the user's language, since from here on the words are theirs."""
    return _medic(), _gunfighter(), _tracker(), _trader()


def _medic() -> Card:
    chemistry = _("Chemistry")
    return Card(
        id="mags",
        name="Mags Corvin",
        origin="outpost",
        profession=_("Field medic"),
        specialisation="technician",
        attributes=(9, 12, 11, 13, 16),
        abilities={
            "car": 1,
            "pistols": 3,
            "persuasion": 2,
            "reading_emotions": 2,
            "pain_resistance": 1,
            "vigilance": 2,
            "first_aid": 4,
            "treating_wounds": 4,
            "treating_diseases": 2,
            "electronics": 1,
            chemistry: 3,
        },
        own_abilities=(OwnAbility(chemistry, knowledge=True),),
        tricks=(
            Trick(
                _("Rag and wire"),
                requires=({"first_aid": 4},),
                effects=(Effect("percent", -20, "first_aid", when=_("without a kit")),),
            ),
        ),
        gear=_("Doctor’s bag\nHalf a bottle of spirit"),
        equipment=outfit("pistol", mm9=9, bandage=4, food=3, water=3),
        reputation={"colorado": STARTING_REPUTATION},
        gambles=STARTING_GAMBLES,
    )


def _gunfighter() -> Card:
    return Card(
        id="dutch",
        name="Dutch Okafor",
        origin="hegemony",
        profession=_("Convoy guard"),
        specialisation="warrior",
        attributes=(15, 15, 12, 11, 8),
        abilities={
            "condition": 2,
            "brawling": 3,
            "truck": 1,
            "pistols": 4,
            "rifles": 4,
            "machine_guns": 1,
            "intimidation": 3,
            "pain_resistance": 3,
            "resolve": 1,
            "morale": 1,
            "vigilance": 1,
            "gunsmithing": 2,
        },
        tricks=(
            Trick(
                _("Sea legs on wheels"),
                requires=({"pistols": 4, "rifles": 4}, {"agility": 13}),
                effects=(Effect("percent", -30, "pack:pistols", when=_("from a moving vehicle")),),
            ),
        ),
        gear=_("Welding goggles"),
        equipment=outfit("rifle", "pistol", "knife", "jacket", mm556=14, food=3, water=3),
        reputation={"hegemony": STARTING_REPUTATION},
        gambles=STARTING_GAMBLES,
    )


def _tracker() -> Card:
    return Card(
        id="tally",
        name="Tally",
        origin="desert",
        profession=_("Water finder"),
        specialisation="ranger",
        attributes=(12, 13, 9, 16, 11),
        abilities={
            "climbing": 2,
            "bow": 3,
            "sense_of_direction": 2,
            "setting_traps": 1,
            "tracking": 4,
            "listening": 1,
            "lookout": 3,
            "vigilance": 2,
            "sneaking": 3,
            "hiding": 2,
            "camouflage": 1,
            "hunting": 2,
            "terrain_lore": 1,
            "finding_water": 2,
            "first_aid": 1,
        },
        tricks=(
            Trick(
                _("Dust reader"),
                requires=({"lookout": 3}, {"perception": 14}),
                effects=(
                    Effect("ability", on="lookout", of="tracking", when=_("in open country")),
                ),
            ),
        ),
        gear=_("Cracked binoculars\nSand-coloured tarp"),
        equipment=outfit("bow", "knife", arrows=11, food=3, water=5),
        reputation={"nevada": STARTING_REPUTATION},
        gambles=STARTING_GAMBLES,
    )


def _trader() -> Card:
    return Card(
        id="silas",
        name="Silas Penny",
        origin="vegas",
        profession=_("Junk dealer"),
        specialisation="hustler",
        attributes=(9, 14, 15, 11, 12),
        abilities={
            "car": 3,
            "pickpocketing": 2,
            "lockpicking": 3,
            "sleight_of_hand": 2,
            "pistols": 2,
            "intimidation": 1,
            "persuasion": 4,
            "leadership": 1,
            "reading_emotions": 3,
            "bluff": 4,
            "animal_care": 1,
            "sneaking": 2,
        },
        tricks=(
            Trick(
                _("Friend of a friend"),
                requires=({"persuasion": 4, "bluff": 4},),
                effects=(Effect("reroll", on="persuasion", of="test", once=True),),
            ),
        ),
        gear=_("Lockpicks\nMarked cards\nSuitcase of dead batteries"),
        equipment=outfit("pistol", "torch", mm9=5, food=3, water=3),
        reputation={"vegas": STARTING_REPUTATION},
        gambles=STARTING_GAMBLES,
    )
