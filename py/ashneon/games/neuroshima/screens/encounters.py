"""Prepared encounters."""

from ashneon.core.model import find
from ashneon.core.moves import Action
from ashneon.core.words import _
from ashneon.games.neuroshima import screens
from ashneon.games.neuroshima.model.fighters import condition
from ashneon.games.neuroshima.model.stat_blocks import templates
from ashneon.games.neuroshima.model.table import Table, cards_in_play
from ashneon.games.neuroshima.moves.encounters import AddGroup, StartEncounter
from ashneon.games.neuroshima.screens.widgets.stat_block import block_words
from ashneon.kit.actions import Play
from ashneon.kit.controls import button
from ashneon.kit.encounters import EncountersScreen, Parts


class Encounters(EncountersScreen[Table], tag="encounters"):
    def start(self, table: Table, encounter: str) -> Action:
        return Play(_with_party(table, encounter), screens.FightScreen())

    def parts(self, table: Table) -> Parts:
        groups = find(table.encounters, self.encounter).groups
        real_dice = screens.MyDice(move=_with_party(table, self.encounter))
        return Parts(
            [block_words(group.block) for group in groups],
            [(name, AddGroup(self.encounter, block)) for name, block in templates(table).items()],
            screens.NewEnemies(encounter=self.encounter),
            bool(groups) and button(_("Start, with my dice"), real_dice),
        )


def _with_party(table: Table, encounter: str) -> StartEncounter:
    party = (card.id for card in cards_in_play(table) if condition(card) != "dead")
    return StartEncounter(encounter, () if table.fight else tuple(party))
