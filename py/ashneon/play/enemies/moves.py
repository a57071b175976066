"""Making and deleting enemies, and the templates that a table keeps for them."""

from ashneon.core.decoding import convert
from ashneon.core.dice import Dice
from ashneon.core.log import logged_name
from ashneon.core.model import Id, Name, Named, changed, check_room, find, touched
from ashneon.core.moves import Move, Outcome
from ashneon.core.refusal import Refusal
from ashneon.core.words import _
from ashneon.play.conditions.model import Bearer
from ashneon.play.encounters.model import Entrance
from ashneon.play.enemies.hiding import is_hidden, public_name
from ashneon.play.enemies.templates import MAX_TEMPLATES, name_range, numbered_names
from ashneon.play.fight.contract import Fighting, FightTable, rules_of
from ashneon.play.fight.entries import FightEvent
from ashneon.play.fight.model import CardOrNone
from ashneon.play.fight.moves import Join


def enemy_names(table: FightTable, block: Named, count: int) -> list[str]:
    return numbered_names(block.name or _("Enemy"), count, (card.name for card in table.everyone))


def with_group(
    table: Fighting, block: Named, count: int, entrance: Entrance
) -> tuple[Fighting, list[Bearer]]:
    check_room(len(table.everyone) + count)
    rules, cover = rules_of(table), entrance.cover_name
    larger = rules.with_enemies(table, block, enemy_names(table, block, count))
    taken = map(public_name, table.everyone)
    covers = numbered_names(cover, count, taken) if cover else [""] * count
    for card, name in zip(touched(larger.everyone, table.everyone), covers, strict=True):
        entering = changed(card, hidden=entrance.hidden, cover_name=name)
        larger = larger.with_card(
            rules.wounded(entering, entrance.harm) if entrance.harm else entering
        )
    return larger, touched(larger.everyone, table.everyone)


def add_enemies(
    table: Fighting, block: Named, count: int, entrance: Entrance, join: Join[Fighting]
) -> Outcome[Fighting]:
    """They join a running fight at once."""
    table, group = with_group(table, block, count, entrance)
    table, entries = join(table, group) if table.fight else (table, ())
    added = rules_of(table).noted("enemies_added", name_range([card.name for card in group]), "")
    return Outcome(table, (added, *entries))


class DeleteEnemies(Move[FightTable]):
    """One, or without a `card` all of them."""

    card: CardOrNone = ""

    def play(self, table: FightTable, dice: Dice) -> Outcome[FightTable]:
        rules = rules_of(table)
        enemies = [card for card in table.everyone if rules.is_enemy(card)]
        gone = [find(enemies, self.card)] if self.card else enemies
        deleted = rules.noted("enemies_deleted", str(len(gone)), ", ".join(map(logged_name, gone)))
        table, entries = rules.without_enemies(table, {card.id for card in gone}, dice)
        return Outcome(table, (deleted, *entries))


class Disguise(Move[FightTable]):
    card: Id
    hidden: bool
    cover_name: Name = ""

    def play(self, table: FightTable, dice: Dice) -> Outcome[FightTable]:
        rules = rules_of(table)
        old = find(filter(rules.is_enemy, table.everyone), self.card)
        new = changed(old, hidden=self.hidden, cover_name=self.cover_name)
        if new == old:
            return Outcome(table)
        event: FightEvent = "hidden" if self.hidden else "revealed" if is_hidden(old) else "renamed"
        return Outcome(table.with_card(new), (rules.noted(event, old.name, self.cover_name),))


class SaveTemplate(Move[FightTable]):
    """It replaces one of the same name. `block` is checked against the game's stat block."""

    block: object

    def play(self, table: FightTable, dice: Dice) -> Outcome[FightTable]:
        block = convert(self.block, rules_of(table).block)
        if not block.name:
            raise Refusal("no_name", _("Type a name first."))
        kept = (*(each for each in table.templates if each.name != block.name), block)
        if len(kept) > MAX_TEMPLATES:
            reason = _("A table holds at most {limit} templates.").format(limit=MAX_TEMPLATES)
            raise Refusal("too_many_templates", reason)
        saved = rules_of(table).noted("template_saved", block.name, "")
        return Outcome(changed(table, templates=kept), (saved,))


class DeleteTemplate(Move[FightTable]):
    name: Name

    def play(self, table: FightTable, dice: Dice) -> Outcome[FightTable]:
        kept = tuple(each for each in table.templates if each.name != self.name)
        deleted = rules_of(table).noted("template_deleted", self.name, "")
        return Outcome(changed(table, templates=kept), (deleted,))
