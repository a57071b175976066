"""What of the log goes into a game session's recap."""

from collections.abc import Iterator

from ashneon.core.log import Cast, Entry
from ashneon.core.words import _
from ashneon.games.neuroshima.character.entries import Awarded, WoundChanged
from ashneon.games.neuroshima.checks.entries import Tested
from ashneon.games.neuroshima.fight.entries import Wounded
from ashneon.games.neuroshima.stash.entries import Shared
from ashneon.play.sessions.recap import Highlight


def highlights(entry: Entry, cast: Cast) -> Iterator[Highlight]:
    match entry:
        case Tested(roll) if roll.who in cast.party:
            faces = ", ".join(map(str, roll.faces))
            words = f"{roll.seen().title}, {roll.verdict.lower()} ({faces})"
            yield Highlight("roll", words, roll.successes - sum(roll.faces) / 100)
        case Wounded() if entry.grade and entry.who in cast.party:
            yield Highlight("wounds", entry.who)
        case WoundChanged(before=0):
            yield Highlight("wounds", entry.who)
        case Shared(found=True):
            yield Highlight("loot", entry.name or _("Gambles"), entry.count)
        case Awarded():
            yield Highlight("experience", entry.who, entry.xp)
