"""Enemies in numbered groups, and the templates that they are made from."""

from typing import Annotated

from msgspec.structs import replace

from ashneon.core.dice import Dice
from ashneon.core.log import logged_name
from ashneon.core.model import Name, check_room, new_id, within
from ashneon.core.moves import Move, Outcome
from ashneon.core.words import _
from ashneon.games.cyberpunk.character.entries import Noted
from ashneon.games.cyberpunk.fight.order import turn_moves
from ashneon.games.cyberpunk.model.card import Card, StatBlock
from ashneon.games.cyberpunk.model.table import Table
from ashneon.play.encounters.model import GROUP_SIZE
from ashneon.play.enemies.templates import (
    name_range,
    numbered_names,
    with_template,
    without_template,
)


class AddEnemies(Move[Table]):
    """They join a running fight at once."""

    block: StatBlock
    count: Annotated[int, within(GROUP_SIZE)]

    def play(self, table: Table, dice: Dice) -> Outcome[Table]:
        table, group = with_enemies(table, self.block, self.count)
        table, entries = turn_moves.join(table, group, {}, dice) if table.fight else (table, ())
        names = name_range([card.name for card in group])
        return Outcome(table, (Noted("enemies_added", names), *entries))


def with_enemies(table: Table, block: StatBlock, count: int) -> tuple[Table, list[Card]]:
    check_room(len(table.cards) + count)
    names = numbered_names(block.name or _("Enemy"), count, (card.name for card in table.cards))
    group = [block.card(new_id(), name) for name in names]
    return replace(table, cards=(*table.cards, *group)), group


class DeleteEnemies(Move[Table]):
    def play(self, table: Table, dice: Dice) -> Outcome[Table]:
        enemies = {card.id: logged_name(card) for card in table.cards if card.enemy}
        deleted = Noted("enemies_deleted", str(len(enemies)), ", ".join(enemies.values()))
        table, entries = turn_moves.forget(table, enemies, dice)
        party = tuple(card for card in table.cards if not card.enemy)
        return Outcome(replace(table, cards=party), (deleted, *entries))


class SaveTemplate(Move[Table]):
    block: StatBlock

    def play(self, table: Table, dice: Dice) -> Outcome[Table]:
        templates = with_template(table.templates, self.block)
        saved = Noted("template_saved", self.block.name)
        return Outcome(replace(table, templates=templates), (saved,))


class DeleteTemplate(Move[Table]):
    name: Name

    def play(self, table: Table, dice: Dice) -> Outcome[Table]:
        deleted = Noted("template_deleted", self.name)
        return Outcome(
            replace(table, templates=without_template(table.templates, self.name)), (deleted,)
        )
