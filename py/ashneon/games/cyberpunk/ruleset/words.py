"""A rule set in words, and what sets two of them apart."""

from collections.abc import Iterable
from typing import NamedTuple

from ashneon.core.model import name_of
from ashneon.core.words import N_, _
from ashneon.games.cyberpunk.model.card import LEVELS, Card
from ashneon.games.cyberpunk.model.ruleset import RuleSet
from ashneon.games.cyberpunk.model.rulings import RULINGS, TRAIT_RULINGS
from ashneon.games.cyberpunk.model.table import Table
from ashneon.games.cyberpunk.model.traits import Kind, offered_attribute

LISTS: dict[Kind, str] = {"attributes": N_("Attributes"), "skills": N_("Skills")}


class Answer(NamedTuple):
    ask: str
    words: str
    value: object
    """Unlike the words, it stays the same when a trait is renamed."""


def names(rules: RuleSet, kind: Kind, keys: Iterable[str], between: str = ", ") -> str:
    return between.join(rules.name_of(kind, key) for key in keys)


def answers(rules: RuleSet) -> dict[tuple[str, str], Answer]:
    """By the ruling's field and the skill that it is about, if any."""
    rulings = rules.rulings
    found = {
        (key, ""): Answer(_(question.ask), question.answer(value), value)
        for key, question in RULINGS.items()
        if question.applies(rulings)
        for value in [getattr(rulings, key)]
    }
    added = rulings.initiative_attributes
    found["initiative_attributes", ""] = Answer(
        _(TRAIT_RULINGS["initiative_attributes"]),
        names(rules, "attributes", added, " + ") or _("Nothing"),
        set(added),
    )
    for skill in rules.skills:
        guards = rulings.defences(skill.key) if rulings.can_attack(skill.key) else ()
        found["attacks", skill.key] = Answer(
            _("Defence against {skill}").format(skill=skill.label),
            names(rules, "skills", guards) or _("It does not attack"),
            set(guards),
        )
    for skill in rules.skills:
        usual = rules.attribute_for(skill.key)
        ask = _("{skill} is rolled with").format(skill=skill.label)
        found["usual_attributes", skill.key] = Answer(
            ask, rules.name_of("attributes", usual), usual
        )
    return found


def ruling_changes(old: RuleSet, new: RuleSet) -> list[str]:
    before, changes = answers(old), []
    for (field, skill), (ask, words, value) in answers(new).items():
        was = before.get((field, skill))
        if was and was.value != value:
            sentence = _("{ruling}: {new} (was: {old}).")
            changes.append(sentence.format(ruling=ask, new=words, old=was.words))
        elif was is None and (not skill or value not in (set(), offered_attribute(skill))):
            changes.append(f"{ask}: {words}.")
    return changes


def list_changes(old: RuleSet, new: RuleSet) -> list[str]:
    changes = []
    for kind in LEVELS:
        was, now = ({t.key: t.label for t in each.traits(kind)} for each in (old, new))
        changes += [
            *_came_and_went(_(LISTS[kind]), was, now),
            *(
                _("{old} is now called {new}.").format(old=was[key], new=label)
                for key, label in now.items()
                if was.get(key, label) != label
            ),
        ]
    return changes


def _came_and_went(subject: str, was: dict[str, str], now: dict[str, str]) -> list[str]:
    groups = {
        _("{subject} added: {names}."): [now[key] for key in now if key not in was],
        _("{subject} dropped: {names}."): [was[key] for key in was if key not in now],
    }
    return [text.format(subject=subject, names=", ".join(g)) for text, g in groups.items() if g]


def differences(old: RuleSet, new: RuleSet) -> list[str]:
    """Everything that `new` does otherwise, a sentence each."""
    sentences = ruling_changes(old, new) + list_changes(old, new)
    was, now = ({block.name: block.name for block in each.templates} for each in (old, new))
    sentences += _came_and_went(_("Enemy templates"), was, now)
    sentences += [
        _("The template {name} has other numbers.").format(name=block.name)
        for block in new.templates
        if block.name in was and block not in old.templates
    ]
    before, after = house_lines(old), house_lines(new)
    sentences += [
        _("New house rule: {text}").format(text=line) for line in after if line not in before
    ]
    return sentences + [
        _("Dropped house rule: {text}").format(text=line) for line in before if line not in after
    ]


def house_lines(rules: RuleSet) -> list[str]:
    return [line.strip() for line in rules.house_rules.splitlines() if line.strip()]


def card_effects(table: Table, rules: RuleSet) -> list[tuple[str, str]]:
    """What playing those rules would do to the cards. Those that fare alike share a line."""
    groups: dict[str, list[str]] = {}
    for card in table.cards:
        if effects := _effects(table.rules, rules, card):
            groups.setdefault(" ".join(effects), []).append(name_of(card))
    return [(", ".join(cards), effects) for effects, cards in groups.items()]


def _effects(old: RuleSet, new: RuleSet, card: Card) -> list[str]:
    after, found = new.fitted(card, old.rulings), []
    numbers = {
        _("Health boxes"): (card.boxes, after.boxes),
        _("Damage"): (card.damage, after.damage),
        _("Initiative"): (
            f"+{old.rulings.initiative_bonus(card)}",
            f"+{new.rulings.initiative_bonus(after)}",
        ),
        _("Dice lost to wounds"): (
            old.rulings.wound_penalty(card.damage),
            new.rulings.wound_penalty(after.damage),
        ),
    }
    found += [f"{label} {was} → {now}." for label, (was, now) in numbers.items() if was != now]
    lists = {
        _("Set aside, and kept: {names}."): _only_on(old, card, after),
        _("Back on the card: {names}."): _only_on(new, after, card),
        _("Cannot attack with: {names}."): [
            arm.label
            for arm in card.arms
            if old.rulings.can_attack(arm.skill) and not new.rulings.can_attack(arm.skill)
        ],
    }
    found += [text.format(names=", ".join(each)) for text, each in lists.items() if each]
    over = new.rulings.points_spent(after) - new.rulings.budget
    if new.rulings.budget and over > 0 and not card.enemy:
        text = _("Over the budget of {budget} by {left}")
        found.append(text.format(budget=new.rulings.budget, left=over) + ".")
    return found


def _only_on(rules: RuleSet, card: Card, other: Card) -> list[str]:
    return [
        f"{rules.name_of(kind, key)} {level}"
        for kind in LEVELS
        for key, level in card.levels(kind).items()
        if key not in other.levels(kind)
    ]
