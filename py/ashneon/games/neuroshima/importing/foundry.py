"""An actor exported from Foundry VTT, in Kares27's Neuroshima system."""

import html
import re

from msgspec.structs import replace

from ashneon.core.outside_json import Imported, Value
from ashneon.core.refusal import Refusal
from ashneon.core.words import _
from ashneon.games.neuroshima.gear.descriptions import doses_label
from ashneon.games.neuroshima.gear.queries import same_name
from ashneon.games.neuroshima.health.wounds import wound_label
from ashneon.games.neuroshima.importing import spellings
from ashneon.games.neuroshima.importing.draft import Draft, listed
from ashneon.games.neuroshima.importing.foundry_effects import Named, not_applied, read_effects
from ashneon.games.neuroshima.importing.foundry_gear import GOODS, Goods, ability_of, grade_of
from ashneon.games.neuroshima.model.card import GAMBLES, Card
from ashneon.games.neuroshima.model.disease import Disease
from ashneon.games.neuroshima.model.gear import COUNTS, Gear, Item
from ashneon.games.neuroshima.rules.character import KNOWLEDGE
from ashneon.games.neuroshima.rules.disease import DAYS, STAGES
from ashneon.games.neuroshima.rules.effects import MAX_EFFECTS
from ashneon.games.neuroshima.rules.wounds import TREATED_BY

PROGRAM = "Foundry VTT"
_ATTRIBUTES = {
    "constitution": "build",
    "dexterity": "agility",
    "charisma": "character",
    "perception": "perception",
    "cleverness": "cleverness",
}
# Items that stand for a field of the actor.
_IDENTITY = ("origin", "profession", "specialization")
_PACK = re.compile(
    r" ?\(([0-9]{1,4}) ?(?:(?:x|porc|daw|szt|tab|kaps|fiol|amp|dos|por|pi|pc)[^()]*)?\)$",
    re.IGNORECASE,
)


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
    items = file["items"].each()
    named = {item["type"].text().casefold(): item["name"].text() for item in items}
    names = (system[key].text() or named.get(key, "") for key in _IDENTITY)
    draft.identity(file["name"].text(), *names)
    draft.set(gm=kind.casefold() == "npc")
    effects = read_effects(draft, file, items, _levels(draft, system))
    draft.experience(system["xp"]["total"].whole(), system["xp"]["spent"].whole())
    draft.set_aside(_("Fame"), system["fame"].whole())
    _statuses(draft, effects[file])
    _items(draft, items, effects)
    _doses(draft)
    return draft.finished(_plain(system["notes"].text()))


def _plain(markup: str) -> str:
    """Of a link such as @UUID[…]{Label}, the label stays."""
    text = re.sub(r"@\w+\[[^\[\]]*\](?:\{([^{}]*)\})?", lambda link: link[1] or "", markup)
    text = re.sub(r"(?i)<br\s*/?>|</(p|div|li|tr|h[1-6])>", "\n", text)
    text = re.sub("</?[a-zA-Z!][^<>]*>", "", re.sub("(?i)</t[dh]>", " ", text))
    lines = (" ".join(line.split()) for line in html.unescape(text).splitlines())
    return "\n".join(filter(None, lines))


def _levels(draft: Draft, system: Value) -> dict[str, str]:
    """Returns our stats, by Foundry's keys."""
    by_key = dict(_ATTRIBUTES)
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
        if stat := ability or draft.stat(label or key):
            by_key[key] = stat
    return by_key


def _items(draft: Draft, items: list[Value], effects: dict[Value, list[Named]]) -> None:
    goods, gambles = Goods(draft, items), 0.0
    for item in items:
        name, kind, system = item["name"].text(), item["type"].text().casefold(), item["system"]
        words, left = _plain(system["description"].text()), effects[item]
        category = system["traitCategory"].text().casefold() if kind == "trait" else kind
        if kind in GOODS:
            goods.read(item, words, left)
            continue
        if not system["isActive"].flag(usual=True):
            continue
        if kind == "trick":
            taken = draft.trick(name, words, effects=[each.effect for each in left[:MAX_EFFECTS]])
            left = left[MAX_EFFECTS * taken :]
        elif category in ("origin", "profession"):
            left = _trait(draft, category, name if kind == "trait" else "", words, left)
        elif kind == "trait":
            draft.set_aside(_("Traits"), ": ".join(filter(None, (name, words))))
        elif kind == "disease":
            _disease(draft, name, system, words)
        elif kind == "wound":
            _wound(draft, listed((name, words)), system)
        elif kind == "money":
            gambles += system["quantity"].number() * system["coinValue"].number(1)
            draft.set_aside(name, words)
        elif kind == "reputation":
            draft.reputation(name, system["value"].whole())
            draft.set_aside(name, words)
        else:
            draft.set_aside(name, words or ("" if kind in _IDENTITY else kind))
        _statuses(draft, left)
    draft.set(gambles=draft.number(_("Gambles"), int(gambles), GAMBLES))


def _statuses(draft: Draft, effects: list[Named]) -> None:
    """For the effects that no trick, trait or thing can hold."""
    for name in dict.fromkeys(each.name for each in effects):
        own = [each.effect for each in effects if each.name == name]
        for start in range(0, len(own), MAX_EFFECTS):
            if not draft.status(name, own[start : start + MAX_EFFECTS]):
                not_applied(draft, name, _("the card has no room for it"))


def _trait(draft: Draft, category: str, name: str, words: str, effects: list[Named]) -> list[Named]:
    """Returns the effects that it has no room for. An origin's own item has no trait's `name`."""
    if name:
        trait, field = ": ".join(filter(None, (name, words))), f"{category}_trait"
        draft.set(**{field: draft.text(name, getattr(draft.card, field), trait)})
    else:
        draft.set_aside(_("Origin") if category == "origin" else _("Profession"), words)
    held = getattr(draft.card, f"{category}_effects")
    room = MAX_EFFECTS - len(held)
    draft.set(**{f"{category}_effects": (*held, *(each.effect for each in effects[:room]))})
    return effects[room:]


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
    medicine, advice = draft.medicine(_PACK.sub("", _plain(system["medication"]["name"].text())))
    disease = Disease(
        "",
        draft.name(name),
        medicine,
        draft.text(name, words, advice),
        stage=stage or "none",
        days=(none, first, acute, critical, terminal),
    )
    draft.disease(disease)
    draft.assume(_("The file has no penalties for {name}. Type them in.").format(name=disease.name))


def _doses(draft: Draft) -> None:
    """A pack of a disease's medicine becomes its doses, which are counted by that name."""

    def unpacked(gear: Gear) -> Gear:
        pack, name = _PACK.search(gear.name), _PACK.sub("", gear.name)
        needed = any(same_name(name, each.medicine) for each in draft.card.diseases)
        if not (pack and needed and isinstance(gear, Item) and (size := int(pack[1]))):
            return gear
        # A quantity that is the pack's size counts its doses already.
        size = 1 if gear.count == size else size
        count = draft.number(name, gear.count * size, COUNTS)
        words = _("{pack} counts as {doses}.")
        draft.assume(words.format(pack=f"{gear.name} ×{gear.count}", doses=doses_label(count)))
        price, grams = round(gear.price / size), round(gear.grams / size)
        return replace(gear, name=name, count=count, price=price, grams=grams)

    draft.set(equipment=tuple(map(unpacked, draft.card.equipment)))
