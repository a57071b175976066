"""After a fight: first aid, and the weapons of the fallen."""

from collections.abc import Iterator
from functools import partial

from ashneon.core.model import name_of
from ashneon.core.moves import Action
from ashneon.core.text import dotted
from ashneon.core.words import _
from ashneon.games.cyberpunk.character.weapon_widgets import weapon_words
from ashneon.games.cyberpunk.character.widgets import person
from ashneon.games.cyberpunk.fight.addresses import SCREENS, AfterFight
from ashneon.games.cyberpunk.fight.after.moves import TakeWeapon
from ashneon.games.cyberpunk.health.addresses import FirstAid
from ashneon.games.cyberpunk.model.card import Card
from ashneon.games.cyberpunk.model.table import Table
from ashneon.kit.game import Page, Scene, draws
from ashneon.play.fight.after_screen import Loot, after_page


@draws(AfterFight)
def draw(screen: AfterFight, scene: Scene[Table]) -> Page:
    table = scene.table
    patients = (card for card in table.party if card.damage and card.state != "dead")
    hurt = [
        person(
            card, FirstAid(patient=card.id), aside=_("Treated") if card.treated else _("First aid")
        )
        for card in sorted(patients, key=lambda card: (card.state != "dying", -card.damage))
    ]
    return after_page(screen, scene, SCREENS, hurt, partial(_carried, table))


def _carried(table: Table, fallen: Card) -> Iterator[Loot]:
    def takers(weapon: str) -> list[tuple[str, Action]]:
        return [(name_of(card), TakeWeapon(fallen.id, weapon, card.id)) for card in table.party]

    for weapon in fallen.weapons:
        hint = dotted(name_of(fallen), weapon_words(weapon, table.rules))
        yield Loot(f"{fallen.id}.{weapon.id}", weapon.label, hint, partial(takers, weapon.id))
