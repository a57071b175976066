"""The order as players may see it. It is drawn on the table display and travels in links."""

from typing import Annotated, Literal

from msgspec.structs import replace

from ashneon.core.model import MAX_CARDS, Id, Model, Name, at_most, within
from ashneon.games.cyberpunk.model.card import FILLED, MAX_TRAITS, Card, TurnsLeft
from ashneon.games.cyberpunk.model.fight import Score
from ashneon.games.cyberpunk.model.table import Table
from ashneon.games.cyberpunk.model.throws import Extra
from ashneon.games.cyberpunk.rolls.choices import WeaponOrUsual, likeliest_target
from ashneon.play.conditions.model import MAX_CONDITIONS
from ashneon.play.enemies.hiding import as_seen, public_name
from ashneon.play.fight.model import Cue, Round, running
from ashneon.play.seat.model import Place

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


class AskedDefence(Model):
    card: Id
    attacker: Name
    skills: Annotated[tuple[Name, ...], at_most(MAX_TRAITS)]
    extra: Extra = 0


class PublicOrder(Model):
    round: Round = 1
    order: Annotated[tuple[PublicFighter, ...], at_most(MAX_CARDS)] = ()
    turn: Name = ""
    """Its name, while it is a player's or a defence is asked."""
    due: Literal["", "action", "stabilising"] = ""
    """What the player whose turn it is has yet to do."""
    weapon: WeaponOrUsual = 0
    target: Place = 0
    """That player's last weapon, and likeliest target."""
    defence: AskedDefence | None = None


def condition(card: Card) -> HealthWord:
    if card.state != "up":
        return card.state
    return "unhurt" if not card.damage else "hurt" if 2 * card.damage < card.boxes else "badly_hurt"


def public_order(table: Table) -> PublicOrder:
    fight = running(table.fight)
    cards, seen = {card.id: card for card in table.cards}, as_seen(fight, table, table.able())
    marks = replace(table, fight=seen).cues()
    order = []
    for fighter in seen.order:
        card = cards[fighter.card]
        numbers = (0, 0, 0) if card.secret else (card.boxes, card.damage, card.turns_left)
        score = None if card.secret else fighter.score
        cue = marks.get(card.id, "")
        names = tuple(each.name for each in card.conditions)
        order.append(PublicFighter(public_name(card), score, condition(card), cue, *numbers, names))
    public = PublicOrder(seen.round, tuple(order))
    if (challenge := fight.challenge) and not cards[challenge.target].secret:
        skills = table.rulings.defences(challenge.weapon.skill)
        attacker = public_name(cards[challenge.attacker])
        asked = AskedDefence(challenge.target, attacker, skills, challenge.extra)
        public = replace(public, turn=fight.turn, defence=asked)
    actor = fight.fighter(fight.acting)
    if actor is None or cards[actor.card].secret:
        return public
    target = likeliest_target(table, actor.card)
    is_free = cards[actor.card].state == "up" and not fight.spent
    return replace(
        public,
        turn=fight.turn,
        due="stabilising" if fight.roll_due else "action" if is_free else "",
        weapon=actor.weapon,
        target=seen.position(target) + 1 if target and seen.fighter(target.id) else 0,
    )
