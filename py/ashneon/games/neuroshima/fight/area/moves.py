"""A blast, suppressive fire, and getting over either."""

from collections.abc import Iterable
from typing import Annotated

from msgspec.structs import replace

from ashneon.core.dice import Dice
from ashneon.core.log import Entry, logged_name
from ashneon.core.model import MAX_CARDS, Id, at_most, lookup, name_of
from ashneon.core.moves import Outcome
from ashneon.core.refusal import Refusal
from ashneon.core.words import _
from ashneon.games.neuroshima.checks.choices import Setup
from ashneon.games.neuroshima.checks.entries import Tested
from ashneon.games.neuroshima.effects.entries import StatusGiven
from ashneon.games.neuroshima.effects.statuses import timed, with_status, without_status
from ashneon.games.neuroshima.fight import fighters
from ashneon.games.neuroshima.fight.entries import Noted
from ashneon.games.neuroshima.fight.hits import blows
from ashneon.games.neuroshima.fight.hits.pending_moves import with_pending
from ashneon.games.neuroshima.fight.order import turn_moves
from ashneon.games.neuroshima.fight.real_dice_moves import Roller, RollingMove
from ashneon.games.neuroshima.fight.shooting import shots
from ashneon.games.neuroshima.fight.shooting.moves import paid_for
from ashneon.games.neuroshima.gear import queries
from ashneon.games.neuroshima.model.card import Card, Status
from ashneon.games.neuroshima.model.fight import (
    MAX_BLOWS,
    Blow,
    Fighter,
    Fired,
    Metres,
    Pending,
    ShotChoice,
)
from ashneon.games.neuroshima.model.gear import Ranged
from ashneon.games.neuroshima.model.table import Table
from ashneon.games.neuroshima.rules import blast
from ashneon.games.neuroshima.rules.ladder import Difficulty
from ashneon.games.neuroshima.rules.nerves import NERVES_ABILITY
from ashneon.games.neuroshima.rules.shooting import Shot
from ashneon.play.conditions.entries import ConditionEnded
from ashneon.play.fight.model import running
from ashneon.play.fight.moves import TurnMove

Distances = Annotated[dict[Id, Metres], at_most(MAX_CARDS)]
Victims = Annotated[tuple[Id, ...], at_most(MAX_CARDS)]


def reach(fighter: Fighter, kind: blast.GrenadeKind, metres: int) -> blast.Blast:
    return blast.blast_at(kind, metres, prone=fighter.posture == "prone")


def _floored(table: Table, card: Card, status: Status, entries: list[Entry]) -> Table:
    """Prone and under the status, with whatever they were doing broken off."""
    table, dropped = turn_moves.broken_off(table, fighters.fighter_of(table, card.id))
    if not running(table.fight).simple:
        fighter = replace(fighters.fighter_of(table, card.id), posture="prone", pace="", sighted="")
        table = turn_moves.with_fighters(table, fighter.in_turn(prepared=0))
    entries += (StatusGiven(logged_name(card), status), *dropped)
    return table.with_card(with_status(card, status))


def knocked_down(table: Table, victims: Iterable[str], entries: list[Entry]) -> Table:
    for victim in victims:
        fighter = running(table.fight).fighter(victim)
        if fighter and fighters.is_able(table, fighter):
            card = table.card(victim)
            status = Status(fighters.KNOCKED_DOWN, _("Knocked down"), blast.KNOCKED_DOWN)
            table = _floored(table, card, timed(table, card, status, "fight", 1), entries)
    return table


class Explode(RollingMove):
    """Every victim's wounds wait for the GM together. It takes nobody's turn."""

    kind: blast.GrenadeKind
    metres: Distances

    def roll(self, table: Table, roller: Roller) -> Outcome[Table]:
        fighters.unhindered(table)
        if not self.metres:
            raise Refusal("nobody", _("Choose at least one fighter."))
        hits: list[Blow] = []
        down: list[str] = []
        for victim, metres in self.metres.items():
            felt = reach(fighters.fighter_of(table, victim), self.kind, metres)
            hits += self._blows(table.card(victim), felt, roller)
            down += [victim] * felt.knocked_down
        if len(hits) > MAX_BLOWS:
            reason = _("At most {limit} hits can wait at once. Take the victims in two steps.")
            raise Refusal("too_many_hits", reason.format(limit=MAX_BLOWS))
        entries: list[Entry] = [Noted("blast")]
        if hits:
            pending = Pending(tuple(hits), knocked_down=tuple(down))
            return Outcome(with_pending(table, pending, roller), tuple(entries))
        table, begun = turn_moves.begin_turn(knocked_down(table, down, entries))
        return Outcome(table, (*entries, *begun))

    def _blows(self, victim: Card, felt: blast.Blast, roller: Roller) -> list[Blow]:
        def throw(count: int, places: bool) -> tuple[int, ...]:
            label = _("Where is {name} hit?") if places else _("Fragments: {name}")
            throwing = roller.follow_up if places and felt.fragments else roller.throw
            return throwing(count, label.format(name=name_of(victim)))

        return [blows.blow_of(victim.id, hit) for hit in blast.blast_hits(felt, throw)]


class Suppress(TurnMove[Table]):
    """A full burst from the gun in hand, which wounds nobody and pins its `victims` for a round."""

    card: Id
    victims: Victims

    def play(self, table: Table, dice: Dice) -> Outcome[Table]:
        self.check_turn(table)
        fighter, card = fighters.disengaged(table, self.card), table.card(self.card)
        gun = queries.in_hand(card.equipment)
        if not (table.rulings.suppressive_fire and isinstance(gun, Ranged)):
            raise Refusal("no_such_action", _("That takes a gun in hand, and the table’s ruling."))
        if not self.victims or self.card in self.victims:
            raise Refusal("nobody", _("Choose at least one fighter."))
        # It is refused as a full burst is, but may be laid on someone who is behind cover.
        target = replace(fighters.fighter_of(table, self.victims[0]), hidden=False)
        choice = ShotChoice(target.card, gun.id, 0, "full_burst")
        plan = shots.Shooter(turn_moves.with_fighters(table, target), fighter).plan(choice)
        assert isinstance(plan.attempt, Shot)
        entries: list[Entry] = [Noted("suppresses", logged_name(card))]
        for victim in map(table.card, self.victims):
            status = timed(
                table, victim, Status(fighters.SUPPRESSED, _("Pinned down")), "rounds", 1
            )
            table = _floored(table, victim, status, entries)
        fired = Fired(choice, 1, 0, plan.ability, 0, plan.attempt.rounds, plan.after)
        table, begun = turn_moves.end_turn(paid_for(table, self.card, fired))
        return Outcome(table, (*entries, *begun))


def recovery(table: Table, fighter: Fighter) -> tuple[Status, Setup] | None:
    """What the fighter may try to get over now, and the test that does it."""
    card = table.card(fighter.card)
    if (
        status := lookup(card.conditions, fighters.KNOCKED_DOWN)
    ) and not fighter.turn.tried_to_recover:
        return status, blows.check_of(table, card, "build", None, Difficulty.NORMAL)
    if (status := lookup(card.conditions, fighters.SUPPRESSED)) and not fighters.foe_of(
        table, fighter
    ):
        return status, blows.check_of(table, card, "character", NERVES_ABILITY, Difficulty.HARD)
    return None


class Recover(RollingMove):
    """From being knocked down it is free, once a round. From being pinned it takes the segment."""

    card: Id

    def roll(self, table: Table, roller: Roller) -> Outcome[Table]:
        fighter, card = fighters.actor(table, self.card), table.card(self.card)
        found = recovery(table, fighter)
        if found is None:
            raise Refusal("nothing_to_try", _("There is no such test to make now."))
        status, setup = found
        roll = roller.tested(card, setup)
        entries: list[Entry] = [Tested(roll)]
        if roll.passed:
            table = table.with_card(without_status(card, status.id))
            entries.append(ConditionEnded(logged_name(card), status.name))
        if status.id == fighters.KNOCKED_DOWN:
            tried = fighter.in_turn(tried_to_recover=True)
            return Outcome(turn_moves.with_fighters(table, tried), tuple(entries))
        table, begun = turn_moves.end_turn(table)
        return Outcome(table, (*entries, *begun))
