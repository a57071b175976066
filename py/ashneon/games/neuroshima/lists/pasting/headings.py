"""What each column of a sheet means: as the user says, as its heading is known, or by a guess."""

import re
from collections.abc import Callable, Iterator, Mapping
from typing import NamedTuple

from ashneon.core.spreadsheets.reading import Sheet
from ashneon.core.text import dotted, shortened, simplified
from ashneon.core.words import _
from ashneon.games.neuroshima.lists.kinds import Kind
from ashneon.games.neuroshima.lists.pasting import damages, weapon_types
from ashneon.games.neuroshima.lists.pasting.columns import COLUMNS, column_of, has_strange_unit
from ashneon.games.neuroshima.lists.pasting.questions import Question, key_of

DESCRIBED, LEFT_OUT = "described", "left_out"
_SAMPLED = 40
# The other columns hold numbers.
_OF_WORDS = (
    *("name", "note", "type", "calibre", "ability", "covers", "code"),
    *("effect", "requires", "trait", "medicine"),
)


class Heading(NamedTuple):
    place: int
    text: str
    question: Question
    """Its answer is a column's key, `DESCRIBED` or `LEFT_OUT`."""
    known: bool


def read_headings(kind: Kind, sheet: Sheet, answers: Mapping[str, str]) -> list[Heading]:
    """Empty columns are passed over. No two get the same key: the latest answer has it."""
    texts = sheet.headings.cells
    filled = ([row.cells[at] for row in sheet.rows if row.cells[at]] for at in range(len(texts)))
    values = {place: each[:_SAMPLED] for place, each in enumerate(filled) if each}
    options = {key: _(column.label) for key, column in COLUMNS[kind].items()}
    options |= {DESCRIBED: _("Add to the description"), LEFT_OUT: _("Leave this column out")}
    places = {key_of(kind, place, texts[place]): place for place in values}
    meanings: dict[int, str] = {}

    def give(place: int, meaning: str | None) -> None:
        if meaning and (meaning in (DESCRIBED, LEFT_OUT) or meaning not in meanings.values()):
            meanings.setdefault(place, meaning)

    for key, answer in reversed(list(answers.items())):
        if key in places and answer in options:
            give(places[key], answer)
    known = {place: column_of(kind, texts[place]) for place in values}
    for place, column in known.items():
        give(place, column)
    for place, guess in _guesses(kind, texts, values):
        give(place, guess)
    headings = []
    for key, place in places.items():
        text = texts[place] or _("Column {number}").format(number=place + 1)
        examples = dotted(*(shortened(each, 20) for each in list(dict.fromkeys(values[place]))[:3]))
        meaning = meanings.get(place, DESCRIBED)
        question = Question(key, f"“{shortened(text, 40)}”", meaning, options, examples)
        headings.append(
            Heading(
                place,
                text,
                question,
                known[place] == meaning or (key in answers and bool(known[place])),
            )
        )
    return headings


def _guesses(
    kind: Kind, texts: list[str], values: Mapping[int, list[str]]
) -> Iterator[tuple[int, str]]:
    """The surest first: by a word of the heading, and then by the cells alone."""
    for place, cells in values.items():
        if not texts[place] and all(map(str.isdecimal, cells)) and place == 0:
            yield place, LEFT_OUT  # the rows' numbers
        words = [] if has_strange_unit(texts[place]) else simplified(texts[place]).split()
        for key, column in COLUMNS[kind].items():
            hints = tuple(column.hints.split())
            if any(word.startswith(hints) for word in words) and _fits(kind, key, cells):
                yield place, key
    for place, cells in values.items():
        if not _mostly(cells, re.compile(r"_|^[0-9 .,]+$").search) and len(set(cells)) * 2 > len(
            cells
        ):
            yield place, "name"
    for key in ("damage", "type") if kind == "weapons" else ():
        for place, cells in values.items():
            if _fits(kind, key, cells) and not _mostly(cells, str.isdecimal):
                yield place, key
    for place in values:
        yield place, "name"


def _fits(kind: Kind, key: str, cells: list[str]) -> bool:
    if key == "damage":
        return _mostly(cells, lambda text: damages.guessed(text, set()))
    if key == "type" and kind == "weapons":
        return _mostly(cells, weapon_types.guessed)
    return key in _OF_WORDS or _mostly(cells, re.compile("[-+−–]?[0-9]").match)


def _mostly(cells: list[str], holds: Callable[[str], object]) -> bool:
    return 2 * sum(bool(holds(each)) for each in cells) > len(cells)
