"""The dice in the log beside their odds, and rule sets beside each other."""

from collections.abc import Callable
from functools import partial

from ashneon.core.text import decimal, percent
from ashneon.core.words import N_, _
from ashneon.games.cyberpunk.lab import chart_widgets
from ashneon.games.cyberpunk.lab.estimates import Estimate
from ashneon.games.cyberpunk.model.table import Table
from ashneon.games.cyberpunk.playtest.figures import MOST_COUNTED, Mean, Playtest, playtest
from ashneon.games.cyberpunk.rolls.dice_widgets import figures_table
from ashneon.kit import tags as h
from ashneon.kit.game import Scene
from ashneon.kit.jobs import Work, progress_bar
from ashneon.kit.layout import note
from ashneon.kit.markup import Node

# A log this short is read within the tap.
SHORT_LOG_PAGES = 2
SHORT_LOG_STEPS = 8


def two_places(value: float) -> str:
    return decimal(value, 2)


FIGURES: dict[str, tuple[str, Callable[[float], str]]] = {
    "botches": (N_("Botch rate"), percent),
    "successes": (N_("Mean successes"), two_places),
    "passes": (N_("Tests passed"), percent),
    "hits": (N_("Attacks that hit"), percent),
    "damage": (N_("Damage per attack"), two_places),
    "applied": (N_("Damage applied per attack"), two_places),
    "rounds": (N_("Rounds per fight"), decimal),
}


def counting(scene: Scene[Table], session: int) -> Work[Playtest]:
    parts, current = scene.log_parts(), scene.table.session
    key = tuple(part.key for part in parts), current, session
    at_once = SHORT_LOG_STEPS if len(parts) <= SHORT_LOG_PAGES else 0
    return scene.jobs.work(key, lambda: playtest(parts, current, session), at_once)


def reading(progress: float) -> Node:
    return progress_bar(_("Reading the log"), progress)


def counts(found: Playtest) -> Node:
    totals = {
        _("Pools rolled"): found.rolls.total(),
        _("Attacks"): found.attacks.total(),
        _("Damage"): found.applied,
        _("Fights"): len(found.fights),
    }
    return h.dl(".counts")[[h.div[h.dt[name], h.dd[count]] for name, count in totals.items()]]


def against_the_odds(found: Playtest) -> Node:
    rows = [[_(label), *pair(found.means[key], show)] for key, (label, show) in FIGURES.items()]
    method = _(
        "Each roll in the log is set against the odds of its own pool, under "
        "the rulings of its time. Undone rolls are left out, and a result typed "
        "into an attack is taken as given."
    )
    margins = _("Fair dice stay within the margin (±) about 19 times in 20.")
    return [
        figures_table([_("Figure"), _("In play"), _("Predicted")], rows),
        bool(found.rolls) and _successes(found),
        note([method, any(mean.margin for mean in found.means.values()) and f" {margins}"]),
        note(_("Damage here includes any beyond the last box. A simulation leaves that out.")),
    ]


def side_by_side(columns: list[tuple[str, Playtest]]) -> Node:
    def rated(found: Playtest, scale: str) -> str:
        marks = [getattr(rating, scale) for _at, rating in found.ratings]
        return decimal(sum(marks) / len(marks)) if marks else "—"

    def figure(found: Playtest, key: str) -> Node:
        seen, predicted = pair(found.means[key], FIGURES[key][1])
        return [seen, found.means[key].predicted is not None and h.small[" ", predicted]]

    rows: dict[str, Callable[[Playtest], Node]] = {
        _("Ratings"): lambda found: len(found.ratings),
        _("Fun"): lambda found: rated(found, "fun"),
        _("Ease of use"): lambda found: rated(found, "ease"),
        _("Fights"): lambda found: len(found.fights),
        _(FIGURES["rounds"][0]): partial(figure, key="rounds"),
        _("Pools rolled"): lambda found: found.rolls.total(),
    }
    rows |= {
        _(FIGURES[key][0]): partial(figure, key=key)
        for key in ("passes", "botches", "hits", "damage")
    }
    table = figures_table(
        [_("Figure"), *(name for name, _found in columns)],
        [[label, *(cell(found) for _name, found in columns)] for label, cell in rows.items()],
    )
    return [
        h.div(".side-by-side", tabindex="0", role="group", aria_label=_("Rule sets side by side"))[
            table
        ],
        h.small[_("Under a figure is what the odds predicted.")],
    ]


def pair(mean: Mean, show: Callable[[float], str]) -> list[str]:
    seen, predicted = ("—" if value is None else show(value) for value in mean[:2])
    margin = decimal(100 * mean.margin) if show is percent else show(mean.margin)
    return [seen, f"{predicted}\xa0±\xa0{margin}" if mean.margin else predicted]


def _successes(found: Playtest) -> Node:
    groups = {}
    for amount, mean in enumerate(found.counted):
        seen, expected = mean.seen or 0, mean.predicted or 0
        low, high = max(0, expected - mean.margin), min(1, expected + mean.margin)
        label = f"{amount}+" if amount == MOST_COUNTED else str(amount)
        groups[label] = [Estimate(seen, seen, seen, 0), Estimate(expected, low, high, 0)]
    return chart_widgets.figure(
        _("Successes that counted"),
        h.small[_("Per cent of pools. A botch counts none.")],
        chart_widgets.columns([_("In play"), _("Predicted")], groups),
    )
