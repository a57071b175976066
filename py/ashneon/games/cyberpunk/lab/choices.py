"""From what is chosen in the laboratory, and what is on the table, to a trial."""

import re
from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from msgspec.structs import replace

from ashneon.core.model import name_of
from ashneon.core.words import _
from ashneon.games.cyberpunk.character import ready_made
from ashneon.games.cyberpunk.lab.variants import Variant
from ashneon.games.cyberpunk.model.card import Card, StatBlock
from ashneon.games.cyberpunk.model.table import Table


class Opposition(NamedTuple):
    """Enemies to choose. Those of one kind have one name."""

    key: str
    label: str
    cards: list[Card]


def rested(card: Card) -> Card:
    return card.with_health(card.health.healed(card.damage))


def living(table: Table, *, enemy: bool) -> list[Card]:
    side = "enemy" if enemy else "party"
    return [card for card in table.cards if card.side == side and card.state != "dead"]


def oppositions(table: Table) -> list[Opposition]:
    """Prepared encounters, the enemies on the table, and one for each character of each kind."""
    found = [
        Opposition(
            f"e:{each.id}",
            each.name or each.summary(),
            [card for group in each.groups for card in _cards(group.block, group.count)],
        )
        for each in table.encounters
        if each.groups
    ]
    fighting = set(table.fight.ids() if table.fight else ())
    # The fallen of earlier fights stay on the table until they are deleted.
    alive = living(table, enemy=True)
    if present := [card for card in alive if card.state == "up" or card.id in fighting]:
        kinds = [replace(card, name=re.sub(r" \d+\Z", "", name_of(card))) for card in present]
        found.append(Opposition("table", _("The enemies on the table"), kinds))
    count = max(1, min(len(living(table, enemy=False)), 30))
    blocks = {f"t:{block.name}": block for block in table.templates}
    blocks |= {f"r:{place}": block for place, block in enumerate(ready_made.enemies())}
    return found + [
        Opposition(key, block.name, _cards(block, count)) for key, block in blocks.items()
    ]


def _cards(block: StatBlock, count: int) -> list[Card]:
    return [block.card("", block.name or _("Enemy"))] * count


def opposition(offered: list[Opposition], variant: Variant) -> Opposition:
    """With the chosen number of enemies: the most numerous kind grows or shrinks."""
    chosen = next((each for each in offered if each.key == variant.against), offered[0])
    cards = list(chosen.cards)
    while variant.count and len(cards) != variant.count:
        kinds = Counter(card.name for card in cards)
        last = max(range(len(cards)), key=lambda place: (kinds[cards[place].name], place))
        cards[last : last + 1] = [cards[last]] * (2 if len(cards) < variant.count else 0)
    return chosen._replace(cards=cards)


def enemy_words(cards: Iterable[Card]) -> str:
    kinds = Counter(card.name for card in cards)
    return ", ".join(f"{count} × {name}" if count > 1 else name for name, count in kinds.items())
