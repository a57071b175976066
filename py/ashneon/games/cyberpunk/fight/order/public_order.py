"""The order as players may see it. It is drawn on the table display and travels in links."""

from typing import Annotated, Literal

from ashneon.core.model import MAX_CARDS, Model, Name, at_most, name_of, within
from ashneon.games.cyberpunk.model.card import FILLED, Card, TurnsLeft
from ashneon.games.cyberpunk.model.fight import Score
from ashneon.games.cyberpunk.model.table import Table
from ashneon.play.conditions.model import MAX_CONDITIONS
from ashneon.play.fight.model import Cue, Round, running

HealthWord = Literal["unhurt", "hurt", "badly_hurt", "dying", "stable", "dead"]


class PublicFighter(Model):
    """An enemy or GM's character has a `condition` and no numbers, not even its initiative."""

    name: Name
    score: Score | None = None
    condition: HealthWord = "unhurt"
    cue: Cue = ""
    boxes: Annotated[int, within(FILLED)] = 0
    damage: Annotated[int, within(FILLED)] = 0
    turns_left: TurnsLeft = 0
    conditions: Annotated[tuple[Name, ...], at_most(MAX_CONDITIONS)] = ()


class PublicOrder(Model):
    round: Round = 1
    order: Annotated[tuple[PublicFighter, ...], at_most(MAX_CARDS)] = ()


def condition(card: Card) -> HealthWord:
    if card.state != "up":
        return card.state
    return "unhurt" if not card.damage else "hurt" if 2 * card.damage < card.boxes else "badly_hurt"


def public_order(table: Table) -> PublicOrder:
    fight = running(table.fight)
    cards = {card.id: card for card in table.cards}
    marks = table.cues()
    order = []
    for fighter in fight.order:
        card = cards[fighter.card]
        numbers = (0, 0, 0) if card.secret else (card.boxes, card.damage, card.turns_left)
        score = None if card.secret else fighter.score
        cue = marks.get(card.id, "")
        names = tuple(each.name for each in card.conditions)
        order.append(PublicFighter(name_of(card), score, condition(card), cue, *numbers, names))
    return PublicOrder(fight.round, tuple(order))
