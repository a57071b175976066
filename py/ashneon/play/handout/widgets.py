"""The rules as a table plays them, on one sheet of paper."""

from collections.abc import Iterable
from typing import Literal

from ashneon.core.moves import T
from ashneon.core.words import _
from ashneon.kit import tags as h
from ashneon.kit.actions import Print
from ashneon.kit.controls import button, icon
from ashneon.kit.game import GameScreen, Page, Scene, Tab
from ashneon.kit.markup import Node

Fit = Literal["roomy", "full", "dense"]
"""How small the print has to be."""


class HandoutScreen(GameScreen[T], tag=False):
    def tab(self) -> Tab:
        return Tab("handout", _("One-page handout"), icon("printer"), self, "rules")

    def sheet(
        self, scene: Scene[T], game: str, topics: Iterable[tuple[str, Node]], fit: Fit = "roomy"
    ) -> Page:
        """`topics` are titles with what goes under them. They flow down the columns."""
        subtitle = _("{game}: the rules as this table plays them").format(game=game)
        paper = h.article(class_=f"handout {fit}")[
            h.header[h.h2[scene.name], h.p[subtitle]],
            h.div[[h.section[h.h3[title], content] for title, content in topics if content]],
        ]
        actions = button(_("Print"), Print(), "primary")
        return Page(_("One-page handout"), paper, tab="table", actions=actions)
