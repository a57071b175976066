"""The rules of tests, wounds and gear in brief, for the screen and the handout."""

from collections.abc import Iterable

from ashneon.core.text import plain, signed
from ashneon.core.words import _
from ashneon.games.neuroshima.model.table import Rulings
from ashneon.games.neuroshima.rules.disease import STAGES
from ashneon.games.neuroshima.rules.ladder import ladder
from ashneon.games.neuroshima.rules.prices import TRICK_PRICE, ability_price, attribute_price
from ashneon.games.neuroshima.rules.wounds import GRADES
from ashneon.kit import tags as h
from ashneon.kit.markup import Node


def rule(name: str, text: str) -> Node:
    return h.p[h.strong[name], " ", text]


def figures(heads: Iterable[str], rows: Iterable[Iterable[Node]]) -> Node:
    return h.table(".figures")[
        h.thead[h.tr[[h.th(scope="col")[head] for head in heads]]],
        h.tbody[[h.tr[[h.td[cell] for cell in row]] for row in rows]],
    ]


def check_rules() -> Node:
    steps = (
        _("Add penalties to the step’s %, and find the step again."),
        _("Roll 3d20. A step easier for each 1 and each four levels, harder for each 20."),
        _("Roll at most the target: attribute + modifier. A level takes 1 off any die but a 20."),
        _("Two successes pass. Three 1s always do, three 20s never."),
    )
    return [h.ol[[h.li[step] for step in steps]], special_tests()]


def special_tests() -> Node:
    return [
        rule(_("Opposed"), _("The better roll wins. A draw: roll again, or the higher ability.")),
        rule(_("Open test"), _("The target minus the worse of the two best dice.")),
        rule(_("In combat"), _("No shifts, and a 20 always fails") + "."),
    ]


def ladder_table(rulings: Rulings) -> Node:
    rows = (
        (step.label, signed(step.modifier), plain(step.band_start))
        for step in ladder(rulings.master_steps)
    )
    return figures((_("Difficulty"), "±", "%"), rows)


def price_table() -> Node:
    ability, attribute = _("Ability {levels}"), _("Attribute {levels}")
    bands = (
        (ability, ability_price, 8, "–11"),
        (ability, ability_price, 12, "+"),
        (attribute, attribute_price, 1, "–15"),
        (attribute, attribute_price, 16, "–19"),
        (attribute, attribute_price, 20, "+"),
    )
    per_level = [
        (name.format(levels=f"{first}{onward}"), f"×{price(first) // first}")
        for name, price, first, onward in bands
    ]
    return figures((_("New level"), _("XP")), [*per_level, (_("Trick"), TRICK_PRICE)])


def experience_rules() -> Node:
    text = _("Ability 1–7: {prices}. After a session, one level of each thing and one trick.")
    prices = ", ".join(str(ability_price(level)) for level in range(1, 8))
    return rule(_("Experience"), text.format(prices=prices))


def wound_rules() -> Node:
    rows = (
        (_(each.name), each.pain_test.label, f"{each.passed}/{each.failed}%")
        if each.pain_test
        else (_(each.name), "—", f"{each.failed}%")
        for each in GRADES.values()
    )
    return [
        figures((_("Wounds"), _("Pain test"), _("Penalty")), rows),
        h.p[
            _("Three weigh as one of the next grade. A critical one kills without aid."),
            " ",
            _("First aid takes off 5%, Treating wounds up to 15% in all, and a day of rest 5%."),
        ],
    ]


def gear_rules() -> Node:
    load = _(
        "Half of Build, in kg, is free. Each further half, even started: 10% on Agility and Build."
    )
    weapon = _("In hand: 10% on Agility and Build for each point of Build that you lack.")
    armour = _(
        "Plain, of reduction 1–4: 5, 10, 20, 50% a place. Build 15, 17, 19 takes 10, 20, 30% off."
    )
    wear = _("A heavy blow costs 1 durability and a critical 3; bullets cost none.")
    rest = _("A day uses supplies and medicine, and takes 5% off a wound or 30% off a bruise.")
    return [
        rule(_("Load"), load),
        rule(_("Weapon too heavy"), weapon),
        rule(_("Armour"), f"{armour} {wear}"),
        rule(_("A rest"), rest),
    ]


def disease_rules() -> Node:
    cures = {"none": "—", "first": _("one dose"), "terminal": _("a doctor")}
    rows = (
        (
            _(phase.name),
            f"{phase.worsens_from}–20" if phase.worsens_from else "—",
            cures.get(stage, _("two doses a day")),
        )
        for stage, phase in STAGES.items()
    )
    return [
        figures((_("Disease"), _("Worse on"), _("Better with")), rows),
        h.p[_("Roll 1d20 on a day with no dose. Double doses take as many days as the stage has.")],
    ]


def reputation_rules() -> Node:
    gain = _("0–20 a region. A point costs 25 XP, and the GM awards up to 3; 5 a session in all.")
    return [
        rule(_("Reputation"), gain),
        rule(_("Recognition"), _("Normal, with region + fame + gear as the attribute.")),
        rule(
            _("Fame"),
            _("One for each region at 20. Very hard Character, with fame as the ability."),
        ),
    ]
