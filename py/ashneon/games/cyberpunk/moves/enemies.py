"""Enemies in numbered groups, and the templates that they are made from."""

from collections.abc import Iterable
from typing import Annotated

from msgspec.structs import replace

from ashneon.core.dice import Dice
from ashneon.core.encounters import GROUP_SIZE
from ashneon.core.log import logged_name
from ashneon.core.model import NAME_LENGTH, Name, check_room, new_id, within
from ashneon.core.moves import Move, Outcome
from ashneon.core.refusal import Refusal
from ashneon.core.words import _
from ashneon.games.cyberpunk.model.card import Card, StatBlock
from ashneon.games.cyberpunk.model.entries import Noted
from ashneon.games.cyberpunk.model.table import MAX_TEMPLATES, Table
from ashneon.games.cyberpunk.moves import turns

NUMBER_DIGITS = 4


def numbered_names(name: str, count: int, taken: Iterable[str]) -> list[str]:
    """Number only names that clash, going on from the highest number in use."""
    names = set(taken)
    stem = name[: NAME_LENGTH - NUMBER_DIGITS - 2]
    numbers = [1] if name in names else []
    for other in names:
        head, _space, tail = other.rpartition(" ")
        if head == stem and tail.isdecimal() and len(tail) <= NUMBER_DIGITS:
            numbers.append(int(tail))
    if count == 1 and not numbers:
        return [name]
    first = max(numbers, default=0) + 1
    return [f"{stem} {number}" for number in range(first, first + count)]


class AddEnemies(Move[Table]):
    """They join a running fight at once."""

    block: StatBlock
    count: Annotated[int, within(GROUP_SIZE)]

    def play(self, table: Table, dice: Dice) -> Outcome[Table]:
        table, group = with_enemies(table, self.block, self.count)
        table, entries = turns.join(table, group, {}, dice) if table.fight else (table, ())
        names = name_range([card.name for card in group])
        return Outcome(table, (Noted("enemies_added", names), *entries))


def with_enemies(table: Table, block: StatBlock, count: int) -> tuple[Table, list[Card]]:
    check_room(len(table.cards) + count)
    names = numbered_names(block.name or _("Enemy"), count, (card.name for card in table.cards))
    group = [block.card(new_id(), name) for name in names]
    return replace(table, cards=(*table.cards, *group)), group


def name_range(names: list[str]) -> str:
    return names[0] if len(names) == 1 else f"{names[0]}–{names[-1].rpartition(' ')[2]}"


class DeleteEnemies(Move[Table]):
    def play(self, table: Table, dice: Dice) -> Outcome[Table]:
        enemies = {card.id: logged_name(card) for card in table.cards if card.enemy}
        deleted = Noted("enemies_deleted", str(len(enemies)), ", ".join(enemies.values()))
        table, entries = turns.forget(table, enemies, dice)
        party = tuple(card for card in table.cards if not card.enemy)
        return Outcome(replace(table, cards=party), (deleted, *entries))


def _without(table: Table, name: str) -> tuple[StatBlock, ...]:
    return tuple(block for block in table.templates if block.name != name)


class SaveTemplate(Move[Table]):
    """It replaces a saved template of the same name."""

    block: StatBlock

    def play(self, table: Table, dice: Dice) -> Outcome[Table]:
        if not self.block.name:
            raise Refusal("no_name", _("Type a name first."))
        templates = (*_without(table, self.block.name), self.block)
        if len(templates) > MAX_TEMPLATES:
            reason = _("A table holds at most {limit} templates.").format(limit=MAX_TEMPLATES)
            raise Refusal("too_many_templates", reason)
        saved = Noted("template_saved", self.block.name)
        return Outcome(replace(table, templates=templates), (saved,))


class DeleteTemplate(Move[Table]):
    name: Name

    def play(self, table: Table, dice: Dice) -> Outcome[Table]:
        deleted = Noted("template_deleted", self.name)
        return Outcome(replace(table, templates=_without(table, self.name)), (deleted,))
