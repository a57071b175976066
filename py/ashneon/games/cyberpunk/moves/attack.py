"""An attack is two steps: the roll, then the damage as the GM lets it stand."""

from msgspec.structs import replace

from ashneon.core.dice import Dice
from ashneon.core.model import name_of
from ashneon.core.moves import Move, Outcome
from ashneon.core.refusal import Refusal
from ashneon.core.words import _
from ashneon.games.cyberpunk.model.choices import (
    AttackChoice,
    PoolChoice,
    as_counted,
    plan_attack,
    unfinished_attack,
)
from ashneon.games.cyberpunk.model.entries import Attacked, Struck
from ashneon.games.cyberpunk.model.fight import Pending
from ashneon.games.cyberpunk.model.table import Table
from ashneon.games.cyberpunk.model.throws import Count, Exchange, Recipe, Throw
from ashneon.games.cyberpunk.moves.health import with_health
from ashneon.games.cyberpunk.moves.rolls import throw_for


def _side(recipe: Recipe, choice: PoolChoice, dice: Dice) -> Throw:
    """A typed result may come from any pool on another phone, so it is taken as given."""
    return as_counted(recipe, choice) if choice.mine else throw_for(recipe, choice, dice)


class RollAttack(Move[Table]):
    choice: AttackChoice

    def play(self, table: Table, dice: Dice) -> Outcome[Table]:
        plan = plan_attack(table, self.choice)
        if unfinished_attack(table, plan):
            raise Refusal("attack_pending", _("Finish the attack that is already rolled first."))
        exchange = Exchange(
            plan.weapon,
            _side(plan.attack, self.choice.attack, dice),
            _side(plan.defence, self.choice.defence, dice),
        )
        if fight := table.fight:
            order = tuple(
                replace(fighter, weapon=plan.weapon_index)
                if fighter.card == self.choice.attack.card
                else fighter
                for fighter in fight.order
            )
            table = replace(table, fight=replace(fight, order=order))
        pending = Pending(exchange, plan.target.id if plan.target else "")
        return Outcome(replace(table, pending=pending), (Attacked(exchange),))


class ApplyDamage(Move[Table]):
    damage: Count

    def play(self, table: Table, dice: Dice) -> Outcome[Table]:
        pending = table.pending
        if pending is None:
            raise Refusal("no_attack", _("This attack has already been dealt with."))
        rolled = pending.exchange.blow.damage
        table = replace(table, pending=None)
        if not pending.target:
            return Outcome(table, (Struck("", self.damage, rolled),))
        card = table.card(pending.target)
        health = card.health.hurt(self.damage)
        struck = Struck(name_of(card), self.damage, rolled, health.state, health.turns_left)
        return with_health(table, card, health, dice, struck)
