"""What the log keeps of a Neuroshima game, and its words."""

from typing import Annotated, Literal

from msgspec import Meta

from ashneon.core.log import Entry, Tone, Wording, as_key, in_words
from ashneon.core.model import MAX_CARDS, Model, Name, at_most, within
from ashneon.core.span import Span
from ashneon.core.text import signed
from ashneon.core.words import N_, _, ngettext, pgettext
from ashneon.games.neuroshima.model import stats
from ashneon.games.neuroshima.model.card import (
    WOUND_PENALTIES,
    XP,
    Award,
    Card,
    Face,
    Gain,
    Level,
    NewReputation,
    Raise,
    Reason,
    Session,
    Xp,
)
from ashneon.games.neuroshima.model.choices import Ability
from ashneon.games.neuroshima.model.wounds import Days, wound_label
from ashneon.games.neuroshima.rules import opposed
from ashneon.games.neuroshima.rules.character import ORIGINS, Attribute
from ashneon.games.neuroshima.rules.check import (
    ATTRIBUTE_LEVELS,
    DICE,
    SIDES,
    USUAL_NEEDS,
    Check,
    CheckResult,
    resolve,
)
from ashneon.games.neuroshima.rules.creation import ATTRIBUTE_ROLLS, rolled_attribute
from ashneon.games.neuroshima.rules.ladder import Difficulty
from ashneon.games.neuroshima.rules.odds import DISASTER_SCORE, TRIUMPH_SCORE
from ashneon.games.neuroshima.rules.opposed import Winner
from ashneon.games.neuroshima.rules.reputation import REGIONS
from ashneon.games.neuroshima.rules.wounds import Grade, Place

# Entries arrive in files and codes, so each number is held to what play can make of it.
MAX_RAN_OUT = 10
MAX_PENALTY = 1_000_000  # past every wound, load and symptom that a card can hold
Target = Annotated[int, within(Span(-100, 100))]
Score = Annotated[int, within(Span(DISASTER_SCORE, TRIUMPH_SCORE))]
Successes = Annotated[int, within(Span(0, DICE))]
Needs = Annotated[int, within(Span(1, DICE))]
RollPenalty = Annotated[int, within(Span(-MAX_PENALTY, MAX_PENALTY))]
WoundPenalty = Annotated[int, within(Span(0, WOUND_PENALTIES.high))]
PartyPenalty = Annotated[int, within(Span(0, MAX_CARDS * MAX_PENALTY))]
Headcount = Annotated[int, within(Span(0, MAX_CARDS))]
PartyXp = Annotated[int, within(Span(0, MAX_CARDS * XP.high))]
Price = Annotated[int, within(Span(-XP.high, XP.high))]

REASONS: dict[Reason, str] = {
    "length": N_("Length of the session"),
    "deeds": N_("Deeds"),
    "role_play": N_("Role-play"),
    "moments": N_("Special moments"),
}
RULINGS = {
    "untrained_penalty": N_("Ability 0 makes a test one step harder"),
    "opposed_by_points": N_("Opposed tests compare open-test points"),
    "specialist_discount": N_("Specialisation abilities cost a fifth less"),
    "master_steps": N_("Master and Grandmaster steps"),
    "fights": N_("Fights have a tab of their own"),
    "knockouts": N_("A grave wound can knock a fighter out"),
}


def successes_label(count: int) -> str:
    return ngettext("{count} success", "{count} successes", count).format(count=count)


def points_label(count: int) -> str:
    points = ngettext("{count} success point", "{count} success points", abs(count))
    return points.format(count=plain(count))


def score_word(score: int) -> str:
    """What a player calls out."""
    return {TRIUMPH_SCORE: _("Triumph"), DISASTER_SCORE: _("Disaster")}.get(score, plain(score))


def score_label(score: int, *, by_points: bool) -> str:
    if score in (TRIUMPH_SCORE, DISASTER_SCORE):
        return score_word(score)
    return points_label(score) if by_points else successes_label(score)


def plain(number: int | str) -> str:
    return str(number).replace("-", "−")


def xp_label(xp: int | str) -> str:
    return _("{xp} XP").format(xp=plain(xp))


def logged_origin(card: Card) -> str:
    return as_key(ORIGINS[card.origin].name) if card.origin in ORIGINS else card.origin


def award_title(session: int) -> str:
    return _("Game session {number}").format(number=session) if session else _("Opening balance")


def reputation_title(region: str, level: int) -> str:
    return _("Reputation") + f": {_(REGIONS[region])} {level}"


def line_title(line: Award | Gain) -> str:
    if isinstance(line, Award):
        return award_title(line.session)
    if isinstance(line, NewReputation):
        return reputation_title(line.region, line.level)
    return f"{stats.label(line.stat)} {line.level}" if isinstance(line, Raise) else line.name


def reasons_label(reasons: dict[Reason, int]) -> str:
    return " · ".join(f"{_(REASONS[reason])} {xp}" for reason, xp in reasons.items())


class Roll(Model):
    """One test: what was asked, what fell and the verdict. `points` marks an open test.

    `instead` is the attribute that was tested in place of the ability's own.
    """

    faces: tuple[Face, Face, Face]
    attribute: Level
    ability: Ability | None
    difficulty: Difficulty
    target: Target
    successes: Successes
    passed: bool
    points: Target | None = None
    who: str = ""
    stat: str = ""
    needs: Needs = USUAL_NEEDS
    penalty: RollPenalty = 0
    combat: bool = False
    untrained_penalty: bool = False
    master_steps: bool = False
    real_dice: bool = False
    card: str = ""
    instead: Attribute | None = None

    def working(self) -> CheckResult:
        check = Check._make(getattr(self, field) for field in Check._fields)
        return resolve(check, self.faces, open_test=self.points is not None)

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
    def demand(self) -> str:
        return "" if self.needs == USUAL_NEEDS else _("{count} needed").format(count=self.needs)

    @property
    def detail(self) -> str:
        faces = ", ".join(map(str, self.faces))
        instead = self.instead and f"{stats.label(self.instead)} {self.attribute}"
        parts = (
            instead and _("tested on {attribute}").format(attribute=instead),
            self.difficulty.label + (f" {signed(self.penalty)}%" if self.penalty else ""),
            _("{faces} against {target}").format(faces=faces, target=plain(self.target)),
            self.demand,
            self.combat and _("in combat"),
            self.real_dice and _("real dice"),
        )
        return " · ".join(part for part in parts if part)


class Tested(Entry, tag="Tested"):
    roll: Roll

    def wording(self) -> Wording:
        roll = self.roll
        return Wording(roll.title, f"{roll.verdict}, {roll.score}", roll.detail, roll.tone)

    def is_roll(self) -> bool:
        return True


class GroupTested(Entry, tag="GroupTested"):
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


class SideTested(Entry, tag="SideTested"):
    """A player's half of an opposed test."""

    roll: Roll

    def wording(self) -> Wording:
        roll = self.roll
        score = score_label(opposed.score(roll.working()), by_points=roll.points is not None)
        return Wording(f"{roll.title} · {_('Opposed test')}", score, roll.detail)

    def is_roll(self) -> bool:
        return True


class FightDice(Entry, tag="FightDice"):
    """A player's dice for the GM's fight, where they are judged. Of a `shot`, the lowest counts."""

    who: str
    faces: Annotated[tuple[Face, ...], Meta(min_length=1, max_length=DICE)]
    shot: bool = False

    @property
    def deed(self) -> str:
        return _("Shot") if self.shot else pgettext("kind of fight", "Melee")

    @property
    def call(self) -> str:
        return str(min(self.faces)) if self.shot else " · ".join(map(str, self.faces))

    def wording(self) -> Wording:
        aimed = ", ".join(map(str, self.faces)) if self.shot and len(self.faces) > 1 else ""
        return Wording(f"{self.who} · {self.deed}", self.call, aimed)

    def is_roll(self) -> bool:
        return True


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


class Opposed(Entry, tag="Opposed"):
    """`by_ability` marks a draw that the GM settled by the higher ability."""

    first: Roll | None
    second: Roll | None
    winner: Winner
    by_ability: bool = False
    called: Called | None = None
    """In the place of the side that has no roll."""

    def __post_init__(self) -> None:
        if [self.first, self.second, self.called].count(None) != 1:
            raise ValueError("An opposed test has two sides")

    @property
    def sides(self) -> list[Roll | Called]:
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

    def is_roll(self) -> bool:
        return True


class AttributesRolled(Entry, tag="AttributesRolled"):
    who: str
    rolls: Annotated[tuple[tuple[Face, Face, Face], ...], at_most(ATTRIBUTE_ROLLS)]

    def wording(self) -> Wording:
        return Wording(
            _("{name} rolls attributes").format(name=self.who),
            ", ".join(str(rolled_attribute(faces)) for faces in self.rolls),
            " · ".join("+".join(map(str, faces)) for faces in self.rolls),
        )

    def is_roll(self) -> bool:
        return True


class WoundChanged(Entry, tag="WoundChanged"):
    """A new wound has 0 `before`, and one that is gone has 0 `after`, healed or `removed`."""

    who: str
    grade: Grade
    place: Place
    before: WoundPenalty
    after: WoundPenalty
    bruise: bool = False
    removed: bool = False

    def wording(self) -> Wording:
        title = f"{self.who} · {wound_label(self.grade, self.place, self.bruise)}"
        if self.removed:
            return Wording(title, _("taken off the card"))
        if not self.after:
            return Wording(title, _("healed"), tone="good")
        change = f"{self.before}% → {self.after}%" if self.before else f"{self.after}%"
        return Wording(title, change, tone="bad" if self.after > self.before else "good")


class Rested(Entry, tag="Rested"):
    """`who` is empty when the whole party rests; the penalties are sums over all wounds."""

    who: str
    days: Days
    before: PartyPenalty
    after: PartyPenalty
    ran_out: Annotated[tuple[Name, ...], at_most(MAX_RAN_OUT)] = ()

    def wording(self) -> Wording:
        rest = ngettext("{count} day of rest", "{count} days of rest", self.days)
        who = self.who or _("Party")
        title = f"{who} · {rest.format(count=self.days)}"
        healed = f"{self.before}% → {self.after}%" if self.before else ""
        gone = self.ran_out and _("ran out: {names}").format(names=", ".join(self.ran_out))
        verdict = " · ".join(part for part in (healed, gone) if part)
        return Wording(title, verdict, tone="bad" if gone else "good")


class Awarded(Entry, tag="Awarded"):
    who: str
    session: Session
    xp: Xp
    reasons: dict[Reason, Xp] = {}  # noqa: RUF012 (msgspec copies it)

    def wording(self) -> Wording:
        title = f"{self.who} · {award_title(self.session)}"
        return Wording(title, xp_label(signed(self.xp)), reasons_label(self.reasons), "good")


class AwardCorrected(Entry, tag="AwardCorrected"):
    """An award that is withdrawn has no `after`."""

    who: str
    session: Session
    before: Xp
    after: Xp | None
    reasons: dict[Reason, Xp] = {}  # noqa: RUF012 (msgspec copies it)

    def wording(self) -> Wording:
        title = f"{self.who} · {award_title(self.session)}"
        if self.after is None:
            return Wording(title, _("{xp} XP withdrawn").format(xp=self.before))
        change = _("corrected from {before} to {after} XP")
        detail = reasons_label(self.reasons)
        return Wording(title, change.format(before=self.before, after=self.after), detail)


class SessionEnded(Entry, tag="SessionEnded"):
    """It heads the step; each character's own `Awarded` follows."""

    xp: PartyXp

    def wording(self) -> Wording:
        return Wording(_("End of the game session"), _("{xp} XP in all").format(xp=self.xp))


class Bought(Entry, tag="Bought"):
    """A stat's new level, or with no `level` a trick. A refund has negative `xp`."""

    who: str
    what: str
    xp: Price
    level: Annotated[int, within(Span(0, ATTRIBUTE_LEVELS.high))] = 0
    story: str = ""

    def wording(self) -> Wording:
        what = f"{stats.label(self.what)} {self.level}" if self.level else self.what
        title = _("{name} buys {what}") if self.xp > 0 else _("{name} gives back {what}")
        return Wording(
            title.format(name=self.who, what=what), xp_label(signed(-self.xp)), self.story
        )


class Listed(Entry, tag="Listed"):
    """Something named joined or left a card, or the table when `who` is empty."""

    who: str
    kind: Literal["ability", "trick", "penalty"]
    name: str
    removed: bool = False

    def wording(self) -> Wording:
        kept, removed = {
            "ability": (_("New ability: {name}"), _("Ability removed: {name}")),
            "trick": (_("Trick saved: {name}"), _("Trick removed: {name}")),
            "penalty": (_("New penalty: {name}"), _("Penalty removed: {name}")),
        }[self.kind]
        title = (removed if self.removed else kept).format(name=self.name)
        return Wording(f"{self.who} · {title}" if self.who else title)


class Ruled(Entry, tag="Ruled"):
    ruling: str
    on: bool

    def wording(self) -> Wording:
        return Wording(_(RULINGS.get(self.ruling, self.ruling)), _("on") if self.on else _("off"))


class CreationFinished(Entry, tag="CreationFinished"):
    who: str

    def wording(self) -> Wording:
        return Wording(_("{name} sets out").format(name=self.who))
