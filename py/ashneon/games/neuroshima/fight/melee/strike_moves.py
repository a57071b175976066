"""Playing melee dice: an exchange, a berserker's onslaught, and strikes that meet free dice."""

from collections.abc import Sequence

from msgspec.structs import replace

from ashneon.core.log import Entry, logged_name
from ashneon.core.model import Id, name_of
from ashneon.core.moves import Outcome
from ashneon.core.refusal import Refusal
from ashneon.core.words import _
from ashneon.games.neuroshima.fight import fighters
from ashneon.games.neuroshima.fight.entries import Noted, StrikeResult, Struck
from ashneon.games.neuroshima.fight.hits import blows
from ashneon.games.neuroshima.fight.hits.pending_moves import with_pending
from ashneon.games.neuroshima.fight.melee import bouts
from ashneon.games.neuroshima.fight.order import turn_moves
from ashneon.games.neuroshima.fight.real_dice_moves import Roller, RollingMove
from ashneon.games.neuroshima.model.fight import Blow, Fighter, Pending, Task
from ashneon.games.neuroshima.model.table import Table
from ashneon.games.neuroshima.rules import melee, outnumbered
from ashneon.games.neuroshima.rules.berserkers import Answer, Onslaught, resolve_onslaught
from ashneon.games.neuroshima.rules.bout import Bout, Exchange, check_legal, resolve_exchange
from ashneon.games.neuroshima.rules.check import DICE
from ashneon.games.neuroshima.rules.melee import Play
from ashneon.play.fight.model import running

_STRIKING = Task("melee", 0, landed=True)


class BoutMove(RollingMove):
    """`card` is the one whose turn it is, who may be either side."""

    card: Id

    def bout(self, table: Table) -> tuple[Bout, Fighter, Fighter]:
        fighter = fighters.actor(table, self.card)
        return bouts.bout_of(table, fighter), *bouts.pair(table, fighter)

    def finished(
        self, table: Table, hits: Sequence[Blow], entries: Sequence[Entry], roller: Roller
    ) -> Outcome[Table]:
        if hits:
            # Whoever rolls real dice will want to roll for pain too.
            real = any(fighters.fighter_of(table, blow.victim).real_dice for blow in hits)
            pending = Pending(tuple(hits), self.card)
            return Outcome(with_pending(table, pending, None if real else roller), tuple(entries))
        table, begun = turn_moves.end_turn(table)
        return Outcome(table, (*entries, *begun))


class PlayDice(BoutMove):
    attack: Play
    defence: Play

    def roll(self, table: Table, roller: Roller) -> Outcome[Table]:
        bout, attacker, defender = self.bout(table)
        exchange = resolve_exchange(bout, self.attack, self.defence)
        entry = _struck(
            table,
            (attacker, self.attack, bout.attacker.attack_target),
            (defender, self.defence, bout.defender.defence_target),
            result_of(exchange, self.attack),
        )
        table = _after(table, (attacker, defender), bout, exchange.bout)
        return self.finished(table, _hits(exchange, attacker, defender), [entry], roller)


class PlayOnslaught(BoutMove):
    """A berserker without the advantage: the rest of the round at once."""

    onslaught: Onslaught
    answer: Answer

    def roll(self, table: Table, roller: Roller) -> Outcome[Table]:
        bout, foe, berserker = self.bout(table)
        exchange = resolve_onslaught(bout, self.onslaught, self.answer)
        own, other = bout.sides
        entries: list[Entry] = [
            _struck(
                table,
                (berserker, strike, other.attack_target),
                (foe, parry, own.defence_target),
                "parried" if parry else "hit",
            )
            for strike, parry in zip(self.onslaught.strikes, self.answer.parries, strict=True)
        ]
        entries += [
            _struck(table, (foe, strike, own.attack_target), (berserker, (), 0), "hit")
            for strike in self.answer.strikes
        ]
        if exchange.advantage_passed:
            entries.append(Noted("advantage", logged_name(table.card(berserker.card))))
        entries = entries or [_struck(table, (foe, (), 0), (berserker, (), 0), "nothing")]
        table = _after(table, (foe, berserker), bout, exchange.bout)
        return self.finished(table, _hits(exchange, foe, berserker), entries, roller)


class StrikeAside(BoutMove):
    """The holder of the advantage sends a strike at another of those who attack them."""

    attack: Play
    foe: Id

    def roll(self, table: Table, roller: Roller) -> Outcome[Table]:
        bout, attacker, defender = self.bout(table)
        others = [each.card for each in fighters.attackers(table, attacker.card)]
        if self.foe not in others or self.foe == defender.card:
            raise Refusal("no_foe", _("Choose an opponent who can fight."))
        left, striker = outnumbered.strike_aside(bout, self.attack), bout.attacker
        tempo = max(attacker.manoeuvres.tempo, defender.manoeuvres.tempo)
        table = _after(table, (attacker, defender), bout, left)
        strike = _Strike(attacker, striker.fighter, striker.attack_target, self.attack)
        table, hits, entry = strike.against_own_dice(table, self.foe, tempo, roller)
        return self.finished(table, hits, [entry], roller)


class StrikeFromFlank(BoutMove):
    """An opponent outside the bout plays all its strikes, which takes the rest of its round."""

    strikes: tuple[Play, ...]

    def roll(self, table: Table, roller: Roller) -> Outcome[Table]:
        fighter = fighters.actor(table, self.card)
        flank = bouts.flank_of(table, fighter)
        if not fighter.turn.rolled:
            raise Refusal("not_rolled", _("Roll the melee dice first."))
        check_legal(self.strikes, flank.options())
        hits: list[Blow] = []
        entries: list[Entry] = []
        for play in self.strikes:
            strike = _Strike(fighter, flank.striker, flank.target, play)
            table, through, entry = strike.against_free_dice(
                table, flank.victim.card, flank.opponents, flank.tempo, roller
            )
            hits += through
            entries.append(entry)
        missed = _struck(table, (fighter, (), 0), (flank.victim, (), 0), "nothing")
        ability = bouts.ability(table.card(self.card))
        fighter = fighters.after_spending(fighter, ability, melee.spent(*self.strikes))
        segments = running(table.fight).segments_left
        unplayed = melee.without(fighter.turn.dice, *self.strikes)
        table = turn_moves.occupied(table, fighter.in_turn(dice=unplayed), segments, _STRIKING)
        return self.finished(table, hits, entries or [missed], roller)


class _Strike:
    def __init__(self, fighter: Fighter, numbers: melee.Fighter, target: int, play: Play) -> None:
        self.fighter, self.numbers, self.target, self.play = fighter, numbers, target, play

    def against_free_dice(
        self, table: Table, victim_id: str, opponents: int, tempo: int, roller: Roller
    ) -> tuple[Table, list[Blow], Entry]:
        victim, card = fighters.fighter_of(table, victim_id), table.card(victim_id)
        defender, free = bouts.numbers(table, victim), outnumbered.FreeDefence(0, ())
        if not defender.berserk:
            faces = roller.throw(len(self.play), _("Free dice: {name}").format(name=name_of(card)))
            free = outnumbered.free_defence(defender, self.play, faces, opponents, tempo=tempo)
        return self._answered(table, victim, defender, free)

    def against_own_dice(
        self, table: Table, victim_id: str, tempo: int, roller: Roller
    ) -> tuple[Table, list[Blow], Entry]:
        """The foe's 3d20 of this round. What it defends with, it cannot strike with."""
        victim, card = fighters.fighter_of(table, victim_id), table.card(victim_id)
        defender, answer = bouts.numbers(table, victim), outnumbered.FreeDefence(0, ())
        if not defender.berserk:
            faces = victim.turn.dice
            if not victim.turn.rolled:
                faces = roller.throw(DICE, _("Melee dice: {name}").format(name=name_of(card)))
            answer = outnumbered.own_defence(defender, self.play, faces, tempo=tempo)
            victim = victim.in_turn(rolled=True, dice=melee.without(faces, answer.dice))
        return self._answered(table, victim, defender, answer)

    def _answered(
        self, table: Table, victim: Fighter, defender: melee.Fighter, free: outnumbered.FreeDefence
    ) -> tuple[Table, list[Blow], Entry]:
        card = table.card(victim.card)
        parried = bool(free.dice) and free.parried
        victim = fighters.after_spending(victim, bouts.ability(card), free.spent)
        entry = _struck(
            table,
            (self.fighter, self.play, self.target),
            (victim, free.dice, free.target),
            "parried" if parried else "hit",
        )
        blow = _blow(melee.landed(0, self.numbers, self.play, defender), victim)
        return turn_moves.with_fighters(table, victim), [] if parried else [blow], entry


def result_of(exchange: Exchange, attack: Play) -> StrikeResult:
    if exchange.advantage_passed:
        return "advantage"
    if exchange.blows:
        return "hit"
    if exchange.bout.opening:
        return "opening"
    return "parried" if melee.succeeds(attack) else "nothing"


def _blow(landed: melee.Blow, victim: Fighter) -> Blow:
    numbers = tuple(hit.number for hit in landed.hits) if len(landed.hits) > 1 else ()
    return replace(blows.blow_of(victim.card, landed.hit), numbers=numbers)


def _hits(exchange: Exchange, *sides: Fighter) -> list[Blow]:
    return [_blow(each, sides[1 - each.striker]) for each in exchange.blows]


def _after(table: Table, sides: tuple[Fighter, Fighter], before: Bout, after: Bout) -> Table:
    """Both have spent their dice, their points and as many segments."""
    for index, fighter in enumerate(sides):
        was, left = before.sides[index], after.sides[index]
        ability = bouts.ability(table.card(fighter.card))
        fighter = fighters.after_spending(fighter, ability, was.pool - left.pool)
        attacks = after.advantage == index
        fighter = replace(fighter, advantage=attacks).in_turn(
            dice=left.faces, opening=after.opening and not attacks
        )
        table = turn_moves.occupied(table, fighter, len(was.faces) - len(left.faces), _STRIKING)
    return table


def _struck(
    table: Table,
    attack: tuple[Fighter, Play, int],
    defence: tuple[Fighter, Play, int],
    result: StrikeResult,
) -> Struck:
    (striker, strike, target), (victim, parry, defence_target) = attack, defence
    return Struck(
        logged_name(table.card(striker.card)),
        logged_name(table.card(victim.card)),
        result,
        tuple(die.face for die in strike),
        target,
        tuple(die.face for die in parry),
        defence_target,
        melee.spent(strike),
        melee.spent(parry),
    )
