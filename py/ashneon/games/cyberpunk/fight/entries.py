"""The log's lines on initiative and turns."""

from ashneon.core.log import Cast, Entry, Wording
from ashneon.core.model import Model
from ashneon.core.text import dotted
from ashneon.core.words import _
from ashneon.games.cyberpunk.model.fight import FaceOrNone, Score
from ashneon.games.cyberpunk.model.ruleset import SHEET_STAMP, Stamp
from ashneon.games.cyberpunk.model.throws import Faces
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
    roll_offs: tuple[tuple[str, Faces], ...] = ()
    """Who rolled which dice to part a tie, among them those already in the order."""
    ruleset: Stamp = SHEET_STAMP

    def is_roll(self) -> bool:
        return True

    def wording(self) -> Wording:
        ties = ", ".join(f"{who} ({' '.join(map(str, faces))})" for who, faces in self.roll_offs)
        scores = ", ".join(map(Scored.working, self.scores))
        parted = ties and _("roll-off {faces}").format(faces=ties)
        return Wording(_("Initiative"), detail=dotted(scores, parted, self.ruleset.remark))

    def for_players(self, cast: Cast) -> Entry | None:
        scores = tuple(each for each in self.scores if each.who in cast.party)
        roll_offs = tuple(each for each in self.roll_offs if each[0] in cast.party)
        return Initiatives(scores, roll_offs, self.ruleset) if scores else None


class Turn(GameEntry, tag="Turn"):
    who: str
    round: Round

    def wording(self) -> Wording:
        return Wording(round_words(self.round), _("{name} acts").format(name=self.who))

    def for_players(self, cast: Cast) -> Entry | None:
        return self if cast.knows(self.who) else None
