"""People met on the way."""

from ashneon.core.model import lookup
from ashneon.core.moves import Action
from ashneon.games.neuroshima.character.addresses import Editor
from ashneon.games.neuroshima.character.moves import DeleteCard
from ashneon.games.neuroshima.checks.addresses import OpposedTest, Side
from ashneon.games.neuroshima.model.table import Table
from ashneon.kit.actions import Screen
from ashneon.kit.game import Scene
from ashneon.play.people.screen import PeopleScreen


class People(PeopleScreen[Table], tag="people"):
    def against(self, scene: Scene[Table], card: str) -> Screen:
        own = lookup(scene.table.party, scene.card) or next(iter(scene.table.party), None)
        rival = Side(card=card, stat="character")
        return OpposedTest(card=own.id if own else "", stat="character", other=rival)

    def editor(self, card: str) -> Screen:
        return Editor(card=card)

    def removal(self, card: str) -> Action:
        return DeleteCard(card)
