"""Starting a fight or joining one: initiative, its ties, and an ambush."""

from collections.abc import Sequence
from typing import Literal

from msgspec.structs import replace

from ashneon.core.log import logged_name
from ashneon.core.model import Model, name_of
from ashneon.core.words import _
from ashneon.games.neuroshima.character import stats
from ashneon.games.neuroshima.checks.penalties import attribute_now
from ashneon.games.neuroshima.fight import fighters, situations
from ashneon.games.neuroshima.fight.entries import Initiatives, Scored
from ashneon.games.neuroshima.fight.hits import blows
from ashneon.games.neuroshima.fight.order import turn_moves
from ashneon.games.neuroshima.fight.real_dice_moves import Roller
from ashneon.games.neuroshima.gear import queries
from ashneon.games.neuroshima.model.card import Card
from ashneon.games.neuroshima.model.enemies import Enemy
from ashneon.games.neuroshima.model.fight import MAX_TIE_ROLLS, SCORE, Fight, Fighter, Task
from ashneon.games.neuroshima.model.gear import Melee
from ashneon.games.neuroshima.model.table import Table
from ashneon.games.neuroshima.rules import initiative, simple
from ashneon.games.neuroshima.rules.character import Attribute
from ashneon.games.neuroshima.rules.check import DICE, after_reroll
from ashneon.games.neuroshima.rules.initiative import AMBUSH_ABILITY, Alertness
from ashneon.games.neuroshima.rules.ladder import Difficulty
from ashneon.play.fight.contract import Step
from ashneon.play.fight.model import placed


class Opening(Model):
    """How the fight begins. For an ambush, `surprised` is the side that walks into it."""

    chance_meeting: bool = False
    surprised: Literal["", "party", "enemies"] = ""
    alertness: Alertness = "usual"

    @property
    def attribute(self) -> Attribute:
        return "perception" if self.chance_meeting else "agility"


def first_ability(card: Card) -> str | None:
    weapon = queries.in_hand(card.equipment)
    return queries.ability_of(weapon) if weapon else None


def score_of(
    table: Table,
    card: Card,
    faces: Sequence[int],
    attribute: Attribute = "agility",
    ability: str | None = None,
    charge: int = 0,
) -> int:
    weapon = queries.in_hand(card.equipment)
    doing = ("initiative", *situations.wielding(weapon))
    check = blows.check_of(table, card, attribute, ability, Difficulty.NORMAL, doing).check
    bonus = charge + (weapon.initiative if isinstance(weapon, Melee) else 0)
    return SCORE.clamp(initiative.resolve_initiative(check, faces, bonus).score)


def initiative_label(who: str) -> str:
    return _("Initiative: {name}").format(name=who)


class _Group:
    """A character, or enemies who roll once for all, on the best of them."""

    def __init__(self, table: Table, cards: list[Card], opening: Opening) -> None:
        self.table, self.cards, self.opening = table, cards, opening
        first = cards[0]
        shared = first.group if isinstance(first, Enemy) and len(cards) > 1 else ""
        self.who, self.name = shared or logged_name(first), shared or name_of(first)
        self.scores: list[int] = []
        self.faces: tuple[int, ...] = ()
        self.ambushed, self.lost = False, 0

    def _best(self, attribute: Attribute) -> Card:
        return max(self.cards, key=lambda card: attribute_now(card, attribute))

    def score(self, faces: tuple[int, ...]) -> None:
        card = self._best(self.opening.attribute)
        score = score_of(self.table, card, faces, self.opening.attribute, first_ability(card))
        self.scores.append(score)
        self.faces = self.faces or faces

    def ambush(self, roller: Roller) -> None:
        card = self._best("perception")
        if self.opening.surprised != ("enemies" if isinstance(card, Enemy) else "party"):
            return
        difficulty = initiative.ALERTNESS[self.opening.alertness].difficulty
        check = blows.check_of(self.table, card, "perception", AMBUSH_ABILITY, difficulty).check
        faces = roller.test(check, f"{stats.label(AMBUSH_ABILITY)}: {self.name}", open_test=True)
        faces = after_reroll(faces[:DICE], faces[DICE:])
        _test, self.ambushed, self.lost = initiative.resolve_ambush(check, faces)


def _groups(table: Table, cards: Sequence[Card], opening: Opening) -> list[_Group]:
    members: dict[str, list[Card]] = {}
    for card in cards:
        shared = isinstance(card, Enemy) and card.group
        members.setdefault(f" {shared}" if shared else card.id, []).append(card)
    return [_Group(table, each, opening) for each in members.values()]


def _roll(groups: list[_Group], roller: Roller) -> None:
    for group in groups:
        group.score(roller.throw(DICE, initiative_label(group.name)))
        group.ambush(roller)
    last = [index for index, group in enumerate(groups) if group.ambushed]
    for _attempt in range(MAX_TIE_ROLLS):
        for index in initiative.still_tied([group.scores for group in groups], last):
            label = _("A tie. Again: {name}").format(name=groups[index].name)
            groups[index].score(roller.follow_up(DICE, label))


def _roll_simply(table: Table, cards: Sequence[Card], roller: Roller) -> list[_Group]:
    """An ordinary Agility test each."""
    groups = [_Group(table, [card], Opening()) for card in cards]
    for group, card in zip(groups, cards, strict=True):
        check = blows.check_of(
            table, card, "agility", None, Difficulty.NORMAL, ("initiative",)
        ).check
        group.faces = roller.throw(DICE, initiative_label(group.name))
        group.scores = list(simple.order_scores(check, group.faces))
    return groups


def join(table: Table, cards: Sequence[Card], roller: Roller, opening: Opening) -> Step[Table]:
    """Latecomers sit this segment out if their place has passed."""
    fight = table.fight or Fight(simple=table.rulings.simple_fights)
    if fight.simple:
        groups = _roll_simply(table, cards, roller)
    else:
        _roll(groups := _groups(table, cards, opening), roller)
    groups.sort(key=lambda group: (not group.ambushed, group.scores), reverse=True)
    newcomers = [
        replace(
            fight.former(card.id) or Fighter(card.id),
            scores=tuple(group.scores),
            ambushed=group.ambushed,
        )
        for group in groups
        for card in group.cards
    ]
    order = placed(fight.order, newcomers, lambda fighter: fighter.rank)
    able = fighters.able(replace(table, fight=replace(fight, order=order)))
    if fight.held:  # its dice are rolled, so the turn is not put off for someone faster
        fight = replace(fight.spend(fight.acting).join(order, able), spent=fight.spent)
    else:
        fight = fight.join(order, able)
    table = replace(table, fight=fight)
    for group in groups:
        for card in group.cards if group.lost else ():
            fighter = fighters.fighter_of(table, card.id)
            ends = fight.clock + group.lost - (card.id not in fight.done)
            surprised = replace(fighter, task=Task("surprise", ends, landed=True))
            fight = fight.with_fighters(surprised).skip(card.id, group.lost)
    table, begun = turn_moves.begin_turn(replace(table, fight=fight))
    scores = (Scored(each.who, each.scores[0], each.faces, each.lost) for each in groups)
    return table, (Initiatives(tuple(scores)), *begun)
