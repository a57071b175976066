"""What the fight that all games share asks of a game: a `FightTable`, and its `FightRules`."""

from collections.abc import Callable, Collection, Sequence
from typing import Any, Generic, Protocol, Self, TypeVar

from ashneon.core.dice import Dice
from ashneon.core.log import Entry
from ashneon.core.model import Model, Named
from ashneon.core.moves import Table
from ashneon.play.conditions.model import Bearer, Condition
from ashneon.play.encounters.model import Encounter
from ashneon.play.fight.entries import Aftermath, FightEvent
from ashneon.play.fight.model import F, TurnOrder


class FightTable(Table, Protocol):
    @property
    def everyone(self) -> Sequence[Bearer]:
        """The characters and the enemies."""

    @property
    def fight(self) -> TurnOrder[Any] | None: ...

    @property
    def templates(self) -> Sequence[Named]: ...

    @property
    def encounters(self) -> Sequence[Encounter[Named]]: ...

    def with_card(self, card: Any) -> Self: ...

    def with_conditions(self, card: str, conditions: tuple[Condition, ...]) -> Self: ...


Fighting = TypeVar("Fighting", bound=FightTable)
C = TypeVar("C", bound=Named)
Step = tuple[Fighting, tuple[Entry, ...]]
"""A table after a part of a move, and what that part logged."""


class FightRules(Model, Generic[Fighting, C, F]):
    """`C` is the game's card, and `F` its record of a fighter."""

    block: type[Named]
    """The game's stat block."""
    ready_blocks: Callable[[], Sequence[Named]]
    noted: Callable[[FightEvent, str, str], Entry]
    """The log's entry for an event, its subject and a detail."""
    candidates: Callable[[Fighting], Sequence[C]]
    """The cards that can be put into a fight."""
    is_enemy: Callable[[C], bool]
    is_expected: Callable[[C], bool]
    """Whether a new fight includes the card unless the GM says otherwise."""
    able: Callable[[Fighting], Collection[str]]
    """The ids of those who take turns."""
    with_enemies: Callable[[Fighting, Any, list[str]], Fighting]
    """With an enemy of the stat block for each name."""
    as_card: Callable[[Fighting, Any, str], C]
    """A card of the stat block and that name, which is no enemy."""
    wounded: Callable[[C, int], C]
    """A new enemy that enters with so much harm, in the game's own measure."""
    hurt: Callable[[Fighting, Sequence[str], int, Dice], Step[Fighting]]
    """So much harm to each of several fighters."""
    aftermath: Callable[[Fighting], Aftermath]
    """Of the fight that is about to end."""
    without_enemies: Callable[[Fighting, Collection[str], Dice], Step[Fighting]]
    settle: Callable[[Fighting, Dice], Step[Fighting]]
    """After a change to the order, give the turn to someone if nobody has it."""
    pass_turn: Callable[[Fighting, Dice], Step[Fighting]]
    turn_given: Callable[[Fighting], Step[Fighting]]
    """Begin the turn of someone who acts out of order."""
    rescored: Callable[[list[F], F, int, Dice], tuple[F, ...]]
    """The other fighters, with this one placed among them by a new score."""
    before_end: Callable[[Fighting], Fighting]
    """Close what is still open when the fight ends."""
    check_free: Callable[[Fighting], object] = lambda table: None
    """Refuse while something must be dealt with before the order can change."""
    ties_parted: Callable[[Fighting, Sequence[F], Sequence[F]], tuple[Entry, ...]] = lambda *_: ()
    """The log's lines on dice that `rescored` threw, given the others before it and the order."""


_RULES: dict[type, FightRules[Any, Any, Any]] = {}


def set_rules(table: type[Fighting], rules: FightRules[Fighting, C, F]) -> None:
    _RULES[table] = rules


def rules_of(table: Fighting) -> FightRules[Fighting, Any, Any]:
    return _RULES[type(table)]


def bystanders(table: FightTable) -> list[Any]:
    fighting = set(table.fight.ids() if table.fight else ())
    return [card for card in rules_of(table).candidates(table) if card.id not in fighting]


def known_templates(table: FightTable) -> dict[str, Any]:
    """By name. One that the table has saved takes the place of a ready-made one."""
    return {block.name: block for block in (*rules_of(table).ready_blocks(), *table.templates)}
