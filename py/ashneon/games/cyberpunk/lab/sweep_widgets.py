"""A sweep's charts, and its file."""

from collections.abc import Callable
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from ashneon.core.refusal import Refusal
from ashneon.core.spreadsheets.writing import Cell, csv_file, csv_lines
from ashneon.core.text import decimal, dotted, percent
from ashneon.core.words import _
from ashneon.games.cyberpunk.lab import chart_widgets, setup_widgets
from ashneon.games.cyberpunk.lab.addresses import Laboratory
from ashneon.games.cyberpunk.lab.choices import (
    enemy_words,
    opposition,
    oppositions,
    rules_for,
    table_for,
)
from ashneon.games.cyberpunk.lab.result_widgets import MEASURES, outcome_page
from ashneon.games.cyberpunk.lab.simulation import OVERALL, Trial
from ashneon.games.cyberpunk.lab.sweeps import Sweep, sweep_steps
from ashneon.games.cyberpunk.lab.variants import ENEMIES, SET_NUMBERS, TARGET, Axis, Variant
from ashneon.games.cyberpunk.model.table import Table
from ashneon.games.cyberpunk.rolls.dice_widgets import figures_table
from ashneon.kit import tags as h
from ashneon.kit.fields import stepper
from ashneon.kit.game import Page, Scene
from ashneon.kit.jobs import File, Steps, Work
from ashneon.kit.layout import note
from ashneon.kit.markup import Node

CHARTED = ("party_wins", "character_dies", "anyone_dies")


class Line(NamedTuple):
    name: str
    about: str
    start: Callable[[], Steps[Sweep]]
    work: Work[Sweep]


def _lines(scene: Scene[Table], screen: Laboratory, axis: Axis) -> list[Line]:
    table, values = scene.table, setup_widgets.settled(scene.table, screen, axis)[1]

    def line(name: str, variant: Variant, number: str) -> Line:
        def trial_at(value: int) -> Trial:
            return setup_widgets.trial_of(table, screen, variant, number, value)

        def start() -> Steps[Sweep]:
            return sweep_steps({value: trial_at(value) for value in values})

        # Progress is redrawn often, so the key is made of what the trials are made from.
        key = msgspec.json.encode(
            (
                trial_at(values[-1]),
                setup_widgets.trial_of(table, screen, variant),
                number,
                axis.side,
                values[0],
            )
        )
        cards = opposition(oppositions(table_for(table, variant)), variant).cards
        kinds = ", ".join(dict.fromkeys(card.name for card in cards))
        about = dotted(
            rules_for(table, variant).label, kinds if number == ENEMIES else enemy_words(cards)
        )
        return Line(name, about, start, scene.jobs.work((key, len(values)), start))

    return [line(name, *each) for name, each in setup_widgets.lines_of(table, screen, axis).items()]


def page(scene: Scene[Table], screen: Laboratory, asked: Axis) -> Page:
    axis, _values = setup_widgets.settled(scene.table, screen, asked)
    try:
        lines = _lines(scene, screen, axis)
    except Refusal:  # the table has changed, and the choices say how
        return setup_widgets.page(scene, screen)
    shown, works = replace(screen, axis=axis), [line.work for line in lines]
    return outcome_page(
        scene, screen, works, lambda found: _results(scene.table, shown, axis, lines, found)
    )


def _axis_words(table: Table, axis: Axis) -> str:
    name = setup_widgets.numbers(table)[axis.number]
    if axis.number == ENEMIES:
        return name
    return dotted(_("Points added") if axis.beside else name, _(setup_widgets.SIDES[axis.side]))


def _value_words(axis: Axis, value: int) -> str:
    return str(value) if axis.number in SET_NUMBERS else f"{value:+}".replace("-", "−")


def _results(
    table: Table, screen: Laboratory, axis: Axis, lines: list[Line], sweeps: list[Sweep]
) -> Node:
    label, values = _axis_words(table, axis), sweeps[0].values
    ticks = [_value_words(axis, value) for value in values]
    names = [line.name for line in lines]
    adds = axis.number not in SET_NUMBERS and len(values) > 1

    def chart(measure: str) -> Node:
        title = _(MEASURES[measure])
        series = [[getattr(result, measure) for result in each.results] for each in sweeps]
        target = axis.target / 100 if measure == "party_wins" and not adds else None
        return chart_widgets.figure(
            title,
            chart_widgets.banded(title, label, ticks, series, target),
            chart_widgets.legend(names, "lines"),
        )

    def figures(name: str, sweep: Sweep) -> Node:
        rows = [
            [
                tick,
                *(
                    "{}\xa0±\xa0{}".format(*chart_widgets.as_share(getattr(result, each)))
                    for each in CHARTED
                ),
            ]
            for tick, result in zip(ticks, sweep.results, strict=True)
        ]
        headings = [_("Value"), *(_(MEASURES[each]) for each in CHARTED)]
        return chart_widgets.figure(name, figures_table(headings, rows))

    def headline(series: str, line: Line, sweep: Sweep) -> Node:
        nearest = sweep.nearest(axis.target / 100)
        answer: Node = _value_words(axis, nearest)
        meaning = _("Nearest to {target}%: the party wins {chance}.").format(
            target=axis.target, chance=percent(sweep.at(nearest).party_wins.value)
        )
        if adds:
            worth = sweep.per_point()
            sign = "+" if worth.value >= 0 else "−"
            answer = [
                sign,
                decimal(100 * abs(worth.value)),
                " ",
                h.small["± ", decimal(100 * worth.margin)],
            ]
            meaning = _("Percentage points of wins for each point added")
        return h.div(class_=series)[
            h.dt[line.name], h.dd[answer], h.dd(".dim")[meaning, h.br, h.small[line.about]]
        ]

    return [
        h.dl(".counts.headline.answers")[[*map(headline, chart_widgets.SERIES, lines, sweeps)]],
        not adds
        and h.div(".no-print")[
            stepper(_("Chance of winning sought, %"), screen, "axis.target", TARGET, step=5)
        ],
        h.div(".columns.plots")[[*map(chart, CHARTED)], [*map(figures, names, sweeps)]],
        note(_("The true figure lies within the band and the margin (±) 19 times in 20.")),
    ]


def export(scene: Scene[Table], screen: Laboratory, asked: Axis) -> Steps[File]:
    axis, _values = setup_widgets.settled(scene.table, screen, asked)
    rows: list[list[Cell]] = []
    for line in _lines(scene, screen, axis):
        sweep = line.work.result or (yield from line.start())
        what = line.name, line.about, _axis_words(scene.table, axis)
        rows += [
            [
                *what,
                value,
                _(MEASURES[each]),
                *getattr(result, each)[:3],
                screen.fights,
                screen.seed,
            ]
            for value, result in zip(*sweep, strict=True)
            for each in OVERALL
        ]
    headings = [
        *(_("Variant"), _("Encounter"), _("What varies"), _("Value"), _("Figure"), _("Estimate")),
        *(_("Lower bound"), _("Upper bound"), _("Fights"), _("Seed")),
    ]
    return File("sweep.csv", csv_file(headings, [csv_lines(rows)]))
