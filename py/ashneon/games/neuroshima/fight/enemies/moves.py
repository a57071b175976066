"""Changing an enemy or its side, and the two rolls that only enemies make."""

from msgspec.structs import asdict, replace

from ashneon.core.dice import Dice
from ashneon.core.log import Changed, logged_name
from ashneon.core.model import Id, find, name_of, without
from ashneon.core.moves import Move, Outcome
from ashneon.core.words import N_, _
from ashneon.games.neuroshima.character.entries import WoundChanged
from ashneon.games.neuroshima.checks.entries import Tested
from ashneon.games.neuroshima.fight import fighters
from ashneon.games.neuroshima.fight.enemies import stat_blocks
from ashneon.games.neuroshima.fight.entries import Noted, Provoked
from ashneon.games.neuroshima.fight.hits import blows
from ashneon.games.neuroshima.fight.order import turn_moves
from ashneon.games.neuroshima.fight.real_dice_moves import Roller, RollingMove
from ashneon.games.neuroshima.model.enemies import Enemy, StatBlock
from ashneon.games.neuroshima.model.table import Table
from ashneon.games.neuroshima.rules.enemies import BERSERK_ABILITY, BERSERK_DIFFICULTY, is_provoked
from ashneon.play.secrets.entries import OwnerChanged


class EditEnemy(Move[Table]):
    card: Id
    block: StatBlock

    def play(self, table: Table, dice: Dice) -> Outcome[Table]:
        old = find(table.enemies, self.card)
        new = stat_blocks.with_block(old, self.block)
        if new == old:
            return Outcome(table)
        table, begun = turn_moves.settle(table.with_card(new))
        return Outcome(table, (Changed(logged_name(new), N_("Stat block")), *begun))


class RemoveEnemyWound(Move[Table]):
    card: Id
    wound: Id

    def play(self, table: Table, dice: Dice) -> Outcome[Table]:
        enemy = find(table.enemies, self.card)
        wound = find(enemy.wounds, self.wound)
        healed = replace(enemy, wounds=without(enemy.wounds, wound.id))
        entry = WoundChanged(logged_name(enemy), wound.grade, wound.place, wound.penalty, 0)
        table, begun = turn_moves.settle(table.with_card(healed))
        return Outcome(table, (entry, *begun))


class MakeEnemy(Move[Table]):
    """Nothing on the card is lost, so `MakeAlly` gives it back whole."""

    card: Id

    def play(self, table: Table, dice: Dice) -> Outcome[Table]:
        card = find(table.cards, self.card)
        enemy = replace(Enemy(card.id), **asdict(card))
        table = replace(table, cards=without(table.cards, card.id), enemies=(*table.enemies, enemy))
        table, begun = turn_moves.settle(table)
        return Outcome(table, (Noted("made_enemy", logged_name(card)), *begun))


class MakeAlly(Move[Table]):
    card: Id

    def play(self, table: Table, dice: Dice) -> Outcome[Table]:
        enemy = find(table.enemies, self.card)
        cards = (*table.cards, stat_blocks.as_card(enemy))
        table = replace(table, cards=cards, enemies=without(table.enemies, enemy.id))
        table, begun = turn_moves.settle(table)
        return Outcome(table, (OwnerChanged(logged_name(enemy), enemy.gm), *begun))


class RollAggression(RollingMove):
    card: Id

    def roll(self, table: Table, roller: Roller) -> Outcome[Table]:
        enemy = find(table.enemies, self.card)
        (face,) = roller.throw(1, f"{_('Aggression')}: {name_of(enemy)}")
        level = enemy.nature.aggression
        return Outcome(
            table, (Provoked(logged_name(enemy), face, level, is_provoked(level, face)),)
        )


class RollBerserk(RollingMove):
    """A person who passes stays berserk until the fight ends."""

    card: Id

    def roll(self, table: Table, roller: Roller) -> Outcome[Table]:
        card, fighter = table.card(self.card), fighters.fighter_of(table, self.card)
        setup = blows.check_of(table, card, "character", BERSERK_ABILITY, BERSERK_DIFFICULTY)
        roll = roller.tested(card, setup)
        if not roll.passed:
            return Outcome(table, (Tested(roll),))
        table = turn_moves.with_fighters(table, replace(fighter, berserk=True))
        return Outcome(table, (Tested(roll), Noted("berserk", logged_name(card))))
