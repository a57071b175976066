"""Rolls made on a phone, what the GM's device does with them, and asking a phone to defend."""

from msgspec.structs import replace

from ashneon.core.dice import Dice
from ashneon.core.log import logged_name
from ashneon.core.model import Id, Model, Name
from ashneon.core.moves import Move, Outcome
from ashneon.core.refusal import Refusal
from ashneon.core.words import _
from ashneon.games.cyberpunk.character.entries import Noted
from ashneon.games.cyberpunk.fight.attack.moves import aimed, held, planned, refused
from ashneon.games.cyberpunk.health.moves import Stabilise
from ashneon.games.cyberpunk.model.fight import Challenge, FaceOrNone, Pending
from ashneon.games.cyberpunk.model.table import Table
from ashneon.games.cyberpunk.model.throws import Exchange, Recipe, Throw
from ashneon.games.cyberpunk.rolls.choices import (
    AttackChoice,
    AttackPlan,
    Called,
    PoolChoice,
    PoolSize,
    WeaponOrUsual,
    as_called,
    best_defence,
    cannot_attack,
    defence_recipe,
    read_faces,
    side_recipe,
)
from ashneon.games.cyberpunk.rolls.entries import DieRolled, SideRolled
from ashneon.games.cyberpunk.rolls.moves import throw_for, throw_side
from ashneon.play.fight.model import running
from ashneon.play.seat.model import Target
from ashneon.play.seat.moves import Request, SeatRoll


class SentPool(Model):
    """A phone's choices, with its faces or counts. The GM's own card gives the recipe."""

    choice: PoolChoice
    dice: PoolSize
    typed: bool = False

    def choice_of(self, card: str) -> PoolChoice:
        return replace(self.choice, card=card)

    def throw(self, recipe: Recipe, dice: Dice) -> Throw:
        choice = self.choice
        if recipe.dice != self.dice:
            reason = _("Your card has changed since that roll. Roll again, or tell the GM.")
            raise Refusal("other_pool", reason)
        if choice.mine != "counts":
            pool = read_faces(recipe, choice.faces)
            if not choice.mine or pool is None or pool.sixes_left:
                raise Refusal("too_few_dice", _("This roll needs more dice than were entered."))
        return replace(throw_for(recipe, choice, dice), typed=self.typed, sent=True)


class RollToCall(SeatRoll[Table]):
    """With a `turn`, a live phone sends it instead."""

    pool: PoolChoice
    weapon: WeaponOrUsual = 0
    defence: Name = ""
    turn: Name = ""
    target: Target = Target()

    def play(self, table: Table, dice: Dice) -> Outcome[Table]:
        recipe, weapon = side_recipe(table, self.pool, self.weapon, self.defence)
        if weapon and (refusal := cannot_attack(table, weapon)):
            raise refusal
        return Outcome(table, (SideRolled(throw_for(recipe, self.pool, dice), weapon),))

    def request(self, outcome: Outcome[Table]) -> Request[Table] | None:
        rolled, choice = outcome.entries[0], self.pool
        if not (self.turn and isinstance(rolled, SideRolled)):
            return None
        throw = rolled.throw
        if throw.faces:
            faces = "".join(map(str, throw.faces + throw.rerolls))
            choice = replace(choice, mine="faces", faces=faces)
        pool = SentPool(choice, throw.recipe.dice, throw.typed)
        if rolled.weapon is None:
            return SendDefence(pool, self.defence, card=choice.card, turn=self.turn)
        return SendAttack(pool, rolled.weapon.id, self.target, card=choice.card, turn=self.turn)


class SendAttack(Request[Table]):
    """One of the GM's cards defends at once. One of the party is asked to."""

    pool: SentPool
    weapon: Name
    """Its id; empty for bare hands."""
    target: Target

    def play(self, table: Table, dice: Dice) -> Outcome[Table]:
        fight, card = running(table.fight), table.card(self.card)
        if fight.acting != card.id or fight.spent or card.state != "up":
            raise Refusal("no_turn", _("You have no turn to attack in. Ask the GM."))
        if table.waiting_hit() or fight.challenge:
            raise Refusal("attack_pending", _("The GM has another attack to finish first."))
        target, arms = self.target.card_in(table), [each.id for each in card.arms]
        if target.id == card.id or target.state == "dead":
            raise Refusal("target_gone", _("That target is no longer there. Choose another."))
        if self.weapon not in arms:
            raise Refusal("gone", _("That is no longer on this table."))
        own = self.pool.choice_of(card.id)
        choice = AttackChoice(own, PoolChoice(target.id), arms.index(self.weapon))
        plan = planned(table, choice)
        attack, table = self.pool.throw(plan.attack, dice), aimed(table, plan, choice)
        if not target.secret:
            return _challenged(
                replace(table, fight=running(table.fight).spend(card.id)), plan, attack
            )
        exchange = Exchange(plan.weapon, attack, throw_for(plan.defence, choice.defence, dice))
        return held(table, Pending(exchange, target.id, card.id))


def _challenged(table: Table, plan: AttackPlan, attack: Throw) -> Outcome[Table]:
    fight, attacker, target = running(table.fight), plan.attacker, plan.target
    if attacker is None or target is None:
        raise Refusal("gone", _("That is no longer on this table."))
    for card in (attacker, target):
        fight.position(card)  # refuses someone who is not in the fight
    challenge = Challenge(attacker.id, target.id, plan.weapon, attack, plan.defence.extra)
    table = replace(table, fight=replace(fight, challenge=challenge), pending=None)
    return Outcome(table, (Noted("defence_asked", logged_name(target)),))


class AskDefence(Move[Table]):
    choice: AttackChoice

    def play(self, table: Table, dice: Dice) -> Outcome[Table]:
        if table.challenge:
            raise Refusal("attack_pending", _("Finish the attack that is already rolled first."))
        plan, side = planned(table, self.choice), self.choice.attack
        attack = throw_side(table, plan.attack, side, dice) if side.mine else Throw(plan.attack)
        return _challenged(aimed(table, plan, self.choice), plan, attack)


def _open(table: Table) -> Challenge:
    if table.challenge is None:
        raise Refusal("no_attack", _("This attack has already been dealt with."))
    return table.challenge


def _defended(table: Table, challenge: Challenge, defence: Throw, dice: Dice) -> Outcome[Table]:
    attack = challenge.attack
    if not (attack.sent or attack.typed):
        attack = throw_for(attack.recipe, PoolChoice(), dice)
    exchange = Exchange(challenge.weapon, attack, defence)
    return held(table, Pending(exchange, challenge.target, challenge.attacker))


def usual_defence(table: Table, challenge: Challenge) -> Recipe:
    skill = best_defence(table, table.card(challenge.target), challenge.weapon.skill)
    return defence_recipe(table, PoolChoice(challenge.target, extra=challenge.extra), skill)


class SendDefence(Request[Table]):
    pool: SentPool
    skill: Name

    def play(self, table: Table, dice: Dice) -> Outcome[Table]:
        challenge = _open(table)
        allowed = table.rulings.defences(challenge.weapon.skill)
        if challenge.target != self.card or self.skill not in allowed:
            raise Refusal("not_asked", _("That is not the defence that the GM asks for."))
        recipe = defence_recipe(table, self.pool.choice_of(self.card), self.skill)
        return _defended(table, challenge, self.pool.throw(recipe, dice), dice)


class DefendHere(Move[Table]):
    """The GM rolls in the phone's place, or takes what the player has `called` out."""

    called: Called | None = None

    def play(self, table: Table, dice: Dice) -> Outcome[Table]:
        challenge, called = _open(table), self.called
        recipe = usual_defence(table, challenge)
        throw = (
            throw_for(recipe, PoolChoice(), dice) if called is None else as_called(recipe, called)
        )
        return _defended(table, challenge, throw, dice)


class WithdrawChallenge(Move[Table]):
    def play(self, table: Table, dice: Dice) -> Outcome[Table]:
        challenge = _open(table)
        attack = challenge.attack
        entry = (
            Noted("attack_discarded", attack.recipe.who)
            if attack.sent
            else Noted("defence_unasked", logged_name(table.card(challenge.target)))
        )
        table = replace(table, fight=replace(running(table.fight), challenge=None))
        return Outcome(refused(table, challenge.attacker, attack), (entry,))


class SendStabilising(Request[Table]):
    """The GM's device rolls the die, unless `face` is a real one's."""

    face: FaceOrNone = 0

    def play(self, table: Table, dice: Dice) -> Outcome[Table]:
        running(table.fight).position(table.card(self.card))
        return Stabilise(self.card, self.face).play(table, dice)


class RollDieToCall(Move[Table]):
    card: Id

    def play(self, table: Table, dice: Dice) -> Outcome[Table]:
        return Outcome(table, (DieRolled(logged_name(table.card(self.card)), dice.roll(6)),))
