"""A simulation's progress, then its charts and its file."""

from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise
from math import ceil
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from ashneon.core.model import MAX_CARDS
from ashneon.core.refusal import Refusal
from ashneon.core.spreadsheets.writing import Cell, csv_file, csv_lines
from ashneon.core.text import dotted, percent
from ashneon.core.words import N_, _, ngettext
from ashneon.games.cyberpunk.lab import chart_widgets, setup_widgets
from ashneon.games.cyberpunk.lab.addresses import Laboratory
from ashneon.games.cyberpunk.lab.choices import (
    enemy_words,
    opposition,
    oppositions,
    rules_for,
    table_for,
)
from ashneon.games.cyberpunk.lab.estimates import share
from ashneon.games.cyberpunk.lab.fight import MAX_ROUNDS
from ashneon.games.cyberpunk.lab.setup_widgets import SIDES
from ashneon.games.cyberpunk.lab.simulation import Figure, Simulation, Trial, beyond_chance
from ashneon.games.cyberpunk.lab.variants import Variant
from ashneon.games.cyberpunk.model.ruleset import SHEET
from ashneon.games.cyberpunk.model.rulings import RULINGS, Rulings
from ashneon.games.cyberpunk.model.table import Table
from ashneon.games.cyberpunk.rolls.dice_widgets import figures_table
from ashneon.games.cyberpunk.rules.odds import botch_chance, success_chance
from ashneon.games.cyberpunk.rules.pool import PoolRules
from ashneon.games.cyberpunk.ruleset.moves import SwitchRuleSet
from ashneon.games.cyberpunk.ruleset.widgets import effects_on_cards
from ashneon.games.cyberpunk.ruleset.words import answers
from ashneon.kit import tags as h
from ashneon.kit.actions import Export, Play, Print
from ashneon.kit.controls import Option, button, chips, icon
from ashneon.kit.game import Page, Scene
from ashneon.kit.jobs import File, R, Steps, Work, progress_bar
from ashneon.kit.layout import cached, facts, note
from ashneon.kit.markup import Node

MEASURES = {
    "party_wins": N_("The party wins"),
    "enemies_win": N_("The enemies win"),
    "undecided": N_("Undecided"),
    "rounds": N_("Rounds per fight"),
    "anyone_dies": N_("Anyone dies"),
    "character_dies": N_("Someone in the party dies"),
    "botches": N_("Botches per fight"),
    "idle_turns": N_("Turns in which nothing happens"),
    "fall_before_acting": N_("Fighters who fall before they act"),
    "down": N_("Chance of going down"),
    "dead": N_("Chance of dying"),
    "dealt": N_("Damage dealt per fight"),
    "taken": N_("Damage taken per fight"),
}
LARGEST_POOL = 20
MAX_COLUMNS = {1: 11, 2: 8}  # by the number of series


class Run(NamedTuple):
    letter: str
    trial: Trial
    enemies: str
    rested: bool
    work: Work[Simulation]
    ruleset: str

    def settings(self, *beside: "Run") -> dict[str, str]:
        """Of the rulings, the sheet's own, and any that this run or one `beside` it changes."""
        tactics, usual = self.trial.tactics, answers(SHEET)
        own = answers(self.trial.rules)
        rulings = {
            answer.ask: own[key].words if key in own else "—"
            for run in (self, *beside)
            for key, answer in answers(run.trial.rules).items()
            if key[0] not in ("boxes", "budget", "attribute_cost")  # the cards show them
            and (answer != usual.get(key) or (key[0] in RULINGS and not RULINGS[key[0]].further))
        }
        party = [card for card in self.trial.cards if not card.enemy]
        boxes = [str(card.boxes) for card in party]
        return {
            _("Rule set"): self.ruleset,
            _("Party"): ", ".join(card.name for card in party),
            _("Health boxes"): boxes[0] if len(set(boxes)) == 1 else ", ".join(boxes),
            _("Enemies"): self.enemies,
            _("Start at full health"): _("Yes") if self.rested else _("No"),
            **{
                _(ask): _(setup_widgets.AIMS[getattr(tactics, side)])
                for side, ask in setup_widgets.AIMING.items()
            },
            _(setup_widgets.AIDING): _("Yes") if tactics.first_aid else _("No"),
            **rulings,
        }


def _run(scene: Scene[Table], screen: Laboratory, letter: str, variant: Variant) -> Run:
    trial = setup_widgets.trial_of(scene.table, screen, variant)
    enemies = enemy_words(opposition(oppositions(table_for(scene.table, variant)), variant).cards)
    work = scene.jobs.work(msgspec.json.encode(trial), trial.steps)
    return Run(
        letter, trial, enemies, not screen.wounded, work, rules_for(scene.table, variant).label
    )


def _runs(scene: Scene[Table], screen: Laboratory) -> list[Run]:
    return [_run(scene, screen, *pair) for pair in screen.variants().items()]


def page(scene: Scene[Table], screen: Laboratory) -> Page:
    try:
        runs = _runs(scene, screen)
    except Refusal:  # the table has changed, and the choices say how
        return setup_widgets.page(scene, screen)
    works = [run.work for run in runs]
    return outcome_page(
        scene, screen, works, lambda results: _results(scene.table, screen, runs, results)
    )


def outcome_page(
    scene: Scene[Table],
    screen: Laboratory,
    works: Sequence[Work[R]],
    draw: Callable[[list[R]], Node],
) -> Page:
    """The progress of the jobs, and then what `draw` makes of their results."""
    back = replace(screen, run=False)
    results = [work.result for work in works if work.result]
    size = _("{fights}, seed {seed}").format(
        fights=setup_widgets.fight_words(screen.fights), seed=screen.seed
    )
    body: list[Node]
    if len(results) < len(works):
        body = [
            h.p(".sr-only", id="outcome", role="status"),
            progress_bar(_("Simulating"), sum(work.progress for work in works) / len(works)),
            note(_("It goes on while you use other screens.")),
        ]
        actions = button(_("Cancel"), back)
    else:
        body = [
            h.header(".print-only")[h.h2[scene.name], h.p(".dim")[dotted(_("Simulation"), size)]],
            h.p(".sr-only", id="outcome", role="status")[_("The simulation is done.")],
            draw(results),
            h.div(".cluster.no-print")[
                button([icon("download"), _("Simulation as CSV")], Export("simulation")),
                button([icon("printer"), _("Print")], Print()),
            ],
        ]
        actions = button(_("Change the choices"), back)
    return Page(_("Simulation"), body, size, actions, tab="table", back=back)


def _results(
    table: Table, screen: Laboratory, runs: list[Run], results: list[Simulation]
) -> list[Node]:
    figures = [result.figures() for result in results]
    differing = beyond_chance(*results) if screen.b else set()

    def row(label: str, figure: Figure) -> chart_widgets.Row:
        estimates = [each.get(figure) for each in figures]
        compared = len(estimates) > 1 and all(estimates)
        return chart_widgets.Row(label, estimates, figure in differing if compared else None)

    def whole(*measures: str) -> list[chart_widgets.Row]:
        return [row(_(MEASURES[measure]), (measure, "", "")) for measure in measures]

    def each_fighter(measure: str) -> Node:
        names = {fate.name: 0 for result in results for fate in getattr(result, screen.side)}
        rows = [row(name, (measure, screen.side, name)) for name in names]
        words = chart_widgets.as_share if measure in ("down", "dead") else chart_widgets.as_mean
        return chart_widgets.figure(_(MEASURES[measure]), chart_widgets.bars(rows, words))

    stalled = any(result.undecided.value for result in results)
    winners = whole("party_wins", "enemies_win", *["undecided"] * stalled)
    sides = [
        Option(_(label), replace(screen, side=side), side == screen.side)
        for side, label in SIDES.items()
    ]
    return [
        _headline(runs, results, differing),
        _differences(runs) if screen.b else _comparisons(table, screen, runs[0]),
        h.div(".columns.plots")[
            chart_widgets.figure(
                _("Who wins"), chart_widgets.bars(winners, chart_widgets.as_share)
            ),
            chart_widgets.figure(
                _("How many rounds"),
                chart_widgets.bars(whole("rounds"), chart_widgets.as_mean),
                h.small[_("Per cent of fights, by their number of rounds")],
                _lengths(runs, results),
            ),
            chart_widgets.figure(
                _("How deadly"),
                chart_widgets.bars(
                    whole("anyone_dies", "character_dies", "fall_before_acting"),
                    chart_widgets.as_share,
                ),
            ),
            chart_widgets.figure(
                _("How it feels"),
                chart_widgets.bars(whole("idle_turns"), chart_widgets.as_share),
                chart_widgets.bars(whole("botches"), chart_widgets.as_mean),
            ),
        ],
        _adoption(table, screen),
        h.div(".even.no-print")[chips(_("Whose figures"), sides)],
        h.div(".columns.plots")[[*map(each_fighter, ("down", "dead", "dealt", "taken"))]],
        _odds(screen, [run.trial.rules.rulings for run in runs]),
        _method(runs),
    ]


def _headline(runs: list[Run], results: list[Simulation], differing: set[Figure]) -> Node:
    wins = [
        h.div(class_=series)[
            h.dt[f"{run.letter}: " * bool(run.letter), _("The party wins")],
            h.dd[shown, " ", h.small[f"± {margin}"]],
            h.dd(".dim")[run.enemies],
        ]
        for series, run, result in zip(chart_widgets.SERIES, runs, results, strict=False)
        for shown, margin in [chart_widgets.as_share(result.party_wins)]
    ]
    if len(results) == 1:
        return h.dl(".counts.headline")[wins]
    if ("party_wins", "", "") in differing:
        better = "A" if results[0].party_wins.value > results[1].party_wins.value else "B"
        text = _("The party does better in {letter}, beyond chance.").format(letter=better)
    else:
        text = _("The difference in the party’s wins may be chance.")
    count = ngettext(
        "In all, {count} figure differs beyond chance.",
        "In all, {count} figures differ beyond chance.",
        len(differing),
    )
    return [
        h.dl(".counts.headline")[wins],
        h.p[h.strong[text], " ", count.format(count=len(differing))],
    ]


def _comparisons(table: Table, screen: Laboratory, run: Run) -> Node:
    cards = run.trial.cards
    more = replace(screen.a, count=sum(card.enemy for card in cards) + 1)
    ruled = replace(screen.a, rulings=rules_for(table, screen.a).rulings)
    others = [each for each in table.all_rulesets() if each.id != rules_for(table, screen.a).id]
    return h.div(".pair.no-print")[
        len(cards) < MAX_CARDS and button(_("Compare one more enemy"), replace(screen, b=more)),
        button(_("Compare other rulings"), replace(screen, b=ruled, editing="b", run=False)),
        [
            button(
                _("Compare with {name}").format(name=each.label),
                replace(screen, b=replace(screen.a, ruleset=each.id, rulings=None)),
            )
            for each in others[-2:]
        ],
    ]


def _adoption(table: Table, screen: Laboratory) -> Node:
    if screen.b is None or (rules := rules_for(table, screen.b)) == table.rules:
        return None
    # Both stay what they were, though the rule set in play changes under them.
    a = replace(screen.a, ruleset=rules_for(table, screen.a).id)
    then = replace(screen, a=a, b=replace(screen.b, ruleset="", rulings=None))
    adopt = Play(SwitchRuleSet(rules.id, screen.b.rulings), then, toast=True)
    return h.div(".panel.stack.no-print")[
        h.small[_("If the table plays B:")],
        effects_on_cards(table, rules),
        button(_("Adopt B"), adopt, "primary"),
    ]


def _differences(runs: list[Run]) -> Node:
    first, second = (run.settings(*runs) for run in runs)
    rows = [[ask, answer, second[ask]] for ask, answer in first.items() if answer != second[ask]]
    if runs[0].trial == runs[1].trial:
        return note(_(setup_widgets.ALIKE), warning=True)
    return (
        bool(rows)
        and h.div(".differences-table")[figures_table([_("What differs"), "A", "B"], rows)]
    )


def _lengths(runs: list[Run], results: Sequence[Simulation]) -> Node:
    """The first and the last column gather the rare short and long fights."""
    seen = sorted(
        n for each in results for n, times in each.lengths.items() for _one in range(times)
    )
    first, last = seen[len(seen) // 100], seen[-1 - len(seen) // 50]
    step = ceil((last - first + 1) / MAX_COLUMNS[len(results)])
    edges = [seen[0], *range(first + step, last + 1, step), seen[-1] + 1]
    groups = {}
    for low, stop in pairwise(edges):
        label = f"{low}+" if stop == edges[-1] else f"{low}–{stop - 1}"
        groups[str(low) if stop == low + 1 else label] = [
            share(sum(each.lengths.get(rounds, 0) for rounds in range(low, stop)), each.fights)
            for each in results
        ]
    return chart_widgets.columns([run.letter for run in runs], groups)


def _odds(screen: Laboratory, rulings: list[Rulings]) -> Node:
    levels = [
        Option(str(level), replace(screen, difficulty=level), level == screen.difficulty)
        for level in range(1, 6)
    ]
    rules = tuple(dict.fromkeys(each.pool for each in rulings))
    return [
        h.div(".field.even.no-print")[h.span[_("Difficulty")], chips(_("Difficulty"), levels)],
        _curves(rules, screen.difficulty),
        len(rules) < len(rulings)
        and note(_("A and B roll pools alike, so they share the curves.")),
    ]


@cached
def _curves(rules: tuple[PoolRules, ...], difficulty: int) -> Node:
    sizes, letters = range(1, LARGEST_POOL + 1), ["A", "B"] if len(rules) > 1 else [""]
    passing = _("Exact chance of passing difficulty {number}").format(number=difficulty)
    plots = {
        passing: [[success_chance(dice, difficulty, each) for dice in sizes] for each in rules],
        _("Exact chance of a botch"): [[botch_chance(n, each) for n in sizes] for each in rules],
    }
    samples = (2, 4, 8, 12, 16)
    return h.div(".columns.plots")[
        [
            chart_widgets.figure(
                title,
                chart_widgets.curves(title, [[*map(float, line)] for line in lines]),
                chart_widgets.legend(letters, "lines"),
                figures_table(
                    [_("Dice"), *map(str, samples)],
                    [
                        [letter, *(percent(line[dice - 1]) for dice in samples)]
                        for letter, line in zip(letters, lines, strict=True)
                    ],
                ),
            )
            for title, lines in plots.items()
        ]
    ]


def _method(runs: list[Run]) -> Node:
    first, last = runs[0].settings(*runs), runs[-1].settings(*runs)
    tactics = _(
        "Everyone attacks with their best weapon and defends with their best skill, on its usual "
        "attribute. Nobody flees or strikes the fallen. A side wins when no opponent is up, within "
        "{rounds} rounds; the dying then roll on until they are stable, healed or dead. Tie "
        "effects, botch penalties and conditions are not played. Damage counts the boxes filled."
    )
    margins = _(
        "The true figure lies within the margin (±, and the thin line) 19 times in 20. “Beyond "
        "chance” is stricter: were A and B alike, at most one comparison in 20 would show it "
        "anywhere."
    )
    return chart_widgets.figure(
        _("How it was played"),
        facts(pair for pair in first.items() if pair in last.items()),
        note(tactics.format(rounds=MAX_ROUNDS)),
        note(margins),
    )


def export(scene: Scene[Table], screen: Laboratory) -> Steps[File]:
    runs = _runs(scene, screen)
    results = []
    for run in runs:
        results.append(run.work.result or (yield from run.trial.steps()))
    differing = beyond_chance(*results) if screen.b else set()
    common = results[0].figures().keys() & results[-1].figures().keys() if screen.b else set()

    columns = list(runs[0].settings(*runs))

    def rows(run: Run, result: Simulation) -> Iterator[list[Cell]]:
        setting: list[Cell] = [screen.fights, screen.seed, *map(run.settings(*runs).get, columns)]
        for figure, estimate in result.figures().items():
            measure, side, name = figure
            what = [run.letter or "A", _(MEASURES[measure]), side and _(SIDES[side]), name]
            judged = figure in differing if figure in common else None
            yield [*what, *estimate[:3], judged, *setting]
        for rounds, times in result.lengths.items():
            label = _("Fights that end in round {number}").format(number=rounds)
            yield [run.letter or "A", label, "", "", *share(times, screen.fights)[:3], "", *setting]

    headings = [
        *(_("Variant"), _("Figure"), _("Side"), _("Name"), _("Estimate"), _("Lower bound")),
        *(_("Upper bound"), _("beyond chance").capitalize(), _("Fights"), _("Seed")),
        *columns,
    ]
    return File("simulation.csv", csv_file(headings, map(csv_lines, map(rows, runs, results))))
