"""The log's lines on initiative and turns."""

from ashneon.core.log import Cast, Entry, Wording
from ashneon.core.model import Model
from ashneon.core.words import _
from ashneon.games.cyberpunk.model.fight import FaceOrNone, Score
from ashneon.games.cyberpunk.rolls.entries import GameEntry
from ashneon.play.fight.model import Round, round_words


class Scored(Model, array_like=True):
    who: str
    score: Score
    die: FaceOrNone = 0

    def working(self) -> str:
        terms = f" ({self.die}+{self.score - self.die})" if self.die else ""
        return f"{self.who}: {self.score}{terms}"


class Initiatives(GameEntry, tag="Initiatives"):
    scores: tuple[Scored, ...]

    def is_roll(self) -> bool:
        return True

    def wording(self) -> Wording:
        return Wording(_("Initiative"), detail=", ".join(map(Scored.working, self.scores)))

    def for_players(self, cast: Cast) -> Entry | None:
        scores = tuple(each for each in self.scores if each.who in cast.party)
        return Initiatives(scores) if scores else None


class Turn(GameEntry, tag="Turn"):
    who: str
    round: Round

    def wording(self) -> Wording:
        return Wording(round_words(self.round), _("{name} acts").format(name=self.who))

    def for_players(self, cast: Cast) -> Entry | None:
        return self if cast.knows(self.who) else None
