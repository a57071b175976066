"""Reading a fight: who can act, what a turn's pool still holds, and who is in whose melee."""

from typing import Literal

from ashneon.core.model import lookup
from ashneon.core.refusal import Refusal
from ashneon.core.words import _
from ashneon.games.neuroshima.checks.penalties import level_now, weigh
from ashneon.games.neuroshima.health.wounds import mortal_danger
from ashneon.games.neuroshima.model.card import Card
from ashneon.games.neuroshima.model.enemies import Enemy, nature_of
from ashneon.games.neuroshima.model.fight import Fight, Fighter
from ashneon.games.neuroshima.model.gear import Melee, Ranged
from ashneon.games.neuroshima.model.table import Table
from ashneon.games.neuroshima.rules.character import Attribute
from ashneon.games.neuroshima.rules.turn import IN_TURN, turn_pool
from ashneon.play.enemies.hiding import public_name
from ashneon.play.fight.model import running

Condition = Literal["unhurt", "hurt", "badly_hurt", "dying", "out", "dead"]
SUPPRESSED, KNOCKED_DOWN = "suppressed", "knocked_down"
"""The ids of their statuses."""
# With a critical wound's weight, a character can do nothing until given first aid.
_DOWN = ("dying", "dead")


def condition(card: Card, out: bool = False) -> Condition:
    if not card.wounds:
        return "out" if out else "unhurt"
    if isinstance(card, Enemy):
        harm = card.harm
        peril, grave = "dead" if harm.dead else "none", 3 * harm.weight >= harm.limit
    else:
        peril = mortal_danger(card)
        grave = any(wound.grade in ("heavy", "critical") for wound in card.wounds)
    if peril == "dead":
        return "dead"
    if out:
        return "out"
    if peril == "dying":
        return "dying"
    return "badly_hurt" if grave else "hurt"


def is_able(table: Table, fighter: Fighter) -> bool:
    return not fighter.out and condition(table.card(fighter.card)) not in _DOWN


def able(table: Table) -> set[str]:
    """The fighters who take turns."""
    up = {fighter.card for fighter in running(table.fight).order if not fighter.out}
    return {card.id for card in table.everyone if card.id in up and condition(card) not in _DOWN}


def fighter_of(table: Table, card: str) -> Fighter:
    fight = running(table.fight)
    return fight.order[fight.position(table.card(card))]


def unhindered(table: Table) -> Fight:
    """The fight, unless a hit or a held attack is waiting."""
    fight = running(table.fight)
    if fight.held:
        raise Refusal("attack_waits", _("Apply or refuse the attack that is waiting first."))
    if fight.pending:
        raise Refusal("hit_waits", _("Apply or discard the hit first."))
    return fight


def check_acting(table: Table, card: str) -> None:
    if unhindered(table).acting != card:
        raise refusal(table, card, "not_acting", _("It is not the turn of {name}."))


def actor(table: Table, card: str) -> Fighter:
    """The fighter, if it is their turn and they are free to use it."""
    fighter = fighter_of(table, card)
    check_acting(table, card)
    if not is_able(table, fighter):
        raise refusal(table, card, "cannot_act", _("{name} cannot act."))
    if fighter.task:
        raise refusal(table, card, "busy", _("{name} is in the middle of another action."))
    return fighter


def disengaged(table: Table, card: str) -> Fighter:
    """The same, for a move of the tactical fight that cannot be made from within a bout."""
    fighter = actor(table, card)
    if running(table.fight).simple:
        raise Refusal("simple_fight", _("A simple fight has no such action."))
    if partner(table, fighter):
        raise refusal(table, card, "in_melee", _("{name} is in melee, and must flee it first."))
    if is_suppressed(table, card):
        raise refusal(table, card, "suppressed", _("{name} is pinned down, and can only crawl."))
    return fighter


def is_suppressed(table: Table, card: str) -> bool:
    return lookup(table.card(card).conditions, SUPPRESSED) is not None


def refusal(table: Table, card: str, code: str, reason: str) -> Refusal:
    """By the cover name, since a player's phone is told why its request was refused."""
    return Refusal(code, reason.format(name=public_name(table.card(card))))


def opponents_first(table: Table, card: str) -> list[Fighter]:
    """Everyone else who is alive, the other side first."""
    enemies = {enemy.id for enemy in table.enemies}
    alive = {each.id for each in table.everyone if condition(each) != "dead"} - {card}
    others = (each for each in running(table.fight).order if each.card in alive)
    return sorted(others, key=lambda each: ((each.card in enemies) == (card in enemies), each.out))


def penalty(card: Card, attribute: Attribute) -> int:
    return weigh(card, attribute, None, doing=()).check.penalty


def points_left(card: Card, fighter: Fighter, ability: str, level: int | None = None) -> int:
    """A further ability has its share only if those before it kept within theirs.

    `level` is the ability's under the effects on this roll.
    """
    spent = dict(fighter.turn.spent)
    used = len({*spent, ability})
    if used > IN_TURN.high:
        return 0
    levels = {each: level_now(card, each) for each in spent}
    levels[ability] = level_now(card, ability) if level is None else level
    left = {each: turn_pool(levels[each], used) - spent.get(each, 0) for each in levels}
    return left[ability] if min(left.values()) >= 0 else 0


def after_spending(fighter: Fighter, ability: str, points: int) -> Fighter:
    spent = dict(fighter.turn.spent)
    spent[ability] = spent.get(ability, 0) + points
    return fighter.in_turn(spent=tuple(spent.items())) if points else fighter


def foe_of(table: Table, fighter: Fighter) -> Fighter | None:
    """Whom the fighter attacks in melee, while both can."""
    foe = running(table.fight).fighter(fighter.foe) if fighter.foe else None
    return foe if foe and is_able(table, foe) and is_able(table, fighter) else None


def partner(table: Table, fighter: Fighter) -> Fighter | None:
    """The other side of the fighter's bout."""
    foe = foe_of(table, fighter)
    return foe if foe and foe.foe == fighter.card else None


def is_occupied(table: Table, fighter: Fighter) -> bool:
    """Whether a newcomer's strikes would meet only free dice."""
    task = fighter.task
    if task and task.ends >= running(table.fight).clock:
        draws_in_melee = task.deed == "draw" and task.target
        if task.deed in ("surprise", "melee") or draws_in_melee:
            return True
    return partner(table, fighter) is not None


def flanked(table: Table, fighter: Fighter) -> Fighter | None:
    """Whom the fighter attacks from outside a bout."""
    foe = foe_of(table, fighter)
    return foe if foe and foe.foe != fighter.card and is_occupied(table, foe) else None


def attackers(table: Table, card: str) -> list[Fighter]:
    order = running(table.fight).order
    return [each for each in order if each.foe == card and is_able(table, each)]


def has_fight_tab(table: Table) -> bool:
    return table.rulings.fights or table.fight is not None


def standing_opponents(table: Table, card: str) -> list[Fighter]:
    standing = able(table)
    return [each for each in opponents_first(table, card) if each.card in standing]


def is_before_turns(table: Table, fighter: Fighter) -> bool:
    """Whether nobody has had a turn yet, so that the fighter may still take one shot first."""
    fight = running(table.fight)
    if fight.clock > 1 or fighter.ambushed or fighter.turn.shot_early:
        return False
    passed = (each for each in fight.order if each.card in fight.done)
    return all(each.ambushed or not is_able(table, each) for each in passed)


def must_draw(card: Card, weapon: Ranged | Melee) -> bool:
    """A beast's or a machine's weapons are part of it."""
    return not weapon.held and nature_of(card).kind == "person"
