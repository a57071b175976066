"""What prepared encounters need of this game: its stat blocks, and its initiative."""

from msgspec.structs import replace

from ashneon.core.dice import Dice
from ashneon.core.model import Id, find
from ashneon.core.moves import Move, Outcome
from ashneon.games.cyberpunk.fight.enemies.moves import with_enemies
from ashneon.games.cyberpunk.fight.order import turn_moves
from ashneon.games.cyberpunk.model.card import StatBlock
from ashneon.games.cyberpunk.model.fight import Score
from ashneon.games.cyberpunk.model.table import Table
from ashneon.play.encounters.model import GroupSize
from ashneon.play.encounters.moves import add_group, beginning
from ashneon.play.fight.model import running


class AddGroup(Move[Table]):
    encounter: Id
    block: StatBlock
    count: GroupSize = 1

    def play(self, table: Table, dice: Dice) -> Outcome[Table]:
        return add_group(table, self.encounter, self.block, self.count)


class StartEncounter(Move[Table]):
    """Its enemies and `cards` start a fight, or join one. `typed` is as in `RollInitiative`."""

    encounter: Id
    cards: tuple[Id, ...] = ()
    typed: tuple[tuple[Id, Score], ...] = ()

    def play(self, table: Table, dice: Dice) -> Outcome[Table]:
        encounter = find(table.encounters, self.encounter)
        began = beginning(encounter)
        cards = [card for card in table.bystanders() if card.id in self.cards]
        for group in encounter.groups:
            table, enemies = with_enemies(table, group.block, group.count)
            cards += enemies
        table, entries = turn_moves.join(table, cards, dict(self.typed), dice)
        fight = replace(running(table.fight), encounter=encounter.id)
        return Outcome(replace(table, fight=fight), (began, *entries))
