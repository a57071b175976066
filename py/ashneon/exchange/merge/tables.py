"""Merges two copies of a table: its name, its own fields, and its cards one by one."""

from collections.abc import Collection, Mapping
from typing import Any, Literal, NamedTuple

from msgspec.structs import replace

from ashneon.core.merging import Reach
from ashneon.core.model import changed, derived_id, free_name, new_id
from ashneon.exchange.merge.fields import Answer, Merger
from ashneon.exchange.merge.marks import (
    NAME,
    NO_MARKS,
    Copy,
    TableName,
    blank,
    deleted_cards,
    units_of,
)
from ashneon.exchange.merge.shapes import REWORDED
from ashneon.exchange.merge.stamp import forget_card

EVERY_CONFLICT = "all"
"""The key of an answer to each conflict that has none of its own."""
TABLE = ""
"""In place of a card's id."""

Topic = Literal["value", "rewording", "notes", "deleted_here", "deleted_there", "revival"]


class Question(NamedTuple):
    """A "revival" is no conflict, but the offer to bring a deleted card back."""

    key: str
    holder: str
    """A card's id, `TABLE` or `NAME`."""
    topic: Topic
    answer: Answer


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


class TableMerger:
    """`answers` are by a question's key, or "both" by a card's id. Without one, mine is kept."""

    def __init__(
        self, mine: Copy, theirs: Arrival, change: str, answers: Mapping[str, str], scope: str = ""
    ) -> None:
        self._mine, self._arrival, self._theirs = mine, theirs, theirs.copy
        self._change, self._answers, self._scope = change, answers, scope
        self._marks = dict(mine.marks)
        self._questions: list[Question] = []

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
        return Merged(
            Copy(name, changed(table, cards=kept), self._marks), self._questions, duplicates
        )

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
            merger = self._merger(key, holder, private=reach == "private")
            mine = merger.merge(shape, mine, theirs)
            self._marks[key] = merger.marks
        return mine

    def _new_card(self, card: Any) -> Any:
        units = [unit for unit in units_of(card) if unit.key in self._theirs.marks]
        here = self._mine.marks.get(card.id)
        arrived = {unit.key: self._theirs.marks[unit.key] for unit in units}
        if here is not None:
            merger, shape = self._merger(card.id, card.id), units[0].shape
            old_news = here.covers(arrived[card.id])
            fate = "removed" if old_news else merger.fate_of_card(shape, card, mine=False)
            topic: Topic = "revival" if fate == "removed" else "deleted_here"
            if fate != "stays" and self._ask(card.id, card.id, topic) != "theirs":
                self._marks[card.id] = replace(here, version=merger.marks.version)
                return None
            merger.keep_card(shape, card, mine=False, anew=fate != "stays")
            arrived[card.id] = merger.marks
        self._marks |= arrived
        return card

    def _deleted_there(self, key: str, card: Any) -> Any:
        there, merger = self._theirs.marks[key], self._merger(key, key)
        if card is None:
            self._marks[key] = replace(there, version=merger.marks.version, paths={})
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
            fate == "disputed" and self._ask(key, key, "deleted_there") == "theirs"
        ):
            forget_card(self._marks, card, merger.marks.version)
            return None
        merger.keep_card(own.shape, card, mine=True, anew=fate != "stays")
        self._marks[key] = merger.marks
        return card

    def _merger(self, key: str, holder: str, *, private: bool = False) -> Merger:
        def ask(path: str) -> Answer:
            topic: Topic = "rewording" if path.endswith(f"/{REWORDED}") else "value"
            return self._ask(key + path, holder, "notes" if private else topic)

        return Merger(
            self._mine.marks.get(key, NO_MARKS),
            self._theirs.marks.get(key, NO_MARKS),
            self._change,
            ask,
            no_history=self._arrival.no_history,
            private=private,
        )

    def _ask(self, path: str, holder: str, topic: Topic) -> Answer:
        # Short, since the answers live in the address.
        key = derived_id([self._scope, path]) + derived_id([path, holder, self._scope])
        usual = self._answers.get(EVERY_CONFLICT) if topic not in ("revival", "notes") else None
        given = self._answers.get(key, usual)
        answer: Answer = "theirs" if given == "theirs" else "both" if given == "both" else "mine"
        self._questions.append(Question(key, holder, topic, answer))
        return answer


def holder_in(copy: Copy, key: str) -> Any:
    if key in (NAME, TABLE):
        return copy.table if key == TABLE else TableName(copy.name)
    return next((card for card in copy.table.cards if card.id == key), None)
