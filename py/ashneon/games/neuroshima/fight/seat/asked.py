"""What a fight asks of each player, with as much of it as their phone needs to answer."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Annotated, Literal

from msgspec.structs import replace

from ashneon.core.model import Model, within
from ashneon.core.span import Span
from ashneon.games.neuroshima.fight import fighters
from ashneon.games.neuroshima.fight.hits import blows
from ashneon.games.neuroshima.fight.melee import bouts
from ashneon.games.neuroshima.model.fight import (
    MAX_BLOWS,
    AttackChoice,
    Fight,
    Fighter,
    Pending,
    Task,
)
from ashneon.games.neuroshima.model.table import Table
from ashneon.games.neuroshima.rules.character import Attribute
from ashneon.games.neuroshima.rules.ladder import Difficulty
from ashneon.play.fight.model import running
from ashneon.play.seat.model import Place

Due = Literal["action", "melee", "defence", "pain", "waiting"]


class PainTest(Model):
    hit: Annotated[int, within(Span(0, MAX_BLOWS))]
    """Of the player's own hits, from 0. Those of others may be secret."""
    attribute: Attribute
    difficulty: Difficulty


class Asked(Model):
    """`fighter` is the player's own record. It knows everyone else by their `stand_in` id."""

    due: Due
    fighter: Fighter
    attacker: Place = 0
    """Who strikes from outside a bout: at the player who defends, or the player who flanks."""
    pain: PainTest | None = None

    @property
    def flanks(self) -> bool:
        return self.due == "melee" and bool(self.attacker)


def stand_in(place: int) -> str:
    return f"_{place}"


def in_sight(fighter: Fighter, ids: Mapping[str, str]) -> Fighter:
    """What anyone can see of a fighter."""
    return Fighter(
        ids[fighter.card],
        posture=fighter.posture,
        pace=fighter.pace,
        hidden=fighter.hidden,
        cover=fighter.cover,
    )


def asked_of_players(table: Table, ids: Mapping[str, str]) -> Iterator[Asked]:
    """`ids` has a stand-in for each fighter whom players can see."""
    fight, party = running(table.fight), {card.id for card in table.cards if not card.secret}

    def asked(card: str, due: Due) -> Asked:
        return Asked(due, _own(fight, fighters.fighter_of(table, card), ids))

    def place(card: str) -> int:
        """The GM can hide an attacker again."""
        return list(ids).index(card) + 1 if card in ids else 0

    if fight.pending:
        for card, test in _pain_tests(table, fight.pending).items():
            if card in party and fight.fighter(card):
                yield replace(asked(card, "pain"), pain=test)
    elif held := fight.held:
        if held.card in party:
            yield asked(held.card, "waiting")
        if held.asks in party:
            yield replace(asked(held.asks, "defence"), attacker=place(held.card))
    elif (actor := fight.fighter(fight.acting)) and fighters.is_able(table, actor):
        foe = fighters.partner(table, actor)
        if not (foe or fighters.flanked(table, actor)):
            if actor.card in party:
                yield asked(actor.card, "action")
        elif not (actor.task or bouts.has_dice(table, actor)):
            for side in filter(None, (actor, foe)):
                if side.card in party and not side.turn.dice:
                    # A phone rebuilds every melee as a bout, and one who flanks attacks in it.
                    attacks = bouts.role_of(table, side) == "attack"
                    own = _own(fight, replace(side, advantage=attacks), ids)
                    yield Asked("melee", own, 0 if foe else place(side.card))


def is_unanswered(landing: blows.Landing) -> bool:
    """Whether the wound's pain test is still open to its player."""
    test = landing.blow.pain
    return landing.pain is not None and not (test.sent or test.real) and test.passed is None


def unanswered(table: Table, pending: Pending) -> Iterator[tuple[int, blows.Landing]]:
    """Each with its `PainTest.hit`."""
    earlier: Counter[str] = Counter()
    for landing in blows.landings(table, pending.blows):
        if is_unanswered(landing):
            yield earlier[landing.victim.id], landing
        earlier[landing.victim.id] += 1


def _pain_tests(table: Table, pending: Pending) -> dict[str, PainTest]:
    """Each victim's first that is open."""
    tests: dict[str, PainTest] = {}
    for hit, landing in unanswered(table, pending):
        if landing.pain and (setup := landing.pain.setup).attribute:
            test = PainTest(hit, setup.attribute, setup.check.difficulty)
            tests.setdefault(landing.victim.id, test)
    return tests


def _own(fight: Fight, fighter: Fighter, ids: Mapping[str, str]) -> Fighter:
    shot, attack, task = fighter.shot, fighter.attack, fighter.task
    shot_from = {each.card: dict(each.ranges).get(fighter.card) for each in fight.order}
    ranges = {card: far for card, far in shot_from.items() if far is not None} | dict(
        fighter.ranges
    )
    return replace(
        fighter,
        scores=(),
        fired=0,
        task=task and Task(task.deed, task.ends),
        shot=replace(shot, target=ids.get(shot.target, "")) if shot else None,
        attack=attack
        and AttackChoice(ids.get(attack.target, ""), attack.weapon, attack.difficulty),
        ranges=tuple((ids[card], far) for card, far in ranges.items() if card in ids),
        sighted=ids.get(fighter.sighted, ""),
        foe=ids.get(fighter.foe, ""),
    )
