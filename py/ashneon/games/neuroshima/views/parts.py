"""Small pieces that several screens draw."""

from collections.abc import Sequence
from typing import TypeVar

from msgspec.structs import replace

from ashneon.core.model import find, lookup
from ashneon.core.text import matches
from ashneon.core.words import _, ngettext
from ashneon.games.neuroshima import sheet
from ashneon.games.neuroshima.rules.character import ATTRIBUTES, Attribute
from ashneon.games.neuroshima.rules.wounds import danger
from ashneon.games.neuroshima.screens import Awards, Group, NewCard, Party, Side
from ashneon.games.neuroshima.table import Card, Table, Trick
from ashneon.kit import tags as h
from ashneon.kit.controls import Option, button, chips, tile
from ashneon.kit.game import Scene
from ashneon.kit.layout import cached, empty, note
from ashneon.kit.markup import Node

Item = TypeVar("Item")

CARDS_A_PAGE = 8


def current(scene: Scene[Table], card: str = "") -> Card | None:
    """The card named, or else the one last looked at, or else the first."""
    cards = scene.table.cards
    if card:
        return find(cards, card)
    return lookup(cards, scene.card) or next(iter(cards), None)


def toggled(items: tuple[Item, ...], item: Item) -> tuple[Item, ...]:
    return tuple(each for each in items if each != item) if item in items else (*items, item)


def on_page(items: Sequence[Item], page: int) -> Sequence[Item]:
    """A crowd is slow to draw at once. A page past the end is the last one."""
    start = _page_start(len(items), page)
    return items[start : start + CARDS_A_PAGE]


def pager(count: int, screen: Awards | Group | Party) -> Node:
    pages = (
        Option(
            f"{start + 1}–{min(start + CARDS_A_PAGE, count)}",
            replace(screen, page=page),
            start == _page_start(count, screen.page),
        )
        for page, start in enumerate(range(0, count, CARDS_A_PAGE))
    )
    return count > CARDS_A_PAGE and chips(_("Pages"), pages, strip=True)


def _page_start(count: int, page: int) -> int:
    return max(0, min(page, (count - 1) // CARDS_A_PAGE)) * CARDS_A_PAGE


def no_cards(picture: Node, advice: str) -> Node:
    return empty(picture, _("No cards yet"), advice, button(_("Add a card"), NewCard()))


def wounds_label(card: Card) -> str:
    if not card.wounds:
        return _("No wounds")
    count = len(card.wounds)
    text = ngettext("{count} wound, {percent}%", "{count} wounds, {percent}%", count)
    return text.format(count=count, percent=sheet.wound_penalty(card))


def danger_note(card: Card) -> Node:
    warning = {
        "none": "",
        "dying": _("These wounds weigh as a critical one: death, without first aid at once."),
        "dead": _("These wounds weigh as two critical ones: death outright. The GM decides."),
    }[danger(wound.grade for wound in card.wounds)]
    return warning and note(warning, warning=True)


def no_match() -> Node:
    return note(_("No ability matches that search."))


def stat_sections(card: Card, to: Side | Group, *, everything: bool, search: str = "") -> Node:
    """Each attribute over its abilities. A tap leads `to` that screen, with the stat filled in."""
    sections = []
    for attribute in ATTRIBUTES if everything else _best_trained_first(card):
        trained = sheet.trained(card, attribute)
        rest = sheet.abilities(card, attribute) if everything else []
        abilities = trained + [ability for ability in rest if ability not in trained]
        if search and not matches(search, sheet.label(attribute)):
            abilities = [each for each in abilities if matches(search, sheet.label(each))]
            if not abilities:
                continue
        levels = (
            (stat, sheet.level(card, stat) if isinstance(to, Side) else None)
            for stat in (attribute, *abilities)
        )
        sections.append(_stat_section(tuple(levels), to))
    return h.div(".ns-stats")[sections] if sections else no_match()


def _best_trained_first(card: Card) -> list[Attribute]:
    """So that what the character rolls most is on the first screenful."""
    return sorted(
        ATTRIBUTES,
        key=lambda each: -sum(map(card.abilities.__getitem__, sheet.trained(card, each))),
    )


@cached
def _stat_section(levels: tuple[tuple[str, int | None], ...], to: Side | Group) -> Node:
    """The first of the `levels` is the attribute's."""
    attribute, *abilities = (
        tile(sheet.label(stat), h.i["0"] if level == 0 else level, replace(to, stat=stat))
        for stat, level in levels
    )
    return h.section[h.h2[attribute], abilities and h.div(".tiles")[abilities]]


def trick_block(card: Card, trick: Trick, *controls: Node) -> Node:
    requirements = [
        h.li(".good")["✓ ", sheet.requirement_label(each)]
        if sheet.meets(card, each)
        else h.li(".bad")[
            "✕ ", _("Missing: {requirements}").format(requirements=sheet.requirement_label(each))
        ]
        for each in trick.requires
    ]
    if trick.condition:
        requirements.append(h.li(".dim")["◦ ", trick.condition])
    return h.article(".panel.stack.ns-trick")[
        h.h3[trick.name],
        trick.effect and h.p(".prose")[trick.effect],
        requirements and h.ul[requirements],
        controls,
    ]
