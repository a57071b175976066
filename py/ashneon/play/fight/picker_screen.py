"""Choosing who starts a fight, or who joins one."""

from collections.abc import Callable
from typing import Any

from msgspec.structs import replace

from ashneon.core.model import Named, name_of
from ashneon.core.moves import Action
from ashneon.core.text import dotted
from ashneon.core.words import _
from ashneon.kit import tags as h
from ashneon.kit.actions import Play
from ashneon.kit.controls import button, icon, switch
from ashneon.kit.game import Page, Scene
from ashneon.kit.layout import empty, section
from ashneon.kit.markup import Markup, Node
from ashneon.play.encounters.screen import Start, encounter_rows
from ashneon.play.enemies.hiding import is_hidden
from ashneon.play.enemies.moves import DeleteEnemies
from ashneon.play.fight.addresses import FighterPicker, FightScreens
from ashneon.play.fight.after_screen import after_row
from ashneon.play.fight.contract import Fighting, FightTable, bystanders, rules_of
from ashneon.play.secrets.widgets import is_gms


def chosen_ids(screen: FighterPicker[Fighting], table: Fighting) -> tuple[str, ...]:
    """A new fight starts with the expected cards switched on; a running one, with none."""
    expected, flipped = rules_of(table).is_expected, screen.flipped.split(".")
    offered = {
        card.id: not (table.fight or is_gms(card)) and expected(card) for card in bystanders(table)
    }
    return tuple(card for card, on in offered.items() if on != (card in flipped))


def candidate(screen: FighterPicker[Fighting], card: Named, chosen: bool, hint: str) -> Markup:
    flipped = (set(screen.flipped.split(".")) - {""}) ^ {card.id}
    hint = dotted(hint, _("Hidden from the players") if is_hidden(card) else "")
    return switch(name_of(card), chosen, replace(screen, flipped=".".join(sorted(flipped))), hint)


def picker_page(
    screen: FighterPicker[Fighting],
    scene: Scene[Fighting],
    screens: FightScreens,
    *,
    row: Callable[[Any, bool], Node],
    start: Start,
    ready_made: Action,
    actions: Node,
    above: Node = None,
    below: Node = None,
) -> Page:
    """`row` draws a card's `candidate`. `above` and `below` stand around the two lists."""
    table = scene.table
    is_enemy, cards, chosen = rules_of(table).is_enemy, bystanders(table), chosen_ids(screen, table)
    party = tuple(card.id for card in cards if card.id in chosen and not is_enemy(card))
    encounters = encounter_rows(table, screens, start, party)
    prepared = encounters and section(_("Prepared encounters"), encounters)
    form = screens.enemies(picker=None if screen == screens.picker() else screen)
    add = button([icon("skull"), _("Add enemies")], form)
    title = _("Add to the fight") if table.fight else _("Who fights?")
    page = Page(title, None, tab="fight", back=screens.order() if table.fight else None)
    if not cards:
        return replace(page, body=[prepared, _nobody_to_add(table, add, ready_made)])
    allies = [row(card, card.id in chosen) for card in cards if not card.secret]
    gms = [row(card, card.id in chosen) for card in cards if is_gms(card)]
    enemies = [row(card, card.id in chosen) for card in cards if is_enemy(card)]
    delete = button(_("Delete all enemies"), Play(DeleteEnemies(), toast=True), "danger")
    buttons = h.div(".cluster")[add, bool(enemies) and not table.fight and delete]
    lists = [
        bool(allies) and section(_("Party"), h.div(".people")[allies]),
        section(_("Enemies"), h.div(".people")[enemies], buttons),
        bool(gms) and section(_("The GM’s characters"), h.div(".people")[gms]),
    ]
    return replace(
        page, body=[prepared, above, lists, below, after_row(scene, screens)], actions=actions
    )


def _nobody_to_add(table: FightTable, add: Node, ready_made: Action) -> Markup:
    if table.fight and table.everyone:
        advice = _("Every card on this table is already fighting.")
        return empty(icon("swords"), _("Everyone is in"), advice, add)
    advice = _("A fight needs characters or enemies.")
    party = button(_("Take the ready-made characters"), ready_made)
    return empty(icon("swords"), _("Nobody here yet"), advice, add, party)
