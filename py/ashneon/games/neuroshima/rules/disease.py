"""A chronic disease, day by day."""

from fractions import Fraction
from typing import Literal, NamedTuple

from ashneon.core.refusal import Refusal
from ashneon.core.span import Span
from ashneon.core.words import N_, _
from ashneon.games.neuroshima.rules.check import FACES, SIDES
from ashneon.games.neuroshima.rules.combat import check_choice

Stage = Literal["none", "first", "acute", "critical", "terminal"]
Change = Literal["better", "same", "worse"]


class Phase(NamedTuple):
    """`doses` is the most that a day can use."""

    name: str
    worsens_from: int | None
    doses: int


STAGES: dict[Stage, Phase] = {
    "none": Phase(N_("No symptoms"), 16, 1),
    "first": Phase(N_("First symptoms"), 18, 1),
    "acute": Phase(N_("Acute stage"), 18, 2),
    "critical": Phase(N_("Critical stage"), 18, 2),
    "terminal": Phase(N_("Terminal stage"), None, 0),
}
DAYS = Span(0, 9999)
DOSES = Span(0, 9999)
_ORDER = tuple(STAGES)


class Course(NamedTuple):
    """`days` are those spent at each stage, in the order of `STAGES`."""

    stage: Stage = "none"
    days: tuple[int, ...] = (0,) * len(STAGES)

    def validated(self) -> "Course":
        check_choice(_("Disease"), self.stage, STAGES)
        if len(self.days) != len(STAGES):
            raise Refusal("five_stages", _("A disease counts days for each of its five stages."))
        for days in self.days:
            DAYS.check(_("Days at a stage"), days)
        return self

    @property
    def days_here(self) -> int:
        return self.days[_ORDER.index(self.stage)]


class Day(NamedTuple):
    course: Course
    doses_used: int
    face: int | None
    change: Change


def needs_roll(stage: Stage, doses: int) -> bool:
    check_choice(_("Disease"), stage, STAGES)
    return not DOSES.check(_("Doses"), doses) and STAGES[stage].worsens_from is not None


def worsening_chance(stage: Stage) -> Fraction:
    """On a day with no dose."""
    check_choice(_("Disease"), stage, STAGES)
    lowest = STAGES[stage].worsens_from
    return Fraction(0 if lowest is None else SIDES + 1 - lowest, SIDES)


def moved_to(course: Course, stage: Stage) -> Course:
    """The course at another stage, whose first day counts. Worse stages' days are forgotten."""
    check_choice(_("Disease"), stage, STAGES)
    place = _ORDER.index(stage)
    days = course.validated().days
    later = (0,) * (len(STAGES) - place - 1)
    return Course(stage, (*days[:place], max(1, days[place]), *later))


def pass_day(course: Course, doses: int, face: int | None = None) -> Day:
    """`doses` are those at hand, of which it takes what helps. `face` is for `needs_roll`."""
    phase, place = STAGES[course.validated().stage], _ORDER.index(course.stage)
    if needs_roll(course.stage, doses):
        if face is None:
            raise Refusal("needs_roll", _("A day with no dose needs a die."))
        if FACES.check(_("A die"), face) >= (phase.worsens_from or 0):
            return Day(moved_to(course, _ORDER[place + 1]), 0, face, "worse")
        return Day(_counted(course, 1), 0, face, "same")
    used = min(doses, phase.doses)
    if used < phase.doses or course.stage in ("none", "terminal"):
        return Day(_counted(course, 1), used, None, "same")
    if course.stage == "first" or course.days_here <= 1:
        return Day(moved_to(course, _ORDER[place - 1]), used, None, "better")
    return Day(_counted(course, -1), used, None, "same")


def _counted(course: Course, more: int) -> Course:
    days = list(course.days)
    days[_ORDER.index(course.stage)] = DAYS.clamp(course.days_here + more)
    return Course(course.stage, tuple(days))
