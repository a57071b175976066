"""What the log keeps of opposed tests, and its words."""

from typing import Annotated, Generic, TypeVar

from ashneon.core.log import Cast, Entry, Wording, in_words
from ashneon.core.model import Model, within
from ashneon.core.span import Span
from ashneon.core.text import plain
from ashneon.core.words import _
from ashneon.games.neuroshima.checks.choices import Ability
from ashneon.games.neuroshima.checks.entries import Roll, SeenRoll, points_label, successes_label
from ashneon.games.neuroshima.rules import opposed
from ashneon.games.neuroshima.rules.check import USUAL_NEEDS
from ashneon.games.neuroshima.rules.odds import DISASTER_SCORE, TRIUMPH_SCORE
from ashneon.games.neuroshima.rules.opposed import Winner

Score = Annotated[int, within(Span(DISASTER_SCORE, TRIUMPH_SCORE))]
R = TypeVar("R", bound=SeenRoll)


def score_word(score: int) -> str:
    """What a player calls out."""
    return {TRIUMPH_SCORE: _("Triumph"), DISASTER_SCORE: _("Disaster")}.get(score, plain(score))


def score_label(score: int, *, by_points: bool) -> str:
    if score in (TRIUMPH_SCORE, DISASTER_SCORE):
        return score_word(score)
    return points_label(score) if by_points else successes_label(score)


class SideTested(Entry, tag="SideTested"):
    """A player's half of an opposed test."""

    roll: Roll

    def wording(self) -> Wording:
        roll = self.roll
        score = score_label(opposed.score(roll.working()), by_points=roll.points is not None)
        return Wording(f"{roll.title} · {_('Opposed test')}", score, roll.detail)

    def why(self) -> list[str]:
        return self.roll.why()

    def is_roll(self) -> bool:
        return True

    def for_players(self, cast: Cast) -> Entry | None:
        return self if self.roll.who in cast.party else None


class Called(Model):
    """A side that was rolled on a player's phone, so that only its score is known."""

    who: str
    ability: Ability | None
    result: Score
    by_points: bool = False

    @property
    def title(self) -> str:
        return self.who

    @property
    def score(self) -> str:
        return score_label(self.result, by_points=self.by_points)

    @property
    def detail(self) -> str:
        return _("called out")

    @property
    def passed(self) -> bool:
        return self.result >= (0 if self.by_points else USUAL_NEEDS)


class OpposedTest(Entry, Generic[R], tag=False):
    """`by_ability` marks a draw that the GM settled by the higher ability."""

    first: R | None
    second: R | None
    winner: Winner
    by_ability: bool = False
    called: Called | None = None
    """In the place of the side that has no roll."""

    def __post_init__(self) -> None:
        if [self.first, self.second, self.called].count(None) != 1:
            raise ValueError("An opposed test has two sides")

    @property
    def sides(self) -> list[R | Called]:
        return [side for roll in (self.first, self.second) if (side := roll or self.called)]

    @property
    def names(self) -> tuple[str, str]:
        first, second = (in_words(side.who) for side in self.sides)
        return first or _("Side A"), second or _("Side B")

    @property
    def verdict(self) -> str:
        if self.winner == "draw":
            return _("Draw")
        return _("{name} wins").format(name=self.names[self.winner == "second"])

    @property
    def remark(self) -> str:
        remarks = (
            self.by_ability and _("A draw, settled by the higher ability."),
            not any(side.passed for side in self.sides) and _("Neither side passed."),
        )
        return " ".join(remark for remark in remarks if remark)

    def wording(self) -> Wording:
        first, second = self.names
        sides = "; ".join(f"{roll.title}: {roll.score} ({roll.detail})" for roll in self.sides)
        title = _("{first} against {second}").format(first=first, second=second)
        return Wording(title, self.verdict, f"{self.remark} {sides}".strip())

    def why(self) -> list[str]:
        sides = (
            " ".join([f"{name}: {side.score}.", *([] if isinstance(side, Called) else side.why())])
            for name, side in zip(self.names, self.sides, strict=True)
        )
        return [*sides, _("The better score wins."), self.remark]

    def is_roll(self) -> bool:
        return True

    def for_players(self, cast: Cast) -> Entry | None:
        if not cast.knows(*(side.who for side in self.sides)):
            return None
        first, second = (roll and roll.seen() for roll in (self.first, self.second))
        called = self.called and Called(
            self.called.who, None, self.called.result, self.called.by_points
        )
        return OpposedSeen(first, second, self.winner, self.by_ability, called)


class Opposed(OpposedTest[Roll], tag="Opposed"):
    def for_players(self, cast: Cast) -> Entry | None:
        return (
            self
            if cast.all_in_party(*(side.who for side in self.sides))
            else super().for_players(cast)
        )


class OpposedSeen(OpposedTest[SeenRoll], tag="OpposedSeen"):
    """What players get of an opposed test in which a side was not theirs."""
