"""Melee: whom to close with, then the manoeuvres, then another play than the best."""

from itertools import pairwise

from msgspec.structs import replace

from ashneon.core.model import lookup, name_of
from ashneon.core.moves import Action
from ashneon.core.refusal import Refusal
from ashneon.core.text import dotted, signed
from ashneon.core.words import _
from ashneon.games.neuroshima.checks.form_widgets import switch_chips
from ashneon.games.neuroshima.fight import fighters
from ashneon.games.neuroshima.fight.actions.moves import TakeInHand
from ashneon.games.neuroshima.fight.actions.widgets import draw_buttons
from ashneon.games.neuroshima.fight.addresses import (
    FightScreen,
    Handling,
    MeleeScreen,
    RealDiceScreen,
)
from ashneon.games.neuroshima.fight.melee import bouts, widgets
from ashneon.games.neuroshima.fight.melee.moves import CloseIn, Declare, Flee, RollMelee, Yield
from ashneon.games.neuroshima.fight.order.row_widgets import ORDER
from ashneon.games.neuroshima.fight.real_dice_screen import roll_buttons
from ashneon.games.neuroshima.fight.widgets import (
    Glance,
    person,
    target_lists,
    turn_page,
    weapon_words,
)
from ashneon.games.neuroshima.model.card import PENALTIES, Card
from ashneon.games.neuroshima.model.enemies import nature_of
from ashneon.games.neuroshima.model.fight import Fighter
from ashneon.games.neuroshima.model.table import Table
from ashneon.games.neuroshima.rules.melee import CALLED_STRIKES, CHARGES, MANOEUVRES, TEMPOS
from ashneon.games.neuroshima.rules.wounds import PLACES
from ashneon.kit import tags as h
from ashneon.kit.actions import Play
from ashneon.kit.controls import Option, button, chips, fold, switch
from ashneon.kit.fields import stepper
from ashneon.kit.game import Page, Scene, draws
from ashneon.kit.layout import note, section
from ashneon.kit.markup import Node


@draws(MeleeScreen)
def draw(screen: MeleeScreen, scene: Scene[Table]) -> Page:
    table = scene.table
    try:
        fighter = fighters.actor(table, screen.card)
    except Refusal:
        return FightScreen().draw(scene)
    engaged = fighters.partner(table, fighter) or fighters.flanked(table, fighter)
    foe = fighters.foe_of(table, fighter)
    if not engaged:
        foes = fighters.standing_opponents(table, screen.card)
        foe = _foe(screen, fighter, foes)
        title, (body, actions) = _("Close in"), _closing(screen, table, foes, foe)
    elif bouts.has_dice(table, fighter):
        view, actions, choices = widgets.offer(table, fighter, screen)
        title, body = _("Melee dice"), [h.div(".panel")[view], choices]
    else:
        sides = bouts.pair(table, fighter) if fighters.partner(table, fighter) else (fighter,)
        standing = h.div(".panel")[widgets.standing(table, fighter)]
        opened = screen.unfolded or scene.wide
        toggle = replace(screen, unfolded=not opened)
        more = fold(_("Weapon, called strike, tempo"), _declared(table, sides), opened, toggle)
        declarations = [_manoeuvres(table, each, opened) for each in sides]
        title, body = _("Manoeuvres"), [standing, not scene.wide and more, declarations]
        actions = roll_buttons(RollMelee(screen.card).now(table), _("Roll melee"))
    page = turn_page(table, title, body, actions)
    return ORDER.with_target(scene, page, foe.card if foe else "")


def _foe(screen: MeleeScreen, fighter: Fighter, foes: list[Fighter]) -> Fighter | None:
    """The chosen foe, or else the last one, or else one who is attacking the fighter."""
    likely = (screen.foe, fighter.foe, *(each.card for each in foes if each.foe == screen.card))
    chosen = (each for key in likely for each in foes if each.card == key)
    return next(chosen, foes[0] if foes else None)


def _closing(
    screen: MeleeScreen, table: Table, foes: list[Fighter], foe: Fighter | None
) -> tuple[Node, Node]:
    card = table.card(screen.card)
    if foe is None:
        return note(_("Nobody else is in the fight.")), None
    at_hand = (each for each in bouts.blades(card) if not fighters.must_draw(card, each))
    usual = bouts.blade(card) or next(at_hand, None)
    weapon = (usual.id if usual else bouts.fists(card)) if screen.weapon is None else screen.weapon
    names = dict(_weapons(card))
    following = dict(pairwise([*names, *names])).get(weapon)
    weapons = (
        Option(name, replace(screen, weapon=key), key == weapon, "w" if key == following else "")
        for key, name in names.items()
    )

    def row(each: Fighter, seen: Glance, key: str) -> Node:
        return person(seen, replace(screen, foe=each.card), key, chosen=each == foe)

    flanks = fighters.is_occupied(table, foe)
    hint = _("Added to Agility for initiative, and taken off it for a round if that is lost")
    body = [
        chips(_("Weapon"), weapons),
        target_lists(table, foes, row),
        not flanks and stepper(_(MANOEUVRES["charge"]), screen, "charge", CHARGES, hint=hint),
    ]
    blade = lookup(bouts.blades(card), weapon)
    if blade and fighters.must_draw(card, blade):
        delay, actions = draw_buttons(table, card.id, blade.id)
        return [note([_("This weapon is not in hand."), " ", delay], warning=True), body], actions
    move = CloseIn(card.id, foe.card, weapon, 0 if flanks else screen.charge).now(table)
    label = _("Attack {name}").format(name=name_of(table.card(foe.card)))
    real, by_app = roll_buttons(move, label)
    return body, [not flanks and real, by_app]


def _weapons(card: Card) -> list[tuple[str, str]]:
    blades = [(each.id, each.name) for each in bouts.blades(card)]
    has_fists = nature_of(card).kind == "person" or not blades
    return [*blades, (bouts.fists(card), _("Fists"))] if has_fists else blades


def _declared(table: Table, sides: tuple[Fighter, ...]) -> str:
    def words(fighter: Fighter) -> str:
        declared = fighter.manoeuvres
        return dotted(
            weapon_words(bouts.blade(table.card(fighter.card))),
            _(PLACES[declared.called]) if declared.called else _("Not called"),
            declared.tempo and f"{_(MANOEUVRES['tempo'])} {declared.tempo}",
            declared.extra and f"{signed(declared.extra)}%",
        )

    return " / ".join(map(words, sides))


def _manoeuvres(table: Table, fighter: Fighter, opened: bool) -> Node:
    card, declared = table.card(fighter.card), fighter.manoeuvres
    held, in_bout = bouts.blade(card), fighters.partner(table, fighter) is not None

    def declare(**fields: object) -> Declare:
        return Declare(card.id, replace(declared, **fields))

    def take(key: str) -> Action:
        blade = lookup(bouts.blades(card), key)
        if blade and fighters.must_draw(card, blade):
            return Handling(card=card.id, weapon=key, in_melee=True)
        return TakeInHand(card.id, key)

    weapons = (
        Option(name, take(key), key == (held.id if held else bouts.fists(card)))
        for key, name in _weapons(card)
    )
    calls = [Option(_("Anywhere"), declare(called=None), declared.called is None)] + [
        Option(f"{_(PLACES[place])} {percent}%", declare(called=place), declared.called == place)
        for place, percent in CALLED_STRIKES.items()
    ]
    fury = declare(fury=not declared.fury, full_defence=False)
    guard = declare(full_defence=not declared.full_defence, fury=False, tempo=0)
    fury_hint = _("+2 in attack. Losing the advantage is also a hit taken")
    guard_hint = _("+2 in defence. The advantage takes two won segments in a row")
    tempo_hint = _("Steps harder for both sides")
    may_hurry = fighter.advantage and bouts.numbers(table, fighter).ability > 0
    flee = Flee(card.id).now(table)
    switches = switch_chips(
        bouts.factors(table, fighter), declared.switched, lambda ids: declare(switched=ids)
    )
    return bool(in_bout or opened or switches) and section(
        name_of(card),
        switches,
        opened and chips(_("Weapon"), weapons),
        in_bout and switch(_(MANOEUVRES["fury"]), declared.fury, fury, fury_hint),
        in_bout
        and not bouts.is_berserk(card, fighter)
        and switch(_(MANOEUVRES["full_defence"]), declared.full_defence, guard, guard_hint),
        opened
        and may_hurry
        and stepper(_(MANOEUVRES["tempo"]), declare(), "manoeuvres.tempo", TEMPOS, hint=tempo_hint),
        opened and chips(_("Called strike"), calls, strip=True),
        opened and stepper(_("Circumstances"), declare(), "manoeuvres.extra", PENALTIES, step=10),
        in_bout
        and h.div(".cluster")[
            fighter.advantage and button(_("Yield the advantage"), Yield(card.id)),
            button(_("Flee"), Play(flee, FightScreen()), "danger"),
            button(_("Flee, with my die"), RealDiceScreen(move=flee), "danger"),
        ],
    )
