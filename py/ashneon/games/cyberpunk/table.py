"""One group's saved game: its cards, its own rules and its fight."""

from typing import Annotated, Literal

from msgspec.structs import replace

from ashneon.core.model import (
    MAX_CARDS,
    Id,
    Model,
    Name,
    at_most,
    check_known,
    check_unique,
    find,
    swap,
    within,
)
from ashneon.core.refusal import Refusal
from ashneon.core.span import Span
from ashneon.core.words import _
from ashneon.games.cyberpunk.card import (
    ATTRIBUTE,
    LEVELS,
    MAX_TRAITS,
    MAX_WEAPONS,
    Boxes,
    Card,
    StatBlock,
)
from ashneon.games.cyberpunk.rules.initiative import LONGEST_ROLL_OFF, Initiative
from ashneon.games.cyberpunk.rules.pool import FACE, Sixes
from ashneon.games.cyberpunk.throws import Exchange
from ashneon.games.cyberpunk.traits import ATTRIBUTES, FIXED, SKILLS, Kind, usual_name

ROUND = Span(1, 9999)
SCORE = Span(1, 99)
MAX_TEMPLATES = 40

Score = Annotated[int, within(SCORE)]
Round = Annotated[int, within(ROUND)]
CardOrNone = Annotated[str, at_most(32)]
"""A card's id, or "" for nobody."""
InitiativeRuling = Literal["fight", "round"]


class Rulings(Model):
    sixes: Sixes = "again"
    ones_count: bool = False
    initiative: InitiativeRuling = "fight"
    boxes: Boxes = 8


class Trait(Model):
    """An attribute or a skill. `name` is set once the table has renamed it."""

    key: Name
    name: Name = ""

    @property
    def label(self) -> str:
        return self.name or usual_name(self.key)


class Fighter(Model, cache_hash=True):
    card: Id
    score: Score
    prowess: Annotated[int, within(Span(2 * ATTRIBUTE.low, 2 * ATTRIBUTE.high))]
    die: Annotated[int, within(Span(0, FACE.high))] = 0
    """0 for a score that was typed in."""
    roll_off: Annotated[tuple[Annotated[int, within(FACE)], ...], at_most(LONGEST_ROLL_OFF)] = ()
    weapon: Annotated[int, within(Span(0, MAX_WEAPONS))] = 0
    """The one last used, as an index into the card's `arms`."""

    @property
    def initiative(self) -> Initiative:
        return Initiative(self.score, self.prowess, self.roll_off)


class Fight(Model):
    round: Round = 1
    order: Annotated[tuple[Fighter, ...], at_most(MAX_CARDS)] = ()
    acting: CardOrNone = ""
    done: Annotated[tuple[Id, ...], at_most(MAX_CARDS)] = ()
    """Those whose turn or place has passed in this round."""
    roll_due: bool = False
    """The one acting began this turn dying, and has not yet rolled to stabilise."""

    def fighter(self, card: str) -> Fighter | None:
        return next((fighter for fighter in self.order if fighter.card == card), None)

    def waiting(self) -> list[str]:
        """Those still owed a turn in this round, in order."""
        served = {*self.done, self.acting}
        return [fighter.card for fighter in self.order if fighter.card not in served]


class Pending(Model):
    """An attack that has been rolled and whose damage is not yet applied."""

    exchange: Exchange
    target: CardOrNone = ""


Traits = Annotated[tuple[Trait, ...], at_most(MAX_TRAITS)]


class Table(Model):
    cards: Annotated[tuple[Card, ...], at_most(MAX_CARDS)] = ()
    rulings: Rulings = Rulings()
    attributes: Traits = tuple(map(Trait, ATTRIBUTES))
    skills: Traits = tuple(map(Trait, SKILLS))
    templates: Annotated[tuple[StatBlock, ...], at_most(MAX_TEMPLATES)] = ()
    fight: Fight | None = None
    pending: Pending | None = None

    def card(self, card_id: str) -> Card:
        return find(self.cards, card_id)

    def with_card(self, card: Card) -> "Table":
        return replace(self, cards=swap(self.cards, card))

    def able(self) -> set[str]:
        """The cards that take turns."""
        return {card.id for card in self.cards if card.state in ("up", "dying")}

    def traits(self, kind: Kind) -> tuple[Trait, ...]:
        return self.attributes if kind == "attributes" else self.skills

    def trait(self, kind: Kind, key: str) -> Trait | None:
        return next((trait for trait in self.traits(kind) if trait.key == key), None)

    def with_traits_in_use(self) -> "Table":
        """With every trait listed that a card has, as after a card arrives from another table."""
        table = self
        for kind in LEVELS:
            used = {key for card in self.cards for key in card.levels(kind)}
            missing = sorted(used - {trait.key for trait in self.traits(kind)})
            table = replace(table, **{kind: (*self.traits(kind), *map(Trait, missing))})
        return table

    def check(self) -> None:
        ids = [card.id for card in self.cards]
        check_unique(ids)
        for kind in LEVELS:
            keys = [trait.key for trait in self.traits(kind)]
            check_unique(keys)
            used = {key for card in self.cards for key in card.levels(kind)}
            check_known(used.union(FIXED[kind]), keys)
        for card in self.cards:
            check_health(card)
        if self.pending:
            check_known([self.pending.target], ["", *ids])
        if fight := self.fight:
            fighters = [fighter.card for fighter in fight.order]
            check_unique(fighters)
            check_unique([*fight.done, fight.acting])
            check_known([*fighters, *fight.done], ids)
            check_known([fight.acting], ["", *fighters])


def check_health(card: Card) -> None:
    boxes_fit = card.damage < card.boxes if card.state == "up" else card.damage == card.boxes
    if not boxes_fit or bool(card.turns_left) != (card.state == "dying"):
        reason = _("{name}: the health boxes do not match the state.").format(name=card.label)
        raise Refusal("impossible_health", reason)
