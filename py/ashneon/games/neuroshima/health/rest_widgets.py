"""What a rest has done."""

from ashneon.core.log import worded
from ashneon.core.words import _
from ashneon.games.neuroshima.character.entries import Rested
from ashneon.games.neuroshima.model.table import Table
from ashneon.kit import tags as h
from ashneon.kit.controls import small_print
from ashneon.kit.game import Scene
from ashneon.kit.markup import Node


def rest_report(scene: Scene[Table]) -> Node:
    if scene.shown(Rested) is None:
        return None
    lines = [
        h.li[
            h.strong[each.title],
            " ",
            h.span(class_=each.tone)[each.verdict],
            small_print(each.detail),
        ]
        for each in map(worded, scene.result)
    ]
    return h.ul(".panel.ns-report", aria_label=_("After the rest"))[lines]
