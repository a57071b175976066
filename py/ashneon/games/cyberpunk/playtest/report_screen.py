"""The playtest report: the rulings, the dice, the fights, the ratings and the notes."""

from collections import Counter
from collections.abc import Iterable
from itertools import groupby

from msgspec.structs import replace

from ashneon.core.log import in_words, wording_of
from ashneon.core.model import lookup
from ashneon.core.text import alphabetical, decimal, dotted, percent
from ashneon.core.words import _, language
from ashneon.games.cyberpunk.model.ruleset import SHEET, Stamp
from ashneon.games.cyberpunk.model.rulings import RULINGS, Rulings
from ashneon.games.cyberpunk.model.table import Table
from ashneon.games.cyberpunk.playtest import figures_widgets
from ashneon.games.cyberpunk.playtest.addresses import PlaytestFigures, PlaytestReport
from ashneon.games.cyberpunk.playtest.entries import Rated
from ashneon.games.cyberpunk.playtest.figures import Fought, Playtest, playtest
from ashneon.games.cyberpunk.playtest.spreadsheets import fights_csv, moment, rolls_csv
from ashneon.games.cyberpunk.rolls.dice_widgets import figures_table
from ashneon.games.cyberpunk.ruleset.widgets import sentences
from ashneon.games.cyberpunk.ruleset.words import differences
from ashneon.kit import tags as h
from ashneon.kit.actions import Export, Print
from ashneon.kit.controls import Option, button, chips, icon, switch
from ashneon.kit.game import Page, Scene, draws, exports
from ashneon.kit.jobs import File, Steps
from ashneon.kit.layout import cached, facts, note, section
from ashneon.kit.markup import Markup, Node
from ashneon.play.sessions.model import session_words

MAX_CHIPS = 200
# The saved file has to stand without the app's style sheets.
_STYLE = Markup(
    "body{max-width:44rem;margin:auto;padding:1rem;font:15px/1.4 system-ui,sans-serif}"
    "table{width:100%;border-collapse:collapse}td small{display:block}small,.note{color:#555}"
    "th,td,dl>div{padding:4px;border-bottom:1px solid #ccc;text-align:right}"
    "th:first-child,td:first-child,dt{text-align:left}.prose,dd{margin:0;white-space:pre-wrap}"
    "dl>div{display:flex;justify-content:space-between}figure{margin:0}.sr-only{display:none}"
    "h2,dd,.remarks,td:first-child{overflow-wrap:anywhere}"
    ".histogram{display:flex;gap:8px;padding:0;text-align:center}"
    ".histogram li{display:flex;flex:1;flex-direction:column-reverse}"
    ".histogram div{display:flex;align-items:end}.histogram span{flex:1}"
    ".histogram svg{display:block;overflow:visible;width:100%}line{stroke:#000}"
    ".mark{background:#5aa;print-color-adjust:exact}.legend svg{width:2em;height:1em;margin:0 .5em}"
    ".b .mark{background:repeating-linear-gradient(135deg,#b83 0 3px,#fff 0 6px)}"
)


@draws(PlaytestReport)
def draw(screen: PlaytestReport, scene: Scene[Table]) -> Page:
    progress, found = figures_widgets.counting(scene, screen.session)
    last = scene.table.session
    numbers = [0, *range(last, max(0, last - MAX_CHIPS), -1)]
    sessions = [
        Option(
            [h.span(".sr-only")[_("Game session")], " ", number] if number else _("All sessions"),
            replace(screen, session=number),
            number == screen.session,
        )
        for number in numbers
    ]
    choices = h.div(".stack.no-print")[
        last > 1 and chips(_("Game sessions"), sessions, strip=True),
        switch(_("Include the GM’s notes"), screen.notes, replace(screen, notes=not screen.notes)),
        h.div(".cluster")[
            button([icon("download"), _("Rolls as CSV")], Export("rolls")),
            button([icon("download"), _("Fights as CSV")], Export("fights")),
        ],
    ]
    return Page(
        title=_("Playtest report"),
        tab="table",
        body=[
            choices,
            _report(scene, screen, found) if found else figures_widgets.reading(progress),
        ],
        actions=found is not None
        and [button(_("Save as a file"), Export("report")), button(_("Print"), Print(), "primary")],
    )


@draws(PlaytestFigures)
def draw_figures(screen: PlaytestFigures, scene: Scene[Table]) -> Page:
    return draw(PlaytestReport(), scene)


@exports(PlaytestFigures)
def export_figures(screen: PlaytestFigures, scene: Scene[Table], what: str) -> Steps[File]:
    return export(PlaytestReport(), scene, what)


@exports(PlaytestReport)
def export(screen: PlaytestReport, scene: Scene[Table], what: str) -> Steps[File]:
    parts, current = scene.log_parts(), scene.table.session
    if what == "rolls":
        return File("rolls.csv", (yield from rolls_csv(parts, current, screen.session)))
    found = figures_widgets.counting(scene, screen.session).result
    found = found or (yield from playtest(parts, current, screen.session))
    if what == "fights":
        return File("fights.csv", fights_csv(found.fights))
    title, report = f"{_('Playtest report')} · {scene.name}", _report(scene, screen, found)
    head = h.meta(charset="utf-8"), h.meta(name="viewport", content="width=device-width")
    page = h.html(lang=language())[head, h.title[title], h.style[_STYLE], report]
    return File("report.html", f"<!doctype html>{page}\n")


def _report(scene: Scene[Table], screen: PlaytestReport, found: Playtest) -> Markup:
    span = session_words(screen.session) if screen.session else _("All sessions")
    played = [(_name(scene.table, stamp), each) for stamp, each in found.by_ruleset.items()]
    return h.article(".report")[
        h.header[h.h2[scene.name], h.p(".dim")[_("Playtest report"), " · ", span]],
        figures_widgets.counts(found),
        not found.by_ruleset
        and note(_("Play a while, then come back to see how the dice compare with the odds.")),
        len(played) > 1
        and section(_("Rule sets side by side"), figures_widgets.side_by_side(played)),
        section(
            _("The dice beside the odds"), figures_widgets.against_the_odds(found), _sizes(found)
        ),
        section(_("Fights"), _fights(found)),
        section(_("What the players thought"), _ratings(found)),
        section(
            _("The rulings used"),
            _rulesets(scene.table, found),
            _rulings(scene.table.rulings, found),
        ),
        screen.notes and section(_("The GM's notes"), _notes(scene.table, screen.session, found)),
    ]


def _name(table: Table, stamp: Stamp) -> str:
    known = lookup(table.all_rulesets(), stamp.id)
    return known.label if known else in_words(stamp.logged_name)


def _rulesets(table: Table, found: Playtest) -> Node:
    """How each one that was played now differs from the sheet."""
    played = [stamp.id for stamp in found.by_ruleset] or [table.rules.id]
    return [
        [h.h3[rules.label], sentences(changes)]
        for rules in table.all_rulesets()
        if rules.id in played and (changes := differences(SHEET, replace(rules, templates=())))
    ]


def _rulings(rulings: Rulings, found: Playtest) -> Node:
    used = found.rulings_used()

    def answers(key: str) -> str:
        seen = used.get(key) or Counter([getattr(rulings, key)])
        return "\n".join(
            RULINGS[key].answer(choice) + f" (×{times})" * (len(seen) > 1)
            for choice, times in seen.most_common()
        )

    return [
        facts((_(each.ask), answers(key)) for key, each in RULINGS.items() if not each.further),
        note(
            _(
                "These come from the rolls themselves, counted where a ruling changed. "
                "Where no roll shows a ruling, it is given as it stands now."
            )
        ),
    ]


def _sizes(found: Playtest) -> Node:
    rows = [
        [
            str(dice),
            str(rolls),
            f"{percent(botches.seen or 0)} / {percent(botches.predicted or 0)}",
            f"{decimal(successes.seen or 0)} / {decimal(successes.predicted or 0)}",
        ]
        for dice, (rolls, botches, successes) in found.by_size.items()
    ]
    headings = [_("Pool"), _("Pools rolled"), _("Botch rate"), _("Mean successes")]
    return bool(rows) and [
        h.h3[_("By size of pool")],
        h.small[_("In play"), " / ", _("Predicted")],
        figures_table(headings, rows),
    ]


def _names(label: str, names: Iterable[str]) -> Node:
    listed = ", ".join(sorted(map(in_words, names), key=alphabetical))
    return listed and h.small[f"{label}: {listed}"]


@cached
def _fights(found: Playtest) -> Node:
    def row(fight: Fought) -> list[Node]:
        title = in_words(dotted(moment(fight.at)[:16], fight.name, fight.ruleset.remark))
        lists = (
            _names(_("Who fights"), fight.fighters),
            _names(_("Went down"), fight.down),
            _names(_("Died"), fight.dead),
        )
        return [[title, lists], fight.rounds, f"{fight.hits}/{fight.attacks}", fight.damage]

    if not found.fights:
        return note(_("No fight has ended yet."))
    headings = [_("Fight"), _("Rounds"), _("Hits"), _("Damage")]
    return h.div(".fights")[figures_table(headings, map(row, found.fights))]


@cached
def _ratings(found: Playtest) -> Node:
    ratings = sorted((rating for _at, rating in found.ratings), key=lambda each: each.session)
    if not ratings:
        return note(_("Nobody has rated yet. Ratings made on phones come with their cards."))

    def means(label: str, group: list[Rated]) -> list[str]:
        fun, ease = sum(each.fun for each in group), sum(each.ease for each in group)
        return [label, str(len(group)), decimal(fun / len(group)), decimal(ease / len(group))]

    rows = [
        means(session_words(number), list(group))
        for number, group in groupby(ratings, lambda each: each.session)
    ]
    if len(rows) > 1:
        rows.append(means(_("All sessions"), ratings))
    remarks = [
        _remark(words.headline, words.detail)
        for each in ratings
        if each.comment or len(rows) == 1
        for words in [wording_of(each)]
    ]
    return [
        figures_table([_("From 1 to 5"), _("Ratings"), _("Fun"), _("Ease of use")], rows),
        bool(remarks) and h.ul(".remarks")[remarks],
    ]


def _remark(about: str, text: str) -> Node:
    return h.li[h.small[about], text and h.p(".prose")[text]]


def _notes(table: Table, session: int, found: Playtest) -> Node:
    remarks = [_remark(_("The table"), table.notes)] if table.notes and not session else []
    remarks += [
        _remark(session_words(each.number), each.text)
        for each in sorted(table.session_notes, key=lambda each: each.number)
        if session in (0, each.number)
    ]
    remarks += [
        _remark(f"{moment(record.at)[:16]} · {wording_of(record.entry).headline}", record.note)
        for record in found.notes
    ]
    return h.ul(".remarks")[remarks] if remarks else note(_("There are no notes."))
