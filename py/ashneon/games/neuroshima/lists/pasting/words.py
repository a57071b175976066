"""A trick, a profession or a disease from its row."""

import re
from collections.abc import Iterable

from ashneon.core.model import LINE_LENGTH, TEXT_LENGTH
from ashneon.core.spreadsheets.cells import Cell, Row
from ashneon.core.words import _
from ashneon.games.neuroshima.character.edits import full_words
from ashneon.games.neuroshima.importing import spellings
from ashneon.games.neuroshima.lists.pasting.questions import Interview
from ashneon.games.neuroshima.model.card import MAX_REQUIREMENTS, Trick
from ashneon.games.neuroshima.model.disease import (
    MAX_SYMPTOMS,
    SYMPTOM_PERCENTS,
    SYMPTOM_POINTS,
    Disease,
    Symptom,
    plain_symptom,
)
from ashneon.games.neuroshima.model.table import Profession
from ashneon.games.neuroshima.rules.character import ATTRIBUTES
from ashneon.games.neuroshima.rules.check import ATTRIBUTE_LEVELS
from ashneon.games.neuroshima.rules.disease import STAGES, Stage


def described(row: Row, first: str = "", spare: Iterable[Cell] = ()) -> str:
    """The description takes in every cell that has no other place, under its heading."""
    others = (": ".join(filter(None, cell)) for cell in (*spare, *row.others))
    text = "\n".join(filter(None, (first, row.cell("note").text, *others)))
    return Cell(_("Description"), text).up_to(TEXT_LENGTH)


def _parts(cell: Cell) -> list[str]:
    return [part for each in re.split(r"[,;\n]", cell.up_to(1000)) if (part := each.strip(" ."))]


def profession(row: Row, name: str, ask: Interview) -> Profession:
    return Profession("", name, described(row, row.cell("trait").text))


def trick(row: Row, name: str, ask: Interview) -> Trick:
    """A requirement that is not a stat of the rules with a level is a condition in words."""
    requires, conditions = list[dict[str, int]](), [row.cell("condition").text]
    for part in _parts(row.cell("requires")):
        if (either := _alternatives(part)) and len(requires) < MAX_REQUIREMENTS:
            requires.append(either)
        elif part.casefold() not in ("none", "brak"):
            conditions.append(part)
    condition = Cell(_("Condition in words"), ", ".join(filter(None, conditions)))
    effect = described(row, row.cell("effect").text)
    return Trick(name, effect, tuple(requires), condition.up_to(LINE_LENGTH))


def _alternatives(text: str) -> dict[str, int]:
    """In "Pistols or Rifles 3", the level is for both."""
    either, level = {}, 0
    for part in reversed(re.split("(?i) or | lub | albo |/", text)):
        found = re.fullmatch(r"([^0-9]+)([0-9]{1,2})? ?\+?", part.strip())
        level = int(found[2]) if found and found[2] else level
        stat = found and spellings.stat(found[1])
        if not stat or ATTRIBUTE_LEVELS.clamp(level) != level:
            return {}
        either[stat] = level
    return dict(reversed(either.items())) if len(either) <= MAX_REQUIREMENTS else {}


def disease(row: Row, name: str, ask: Interview) -> Disease:
    """A stage's cell holds its penalties. Words without a number go to the description."""
    symptoms, words = [], []
    for stage in STAGES:
        cell = row.cell(stage)
        numbered = [part for part in _parts(cell) if re.search("[0-9]", part)]
        symptoms += [_symptom(stage, cell._replace(text=part)) for part in numbered]
        if len(symptoms) > MAX_SYMPTOMS:
            raise cell.refusal(full_words(MAX_SYMPTOMS))
        if plain := ", ".join(part for part in _parts(cell) if part not in numbered):
            words.append(cell._replace(text=plain))
    medicine = row.cell("medicine").text
    if spellings.is_sentence(medicine):
        medicine, words = _("Medicine"), [row.cell("medicine"), *words]
    return Disease("", name, medicine, described(row, spare=words), tuple(symptoms))


def _symptom(stage: Stage, cell: Cell) -> Symptom:
    """The number may stand on either side of its stat. A percentage hinders, whatever its sign."""
    found = re.fullmatch(r"([^0-9]*?)([-−–+]?) ?([0-9]{1,3}) ?(%?)([^0-9]*)", cell.text)
    if found:
        name, number = re.sub("(?i)^ ?(to|do) ", "", found[1] + found[5]), int(found[3])
        stat = "" if not name.strip() or spellings.all_tests(name) else spellings.stat(name)
        if found[4] and stat is not None and number <= SYMPTOM_PERCENTS.high:
            return plain_symptom(stage, stat, percent=number)
        lowers = not found[4] and found[2] not in ("", "+")
        if lowers and stat in ATTRIBUTES and number <= SYMPTOM_POINTS.high:
            return plain_symptom(stage, stat, points=number)
    raise cell.refusal(_("Write penalties like “Build −2, Climbing 20%, All tests 10%”."))
