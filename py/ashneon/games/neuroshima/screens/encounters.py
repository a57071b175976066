"""Prepared encounters."""

from ashneon.core.model import find
from ashneon.core.moves import Action
from ashneon.games.neuroshima import screens
from ashneon.games.neuroshima.model.fighters import condition
from ashneon.games.neuroshima.model.stat_blocks import templates
from ashneon.games.neuroshima.model.table import Table, cards_in_play
from ashneon.games.neuroshima.moves.encounters import AddGroup, StartEncounter
from ashneon.games.neuroshima.screens.widgets.stat_block import block_words
from ashneon.kit.actions import Play
from ashneon.kit.encounters import EncountersScreen, Parts


class Encounters(EncountersScreen[Table], tag="encounters"):
    def start(self, table: Table, encounter: str) -> Action:
        party = (card.id for card in cards_in_play(table) if condition(card) != "dead")
        move = StartEncounter(encounter, () if table.fight else tuple(party))
        return Play(move, screens.FightScreen())

    def parts(self, table: Table) -> Parts:
        return Parts(
            [block_words(group.block) for group in find(table.encounters, self.encounter).groups],
            [(name, AddGroup(self.encounter, block)) for name, block in templates(table).items()],
            screens.NewEnemies(encounter=self.encounter),
        )
