"""What a phone rolls, and what it may ask the GM's device to play for its character."""

from typing import Annotated

from msgspec.structs import replace

from ashneon.core.dice import Dice, throw
from ashneon.core.log import logged_name
from ashneon.core.model import Id, Name, find, within
from ashneon.core.moves import Outcome
from ashneon.core.refusal import Refusal
from ashneon.core.span import Span
from ashneon.core.words import _
from ashneon.games.neuroshima.checks.entries import FightDice
from ashneon.games.neuroshima.fight import fighters
from ashneon.games.neuroshima.fight.actions.moves import Act
from ashneon.games.neuroshima.fight.entries import MeleeRolled
from ashneon.games.neuroshima.fight.hits.moves import ChangeHit
from ashneon.games.neuroshima.fight.hits.pending_moves import waiting
from ashneon.games.neuroshima.fight.melee.moves import (
    CloseIn,
    Declare,
    Flee,
    melee_dice,
    yet_to_roll,
)
from ashneon.games.neuroshima.fight.order.moves import RULES
from ashneon.games.neuroshima.fight.real_dice_moves import Roller
from ashneon.games.neuroshima.fight.seat.asked import unanswered
from ashneon.games.neuroshima.fight.seat.held_moves import held_attack, hold, roller_for
from ashneon.games.neuroshima.fight.shooting.moves import Aim
from ashneon.games.neuroshima.fight.shooting.shots import Shooter
from ashneon.games.neuroshima.fight.simple import attacks
from ashneon.games.neuroshima.model.fight import (
    SEEDS,
    AttackChoice,
    Charge,
    Deed,
    Faces,
    Fighter,
    HeldAttack,
    Manoeuvres,
    SentDice,
    ShotChoice,
    Switched,
    WoundTest,
)
from ashneon.games.neuroshima.model.table import Table
from ashneon.games.neuroshima.rules.check import DICE, SIDES
from ashneon.play.fight.model import CardOrNone, running
from ashneon.play.seat.model import Target
from ashneon.play.seat.moves import Request, SeatRoll


class SendAct(Request[Table]):
    deed: Deed
    weapon: CardOrNone = ""
    target: Target = Target()
    switched: Switched = ()

    def play(self, table: Table, dice: Dice) -> Outcome[Table]:
        target = self.target.card_in(table).id if self.deed == "sight" else ""
        return Act(self.card, self.deed, self.weapon, target, self.switched).play(table, dice)


class SendWait(Request[Table]):
    def play(self, table: Table, dice: Dice) -> Outcome[Table]:
        fighters.check_acting(table, self.card)
        return Outcome(*RULES.pass_turn(table, dice))


def _shot(table: Table, choice: ShotChoice, target: Target) -> ShotChoice:
    """A shot before turns begin is the GM's to allow."""
    return replace(choice, target=target.card_in(table).id, early=False)


class SendAim(Request[Table]):
    choice: ShotChoice
    target: Target

    def play(self, table: Table, dice: Dice) -> Outcome[Table]:
        return Aim(self.card, _shot(table, self.choice, self.target)).play(table, dice)


class SendManoeuvres(Request[Table]):
    manoeuvres: Manoeuvres

    def play(self, table: Table, dice: Dice) -> Outcome[Table]:
        fighter = _in_melee(table, self.card)
        declared = replace(self.manoeuvres, extra=fighter.manoeuvres.extra)
        return Declare(self.card, declared).play(table, dice)


class SendFlight(Request[Table]):
    def play(self, table: Table, dice: Dice) -> Outcome[Table]:
        _in_melee(table, self.card)
        return Flee(self.card).play(table, dice)


def _in_melee(table: Table, card: str) -> Fighter:
    """The fighter, if it is their melee's turn and their dice are yet to be rolled."""
    sides = yet_to_roll(table, running(table.fight).acting)
    fighter = next((each for each in sides if each.card == card), None)
    if fighter is None:
        raise _not_asked()
    return fighter


def _not_asked() -> Refusal:
    return Refusal("not_asked", _("That is not the roll that the GM asks for."))


class DiceRequest(Request[Table], kw_only=True):
    dice: SentDice = SentDice()

    def counted(self, count: int) -> SentDice:
        if len(self.dice.faces) != count:
            reason = _("The fight has changed since that roll. Roll again, or tell the GM.")
            raise Refusal("other_dice", reason)
        return self.dice


class SendShot(DiceRequest):
    """Of real dice, only the lowest is sent."""

    choice: ShotChoice
    target: Target

    def play(self, table: Table, dice: Dice) -> Outcome[Table]:
        choice = _shot(table, self.choice, self.target)
        plan = Shooter(table, fighters.disengaged(table, self.card)).plan(choice)
        sent = self.counted(1 if self.dice.real else plan.attempt.dice)
        held = HeldAttack(self.card, dice.roll(SEEDS.high), choice, dice=sent)
        return hold(table, held, "attack_held", self.card)


class SendAttack(DiceRequest):
    """In a simple fight. One of the party who is struck at is asked to defend."""

    choice: AttackChoice
    target: Target

    def play(self, table: Table, dice: Dice) -> Outcome[Table]:
        fighters.actor(table, self.card)
        foe = self.target.card_in(table)
        choice = replace(self.choice, target=foe.id, foe_switched=())
        is_melee = attacks.plan(table, table.card(self.card), choice).defender is not None
        asks = foe.id if is_melee and not foe.secret else ""
        seed, sent = dice.roll(SEEDS.high), self.counted(DICE)
        held = HeldAttack(self.card, seed, strike=choice, dice=sent, asks=asks)
        return hold(table, held, "attack_held", self.card)


class SendDefence(DiceRequest):
    switched: Switched = ()

    def play(self, table: Table, dice: Dice) -> Outcome[Table]:
        held = held_attack(table)
        if held.asks != self.card:
            raise _not_asked()
        strike = replace(held.strike, foe_switched=self.switched)
        held = replace(held, strike=strike, defence=self.counted(DICE), asks="")
        return hold(table, held, "defence_rolled", self.card)


class SendClosing(DiceRequest):
    """The dice are those for the advantage."""

    target: Target
    weapon: CardOrNone = ""
    charge: Charge = 0

    def play(self, table: Table, dice: Dice) -> Outcome[Table]:
        closing = CloseIn(self.card, self.target.card_in(table).id, self.weapon, self.charge)
        return closing.roll(table, roller_for(self.counted(DICE), dice))


class SendMeleeDice(DiceRequest):
    """A foe of the GM's rolls at once. The GM's screen then offers the best play of both."""

    def play(self, table: Table, dice: Dice) -> Outcome[Table]:
        fight, own = running(table.fight), _in_melee(table, self.card)
        foes = [each for each in yet_to_roll(table, fight.acting) if table.card(each.card).secret]
        table, first = melee_dice(table, own, roller_for(self.counted(fight.segments_left), dice))
        thrown = [first]
        for foe in foes:
            table, other = melee_dice(table, foe, Roller(dice))
            thrown.append(other)
        return Outcome(table, (MeleeRolled(tuple(thrown)),))


class SendPain(DiceRequest):
    hit: int

    def play(self, table: Table, dice: Dice) -> Outcome[Table]:
        asked = {(each.victim.id, hit): each for hit, each in unanswered(table, waiting(table))}
        landing = asked.get((self.card, self.hit))
        if landing is None:
            raise _not_asked()
        blow, sent = landing.blow, self.counted(DICE)
        faces = sent.faces + blow.pain.faces[DICE:]  # those of a reroll stay
        test = WoundTest(faces, sent.real, sent=True)
        return ChangeHit(landing.position, replace(blow, pain=test)).play(table, dice)


Sendable = SendShot | SendAttack | SendDefence | SendClosing | SendMeleeDice | SendPain


class RollFightDice(SeatRoll[Table]):
    """Real dice are given as `faces`. On a line, they go to the GM's device in what it `sends`."""

    card: Id
    count: Annotated[int, within(Span(1, DICE))]
    shot: bool = False
    stat: Name = ""
    faces: Faces = ()
    sends: Sendable | None = None

    def play(self, table: Table, dice: Dice) -> Outcome[Table]:
        who, faces = logged_name(find(table.cards, self.card)), self.faces
        rolled = FightDice(who, faces or throw(dice, self.count, SIDES), self.shot, self.stat)
        return Outcome(table, (rolled,))

    def request(self, outcome: Outcome[Table]) -> Request[Table] | None:
        rolled = outcome.entries[0]
        if self.sends is None or not isinstance(rolled, FightDice):
            return None
        return replace(self.sends, dice=SentDice(rolled.faces, bool(self.faces)))
