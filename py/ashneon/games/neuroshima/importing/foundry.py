"""An actor exported from Foundry VTT, in Kares27's Neuroshima system."""

import html
import re

from ashneon.core.outside_json import Imported, Value
from ashneon.core.refusal import Refusal
from ashneon.core.words import _
from ashneon.games.neuroshima.health.wounds import wound_label
from ashneon.games.neuroshima.importing import spellings
from ashneon.games.neuroshima.importing.draft import Draft, listed
from ashneon.games.neuroshima.importing.foundry_gear import GOODS, Goods, ability_of, grade_of
from ashneon.games.neuroshima.model.card import GAMBLES, Card
from ashneon.games.neuroshima.model.disease import Disease
from ashneon.games.neuroshima.rules.character import KNOWLEDGE
from ashneon.games.neuroshima.rules.disease import DAYS, STAGES
from ashneon.games.neuroshima.rules.wounds import TREATED_BY

PROGRAM = "Foundry VTT"
_ATTRIBUTES = {
    "constitution": "build",
    "dexterity": "agility",
    "charisma": "character",
    "perception": "perception",
    "cleverness": "cleverness",
}
# Foundry's own workings, and the switches of its sheet.
_IGNORED = re.compile("effects|modifier|bonus|^(equipped|geartype|diseasetype|istaking)$").search


def read(file: Value) -> Imported[Card] | None:
    system = file["system"]
    if not isinstance(system.plain, dict):
        return None
    kind = file["type"].text()
    if kind and kind.casefold() not in ("character", "npc"):
        reason = _("This file from Foundry VTT holds no character: its type is “{kind}”.")
        raise Refusal("no_character", reason.format(kind=kind[:40]))
    if "dexterity" not in system["attributes"].fields():
        reason = _("This character from Foundry VTT is not of the Neuroshima system.")
        raise Refusal("other_system", reason)
    draft = Draft(PROGRAM)
    names = (system[key].text() for key in ("origin", "profession", "specialization"))
    draft.identity(file["name"].text(), *names)
    draft.set(gm=kind.casefold() == "npc")
    _levels(draft, system)
    draft.experience(system["xp"]["total"].whole(), system["xp"]["spent"].whole())
    system["xp"].skip("current")
    draft.set_aside(_("Fame"), system["fame"].whole())
    _items(draft, file["items"].each())
    notes = _plain(system["notes"].text())
    for words in system.unread(_IGNORED):
        draft.set_aside("", _plain(words))
    return draft.finished(notes)


def _plain(markup: str) -> str:
    text = re.sub(r"(?i)<br\s*/?>|</(p|div|li|tr|h[1-6])>", "\n", markup)
    text = re.sub("</?[a-zA-Z!][^<>]*>", "", re.sub("(?i)</t[dh]>", " ", text))
    lines = (" ".join(line.split()) for line in html.unescape(text).splitlines())
    return "\n".join(filter(None, lines))


def _levels(draft: Draft, system: Value) -> None:
    for key, attribute in _ATTRIBUTES.items():
        if value := system["attributes"][key]:
            draft.level(attribute, value.whole())
    for key, skill in system["skills"].fields().items():
        level, label = skill["value"].whole(), skill["label"].text()
        if ability := ability_of(key):
            draft.level(ability, level)
        elif level or label:
            knowledge = key.startswith("knowledge")
            under = KNOWLEDGE.attribute if knowledge else None
            draft.ability(label or key, level, under, knowledge=knowledge)


def _items(draft: Draft, items: list[Value]) -> None:
    goods, gambles = Goods(draft, items), 0.0
    for item in items:
        name, kind, system = item["name"].text(), item["type"].text().casefold(), item["system"]
        words = _plain(system["description"].text())
        if kind in GOODS:
            goods.read(item, words)
        elif kind == "trick":
            draft.trick(name, words)
        elif kind == "trait":
            _trait(draft, name, system, words)
        elif kind == "disease":
            _disease(draft, name, system, words)
        elif kind == "wound":
            if not system["isActive"].flag(usual=True):
                continue
            _wound(draft, listed((name, words)), system)
        elif kind == "money":
            gambles += system["quantity"].number() * system["coinValue"].number(1)
            system.skip("weight")
            draft.set_aside(name, words)
        elif kind == "reputation":
            draft.reputation(name, system["value"].whole())
            draft.set_aside(name, words)
        else:
            draft.set_aside(name, words or kind)
    for item in items:
        if item["system"]["isActive"].flag(usual=True):
            draft.set_aside(item["name"].text(), _plain(listed(item["system"].unread(_IGNORED))))
    draft.set(gambles=draft.number(_("Gambles"), int(gambles), GAMBLES))


def _trait(draft: Draft, name: str, system: Value, words: str) -> None:
    category, trait = (
        system["traitCategory"].text().casefold(),
        ": ".join(filter(None, (name, words))),
    )
    if category in ("origin", "profession"):
        field = f"{category}_trait"
        draft.set(**{field: draft.text(name, getattr(draft.card, field), trait)})
    else:
        draft.set_aside(_("Traits"), trait)


def _wound(draft: Draft, words: str, system: Value) -> None:
    code, where = system["damageType"].text(), system["location"].text()
    (grade, bruise), place = grade_of(code), spellings.place(where) or "torso"
    penalty, aided = system["penalty"].whole(), system["hadFirstAid"].flag()
    if grade is None:
        draft.set_aside(_("Wounds"), listed((words, code, where, f"{penalty}%")))
        return
    draft.wound(grade, place, penalty, bruise=bruise, treated=TREATED_BY["first_aid"] * aided)
    draft.set_aside(wound_label(grade, place, bruise), words)


def _disease(draft: Draft, name: str, system: Value, words: str) -> None:
    state = system["currentState"].text()
    stage = spellings.stage(state)
    if stage is None:
        draft.set_aside(name, state)
    here = draft.number(name, system["daysInState"].whole(), DAYS)
    none, first, acute, critical, terminal = (here * (each == stage) for each in STAGES)
    medicine = draft.name(system["medication"]["name"].text())
    disease = Disease(
        "",
        draft.name(name),
        medicine,
        draft.text(name, words),
        stage=stage or "none",
        days=(none, first, acute, critical, terminal),
    )
    draft.disease(disease)
    draft.assume(_("The file has no penalties for {name}. Type them in.").format(name=disease.name))
