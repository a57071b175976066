"""One group's saved game: its cards, its own rules and its fight."""

from typing import Annotated, Literal

from msgspec.structs import replace

from ashneon.core.merging import Merging
from ashneon.core.model import (
    MAX_CARDS,
    Model,
    Name,
    Text,
    at_most,
    check_known,
    check_unique,
    find,
    name_of,
    swap,
    touched,
    within,
)
from ashneon.core.refusal import Refusal
from ashneon.core.span import Span
from ashneon.core.words import _
from ashneon.games.cyberpunk.model.card import LEVELS, MAX_TRAITS, Boxes, Card, StatBlock
from ashneon.games.cyberpunk.model.fight import Fight, Pending
from ashneon.games.cyberpunk.model.traits import (
    ATTRIBUTES,
    FIXED,
    SKILLS,
    Kind,
    logged_trait,
    usual_name,
)
from ashneon.games.cyberpunk.rules.attack import HitRules, Ties
from ashneon.games.cyberpunk.rules.health import USUAL_AID
from ashneon.games.cyberpunk.rules.pool import Botch, PoolRules, Sixes, SuccessFace
from ashneon.play.conditions.model import Condition
from ashneon.play.encounters.model import MAX_ENCOUNTERS, Encounter, check_encounters
from ashneon.play.enemies.templates import MAX_TEMPLATES
from ashneon.play.fight.model import Cue, running
from ashneon.play.sessions.model import NOTES_REACH, NotesBySession, SessionNumber

AID_DIFFICULTY = Span(1, 9)

InitiativeRuling = Literal["fight", "round"]
DamageRuling = Literal["dice", "points"]
AidDifficulty = Annotated[int, within(AID_DIFFICULTY)]


class Rulings(Model):
    sixes: Sixes = "again"
    ones_count: bool = False
    initiative: InitiativeRuling = "fight"
    boxes: Boxes = 8
    success: SuccessFace = 5
    botch: Botch = "more"
    damage: DamageRuling = "dice"
    ties: Ties = "defender"
    aid: AidDifficulty = USUAL_AID

    @property
    def pool(self) -> PoolRules:
        return PoolRules(self.sixes, self.ones_count, self.success, self.botch)

    @property
    def rerolls_can_hurt(self) -> bool:
        return self.ones_count and self.sixes != "never" and self.botch in ("more", "half")

    def weapon(self, damage: int) -> tuple[int, HitRules]:
        """The dice that a weapon of that damage value adds to the pool, and what its hits do."""
        points = damage if self.damage == "points" else 0
        return damage - points, HitRules(points, self.ties)


class Trait(Model):
    """An attribute or a skill. `name` is set once the table has renamed it."""

    key: Name
    name: Name = ""

    @property
    def id(self) -> str:
        return self.key

    @property
    def label(self) -> str:
        return self.name or usual_name(self.key)

    @property
    def logged_name(self) -> str:
        return self.name or logged_trait(self.key)


Traits = Annotated[tuple[Trait, ...], at_most(MAX_TRAITS)]


class Table(Model):
    MERGING = Merging(
        public=("rulings", "attributes", "skills"),
        reach={
            **dict.fromkeys(("templates", "fight", "pending"), "backup"),
            **NOTES_REACH,
            "encounters": "gm",
            "session": "table",
        },
    )

    cards: Annotated[tuple[Card, ...], at_most(MAX_CARDS)] = ()
    rulings: Rulings = Rulings()
    attributes: Traits = tuple(map(Trait, ATTRIBUTES))
    skills: Traits = tuple(map(Trait, SKILLS))
    templates: Annotated[tuple[StatBlock, ...], at_most(MAX_TEMPLATES)] = ()
    fight: Fight | None = None
    pending: Pending | None = None
    encounters: Annotated[tuple[Encounter[StatBlock], ...], at_most(MAX_ENCOUNTERS)] = ()
    session: SessionNumber = 1
    notes: Text = ""
    session_notes: NotesBySession = ()

    def card(self, card_id: str) -> Card:
        return find(self.cards, card_id)

    def with_card(self, card: Card) -> "Table":
        return replace(self, cards=swap(self.cards, card))

    @property
    def everyone(self) -> tuple[Card, ...]:
        return self.cards

    @property
    def party(self) -> tuple[Card, ...]:
        return tuple(card for card in self.cards if not card.secret)

    def with_conditions(self, card: str, conditions: tuple[Condition, ...]) -> "Table":
        return self.with_card(replace(self.card(card), conditions=conditions))

    def able(self) -> set[str]:
        """The cards that take turns."""
        return {card.id for card in self.cards if card.state in ("up", "dying")}

    def waiting_hit(self) -> Pending | None:
        """The attack that must be applied or discarded before another. A miss need not be."""
        return self.pending if self.pending and self.pending.exchange.blow.damage else None

    def cues(self) -> dict[str, Cue]:
        return running(self.fight).cues(self.able(), rerolled=self.rulings.initiative == "round")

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

    def check(self, since: "Table | None" = None) -> None:
        ids = [card.id for card in self.cards]
        check_unique(ids)
        cards = touched(self.cards, since.cards if since else ())
        for kind in LEVELS:
            keys = [trait.key for trait in self.traits(kind)]
            check_unique(keys)
            same = since and since.traits(kind) is self.traits(kind)
            used = {key for card in (cards if same else self.cards) for key in card.levels(kind)}
            check_known(used.union(FIXED[kind]), keys)
        for card in cards:
            check_health(card)
            check_unique(weapon.id for weapon in card.weapons)
            check_unique(condition.id for condition in card.conditions)
        check_encounters(self.encounters)
        check_unique(each.id for each in self.session_notes)
        if self.pending:
            check_known([self.pending.target], ["", *ids])
        if self.fight:
            self.fight.check(ids)


def check_health(card: Card) -> None:
    boxes_fit = card.damage < card.boxes if card.state == "up" else card.damage == card.boxes
    if not boxes_fit or bool(card.turns_left) != (card.state == "dying"):
        reason = _("{name}: the health boxes do not match the state.").format(name=name_of(card))
        raise Refusal("impossible_health", reason)
