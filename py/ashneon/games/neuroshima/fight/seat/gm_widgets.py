"""A held attack on the GM's screen: waiting for it, changing it and applying it."""

from msgspec.structs import replace

from ashneon.core.log import Entry, worded
from ashneon.core.model import lookup, name_of
from ashneon.core.moves import Outcome
from ashneon.core.refusal import Refusal
from ashneon.core.text import dotted
from ashneon.core.words import _
from ashneon.games.neuroshima.checks.dice_widgets import opposed_tray, rolled_tray
from ashneon.games.neuroshima.checks.entries import Tested
from ashneon.games.neuroshima.checks.opposed_entries import Opposed
from ashneon.games.neuroshima.fight.addresses import FightScreen
from ashneon.games.neuroshima.fight.hits import blows
from ashneon.games.neuroshima.fight.order.row_widgets import ORDER
from ashneon.games.neuroshima.fight.seat.asked import asked_of_players
from ashneon.games.neuroshima.fight.seat.held_moves import (
    ApplyHeld,
    ChangeHeld,
    DefendHere,
    RefuseHeld,
    held_attack,
    worked_out,
)
from ashneon.games.neuroshima.fight.widgets import turn_page
from ashneon.games.neuroshima.health.wounds import wound_label
from ashneon.games.neuroshima.model.card import PENALTIES
from ashneon.games.neuroshima.model.fight import HeldAttack
from ashneon.games.neuroshima.model.gear import Ranged
from ashneon.games.neuroshima.model.table import Table
from ashneon.games.neuroshima.rules.combat import METRES
from ashneon.games.neuroshima.rules.ladder import ladder
from ashneon.games.neuroshima.rules.ranges import COVERS
from ashneon.kit import tags as h
from ashneon.kit.actions import Play
from ashneon.kit.controls import Option, button, chips, icon, row
from ashneon.kit.fields import stepper
from ashneon.kit.game import Page, Prompt, Scene
from ashneon.kit.layout import note
from ashneon.kit.markup import Node
from ashneon.kit.tray import tray, verdict, working
from ashneon.play.fight.model import running
from ashneon.play.seat.widgets import arrival_slot, waiting_for


def _title(table: Table, held: HeldAttack) -> str:
    return " → ".join(name_of(table.card(each)) for each in (held.card, held.target))


def _wounds(outcome: Outcome[Table], target: str) -> list[str]:
    """A defender who wins deals the wound, so one that is not the target's names its victim."""
    pending = running(outcome.table.fight).pending
    labels = []
    for each in blows.landings(outcome.table, pending.blows) if pending else []:
        wound = each.wound
        label = wound_label(wound.grade, wound.place, wound.bruise) if wound else _("No wound")
        labels.append(label if each.victim.id == target else f"{name_of(each.victim)}: {label}")
    return labels


def _summary(table: Table, held: HeldAttack) -> str:
    if held.asks:
        return _("Waiting for the defence")
    try:
        outcome = worked_out(table, held)
    except Refusal as refusal:
        return str(refusal)
    shot = held.shot
    where = shot and dotted(f"{shot.metres} m", shot.cover != "none" and _(COVERS[shot.cover].name))
    return dotted(*(_wounds(outcome, held.target) or [worded(outcome.entries[0]).verdict]), where)


def arrival_prompt(table: Table) -> Prompt | None:
    held = table.fight.held if table.fight else None
    if held is None:
        return None
    return Prompt(f"{_title(table, held)}: {_summary(table, held)}", FightScreen())


def _main_button(table: Table, held: HeldAttack) -> Node:
    if held.asks:
        return button(_("Roll it here"), DefendHere().now(table), key="d")
    return button(_("Apply"), Play(ApplyHeld().now(table), FightScreen()), "primary", key="d")


def arrivals(scene: Scene[Table]) -> Node:
    """For the order's action bar. It is there before anything arrives, and so moves nothing."""
    table, fight = scene.table, running(scene.table.fight)
    if held := fight.held:
        opened = row(None, _title(table, held), _summary(table, held), FightScreen(held=True))
        return arrival_slot(opened, _main_button(table, held))
    if not scene.live_cards:
        return None
    ids = {each.card: each.card for each in fight.order}
    asked = (each.fighter.card for each in asked_of_players(table, ids))
    card = next((each for each in asked if each in scene.live_cards), "")
    return card and arrival_slot(waiting_for(name_of(table.card(card))))


def held_page(scene: Scene[Table]) -> Page:
    table, held = scene.table, held_attack(scene.table)
    change = ChangeHeld.of(table)
    result: Node = tray(_("Dice tray"), 0, working(_("Waiting for the defence")))
    hits: list[str] = []
    try:
        if not held.asks:
            outcome = worked_out(table, held)
            result, hits = _result(outcome.entries[0]), _wounds(outcome, held.target)
    except Refusal as refusal:
        result = note(str(refusal), warning=True)
    to_change = Play(ApplyHeld(to_change=True).now(table), FightScreen())
    body = [
        result,
        [h.p(".ns-outcome")[each] for each in hits],
        _shot_choices(change, scene.wide) if held.shot else _difficulties(table, held, change),
        bool(hits) and button([icon("pencil"), _("Change the hit")], to_change),
    ]
    refuse = button(_("Refuse"), Play(RefuseHeld().now(table), FightScreen(), toast=True), key="x")
    page = turn_page(table, _title(table, held), body, [refuse, _main_button(table, held)])
    return ORDER.with_target(scene, replace(page, topic="held"), held.target)


def _result(entry: Entry) -> Node:
    if isinstance(entry, Tested):
        return rolled_tray(entry.roll, 0)
    if isinstance(entry, Opposed):
        return opposed_tray(entry, 0)
    _title, words, detail, tone = worded(entry)
    return tray(_("Dice tray"), 0, verdict(words, tone), working(detail))


def _shot_choices(change: ChangeHeld, is_wide: bool) -> Node:
    covers = (
        Option(_(exposure.name), replace(change, cover=cover), cover == change.cover)
        for cover, exposure in COVERS.items()
    )
    hint = _("Per cent added to the penalties")
    return [
        stepper(_("Distance"), change, "metres", METRES, step=5, hint=_("in metres")),
        chips(_("Cover"), covers, strip=not is_wide),
        stepper(_("Circumstances"), change, "extra", PENALTIES, step=10, hint=hint),
    ]


def _difficulties(table: Table, held: HeldAttack, change: ChangeHeld) -> Node:
    weapon = lookup(table.card(held.card).equipment, held.strike.weapon)
    steps = (
        Option(step.label, replace(change, difficulty=step), step == change.difficulty)
        for step in ladder(table.rulings.master_steps)
    )
    return isinstance(weapon, Ranged) and chips(_("Difficulty"), steps)
