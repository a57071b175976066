"""The base of the screens that roll a test."""

from typing import Literal

from msgspec import field
from msgspec.structs import replace

from ashneon.core.model import Name
from ashneon.core.moves import Outcome
from ashneon.games.neuroshima.checks.choices import Ability, Faces, Goal, GroupChoice, SideChoice
from ashneon.games.neuroshima.checks.opposed_entries import Opposed
from ashneon.games.neuroshima.model.card import Level, Percent
from ashneon.games.neuroshima.model.table import Table
from ashneon.games.neuroshima.rules.character import Attribute
from ashneon.games.neuroshima.rules.ladder import Difficulty
from ashneon.kit.actions import Screen
from ashneon.kit.game import GameScreen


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
    real_dice: bool = field(default=False, name="my_dice")
    faces: Faces = ()

    def choice(self) -> SideChoice:
        return SideChoice(*(getattr(self, name) for name in SideChoice.__struct_fields__))

    def chosen(self) -> dict[str, object]:
        """The fields of a side alone, to carry them to another kind of screen."""
        return {name: getattr(self, name) for name in Side.__struct_fields__[1:]}


class Group(GameScreen[Table], tag="group"):
    stat: Name = "vigilance"
    difficulty: Difficulty = Difficulty.NORMAL
    goal: Goal = "two"
    extra: Percent = 0
    combat: bool = False
    no_penalties: bool = field(default=False, name="unburdened")
    absent: tuple[str, ...] = ()
    picking: bool = False
    search: Name = ""
    page: int = 0
    secret: bool = False

    def rolls_in_secret(self) -> bool:
        return self.secret

    def choice(self) -> GroupChoice:
        side = SideChoice(stat=self.stat, difficulty=self.difficulty, extra=self.extra)
        return GroupChoice(side, self.goal, self.combat, self.no_penalties)


class OpposedTest(Side, GameScreen[Table], tag="opposed"):
    """Its own fields are the side that is open for changes; the rival waits in `other`.

    `second_leads` says that the second side's real dice were entered first.
    """

    other: Side = Side()
    second_open: bool = False
    second_leads: bool = False
    combat: bool = False
    calling: bool | None = None
    """Whether the player's side is rolled on a phone; by default, as in the last opposed test."""
    secret: bool = False

    def rolls_in_secret(self) -> bool:
        return self.secret

    def sides(self) -> tuple[Side, Side]:
        own = replace(Side(), **self.chosen())
        return (self.other, own) if self.second_open else (own, self.other)

    def turned(self) -> "OpposedTest":
        own = replace(Side(), **self.chosen())
        return replace(self, **self.other.chosen(), other=own, second_open=not self.second_open)

    def after(self, outcome: Outcome[Table]) -> Screen:
        """The dice are spent. What was left out comes back, unless a draw calls for a new roll."""
        [entry] = outcome.entries
        if not isinstance(entry, Opposed):
            return replace(self, faces=(), left_out=())
        spent = {"faces": ()} if entry.winner == "draw" else {"faces": (), "left_out": ()}
        then = replace(self, **spent, other=replace(self.other, **spent))
        # The keys go back to whoever began with them.
        real = any(roll.real_dice for roll in (entry.first, entry.second) if roll)
        return then.turned() if real and then.second_open != then.second_leads else then


class Tray(Side, GameScreen[Table], tag="dice"):
    """Without a `stat`, it opens on what the card last rolled."""

    goal: Goal = "two"
    combat: bool = False
    secret: bool = False

    def rolls_in_secret(self) -> bool:
        return self.secret


class AskedTest(Side, GameScreen[Table], tag="asked"):
    """The GM's call, on a phone."""
