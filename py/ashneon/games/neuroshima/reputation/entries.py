"""What the log keeps of reputation, and its words."""

from typing import Annotated

from ashneon.core.log import Cast, Entry, PartyEntry, Tone, Wording
from ashneon.core.model import within
from ashneon.core.span import Span
from ashneon.core.text import dotted, plain, signed
from ashneon.core.words import N_, _
from ashneon.games.neuroshima.character.entries import reputation_title, xp_label
from ashneon.games.neuroshima.checks.entries import SeenRoll, TestSeen, successes_label
from ashneon.games.neuroshima.model.card import Face, Region, Repute
from ashneon.games.neuroshima.reputation.standing import ReputationTest
from ashneon.games.neuroshima.rules import reputation as rules
from ashneon.games.neuroshima.rules.check import Check, CheckResult, read
from ashneon.games.neuroshima.rules.ladder import Difficulty

TESTS: dict[ReputationTest, str] = {"recognition": N_("Recognition"), "fame": N_("Fame")}
_STANDINGS = Span(0, rules.REPUTATIONS.high + rules.FAMES.high + rules.GEAR_POINTS.high)


class ReputationRaised(PartyEntry, tag="ReputationRaised"):
    """With no `xp` it is the GM's award."""

    region: Region
    level: Repute
    xp: Annotated[int, within(Span(0, rules.REPUTATION_PRICE))] = 0

    def wording(self) -> Wording:
        title = f"{self.who} · {reputation_title(self.region, self.level)}"
        verdict = xp_label(signed(-self.xp)) if self.xp else _("the GM’s award")
        return Wording(title, verdict, tone="good")


class ReputationTested(Entry, tag="ReputationTested"):
    """`fame` is the ability of a test of fame, and None in one of recognition."""

    who: str
    region: Region
    faces: tuple[Face, Face, Face]
    attribute: Annotated[int, within(_STANDINGS)]
    fame: Annotated[int, within(rules.FAMES)] | None = None
    master_steps: bool = False
    real_dice: bool = False

    def working(self) -> CheckResult:
        difficulty = Difficulty.NORMAL if self.fame is None else Difficulty.VERY_HARD
        check = Check(self.attribute, self.fame, difficulty, master_steps=self.master_steps)
        return read(check, self.faces)

    def verdict(self) -> tuple[str, Tone]:
        return (_("Recognised"), "good") if self.working().passed else (_("Not recognised"), "bad")

    def wording(self) -> Wording:
        result, (verdict, tone) = self.working(), self.verdict()
        subject = (
            f"{_(TESTS['recognition'])}, {_(rules.REGIONS[self.region])}"
            if self.fame is None
            else f"{_(TESTS['fame'])} {self.fame}"
        )
        faces = ", ".join(map(str, self.faces))
        against = _("{faces} against {target}").format(faces=faces, target=plain(result.target))
        detail = dotted(against, self.real_dice and _("real dice"))
        score = successes_label(result.successes)
        return Wording(f"{self.who} · {subject}", f"{verdict}, {score}", detail, tone)

    def is_roll(self) -> bool:
        return True

    def for_players(self, cast: Cast) -> Entry | None:
        result = self.working()
        seen = SeenRoll(self.faces, result.successes, result.passed, who=self.who)
        return cast.choose(self.who, self, TestSeen(seen))
