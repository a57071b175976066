"""Random tactical fights, against a separate tally of every segment and round of ammunition.

Each segment is spent once or lost for a stated reason, a melee is mutual, no state outlasts its
time, and no round or knife is made or lost.
"""

import random
from collections import Counter, defaultdict

import msgspec
import pytest
from msgspec.structs import replace

from ashneon.core.model import find, lookup
from ashneon.core.refusal import Refusal
from ashneon.games.neuroshima.character import stats
from ashneon.games.neuroshima.effects.entries import StatusGiven
from ashneon.games.neuroshima.fight import fighters
from ashneon.games.neuroshima.fight.actions.moves import MOVEMENT, SUNDRY, Act
from ashneon.games.neuroshima.fight.area.moves import Explode, Recover, Suppress, recovery
from ashneon.games.neuroshima.fight.entries import ShotRolled
from ashneon.games.neuroshima.fight.hits.moves import ApplyHits, DiscardHits, EnterHit
from ashneon.games.neuroshima.fight.melee import bouts
from ashneon.games.neuroshima.fight.melee.moves import CloseIn, Declare, EndMelee, Flee, RollMelee
from ashneon.games.neuroshima.fight.melee.strike_moves import (
    PlayDice,
    PlayOnslaught,
    StrikeAside,
    StrikeFromFlank,
)
from ashneon.games.neuroshima.fight.order.initiative_moves import Opening
from ashneon.games.neuroshima.fight.order.moves import BreakOff, RollInitiative, SetOut
from ashneon.games.neuroshima.fight.shooting import shots
from ashneon.games.neuroshima.fight.shooting.moves import Aim, RollShot, SpendPoints
from ashneon.games.neuroshima.gear.use_moves import Reload, Unload
from ashneon.games.neuroshima.model.enemies import Nature, nature_of
from ashneon.games.neuroshima.model.fight import Manoeuvres, ShotChoice
from ashneon.games.neuroshima.model.gear import Ammo, Ranged, Weapon
from ashneon.games.neuroshima.model.table import Table
from ashneon.games.neuroshima.rules import berserkers, bout
from ashneon.play.fight.moves import GiveTurn, NextTurn, SetScore, Shift, Withdraw
from tests.games.neuroshima.fight.fights import Skirmish, enemy, person
from tests.window import LoadedDice

# Written out from the rules, and not read from the code under test.
SEGMENTS = {
    "draw": 2,
    "rise_from_kneeling": 2,
    "long_burst": 2,
    "full_burst": 3,
    "change_magazine": 3,
    "load_round": 3,
    "ready_missile": 3,
    "rise_from_prone": 3,
    "clear_jam": 3,
    "first_aid": 3,
    "sight": 3,
    "unload": 3,
    "pick_up": 2,
}
HANDLING = ("draw", "change_magazine", "clear_jam", "pump", "sight", "draw", "unload", "pick_up")
WEIGHTS = {"scratch": 1, "light": 3, "heavy": 9, "critical": 27}
STEPS = 350


def ammunition(card):
    return sum(
        each.loaded if isinstance(each, Ranged) else each.count
        for each in card.equipment
        if isinstance(each, Ranged | Ammo)
    )


class Machine:
    def __init__(self, seed):
        self.random, self.dice = random.Random(seed), LoadedDice(seed)
        tough = Nature(limit=300)
        self.table = Skirmish(
            person("ann", "pistol", "knife", pistols=3, melee_weapons=2),
            enemy("rat", "smg", "pipe", nature=tough, machine_guns=4),
            person("bob", "shotgun", "pistol", "vest", rifles=2),
            enemy("dog", "knife", nature=Nature("beast", limit=300, berserk=True)),
            enemy("cat", "bow", nature=tough, bow=2),
            enemy("imp", "pipe", nature=Nature(limit=4)),
            knockouts=seed % 4 == 0,
            suppressive_fire=True,
        ).table
        self.ids = [card.id for card in self.table.everyone]
        self.rounds = {card.id: ammunition(card) for card in self.table.everyone}
        self.used = defaultdict(set)
        self.excused = defaultdict(set)
        self.played = Counter()
        self.pinned_in = {}
        self.brawls = seed % 3  # a fight with none is all shooting
        if seed % 2:
            self.table = replace(self.table, fight=None)
            start = RollInitiative(tuple(self.ids), opening=Opening(surprised="party"))
            self.table, entries, _card = start.play(self.table, self.dice)
            for each in entries[0].scores:
                self.used[each.who.lower()] |= set(range(1, 1 + each.lost))

    def proposal(self):
        table, fight, pick = self.table, self.table.fight, self.random.choice
        anyone, actor = pick(self.ids), fight.acting or self.ids[0]
        if self.random.random() < 0.15:
            return pick(
                [
                    GiveTurn(anyone),
                    Shift(anyone, pick([-1, 1])),
                    SetScore(anyone, self.random.randint(-5, 5)),
                    Withdraw(anyone),
                    *[RollInitiative((anyone,))] * 4,
                    BreakOff(anyone),
                    EndMelee(anyone),
                    EnterHit(anyone),
                    Explode("offensive", {anyone: pick([3, 4])}),
                    Suppress(actor, (anyone,)),
                    SetOut(anyone, self.random.random() < 0.3),
                    pick([Reload, Unload])(pick(["ann", "bob"]), "pistol", waived=True),
                    NextTurn(turn=fight.turn),
                ]
            )
        if fight.pending:
            return pick([ApplyHits(), DiscardHits(), DiscardHits(), SpendPoints(pick([0, 1, 2]))])
        fighter = fight.fighter(actor)
        if fighter and recovery(table, fighter) and self.random.random() < 0.5:
            return Recover(actor)
        if fighter and (fighters.partner(table, fighter) or fighters.flanked(table, fighter)):
            return self.in_melee(fighter)
        weapon = pick([each.id for each in table.card(actor).equipment if isinstance(each, Weapon)])
        held = next((each.id for each in shots.missiles(table.card(actor)) if each.held), weapon)
        fire = pick([*["shot"] * 5, "short_burst", "long_burst", "full_burst"])
        shot = ShotChoice(anyone, held, 5, fire, pick([0, 0, 0, 0, 1, 2]))
        if weapon == "pistol" and self.random.random() < 0.3:
            shot = ShotChoice(anyone, weapon, 5, circumstances=("hip_shot",))
        if fight.clock == 1:
            shot = replace(shot, early=pick([True, False]))
        if fighter and fighter.turn.prepared:
            shot = fighter.shot
        return pick(
            [
                *[RollShot(actor, shot)] * 8,
                *[Aim(actor, shot)] * 2,
                Act(actor, pick([*MOVEMENT, *SUNDRY])),
                *[Act(actor, pick(HANDLING), weapon, anyone)] * 3,
                *[CloseIn(actor, pick([anyone, "ann"]), pick(["", weapon]))] * self.brawls,
                NextTurn(turn=fight.turn),
            ]
        )

    def in_melee(self, fighter):
        table, pick, card = self.table, self.random.choice, fighter.card
        if not bouts.has_dice(table, fighter):
            either = pick([card, fighter.foe])
            declared = Manoeuvres(fury=pick([True, False]), tempo=pick([0, 1]))
            others = [Declare(either, declared), Flee(either), Act(either, "draw", "knife")]
            return pick([*[RollMelee(card)] * 4, *others])
        if not fighters.partner(table, fighter):
            return StrikeFromFlank(card, pick(bouts.flank_of(table, fighter).options()))
        state = bouts.bout_of(table, fighter)
        if state.berserk:
            onslaught = pick(berserkers.onslaughts(state))
            return PlayOnslaught(card, onslaught, pick(berserkers.answers(state, onslaught)))
        attack = pick(bout.attacks(state))
        if self.random.random() < 0.5:
            return StrikeAside(card, attack, pick(self.ids))
        return PlayDice(card, attack, pick(bout.defences(state, attack)))

    def cost(self, move, entries):
        """Who gives how many segments to the move, from the present one."""
        fight = self.table.fight
        actor, left = fight.fighter(fight.acting), 4 - fight.segment
        match move:
            case NextTurn() if actor and not actor.task:
                return {actor.card: 1}
            case Act(card, deed):
                return {card: SEGMENTS.get(deed, 1)}
            case Aim(card, choice):
                slow = choice.weapon in ("bow", "knife")
                return {card: choice.aim + slow - shots.prepared(actor, choice)}
            case RollShot(card, choice):
                if choice.early:
                    return {}
                if "hip_shot" in choice.circumstances:
                    return {card: 2}
                return {card: 1 if entries[0].jam_face else SEGMENTS.get(choice.fire, 1)}
            case PlayDice(card, attack) | StrikeAside(card, attack):
                return {card: len(attack), actor.foe: len(attack)}
            case PlayOnslaught(card):
                return {card: left, actor.foe: left}
            case StrikeFromFlank(card):
                return {card: left}
            case Suppress(card):
                return {card: 3}
            case Recover(card) if recovery(self.table, actor)[0].id == "suppressed":
                return {card: 1}
            case Flee(card):
                return {card: left, fight.fighter(card).foe: 1}
        return {}

    def step(self):
        move, before = self.proposal(), self.table
        try:
            after, entries, _card = move.play(before, self.dice)
        except Refusal:
            return
        self.played[type(move).__name__] += 1
        now = before.fight.clock
        floored = {each.who.lower() for each in entries if isinstance(each, StatusGiven)}
        if isinstance(move, Suppress):
            self.pinned_in |= dict.fromkeys(move.victims, before.fight.round)
            self.rounds[move.card] -= min(18, find(before.card(move.card).equipment, "smg").loaded)
        for entry in entries:
            broken_off = move.card if isinstance(move, BreakOff) else getattr(move, "foe", "")
            if getattr(entry, "stage", "") == "dropped" and entry.who.lower() in floored:
                broken_off = entry.who.lower()
            if getattr(entry, "stage", "") == "dropped" and entry.who.lower() == broken_off:
                # A burst or a draw that has fired keeps the segment in which it is broken off.
                landed = before.fight.fighter(broken_off).task.landed
                self.give_back(broken_off, before.fight, landed)
            elif getattr(entry, "stage", "") == "dropped" and (
                (fallen := entry.who.lower()) not in fighters.able(after)
            ):
                self.give_back(fallen, before.fight)
            if isinstance(entry, ShotRolled):
                self.rounds[move.card] -= 0 if move.choice.weapon == "knife" else entry.rounds
        for card, count in self.cost(move, entries).items():
            segments = set(range(now, now + count))
            assert not segments & self.used[card], f"{card} gains a segment by {move}"
            self.used[card] |= segments
        for entry in entries:
            if getattr(entry, "event", "") == "melee_goes_on":
                self.played["melee_goes_on"] += 1
                self.give_back(entry.subject.lower(), after.fight)
        self.table = after
        self.excuse(before, move)
        self.check()

    def give_back(self, card, fight, keeps_this_one=False):
        passed = fight.clock + (keeps_this_one or card in fight.done)
        self.used[card] = {each for each in self.used[card] if each < passed}

    def excuse(self, before, move):
        """Those who are down or away have no segments, and a bout waits for its slower side."""
        clocks = before.fight.clock, self.table.fight.clock
        span = set(range(min(clocks), max(clocks) + 1))
        for table in (before, self.table):
            for card in set(self.ids) - fighters.able(table):
                self.excused[card] |= span
        for fighter in self.table.fight.order:
            if other := fighters.partner(self.table, fighter):
                self.excused[fighter.card] |= span & (
                    self.used[other.card] | self.excused[other.card]
                )

    def check(self):
        table, fight = self.table, self.table.fight
        table.check()
        for card in table.everyone:
            lost = set(range(1, fight.clock)) - self.used[card.id] - self.excused[card.id]
            assert not lost, f"{card.id} loses segments {lost}"
            waiting = fight.pending and fight.pending.card == card.id and fight.pending.shot
            unpaid = waiting.rounds if waiting and waiting.choice.weapon != "knife" else 0
            assert ammunition(card) - unpaid == self.rounds[card.id]
        ann = table.card("ann")
        lying = (fight.fighter("ann") or fight.former("ann")).thrown
        assert find(ann.equipment, "knife").count + len(lying) == 1
        if not fight.pending:
            self.check_states()
        for fighter in fight.order:
            for ability, points in fighter.turn.spent:
                share = stats.level(table.card(fighter.card), ability) // len(fighter.turn.spent)
                assert points <= share

    def check_states(self):
        fight = self.table.fight
        able = {
            each.card
            for each in fight.order
            if not each.out
            and (card := self.table.card(each.card))
            and sum(WEIGHTS[wound.grade] for wound in card.wounds) < nature_of(card).limit
        }
        assert fight.acting in able or not able
        for fighter in fight.order:
            if fighter.task:
                assert fighter.task.ends >= fight.clock, f"{fighter.task} outlasts its time"
            if lookup(self.table.card(fighter.card).conditions, fighters.SUPPRESSED):
                since = self.pinned_in[fighter.card]
                away = max(self.excused[fighter.card], default=0) > 3 * (since - 1)
                assert away or fight.round <= since + 2, f"{fighter.card} stays pinned down"
            if fighter.card not in able:
                assert not any((fighter.task, fighter.foe, fighter.pace, fighter.advantage))
            if not fighter.foe:
                continue
            assert fighter.foe in able
            foe = fight.fighter(fighter.foe)
            if foe.foe == fighter.card:
                assert foe.advantage != fighter.advantage
            else:
                in_a_bout = foe.foe and fight.fighter(foe.foe).foe == foe.card
                held_up = foe.task and foe.task.deed in ("surprise", "melee", "draw")
                assert in_a_bout or held_up, f"{foe.card} ignores {fighter.card}"


@pytest.mark.parametrize("first", range(0, 12, 4))
def test_nobody_gains_or_loses_a_segment_or_a_round_of_ammunition(first):
    played = Counter()
    for seed in range(first, first + 4):
        machine = Machine(seed)
        for _step in range(STEPS):
            machine.step()
        assert msgspec.json.decode(msgspec.json.encode(machine.table), type=Table) == machine.table
        played += machine.played
    assert played.keys() >= {
        "RollShot",
        "Aim",
        "Recover",
        "Act",
        "PlayDice",
        "ApplyHits",
        "RollInitiative",
        "StrikeFromFlank",
        "melee_goes_on",
    }
