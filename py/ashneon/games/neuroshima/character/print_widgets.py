"""The printed card's lists, broken into lines and pages. The style sheet's heights match these."""

import textwrap
from typing import NamedTuple

from ashneon.core.text import dotted, plain
from ashneon.core.words import _
from ashneon.games.neuroshima.character import stats
from ashneon.games.neuroshima.character.widgets import trait_texts
from ashneon.games.neuroshima.checks.penalties import attribute_now, gear_penalties
from ashneon.games.neuroshima.effects.sentences import clauses, status_words
from ashneon.games.neuroshima.gear import descriptions, queries
from ashneon.games.neuroshima.gear.widgets import load_label
from ashneon.games.neuroshima.health.diseases import course, doses
from ashneon.games.neuroshima.health.wounds import wound_label
from ashneon.games.neuroshima.lists.kinds import in_words
from ashneon.games.neuroshima.model.card import Card
from ashneon.games.neuroshima.model.disease import Disease
from ashneon.games.neuroshima.model.gear import Ammo, ArmourPiece, Gear, Item, Melee, Ranged
from ashneon.games.neuroshima.reputation import standing as reputation
from ashneon.games.neuroshima.rules.character import ATTRIBUTES
from ashneon.games.neuroshima.rules.disease import STAGES
from ashneon.games.neuroshima.rules.reputation import REGIONS

# What fits Letter, the shorter paper, either way up. A title takes a line.
FIRST_PAGE_LINES = 42
SECOND_PAGE_LINES = 132
_LINE_LENGTH = 68
# The biography and notes give way to the lists, down to this.
_STORY_LINES = 20
_INDENT = "\u00a0" * 3
_CUT = "…"


class Box(NamedTuple):
    title: str
    lines: list[str]


def pages(card: Card, abilities: list[str]) -> tuple[list[list[Box]], bool]:
    """One page or two, and whether a list was cut. `abilities` had no room in their columns."""
    wanted = _lists(card, abilities)
    boxes = [Box(title, _wrapped(items)) for title, items in wanted]
    if _height(boxes) <= FIRST_PAGE_LINES:
        return [_padded(boxes, FIRST_PAGE_LINES)], False
    # A line is kept for the title of a list that runs over to the second page.
    room = FIRST_PAGE_LINES + SECOND_PAGE_LINES - 1
    run_on = [Box(title, _wrapped([dotted(*items)])) for title, items in wanted]
    stories = [box for box in boxes if box.title in (_("Biography"), _("Notes"))]
    in_play = boxes[: -len(stories)]
    cut = min(_height(boxes), _height(run_on)) > room
    if cut and _height(in_play) + _STORY_LINES <= room:
        boxes = in_play + _shortened(stories, room - _height(in_play))
    elif _height(boxes) > room:
        boxes = _shortened(run_on, room) if cut else run_on
    first, second = _split(boxes)
    return [first, _padded(second, SECOND_PAGE_LINES)], cut


def _wrapped(items: list[str]) -> list[str]:
    most = FIRST_PAGE_LINES + SECOND_PAGE_LINES
    lines: list[str] = []
    for item in items:
        if len(lines) < most:
            lines += textwrap.wrap(
                item[: most * _LINE_LENGTH], _LINE_LENGTH, subsequent_indent=_INDENT
            )
    return lines


def _height(boxes: list[Box]) -> int:
    return sum(1 + max(1, len(box.lines)) for box in boxes)


def _padded(boxes: list[Box], height: int) -> list[Box]:
    """Spare lines are for the pencil, shared evenly."""
    each, odd = divmod(height - _height(boxes), len(boxes))
    return [
        Box(title, (lines or [""]) + [""] * (each + (place < odd)))
        for place, (title, lines) in enumerate(boxes)
    ]


def _shortened(boxes: list[Box], room: int) -> list[Box]:
    """The longest lists give way."""

    def within(most: int) -> list[Box]:
        return [
            Box(title, [*lines[: most - 1], _CUT] if len(lines) > most else lines)
            for title, lines in boxes
        ]

    return next(cut for cut in map(within, range(room, 0, -1)) if _height(cut) <= room)


def _split(boxes: list[Box]) -> tuple[list[Box], list[Box]]:
    first: list[Box] = []
    second: list[Box] = []
    for title, lines in boxes:
        free = 0 if second else max(0, FIRST_PAGE_LINES - _height(first) - 1)
        if free:
            first.append(Box(title, lines[:free] or [""]))
        if not free or lines[free:]:
            second.append(Box(title, lines[free:]))
    return first, second


def _lists(card: Card, abilities: list[str]) -> list[tuple[str, list[str]]]:
    traits = [f"{label}: {text}" for label, text in trait_texts(card)]
    tricks = [_named(each.name, in_words(each)) for each in card.tricks]
    weapons = [each for each in card.equipment if isinstance(each, Ranged | Melee)]
    armour = [each for each in card.equipment if isinstance(each, ArmourPiece)]
    goods = [_gear(each) for each in card.equipment if isinstance(each, Ammo | Item)]
    load = queries.load(card.equipment, attribute_now(card, "build"))
    regions = [f"{_(REGIONS[region])} {points}" for region, points in reputation.known_in(card)]
    fame = reputation.fame(card) and f"{_('Fame')} {reputation.fame(card)}"
    always = [
        (_("Traits"), traits),
        (_("Tricks"), tricks),
        (_("Weapons"), list(map(_gear, weapons))),
        (_("Armour"), list(map(_gear, armour))),
        (_("Gear"), [*goods, *card.gear.splitlines(), load_label(load) if card.equipment else ""]),
        (_("Wounds and penalties"), _penalties(card)),
        (_("Disease"), [card.disease, *(_disease(card, each) for each in card.diseases)]),
        (_("Reputation"), [dotted(*regions, fame)]),
    ]
    seldom = [
        (_("Own abilities"), [dotted(*abilities)]),
        (_("Biography"), card.biography.splitlines()),
    ]
    seldom = [(title, items) for title, items in seldom if any(items)]
    return [*always, *seldom, (_("Notes"), card.notes.splitlines())]


def _named(name: str, words: str) -> str:
    return f"{name}: {words}" if words else name


def _gear(gear: Gear) -> str:
    loaded = isinstance(gear, Ranged) and descriptions.magazine(gear)
    facts = (
        *descriptions.figures(gear),
        *descriptions.worth(gear),
        clauses(gear.effects),
        gear.note,
    )
    name = descriptions.counted(gear.name, gear.count)
    return _named(name, dotted(descriptions.state(gear), loaded, *facts))


def _penalties(card: Card) -> list[str]:
    found = [
        f"{wound_label(each.grade, each.place, each.bruise)} {each.penalty}%"
        for each in card.wounds
    ]
    found += [dotted(each.name, status_words(each)) for each in card.statuses]
    build = attribute_now(card, "build")
    return found + [
        dotted(f"{each.label} {plain(each.percent)}%", stats.label(attribute))
        for attribute in ATTRIBUTES
        for each in gear_penalties(card.equipment, build, attribute)
    ]


def _disease(card: Card, disease: Disease) -> str:
    days = course(disease).days_here
    now = (_(STAGES[disease.stage].name), days and descriptions.days_label(days))
    medicine = _named(disease.medicine, descriptions.doses_label(doses(card.equipment, disease)))
    return _named(disease.name, dotted(*now, medicine, *descriptions.stages(disease), disease.note))
