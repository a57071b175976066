"""The sample table: the ready-made four against two of the weakest enemies."""

from ashneon.core.dice import Dice
from ashneon.core.words import _
from ashneon.games.cyberpunk.character.moves import AddReadyMade
from ashneon.games.cyberpunk.character.ready_made import enemies
from ashneon.games.cyberpunk.fight.order.moves import AddEnemies, RollInitiative
from ashneon.games.cyberpunk.model.table import Table
from ashneon.games.cyberpunk.rolls.entries import Attacked, Rolled, Struck
from ashneon.kit.game import Page, Sample, Scene
from ashneon.play.sample_moves import party_leading, played, so_far


def _table(dice: Dice) -> Table:
    table = played(Table(), [AddReadyMade(), AddEnemies(enemies()[0], 2)], dice)
    everyone = tuple(card.id for card in table.cards)
    return party_leading(played(table, [RollInitiative(everyone)], dice), dice)


def _hint(scene: Scene[Table], page: Page) -> str:
    entries = so_far(scene.log())
    if entries is None or scene.table.fight is None or any(isinstance(e, Struck) for e in entries):
        return ""
    if any(isinstance(each, Attacked) for each in entries):
        waits = page.topic == "attack" and scene.table.pending
        return _("Nothing lands until you say so. Tap the main button.") if waits else ""
    if page.topic == "attack":
        return _("Pick a target, and tap Roll attack.")
    if page.topic == "fight":
        return _("Tap Attack for the one who acts.")
    if any(isinstance(each, Rolled) for each in entries):
        return _("A fight is going on. Open the Fight tab.")
    if page.topic == "dice":
        return _("The big number is your chance. Tap Roll.")
    return _("On a card, tap any skill to roll it.")


SAMPLE = Sample(_table, _hint)
