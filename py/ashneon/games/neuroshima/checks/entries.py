"""What the log keeps of tests and other rolls, and its words."""

from typing import Annotated

from msgspec import Meta

from ashneon.core.log import Cast, Entry, PartyEntry, PublicEntry, Tone, Wording
from ashneon.core.model import MAX_CARDS, Model, Name, at_most, within
from ashneon.core.span import Span
from ashneon.core.text import dotted, plain, signed
from ashneon.core.words import _, ngettext, pgettext
from ashneon.games.neuroshima.character import stats
from ashneon.games.neuroshima.checks.choices import Ability, Goal
from ashneon.games.neuroshima.checks.reasons import reasons
from ashneon.games.neuroshima.model.card import Card, Face, Level, Percent
from ashneon.games.neuroshima.rules.character import Attribute
from ashneon.games.neuroshima.rules.check import (
    DICE,
    SIDES,
    USUAL_NEEDS,
    Check,
    CheckResult,
    Reroll,
    resolve,
)
from ashneon.games.neuroshima.rules.creation import ATTRIBUTE_ROLLS, rolled_attribute
from ashneon.games.neuroshima.rules.ladder import Difficulty
from ashneon.play.seat.calls import Answer, CallEntry

# Entries arrive in files and codes, so each number is held to what play can make of it.
MAX_PENALTY = 1_000_000  # past every wound, load and symptom that a card can hold
MAX_NAMED = 12
Target = Annotated[int, within(Span(-100, 100))]
Successes = Annotated[int, within(Span(0, DICE))]
Needs = Annotated[int, within(Span(1, DICE))]
RollPenalty = Annotated[int, within(Span(-MAX_PENALTY, MAX_PENALTY))]
Headcount = Annotated[int, within(Span(0, MAX_CARDS))]


def successes_label(count: int) -> str:
    return ngettext("{count} success", "{count} successes", count).format(count=count)


def points_label(count: int) -> str:
    points = ngettext("{count} success point", "{count} success points", abs(count))
    return points.format(count=plain(count))


def influences(effects: tuple[str, ...], rerolled: tuple[int, ...] = ()) -> str:
    faces = ", ".join(map(str, rerolled))
    return dotted(", ".join(effects), faces and _("rerolled from {faces}").format(faces=faces))


class SeenRoll(Model):
    """A test as anyone at the table sees it fall. `points` marks an open test."""

    faces: tuple[Face, Face, Face]
    successes: Successes
    passed: bool
    points: Target | None = None
    who: str = ""
    stat: str = ""

    @property
    def title(self) -> str:
        return dotted(self.who, self.stat and stats.label(self.stat)) or _("Test")

    @property
    def is_disaster(self) -> bool:
        return self.faces.count(SIDES) == DICE

    @property
    def verdict(self) -> str:
        if self.faces.count(1) == DICE:
            return _("Triumph")
        if self.is_disaster:
            return _("Disaster")
        return _("Passed") if self.passed else _("Failed")

    @property
    def tone(self) -> Tone:
        return "good" if self.passed else "bad"

    @property
    def score(self) -> str:
        return successes_label(self.successes) if self.points is None else points_label(self.points)

    @property
    def detail(self) -> str:
        return ", ".join(map(str, self.faces))

    def wording(self) -> Wording:
        return Wording(self.title, f"{self.verdict}, {self.score}", self.detail, self.tone)

    def why(self) -> list[str]:
        return [self.detail]

    def seen(self) -> "SeenRoll":
        """With the faces, a card's success points would give away its target."""
        points = None if self.who else self.points
        return SeenRoll(self.faces, self.successes, self.passed, points, self.who, self.stat)


class Roll(SeenRoll, kw_only=True):
    """A test with all that was asked.

    `instead` is the attribute that was tested in place of the ability's own. `rerolled` are the
    faces before a reroll, and `effects` the names of what had a part in the test.
    """

    attribute: Level
    ability: Ability | None
    difficulty: Difficulty
    target: Target
    needs: Needs = USUAL_NEEDS
    penalty: RollPenalty = 0
    combat: bool = False
    untrained_penalty: bool = False
    master_steps: bool = False
    real_dice: bool = False
    card: str = ""
    instead: Attribute | None = None
    steps: Target = 0
    ceiling: Difficulty | None = None
    reroll: Reroll = ""
    rerolled: Annotated[tuple[Face, ...], at_most(DICE)] = ()
    effects: Annotated[tuple[Name, ...], at_most(MAX_NAMED)] = ()

    def working(self) -> CheckResult:
        check = Check._make(getattr(self, field) for field in Check._fields)
        return resolve(check, self.faces, open_test=self.points is not None)

    def why(self) -> list[str]:
        return [self.influences, *reasons(self.working())]

    def is_by(self, card: Card) -> bool:
        """Rolls of format 1 know only the name."""
        return self.card == card.id if self.card else bool(self.who) and self.who == card.name

    @property
    def subject(self) -> str:
        if self.stat:
            level = self.attribute if self.ability is None else self.ability
            return f"{stats.label(self.stat)} {level}"
        typed = _("Attribute {attribute}, ability {ability}")
        return typed.format(attribute=self.attribute, ability=self.ability or 0)

    @property
    def title(self) -> str:
        return f"{self.who} · {self.subject}" if self.who else self.subject

    @property
    def influences(self) -> str:
        return influences(self.effects, self.rerolled)

    @property
    def demand(self) -> str:
        return "" if self.needs == USUAL_NEEDS else _("{count} needed").format(count=self.needs)

    @property
    def detail(self) -> str:
        faces = super().detail
        instead = self.instead and f"{stats.label(self.instead)} {self.attribute}"
        parts = (
            instead and _("tested on {attribute}").format(attribute=instead),
            self.difficulty.label + (f" {signed(self.penalty)}%" if self.penalty else ""),
            _("{faces} against {target}").format(faces=faces, target=plain(self.target)),
            self.demand,
            self.influences,
            self.combat and _("in combat"),
            self.real_dice and _("real dice"),
        )
        return dotted(*parts)


class Tested(Entry, tag="Tested"):
    roll: Roll
    answer: Answer | None = None

    def wording(self) -> Wording:
        return self.roll.wording()

    def why(self) -> list[str]:
        return self.roll.why()

    def is_roll(self) -> bool:
        return True

    def for_players(self, cast: Cast) -> Entry | None:
        return cast.choose(self.roll.who, self, TestSeen(self.roll.seen()))


class TestSeen(Entry, tag="TestSeen"):
    """What players get of a test that was not theirs."""

    roll: SeenRoll

    def wording(self) -> Wording:
        return self.roll.wording()

    def is_roll(self) -> bool:
        return True

    def for_players(self, cast: Cast) -> Entry | None:
        return self if cast.knows(self.roll.who) else None


class TestCalled(CallEntry, tag="TestCalled"):
    stat: Name
    difficulty: Difficulty = Difficulty.NORMAL
    goal: Goal = "two"
    extra: Percent = 0
    combat: bool = False

    def tested(self) -> str:
        return f"{stats.label(self.stat)}, {self.difficulty.label}"


class CalledOut(PartyEntry, tag="CalledOut"):
    """An answer to the GM's call, of which only the successes are known."""

    stat: Name
    successes: Successes
    passed: bool
    answer: Answer

    def wording(self) -> Wording:
        verdict = (
            f"{_('Passed') if self.passed else _('Failed')}, {successes_label(self.successes)}"
        )
        title = dotted(self.who, stats.label(self.stat))
        return Wording(title, verdict, _("called out"), "good" if self.passed else "bad")

    def is_roll(self) -> bool:
        return True


class GroupTested(PublicEntry, tag="GroupTested"):
    """It heads the step; each member's own `Tested` follows."""

    stat: str
    passed: Headcount
    size: Headcount

    def wording(self) -> Wording:
        title = _("Group test: {ability}").format(ability=stats.label(self.stat))
        return Wording(
            title, _("{passed} of {size} passed").format(passed=self.passed, size=self.size)
        )

    def is_roll(self) -> bool:
        return True


class FightDice(PartyEntry, tag="FightDice"):
    """A player's dice for the GM's fight, where they are judged. Of a `shot`, the lowest counts."""

    faces: Annotated[tuple[Face, ...], Meta(min_length=1, max_length=DICE)]
    shot: bool = False
    stat: Name = ""
    """What is tested, if the dice are for an ordinary test."""

    @property
    def deed(self) -> str:
        if self.stat:
            return stats.label(self.stat)
        return _("Shot") if self.shot else pgettext("kind of fight", "Melee")

    @property
    def call(self) -> str:
        return str(min(self.faces)) if self.shot else " · ".join(map(str, self.faces))

    def wording(self) -> Wording:
        aimed = ", ".join(map(str, self.faces)) if self.shot and len(self.faces) > 1 else ""
        return Wording(f"{self.who} · {self.deed}", self.call, aimed)

    def is_roll(self) -> bool:
        return True


class AttributesRolled(PartyEntry, tag="AttributesRolled"):
    rolls: Annotated[tuple[tuple[Face, Face, Face], ...], at_most(ATTRIBUTE_ROLLS)]

    def wording(self) -> Wording:
        return Wording(
            _("{name} rolls attributes").format(name=self.who),
            ", ".join(str(rolled_attribute(faces)) for faces in self.rolls),
            " · ".join("+".join(map(str, faces)) for faces in self.rolls),
        )

    def is_roll(self) -> bool:
        return True
