"""What the log keeps of conditions."""

from ashneon.core.log import Cast, Entry, Wording
from ashneon.core.model import Name
from ashneon.core.words import _
from ashneon.play.conditions.model import Change, Lasts, Rounds, Unit, change_words, duration_words


class ConditionGiven(Entry, tag="ConditionGiven"):
    who: Name
    name: Name
    change: Change
    unit: Unit
    lasts: Lasts
    rounds: Rounds = 1

    def wording(self) -> Wording:
        terms = change_words(self.change, self.unit), duration_words(self.lasts, self.rounds)
        return Wording(self.who, self.name, ", ".join(filter(None, terms)))

    def for_players(self, cast: Cast) -> Entry | None:
        seen = ConditionGiven(self.who, self.name, 0, self.unit, self.lasts, self.rounds)
        return cast.choose(self.who, self, seen)


class ConditionEnded(Entry, tag="ConditionEnded"):
    who: Name
    name: Name

    def wording(self) -> Wording:
        return Wording(f"{self.who} · {self.name}", _("over"))

    def for_players(self, cast: Cast) -> Entry | None:
        return self if cast.knows(self.who) else None
