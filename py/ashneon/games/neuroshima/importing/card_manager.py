"""NeuroshimaCardManager's saves. A file may mix its three shapes, so each field is read in all."""

from ashneon.core.outside_json import Imported, Value
from ashneon.core.text import simplified
from ashneon.core.words import _
from ashneon.games.neuroshima.importing import spellings
from ashneon.games.neuroshima.importing.card_manager_gear import penalty_of, read_equipment
from ashneon.games.neuroshima.importing.draft import Draft, listed
from ashneon.games.neuroshima.model.card import MAX_REQUIREMENTS, Card
from ashneon.games.neuroshima.model.disease import (
    MAX_SYMPTOMS,
    SYMPTOM_PERCENTS,
    SYMPTOM_POINTS,
    Disease,
    Symptom,
    plain_symptom,
)
from ashneon.games.neuroshima.rules.character import ATTRIBUTES
from ashneon.games.neuroshima.rules.check import ATTRIBUTE_LEVELS
from ashneon.games.neuroshima.rules.disease import Stage

PROGRAM = "NeuroshimaCardManager"
# The program's own bookkeeping.
_IGNORED = {"used", "constant", "specializations", "type"}.__contains__


def read(file: Value) -> Imported[Card] | None:
    stats = file["stats"]
    if not isinstance(stats.plain, dict) or not {"personal", "attributes"} <= set(stats.fields()):
        return None
    draft, personal, notes = Draft(PROGRAM), stats["personal"], file["notes"]
    _identity(draft, personal)
    _levels(draft, stats)
    draft.experience(*(stats["experience"][key].whole() for key in ("gathered", "spended")))
    for region in personal["reputation"].each():
        draft.reputation(region["name"].text(), region["value"].whole())
    for trick in stats["tricks"].each():
        _trick(draft, trick)
    for wound in stats["wounds"].each():
        _wound(draft, wound)
    _disease(draft, personal["disease"])
    read_equipment(draft, file["equipment"])
    draft.set(biography=draft.text(_("Biography"), notes["biography"].text()))
    for asked in notes["questions"].each():
        question = f"{asked['question'].text()} {asked['subquestion'].text()}".strip()
        if answer := asked["answer"].text():
            draft.set_aside("", f"{question} {answer}".strip())
    own_notes = notes["notes"].text()
    for part in (personal, stats, file):
        for words in part.unread(_IGNORED):
            draft.set_aside("", words)
    return draft.finished(own_notes)


def _identity(draft: Draft, personal: Value) -> None:
    first, nickname, surname = (personal["name"][k].text() for k in ("name", "nickname", "surname"))
    if nickname and (first or surname):
        nickname = f'"{nickname}"'
    labels = {
        "origin": _("Origin"),
        "profession": _("Profession"),
        "specialization": _("Specialisation"),
    }
    names = (personal[key]["name"].text() for key in labels)
    draft.identity(f"{first} {nickname} {surname}", *names)
    for key, label in labels.items():
        draft.set_aside(label, personal[key]["description"].text())
    for key in ("origin", "profession"):
        trait = personal[key]["feature"]
        words = trait["name"].text(), trait["description"].text()
        if not any(words):
            trait = personal["features"][key]
            words = trait["name"].text(), trait["description"].text()
        draft.set(**{f"{key}_trait": draft.text(labels[key], *words, between=": ")})


def _levels(draft: Draft, stats: Value) -> None:
    for column in stats["attributes"].each():
        name = column["name"].text()
        attribute = spellings.attribute(name)
        if attribute is None:
            draft.set_aside(name, column["value"].text())
        elif column["value"]:
            draft.level(attribute, column["value"].whole())
        for pack in column["skillpacks"].each():
            knowledge = simplified(pack["name"].text()).startswith("wiedza ogolna")
            under = "cleverness" if knowledge else attribute
            for skill in pack["skills"].each():
                level = skill["value"].whole()
                draft.ability(skill["name"].text(), level, under, knowledge=knowledge)
    for skill in stats["otherSkills"].each():
        under = spellings.attribute(skill["attribute"].text())
        draft.ability(skill["name"].text(), skill["value"].whole(), under, knowledge=False)


def _trick(draft: Draft, trick: Value) -> None:
    """The optional requirements are one set of alternatives."""
    name = trick["name"].text()
    requires: list[dict[str, int]] = []
    either: dict[str, int] = {}
    for needed in trick["requirements"].each():
        what, level, optional = needed["name"].text(), needed["value"].whole(), needed["optional"]
        stat = draft.stat(what) or draft.name(what)
        room = len(either) if optional.flag() else len(requires) + 1
        if not stat or ATTRIBUTE_LEVELS.clamp(level) != level or room >= MAX_REQUIREMENTS:
            draft.set_aside(f"{name} · {_('Requirements')}", f"{what} {level or ''}".strip())
        elif optional.flag():
            either[stat] = level
        else:
            requires.append({stat: level})
    effect = "\n".join(filter(None, (trick["description"].text(), trick["action"].text())))
    draft.trick(name, effect, [*requires, either] if either else requires)


def _wound(draft: Draft, wound: Value) -> None:
    kind, where, penalty = wound["type"].text(), wound["location"].text(), wound["modifier"].whole()
    grade, place = spellings.grade(kind), spellings.place(where)
    if grade is None or place is None:
        draft.set_aside(_("Wounds"), listed((kind, where, f"{penalty}%")))
    if grade:
        draft.wound(grade, place or "torso", penalty)


def _disease(draft: Draft, disease: Value) -> None:
    name = draft.name(disease["name"].text())
    if not name:
        return
    words, symptoms = [disease["description"].text()], list[Symptom]()
    for phase in disease["symptoms"].each():
        title, description = phase["name"].text(), phase["description"].text()
        words.append(description and f"{title}: {description}")
        stage = spellings.stage(title)
        for penalty in phase["penalties"].each():
            symptom = stage and _symptom(draft, stage, penalty)
            if symptom and len(symptoms) < MAX_SYMPTOMS:
                symptoms.append(symptom)
            else:
                draft.set_aside(f"{name} · {title}", penalty_of(penalty))
    medicine, advice = draft.medicine(disease["cure"].text())
    note = draft.text(name, *words, advice)
    draft.disease(Disease("", name, medicine or _("Medicine"), note, tuple(symptoms)))


def _symptom(draft: Draft, stage: Stage, value: Value) -> Symptom | None:
    """None for a bonus, and for whatever else a symptom cannot be."""
    name, points, percent = penalty_of(value)
    stat = "" if spellings.all_tests(name) else draft.stat(name)
    if stat in ATTRIBUTES and 0 < -points <= SYMPTOM_POINTS.high:
        return plain_symptom(stage, stat, points=-points)
    if stat is not None and 0 < percent <= SYMPTOM_PERCENTS.high:
        return plain_symptom(stage, stat, percent=percent)
    return None
