"""Merges two copies of a table: its name, its own fields, and its cards one by one."""

from collections.abc import Collection, Mapping
from typing import Any, Literal, NamedTuple

from msgspec.structs import replace

from ashneon.core.merging import Reach
from ashneon.core.model import changed, derived_id, free_name, new_id
from ashneon.exchange.merge.amounts import Answer, Excess, Overlap
from ashneon.exchange.merge.fields import Asker, Merger, Rewording
from ashneon.exchange.merge.marks import (
    NAME,
    NO_MARKS,
    Copy,
    Marks,
    TableName,
    Unit,
    blank,
    deleted_cards,
    units_of,
)
from ashneon.exchange.merge.open_questions import with_conflicts, with_deletion
from ashneon.exchange.merge.stamp import forget_card

EVERY_CONFLICT = "all"
"""The key of an answer to each conflict that has none of its own."""
TABLE = ""
"""In place of a card's id."""

Topic = Literal[
    "value", "rewording", "notes", "twice", "totals", "deleted_here", "deleted_there", "revival"
]
ASKED_ONE_BY_ONE = ("revival", "notes", "twice")
"""`EVERY_CONFLICT` does not answer these."""
ANSWERS: tuple[Answer, ...] = ("mine", "theirs", "both")


class Question(NamedTuple):
    """A "revival" is no conflict, but the offer to bring a deleted card back."""

    key: str
    holder: str
    """A card's id, `TABLE` or `NAME`."""
    topic: Topic
    answer: Answer
    overlaps: tuple[tuple[str, Overlap], ...] = ()
    """The amounts that it is about, each with its holder. One event can touch several cards."""
    rewording: Rewording | None = None


class Arrival(NamedTuple):
    copy: Copy
    reach: Collection[Reach]
    """What it says anything about."""
    cards_only: bool = False
    no_history: bool = False
    """It is of format 1, so its marks are made up."""


class Merged(NamedTuple):
    copy: Copy
    questions: list[Question]
    duplicates: list[Any]
    """Their cards that the user wants beside mine. They are still to be added."""
    excesses: dict[str, list[Excess]]
    """By holder."""


class TableMerger:
    """`answers` are by a question's key, or "both" by a card's id.

    With `leave_open`, each question is kept in the marks, and a safe answer stands in for now.
    """

    def __init__(
        self,
        mine: Copy,
        theirs: Arrival,
        change: str,
        answers: Mapping[str, str],
        scope: str = "",
        *,
        leave_open: bool = False,
    ) -> None:
        self._mine, self._arrival, self._theirs = mine, theirs, theirs.copy
        self._change, self._answers, self._scope = change, answers, scope
        self._leave_open = leave_open
        self._marks = dict(mine.marks)
        self._questions: dict[str, Question] = {}
        self._excesses: dict[str, list[Excess]] = {}

    def merge(self) -> Merged:
        mine, theirs = self._mine, self._theirs
        name, table = mine.name, mine.table
        if not self._arrival.cards_only:
            name, table = self.holder(NAME).name, self.holder(TABLE)
        cards: dict[str, Any] = {card.id: card for card in mine.table.cards}
        duplicates = []
        for card in theirs.table.cards:
            if card.id not in cards:
                cards[card.id] = self._new_card(card)
            elif self._answers.get(card.id) == "both":
                names = [each.name for each in mine.table.cards]
                duplicates.append(changed(card, id=new_id(), name=free_name(card.name, names)))
            else:
                cards[card.id] = self._fields(card.id, cards[card.id], card)
        for key in deleted_cards(theirs):
            cards[key] = self._deleted_there(key, cards.get(key))
        kept = tuple(card for card in cards.values() if card is not None)
        copy = Copy(name, changed(table, cards=kept), self._marks)
        return Merged(copy, list(self._questions.values()), duplicates, self._excesses)

    def holder(self, key: str) -> Any:
        """The merged name, table without its cards merged, or card that both sides have."""
        return self._fields(key, *(holder_in(copy, key) for copy in (self._mine, self._theirs)))

    def _fields(self, holder: str, mine: Any, theirs: Any) -> Any:
        for unit in units_of(mine):
            key, reach, shape = unit.key, unit.reach, unit.shape
            ours, others = (
                self._mine.marks.get(key, NO_MARKS),
                self._theirs.marks.get(key, NO_MARKS),
            )
            if reach not in self._arrival.reach:
                continue
            same = shape.split(mine) == shape.split(theirs)
            # Equal versions with different values mean that a storage was copied or a file edited.
            if ours.covers(others) and (
                same or key == NAME or not others.covers(ours) or self._arrival.no_history
            ):
                continue
            mine = self._unit(holder, unit._replace(holder=mine), theirs)
        return mine

    def _unit(self, holder: str, unit: Unit, theirs: Any) -> Any:
        private, asked = unit.reach == "private", len(self._questions)
        merger = self._merger(unit.key, holder, private=private)
        merged = merger.merge(unit.shape, unit.holder, theirs)
        self._marks[unit.key] = merger.marks
        self._excesses.setdefault(holder, []).extend(merger.excesses)
        if self._leave_open and len(self._questions) > asked:
            opposite = self._merger(unit.key, holder, private=private, opposite=True)
            other = opposite.merge(unit.shape, unit.holder, theirs)
            self._marks[unit.key] = with_conflicts(merger.marks, unit.shape, merged, other)
        return merged if merged != unit.holder else unit.holder

    def _new_card(self, card: Any) -> Any:
        units = [unit for unit in units_of(card) if unit.key in self._theirs.marks]
        here = self._mine.marks.get(card.id)
        arrived = {unit.key: self._theirs.marks[unit.key] for unit in units}
        if here is not None:
            merger, shape = self._merger(card.id, card.id), units[0].shape
            old_news = here.covers(arrived[card.id])
            fate = "removed" if old_news else merger.fate_of_card(shape, card, mine=False)
            topic: Topic = "revival" if fate == "removed" else "deleted_here"
            safe: Answer = "mine" if topic == "revival" else "theirs"
            if fate != "stays" and self._ask(card.id, card.id, topic, safe) != "theirs":
                self._marks[card.id] = replace(here, version=merger.marks.version)
                return None
            merger.keep_card(shape, card, mine=False, anew=fate != "stays")
            is_open = self._leave_open and fate == "disputed"
            arrived[card.id] = with_deletion(merger.marks, here) if is_open else merger.marks
        self._marks |= arrived
        return card

    def _deleted_there(self, key: str, card: Any) -> Any:
        there, merger = self._theirs.marks[key], self._merger(key, key)
        if card is None:
            self._marks[key] = Marks(merger.marks.version, secret=there.secret)
            return None
        if self._mine.marks[key].covers(there):
            return card
        own, *others = units_of(card)
        fate = merger.fate_of_card(own.shape, card, mine=True)
        # Whoever deleted it may not have seen what is written in its notes here.
        if fate == "removed" and any(
            each.shape.split(card) != each.shape.split(blank(card)) for each in others
        ):
            fate = "disputed"
        if fate == "removed" or (
            fate == "disputed" and self._ask(key, key, "deleted_there", "mine") == "theirs"
        ):
            forget_card(self._marks, card, merger.marks.version)
            return None
        merger.keep_card(own.shape, card, mine=True, anew=fate != "stays")
        is_open = self._leave_open and fate == "disputed"
        self._marks[key] = with_deletion(merger.marks, there) if is_open else merger.marks
        return card

    def _merger(
        self, key: str, holder: str, *, private: bool = False, opposite: bool = False
    ) -> Merger:
        def conflict(path: str, safe: Answer, sides: Rewording | None = None) -> Answer:
            if opposite:
                return "theirs" if safe == "mine" else "mine"
            topic: Topic = "rewording" if sides else "value"
            return self._ask(key + path, holder, "notes" if private else topic, safe, sides)

        def overlap(found: Overlap) -> Answer | None:
            return None if opposite else self._ask_about(found, key, holder)

        return Merger(
            self._mine.marks.get(key, NO_MARKS),
            self._theirs.marks.get(key, NO_MARKS),
            self._change,
            Asker(conflict, conflict, overlap, self._leave_open),
            no_history=self._arrival.no_history,
            private=private,
        )

    def _ask(
        self, path: str, holder: str, topic: Topic, safe: Answer, sides: Rewording | None = None
    ) -> Answer:
        key = self._key(path, holder)
        answer = safe if self._leave_open else self._given(key, topic) or "mine"
        self._questions[key] = Question(key, holder, topic, answer, rewording=sides)
        return answer

    def _ask_about(self, overlap: Overlap, unit: str, holder: str) -> Answer | None:
        """All that two changes did alike is one question, so a gift counts once or twice whole."""
        event = f"{overlap.mine.change} {overlap.theirs.change}"
        topic = overlap.topic
        key = self._key(event, "") if topic == "twice" else self._key(unit + overlap.path, event)
        given = None if self._leave_open else self._given(key, topic)
        if overlap.found is None:
            return given
        is_typed = topic == "totals" and not overlap.found.shape.amount.larger
        answer = given or ("mine" if is_typed and not self._leave_open else overlap.safe_answer)
        asked = self._questions.get(key, Question(key, holder, topic, answer))
        self._questions[key] = asked._replace(overlaps=(*asked.overlaps, (holder, overlap)))
        return None if self._leave_open else answer

    def _key(self, path: str, holder: str) -> str:
        """Short, since the answers live in the address."""
        return derived_id([self._scope, path]) + derived_id([path, holder, self._scope])

    def _given(self, key: str, topic: Topic) -> Answer | None:
        usual = None if topic in ASKED_ONE_BY_ONE else self._answers.get(EVERY_CONFLICT)
        given = self._answers.get(key, usual)
        return next((answer for answer in ANSWERS if answer == given), None)


def holder_in(copy: Copy, key: str) -> Any:
    if key in (NAME, TABLE):
        return copy.table if key == TABLE else TableName(copy.name)
    return next((card for card in copy.table.cards if card.id == key), None)
