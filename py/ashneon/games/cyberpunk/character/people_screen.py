"""People met on the way."""

from ashneon.core.model import lookup
from ashneon.core.moves import Action
from ashneon.games.cyberpunk.character.addresses import Editor
from ashneon.games.cyberpunk.character.moves import DeleteCard
from ashneon.games.cyberpunk.model.table import Table
from ashneon.games.cyberpunk.rolls.addresses import OpposedTray
from ashneon.kit.actions import Screen
from ashneon.kit.game import Scene
from ashneon.play.people.screen import PeopleScreen


class People(PeopleScreen[Table], tag="people"):
    def against(self, scene: Scene[Table], card: str) -> Screen:
        own = lookup(scene.table.party, scene.card) or next(iter(scene.table.party), None)
        return OpposedTray(card=own.id if own else "", target=card)

    def editor(self, card: str) -> Screen:
        return Editor(card=card)

    def removal(self, card: str) -> Action:
        return DeleteCard(card)
