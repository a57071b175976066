"""What a sheet's own headings and codes mean. Each is asked once, and a guess stands till then."""

import zlib
from collections.abc import Callable, Mapping
from typing import Annotated, Any, NamedTuple

from ashneon.core.model import Id, Line, at_most
from ashneon.core.refusal import Refusal
from ashneon.core.spreadsheets.cells import Cell
from ashneon.core.words import _

Answers = Annotated[dict[Id, Line], at_most(2_000)]
"""By the keys of their questions, the latest last."""


class Question(NamedTuple):
    """With no `options`, the answer is typed. The `answer` is the guess until one is given."""

    key: str
    label: str
    answer: str
    options: Mapping[str, str]
    hint: str = ""


def key_of(*about: object) -> str:
    """It names a field, so it may not hold the sheet's dots."""
    return f"q{zlib.crc32(repr(about).encode()):x}"


def translated(labels: Mapping[Any, str]) -> dict[str, str]:
    return {key: _(label) for key, label in labels.items()}


class Interview:
    """The questions that one reading of a sheet raises about its cells."""

    def __init__(
        self, answers: Mapping[str, str], sheet_type: str, columns: Mapping[str, frozenset[str]]
    ) -> None:
        self._answers = answers
        self.sheet_type = sheet_type
        """Of every row, if one was chosen."""
        self.columns = columns
        """The different texts in each."""
        self.questions: dict[Cell, Question] = {}

    def choice(
        self,
        cell: Cell,
        options: Callable[[], Mapping[str, str]],
        guess: Callable[[str], str | None],
    ) -> str:
        """One of the options' keys. The user may leave the rows out instead."""
        if cell not in self.questions:
            key, offered = key_of(*cell), {**options(), "": _("Leave these rows out")}
            answer = self._answers.get(key)
            if answer is None or answer not in offered:
                answer = guess(cell.text) or ""
            self.questions[cell] = Question(key, cell.label(), answer, offered)
        if answer := self.questions[cell].answer:
            return answer
        raise Refusal("unanswered", _("{cell}: choose what it means.").format(cell=cell.label()))

    def words(self, cell: Cell, hint: str, guess: str = "") -> str:
        """What to read in its place, or nothing."""
        if cell not in self.questions:
            key = key_of("words", *cell)
            self.questions[cell] = Question(
                key, cell.label(), self._answers.get(key, guess), {}, hint
            )
        return self.questions[cell].answer
