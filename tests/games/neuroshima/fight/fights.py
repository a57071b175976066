"""Fights with known numbers, for the tests of moves and screens."""

from msgspec.structs import replace

from ashneon.core.dice import RealDice
from ashneon.games.neuroshima.gear.samples import outfit
from ashneon.games.neuroshima.model.card import Card
from ashneon.games.neuroshima.model.enemies import Enemy, Nature
from ashneon.games.neuroshima.model.fight import Fight, Fighter
from ashneon.games.neuroshima.model.table import Rulings, Table
from ashneon.games.neuroshima.ruleset.moves import SetRulings
from tests.tables import do


def light(*keys, **counts):
    """Sample gear that weighs nothing and needs no Build."""
    return tuple(
        replace(each, grams=0, **({"build": 0} if hasattr(each, "build") else {}))
        for each in outfit(*keys, **counts)
    )


def person(key, *gear, **abilities):
    """Every attribute is 12."""
    rounds = {"mm9": 20, "shells": 5}
    return Card(key, key.title(), abilities=abilities, equipment=light(*gear, **rounds))


def enemy(key, *gear, nature=None, **abilities):
    return Enemy(
        key, key.title(), abilities=abilities, equipment=light(*gear), nature=nature or Nature()
    )


class Skirmish:
    """A fight in the order given, on dice that each move names."""

    def __init__(self, *cards, **rulings):
        order = tuple(Fighter(card.id, (-place,)) for place, card in enumerate(cards))
        self.table = Table(
            cards=tuple(card for card in cards if not isinstance(card, Enemy)),
            enemies=tuple(card for card in cards if isinstance(card, Enemy)),
            rulings=Rulings(**rulings),
            fight=Fight(
                order=order, acting=cards[0].id, simple=rulings.get("simple_fights", False)
            ),
        )

    def play(self, move, *faces):
        """Dice beyond the `faces` show 10."""
        self.table, self.entries, _card = move.play(self.table, RealDice([*faces, *[10] * 99]))
        self.table.check()
        return self

    @property
    def fight(self):
        return self.table.fight

    @property
    def now(self):
        return self.fight.round, self.fight.segment, self.fight.acting

    def wounds(self, card):
        return [(each.grade, each.place) for each in self.table.card(card).wounds]

    def gun(self, card):
        return self.table.card(card).equipment[0]


def tactical(gm):
    """A table that began under the quick rules, with the fight in segments."""
    return do(gm, SetRulings(replace(gm.table.rulings, simple_fights=False)))
