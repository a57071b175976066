"""Closing in, manoeuvres, the turn's dice and flight."""

from msgspec.structs import replace

from ashneon.core.dice import Dice
from ashneon.core.log import Entry, logged_name
from ashneon.core.model import Id, find, name_of
from ashneon.core.moves import Move, Outcome
from ashneon.core.refusal import Refusal
from ashneon.core.words import _
from ashneon.games.neuroshima.checks.penalties import spent_by
from ashneon.games.neuroshima.effects.sources import after_spending
from ashneon.games.neuroshima.fight import fighters
from ashneon.games.neuroshima.fight.entries import (
    Acted,
    Initiatives,
    MeleeRolled,
    Noted,
    Scored,
    Thrown,
)
from ashneon.games.neuroshima.fight.hits import blows
from ashneon.games.neuroshima.fight.hits.pending_moves import with_pending
from ashneon.games.neuroshima.fight.melee import bouts, pairing
from ashneon.games.neuroshima.fight.order import turn_moves
from ashneon.games.neuroshima.fight.order.initiative_moves import initiative_label, score_of
from ashneon.games.neuroshima.fight.real_dice_moves import Roller, RollingMove
from ashneon.games.neuroshima.gear import changes, queries
from ashneon.games.neuroshima.model.fight import (
    MAX_TIE_ROLLS,
    Charge,
    Fighter,
    Manoeuvres,
    Pending,
    Task,
)
from ashneon.games.neuroshima.model.table import Table
from ashneon.games.neuroshima.rules.check import DICE, after_reroll, dice_to_reroll
from ashneon.games.neuroshima.rules.melee import sure_hit
from ashneon.games.neuroshima.rules.outnumbered import OPPONENTS
from ashneon.play.enemies.hiding import revealed
from ashneon.play.fight.model import CardOrNone, running


class CloseIn(RollingMove):
    """Two who meet roll for the advantage. A foe who is already fighting is attacked from aside."""

    card: Id
    foe: Id
    weapon: CardOrNone = ""
    charge: Charge = 0

    def roll(self, table: Table, roller: Roller) -> Outcome[Table]:
        fighter, foe = fighters.disengaged(table, self.card), fighters.fighter_of(table, self.foe)
        if foe.card == fighter.card or not fighters.is_able(table, foe):
            raise Refusal("no_foe", _("Choose an opponent who can fight."))
        others = [each for each in fighters.attackers(table, foe.card) if each.card != self.card]
        if len(others) >= OPPONENTS.high:
            reason = _("No more than five can attack {name} at once.")
            raise fighters.refusal(table, foe.card, "crowded", reason)
        if foe.task and foe.task.deed == "flight":
            reason = _("{name} is fleeing, and out of reach until the next round.")
            raise fighters.refusal(table, foe.card, "fleeing", reason)
        table = revealed(table, self.card, self.foe)
        card = table.card(self.card)
        if self.weapon and fighters.must_draw(
            card, find(queries.weapons(card.equipment), self.weapon)
        ):
            raise Refusal("not_drawn", _("This weapon is not in hand."))
        table = table.with_card(
            replace(card, equipment=changes.holding(card.equipment, self.weapon))
        )
        fighter = _facing(fighter, foe.card)
        if fighters.is_occupied(table, foe):
            joined = Noted("joins_melee", logged_name(card), logged_name(table.card(foe.card)))
            return Outcome(turn_moves.with_fighters(table, fighter), (joined,))
        table, dropped = pairing.interrupted(table, foe.card)
        foe = _facing(fighters.fighter_of(table, foe.card), fighter.card)
        won, scores = self._contest(table, roller)
        lost = Manoeuvres(charge_lost=0 if won else self.charge)
        fighter = replace(fighter, advantage=won, manoeuvres=lost)
        table = turn_moves.with_fighters(table, fighter, replace(foe, advantage=not won))
        winner = Noted("advantage", logged_name(table.card(self.card if won else self.foe)))
        table, begun = turn_moves.begin_turn(table)
        return Outcome(table, (scores, winner, *dropped, *begun))

    def _contest(self, table: Table, roller: Roller) -> tuple[bool, Initiatives]:
        sides = ((table.card(self.card), self.charge), (table.card(self.foe), 0))
        for attempt in range(1 + MAX_TIE_ROLLS):
            scored = []
            for card, charge in sides:
                again = _("A tie. Again: {name}").format(name=name_of(card))
                faces = (
                    roller.follow_up(DICE, again)
                    if attempt
                    else roller.throw(DICE, initiative_label(name_of(card)))
                )
                score = score_of(table, card, faces, "agility", bouts.ability(card), charge)
                scored.append(Scored(logged_name(card), score, faces))
            if scored[0].score != scored[1].score:
                break
        return scored[0].score >= scored[1].score, Initiatives(tuple(scored))


def _facing(fighter: Fighter, foe: str) -> Fighter:
    return pairing.facing(fighter.out_of_melee(), foe)


def _before_the_roll(table: Table, card: str) -> Fighter:
    fighters.unhindered(table)
    fighter = fighters.fighter_of(table, card)
    if fighters.foe_of(table, fighter) is None:
        raise fighters.refusal(table, card, "no_bout", _("{name} is not in melee."))
    if bouts.has_dice(table, fighter):
        raise Refusal("rolled", _("This is declared before the dice are rolled."))
    return fighter


class Declare(Move[Table]):
    card: Id
    manoeuvres: Manoeuvres

    def play(self, table: Table, dice: Dice) -> Outcome[Table]:
        fighter, card = _before_the_roll(table, self.card), table.card(self.card)
        declared = replace(self.manoeuvres, charge_lost=fighter.manoeuvres.charge_lost)
        if declared == fighter.manoeuvres:
            return Outcome(table)
        if declared.tempo and not fighter.advantage:
            raise Refusal("not_the_attacker", _("Only the attacker can raise the tempo."))
        if declared.tempo > bouts.numbers(table, fighter).ability:
            raise Refusal("tempo_too_high", _("The tempo cannot exceed the ability’s level."))
        if declared.full_defence and bouts.is_berserk(card, fighter):
            raise Refusal("berserk", _("A berserker never defends."))
        fighter = replace(fighter, manoeuvres=declared)
        bouts.numbers(table, fighter)  # refuses those that do not go together
        entry = Noted("manoeuvres", logged_name(card))
        return Outcome(turn_moves.with_fighters(table, fighter), (entry,))


class Yield(Move[Table]):
    """The attacker gives the advantage away."""

    card: Id

    def play(self, table: Table, dice: Dice) -> Outcome[Table]:
        attacker, defender = bouts.pair(table, _before_the_roll(table, self.card))
        calm = replace(attacker.manoeuvres, tempo=0)
        attacker = replace(attacker, advantage=False, manoeuvres=calm)
        table = turn_moves.with_fighters(table, attacker, replace(defender, advantage=True))
        return Outcome(table, (Noted("advantage", logged_name(table.card(defender.card))),))


class RollMelee(RollingMove):
    """A die for each segment left in the round, for both sides of a bout or for one who flanks."""

    card: Id

    def roll(self, table: Table, roller: Roller) -> Outcome[Table]:
        fighters.actor(table, self.card)
        thrown = []
        for side in yet_to_roll(table, self.card):
            table, dice = melee_dice(table, side, roller)
            thrown.append(dice)
        return Outcome(table, (MeleeRolled(tuple(thrown)),))


def yet_to_roll(table: Table, card: str) -> list[Fighter]:
    """The sides of the card's melee. One whose last foe has fallen keeps the dice that are left."""
    fighter = _before_the_roll(table, card)
    if not fighters.partner(table, fighter):
        bouts.flank_of(table, fighter)  # refuses someone whose foe must be met in a bout
    sides = bouts.pair(table, fighter) if fighters.partner(table, fighter) else (fighter,)
    return [each for each in sides if not each.turn.dice]


def melee_dice(table: Table, side: Fighter, roller: Roller) -> tuple[Table, Thrown]:
    card = table.card(side.card)
    label = _("Melee dice: {name}").format(name=name_of(card))
    faces = roller.throw(running(table.fight).segments_left, label)
    real, first = roller.real, faces
    counted = [each for each in bouts.factors(table, side) if each.counts(side.manoeuvres.switched)]
    more = 0
    if any(each.effect and each.effect.kind == "reroll" for each in counted):
        check = bouts.as_test(table, side, len(faces))
        more = min(len(faces), dice_to_reroll(check, bouts.padded(faces)))
    if more:
        again = roller.follow_up(more, _("A reroll: {name}").format(name=name_of(card)))
        faces = after_reroll(faces, again)
    table = table.with_card(after_spending(card, spent_by(counted, rerolled=bool(more))))
    side = replace(side, real_dice=real).in_turn(rolled=True, dice=faces, opening=False)
    thrown = Thrown(logged_name(card), faces, first if more else ())
    return turn_moves.with_fighters(table, side), thrown


class Flee(RollingMove):
    """Either side may, when the bout's turn comes. It takes the rest of the round."""

    card: Id

    def roll(self, table: Table, roller: Roller) -> Outcome[Table]:
        fighter, fight = _before_the_roll(table, self.card), running(table.fight)
        foe = next(each for each in bouts.pair(table, fighter) if each.card != self.card)
        fighters.actor(table, foe.card if fight.acting == foe.card else self.card)
        card = table.card(self.card)
        (face,) = roller.throw(1, _("Where is {name} hit?").format(name=name_of(card)))
        blow = blows.blow_of(self.card, sure_hit(bouts.numbers(table, foe), face))
        table = _parted(table, self.card)
        runner = replace(fighters.fighter_of(table, self.card), pace="sprint", cover="none")
        flight = Task("flight", 0, landed=True)
        table = turn_moves.occupied(
            table, runner.in_turn(sprinted=True), fight.segments_left, flight
        )
        table = turn_moves.occupied(table, fighters.fighter_of(table, foe.card), 1, flight)
        entry: Entry = Acted(logged_name(card), "flight", detail=str(face))
        return Outcome(with_pending(table, Pending((blow,), fight.acting), roller), (entry,))


class EndMelee(Move[Table]):
    """The GM parts a fighter from everyone, at no price."""

    card: Id

    def play(self, table: Table, dice: Dice) -> Outcome[Table]:
        fighters.unhindered(table)
        entry = Noted("melee_ended", logged_name(table.card(self.card)))
        table, begun = turn_moves.begin_turn(_parted(table, self.card))
        return Outcome(table, (entry, *begun))


def _parted(table: Table, card: str) -> Table:
    """A foe who has other attackers keeps the advantage for them."""
    left = (replace(each, foe="") for each in fighters.attackers(table, card))
    changed = [each if _is_beset(table, each, card) else each.out_of_melee() for each in left]
    return turn_moves.with_fighters(
        table, fighters.fighter_of(table, card).out_of_melee(), *changed
    )


def _is_beset(table: Table, fighter: Fighter, leaving: str) -> bool:
    return any(each.card != leaving for each in fighters.attackers(table, fighter.card))
