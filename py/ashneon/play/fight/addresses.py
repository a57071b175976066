"""The fields that a fight's screens have in every game. A game subclasses each, with its tag."""

from typing import Annotated, Any, NamedTuple

from msgspec.structs import replace

from ashneon.core.model import MAX_CARDS, Id, Name, at_most
from ashneon.core.moves import Outcome, T
from ashneon.core.words import _
from ashneon.kit.actions import Screen
from ashneon.kit.controls import icon
from ashneon.kit.game import GameScreen, Tab
from ashneon.play.encounters.model import Entrance, GroupSize, Harm
from ashneon.play.fight.model import CardOrNone

CardList = Annotated[str, at_most(40 * MAX_CARDS)]


class OrderScreen(GameScreen[T], tag=False):
    open: CardOrNone = ""
    """The fighter whose controls show."""


class SeveralScreen(GameScreen[T], tag=False):
    cards: Annotated[tuple[Id, ...], at_most(MAX_CARDS)] = ()
    harm: Harm = 1


class AfterScreen(GameScreen[T], tag=False):
    taking: Name = ""
    """The thing whose takers show, as its owner's id and its own with a dot between."""


class FighterPicker(GameScreen[T], tag=False):
    flipped: CardList = ""
    """The ids, joined by dots, whose switch is not as it was offered."""


class EnemyForm(GameScreen[T], tag=False):
    picker: Screen | None = None
    """The choice of fighters to go back to."""
    encounter: Name = ""
    """The prepared encounter that the enemies are for, if they are not to appear at once."""
    count: GroupSize = 1
    group: Name = ""
    """The encounter's group that is being changed."""
    entrance: Entrance = Entrance()


class EncountersScreen(GameScreen[T], tag=False):
    """The list, or with `encounter` the editor of one."""

    encounter: Name = ""

    def tab(self) -> Tab:
        return Tab(
            "encounters", _("Prepared encounters"), icon("map"), self, "prepare", for_gm=True
        )

    def after(self, outcome: Outcome[T]) -> Screen:
        return replace(self, encounter=outcome.new_card or self.encounter)


class FightScreens(NamedTuple):
    """A game's subclasses, by which the shared pages lead to each other."""

    order: type[OrderScreen[Any]]
    picker: type[FighterPicker[Any]]
    enemies: type[EnemyForm[Any]]
    encounters: type[EncountersScreen[Any]]
    several: type[SeveralScreen[Any]]
    after: type[AfterScreen[Any]]
