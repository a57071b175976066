"""Hits that wait for the GM: all that each will do, and a way to change any of it."""

from msgspec.structs import replace

from ashneon.core.model import name_of
from ashneon.core.refusal import Refusal
from ashneon.core.span import Span
from ashneon.core.text import dotted, plain
from ashneon.core.words import _, ngettext
from ashneon.games.neuroshima.checks.dice_widgets import dice_row, opposed_tray, rolled_tray
from ashneon.games.neuroshima.checks.entries import Tested
from ashneon.games.neuroshima.checks.opposed_entries import Opposed
from ashneon.games.neuroshima.checks.penalties import effect_names
from ashneon.games.neuroshima.fight import fighters
from ashneon.games.neuroshima.fight.addresses import FightScreen, RealDiceScreen
from ashneon.games.neuroshima.fight.entries import faces_words, rounds_words
from ashneon.games.neuroshima.fight.hits import blows
from ashneon.games.neuroshima.fight.hits.blows import Landing, Trial
from ashneon.games.neuroshima.fight.hits.moves import (
    ApplyHits,
    ChangeHit,
    DiscardHits,
    RollWoundTest,
    TestKind,
)
from ashneon.games.neuroshima.fight.hits.pending_moves import waiting
from ashneon.games.neuroshima.fight.order.row_widgets import ORDER
from ashneon.games.neuroshima.fight.seat.asked import is_unanswered
from ashneon.games.neuroshima.fight.shooting.moves import SpendPoints, shot_of
from ashneon.games.neuroshima.fight.shooting.shots import Plan
from ashneon.games.neuroshima.fight.widgets import (
    CONDITIONS,
    health_words,
    last_result,
    moment_words,
)
from ashneon.games.neuroshima.health.wounds import wound_label
from ashneon.games.neuroshima.model.fight import Blow, Fired, Pending, WoundTest
from ashneon.games.neuroshima.model.table import Table
from ashneon.games.neuroshima.rules.combat import lowered, most_points
from ashneon.games.neuroshima.rules.hits import DAMAGES, PENETRATIONS, location
from ashneon.games.neuroshima.rules.wounds import GRADES, PLACES
from ashneon.kit import tags as h
from ashneon.kit.actions import Play
from ashneon.kit.controls import Option, aria, button, chips, icon, switch, tap
from ashneon.kit.fields import stepper
from ashneon.kit.game import Page, Scene
from ashneon.kit.layout import note
from ashneon.kit.markup import Node
from ashneon.kit.tray import tray, verdict, working
from ashneon.play.fight.model import running


def hits_page(scene: Scene[Table], screen: FightScreen) -> Page:
    table, pending = scene.table, waiting(scene.table)
    fight, landings = running(table.fight), blows.landings(table, pending.blows)
    victims = {each.victim.id: each for each in landings}
    asked = {
        each.position
        for each in landings
        if each.victim.id in scene.live_cards and is_unanswered(each)
    }
    plan = _plan(table, pending, pending.shot) if pending.shot else None
    body = [
        _shot(table, pending, pending.shot, plan, screen.result)
        if pending.shot
        else _cause(scene, screen.result),
        h.ul(".ns-hits")[
            [
                _row(each, each.position == screen.hit, len(victims) > 1, each.position in asked)
                for each in landings
            ]
        ],
        not asked and map(_summary, victims.values()),
        _knocked_down(table, pending),
        _spare(len(pending.blows) - len(landings)),
        pending.shot is not None and _points(pending.shot, plan),
    ]
    names = ", ".join(name_of(each.victim) for each in victims.values())
    page = Page(
        title=_("Hit: {name}").format(name=names),
        context=moment_words(fight.round, fight.shown_segment),
        tab="fight",
        topic="hit",
        awake=True,
        body=body,
        actions=[
            button(
                _("Discard"), Play(DiscardHits(turn=fight.turn), FightScreen(), toast=True), key="x"
            ),
            button(
                _("Roll it here and apply") if asked else _("Apply"),
                Play(ApplyHits(turn=fight.turn), FightScreen()),
                "primary",
                key="a",
            ),
        ],
    )
    return ORDER.with_target(scene, page, next(iter(victims), ""))


def _cause(scene: Scene[Table], step: int) -> Node:
    """A simple fight's attack shows its dice."""
    match scene.result[:1]:
        case [Tested(roll=roll)]:
            return rolled_tray(roll, step)
        case [Opposed() as entry]:
            return opposed_tray(entry, step)
    return last_result(scene, step)


def _plan(table: Table, pending: Pending, fired: Fired) -> Plan | None:
    """None once the weapon or the target has gone."""
    try:
        return shot_of(table, pending.card, fired)
    except Refusal:
        return None


def _shot(table: Table, pending: Pending, fired: Fired, plan: Plan | None, step: int) -> Node:
    count = len(pending.blows)
    hits = ngettext("{count} hit", "{count} hits", count).format(count=count)
    facts = (
        name_of(table.card(pending.card)),
        f"{_('Target')} {plain(fired.target)}",
        fired.rounds > 1 and rounds_words(fired.rounds),
        count and fired.face - fired.points > fired.target and _("corrected fire"),
        *effect_names(plan.weighed.counted if plan else ()),
    )
    return h.div(".ns-shot")[
        tray(
            _("Dice tray"),
            step,
            dice_row([lowered(fired.face, fired.target, fired.points)], small=True),
            verdict(hits if count else _("Missed"), "good" if count else "bad"),
            working(dotted(*facts)),
        )
    ]


def _points(fired: Fired, plan: Plan | None) -> Node:
    pool = plan.attempt.pool if plan else 0
    most = max(fired.points, most_points(fired.face, pool))
    hint = _("{count} left for this round").format(count=max(0, pool - fired.points))
    return bool(most) and stepper(
        _("Points to spend"), SpendPoints(fired.points), "points", Span(0, most), hint=hint
    )


def _summary(last: Landing) -> Node:
    fighter = running(last.table.fight).fighter(last.victim.id)
    condition = fighters.condition(last.victim, bool(fighter and fighter.out))
    after = dotted(_(CONDITIONS[condition]), health_words(last.victim))
    return h.p(".ns-outcome")[f"{name_of(last.victim)} → {after}"]


def _knocked_down(table: Table, pending: Pending) -> Node:
    names = ", ".join(name_of(each) for each in table.everyone if each.id in pending.knocked_down)
    return names and h.p(".ns-outcome")[f"{_('Knocked down')}: {names}"]


def _spare(count: int) -> Node:
    words = ngettext(
        "{count} more hit comes after the killing one, and leaves no wound.",
        "{count} more hits come after the killing one, and leave no wounds.",
        count,
    )
    return count > 0 and note(words.format(count=count))


def _test_words(label: str, trial: Trial | None, test: WoundTest) -> str:
    if trial is None:
        return ""
    if trial.passed is None:
        return ": ".join((label, _("not rolled yet")))
    faces = f" ({faces_words(test.faces)})" if test.passed is None else ""
    result = _("Passed") if trial.passed else _("Failed")
    return f"{label}: {result.lower()}{faces}"


def _row(landing: Landing, opened: bool, named: bool, asked: bool) -> Node:
    """While the pain test is `asked` of a phone, the app's dice for it are not shown."""
    blow, result, wound = landing.blow, landing.result, landing.wound
    title = f"{_('No wound')} ({_(PLACES[result.place]).lower()})"
    if wound:
        title = wound_label(wound.grade, wound.place, wound.bruise)
    title = dotted(named and name_of(landing.victim), title)
    toughness = max(0, result.before_armour - result.stopped) - result.damage
    facts = (
        _("damage {grades}").format(grades=blow.damage),
        result.vital and _("+1 for a vital hit"),
        result.moved and _("moved by cover"),
        result.stopped and _("armour takes off {grades}").format(grades=result.stopped),
        toughness and _("toughness takes off {grades}").format(grades=toughness),
        result.wear and _("durability −{wear}").format(wear=result.wear),
    )
    lines = (
        dotted(*facts),
        f"{_('Pain test')}: {_('Asked on the phone').lower()}"
        if asked
        else _test_words(_("Pain test"), landing.pain, blow.pain),
        _test_words(_("Staying conscious"), landing.faint, blow.faint),
    )
    undecided = landing.pain is not None and landing.pain.passed is None
    toggle = FightScreen(hit=-1 if opened else landing.position)
    return h.li[
        tap("row", toggle, aria_expanded=aria(opened))[
            h.b(".ns-percent")["?" if undecided or asked else f"{wound.penalty if wound else 0}%"],
            h.span[h.strong[title], [h.small[" ", line] for line in lines if line]],
            icon("pencil"),
        ],
        opened and _changes(landing),
        # A pain test that waits for real dice shows without opening the row.
        not opened and undecided and h.div(".controls")[_test(landing, "pain", landing.pain)],
    ]


def _changes(landing: Landing) -> Node:
    blow, wound = landing.blow, landing.wound

    def changed(**fields: object) -> ChangeHit:
        return ChangeHit(landing.position, replace(blow, **fields))

    dice = (
        Option(
            f"{number}: {_(PLACES[location(number)])}",
            changed(number=number, place=None),
            blow.place is None and number == blow.number,
        )
        for number in blow.numbers
    )
    places = (
        Option(_(name), changed(place=place), place == landing.result.place)
        for place, name in PLACES.items()
    )
    grades = [Option(_("No wound"), changed(grade=0), wound is None)] + [
        Option(_(each.name), changed(grade=number), bool(wound and wound.grade == grade))
        for number, (grade, each) in enumerate(GRADES.items(), 1)
    ]
    return h.div(".stack.controls")[
        bool(blow.numbers) and chips(_("The die that locates it"), dice),
        h.div(".ns-grid.ns-places")[chips(_("Where"), places)],
        h.p(".dim")[_("How bad")],
        h.div(".ns-grid.ns-places")[chips(_("How bad"), grades)],
        _test(landing, "pain", landing.pain),
        _test(landing, "faint", landing.faint),
        _armour(landing.position, blow),
        switch(_("A bruise"), blow.bruise, changed(bruise=not blow.bruise)),
    ]


def _armour(index: int, blow: Blow) -> Node:
    """These change what goes into the armour, so they drop a grade that was set by hand."""
    blow = replace(blow, grade=None)
    flipped = ChangeHit(index, replace(blow, unarmoured=not blow.unarmoured))
    return [
        switch(_("Armour counts"), not blow.unarmoured, flipped),
        stepper(_("Damage"), ChangeHit(index, blow), "blow.damage", DAMAGES),
        stepper(_("Penetration"), ChangeHit(index, blow), "blow.penetration", PENETRATIONS),
    ]


def _test(landing: Landing, kind: TestKind, trial: Trial | None) -> Node:
    if trial is None:
        return None
    label = _("Pain test") if kind == "pain" else _("Staying conscious")
    options = (
        Option(
            words,
            ChangeHit(landing.position, replace(landing.blow, **{kind: WoundTest(passed=passed)})),
            trial.passed is passed,
        )
        for words, passed in ((_("Passed"), True), (_("Failed"), False))
    )
    real = button(_("My dice"), RealDiceScreen(move=RollWoundTest(landing.position, kind)))
    return h.div(".ns-segments")[h.p(".dim")[label], chips(label, options, real)]
