"""Charts of one series or of two. The first is solid and the second striped or dashed."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from math import ceil
from typing import NamedTuple

from ashneon.core.text import decimal, percent
from ashneon.core.words import _
from ashneon.games.cyberpunk.lab.estimates import Estimate
from ashneon.kit import tags as h
from ashneon.kit.markup import Markup, Node

COLUMN_PX = 96
MOST_TICKS = 12
SERIES = ("a", "b")
# The plot's edges inside the curves' view box.
LEFT, RIGHT, TOP, BOTTOM = 38, 312, 8, 138


class Row(NamedTuple):
    """`estimates` has one for each series, or None. `differs` is None where none is compared."""

    label: str
    estimates: Sequence[Estimate | None]
    differs: bool | None = None


def figure(caption: str, *children: Node) -> Markup:
    return h.figure(".plot")[h.figcaption[h.h2[caption]], children]


def legend(names: Sequence[str], kind: str = "") -> Node:
    return (
        len(names) > 1
        and h.p(class_=f"legend {kind}")[
            [
                h.span(class_=series)[h.svg(".mark", aria_hidden="true"), name]
                for series, name in zip(SERIES, names, strict=True)
            ]
        ]
    )


def as_share(estimate: Estimate) -> tuple[str, str]:
    return percent(estimate.value), decimal(100 * estimate.margin)


def as_mean(estimate: Estimate) -> tuple[str, str]:
    return decimal(estimate.value, 2), decimal(estimate.margin, 2)


def bars(rows: Sequence[Row], words: Callable[[Estimate], tuple[str, str]]) -> Node:
    """Shares are drawn against 100%, and means against the largest."""
    highs = (each.high for row in rows for each in row.estimates if each)
    scale = 1 if words is as_share else max(highs, default=0) or 1

    def bar(series: str, estimate: Estimate, alone: bool) -> Node:
        shown, margin = words(estimate)
        value, low, high = (f"{number / scale:.1%}" for number in estimate[:3])
        whisker = [h.line(x1=low, x2=high, y1="50%", y2="50%")]
        whisker += [h.line(x1=end, x2=end, y1="20%", y2="80%") for end in (low, high)]
        return h.div(class_=f"bar {series}")[
            h.i[not alone and series.upper()],
            h.span(aria_hidden="true")[
                h.svg(".mark", width=value), h.svg(".whisker", width="100%")[whisker]
            ],
            h.p[h.b[shown], " ", h.small["± ", margin]],
        ]

    return h.ul(".bars")[
        [
            h.li[
                h.p[h.span[row.label], _judgement(row.differs)],
                [
                    bar(series, estimate, len(row.estimates) == 1)
                    for series, estimate in zip(SERIES, row.estimates, strict=False)
                    if estimate
                ],
            ]
            for row in rows
        ]
    ]


def _judgement(differs: bool | None) -> Node:
    if differs is None:
        return None
    return h.strong["≠ ", _("beyond chance")] if differs else h.small["≈ ", _("may be chance")]


def columns(names: Sequence[str], groups: Mapping[str, Sequence[Estimate]]) -> Node:
    """Shares in per cent. The numbers stand in one row, since whiskers would jumble them."""
    scale = COLUMN_PX / (max(each.high for group in groups.values() for each in group) or 1)

    def column(series: str, name: str, estimate: Estimate) -> Node:
        value, low, high = (round(scale * number) for number in estimate[:3])
        whisker = high > low and h.line(x1="50%", x2="50%", y1=value - high, y2=value - low)
        return h.span(class_=series)[
            h.span(".sr-only")[name, ": "],
            "<1" if 0 < estimate.value < 0.005 else decimal(100 * estimate.value, 0),
            h.svg(aria_hidden="true", height=COLUMN_PX + 4 - max(1, value)),
            h.svg(".mark", aria_hidden="true", height=max(1, value))[whisker],
        ]

    return [
        h.ol(".histogram")[
            [
                h.li[h.b[label], h.div[[*map(column, SERIES, names, group)]]]
                for label, group in groups.items()
            ]
        ],
        legend(names),
    ]


class _Plane(NamedTuple):
    """So many `places` along the axis, and chances up to `top` per cent."""

    places: int
    top: int

    def x(self, place: int) -> int:
        return round(LEFT + 6 + (RIGHT - LEFT - 10) * place / max(1, self.places - 1))

    def y(self, chance: float) -> float:
        return round(BOTTOM - (BOTTOM - TOP) * 100 * chance / self.top, 1)

    def points(self, chances: Iterable[float]) -> list[tuple[int, float]]:
        return [(self.x(place), self.y(chance)) for place, chance in enumerate(chances)]


def _plane(
    label: str, axis: str, ticks: Sequence[str], highest: float, draw: Callable[[_Plane], Node]
) -> Markup:
    step = 25 if highest > 0.4 else 10 if highest > 0.2 else 5
    plane = _Plane(len(ticks), step * max(1, ceil(100 * highest / step)))
    grid = [
        (
            h.path(".grid", d=f"M{LEFT} {plane.y(level / 100)}H{RIGHT}"),
            h.text(x=LEFT - 4, y=plane.y(level / 100) + 4, text_anchor="end")[level, "%"],
        )
        for level in range(0, plane.top + 1, step)
    ]
    marks = [
        h.text(x=plane.x(place), y=BOTTOM + 16, text_anchor="middle")[tick]
        for place, tick in enumerate(ticks)
        if tick
    ]
    name = h.text(x=178, y=170, text_anchor="middle")[axis]
    return h.svg(".curves", viewBox="0 0 320 174", role="img", aria_label=label)[
        grid, marks, draw(plane), name
    ]


def curves(label: str, lines: Sequence[Sequence[float]]) -> Markup:
    """Item k of a line is the chance with k + 1 dice."""
    ticks = [str(dice) * (dice == 1 or dice % 4 == 0) for dice in range(1, len(lines[0]) + 1)]

    def draw(plane: _Plane) -> Node:
        return [*map(_curve, SERIES, map(plane.points, lines))]

    return _plane(label, _("Dice in the pool"), ticks, max(map(max, lines)), draw)


def banded(
    label: str,
    axis: str,
    ticks: Sequence[str],
    lines: Sequence[Sequence[Estimate]],
    target: float | None,
) -> Markup:
    """Each line lies in the band of its intervals."""

    def draw(plane: _Plane) -> Node:
        parts: list[Node] = [
            target is not None and h.path(".target", d=f"M{LEFT} {plane.y(target)}H{RIGHT}")
        ]
        for series, line in zip(SERIES, lines, strict=False):
            values, lows, highs = (plane.points(each[part] for each in line) for part in range(3))
            edge = "L".join(f"{x} {y}" for x, y in (*lows, *reversed(highs)))
            parts += [h.g(class_=series)[h.path(".band", d=f"M{edge}z")], _curve(series, values)]
        return parts

    every = ceil(len(ticks) / MOST_TICKS)
    shown = [tick * (place % every == 0) for place, tick in enumerate(ticks)]
    highest = max(target or 0, *(each.high for line in lines for each in line))
    return _plane(label, axis, shown, highest, draw)


def _curve(series: str, points: Iterable[tuple[int, float]]) -> Node:
    places = [f"{x} {y}" for x, y in points]
    dot = "m-2.5 0a2.5 2.5 0 1 0 0-.1z" if series == "a" else "m-2.5-2.5h5v5h-5z"
    dots = "".join(f"M{place}{dot}" for place in places)
    line = "L".join(places)
    return h.g(class_=series)[h.path(".line", d=f"M{line}"), h.path(d=dots)]
