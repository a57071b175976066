"""A Neuroshima character.

A *stat* names an attribute or an ability: by its key in the rules, or by the player's own name
for an ability of their own.
"""

from typing import Annotated, Literal

import msgspec

from ashneon.core.merging import Amount, Merging
from ashneon.core.model import (
    Id,
    Line,
    Model,
    Name,
    Text,
    at_most,
    check_known,
    check_unique,
    within,
)
from ashneon.core.refusal import Refusal
from ashneon.core.span import Span
from ashneon.core.text import dotted
from ashneon.core.words import N_, _
from ashneon.games.neuroshima.model.disease import MAX_DISEASES, Disease
from ashneon.games.neuroshima.model.gear import Equipment
from ashneon.games.neuroshima.rules.character import (
    ATTRIBUTES,
    ORIGINS,
    PACK_OF,
    SPECIALISATIONS,
    Attribute,
    Specialisation,
)
from ashneon.games.neuroshima.rules.check import ABILITY_LEVELS, ATTRIBUTE_LEVELS, FACES
from ashneon.games.neuroshima.rules.creation import ATTRIBUTE_ROLLS
from ashneon.games.neuroshima.rules.effects import Effects
from ashneon.games.neuroshima.rules.reputation import REGIONS, REPUTATIONS
from ashneon.games.neuroshima.rules.wounds import FULLY_TREATED, Grade, Place
from ashneon.play.conditions.model import MAX_CONDITIONS, Condition
from ashneon.play.secrets.model import Side

GAMBLES = Span(0, 1_000_000)
XP = Span(0, 100_000)
SESSIONS = Span(0, 9_999)
PENALTIES = Span(-100, 240)
WOUND_PENALTIES = Span(1, 999)
FAILURES = Span(0, 99)
HOURS = Span(0, 9_999)
MAX_OWN_ABILITIES = 40
MAX_CARD_TRICKS = 50
MAX_REQUIREMENTS = 8
MAX_WOUNDS = 40
MAX_PENALTIES = 20
MAX_LEDGER = 2_000
# An import puts all that has no other place into the notes.
NOTES_LENGTH = 100_000

Face = Annotated[int, within(FACES)]
Level = Annotated[int, within(ATTRIBUTE_LEVELS)]
Trained = Annotated[int, within(Span(1, ABILITY_LEVELS.high))]
Region = Annotated[str, msgspec.Meta(pattern=rf"\A({'|'.join(REGIONS)})\Z")]
Repute = Annotated[int, within(Span(1, REPUTATIONS.high))]
Xp = Annotated[int, within(XP)]
Session = Annotated[int, within(SESSIONS)]
Percent = Annotated[int, within(PENALTIES)]
Reason = Literal["length", "deeds", "role_play", "moments"]
Alternatives = Annotated[dict[Name, Level], msgspec.Meta(min_length=1, max_length=MAX_REQUIREMENTS)]
Requirements = Annotated[tuple[Alternatives, ...], at_most(MAX_REQUIREMENTS)]


class OwnAbility(Model):
    """`knowledge` makes it a subject in the General knowledge pack."""

    name: Name
    attribute: Attribute = "cleverness"
    knowledge: bool = False

    @property
    def id(self) -> str:
        return self.name


class Trick(Model):
    """Every item of `requires` must hold, each through any one of its stats at that level.

    A trick is known by its first name, which `key` keeps once it has another.
    """

    name: Name
    effect: Text = ""
    requires: Requirements = ()
    condition: Line = ""
    key: Name = ""
    effects: Effects = ()

    @property
    def id(self) -> str:
        return self.key or self.name


class Wound(Model):
    """`survived` marks the wounds of a mortal danger that first aid or rest has ended.

    `pained` marks a failed pain test, which a painkiller makes good.
    """

    MERGING = Merging(
        amounts={
            "penalty": Amount(N_("A wound’s penalty"), WOUND_PENALTIES),
            "treated": Amount(N_("Eased by treatment"), Span(0, FULLY_TREATED)),
            "failures": Amount(N_("Failed treatments"), FAILURES),
        },
        contents=("penalty",),
    )

    id: Id
    grade: Grade
    place: Place
    penalty: Annotated[int, within(WOUND_PENALTIES)]
    treated: Annotated[int, within(Span(0, FULLY_TREATED))] = 0
    failures: Annotated[int, within(FAILURES)] = 0
    bruise: bool = False
    survived: bool = False
    pained: bool = False


class Status(Condition):
    """Named effects that a card is under: for good, for some `hours`, or by the fight's clock.

    Its `change` is per cent on all tests. `count` is of days gone without, or of doses taken.
    `wound` is the one that a drug is working on.
    """

    effects: Effects = ()
    hours: Annotated[int, within(HOURS)] = 0
    count: Annotated[int, within(FAILURES)] = 0
    wound: Name = ""


class Award(Model, tag="award"):
    """`reasons` explains all of `xp`, or a part.

    Game session 0 is the opening balance, and `after` is the session after which it was entered.
    """

    MERGING = Merging(together=(("xp", "reasons"),))

    id: Id
    session: Session
    xp: Xp
    reasons: dict[Reason, Xp] = {}  # noqa: RUF012 (msgspec copies it)
    after: Session = 0


class Purchase(Model):
    """`session` is the game session after which it was bought.

    An opening balance that is entered after that session opens its `second_round` of purchases.
    """

    id: Id
    session: Session
    xp: Xp


class Raise(Purchase, tag="raise"):
    stat: Name
    level: Level
    story: Line = ""
    second_round: bool = False


class NewTrick(Purchase, tag="trick"):
    """`name` and `key` are the trick's, as it was bought."""

    name: Name
    key: Name = ""
    second_round: bool = False


class NewReputation(Purchase, tag="reputation"):
    """One point, which took the region to `level`. With no `xp` it was the GM's award."""

    region: Region
    level: Repute
    second_round: bool = False


class Refund(Model, tag="refund"):
    """A line of its own, so that merging two ledgers cannot bring the purchase back."""

    id: Id
    purchase: Id


Gain = Raise | NewTrick | NewReputation
LedgerLine = Award | Gain | Refund


class Creation(Model):
    """What guided creation remembers until it ends. Without `rolls`, attributes are bought."""

    bonus: Attribute | None = None
    rolls: Annotated[tuple[tuple[Face, Face, Face], ...], at_most(ATTRIBUTE_ROLLS)] = ()


def _reputation_lines(card: "Card", region: str) -> dict[tuple[str, str], int]:
    points = {
        line.id for line in card.ledger if isinstance(line, NewReputation) and line.region == region
    }
    refunds = (line for line in card.ledger if isinstance(line, Refund) and line.purchase in points)
    return {("ledger", key): 1 for key in points} | {("ledger", line.id): -1 for line in refunds}


class Card(Model):
    """`attributes` are in the rules' order. `origin` is a key in the rules, or the user's words.

    `gear` and `disease` are free text, beside the `equipment` and `diseases` that are counted.
    """

    MERGING = Merging(
        public=(
            *("name", "origin", "profession", "specialisation", "biography", "creation", "gm"),
            *("origin_trait", "profession_trait", "attributes", "abilities", "own_abilities"),
            *("tricks", "ledger", "reputation", "gear", "equipment", "gambles"),
            *("wounds", "penalties", "conditions", "disease", "diseases"),
            *("origin_effects", "profession_effects", "spent", "passer_by"),
        ),
        reach={"notes": "private"},
        slots=("attributes",),
        lists=("gear",),
        amounts={
            "gambles": Amount(N_("Gambles"), GAMBLES),
            "reputation": Amount(
                N_("Reputation"), Span(1, REPUTATIONS.high), recorded=_reputation_lines
            ),
        },
        counted=("equipment", "wounds"),
        secret="secret",
    )

    id: Id
    name: Name = ""
    origin: Name = ""
    profession: Name = ""
    specialisation: Specialisation | None = None
    origin_trait: Text = ""
    profession_trait: Text = ""
    disease: Text = ""
    attributes: tuple[Level, Level, Level, Level, Level] = (12, 12, 12, 12, 12)
    abilities: dict[Name, Trained] = {}  # noqa: RUF012 (msgspec copies it)
    own_abilities: Annotated[tuple[OwnAbility, ...], at_most(MAX_OWN_ABILITIES)] = ()
    tricks: Annotated[tuple[Trick, ...], at_most(MAX_CARD_TRICKS)] = ()
    gear: Text = ""
    gambles: Annotated[int, within(GAMBLES)] = 0
    notes: Annotated[str, msgspec.Meta(max_length=NOTES_LENGTH)] = ""
    wounds: Annotated[tuple[Wound, ...], at_most(MAX_WOUNDS)] = ()
    penalties: Annotated[tuple[Status, ...], at_most(MAX_PENALTIES)] = ()
    ledger: Annotated[tuple[LedgerLine, ...], at_most(MAX_LEDGER)] = ()
    creation: Creation | None = None
    equipment: Equipment = ()
    diseases: Annotated[tuple[Disease, ...], at_most(MAX_DISEASES)] = ()
    reputation: dict[Name, Repute] = {}  # noqa: RUF012 (msgspec copies it)
    biography: Text = ""
    conditions: Annotated[tuple[Status, ...], at_most(MAX_CONDITIONS)] = ()
    gm: bool = False
    """One of the GM's own characters, which is not in the party."""
    origin_effects: Effects = ()
    profession_effects: Effects = ()
    spent: dict[Name, Session] = {}  # noqa: RUF012 (msgspec copies it)
    """Effects of once a game session, each with the card's session in which it was last used."""
    passer_by: bool = False

    @property
    def statuses(self) -> tuple[Status, ...]:
        """The order of a fight shows the `conditions` and runs them out; `penalties` outlast it."""
        return self.penalties + self.conditions

    @property
    def secret(self) -> bool:
        return self.gm

    @property
    def side(self) -> Side:
        return "gm" if self.gm else "party"

    def check(self) -> None:
        if self.own_abilities or not self.abilities.keys() <= PACK_OF.keys():
            stats = [*ATTRIBUTES, *PACK_OF, *(own.name for own in self.own_abilities)]
            check_unique(stats)
            check_known(self.abilities, stats[len(ATTRIBUTES) :])
        check_unique(trick.id for trick in self.tricks)
        check_unique(
            each.id
            for kind in (self.wounds, self.penalties, self.diseases, self.conditions)
            for each in kind
        )
        check_unique(gear.id for gear in self.equipment)
        check_known(self.reputation, REGIONS)
        check_unique(line.id for line in self.ledger)
        if refunded := [line.purchase for line in self.ledger if isinstance(line, Refund)]:
            check_known(refunded, (line.id for line in self.ledger if isinstance(line, Purchase)))
        if self.creation and len(self.creation.rolls) not in (0, ATTRIBUTE_ROLLS):
            raise Refusal("attribute_rolls", _("Rolled attributes take six rolls."))


def origin_label(card: Card) -> str:
    return _(ORIGINS[card.origin].name) if card.origin in ORIGINS else card.origin


def identity(card: Card) -> str:
    specialisation = _(SPECIALISATIONS[card.specialisation]) if card.specialisation else ""
    return dotted(card.profession, origin_label(card), specialisation)
