"""For each thing that a player can do or be asked: its chances, its choices and its roll."""

from typing import NamedTuple

from msgspec.structs import replace

from ashneon.core.moves import Action
from ashneon.core.refusal import Refusal
from ashneon.core.text import dotted, percent, plain
from ashneon.core.words import _
from ashneon.games.neuroshima.character import stats
from ashneon.games.neuroshima.checks.choices import Setup
from ashneon.games.neuroshima.checks.dice_widgets import ready_tray, unrolled_dice
from ashneon.games.neuroshima.checks.form_widgets import ladder_of, switch_chips
from ashneon.games.neuroshima.fight import fighters
from ashneon.games.neuroshima.fight.actions.moves import Act
from ashneon.games.neuroshima.fight.addresses import PlayerFight
from ashneon.games.neuroshima.fight.entries import DEEDS
from ashneon.games.neuroshima.fight.hits import blows
from ashneon.games.neuroshima.fight.melee import bouts
from ashneon.games.neuroshima.fight.seat import moves
from ashneon.games.neuroshima.fight.seat.asked import PainTest, stand_in
from ashneon.games.neuroshima.fight.seat.moves import RollFightDice
from ashneon.games.neuroshima.fight.seat.own_fight import OwnFight
from ashneon.games.neuroshima.fight.shooting import shots
from ashneon.games.neuroshima.fight.shooting.form_widgets import ShotForm, shot_odds
from ashneon.games.neuroshima.fight.shooting.shots import Shooter
from ashneon.games.neuroshima.fight.simple import attacks
from ashneon.games.neuroshima.fight.widgets import points_words, segments_words, weapon_words
from ashneon.games.neuroshima.gear import changes, queries
from ashneon.games.neuroshima.model.enemies import Enemy
from ashneon.games.neuroshima.model.fight import AttackChoice, Deed
from ashneon.games.neuroshima.model.gear import Melee, Ranged
from ashneon.games.neuroshima.rules import melee
from ashneon.games.neuroshima.rules.check import DICE
from ashneon.games.neuroshima.rules.combat import highest_success, lowest_die_chance
from ashneon.games.neuroshima.rules.wounds import PAIN_ABILITY
from ashneon.kit import tags as h
from ashneon.kit.actions import Play
from ashneon.kit.controls import Option, button, chips, small_print, switch
from ashneon.kit.fields import stepper
from ashneon.kit.layout import note
from ashneon.kit.markup import Node
from ashneon.kit.tray import tray, verdict, working
from ashneon.play.fight.model import running


class Offer(NamedTuple):
    """It has a `roll`, or else a `button` for what must be done first."""

    tray: Node
    choices: Node = None
    roll: RollFightDice | None = None
    button: Node = None


def send(request: Action, screen: PlayerFight) -> Play:
    """The weapon and the target stay for the next turn."""
    return Play(request, PlayerFight(weapon=screen.weapon, target=screen.target))


def _first(own: OwnFight, screen: PlayerFight, deed: Deed | None, weapon: str, why: str) -> Offer:
    """On the player's turn, for a weapon that is not ready."""
    action: Node = None
    if deed:
        try:
            time = Act(own.card.id, deed, weapon).checked(own.table)
        except Refusal as refusal:
            why = f"{why} {refusal}"
        else:
            act = moves.SendAct(deed, weapon, card=own.card.id, turn=own.turn)
            hint = not running(own.table.fight).simple and small_print(segments_words(time))
            action = button([_(DEEDS[deed]), hint], send(act, screen), "primary", key="r")
    return Offer(tray(_("Dice tray"), 0, note(why, warning=True)), button=action)


def no_target() -> Offer:
    return Offer(tray(_("Dice tray"), 0, working(_("No enemy is in sight."))))


def shot(own: OwnFight, screen: PlayerFight, weapon: Ranged) -> Offer:
    table, fighter, card = own.table, own.fighter, own.card.id
    if not own.due:  # whatever has to come first is the GM's to count
        held = replace(own.card, equipment=changes.holding(own.card.equipment, weapon.id))
        table, fighter = table.with_card(held), replace(fighter, unpinned=weapon.id)
    shooter = Shooter(table, fighter)
    foe = stand_in(screen.target.place)
    usual = shooter.remembered(fighters.fighter_of(table, foe))
    choice = replace(screen.shot or usual, target=foe, weapon=weapon.id)
    choice = choice if weapon.rate else replace(choice, fire="shot")
    form = ShotForm(
        shooter,
        choice,
        weapon,
        screen.unfolded,
        lambda chosen, opened: replace(screen, shot=chosen, unfolded=opened),
        "shot",
    )
    choices = [
        form.usual_choices(),
        form.fold(),
        form.unfolded and form.other_choices(for_gm=False),
    ]
    try:
        plan = shooter.plan(choice)
    except Refusal as refusal:
        deed = shots.remedy(shooter.card, fighter, weapon) if own.due else None
        first = _first(own, screen, deed, weapon.id, str(refusal))
        anyway = None if own.due else RollFightDice(card, 1 + choice.aim, shot=True)
        return first._replace(choices=choices, roll=anyway)
    if own.due and plan.lead:
        aim = send(moves.SendAim(choice, screen.target, card=card, turn=own.turn), screen)
        prepare = button(form.preparing(plan), aim, "primary", key="r")
        return Offer(shot_odds(plan), choices, button=prepare)
    sends = moves.SendShot(choice, screen.target, card=card, turn=own.turn)
    roll = RollFightDice(card, plan.attempt.dice, shot=True, sends=sends if own.due else None)
    return Offer(shot_odds(plan), choices, roll)


def closing(own: OwnFight, screen: PlayerFight, blade: Melee | None) -> Offer:
    if blade and fighters.must_draw(own.card, blade):
        return _first(own, screen, "draw", blade.id, _("This weapon is not in hand."))
    card, weapon = own.card.id, blade.id if blade else bouts.fists(own.card)
    sends = moves.SendClosing(screen.target, weapon, screen.charge, card=card, turn=own.turn)
    hint = _("Added to Agility for initiative, and taken off it for a round if that is lost")
    words = verdict(_("Close in"), "plain", weapon_words(blade))
    return Offer(
        tray(_("Dice tray"), 0, words, working(_("Both sides roll for the advantage."))),
        stepper(_(melee.MANOEUVRES["charge"]), screen, "charge", melee.CHARGES, hint=hint),
        RollFightDice(card, DICE, stat="agility", sends=sends),
    )


def melee_dice(own: OwnFight, screen: PlayerFight, blade: Melee | None) -> Offer:
    """Where no melee's dice are asked for, the player says how many the round has left."""
    table, fighter, card = own.table, own.fighter, own.card.id
    is_asked = own.due == "melee"
    if not is_asked:
        gear = changes.holding(own.card.equipment, blade.id if blade else "")
        table = table.with_card(replace(own.card, equipment=gear))
    count = running(table.fight).segments_left if is_asked else screen.segments
    numbers = bouts.numbers(table, fighter)
    role: melee.Role = "defence" if is_asked and not fighter.advantage else "attack"
    target = numbers.target(role, numbers.tempo)
    odds = percent(lowest_die_chance(highest_success(target, numbers.points), count))
    both = _("Target {attack} in attack, {defence} in defence").format(
        attack=plain(numbers.target("attack")), defence=plain(numbers.target("defence"))
    )
    prospect = tray(
        _("Dice tray"),
        0,
        unrolled_dice(screen.faces, count),
        verdict(odds, "plain", _("chance of any success")),
        working(both, points_words(numbers.points)),
    )
    if is_asked:
        sends = moves.SendMeleeDice(card=card, turn=own.turn)
        return Offer(prospect, _manoeuvres(own, screen), RollFightDice(card, count, sends=sends))
    counts = (
        Option(str(left), replace(screen, segments=left), left == count)
        for left in range(DICE, 0, -1)
    )
    label = _("Melee dice")
    choices = h.div(".ns-segments")[
        h.small(".dim", aria_hidden="true")[label], chips(label, counts)
    ]
    return Offer(prospect, choices, RollFightDice(card, count))


def _manoeuvres(own: OwnFight, screen: PlayerFight) -> Node:
    declared, card = own.fighter.manoeuvres, own.card.id

    def declare(**fields: object) -> Action:
        manoeuvres = replace(declared, **fields)
        return Play(moves.SendManoeuvres(manoeuvres, card=card, turn=own.turn), screen)

    fury = declare(fury=not declared.fury, full_defence=False)
    guard = declare(full_defence=not declared.full_defence, fury=False, tempo=0)
    factors = bouts.factors(own.table, own.fighter)
    in_bout = not (own.asked and own.asked.flanks)
    flee = send(moves.SendFlight(card=card, turn=own.turn), screen)
    return [
        switch_chips(factors, declared.switched, lambda ids: declare(switched=ids)),
        in_bout and switch(_(melee.MANOEUVRES["fury"]), declared.fury, fury),
        in_bout
        and not bouts.is_berserk(own.card, own.fighter)
        and switch(_(melee.MANOEUVRES["full_defence"]), declared.full_defence, guard),
        in_bout and button(_("Flee"), flee, "danger"),
    ]


def simple_attack(own: OwnFight, screen: PlayerFight, weapon: attacks.Weapon) -> Offer:
    card, last = own.card.id, own.fighter.attack or AttackChoice()
    difficulty = screen.difficulty or last.difficulty
    foe = stand_in(screen.target.place)
    choice = AttackChoice(foe, weapon.id if weapon else "", difficulty, screen.switched)
    try:
        attack = attacks.plan(own.table, own.card, choice)
    except Refusal as refusal:
        gun = weapon if isinstance(weapon, Ranged) and own.due else None
        loads = (
            shots.reloading(gun) if gun and queries.can_reload(own.card.equipment, gun) else None
        )
        first = _first(own, screen, loads, choice.weapon, str(refusal))
        return first._replace(roll=None if own.due else RollFightDice(card, DICE, stat="agility"))
    setup = attack.attacker.setup
    difficulties = not attack.defender and ladder_of(
        setup.check, lambda step: replace(screen, difficulty=step)
    )
    sends = moves.SendAttack(choice, screen.target, card=card, turn=own.turn)
    offer = _test(screen, setup, sends if own.due else None)
    return offer._replace(choices=[offer.choices, difficulties])


def defence(own: OwnFight, screen: PlayerFight) -> Offer:
    setup = attacks.defender(own.table, own.card, Enemy(stand_in(0)), screen.switched).setup
    return _test(screen, setup, moves.SendDefence(screen.switched, card=own.card.id, turn=own.turn))


def pain(own: OwnFight, screen: PlayerFight, test: PainTest) -> Offer:
    setup = blows.check_of(own.table, own.card, test.attribute, PAIN_ABILITY, test.difficulty)
    sends = moves.SendPain(test.hit, card=own.card.id, turn=own.turn)
    # One attack can ask for several tests in a row, and each must look like a new one.
    which = _("hit {number}").format(number=test.hit + 1) if test.hit else ""
    return _test(screen, setup, sends, which)._replace(choices=None)


def _test(
    screen: PlayerFight, setup: Setup, sends: moves.Sendable | None, which: str = ""
) -> Offer:
    return Offer(
        ready_tray(setup.check, screen.faces, dotted(stats.label(setup.stat), which)),
        switch_chips(setup.penalties, screen.switched, lambda ids: replace(screen, switched=ids)),
        RollFightDice(setup.card.id if setup.card else "", DICE, stat=setup.stat, sends=sends),
    )
