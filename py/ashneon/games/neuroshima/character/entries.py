"""What the log keeps of changes to cards and rulings, and its words."""

from typing import Annotated, Literal

from ashneon.core.log import Cast, Entry, PartyEntry, PublicEntry, Wording, as_key
from ashneon.core.model import MAX_CARDS, Name, at_most, within
from ashneon.core.span import Span
from ashneon.core.text import dotted, plain, signed
from ashneon.core.words import N_, _, ngettext
from ashneon.games.neuroshima.character import stats
from ashneon.games.neuroshima.checks.entries import MAX_PENALTY
from ashneon.games.neuroshima.health.wounds import Days, wound_label
from ashneon.games.neuroshima.model.card import (
    HOURS,
    WOUND_PENALTIES,
    XP,
    Award,
    Card,
    Gain,
    NewReputation,
    Raise,
    Reason,
    Session,
    Xp,
)
from ashneon.games.neuroshima.rules.character import ORIGINS
from ashneon.games.neuroshima.rules.check import ATTRIBUTE_LEVELS
from ashneon.games.neuroshima.rules.reputation import REGIONS
from ashneon.games.neuroshima.rules.wounds import Grade, Place

# Entries arrive in files and codes, so each number is held to what play can make of it.
MAX_RAN_OUT = 10
WoundPenalty = Annotated[int, within(Span(0, WOUND_PENALTIES.high))]
PartyPenalty = Annotated[int, within(Span(0, MAX_CARDS * MAX_PENALTY))]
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
    "simple_fights": N_("Simple fights: one action a turn, and ordinary tests"),
    "knockouts": N_("A grave wound can knock a fighter out"),
    "facing": N_("Facing a stronger foe takes a Morale test"),
    "corrected_fire": N_("Long and full bursts are corrected onto the target"),
    "suppressive_fire": N_("A full burst can pin foes down"),
}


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


class WoundChanged(PartyEntry, tag="WoundChanged"):
    """A new wound has 0 `before`, and one that is gone has 0 `after`, healed or `removed`."""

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
    hours: Annotated[int, within(HOURS)] = 0
    """In place of the days."""
    travelling: bool = False

    def wording(self) -> Wording:
        rest = ngettext("{count} day of rest", "{count} days of rest", self.days)
        if self.travelling:
            rest = ngettext("{count} day on the road", "{count} days on the road", self.days)
        if self.hours:
            rest = ngettext("{count} hour passes", "{count} hours pass", self.hours)
        who = self.who or _("Party")
        title = f"{who} · {rest.format(count=self.hours or self.days)}"
        healed = f"{self.before}% → {self.after}%" if self.before != self.after else ""
        gone = self.ran_out and _("ran out: {names}").format(names=", ".join(self.ran_out))
        verdict = dotted(healed, gone)
        return Wording(title, verdict, tone="bad" if gone else "good")

    def for_players(self, cast: Cast) -> Entry | None:
        return self if not self.who or self.who in cast.party else None


class Awarded(PartyEntry, tag="Awarded"):
    session: Session
    xp: Xp
    reasons: dict[Reason, Xp] = {}  # noqa: RUF012 (msgspec copies it)

    def wording(self) -> Wording:
        title = f"{self.who} · {award_title(self.session)}"
        return Wording(title, xp_label(signed(self.xp)), reasons_label(self.reasons), "good")


class AwardCorrected(PartyEntry, tag="AwardCorrected"):
    """An award that is withdrawn has no `after`."""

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


class SessionEnded(PublicEntry, tag="SessionEnded"):
    """It heads the step; each character's own `Awarded` follows."""

    xp: PartyXp

    def wording(self) -> Wording:
        total = _("{xp} XP in all").format(xp=self.xp) if self.xp else ""
        return Wording(_("End of the game session"), total)


class Bought(PartyEntry, tag="Bought"):
    """A stat's new level, or with no `level` a trick. A refund has negative `xp`."""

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


class Listed(PartyEntry, tag="Listed"):
    """Something named joined or left a card, or the table when `who` is empty."""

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


class Ruled(PublicEntry, tag="Ruled"):
    ruling: str
    on: bool

    def wording(self) -> Wording:
        return Wording(_(RULINGS.get(self.ruling, self.ruling)), _("on") if self.on else _("off"))


class CreationFinished(PartyEntry, tag="CreationFinished"):
    def wording(self) -> Wording:
        return Wording(_("{name} sets out").format(name=self.who))
