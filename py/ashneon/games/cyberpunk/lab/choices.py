"""From what is chosen in the laboratory, and what is on the table, to a trial."""

import re
from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from msgspec.structs import replace

from ashneon.core.model import lookup, name_of
from ashneon.core.words import _
from ashneon.games.cyberpunk.character import ready_made
from ashneon.games.cyberpunk.lab.sweeps import with_count
from ashneon.games.cyberpunk.lab.variants import Variant
from ashneon.games.cyberpunk.model.card import Card, StatBlock
from ashneon.games.cyberpunk.model.ruleset import RuleSet
from ashneon.games.cyberpunk.model.table import Table
from ashneon.games.cyberpunk.rules.health import Health


class Opposition(NamedTuple):
    """Enemies to choose. Those of one kind have one name."""

    key: str
    label: str
    cards: list[Card]


def rested(card: Card) -> Card:
    return card.with_health(Health(card.boxes, card.health.resistance))


def party_of(table: Table, *, wounded: bool) -> list[Card]:
    """At full health, the dead fight too."""
    return [card for card in table.party if not (wounded and card.state == "dead")]


def rules_for(table: Table, variant: Variant) -> RuleSet:
    rules = lookup(table.all_rulesets(), variant.ruleset) or table.rules
    return replace(rules, rulings=variant.rulings).pruned() if variant.rulings else rules


def table_for(table: Table, variant: Variant) -> Table:
    """As it would be after a switch to the variant's rules."""
    rules = rules_for(table, variant)
    return (
        table
        if rules == table.rules
        else replace(table.playing(rules), rulesets=table.all_rulesets())
    )


def oppositions(table: Table) -> list[Opposition]:
    """Prepared encounters, the enemies on the table, and one for each character of each kind."""
    found = [
        Opposition(
            f"e:{each.id}",
            each.name or each.summary(),
            [card for group in each.groups for card in _cards(table, group.block, group.count)],
        )
        for each in table.encounters
        if each.groups
    ]
    fighting = set(table.fight.ids() if table.fight else ())
    # The fallen of earlier fights stay on the table until they are deleted.
    alive = [card for card in table.cards if card.enemy and card.state != "dead"]
    if present := [card for card in alive if card.state == "up" or card.id in fighting]:
        kinds = [replace(card, name=re.sub(r" \d+\Z", "", name_of(card))) for card in present]
        found.append(Opposition("table", _("The enemies on the table"), kinds))
    count = max(1, min(len(table.party), 30))
    # Another rule set's template can be met too, so that any two sets face the same enemies.
    templates = (block for rules in (*table.rulesets, table.rules) for block in rules.templates)
    blocks = {f"t:{block.name}": block for block in templates}
    blocks |= {f"r:{place}": block for place, block in enumerate(ready_made.enemies())}
    return found + [
        Opposition(key, block.name, _cards(table, block, count)) for key, block in blocks.items()
    ]


def _cards(table: Table, block: StatBlock, count: int) -> list[Card]:
    return [table.fitted(block.card("", block.name or _("Enemy")))] * count


def opposition(offered: list[Opposition], variant: Variant) -> Opposition:
    """With the chosen number of enemies: the most numerous kind grows or shrinks."""
    chosen = next((each for each in offered if each.key == variant.against), offered[0])
    return chosen._replace(cards=with_count(chosen.cards, variant.count or len(chosen.cards)))


def enemy_words(cards: Iterable[Card]) -> str:
    kinds = Counter(card.name for card in cards)
    return ", ".join(f"{count} × {name}" if count > 1 else name for name, count in kinds.items())
