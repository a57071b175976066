"""Prepared encounters."""

from ashneon.core.model import find
from ashneon.core.moves import Action
from ashneon.core.words import _
from ashneon.games.cyberpunk.character.ready_made import enemies
from ashneon.games.cyberpunk.character.weapon_widgets import block_words
from ashneon.games.cyberpunk.fight.addresses import FightScreen, NewEnemies
from ashneon.games.cyberpunk.fight.enemies.encounter_moves import AddGroup, StartEncounter
from ashneon.games.cyberpunk.lab.addresses import Laboratory
from ashneon.games.cyberpunk.lab.variants import Variant
from ashneon.games.cyberpunk.model.table import Table
from ashneon.kit.actions import Play
from ashneon.kit.controls import button, icon
from ashneon.play.encounters.widgets import EncountersScreen, Parts


class Encounters(EncountersScreen[Table], tag="encounters"):
    def start(self, table: Table, encounter: str) -> Action:
        party = (card.id for card in table.cards if not card.enemy and card.state != "dead")
        move = StartEncounter(encounter, () if table.fight else tuple(party))
        return Play(move, FightScreen())

    def parts(self, table: Table) -> Parts:
        templates = {block.name: block for block in (*enemies(), *table.templates)}
        groups = find(table.encounters, self.encounter).groups
        simulation = Laboratory(a=Variant(f"e:{self.encounter}"), run=True)
        return Parts(
            [block_words(group.block) for group in groups],
            [(name, AddGroup(self.encounter, block)) for name, block in templates.items()],
            NewEnemies(encounter=self.encounter),
            bool(groups) and button([icon("flask-conical"), _("Simulate")], simulation),
        )
