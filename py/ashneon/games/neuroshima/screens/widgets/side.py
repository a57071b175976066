"""The base of the screens that roll a test."""

from typing import Literal

from ashneon.core.model import Name
from ashneon.games.neuroshima.model.card import Level, Percent
from ashneon.games.neuroshima.model.choices import Ability, Faces, SideChoice
from ashneon.games.neuroshima.rules.character import Attribute
from ashneon.games.neuroshima.rules.ladder import Difficulty
from ashneon.kit.actions import Screen


class Side(Screen, tag="side"):
    """A screen that holds a `SideChoice`, with the state of its picker and its keypad."""

    card: str = ""
    stat: Name = "build"
    instead: Attribute | Literal[""] = ""
    attribute: Level = 12
    ability: Ability = 0
    bare: bool = False
    difficulty: Difficulty = Difficulty.NORMAL
    left_out: tuple[str, ...] = ()
    extra: Percent = 0
    picking: bool = False
    search: Name = ""
    my_dice: bool = False
    faces: Faces = ()

    def choice(self) -> SideChoice:
        return SideChoice(*(getattr(self, field) for field in SideChoice.__struct_fields__))

    def chosen(self) -> dict[str, object]:
        """The fields of a side alone, to carry them to another kind of screen."""
        return {field: getattr(self, field) for field in Side.__struct_fields__[1:]}
