"""The order as players may see it. It is drawn on the table display and travels in links."""

from typing import Annotated

from msgspec.structs import replace

from ashneon.core.model import MAX_CARDS, Model, Name, at_most, within
from ashneon.core.span import Span
from ashneon.games.neuroshima.fight import fighters
from ashneon.games.neuroshima.fight.fighters import Condition
from ashneon.games.neuroshima.fight.seat.asked import Asked, asked_of_players, in_sight, stand_in
from ashneon.games.neuroshima.health.wounds import total_penalty
from ashneon.games.neuroshima.model.enemies import Enemy
from ashneon.games.neuroshima.model.fight import USUAL_METRES, Deed, Fighter, Metres
from ashneon.games.neuroshima.model.table import Table
from ashneon.games.neuroshima.rules.combat import SEGMENTS
from ashneon.play.conditions.model import MAX_CONDITIONS
from ashneon.play.enemies.hiding import as_seen, public_name
from ashneon.play.fight.model import Cue, Round, running

_PENALTIES = Span(0, 9999)


class PublicFighter(Model):
    """An enemy or GM's character has a `condition` and no numbers, not even its initiative."""

    name: Name
    condition: Condition = "unhurt"
    cue: Cue = ""
    doing: Deed | None = None
    enemy: bool = False
    penalty: Annotated[int, within(_PENALTIES)] = 0
    conditions: Annotated[tuple[Name, ...], at_most(MAX_CONDITIONS)] = ()


class PublicOrder(Model):
    round: Round = 1
    segment: Annotated[int, within(Span(0, SEGMENTS))] = 1
    """0 in a simple fight."""
    order: Annotated[tuple[PublicFighter, ...], at_most(MAX_CARDS)] = ()
    asked: Annotated[tuple[Asked, ...], at_most(MAX_CARDS)] = ()
    turn: Name = ""
    """Its name. This and the rest are there only while something is `asked`."""
    stances: Annotated[tuple[Fighter, ...], at_most(MAX_CARDS)] = ()
    """Those who are in cover, down or on the move."""
    metres: Metres = USUAL_METRES


def public_order(table: Table) -> PublicOrder:
    able = fighters.able(table)
    fight = as_seen(running(table.fight), table, able)
    marks = fight.cues(able)
    order = []
    for fighter in fight.order:
        card = table.card(fighter.card)
        enemy = isinstance(card, Enemy)
        doing: Deed | None = fighter.task.deed if fighter.task else None
        order.append(
            PublicFighter(
                public_name(card),
                fighters.condition(card, fighter.out),
                marks.get(card.id, ""),
                doing or ("melee" if fighters.foe_of(table, fighter) else None),
                enemy,
                0 if card.secret else _PENALTIES.clamp(total_penalty(card)),
                tuple(each.name for each in card.conditions),
            )
        )
    public = PublicOrder(fight.round, fight.shown_segment, tuple(order))
    ids = {each.card: stand_in(place) for place, each in enumerate(fight.order, 1)}
    if not (asked := tuple(asked_of_players(table, ids))):
        return public
    seen = (in_sight(each, ids) for each in fight.order)
    stances = tuple(each for each in seen if each != Fighter(each.card))
    turn = running(table.fight).turn
    return replace(public, asked=asked, turn=turn, stances=stances, metres=fight.metres)
