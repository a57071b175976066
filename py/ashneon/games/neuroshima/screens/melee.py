"""Melee: whom to close with, then the manoeuvres, then another play than the best."""

from itertools import pairwise

from msgspec.structs import replace

from ashneon.core.model import name_of
from ashneon.core.refusal import Refusal
from ashneon.core.turn_order import CardOrNone, running
from ashneon.core.words import _
from ashneon.games.neuroshima import screens
from ashneon.games.neuroshima.model import bouts, equipment, fighters, stats
from ashneon.games.neuroshima.model.card import PENALTIES, Card
from ashneon.games.neuroshima.model.enemies import nature_of
from ashneon.games.neuroshima.model.fight import Charge, Fighter
from ashneon.games.neuroshima.model.gear import Ranged
from ashneon.games.neuroshima.model.table import Table
from ashneon.games.neuroshima.moves.actions import TakeInHand
from ashneon.games.neuroshima.moves.melee import CloseIn, Declare, Flee, RollMelee, Yield
from ashneon.games.neuroshima.rules.melee import CALLED_STRIKES, CHARGES, MANOEUVRES, TEMPOS
from ashneon.games.neuroshima.rules.wounds import PLACES
from ashneon.games.neuroshima.screens.my_dice import roll_buttons
from ashneon.games.neuroshima.screens.widgets import bout
from ashneon.games.neuroshima.screens.widgets.fighters import by_side, moment_words, person
from ashneon.games.neuroshima.screens.widgets.sides import with_target
from ashneon.kit import tags as h
from ashneon.kit.actions import Play
from ashneon.kit.controls import Option, button, chips, switch
from ashneon.kit.fields import stepper
from ashneon.kit.game import GameScreen, Page, Scene
from ashneon.kit.layout import note, section
from ashneon.kit.markup import Node


class MeleeScreen(GameScreen[Table], tag="melee"):
    """`first` and `second` pick among the legal plays and the answers to them; −1 is the best."""

    card: str = ""
    foe: CardOrNone = ""
    weapon: CardOrNone | None = None
    charge: Charge = 0
    first: int = -1
    second: int = -1

    def draw(self, scene: Scene[Table]) -> Page:
        table = scene.table
        try:
            fighter = fighters.actor(table, self.card)
        except Refusal:
            return screens.FightScreen().draw(scene)
        engaged = fighters.partner(table, fighter) or fighters.flanked(table, fighter)
        if not engaged:
            title, (body, actions) = _("Close in"), self._closing(table, fighter)
        elif bouts.has_dice(table, fighter):
            view, actions, choices = bout.offer(table, fighter, self)
            title, body = _("Melee dice"), [h.div(".panel")[view], choices]
        else:
            sides = bouts.pair(table, fighter) if fighters.partner(table, fighter) else (fighter,)
            standing = h.div(".panel")[bout.standing(table, fighter)]
            title, body = _("Manoeuvres"), [standing, [_manoeuvres(table, each) for each in sides]]
            actions = roll_buttons(RollMelee(self.card), _("Roll melee"))
        fight = running(table.fight)
        context = f"{name_of(table.card(self.card))} · {moment_words(fight.round, fight.segment)}"
        page = Page(title, body, context, actions, tab="fight", back=screens.FightScreen())
        foe = fighters.foe_of(table, fighter) if engaged else self._foe(table, fighter)
        return with_target(scene, page, foe.card if foe else "")

    def _foes(self, table: Table) -> list[Fighter]:
        return [each for each in fighters.opponents_first(table, self.card) if not each.out]

    def _foe(self, table: Table, fighter: Fighter) -> Fighter | None:
        """Whoever is already at the fighter's throat is the likeliest."""
        foes = self._foes(table)
        likely = (self.foe, fighter.foe, *(each.card for each in foes if each.foe == self.card))
        chosen = (each for key in likely for each in foes if each.card == key)
        return next(chosen, foes[0] if foes else None)

    def _closing(self, table: Table, fighter: Fighter) -> tuple[Node, Node]:
        card = table.card(self.card)
        foes, foe = self._foes(table), self._foe(table, fighter)
        if foe is None:
            return note(_("Nobody else is in the fight.")), None
        usual = bouts.blade(card) or next(iter(bouts.blades(card)), None)
        weapon = (usual.id if usual else _fists(card)) if self.weapon is None else self.weapon
        names = dict(_weapons(card))
        following = dict(pairwise([*names, *names])).get(weapon)
        weapons = (
            Option(name, replace(self, weapon=key), key == weapon, "w" if key == following else "")
            for key, name in names.items()
        )
        rows = {
            each.card: person(table, each, replace(self, foe=each.card), None, place, each == foe)
            for place, each in enumerate(foes, 1)
        }
        flanks = fighters.is_occupied(table, foe)
        hint = _("Added to Agility for initiative, and taken off it for a round if that is lost")
        body = [
            chips(_("Weapon"), weapons),
            by_side(table, rows),
            not flanks and stepper(_(MANOEUVRES["charge"]), self, "charge", CHARGES, hint=hint),
        ]
        move = CloseIn(card.id, foe.card, weapon, 0 if flanks else self.charge)
        label = _("Attack {name}").format(name=name_of(table.card(foe.card)))
        real, by_app = roll_buttons(move, label)
        return body, [not flanks and real, by_app]


def _fists(card: Card) -> str:
    """Whoever fights with fists keeps hold of their gun."""
    held = equipment.in_hand(card.equipment)
    return held.id if isinstance(held, Ranged) else ""


def _weapons(card: Card) -> list[tuple[str, str]]:
    blades = [(each.id, each.name) for each in bouts.blades(card)]
    has_fists = nature_of(card).kind == "person" or not blades
    return [*blades, (_fists(card), _("Fists"))] if has_fists else blades


def _manoeuvres(table: Table, fighter: Fighter) -> Node:
    card, declared = table.card(fighter.card), fighter.manoeuvres
    held, in_bout = bouts.blade(card), fighters.partner(table, fighter) is not None

    def declare(**fields: object) -> Declare:
        return Declare(card.id, replace(declared, **fields))

    weapons = (
        Option(name, TakeInHand(card.id, key), key == (held.id if held else _fists(card)))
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
    may_hurry = fighter.advantage and stats.level(card, bouts.ability(card)) > 0
    flee = Flee(card.id)
    return section(
        name_of(card),
        chips(_("Weapon"), weapons),
        in_bout and switch(_(MANOEUVRES["fury"]), declared.fury, fury, fury_hint),
        in_bout
        and not bouts.is_berserk(card, fighter)
        and switch(_(MANOEUVRES["full_defence"]), declared.full_defence, guard, guard_hint),
        may_hurry
        and stepper(_(MANOEUVRES["tempo"]), declare(), "manoeuvres.tempo", TEMPOS, hint=tempo_hint),
        chips(_("Called strike"), calls, strip=True),
        stepper(_("Circumstances"), declare(), "manoeuvres.extra", PENALTIES, step=10),
        in_bout
        and h.div(".cluster")[
            fighter.advantage and button(_("Yield the advantage"), Yield(card.id)),
            button(_("Flee"), Play(flee, screens.FightScreen()), "danger"),
            button(_("Flee, with my die"), screens.MyDice(move=flee), "danger"),
        ],
    )
