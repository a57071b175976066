"""Long lists in pages, and lists that a tap adds to or takes from."""

from collections.abc import Sequence
from typing import TypeVar

from msgspec.structs import replace

from ashneon.core.words import _
from ashneon.games.neuroshima.character.addresses import Party
from ashneon.games.neuroshima.checks.addresses import Group
from ashneon.games.neuroshima.experience.addresses import Awards
from ashneon.kit.controls import Option, chips
from ashneon.kit.markup import Node

Item = TypeVar("Item")

CARDS_A_PAGE = 8


def toggled(items: tuple[Item, ...], item: Item) -> tuple[Item, ...]:
    return tuple(each for each in items if each != item) if item in items else (*items, item)


def on_page(items: Sequence[Item], page: int) -> Sequence[Item]:
    """A crowd is slow to draw at once. A page past the end is the last one."""
    start = _page_start(len(items), page)
    return items[start : start + CARDS_A_PAGE]


def pager(count: int, screen: "Awards | Group | Party") -> Node:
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
