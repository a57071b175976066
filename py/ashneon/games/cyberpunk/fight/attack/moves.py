"""An attack is two steps: the roll, then the damage as the GM lets it stand."""

from msgspec.structs import replace

from ashneon.core.dice import Dice
from ashneon.core.log import Changed, logged_name
from ashneon.core.moves import Move, Outcome
from ashneon.core.refusal import Refusal
from ashneon.core.words import N_, _
from ashneon.games.cyberpunk.character.entries import Noted
from ashneon.games.cyberpunk.fight.order import turn_moves
from ashneon.games.cyberpunk.health.moves import with_health
from ashneon.games.cyberpunk.model.fight import Pending
from ashneon.games.cyberpunk.model.table import Table
from ashneon.games.cyberpunk.model.throws import Count, Exchange, Recipe, Throw
from ashneon.games.cyberpunk.rolls.choices import (
    AttackChoice,
    AttackPlan,
    PoolChoice,
    as_called,
    cannot_attack,
    plan_attack,
)
from ashneon.games.cyberpunk.rolls.entries import Attacked, Struck
from ashneon.games.cyberpunk.rolls.moves import throw_side
from ashneon.play.enemies.hiding import revealed
from ashneon.play.fight.moves import TurnMove


def _side(
    table: Table, recipe: Recipe, choice: PoolChoice, called: int | None, dice: Dice
) -> Throw:
    return throw_side(table, recipe, choice, dice) if called is None else as_called(recipe, called)


def _pending(table: Table) -> Pending:
    if table.pending is None:
        raise Refusal("no_attack", _("This attack has already been dealt with."))
    return table.pending


def planned(table: Table, choice: AttackChoice) -> AttackPlan:
    plan = plan_attack(table, choice)
    if table.waiting_hit():
        raise Refusal("attack_pending", _("Finish the attack that is already rolled first."))
    if refusal := cannot_attack(table, plan.weapon):
        raise refusal
    return plan


def aimed(table: Table, plan: AttackPlan, choice: AttackChoice) -> Table:
    """The attacker's next attack starts from this one's weapon and target."""
    if table.fight is None:
        return table
    order = tuple(
        replace(fighter, weapon=plan.weapon_index, target=choice.defence.card)
        if fighter.card == choice.attack.card
        else fighter
        for fighter in table.fight.order
    )
    return revealed(replace(table, fight=replace(table.fight, order=order)), choice.attack.card)


def held(table: Table, pending: Pending) -> Outcome[Table]:
    """Both sides are rolled, and the damage waits for the GM."""
    fight = table.fight and replace(table.fight.spend(pending.attacker), challenge=None)
    return Outcome(replace(table, fight=fight, pending=pending), (Attacked(pending.exchange),))


def refused(table: Table, attacker: str, attack: Throw) -> Table:
    """A phone whose attack the GM will not have gets its turn back."""
    fight = table.fight
    if fight and attack.sent and fight.acting == attacker and table.card(attacker).state == "up":
        return replace(table, fight=replace(fight, spent=False))
    return table


class RollAttack(Move[Table]):
    choice: AttackChoice

    def play(self, table: Table, dice: Dice) -> Outcome[Table]:
        choice = self.choice
        plan = planned(table, choice)
        exchange = Exchange(
            plan.weapon,
            _side(table, plan.attack, choice.attack, choice.called_attack, dice),
            _side(table, plan.defence, choice.defence, choice.called_defence, dice),
        )
        pending = Pending(exchange, plan.target.id if plan.target else "", choice.attack.card)
        return held(aimed(table, plan, choice), pending)


class SetDamage(Move[Table]):
    """In place of what the dice gave, until it is applied."""

    damage: Count

    def play(self, table: Table, dice: Dice) -> Outcome[Table]:
        pending = _pending(table)
        if pending.damage == self.damage:
            return Outcome(table)
        entry = Changed("", N_("Damage to apply"), pending.damage, self.damage)
        return Outcome(replace(table, pending=replace(pending, ruled=self.damage)), (entry,))


class ApplyDamage(Move[Table]):
    damage: Count

    def play(self, table: Table, dice: Dice) -> Outcome[Table]:
        pending = _pending(table)
        rolled = pending.exchange.blow.damage
        table = replace(table, pending=None)
        if not pending.target:
            return Outcome(table, (Struck("", self.damage, rolled),))
        card = table.card(pending.target)
        health = card.health.hurt(self.damage)
        struck = Struck(logged_name(card), self.damage, rolled, health.state, health.turns_left)
        return with_health(table, card, health, dice, struck)


class ApplyAndPass(TurnMove[Table]):
    """The damage and the next turn, as one step."""

    damage: Count

    def play(self, table: Table, dice: Dice) -> Outcome[Table]:
        self.check_turn(table)
        applied = ApplyDamage(self.damage).play(table, dice)
        table, passed = turn_moves.end_turn(applied.table, dice)
        return Outcome(table, applied.entries + passed)


class DiscardAttack(Move[Table]):
    """The roll stays in the log, and does no damage."""

    def play(self, table: Table, dice: Dice) -> Outcome[Table]:
        pending = _pending(table)
        entry = Noted("attack_discarded", pending.exchange.attack.recipe.who)
        table = refused(table, pending.attacker, pending.exchange.attack)
        return Outcome(replace(table, pending=None), (entry,))
