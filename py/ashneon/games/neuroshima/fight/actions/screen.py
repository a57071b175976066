"""Everything else that a segment can be spent on."""

import functools
from collections.abc import Callable, Iterable

from msgspec.structs import replace

from ashneon.core.model import name_of
from ashneon.core.moves import Action
from ashneon.core.refusal import Refusal
from ashneon.core.text import dotted
from ashneon.core.words import _
from ashneon.games.neuroshima.fight import fighters
from ashneon.games.neuroshima.fight.actions.moves import MOVEMENT, SUNDRY, Act, suits
from ashneon.games.neuroshima.fight.addresses import (
    FightScreen,
    OtherActions,
    PlayerFight,
    Suppression,
)
from ashneon.games.neuroshima.fight.entries import DEEDS
from ashneon.games.neuroshima.fight.seat.moves import SendAct, SendWait
from ashneon.games.neuroshima.fight.seat.own_fight import own_fight
from ashneon.games.neuroshima.fight.shooting import shots
from ashneon.games.neuroshima.fight.widgets import segments_words, turn_page, weapon_words
from ashneon.games.neuroshima.gear import queries
from ashneon.games.neuroshima.model.card import Card
from ashneon.games.neuroshima.model.fight import Fighter
from ashneon.games.neuroshima.model.gear import Melee, Ranged
from ashneon.games.neuroshima.model.table import Table
from ashneon.kit import tags as h
from ashneon.kit.actions import Play
from ashneon.kit.controls import button, tile
from ashneon.kit.game import Page, Scene, draws
from ashneon.kit.layout import section
from ashneon.kit.markup import Node
from ashneon.play.fight.model import running


@draws(OtherActions)
def draw(screen: OtherActions, scene: Scene[Table]) -> Page:
    table, seat = scene.table, scene.seat
    own = own_fight(table, scene.mine, seat.order, is_live=seat.live) if scene.mine else None
    if own and own.due == "action":
        table = own.table
    try:
        fighter = fighters.disengaged(table, screen.card)
    except Refusal:
        return FightScreen().draw(scene)

    def playing(act: Act) -> Action:
        if own is None:
            return Play(act.now(table), FightScreen())
        target = own.target(act.target)
        sent = SendAct(act.deed, act.weapon, target, act.switched, card=act.card, turn=own.turn)
        return Play(sent, PlayerFight())

    tiles = functools.partial(_tiles, table, playing)
    card, fight = table.card(screen.card), running(table.fight)
    moves = (Act(card.id, deed) for deed in MOVEMENT if suits(fighter, deed))
    held = queries.in_hand(card.equipment)
    may_sight = fight.segment == 1 and shots.takes_scope(held)
    sights = (
        (name_of(table.card(each.card)), Act(card.id, "sight", target=each.card))
        for each in fighters.opponents_first(table, card.id)
        if own is None or each.card in own.targets
    )
    thrown = (
        (gear.name, Act(card.id, "pick_up", gear.id))
        for gear in card.equipment
        if gear.id in fighter.thrown
    )
    body = [
        tiles(_("Movement"), _named(moves)),
        [
            tiles(weapon_words(weapon), _named(_handling(card, fighter, weapon)))
            for weapon in queries.weapons(card.equipment)
        ],
        tiles(_(DEEDS["pick_up"]), thrown),
        tiles(_("Other"), _named(Act(card.id, deed) for deed in SUNDRY)),
        own is None
        and table.rulings.suppressive_fire
        and isinstance(held, Ranged)
        and bool(held.rate)
        and button(_("Suppressive fire"), Suppression(card=card.id)),
        may_sight and tiles(_(DEEDS["sight"]), sights),
    ]
    if own is None:
        return turn_page(table, _("Other actions"), body)
    wait = button(_("Wait"), Play(SendWait(card=card.id, turn=own.turn), PlayerFight()), key="n")
    return replace(turn_page(table, _("Other actions"), body, wait), back=PlayerFight())


def _handling(card: Card, fighter: Fighter, weapon: Ranged | Melee) -> Iterable[Act]:
    if not weapon.held:
        yield Act(card.id, "draw", weapon.id)
    if isinstance(weapon, Ranged):
        if weapon.grenade and weapon.held and fighter.unpinned != weapon.id:
            yield Act(card.id, "pull_pin", weapon.id)
        if weapon.loaded < weapon.capacity:
            yield Act(card.id, shots.reloading(weapon), weapon.id)
        if weapon.jammed:
            yield Act(card.id, "clear_jam", weapon.id)
        if fighter.unworked == weapon.id:
            yield Act(card.id, shots.working(weapon), weapon.id)


def _named(acts: Iterable[Act]) -> Iterable[tuple[str, Act]]:
    return ((_(DEEDS[act.deed]), act) for act in acts)


def _tiles(
    table: Table, playing: Callable[[Act], Action], title: str, acts: Iterable[tuple[str, Act]]
) -> Node:
    def hint(act: Act) -> str:
        try:
            return segments_words(act.checked(table))
        except Refusal as refusal:
            return (
                _("does not fit in this round") if refusal.code == "does_not_fit" else str(refusal)
            )

    def ways(name: str, act: Act) -> Iterable[tuple[str, Act]]:
        yield name, act
        for each in act.timings(table.card(act.card)):
            if each.switch and each.effect:
                yield dotted(name, each.label, each.effect.when), replace(act, switched=(each.id,))

    every = (way for name, act in acts for way in ways(name, act))
    tiles = [tile(name, hint(act), playing(act)) for name, act in every]
    return bool(tiles) and section(title, h.div(".tiles.ns-described")[tiles])
