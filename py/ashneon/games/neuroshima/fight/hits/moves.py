"""A waiting hit: the GM's changes to it, its tests, and its landing."""

from typing import Literal

from msgspec.structs import replace

from ashneon.core.dice import Dice
from ashneon.core.log import Entry, logged_name
from ashneon.core.model import Id, lookup, name_of
from ashneon.core.moves import Move, Outcome
from ashneon.core.refusal import Refusal
from ashneon.core.words import _
from ashneon.games.neuroshima.checks.entries import Tested
from ashneon.games.neuroshima.checks.rolls import rolled
from ashneon.games.neuroshima.effects.statuses import without_status
from ashneon.games.neuroshima.fight import fighters
from ashneon.games.neuroshima.fight.area.moves import knocked_down
from ashneon.games.neuroshima.fight.entries import Noted, Wounded
from ashneon.games.neuroshima.fight.hits import blows
from ashneon.games.neuroshima.fight.hits.blows import Landing, Trial
from ashneon.games.neuroshima.fight.hits.pending_moves import waiting, with_pending
from ashneon.games.neuroshima.fight.order import turn_moves
from ashneon.games.neuroshima.fight.real_dice_moves import Roller, RollingMove
from ashneon.games.neuroshima.fight.shooting.moves import paid_for
from ashneon.games.neuroshima.model.card import MAX_WOUNDS
from ashneon.games.neuroshima.model.fight import Blow, Pending, WoundTest
from ashneon.games.neuroshima.model.table import Table
from ashneon.games.neuroshima.rules.check import DICE
from ashneon.games.neuroshima.rules.hits import LIGHT, LOCATION_NUMBERS
from ashneon.play.conditions.entries import ConditionEnded
from ashneon.play.fight.contract import Step
from ashneon.play.fight.model import running
from ashneon.play.fight.moves import TurnMove

TestKind = Literal["pain", "faint"]


def _blow(table: Table, index: int) -> Blow:
    hits = waiting(table).blows
    if not 0 <= index < len(hits):
        raise Refusal("no_hit", _("No hit is waiting."))
    return hits[index]


def _changed(table: Table, index: int, blow: Blow) -> Outcome[Table]:
    pending = waiting(table)
    if blow == _blow(table, index):
        return Outcome(table)
    hits = (*pending.blows[:index], blow, *pending.blows[index + 1 :])
    entry = Noted("hit_changed", logged_name(table.card(blow.victim)))
    return Outcome(with_pending(table, replace(pending, blows=hits)), (entry,))


class EnterHit(RollingMove):
    """A hit from a blast, a fall or the like. A die locates it, and the GM sets the rest."""

    victim: Id

    def roll(self, table: Table, roller: Roller) -> Outcome[Table]:
        fighters.unhindered(table)
        victim = table.card(self.victim)
        (face,) = roller.throw(1, _("Where is {name} hit?").format(name=name_of(victim)))
        blow = Blow(victim.id, LIGHT, LOCATION_NUMBERS.clamp(face))
        entry = Noted("hit_entered", logged_name(victim))
        return Outcome(with_pending(table, Pending((blow,)), roller), (entry,))


class ChangeHit(Move[Table]):
    index: int
    blow: Blow

    def play(self, table: Table, dice: Dice) -> Outcome[Table]:
        if _blow(table, self.index).victim != self.blow.victim:
            raise Refusal("no_hit", _("No hit is waiting."))
        return _changed(table, self.index, self.blow)


class RollWoundTest(RollingMove):
    index: int
    kind: TestKind

    def roll(self, table: Table, roller: Roller) -> Outcome[Table]:
        blow = _blow(table, self.index)
        what = _("Pain test") if self.kind == "pain" else _("Staying conscious")
        label = f"{what}: {name_of(table.card(blow.victim))}"
        landings = blows.landings(table, waiting(table).blows)
        trial = next((getattr(x, self.kind) for x in landings if x.position == self.index), None)
        faces = roller.test(trial.setup.check, label) if trial else roller.throw(DICE, label)
        tested = replace(blow, **{self.kind: WoundTest(faces, roller.real)})
        return _changed(table, self.index, tested)


class ApplyHits(TurnMove[Table]):
    """Wounds, wear and the shot's rounds in one step. Tests still open get the app's dice."""

    def play(self, table: Table, dice: Dice) -> Outcome[Table]:
        self.check_turn(table)
        pending = waiting(with_pending(table, waiting(table), Roller(dice)))
        entries: list[Entry] = []
        hurt: set[str] = set()
        for landing in blows.landings(table, pending.blows):
            if len(landing.victim.wounds) > MAX_WOUNDS:
                reason = _("{name} cannot hold more wounds. Remove some, or discard the hit.")
                raise fighters.refusal(table, landing.victim.id, "list_full", reason)
            entries += _entries(landing, dice)
            table = landing.table
            if landing.wound:
                hurt.add(landing.victim.id)
        table = _emboldened(table, pending, hurt, entries)
        table = knocked_down(table, pending.knocked_down, entries)
        table, begun = _done(table, pending)
        return Outcome(table, (*(entries or [Noted("hit_discarded")]), *begun))


class DiscardHits(TurnMove[Table]):
    """Nobody is hurt, but the attack was made."""

    def play(self, table: Table, dice: Dice) -> Outcome[Table]:
        self.check_turn(table)
        table, begun = _done(table, waiting(table))
        return Outcome(table, (Noted("hit_discarded"), *begun))


def _emboldened(table: Table, pending: Pending, hurt: set[str], entries: list[Entry]) -> Table:
    """Whoever dealt a wound is no longer cowed. One whose own turn hurt them was hit by the foe."""
    acting = running(table.fight).fighter(pending.card) if hurt else None
    if acting is None:
        return table
    foe = acting.foe or (acting.attack.target if acting.attack else "")
    for card in table.everyone:
        dealt = (
            hurt - {card.id} if card.id == acting.card else card.id == foe and acting.card in hurt
        )
        if dealt and (status := lookup(card.conditions, "cowed")):
            table = table.with_card(without_status(card, status.id))
            entries.append(ConditionEnded(logged_name(card), status.name))
    return table


def _done(table: Table, pending: Pending) -> Step[Table]:
    table = replace(table, fight=replace(running(table.fight), pending=None))
    if pending.shot:
        table = paid_for(table, pending.card, pending.shot)
    return (
        turn_moves.after_attack(table, pending.shot)
        if pending.card
        else turn_moves.begin_turn(table)
    )


def _entries(landing: Landing, dice: Dice) -> list[Entry]:
    def tested(trial: Trial | None, test: WoundTest) -> list[Entry]:
        if trial is None or test.passed is not None:
            return []
        roll = rolled(trial.setup, dice, test.faces, open_test=False)
        return [Tested(replace(roll, real_dice=test.real))]

    who, wound, result = logged_name(landing.victim), landing.wound, landing.result
    hurt = Wounded(who, result.place, stopped=result.stopped, wear=result.wear)
    if wound:
        hurt = replace(hurt, grade=wound.grade, bruise=wound.bruise, penalty=wound.penalty)
    entries = [
        hurt,
        *tested(landing.pain, landing.blow.pain),
        *tested(landing.faint, landing.blow.faint),
    ]
    if wound and fighters.condition(landing.victim) == "dead":
        entries.append(Noted("killed", who))
    elif landing.faint and not landing.faint.passed:
        entries.append(Noted("knocked_out", who))
    return entries
