"""A worked roll, for a game's rules."""

from collections.abc import Iterable

from ashneon.core.words import _
from ashneon.kit import tags as h
from ashneon.kit.layout import section
from ashneon.kit.markup import Node


def worked_roll(story: str, tray: Node, steps: Iterable[str]) -> Node:
    return section(
        _("One roll, worked out"),
        h.p[story],
        tray,
        h.ol(".worked")[[h.li[each] for each in steps if each]],
    )
