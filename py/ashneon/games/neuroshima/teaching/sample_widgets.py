"""The sample table: the ready-made four against two gangers, under the quick rules."""

from ashneon.core.dice import Dice
from ashneon.core.words import _
from ashneon.games.neuroshima.character.moves import AddReadyMade
from ashneon.games.neuroshima.checks.entries import Tested
from ashneon.games.neuroshima.fight.enemies.stat_blocks import ready_blocks
from ashneon.games.neuroshima.fight.entries import Noted
from ashneon.games.neuroshima.fight.order.moves import AddEnemies, RollInitiative
from ashneon.games.neuroshima.model.table import Rulings, Table
from ashneon.kit.game import Page, Sample, Scene
from ashneon.play.sample_moves import party_leading, played, so_far


def _table(dice: Dice) -> Table:
    table = Table(rulings=Rulings(simple_fights=True, fights=True))
    table = played(table, [AddReadyMade(), AddEnemies(ready_blocks()[0], 2)], dice)
    everyone = tuple(card.id for card in table.everyone)
    return party_leading(played(table, [RollInitiative(everyone)], dice), dice)


def _hint(scene: Scene[Table], page: Page) -> str:
    entries, fight = so_far(scene.log()), scene.table.fight
    if entries is None or fight is None:
        return ""
    attacks = sum(isinstance(each, Noted) and each.event == "attacks" for each in entries)
    if attacks:
        applying = page.topic == "hit" and attacks == 1
        return _("A hit! It waits for your word: tap Apply.") if applying else ""
    if page.topic == "strike":
        return _("The GM names the difficulty. Then tap Roll 3d20.")
    if page.topic == "fight":
        return _("Tap a foe under the one who acts, to attack.")
    if any(isinstance(each, Tested) for each in entries):
        return _("A fight is going on. Open the Fight tab.")
    if page.topic == "dice":
        return _("Each bar is your chance. Tap Roll 3d20.")
    return _("On a card, tap any ability to test it.")


SAMPLE = Sample(_table, _hint)
