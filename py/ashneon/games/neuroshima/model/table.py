"""What a Neuroshima table stores."""

from typing import Annotated

from msgspec.structs import asdict, replace

from ashneon.core.merging import Amount, Merging, Reach
from ashneon.core.model import (
    MAX_CARDS,
    HasId,
    Id,
    Model,
    Name,
    Text,
    at_most,
    check_unique,
    find,
    swap,
    touched,
    within,
)
from ashneon.core.span import Span
from ashneon.core.words import N_
from ashneon.games.neuroshima.model.card import GAMBLES, Card, OwnAbility, Status, Trick
from ashneon.games.neuroshima.model.disease import Disease
from ashneon.games.neuroshima.model.enemies import Enemy, StatBlock
from ashneon.games.neuroshima.model.fight import Fight
from ashneon.games.neuroshima.model.gear import Equipment, Gear
from ashneon.games.neuroshima.rules.effects import Effects
from ashneon.play.conditions.model import Condition
from ashneon.play.encounters.model import MAX_ENCOUNTERS, Encounter, check_encounters
from ashneon.play.enemies.templates import MAX_TEMPLATES
from ashneon.play.sessions.model import NOTES_REACH, NotesBySession, SessionNumber

DAY = Span(0, 99_999)
MAX_TABLE_TRICKS = 300
MAX_TABLE_GEAR = 2_000
MAX_PROFESSIONS = 100
MAX_TABLE_DISEASES = 100
LISTS_REACH: dict[str, Reach] = dict.fromkeys(
    ("tricks", "gear", "professions", "diseases"), "table"
)


class Profession(Model):
    id: Id
    name: Name
    trait: Text = ""
    effects: Effects = ()


class Rulings(Model):
    untrained_penalty: bool = False
    opposed_by_points: bool = False
    specialist_discount: bool = False
    master_steps: bool = False
    fights: bool = False
    knockouts: bool = False
    facing: bool = False
    corrected_fire: bool = False
    suppressive_fire: bool = False
    simple_fights: bool = False


class Table(Model):
    """`tricks`, `gear`, `professions` and `diseases` are its lists. Cards take copies from them."""

    MERGING = Merging(
        public=("rulings", "stash", "gambles", "day"),
        amounts={
            "gambles": Amount(N_("Gambles"), GAMBLES),
            "day": Amount(N_("Day"), DAY, larger=True),
        },
        counted=("stash",),
        reach={
            **LISTS_REACH,
            "enemies": "backup",
            "templates": "backup",
            "fight": "backup",
            "encounters": "gm",
            "session": "table",
            **NOTES_REACH,
        },
    )

    cards: Annotated[tuple[Card, ...], at_most(MAX_CARDS)] = ()
    rulings: Rulings = Rulings()
    tricks: Annotated[tuple[Trick, ...], at_most(MAX_TABLE_TRICKS)] = ()
    gear: Annotated[tuple[Gear, ...], at_most(MAX_TABLE_GEAR)] = ()
    professions: Annotated[tuple[Profession, ...], at_most(MAX_PROFESSIONS)] = ()
    diseases: Annotated[tuple[Disease, ...], at_most(MAX_TABLE_DISEASES)] = ()
    notes: Text = ""
    session_notes: NotesBySession = ()
    enemies: Annotated[tuple[Enemy, ...], at_most(MAX_CARDS)] = ()
    templates: Annotated[tuple[StatBlock, ...], at_most(MAX_TEMPLATES)] = ()
    fight: Fight | None = None
    encounters: Annotated[tuple[Encounter[StatBlock], ...], at_most(MAX_ENCOUNTERS)] = ()
    session: SessionNumber = 1
    recaps: NotesBySession = ()
    stash: Equipment = ()
    gambles: Annotated[int, within(GAMBLES)] = 0
    """These and the `stash` belong to the whole party."""
    day: Annotated[int, within(DAY)] = 0
    """How many have passed, in the party's rest and travel."""

    @property
    def everyone(self) -> tuple[Card, ...]:
        return self.cards + self.enemies

    @property
    def party(self) -> tuple[Card, ...]:
        return tuple(card for card in self.cards if not card.gm)

    def card(self, card_id: str) -> Card:
        """A character or an enemy."""
        return find(self.everyone, card_id)

    def with_card(self, card: Card) -> "Table":
        if isinstance(card, Enemy):
            return replace(self, enemies=swap(self.enemies, card))
        return replace(self, cards=swap(self.cards, card))

    def with_conditions(self, card: str, conditions: tuple[Condition, ...]) -> "Table":
        """A Medpak's status takes its wound along when it ends."""
        old, statuses = self.card(card), tuple(Status(**asdict(each)) for each in conditions)
        closed = {each.wound for each in old.conditions if each not in statuses}
        wounds = tuple(each for each in old.wounds if each.id not in closed)
        return self.with_card(replace(old, conditions=statuses, wounds=wounds))

    def check(self, since: "Table | None" = None) -> None:
        check_encounters(self.encounters)
        for items in (self.session_notes, self.recaps, self.stash):
            check_unique(each.id for each in items)
        check_unique(card.id for card in self.everyone)
        check_unique(block.id for block in self.templates)
        for entries in touched(self._lists(), since._lists() if since else ()):
            check_unique(each.id for each in entries)
        for card in touched(self.everyone, since.everyone if since else ()):
            card.check()
        if self.fight:
            self.fight.check(card.id for card in self.everyone)

    def _lists(self) -> tuple[tuple[HasId, ...], ...]:
        return self.tricks, self.gear, self.professions, self.diseases


def cards_in_play(table: Table) -> list[Card]:
    """The party, without the cards still being created."""
    return [card for card in table.party if card.creation is None]


def party_abilities(table: Table) -> tuple[OwnAbility, ...]:
    """Those of the whole party, each name once."""
    return tuple(
        {own.name: own for card in cards_in_play(table) for own in card.own_abilities}.values()
    )
