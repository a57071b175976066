"""Prepared encounters."""

from ashneon.core.model import find
from ashneon.core.moves import Action
from ashneon.core.words import _
from ashneon.games.neuroshima.fight.addresses import FightScreen, NewEnemies, RealDiceScreen
from ashneon.games.neuroshima.fight.enemies.encounter_moves import AddGroup, StartEncounter
from ashneon.games.neuroshima.fight.enemies.stat_blocks import templates
from ashneon.games.neuroshima.fight.enemies.widgets import block_words
from ashneon.games.neuroshima.fight.fighters import condition
from ashneon.games.neuroshima.model.table import Table, cards_in_play
from ashneon.kit.actions import Play
from ashneon.kit.controls import button
from ashneon.play.encounters.widgets import EncountersScreen, Parts


class Encounters(EncountersScreen[Table], tag="encounters"):
    def start(self, table: Table, encounter: str) -> Action:
        return Play(_with_party(table, encounter), FightScreen())

    def parts(self, table: Table) -> Parts:
        groups = find(table.encounters, self.encounter).groups
        real_dice = RealDiceScreen(move=_with_party(table, self.encounter))
        return Parts(
            [block_words(group.block) for group in groups],
            [(name, AddGroup(self.encounter, block)) for name, block in templates(table).items()],
            NewEnemies(encounter=self.encounter),
            bool(groups) and button(_("Start, with my dice"), real_dice),
        )


def _with_party(table: Table, encounter: str) -> StartEncounter:
    party = (card.id for card in cards_in_play(table) if condition(card) != "dead")
    return StartEncounter(encounter, () if table.fight else tuple(party))
