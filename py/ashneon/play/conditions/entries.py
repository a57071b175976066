"""What the log keeps of conditions."""

from ashneon.core.log import Entry, Wording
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


class ConditionEnded(Entry, tag="ConditionEnded"):
    who: Name
    name: Name

    def wording(self) -> Wording:
        return Wording(f"{self.who} · {self.name}", _("over"))
