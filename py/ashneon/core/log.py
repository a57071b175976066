"""What happened at a table. Entries keep faces, numbers and names, and are worded when shown."""

import re
from collections.abc import Callable
from typing import Annotated, ClassVar, Literal, NamedTuple

import msgspec

from ashneon.core.kinds import Tagged
from ashneon.core.model import MAX_CARDS, Model, Name, Named, at_most
from ashneon.core.text import plain
from ashneon.core.words import N_, _, language

Tone = Literal["plain", "good", "bad"]
Number = Annotated[int, msgspec.Meta(ge=-(10**9), le=10**9)]
KEPT_WORDINGS = 200
# For private use, so no keyboard types them.
_KEY_START, _KEY_END = "\ue000", "\ue001"


class Wording(NamedTuple):
    """An entry as plain text, for the log, the undo button, screen readers and the text export."""

    title: str
    verdict: str = ""
    detail: str = ""
    tone: Tone = "plain"

    @property
    def headline(self) -> str:
        return f"{self.title}: {self.verdict}" if self.verdict else self.title


Names = Annotated[tuple[Name, ...], at_most(2 * MAX_CARDS)]


class Cast(Model):
    """Who the names in one line of the log were when it was written. Any other name is secret."""

    party: Names = ()
    met: Names = ()
    """The GM's characters and enemies that were in the fight."""
    secret: bool = False
    """The tray was set to roll in secret."""
    shown: bool = False
    """The GM has shown it since, so everyone in it counts as met."""

    def knows(self, *names: str) -> bool:
        """Whether players may hear of them all. An empty name is a roller without a card."""
        return self.shown or all(
            not name or name in self.party or name in self.met for name in names
        )

    def all_in_party(self, *names: str) -> bool:
        return all(name in self.party for name in names)

    def choose(self, name: str, whole: "Entry", seen: "Entry") -> "Entry | None":
        """The `whole` entry about one of the party, and only what is `seen` of someone met."""
        return whole if name in self.party else seen if self.knows(name) else None


class Entry(Tagged, tag=False):
    """One line of the log. Hold names, not only ids: the log outlives the cards."""

    TAG_IS_STORED: ClassVar[bool] = True

    def wording(self) -> Wording:
        raise NotImplementedError

    def is_roll(self) -> bool:
        """Whether the log's "Rolls" filter keeps it."""
        return False

    def why(self) -> list[str]:
        """How a roll came to its verdict, a sentence a step."""
        return self.wording().detail.splitlines() if self.is_roll() else []

    def is_handed_in(self) -> bool:
        """Whether a player's phone sends it to the GM with the card."""
        return self.is_roll()

    def for_players(self, cast: Cast) -> "Entry | None":
        """What of it is public: nothing, unless its kind says otherwise.

        Build a partial copy from the fields that are public, so that a new field is not.
        """
        return None


class PublicEntry(Entry, tag=False):
    """It names nobody, and all of it is public."""

    def for_players(self, cast: Cast) -> Entry | None:
        return self


class PartyEntry(Entry, tag=False):
    """All of it is public if it is about one of the party, and otherwise none."""

    who: str

    def for_players(self, cast: Cast) -> Entry | None:
        return self if self.who in cast.party else None


def as_key(phrase: str) -> str:
    """For an entry's text: a phrase marked with `N_`, to be read in the reader's language."""
    return f"{_KEY_START}{phrase}{_KEY_END}"


def logged_name(card: Named) -> str:
    """A cover name, while an enemy has one, since players may read the log."""
    return getattr(card, "cover_name", "") or card.name or as_key(N_("Unnamed"))


def in_words(text: str) -> str:
    if _KEY_START not in text:
        return text
    return re.sub(f"{_KEY_START}([^{_KEY_START}]+?){_KEY_END}", lambda key: _(key[1]), text)


def wording_of(entry: Entry) -> Wording:
    title, verdict, detail, tone = entry.wording()
    return Wording(in_words(title), in_words(verdict), in_words(detail), tone)


_wordings: dict[tuple[type, bytes, str], Wording] = {}


def worded(entry: Entry) -> Wording:
    """Remembered: wording a roll works it out again, and the undo button does so on every tap."""
    key = type(entry), msgspec.json.encode(entry), language()  # an entry may hold a dict
    if key not in _wordings:
        if len(_wordings) == KEPT_WORDINGS:
            del _wordings[next(iter(_wordings))]
        _wordings[key] = wording_of(entry)
    return _wordings[key]


class CardAdded(Entry, tag="CardAdded"):
    name: str

    def wording(self) -> Wording:
        return Wording(_("New card: {name}").format(name=self.name))

    def for_players(self, cast: Cast) -> Entry | None:
        return self if self.name in cast.party else None


class CardDeleted(Entry, tag="CardDeleted"):
    name: str

    def wording(self) -> Wording:
        return Wording(_("Card deleted: {name}").format(name=self.name))

    def for_players(self, cast: Cast) -> Entry | None:
        return self if self.name in cast.party else None


class Changed(Entry, tag="Changed"):
    """One field of a card, or of the table when `subject` is empty.

    `field` is an English label marked with `N_`, or the user's own word with `own` set.
    Leave out `before` and `after` for long text. The log folds a run of changes to one field.
    """

    subject: str
    field: str
    before: Number | str | None = None
    after: Number | str | None = None
    own: bool = False

    def wording(self) -> Wording:
        field = self.field if self.own or not self.field else _(self.field)
        title = f"{self.subject} · {field}" if self.subject else field
        if self.after is None:
            return Wording(title, _("changed"))
        before, after = (
            plain(value) if isinstance(value, int) else value or "—"
            for value in (self.before, self.after)
        )
        return Wording(title, f"{before} → {after}")

    def for_players(self, cast: Cast) -> Entry | None:
        return self if self.subject in cast.party else None


class Record(NamedTuple):
    """An entry as the log holds it. The entries of one tap share a `step`."""

    step: int
    at: int
    entry: Entry
    undone: bool = False
    id: str = ""
    """The same on every copy of the table."""
    note: str = ""
    """The GM's, once `with_notes` has read the log."""
    cast: Cast | None = None
    secret: bool = False
    """It is a roll that the GM can still show, once `with_secrets` has read the log."""

    @property
    def line(self) -> str:
        """The id that it shares with the other records of its tap."""
        return self.id.rpartition(".")[0]


class LogPart(NamedTuple):
    """Some lines of a log, read only when asked. An equal `key` means equal records."""

    key: str
    records: Callable[[], list[Record]]
