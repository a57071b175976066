"""Enemies: making, changing and deleting them, their templates, and their own two rolls."""

from msgspec.structs import asdict, replace

from ashneon.core.dice import Dice, RealDice
from ashneon.core.log import Changed, Entry, logged_name
from ashneon.core.model import NAME_LENGTH, Id, Name, check_room, find, name_of, without
from ashneon.core.moves import Move, Outcome
from ashneon.core.words import N_, _
from ashneon.games.neuroshima.character import stats
from ashneon.games.neuroshima.character.entries import WoundChanged
from ashneon.games.neuroshima.checks.entries import Tested
from ashneon.games.neuroshima.checks.moves import rolled
from ashneon.games.neuroshima.fight import fighters
from ashneon.games.neuroshima.fight.enemies import stat_blocks
from ashneon.games.neuroshima.fight.entries import Noted, Provoked
from ashneon.games.neuroshima.fight.hits import blows
from ashneon.games.neuroshima.fight.order import initiative_moves, turn_moves
from ashneon.games.neuroshima.fight.real_dice_moves import Roller, RollingMove
from ashneon.games.neuroshima.model.card import Card
from ashneon.games.neuroshima.model.enemies import Enemy, StatBlock
from ashneon.games.neuroshima.model.table import Table
from ashneon.games.neuroshima.rules.check import DICE
from ashneon.games.neuroshima.rules.enemies import BERSERK_ABILITY, BERSERK_DIFFICULTY, is_provoked
from ashneon.play.encounters.model import GroupSize
from ashneon.play.enemies.templates import (
    name_range,
    numbered_names,
    with_template,
    without_template,
)


def with_enemies(table: Table, block: StatBlock, count: int) -> tuple[Table, list[Enemy]]:
    check_room(len(table.everyone) + count)
    taken = (card.name for card in table.everyone)
    names = numbered_names(block.name or _("Enemy"), count, taken)
    group = [stat_blocks.new_enemy(block, name, name_range(names)[-NAME_LENGTH:]) for name in names]
    return replace(table, enemies=(*table.enemies, *group)), group


class AddEnemies(RollingMove):
    """They join a running fight at once."""

    block: StatBlock
    count: GroupSize

    def roll(self, table: Table, roller: Roller) -> Outcome[Table]:
        table, group = with_enemies(table, self.block, self.count)
        entries: tuple[Entry, ...] = ()
        if table.fight:
            table, entries = initiative_moves.join(table, group, roller, initiative_moves.Opening())
        return Outcome(table, (Noted("enemies_added", group[0].group), *entries))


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


class DeleteEnemies(Move[Table]):
    """One, or without a `card` all of them."""

    card: str = ""

    def play(self, table: Table, dice: Dice) -> Outcome[Table]:
        gone = (find(table.enemies, self.card),) if self.card else table.enemies
        deleted = Noted("enemies_deleted", str(len(gone)), ", ".join(map(logged_name, gone)))
        left = without(table.enemies, self.card) if self.card else ()
        table, entries = turn_moves.settle(replace(table, enemies=left))
        return Outcome(table, (deleted, *entries))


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
        fields = {name: getattr(enemy, name) for name in Card.__struct_fields__}
        cards = (*table.cards, Card(**fields))
        table = replace(table, cards=cards, enemies=without(table.enemies, enemy.id))
        table, begun = turn_moves.settle(table)
        return Outcome(table, (Noted("made_ally", logged_name(enemy)), *begun))


class SaveTemplate(Move[Table]):
    block: StatBlock

    def play(self, table: Table, dice: Dice) -> Outcome[Table]:
        saved = replace(table, templates=with_template(table.templates, self.block))
        return Outcome(saved, (Noted("template_saved", self.block.name),))


class DeleteTemplate(Move[Table]):
    name: Name

    def play(self, table: Table, dice: Dice) -> Outcome[Table]:
        kept = replace(table, templates=without_template(table.templates, self.name))
        return Outcome(kept, (Noted("template_deleted", self.name),))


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
        faces = roller.throw(DICE, f"{stats.label(BERSERK_ABILITY)}: {name_of(card)}")
        roll = replace(rolled(setup, RealDice(()), faces, False), real_dice=roller.real)
        if not roll.passed:
            return Outcome(table, (Tested(roll),))
        table = turn_moves.with_fighters(table, replace(fighter, berserk=True))
        return Outcome(table, (Tested(roll), Noted("berserk", logged_name(card))))
