"""What prepared encounters need of this game: its stat blocks, and its initiative."""

from msgspec.structs import replace

from ashneon.core.dice import Dice
from ashneon.core.model import Id, find
from ashneon.core.moves import Move, Outcome
from ashneon.games.neuroshima.fight import fighters
from ashneon.games.neuroshima.fight.enemies.moves import with_enemies
from ashneon.games.neuroshima.fight.order.initiative_moves import Opening, join
from ashneon.games.neuroshima.fight.real_dice_moves import Roller, RollingMove
from ashneon.games.neuroshima.model.enemies import StatBlock
from ashneon.games.neuroshima.model.table import Table
from ashneon.play.encounters.model import GroupSize
from ashneon.play.encounters.moves import add_group, beginning
from ashneon.play.fight.model import running


class AddGroup(Move[Table]):
    encounter: Id
    block: StatBlock
    count: GroupSize = 1

    def play(self, table: Table, dice: Dice) -> Outcome[Table]:
        return add_group(table, self.encounter, self.block, self.count)


class StartEncounter(RollingMove):
    """Its enemies and `cards` start a fight, or join one."""

    encounter: Id
    cards: tuple[Id, ...] = ()
    opening: Opening = Opening()

    def roll(self, table: Table, roller: Roller) -> Outcome[Table]:
        encounter = find(table.encounters, self.encounter)
        began = beginning(encounter)
        cards = [card for card in fighters.bystanders(table) if card.id in self.cards]
        for group in encounter.groups:
            table, enemies = with_enemies(table, group.block, group.count)
            cards += enemies
        table, entries = join(table, cards, roller, self.opening)
        fight = replace(running(table.fight), encounter=encounter.id)
        return Outcome(replace(table, fight=fight), (began, *entries))
