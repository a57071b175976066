"""What a pasted text holds for one of the table's lists, and which of its rows are unclear."""

import functools
from collections.abc import Callable
from typing import NamedTuple

from ashneon.core.model import NAME_LENGTH
from ashneon.core.refusal import Refusal
from ashneon.core.spreadsheets.reading import Row, Sheet, read_sheet
from ashneon.core.text import simplified
from ashneon.core.words import _, language
from ashneon.games.neuroshima.gear.queries import plain_name
from ashneon.games.neuroshima.lists.kinds import Kind, Listed
from ashneon.games.neuroshima.lists.pasting import gear, words
from ashneon.games.neuroshima.lists.pasting.columns import column_of

_READERS: dict[Kind, Callable[[Row, str], Listed]] = {
    "weapons": gear.weapon,
    "armour": gear.armour,
    "items": gear.item,
    "tricks": words.trick,
    "professions": words.profession,
    "diseases": words.disease,
}


class Paste(NamedTuple):
    entries: list[Listed]
    problems: list[str]
    """One for each row that is left out."""
    remarks: list[str]
    """How the columns were understood, where there was a choice."""


def read_paste(kind: Kind, text: str) -> Paste:
    return _read(kind, text, language())


@functools.lru_cache(maxsize=1)
def _read(kind: Kind, text: str, _language: str) -> Paste:
    sheet = read_sheet(text, functools.partial(column_of, kind), "name")
    if sheet is None:
        reason = _("No heading says “Name”. Paste the rows together with their headings.")
        raise Refusal("no_headings", reason)
    found: dict[str, tuple[int, Listed]] = {}
    problems = []
    for row in sheet.rows:
        name = " ".join(row.cell("name").text.split())
        try:
            entry = _entry(kind, row, name)
            line, first = found.setdefault(plain_name(name), (row.line, entry))
            if first != entry:
                reason = _("Line {number} has the same name.").format(number=line)
                raise Refusal("name_taken", reason)
        except Refusal as fault:
            where = _("Line {number}").format(number=row.line)
            problems.append(f"{where} ({name[:30]}): {fault}" if name else f"{where}: {fault}")
    return Paste([entry for _line, entry in found.values()], problems, _remarks(sheet))


def _entry(kind: Kind, row: Row, name: str) -> Listed:
    if row.fault:
        raise Refusal("unclear", row.fault)
    if not name:
        raise Refusal("no_name", _("It has no name."))
    if simplified(name) in ("total", "sum", "razem", "suma"):
        raise Refusal("unclear", _("It looks like the sum of the rows above."))
    row.cell("name").up_to(NAME_LENGTH)
    return _READERS[kind](row, name)


def _remarks(sheet: Sheet) -> list[str]:
    remarks = []
    if sheet.unknown:
        unknown = _("These columns go into the description: {headings}.")
        remarks.append(unknown.format(headings=", ".join(sheet.unknown)[:300]))
    if "accuracy" in sheet.known:
        remarks.append(
            _(
                "Accuracy is read as a penalty: +10 makes a shot harder. "
                "If yours is a bonus, head it “Accuracy bonus”."
            )
        )
    if "weight" in sheet.known and "kg" not in sheet.known["weight"].casefold():
        remarks.append(_("Weights are read in kilograms, unless they end in g."))
    return remarks
