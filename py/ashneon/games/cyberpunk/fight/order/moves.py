"""This game's part in the shared fight: its `FightRules`, and the moves that roll initiative."""

from collections.abc import Collection, Sequence

from msgspec.structs import replace

from ashneon.core.dice import Dice
from ashneon.core.log import Entry, logged_name
from ashneon.core.model import Id, new_id
from ashneon.core.moves import Move, Outcome
from ashneon.games.cyberpunk.character.entries import Noted
from ashneon.games.cyberpunk.character.ready_made import enemies
from ashneon.games.cyberpunk.fight.order import turn_moves
from ashneon.games.cyberpunk.model.card import Card, StatBlock
from ashneon.games.cyberpunk.model.fight import Fighter, Score
from ashneon.games.cyberpunk.model.table import Table
from ashneon.games.cyberpunk.rolls.entries import Struck
from ashneon.play.encounters.model import Entrance, GroupSize
from ashneon.play.encounters.moves import start_encounter
from ashneon.play.enemies.moves import add_enemies
from ashneon.play.fight.contract import FightRules, Step, set_rules
from ashneon.play.fight.entries import Aftermath
from ashneon.play.fight.model import running
from ashneon.play.fight.moves import Join, roll_initiative


class Joining(Move[Table], kw_only=True):
    real_scores: tuple[tuple[Id, Score], ...] = ()
    """Initiative that was rolled with real dice."""

    def join(self, dice: Dice) -> Join[Table]:
        return lambda table, cards: turn_moves.join(table, cards, dict(self.real_scores), dice)


class RollInitiative(Joining):
    cards: tuple[Id, ...]

    def play(self, table: Table, dice: Dice) -> Outcome[Table]:
        return roll_initiative(table, self.cards, self.join(dice))


class AddEnemies(Joining):
    block: StatBlock
    count: GroupSize
    entrance: Entrance = Entrance()

    def play(self, table: Table, dice: Dice) -> Outcome[Table]:
        return add_enemies(table, self.block, self.count, self.entrance, self.join(dice))


class StartEncounter(Joining):
    encounter: Id
    cards: tuple[Id, ...] = ()

    def play(self, table: Table, dice: Dice) -> Outcome[Table]:
        return start_encounter(table, self.encounter, self.cards, self.join(dice))


def _with_enemies(table: Table, block: StatBlock, names: list[str]) -> Table:
    return replace(
        table, cards=(*table.cards, *(table.fitted(block.card(new_id(), name)) for name in names))
    )


def _without_enemies(table: Table, gone: Collection[str], dice: Dice) -> Step[Table]:
    table, entries = turn_moves.forget(table, gone, dice)
    return replace(table, cards=tuple(card for card in table.cards if card.id not in gone)), entries


def _wounded(card: Card, harm: int) -> Card:
    """It still stands."""
    return card.with_health(card.health.hurt(min(harm, card.boxes - 1)))


def _hurt(table: Table, cards: Sequence[str], harm: int, dice: Dice) -> Step[Table]:
    entries: list[Entry] = []
    for card in map(table.card, cards):
        health = card.health.hurt(harm)
        table = table.with_card(card.with_health(health))
        entries.append(Struck(logged_name(card), harm, harm, health.state, health.turns_left))
    table, turns = turn_moves.settle(table, dice)
    return table, (*entries, *turns)


def _aftermath(table: Table) -> Aftermath:
    fought = running(table.fight).named()
    fallen = (card for card in table.cards if card.enemy and card.state != "up")
    return Aftermath(tuple(card.id for card in fallen if card.id in fought))


RULES: FightRules[Table, Card, Fighter] = FightRules(
    block=StatBlock,
    ready_blocks=enemies,
    noted=Noted,
    candidates=lambda table: table.cards,
    is_enemy=lambda card: card.enemy,
    # The party's dying still need their turns. Fallen enemies belong to the last fight.
    is_expected=lambda card: card.state == "up" if card.enemy else card.state != "dead",
    able=Table.able,
    with_enemies=_with_enemies,
    as_card=lambda table, block, name: table.fitted(
        replace(block.card(new_id(), name), enemy=False)
    ),
    wounded=_wounded,
    hurt=_hurt,
    aftermath=_aftermath,
    without_enemies=_without_enemies,
    settle=turn_moves.settle,
    pass_turn=turn_moves.end_turn,
    turn_given=turn_moves.announce,
    rescored=lambda others, fighter, score, dice: turn_moves.ranked(
        others, [replace(fighter, score=score, die=0, roll_off=())], dice
    ),
    ties_parted=turn_moves.ties_parted,
    before_end=lambda table: replace(table, pending=None),
)
set_rules(Table, RULES)
