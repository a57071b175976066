"""Aiming and shooting. A miss is over at once; a hit waits for the GM."""

from msgspec.structs import replace

from ashneon.core.dice import Dice
from ashneon.core.log import Changed, Entry, logged_name
from ashneon.core.model import MAX_CARDS, Id, lookup, name_of
from ashneon.core.moves import Move, Outcome
from ashneon.core.refusal import Refusal
from ashneon.core.words import N_, _
from ashneon.games.neuroshima.checks.entries import MAX_NAMED
from ashneon.games.neuroshima.checks.penalties import effect_names, level_now, spent_by
from ashneon.games.neuroshima.effects.sources import after_spending
from ashneon.games.neuroshima.fight import fighters
from ashneon.games.neuroshima.fight.entries import Acted, ShotRolled
from ashneon.games.neuroshima.fight.hits import blows
from ashneon.games.neuroshima.fight.hits.pending_moves import waiting, with_pending
from ashneon.games.neuroshima.fight.order import turn_moves
from ashneon.games.neuroshima.fight.real_dice_moves import Roller, RollingMove
from ashneon.games.neuroshima.fight.shooting import shots
from ashneon.games.neuroshima.fight.shooting.shots import Plan, Shooter
from ashneon.games.neuroshima.gear import changes
from ashneon.games.neuroshima.model.fight import (
    MAX_BLOWS,
    Blow,
    Fighter,
    Fired,
    Pending,
    Points,
    ShotChoice,
    Task,
)
from ashneon.games.neuroshima.model.gear import MAX_GEAR, Ranged
from ashneon.games.neuroshima.model.table import Table
from ashneon.games.neuroshima.rules.combat import rerolled_dice
from ashneon.games.neuroshima.rules.firearms import read_jam
from ashneon.games.neuroshima.rules.shooting import Shot, ShotResult, resolve_shot
from ashneon.games.neuroshima.rules.throwing import Grenade, blade_hit, resolve_grenade
from ashneon.games.neuroshima.rules.turn import ACTIONS
from ashneon.play.enemies.hiding import revealed
from ashneon.play.fight.model import running
from ashneon.play.fight.moves import TurnMove


class Aim(TurnMove[Table]):
    """Spend the segments that come before the roll: aiming, or drawing a bow."""

    card: Id
    choice: ShotChoice

    def play(self, table: Table, dice: Dice) -> Outcome[Table]:
        self.check_turn(table)
        fighter, table = fighters.disengaged(table, self.card), revealed(table, self.card)
        lead = Shooter(table, fighter).plan(self.choice).lead
        if not lead:
            raise Refusal("aimed", _("This shot is ready to be rolled."))
        prepared = shots.prepared(fighter, self.choice) + lead
        table = _remembered(table, fighter.in_turn(prepared=prepared), self.choice)
        task = Task("aim", 0, target=self.choice.target)
        table = turn_moves.occupied(table, fighters.fighter_of(table, self.card), lead, task)
        who, whom = (logged_name(table.card(each)) for each in (self.card, self.choice.target))
        table, begun = turn_moves.end_turn(table)
        return Outcome(
            table, (Acted(who, "aim" if self.choice.aim else "wind_up", detail=whom), *begun)
        )


class RollShot(RollingMove):
    card: Id
    choice: ShotChoice

    def roll(self, table: Table, roller: Roller) -> Outcome[Table]:
        fighter, choice = fighters.disengaged(table, self.card), self.choice
        table = revealed(table, self.card)
        plan, card = Shooter(table, fighter).plan(choice), table.card(self.card)
        if plan.lead:
            raise Refusal("not_aimed", _("This shot needs more segments of preparation."))
        dice = plan.attempt.dice
        label = _("Shot: {name}") if dice == 1 else _("The lowest die of the shot: {name}")
        faces = roller.lowest_of(dice, label.format(name=name_of(card)))
        real, first = roller.real, faces
        faces = _after_reroll(plan.attempt, faces, roller, name_of(card))
        rerolled = faces is not first
        table = _remembered(table, replace(fighter, real_dice=real), choice)
        fired = Fired(choice, min(faces), plan.attempt.target, plan.ability, 0, 0, plan.after)
        fired = replace(fired, spent=tuple(spent_by(plan.weighed.counted, rerolled=rerolled)))
        entry = ShotRolled(
            logged_name(card),
            logged_name(table.card(choice.target)),
            plan.weapon.name,
            choice.metres,
            faces,
            plan.attempt.step,
            plan.attempt.target,
            choice.fire,
            real=real,
            effects=effect_names(plan.weighed.counted)[:MAX_NAMED],
            rerolled=first if rerolled else (),
        )
        if isinstance(plan.attempt, Grenade):
            thrown = resolve_grenade(plan.attempt, (fired.face,) * dice)
            fired = replace(fired, points=thrown.die.spent, rounds=1)
            return self._over(table, fired, replace(entry, off=thrown.metres_off))
        result = resolve_shot(plan.attempt, (fired.face,) * dice)
        if result.jammed:
            fired = replace(fired, segments=shots.after_jam(choice))
            return self._jammed(table, plan.weapon, fired, entry, roller)
        fired = replace(fired, points=result.die.spent, rounds=result.fired)
        if not result.hits:
            return self._over(table, fired, entry)
        if plan.weapon.range_class == "blade":
            (spin,) = roller.follow_up(1, _("Point or handle?"))
            fired = replace(fired, spin=spin)
        hits = _blows(table, self.card, fired, result)
        entry = replace(
            entry,
            points=fired.points,
            rounds=fired.rounds,
            hits=len(hits),
            spin=fired.spin,
            handle=hits[0].bruise,
        )
        return Outcome(with_pending(table, Pending(hits, self.card, fired), roller), (entry,))

    def _jammed(
        self, table: Table, gun: Ranged, fired: Fired, entry: ShotRolled, roller: Roller
    ) -> Outcome[Table]:
        (face,) = roller.follow_up(1, _("A jam. How bad?"))
        jam, card = read_jam(face, revolver=gun.revolver), table.card(self.card)
        card = replace(
            card, equipment=changes.set_apart(card.equipment, replace(gun, jammed=jam or ""))
        )
        return self._over(table.with_card(card), fired, replace(entry, jam_face=face, jam=jam))

    def _over(self, table: Table, fired: Fired, entry: ShotRolled) -> Outcome[Table]:
        table, begun = turn_moves.after_attack(paid_for(table, self.card, fired), fired)
        return Outcome(table, (replace(entry, points=fired.points, rounds=fired.rounds), *begun))


def _after_reroll(
    attempt: Shot | Grenade, faces: tuple[int, ...], roller: Roller, name: str
) -> tuple[int, ...]:
    """The very same `faces`, unless they miss and there is a reroll."""
    more, lowest = rerolled_dice(attempt.reroll, attempt.dice), (min(faces),) * attempt.dice
    if not more:
        return faces
    if isinstance(attempt, Shot):
        hit = bool(resolve_shot(attempt, lowest).hits)
    else:
        hit = not resolve_grenade(attempt, lowest).metres_off
    if hit:
        return faces
    again = roller.follow_up(more, _("A reroll: {name}").format(name=name))
    return (*sorted(faces)[: attempt.dice - more], *again)


class SpendPoints(Move[Table]):
    """More or fewer points on a waiting shot than the app proposed."""

    points: Points

    def play(self, table: Table, dice: Dice) -> Outcome[Table]:
        pending = waiting(table)
        if pending.shot is None:
            raise Refusal("no_shot", _("No shot is waiting."))
        fired = replace(pending.shot, points=self.points)
        shot = shot_of(table, pending.card, fired).attempt
        assert isinstance(shot, Shot)
        result = resolve_shot(shot, (fired.face,) * shot.dice, spend=self.points)
        hits = _blows(table, pending.card, fired, result)
        # Those that stay keep their dice and the GM's changes.
        old = {(place, each.number): each for place, each in enumerate(pending.blows)}
        kept = tuple(old.get((place, each.number), each) for place, each in enumerate(hits))
        who = logged_name(table.card(pending.card))
        entry: Entry = Changed(who, N_("Points to spend"), pending.shot.points, self.points)
        real = fighters.fighter_of(table, pending.card).real_dice
        roller = None if real else Roller(dice)
        return Outcome(with_pending(table, Pending(kept, pending.card, fired), roller), (entry,))


def shot_of(table: Table, card: str, fired: Fired) -> Plan:
    return Shooter(table, fighters.fighter_of(table, card)).plan(fired.choice)


def _blows(table: Table, card: str, fired: Fired, result: ShotResult) -> tuple[Blow, ...]:
    hits = result.hits[:MAX_BLOWS]
    if fired.spin:
        level = level_now(table.card(card), fired.ability)
        hits = tuple(blade_hit(hit, fired.spin, level) for hit in hits)
    choice = fired.choice
    return tuple(replace(blows.blow_of(choice.target, hit), cover=choice.cover) for hit in hits)


def _remembered(table: Table, fighter: Fighter, choice: ShotChoice) -> Table:
    """The shooter keeps the weapon and the range, and the target its cover."""
    target = fighters.fighter_of(table, choice.target)
    ranges = tuple((dict(fighter.ranges) | {target.card: choice.metres}).items())[-MAX_CARDS:]
    fighter = replace(
        fighter.out_of_melee(),
        shot=choice,
        ranges=ranges,
        pace="run" if "shooter_runs" in choice.circumstances else "",
        sighted=fighter.sighted if fighter.sighted == target.card else "",
    )
    target = replace(
        target,
        cover=target.cover if choice.cover == target.posture != "none" else choice.cover,
        ranges=tuple(pair for pair in target.ranges if pair[0] != fighter.card),
    )
    fight = replace(running(table.fight).with_fighters(fighter, target), metres=choice.metres)
    return replace(table, fight=fight)


def paid_for(table: Table, card_id: str, fired: Fired) -> Table:
    """With the shot's rounds, points and segments spent."""
    card = after_spending(revealed(table, card_id).card(card_id), fired.spent)
    table, fighter = table.with_card(card), fighters.fighter_of(table, card_id)
    choice, weapon = fired.choice, lookup(shots.missiles(card), fired.choice.weapon)
    if weapon:
        gear = shots.after_firing(card.equipment, weapon, fired.rounds)
        table = table.with_card(replace(card, equipment=gear))
        fighter = _after_using(fighter, weapon, fired.rounds)
    if choice.early:
        return turn_moves.with_fighters(table, fighter.in_turn(shot_early=True))
    fighter = fighters.after_spending(fighter, fired.ability, fired.points).in_turn(prepared=0)
    bursts = ACTIONS[choice.fire].segments == fired.segments
    task = Task(choice.fire if bursts else "draw", 0, landed=True)
    return turn_moves.occupied(table, fighter, fired.segments, task)


def _after_using(fighter: Fighter, weapon: Ranged, rounds: int) -> Fighter:
    if weapon.grenade:
        return replace(fighter, unpinned="")
    if shots.is_thrown(weapon):
        return replace(fighter, thrown=(*fighter.thrown, weapon.id)[-MAX_GEAR:])
    fighter = fighter.after_firing(rounds)
    return replace(fighter, unworked=weapon.id) if weapon.pause and rounds else fighter
