"""This game's part in the shared fight: its `FightRules`, and its own moves on the order."""

from collections.abc import Sequence

from msgspec.structs import replace

from ashneon.core.dice import Dice
from ashneon.core.log import logged_name
from ashneon.core.model import NAME_LENGTH, Id
from ashneon.core.moves import Move, Outcome
from ashneon.games.neuroshima.fight import fighters
from ashneon.games.neuroshima.fight.enemies import stat_blocks
from ashneon.games.neuroshima.fight.entries import Acted, Noted
from ashneon.games.neuroshima.fight.hits.moves import ApplyHits
from ashneon.games.neuroshima.fight.hits.pending_moves import with_pending
from ashneon.games.neuroshima.fight.order import initiative_moves, turn_moves
from ashneon.games.neuroshima.fight.order.initiative_moves import Opening
from ashneon.games.neuroshima.fight.real_dice_moves import Roller, RollingMove
from ashneon.games.neuroshima.fight.shooting.moves import paid_for
from ashneon.games.neuroshima.health.wounds import new_wound
from ashneon.games.neuroshima.model.card import Card
from ashneon.games.neuroshima.model.enemies import Enemy, StatBlock
from ashneon.games.neuroshima.model.fight import WOUND_GRADES, Blow, Fighter, Pending
from ashneon.games.neuroshima.model.table import Table
from ashneon.games.neuroshima.rules.check import SIDES
from ashneon.games.neuroshima.rules.hits import LOCATION_NUMBERS, grade_of
from ashneon.play.encounters.model import Entrance, GroupSize
from ashneon.play.encounters.moves import start_encounter
from ashneon.play.enemies.moves import add_enemies
from ashneon.play.enemies.templates import name_range
from ashneon.play.fight.contract import FightRules, Step, set_rules
from ashneon.play.fight.entries import Aftermath
from ashneon.play.fight.model import placed, running
from ashneon.play.fight.moves import Join, roll_initiative


class Joining(RollingMove, kw_only=True):
    opening: Opening = Opening()

    def join(self, roller: Roller) -> Join[Table]:
        return lambda table, cards: initiative_moves.join(table, cards, roller, self.opening)


class RollInitiative(Joining):
    cards: tuple[Id, ...]

    def roll(self, table: Table, roller: Roller) -> Outcome[Table]:
        return roll_initiative(table, self.cards, self.join(roller))


class AddEnemies(Joining):
    block: StatBlock
    count: GroupSize
    entrance: Entrance = Entrance()

    def roll(self, table: Table, roller: Roller) -> Outcome[Table]:
        return add_enemies(table, self.block, self.count, self.entrance, self.join(roller))


class StartEncounter(Joining):
    encounter: Id
    cards: tuple[Id, ...] = ()

    def roll(self, table: Table, roller: Roller) -> Outcome[Table]:
        return start_encounter(table, self.encounter, self.cards, self.join(roller))


class SetOut(Move[Table]):
    """Unconscious, surrendered or otherwise done with, and back."""

    card: Id
    out: bool

    def play(self, table: Table, dice: Dice) -> Outcome[Table]:
        fighter = replace(fighters.fighter_of(table, self.card), out=self.out)
        table, begun = turn_moves.begin_turn(turn_moves.with_fighters(table, fighter))
        who = logged_name(table.card(self.card))
        return Outcome(table, (Noted("knocked_out" if self.out else "came_round", who), *begun))


class BreakOff(Move[Table]):
    card: Id

    def play(self, table: Table, dice: Dice) -> Outcome[Table]:
        fighters.unhindered(table)
        table, dropped = turn_moves.broken_off(table, fighters.fighter_of(table, self.card))
        table, begun = turn_moves.begin_turn(table)
        return Outcome(table, (*dropped, *begun))


def _pass_turn(table: Table, dice: Dice) -> Step[Table]:
    fighter = fighters.fighter_of(table, running(table.fight).acting)
    who = logged_name(table.card(fighter.card))
    entry = Acted(who, fighter.task.deed) if fighter.task else Noted("waits", who)
    table = turn_moves.with_fighters(table, replace(fighter, task=None, pace=""))
    table, begun = turn_moves.end_turn(table)
    return table, (entry, *begun)


def _turn_given(table: Table) -> Step[Table]:
    entry = Noted("acts_now", logged_name(table.card(running(table.fight).acting)))
    table, begun = turn_moves.begin_turn(table)
    return table, (entry, *begun)


def _with_enemies(table: Table, block: StatBlock, names: list[str]) -> Table:
    group = (stat_blocks.new_enemy(block, name, name_range(names)[-NAME_LENGTH:]) for name in names)
    return replace(table, enemies=(*table.enemies, *group))


def _wounded(card: Card, harm: int) -> Card:
    grade = grade_of(WOUND_GRADES.clamp(harm))
    return replace(card, wounds=(new_wound(grade, "torso", True),)) if grade else card


def _hurt(table: Table, cards: Sequence[str], harm: int, dice: Dice) -> Step[Table]:
    """A wound of that grade each, whatever their armour. A die locates it."""
    grade = WOUND_GRADES.clamp(harm)
    hits = tuple(
        Blow(card, grade, LOCATION_NUMBERS.clamp(dice.roll(SIDES)), grade=grade, unarmoured=True)
        for card in cards
    )
    table, entries, _card = ApplyHits().play(with_pending(table, Pending(hits)), dice)
    return table, (
        *(Noted("hit_entered", logged_name(table.card(each))) for each in cards),
        *entries,
    )


def _aftermath(table: Table) -> Aftermath:
    fight = running(table.fight)
    cards = [(table.card(each.card), each) for each in (*fight.order, *fight.away)]
    down = (card for card, each in cards if not fighters.is_able(table, each))
    return Aftermath(
        tuple(card.id for card in down if isinstance(card, Enemy)),
        tuple(
            (logged_name(card), each.fired)
            for card, each in cards
            if each.fired and not card.secret
        ),
    )


def _before_end(table: Table) -> Table:
    """A hit that was not applied is dropped, but its rounds were fired."""
    pending = running(table.fight).pending
    return paid_for(table, pending.card, pending.shot) if pending and pending.shot else table


RULES: FightRules[Table, Card, Fighter] = FightRules(
    block=StatBlock,
    ready_blocks=stat_blocks.ready_blocks,
    noted=Noted,
    candidates=lambda table: [card for card in table.everyone if card.creation is None],
    is_enemy=lambda card: isinstance(card, Enemy),
    is_expected=lambda card: fighters.condition(card) != "dead",
    able=fighters.able,
    with_enemies=_with_enemies,
    as_card=lambda table, block, name: stat_blocks.as_card(stat_blocks.new_enemy(block, name)),
    wounded=_wounded,
    hurt=_hurt,
    aftermath=_aftermath,
    without_enemies=lambda table, gone, dice: turn_moves.settle(
        replace(table, enemies=tuple(each for each in table.enemies if each.id not in gone))
    ),
    settle=lambda table, dice: turn_moves.begin_turn(table),
    pass_turn=_pass_turn,
    turn_given=_turn_given,
    rescored=lambda others, fighter, score, dice: placed(
        others, [replace(fighter, scores=(score,))], lambda each: each.rank
    ),
    before_end=_before_end,
    check_free=fighters.unhindered,
)
set_rules(Table, RULES)
