"""A weapon's damage as people write it: a grade's name, its number, or a code."""

import functools
import re
from collections.abc import Collection
from typing import NamedTuple

from ashneon.core.spreadsheets.cells import Cell
from ashneon.core.text import simplified
from ashneon.core.words import N_, _
from ashneon.games.neuroshima.importing import spellings
from ashneon.games.neuroshima.lists.pasting.questions import Interview
from ashneon.games.neuroshima.rules import hits
from ashneon.games.neuroshima.rules.wounds import GRADES

BUCKSHOT = "buckshot"
_buckshot = spellings.Vocabulary({BUCKSHOT: N_("Buckshot")})
# Polish initials, in which an "s" before the letter is a bruise.
_CODES = {"d": "1", "l": "2", "c": "3", "k": "4"}


class Damage(NamedTuple):
    grade: int
    bruise: bool = False
    buckshot: bool = False


def parts(cell: Cell) -> list[str]:
    return [each.strip() for each in re.split("[/,;]", cell.text)]


def read(cell: Cell, ask: Interview) -> list[Damage]:
    """One for each part of "1/2/3". An empty cell is asked about too."""
    found = []
    for part in parts(cell):
        key = _known(part)
        if key is None:
            letters = _letters(ask.columns.get("damage", frozenset()))
            polish = simplified(cell.heading).startswith("obr") or letters & {"d", "k", "sd", "sc"}
            key = (
                "3"
                if part.casefold() == "c" and polish
                else ask.choice(
                    cell._replace(text=part), _options, functools.partial(guessed, letters=letters)
                )
            )
        found.append(
            Damage(hits.LIGHT, buckshot=True)
            if key == BUCKSHOT
            else Damage(int(key[-1]), key[0] == "s")
        )
    return found


def guessed(text: str, letters: Collection[str]) -> str | None:
    """By a code's last word. `letters` are those of the whole column, which tell what C is."""
    words = simplified(text).split() or [""]
    english = "h" in letters or "s" in letters
    by_letter = {"c": "4" if english else "3", "s": "1"}.get(words[-1])
    grade = spellings.grade.within(text)
    key = by_letter or _known(words[-1]) or (grade and str(spellings.damage(grade)))
    bruise = words[0] in ("s", "siniak", "bruise") and len(words) > 1
    if len(words) > 1 and words[-1].isdecimal() and words[-2].isdecimal() and "/" not in text:
        return None  # a spreadsheet has made a date of 1/2/3
    return f"s{key}" if key and key.isdecimal() and bruise else key or _buckshot.within(text)


def _known(text: str) -> str | None:
    """A grade's number, after "s" for a bruise. C alone is heavy or critical, by the language."""
    word = simplified(text)
    if grade := spellings.grade(text):
        return str(spellings.damage(grade))
    if word[:1] == "s" and word[1:] in _CODES:
        return f"s{_CODES[word[1:]]}"
    return text if text in _CODES.values() else _buckshot(text)


@functools.lru_cache(maxsize=2)
def _letters(texts: frozenset[str]) -> set[str]:
    return {simplified(part).rpartition(" ")[2] for text in texts for part in parts(Cell("", text))}


def _options() -> dict[str, str]:
    wounds = {str(spellings.damage(key)): _(grade.name) for key, grade in GRADES.items()}
    bruises = {f"s{key}": f"{name} ({_('bruising')})" for key, name in wounds.items()}
    return {**wounds, **bruises, BUCKSHOT: _("Buckshot")}
