"""What happened at a table. Entries keep faces, numbers and names, and are worded when shown."""

from typing import ClassVar, Literal, NamedTuple

import msgspec

from ashneon.core.kinds import Tagged
from ashneon.core.words import _, language

Tone = Literal["plain", "good", "bad"]
KEPT_WORDINGS = 200


class Wording(NamedTuple):
    """An entry as plain text, for the log, the undo button, screen readers and the text export."""

    title: str
    verdict: str = ""
    detail: str = ""
    tone: Tone = "plain"

    @property
    def headline(self) -> str:
        return f"{self.title}: {self.verdict}" if self.verdict else self.title


class Entry(Tagged, tag=False):
    """One line of the log. Hold names, not only ids: the log outlives the cards."""

    TAG_IS_STORED: ClassVar[bool] = True

    def wording(self) -> Wording:
        raise NotImplementedError

    def is_roll(self) -> bool:
        """Whether the log's "Rolls" filter keeps it."""
        return False


_wordings: dict[tuple[type, bytes, str], Wording] = {}


def worded(entry: Entry) -> Wording:
    """Remembered: wording a roll works it out again, and the undo button does so on every tap."""
    key = type(entry), msgspec.json.encode(entry), language()  # an entry may hold a dict
    if key not in _wordings:
        if len(_wordings) == KEPT_WORDINGS:
            del _wordings[next(iter(_wordings))]
        _wordings[key] = entry.wording()
    return _wordings[key]


class CardAdded(Entry, tag="CardAdded"):
    name: str

    def wording(self) -> Wording:
        return Wording(_("New card: {name}").format(name=self.name))


class CardDeleted(Entry, tag="CardDeleted"):
    name: str

    def wording(self) -> Wording:
        return Wording(_("Card deleted: {name}").format(name=self.name))


class Changed(Entry, tag="Changed"):
    """One field of a card, or of the table when `subject` is empty.

    `field` is an English label marked with `N_`, or the user's own word with `own` set.
    Leave out `before` and `after` for long text. The log folds a run of changes to one field.
    """

    subject: str
    field: str
    before: int | str | None = None
    after: int | str | None = None
    own: bool = False

    def wording(self) -> Wording:
        field = self.field if self.own or not self.field else _(self.field)
        title = f"{self.subject} · {field}" if self.subject else field
        if self.after is None:
            return Wording(title, _("changed"))
        before, after = (
            "—" if value in (None, "") else value for value in (self.before, self.after)
        )
        return Wording(title, f"{before} → {after}")


class Record(NamedTuple):
    """An entry as the log holds it. The entries of one tap share a `step`."""

    step: int
    at: int
    entry: Entry
    undone: bool = False
