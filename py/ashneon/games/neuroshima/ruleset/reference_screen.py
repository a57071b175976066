"""All the rules on one screen, as they stand under the table's rulings."""

from ashneon.core.dice import RealDice
from ashneon.core.words import _
from ashneon.games.neuroshima.character.entries import RULINGS
from ashneon.games.neuroshima.checks.choices import Setup
from ashneon.games.neuroshima.checks.dice_widgets import rolled_tray
from ashneon.games.neuroshima.checks.rolls import rolled
from ashneon.games.neuroshima.model.table import Rulings, Table
from ashneon.games.neuroshima.rules.check import Check
from ashneon.games.neuroshima.rules.ladder import Difficulty
from ashneon.games.neuroshima.ruleset import fight_rule_widgets as fights
from ashneon.games.neuroshima.ruleset import rule_widgets as rules
from ashneon.games.neuroshima.ruleset.addresses import FightReference, Reference
from ashneon.kit import tags as h
from ashneon.kit.example_widgets import worked_roll
from ashneon.kit.game import Page, Scene, draws
from ashneon.kit.markup import Node


@draws(Reference)
def draw(screen: Reference, scene: Scene[Table]) -> Page:
    return _page(scene.table.rulings, "")


@draws(FightReference)
def draw_at_fights(screen: FightReference, scene: Scene[Table]) -> Page:
    return _page(scene.table.rulings, "fight")


def _page(rulings: Rulings, opened: str) -> Page:
    in_force = [_(label) for ruling, label in RULINGS.items() if getattr(rulings, ruling)]
    if rulings.simple_fights:
        fight = [fights.simple_rules(), fights.hit_rules(calls=False)]
    else:
        fight = [
            fights.round_rules(),
            fights.shooting_rules(),
            fights.hit_rules(),
            fights.melee_rules(),
        ]
    topics: dict[str, tuple[str, Node]] = {
        "tests": (_("Tests"), [_tests(), rules.ladder_table(rulings)]),
        "wounds": (_("Wounds"), [_wounds(), rules.wound_rules()]),
        "fight": (_("Fight"), fight),
        "experience": (_("Experience"), [rules.experience_rules(), rules.price_table()]),
        "gear": (
            _("Gear, disease, reputation"),
            [rules.gear_rules(), rules.disease_rules(), rules.reputation_rules()],
        ),
        "rulings": (_("Rulings"), in_force and h.p[". ".join(in_force), "."]),
    }
    sections = [
        h.section(".section")[
            h.header(aria_current=key == opened and "true")[h.h2[title]],
            h.div(".ns-reference.ns-long")[content],
        ]
        for key, (title, content) in topics.items()
        if content
    ]
    return Page(_("How to play"), [_example(rulings), sections], tab="table")


def _example(rulings: Rulings) -> Node:
    check = Check(13, 2, Difficulty.PROBLEMATIC, master_steps=rulings.master_steps)
    roll = rolled(Setup(check), RealDice((6, 13, 17)), (), open_test=False)
    story = _(
        "A scout with Agility 13 and Sneaking 2 slips past a guard. The GM calls it Problematic, "
        "and the player rolls three twenty-sided dice."
    )
    return worked_roll(story, rolled_tray(roll, 0), roll.why())


def _tests() -> Node:
    paragraphs = (
        _(
            "Every test is three d20, and low is good. The GM names a difficulty, which is added "
            "to the attribute to give the target. A die at or under the target is a success, and "
            "two successes pass."
        ),
        _(
            "An ability helps twice. Each of its levels takes 1 off a die, though never off a 20, "
            "and each four levels make the test a step easier. The app spends the levels for you."
        ),
        _(
            "Each 1 that you roll makes the test a step easier, and each 20 a step harder. "
            "Three 1s always pass, and three 20s always fail."
        ),
        _(
            "Wounds, armour and load are penalties in per cent. Add them to the difficulty’s own "
            "per cent, and read the new difficulty from the table below."
        ),
    )
    return [[h.p[text] for text in paragraphs], rules.special_tests()]


def _wounds() -> Node:
    return h.p[
        _(
            "There are no hit points. Each wound adds a penalty to all your tests, and a passed "
            "test of pain keeps it to the smaller figure."
        )
    ]
