"""The rules on one screen, as this table plays them."""

from typing import NamedTuple

from ashneon.core.words import N_, _, pgettext
from ashneon.games.cyberpunk.model.ruleset import SHEET_ID, RuleSet
from ashneon.games.cyberpunk.model.rulings import RULINGS, Rulings
from ashneon.games.cyberpunk.model.table import Table
from ashneon.games.cyberpunk.model.throws import Recipe, Throw
from ashneon.games.cyberpunk.model.traits import NO_SKILL
from ashneon.games.cyberpunk.rolls.dice_widgets import die, thrown_dice
from ashneon.games.cyberpunk.rolls.entries import judged
from ashneon.games.cyberpunk.rolls.reasons import BOTCHES, check_reasons
from ashneon.games.cyberpunk.rules.pool import read_pool
from ashneon.games.cyberpunk.ruleset.addresses import Reference
from ashneon.games.cyberpunk.ruleset.widgets import sentences
from ashneon.games.cyberpunk.ruleset.words import house_lines, names
from ashneon.kit import tags as h
from ashneon.kit.controls import icon
from ashneon.kit.example_widgets import worked_roll
from ashneon.kit.game import Page, Scene, draws
from ashneon.kit.layout import note, section
from ashneon.kit.markup import Node
from ashneon.kit.tray import tray, verdict

_SIXES = {
    "again": N_("A 6 earns another die, and so does every 6 after it."),
    "once": N_("A 6 in the first throw earns another die."),
    "never": N_("Sixes are not rerolled."),
}
_DAMAGE = {
    "dice": N_("Roll attribute + weapon skill + damage dice. The lead in successes is the damage."),
    "points": N_(
        "Roll attribute + weapon skill. A hit does the lead in successes plus the weapon’s "
        "damage value."
    ),
}
_ARMOUR = {
    "dice": N_("Armour adds its value in dice to the defence."),
    "points": N_("Armour takes its value off the damage of each hit."),
}
_TIES = {
    "defender": N_("A tie sets off the weapon’s effect."),
    "attacker": N_("A tie counts as a lead of one, and sets off the weapon’s effect."),
}


class Topic(NamedTuple):
    sign: Node
    title: str
    lines: list[str]


def _topic(sign: Node, title: str, *lines: str) -> Topic:
    return Topic(sign, title, [line for line in lines if line])


def _defences(rules: RuleSet) -> list[str]:
    groups: dict[tuple[str, ...], list[str]] = {}
    for skill in rules.attack_skills():
        groups.setdefault(rules.rulings.defences(skill.key), []).append(skill.label)
    text, alone = (
        _("Against {attacks}: attribute + {skills}."),
        _("Against {attacks}: an attribute alone."),
    )
    return [
        (alone if guards == (NO_SKILL,) else text).format(
            attacks=", ".join(attacks), skills=names(rules, "skills", guards, " / ")
        )
        for guards, attacks in groups.items()
    ]


def _health(rulings: Rulings) -> list[str]:
    boxes = _("You have {base} boxes, and {more} per point of Physical Resistance.")
    wounds = _("Filled boxes cost dice on every pool: one for each {number}.")
    return [
        boxes.format(base=rulings.base_boxes, more=rulings.resistance_boxes)
        * (rulings.health == "resistance"),
        wounds.format(number=rulings.wounds) * bool(rulings.wounds),
    ]


def topics(rules: RuleSet) -> list[Topic]:
    rulings = rules.rulings
    pool = _("Throw attribute + skill in d6. A die succeeds on {faces}.")
    rerolled = _("Rerolled 1s count too.") if rulings.ones_count else _("Rerolled 1s do not count.")
    aid = _(
        "Someone else rolls attribute + First Aid at difficulty {needed}. That heals one box, plus "
        "one per success above your Physical Resistance. Once only, until you are hurt again."
    )
    added = "".join(
        f" + {rules.name_of('attributes', key)}" for key in rulings.initiative_attributes
    )
    budget = _(
        "Points to spend: {budget}. Attributes start at 1, and a level costs {cost}. Skills start "
        "at 0, and a level costs 1."
    )
    found = [
        _topic(
            die(6),
            _("Pool"),
            pool.format(faces=RULINGS["success"].answer(rulings.success)),
            _(_SIXES[rulings.sixes]),
            _("The difficulty is the number of successes needed."),
            _("In an opposed roll, more successes win."),
        ),
        _topic(
            die(1),
            _("Botch"),
            _(BOTCHES[rulings.botch]),
            rerolled if rulings.botch in ("more", "half") else "",
        ),
        _topic(
            icon("swords"),
            _("Initiative"),
            _("d6{added}, highest first.").format(added=added),
            _("Ties: the higher bonus, then a roll-off."),
            _("Roll it each round.")
            if rulings.initiative == "round"
            else _("Roll it once a fight."),
        ),
        _topic(
            icon("crosshair"),
            _("Attack"),
            _(_DAMAGE[rulings.damage]),
            *_defences(rules),
            _(_ARMOUR[rulings.armour]) if rulings.armour in _ARMOUR else "",
            _(_TIES[rulings.ties]),
        ),
        _topic(icon("heart-crack"), _("Health"), *_health(rulings)),
        _topic(
            icon("skull"),
            pgettext("topic", "Dying"),
            _("With every box filled you last one turn per point of Physical Resistance."),
            _("On each, roll a d6: {faces} makes you stable.").format(
                faces=RULINGS["stabilises"].answer(rulings.stabilises)
            ),
            _("Healing a box puts you back up."),
        ),
        _topic(icon("heart-pulse"), _("First aid"), aid.format(needed=rulings.aid)),
        _topic(
            icon("id-card"),
            _("New character"),
            budget.format(budget=rulings.budget, cost=rulings.attribute_cost)
            * bool(rulings.budget),
        ),
    ]
    return [topic for topic in found if topic.lines]


def _example(rulings: Rulings) -> Node:
    traits = (("physical_prowess", 3), ("dodge", 3))
    recipe = Recipe("", traits, 0, 0, *rulings.pool)
    again = () if rulings.sixes == "never" else (5,)
    throw = Throw.of(recipe, read_pool((6, 5, 4, 3, 2, 1), again, recipe.ruling), typed=False)
    story = _(
        "A runner dives through a closing gate. The GM asks for Physical Prowess and Dodge, "
        "at difficulty 2. Both are 3, so the runner throws six dice."
    )
    thrown = tray(_("Dice tray"), 0, thrown_dice(throw), verdict(*judged(throw, 2), throw.tally()))
    return worked_roll(story, thrown, check_reasons(throw, 2))


@draws(Reference)
def draw(screen: Reference, scene: Scene[Table]) -> Page:
    rules = scene.table.rules
    house = house_lines(rules)
    return Page(
        title=_("How to play"),
        context="" if rules.id == SHEET_ID else rules.label,
        tab="table",
        body=[
            _example(rules.rulings),
            h.dl(".columns.reference")[
                [
                    h.div[h.dt[sign, title], h.dd[" ".join(lines)]]
                    for sign, title, lines in topics(rules)
                ]
            ],
            bool(house) and section(_("House rules"), sentences(house)),
            note(_("An independent playtest game, not R. Talsorian’s Cyberpunk 2020 or RED.")),
        ],
    )
