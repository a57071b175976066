"""The GM's call for a test. It lives in the log, whose lines travel and are undone as it needs.

A game subclasses `CallEntry` with what is tested, under the tag "TestCalled", and gives its roll's
entry a field `answer: Answer | None`.
"""

from collections.abc import Collection, Iterable
from itertools import islice
from typing import Annotated, Any, NamedTuple

from ashneon.core.log import Cast, Entry, Names, PublicEntry, Record, Wording, logged_name
from ashneon.core.model import MAX_CARDS, Id, Model, at_most, new_id
from ashneon.core.refusal import Refusal
from ashneon.core.words import _

# A call further back in the log than this has lapsed.
RECORDS_SEARCHED = 60


class Call(Model):
    id: Id
    cards: Annotated[tuple[Id, ...], at_most(MAX_CARDS)]
    names: Names


class Answer(Model):
    call: Id
    card: Id
    by_gm: bool = False


class CallEntry(Entry, tag=False):
    call: Call

    def tested(self) -> str:
        """Such as "Vigilance, Hard"."""
        raise NotImplementedError

    def wording(self) -> Wording:
        return Wording(_("The GM calls for a test"), self.tested(), ", ".join(self.call.names))

    def for_players(self, cast: Cast) -> Entry | None:
        return self if cast.all_in_party(*self.call.names) else None


class CallClosed(PublicEntry, tag="CallClosed"):
    call: Id

    def wording(self) -> Wording:
        return Wording(_("The call for a test is over"))


def new_call(party: Iterable[Any], wanted: Collection[str]) -> Call:
    cards = [card for card in party if card.id in wanted and not card.secret]
    if not cards:
        raise Refusal("nobody_chosen", _("Choose at least one character first."))
    return Call(new_id(), tuple(card.id for card in cards), tuple(map(logged_name, cards)))


class OpenCall(NamedTuple):
    entry: Any
    """The game's `CallEntry`."""
    answers: dict[str, Entry]
    """By card: the GM's roll if there is one, and otherwise the player's first."""

    def waits_for(self, card: str) -> bool:
        return card in self.entry.call.cards and card not in self.answers


def may_be_open(tags: Iterable[object]) -> bool:
    """A quick look, for what is asked on every tap."""
    calls = (tag for tag in islice(tags, RECORDS_SEARCHED) if tag in ("TestCalled", "CallClosed"))
    return next(calls, None) == "TestCalled"


def open_call(log: Iterable[Record]) -> OpenCall | None:
    """The latest. Answers may stand on either side of it, since devices' clocks differ."""
    entries = [each.entry for each in islice(log, RECORDS_SEARCHED) if not each.undone]
    latest = next((each for each in entries if isinstance(each, CallEntry)), None)
    if latest is None or CallClosed(latest.call.id) in entries:
        return None
    given = [
        (answer, each)
        for each in entries
        if (answer := getattr(each, "answer", None))
        and answer.call == latest.call.id
        and answer.card in latest.call.cards
    ]
    given.sort(key=lambda pair: pair[0].by_gm)
    return OpenCall(latest, {answer.card: each for answer, each in given})
