"""What a sheet holds for one of the table's lists, what it has to ask, and what is left out."""

import functools
from collections.abc import Callable, Mapping
from typing import NamedTuple

from ashneon.core.model import NAME_LENGTH
from ashneon.core.refusal import Refusal
from ashneon.core.spreadsheets.cells import Cell, Row, Unclear
from ashneon.core.spreadsheets.reading import Line, Sheet, read_sheet
from ashneon.core.text import simplified
from ashneon.core.words import _, language
from ashneon.games.neuroshima.gear.queries import plain_name
from ashneon.games.neuroshima.lists.kinds import Kind, Listed
from ashneon.games.neuroshima.lists.pasting import gear, weapon_types, weapons, words
from ashneon.games.neuroshima.lists.pasting.columns import column_of
from ashneon.games.neuroshima.lists.pasting.headings import (
    DESCRIBED,
    LEFT_OUT,
    Heading,
    read_headings,
)
from ashneon.games.neuroshima.lists.pasting.questions import Interview, Question

_READERS: dict[Kind, Callable[[Row, str, Interview], Listed]] = {
    "weapons": weapons.weapon,
    "armour": gear.armour,
    "items": gear.item,
    "tricks": words.trick,
    "professions": words.profession,
    "diseases": words.disease,
}


class Paste(NamedTuple):
    entries: list[Listed]
    left_out: dict[str, list[str]]
    """The rows, by the reason."""
    remarks: list[str]
    """How the sheet was understood, where there was a choice."""
    sheet_type: Question | None
    headings: list[Heading]
    values: list[Question]


def read_paste(kind: Kind, text: str, answers: Mapping[str, str] | None = None) -> Paste:
    return _read(kind, text, tuple((answers or {}).items()), language())


@functools.lru_cache(maxsize=1)
def _sheet(kind: Kind, text: str, _language: str) -> Sheet:
    return read_sheet(text, functools.partial(column_of, kind))


@functools.lru_cache(maxsize=1)
def _read(kind: Kind, text: str, given: tuple[tuple[str, str], ...], tongue: str) -> Paste:
    sheet, answers = _sheet(kind, text, tongue), dict(given)
    if not sheet.rows:
        raise Refusal("no_rows", _("Put the headings in one line, and the rows under it."))
    headings = read_headings(kind, sheet, answers)
    columns = {
        each.question.answer: frozenset(line.cells[each.place] for line in sheet.rows)
        for each in headings
    }
    sheet_type = _sheet_type(kind, columns, answers)
    ask = Interview(answers, sheet_type.answer if sheet_type else "", columns)
    found: dict[str, tuple[int, Listed]] = {}
    left_out: dict[str, list[str]] = {}
    for line in sheet.rows:
        row = _row(line, headings)
        name = " ".join(row.cell("name").text.split())
        try:
            _check(line, row, name)
            entry = _entry(kind, row, name, ask)
            number, first = found.setdefault(plain_name(name), (line.number, entry))
            if first != entry:
                reason = _("Line {number} has the same name.").format(number=number)
                raise Refusal("name_taken", reason)
        except Refusal as fault:
            where = _("Line {number}").format(number=line.number)
            left_out.setdefault(str(fault), []).append(f"{where} ({name[:30]})" if name else where)
    entries = [entry for _number, entry in found.values()]
    values = [ask.questions[cell] for cell in sorted(ask.questions, key=lambda cell: cell.heading)]
    return Paste(entries, left_out, _remarks(sheet, headings), sheet_type, headings, values)


def _sheet_type(
    kind: Kind, columns: Mapping[str, frozenset[str]], answers: Mapping[str, str]
) -> Question | None:
    if kind not in ("weapons", "items"):
        return None
    types = weapon_types.options() if kind == "weapons" else gear.item_types()
    options, guess = {"": _("As each row says"), **types}, ""
    if kind == "items" and "type" not in columns:
        guesses = [gear.guessed_item_type(name) for name in columns.get("name", ()) if name]
        guess = "ammo" if 2 * guesses.count("ammo") > len(guesses) else "item"
        del options[""]
    answer = answers.get(kind, guess)
    return Question(kind, _("Type of every row"), answer if answer in options else guess, options)


def _row(line: Line, headings: list[Heading]) -> Row:
    row = Row({}, [])
    for place, heading, question, _known in headings:
        cell = Cell(heading, line.cells[place])
        if question.answer not in (DESCRIBED, LEFT_OUT):
            row.cells[question.answer] = cell
        elif question.answer == DESCRIBED and cell.text:
            row.others.append(cell)
    return row


def _check(line: Line, row: Row, name: str) -> None:
    if line.fault:
        raise Refusal("unclear", line.fault)
    if not name:
        raise Refusal("no_name", _("It has no name."))
    if simplified(name) in ("total", "sum", "razem", "suma"):
        raise Refusal("unclear", _("It looks like the sum of the rows above."))
    row.cell("name").up_to(NAME_LENGTH)


def _entry(kind: Kind, row: Row, name: str, ask: Interview) -> Listed:
    """An unclear text is asked about, and the row is read again with the answer in its place."""
    written, mended = row.cells, set[Cell]()
    while True:
        try:
            return _READERS[kind](row, name, ask)
        except Unclear as fault:
            heading, text = cell = fault.cell
            keys = [
                key
                for key, each in written.items()
                if each.heading == heading and text in each.text
            ]
            if not keys or cell in mended or not (answer := ask.words(cell, fault.advice)):
                raise
            mended.add(cell)
            new = Cell(heading, row.cells[keys[0]].text.replace(text, answer, 1))
            row = row._replace(cells=row.cells | {keys[0]: new})


def _remarks(sheet: Sheet, headings: list[Heading]) -> list[str]:
    remarks, written = [], {each.question.answer: each.text for each in headings}
    if not any(each.known for each in headings):
        first = _("Line {number} is read as the headings.")
        remarks.append(first.format(number=sheet.headings.number))
    if dropped := [each.text for each in headings if each.question.answer == LEFT_OUT]:
        remarks.append(
            _("These columns are left out: {headings}.").format(headings=", ".join(dropped)[:300])
        )
    if "accuracy" in written:
        remarks.append(
            _(
                "Accuracy is read as a penalty: +10 makes a shot harder. "
                "If yours is a bonus, choose “Accuracy bonus” for its column."
            )
        )
    if "kg" not in written.get("weight", "kg").casefold():
        remarks.append(_("Weights are read in kilograms, unless they end in g."))
    return remarks
