"""Small pieces that a fight's screens show of a fighter, and of the last roll."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from ashneon.core.log import Entry, worded
from ashneon.core.model import name_of
from ashneon.core.moves import Action
from ashneon.core.text import dotted
from ashneon.core.words import N_, _, ngettext
from ashneon.games.neuroshima.checks.entries import Tested
from ashneon.games.neuroshima.checks.opposed_entries import Opposed
from ashneon.games.neuroshima.fight import fighters
from ashneon.games.neuroshima.fight.addresses import FightScreen
from ashneon.games.neuroshima.fight.entries import DEEDS, Noted, ShotRolled, Struck, Wounded
from ashneon.games.neuroshima.fight.fighters import Condition
from ashneon.games.neuroshima.gear import descriptions, queries
from ashneon.games.neuroshima.health.wounds import total_penalty
from ashneon.games.neuroshima.model.card import Card
from ashneon.games.neuroshima.model.enemies import Enemy
from ashneon.games.neuroshima.model.fight import Fighter, Task
from ashneon.games.neuroshima.model.gear import Melee, Ranged
from ashneon.games.neuroshima.model.table import Table
from ashneon.games.neuroshima.rules.combat import SEGMENTS
from ashneon.games.neuroshima.rules.firearms import JAMS
from ashneon.games.neuroshima.rules.wounds import GRADES
from ashneon.kit import tags as h
from ashneon.kit.actions import Explain
from ashneon.kit.controls import Option, button, chips, icon, icon_button, tap
from ashneon.kit.game import Page, Scene
from ashneon.kit.layout import ByContent, cached
from ashneon.kit.markup import Markup, Node
from ashneon.play.conditions.widgets import condition_tags
from ashneon.play.fight.model import round_words, running
from ashneon.play.fight.order_widgets import by_side

CONDITIONS: dict[Condition, str] = {
    "unhurt": N_("Unhurt"),
    "hurt": N_("Hurt"),
    "badly_hurt": N_("Badly hurt"),
    "dying": N_("Mortal danger"),
    "out": N_("Out of action"),
    "dead": N_("Killed"),
}
_POSTURES = {"kneeling": N_("kneeling"), "prone": N_("prone")}
_PACES = {"run": N_("running"), "sprint": N_("sprinting")}
_SHOWN_ENTRIES = 2
_CLOSING_IN = ("advantage", "joins_melee")


def moment_words(round_number: int, segment: int) -> str:
    return dotted(round_words(round_number), segment and f"{_('Segment')} {segment}")


def segments_words(count: int) -> str:
    return ngettext("{count} segment", "{count} segments", count).format(count=count)


def points_words(count: int) -> str:
    return ngettext("{count} point to spend", "{count} points to spend", count).format(count=count)


def weapon_words(weapon: Ranged | Melee | None) -> str:
    if weapon is None:
        return _("Fists")
    if isinstance(weapon, Melee):
        return weapon.name
    loaded = f"{weapon.name} {descriptions.magazine(weapon)}".strip()
    return dotted(loaded, weapon.jammed and _(JAMS[weapon.jammed].name))


def health_words(card: Card) -> str:
    if not card.wounds or fighters.condition(card) == "dead":
        return ""
    weight = f"{card.harm.weight}/{card.harm.limit} · " if isinstance(card, Enemy) else ""
    return f"{weight}{total_penalty(card)}%"


def _task_words(task: Task, round_now: int) -> str:
    whole_rounds, segments = divmod(task.ends - 1, SEGMENTS)
    if whole_rounds < round_now:
        until = _("{action}, until segment {number}")
    elif whole_rounds == round_now:
        until = _("{action}, until segment {number} of the next round")
    else:
        until = _("{action}, until segment {number} of round {round}")
    return until.format(action=_(DEEDS[task.deed]), number=segments + 1, round=whole_rounds + 1)


def doing_words(table: Table, fighter: Fighter) -> str:
    """A long action, a melee, and how the fighter stands."""
    task, doing = fighter.task, ""
    if foe := fighters.foe_of(table, fighter):
        doing = _("melee with {name}").format(name=name_of(table.card(foe.card)))
    elif task:
        doing = _task_words(task, running(table.fight).round)
    elif fighter.turn.prepared:
        doing = _(DEEDS["aim" if fighter.shot and fighter.shot.aim else "wind_up"])
    return dotted(
        doing,
        fighter.posture in _POSTURES and _(_POSTURES[fighter.posture]),
        fighter.pace and _(_PACES[fighter.pace]),
        fighter.hidden and _("behind cover"),
        fighter.berserk and _("berserk"),
    )


class Glance(NamedTuple):
    """All that a fighter's row shows. It is the key of the row's cache."""

    card: ByContent[Card]
    out: bool
    doing: str
    conditions: Markup

    @property
    def look(self) -> str:
        condition = fighters.condition(self.card.value, self.out)
        return f"{condition} enemy" if isinstance(self.card.value, Enemy) else condition


def glance(table: Table, card: Card, fighter: Fighter) -> Glance:
    conditions = condition_tags(card, "percent", table.fight)
    return Glance(ByContent(card), fighter.out, doing_words(table, fighter), conditions)


def who(seen: Glance, badge: Node = None) -> Markup:
    card = seen.card.value
    condition = fighters.condition(card, seen.out)
    down = condition in ("dying", "out", "dead")
    doing = "" if condition in ("out", "dead") else seen.doing
    weapon = queries.in_hand(card.equipment)
    state = down and h.span(class_=f"badge {condition}")[_(CONDITIONS[condition])]
    line = doing or (weapon is not None and condition != "dead" and weapon_words(weapon))
    return h.span(".who")[
        h.strong[name_of(card)],
        " ",
        badge,
        " ",
        state,
        line and h.small(".ns-doing" if doing else "")[" ", line],
        seen.conditions,
    ]


@cached
def person(
    seen: Glance, action: Action, key: str, aside: Markup | None = None, *, chosen: bool = False
) -> Node:
    """A fighter as a button."""
    health = health_words(seen.card.value)
    return tap(f"person {seen.look}", action, key, aria_pressed=chosen and "true")[
        who(seen), " ", health and h.small[health], " ", aside
    ]


def unfolded(to: Action) -> Markup:
    """Beside a way into a form: the same form with its fold open, which saves that tap."""
    return icon_button(icon("sliders-horizontal"), _("With all options"), to)


def target_lists(
    table: Table, targets: Iterable[Fighter], row: Callable[[Fighter, Glance, str], Node]
) -> Node:
    """Each one's `row`, under its side's heading. The first nine have their number for a key."""
    cards, rows = {card.id: card for card in table.everyone}, []
    for place, target in enumerate(targets, 1):
        card, key = cards[target.card], str(place) if place <= 9 else ""
        rows.append((card.side, row(target, glance(table, card, target), key)))
    sides = by_side(rows)
    return h.div(".ns-fight.ns-targets")[[[h.h2[name], people] for name, people in sides]]


def last_result(scene: Scene[Table], step: int) -> Node:
    """What the last tap did, where the order's scrolling cannot hide it."""
    telling = [each for each in scene.result if isinstance(each, ShotRolled | Struck | Wounded)]
    tested = [each for each in scene.result[:1] if isinstance(each, Tested | Opposed)]
    notes = [each for each in scene.result if isinstance(each, Noted)]
    fallen = [each for each in notes if telling and each.event in ("killed", "knocked_out")]
    closed_in = [each for each in notes if not telling and each.event in _CLOSING_IN]
    shown: list[Entry] = [*fallen, *telling, *tested, *closed_in]
    more = len(shown) - _SHOWN_ENTRIES
    lines = [entry_line(entry, len(shown) == 1) for entry in shown[:_SHOWN_ENTRIES]]
    return (
        bool(lines)
        and h.div(".ns-last")[
            lines,
            more > 0 and h.small[_("and {count} more in the log").format(count=more)],
            button(_("Why?"), Explain(step), "quiet"),
        ]
    )


def entry_line(entry: Entry, alone: bool) -> Node:
    title, verdict, detail, tone = worded(entry)
    return h.p[
        title, " ", h.strong(class_=tone)[verdict], alone and detail and h.small[" ", detail]
    ]


def turn_page(table: Table, title: str, body: Node, actions: Node = None) -> Page:
    """A screen on which the one who acts chooses what to do."""
    fight = running(table.fight)
    context = (
        f"{name_of(table.card(fight.acting))} · {moment_words(fight.round, fight.shown_segment)}"
    )
    return Page(title, body, context, actions, tab="fight", back=FightScreen())


def grade_chips(
    label: str, chosen: int, to: Callable[[int], Action], *, none: bool = False
) -> Node:
    """A wound's grade, by its number."""
    names = [_("No wound"), *(_(each.name) for each in GRADES.values())]
    options = [Option(name, to(grade), grade == chosen) for grade, name in enumerate(names)]
    return [h.small(".dim")[label], chips(label, options[not none :])]
