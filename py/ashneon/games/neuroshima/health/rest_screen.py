"""Days of rest, with what they will use up."""

from collections.abc import Sequence

from msgspec.structs import replace

from ashneon.core.model import find, name_of
from ashneon.core.text import dotted
from ashneon.core.words import _
from ashneon.games.neuroshima.character.addresses import Party
from ashneon.games.neuroshima.checks.entries import Tested
from ashneon.games.neuroshima.effects.entries import EffectNoted
from ashneon.games.neuroshima.effects.sentences import status_words
from ashneon.games.neuroshima.gear import descriptions
from ashneon.games.neuroshima.gear.addresses import GearList
from ashneon.games.neuroshima.health.addresses import RestScreen
from ashneon.games.neuroshima.health.passing_time import is_timed
from ashneon.games.neuroshima.health.rest import AfterRest, counts_meals
from ashneon.games.neuroshima.health.rest_moves import REST_HOURS, Rest
from ashneon.games.neuroshima.health.rest_widgets import rest_report
from ashneon.games.neuroshima.health.wounds import DAYS, total_penalty
from ashneon.games.neuroshima.model.card import Card
from ashneon.games.neuroshima.model.gear import Equipment
from ashneon.games.neuroshima.model.table import Table
from ashneon.games.neuroshima.rules.check import SIDES
from ashneon.kit import tags as h
from ashneon.kit.actions import Play
from ashneon.kit.controls import Option, button, chips, icon, switch
from ashneon.kit.fields import stepper
from ashneon.kit.game import Page, Scene, draws
from ashneon.kit.layout import note, section
from ashneon.kit.markup import Node
from ashneon.kit.tray import keypad

# No stage worsens on it, so a forecast counts every die that may be needed.
_HARMLESS_FACE = 1


@draws(RestScreen)
def draw(screen: RestScreen, scene: Scene[Table]) -> Page:
    card = find(scene.table.cards, screen.card) if screen.card else None
    back, tab = (GearList(card=card.id), "cards") if card else (Party(), "table")
    fresh = replace(screen, result=0, faces=())
    title = _("On the road") if screen.travelling else _("A rest")
    day = _("Days so far: {count}").format(count=scene.table.day) if scene.table.day else ""
    if report := rest_report(scene):
        more = _("Travel on") if screen.travelling else _("Rest again")
        again = [button(more, fresh), button(_("Done"), back, "primary")]
        return Page(title, report, day, again, tab=tab, back=back)
    move = Rest(
        "" if screen.party else screen.card,
        screen.days,
        (),
        screen.hours,
        screen.idle,
        screen.fasting,
    )
    if screen.travelling:
        move = Rest(days=screen.days, fasting=screen.fasting, travelling=True)
    everyone = replace(move, fasting=True).resting(scene.table)
    resting = move.resting(scene.table)
    results, stash, asked = _forecast(scene.table, move, screen.faces)
    who = (
        card is not None
        and not card.gm
        and (
            Option(name_of(card), replace(fresh, party=False), not screen.party),
            Option(_("The whole party"), replace(fresh, party=True), screen.party),
        )
    )
    nothing = _("A rest would change nothing: no wounds, daily supplies or disease.")
    body = [
        who and len(scene.table.party) > 1 and h.div(".ns-segments")[chips(_("Who rests"), who)],
        stepper(_("Days of travel"), fresh, "days", DAYS, hint=_("Wounds heal on every second day"))
        if screen.travelling
        else _length(fresh, any(is_timed(each) for card in resting for each in card.penalties)),
        not (screen.hours or all(map(counts_meals, everyone)))
        and switch(
            _("No food or water but what is carried"),
            screen.fasting,
            replace(fresh, fasting=not screen.fasting),
            _("Otherwise a card that counts none does not lack it"),
        ),
        screen.travelling and _shortages(screen.days, results),
        _drawn(scene.table.stash, stash),
        section(
            _("What it will do"),
            h.ul(".ns-report")[list(map(_outlook, resting, results))] if resting else note(nothing),
        ),
    ]
    actions = _actions(screen, move, asked)
    return Page(title, body, day, actions, tab=tab, back=back)


def _shortages(days: int, results: Sequence[AfterRest]) -> Node:
    short: dict[tuple[int, str], list[str]] = {}
    for each in results:
        for use in each.uses:
            if use.short:
                short.setdefault((days - use.short + 1, use.name), []).append(name_of(each.card))
    words = _("From day {day}, no {thing} for {names}.")
    lines = [
        words.format(day=day, thing=thing, names=", ".join(names))
        for (day, thing), names in sorted(short.items())
    ]
    return note(" ".join(lines), warning=True) if lines else note(_("Nobody runs short."))


def _drawn(before: Equipment, after: Equipment) -> Node:
    changed = (
        f"{old.name} {old.count} → {new.count}"
        for old, new in zip(before, after, strict=False)
        if old != new
    )
    drawn = ", ".join(changed)
    return drawn and h.p(".dim")[f"{_('The party’s stash')}: {drawn}"]


def _length(screen: RestScreen, timed: bool) -> Node:
    """Hours are offered only to those for whom they change something."""
    units = (
        Option(_("Days"), replace(screen, hours=0), not screen.hours),
        Option(_("Hours"), replace(screen, hours=screen.hours or 1), bool(screen.hours)),
    )
    toil = replace(screen, idle=not screen.idle)
    return [
        bool(timed or screen.hours) and h.div(".ns-segments")[chips(_("Duration"), units)],
        [
            stepper(_("Hours"), screen, "hours", REST_HOURS),
            switch(_("Resting"), screen.idle, toil, _("Fear and fatigue fade only in rest")),
        ]
        if screen.hours
        else stepper(_("Days of rest"), screen, "days", DAYS),
    ]


def _forecast(
    table: Table, move: Rest, faces: Sequence[int]
) -> tuple[list[AfterRest], Equipment, list[str]]:
    """The cards and the stash after the rest, and what each of its dice is for."""
    asked: list[str] = []

    def roll(why: str) -> int:
        asked.append(why)
        return faces[len(asked) - 1] if len(asked) <= len(faces) else _HARMLESS_FACE

    return *move.results(table, roll), asked


def _outlook(card: Card, after: AfterRest) -> Node:
    wounds = _("Wounds {before}% → {after}%")
    now, then = total_penalty(card), total_penalty(after.card)
    lines: list[Node] = [
        now != then and h.small[wounds.format(before=now, after=then)],
        [h.small(class_=None if use.left else "bad")[use.forecast, " "] for use in after.uses],
    ]
    tests = sum(isinstance(each, Tested) for each in after.events)
    ended = (each for each in after.events if isinstance(each, EffectNoted))
    lines += [h.small[f"{each.name}: {each.wording().verdict} "] for each in ended]
    lines += [
        h.small(".bad")[f"{each.name}: {status_words(each)} "]
        for each in after.card.penalties
        if each not in card.penalties
    ]
    if tests:
        lines.append(
            h.small(".bad")[_("Condition tests to roll: {count}").format(count=tests), " "]
        )
    for course in after.courses:
        rolled = _("days with no dose, and a die for each: {days}").format(days=len(course.faces))
        lines.append(
            h.small[f"{course.name}: {rolled if course.faces else course.wording().verdict}"]
        )
    return h.li[h.strong[name_of(card)], " ", lines]


def _actions(screen: RestScreen, move: Rest, asked: Sequence[str]) -> Node:
    faces = screen.faces[: len(asked)] if screen.real_dice else ()
    then = replace(screen, faces=(), real_dice=False)
    label = [icon("tent"), _("Rest for {days}").format(days=descriptions.days_label(move.days))]
    label = [icon("tent"), _("Let the hours pass")] if move.hours else label
    if move.travelling:
        label = [
            icon("route"),
            _("Travel for {days}").format(days=descriptions.days_label(move.days)),
        ]
    rest = button(label, Play(replace(move, faces=faces), then), "primary")
    if not (asked and screen.real_dice):
        return [bool(asked) and button(_("My dice"), replace(screen, real_dice=True)), rest]
    entered = ", ".join(map(str, faces))
    step_back = (
        button([icon("delete"), _("Erase a die")], replace(screen, faces=faces[:-1]))
        if faces
        else button(_("Hide the keys"), then)
    )
    if len(faces) == len(asked):
        return [h.p(".ns-prompt")[_("Your dice: {faces}").format(faces=entered)], step_back, rest]
    keys = ((face, replace(screen, faces=(*faces, face))) for face in range(1, SIDES + 1))
    prompt = h.p(".ns-prompt", aria_live="polite")[dotted(entered, asked[len(faces)])]
    return [prompt, keypad(_("The faces of your dice"), keys), step_back]
