"""The fight as a phone can rebuild it: its own character, among stand-ins who have only names.

The GM's rules and forms work on it unchanged, so a player's chances are worked out in one way.
They leave out what is secret, such as a foe that is hard to hit.
"""

from typing import NamedTuple

from msgspec.structs import replace

from ashneon.core.model import find, name_of
from ashneon.games.neuroshima.fight.order.public_order import PublicOrder
from ashneon.games.neuroshima.fight.seat.asked import Asked, stand_in
from ashneon.games.neuroshima.model.card import Card
from ashneon.games.neuroshima.model.enemies import Enemy
from ashneon.games.neuroshima.model.fight import Fight, Fighter
from ashneon.games.neuroshima.model.table import Table
from ashneon.play.fight.model import running
from ashneon.play.seat.model import Target

_DOWN = ("dying", "out", "dead")


class OwnFight(NamedTuple):
    """`asked` is None, and the fighter fresh, unless the phone is live and has something to do."""

    table: Table
    card: Card
    fighter: Fighter
    asked: Asked | None
    turn: str
    targets: dict[str, Target]
    """By the stand-ins' ids. With no foe standing there is one more stand-in, who is no target."""

    @property
    def due(self) -> str:
        return self.asked.due if self.asked else ""

    def foes(self) -> list[str]:
        """Those of the other side who are standing."""
        enemies = {each.id for each in self.table.enemies}
        order = running(self.table.fight).order
        return [each.card for each in order if each.card in enemies and not each.out]

    def target(self, card: str) -> Target:
        return self.targets.get(card, Target())


def own_fight(table: Table, mine: str, order: PublicOrder | None, *, is_live: bool) -> OwnFight:
    card, public = find(table.cards, mine), order if order and is_live else PublicOrder()
    asked = next((each for each in public.asked if each.fighter.card == mine), None)
    own = asked.fighter if asked else Fighter(mine)
    stances = {each.card: each for each in public.stances}
    others = {
        stand_in(place): (place, each)
        for place, each in enumerate(public.order, 1)
        if each.condition != "dead" and (each.enemy or each.name != name_of(card))
    }
    allies = [Card(key, each.name) for key, (_place, each) in others.items() if not each.enemy]
    enemies = [Enemy(key, each.name) for key, (_place, each) in others.items() if each.enemy]
    rest = [
        replace(
            stances.get(key, Fighter(key)),
            out=each.condition in _DOWN,
            foe=mine if key == own.foe else "",
            advantage=key == own.foe and not own.advantage,
        )
        for key, (_place, each) in others.items()
    ]
    if not any(each.enemy and each.condition not in _DOWN for each in public.order):
        enemies.append(Enemy(stand_in(0), ""))
        rest.append(Fighter(stand_in(0)))
    fight = Fight(
        round=public.round,
        segment=max(1, public.segment) if asked else 1,
        order=(own, *rest),
        acting=mine,
        metres=public.metres,
        simple=not public.segment if public.order else table.rulings.simple_fights,
    )
    table = replace(table, cards=(card, *allies), enemies=tuple(enemies), fight=fight)
    targets = {key: Target(each.name, place) for key, (place, each) in others.items()}
    return OwnFight(table, card, own, asked, public.turn if asked else "", targets)
