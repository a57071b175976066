"""One fight, by the rules of play but without its table and log.

It draws the same dice in the same order as the moves would, and the tests hold it to that.
"""

from bisect import insort
from collections.abc import Callable, Generator, Sequence
from typing import Literal

from ashneon.games.cyberpunk.lab.dice import SeededDice
from ashneon.games.cyberpunk.lab.variants import Aim, Tactics
from ashneon.games.cyberpunk.model.card import Card
from ashneon.games.cyberpunk.model.table import Rulings, Table
from ashneon.games.cyberpunk.model.traits import FIRST_AID, FIXED
from ashneon.games.cyberpunk.rolls.choices import PoolChoice, best_defence, recipe_for
from ashneon.games.cyberpunk.rules.attack import resolve_attack
from ashneon.games.cyberpunk.rules.initiative import Initiative, roll_off
from ashneon.games.cyberpunk.rules.pool import Pool, count_pool, throw_pool

MAX_ROUNDS = 100

Winner = Literal["party", "enemies", "nobody"]


class Actor:
    """A card's pools, worked out once, and what has become of it in the fight at hand."""

    def __init__(self, card: Card, rulings: Rulings, place: int) -> None:
        table, choice = Table((card,), rulings), PoolChoice(card.id)
        attacks = [(recipe_for(table, choice, arm.skill, arm), arm.skill) for arm in card.arms]
        attack, self.skill = max(attacks, key=lambda pair: pair[0].dice + pair[0].points)
        self.card, self.place, self.prowess = card, place, card.prowess
        self.attack, self.hit = attack.dice, attack.hit
        self.defence = {
            skill: recipe_for(table, choice, best_defence(card, skill)).dice
            for skill in FIXED["skills"][:3]
        }
        trained = card.level("skills", FIRST_AID)
        self.aid = recipe_for(table, choice, FIRST_AID).dice if trained else 0
        self._health_before = card.health
        self.reset()

    def reset(self) -> None:
        self.health = self._health_before
        self.went_down = self.health.state != "up"
        self.dealt = self.taken = 0


_FIRST_TARGET: dict[Aim, Callable[[Actor], tuple[int, int]]] = {
    "random": lambda actor: (0, actor.place),
    "weakest": lambda actor: (actor.health.boxes - actor.health.damage, actor.place),
    "strongest": lambda actor: (-actor.attack - actor.hit.points, actor.place),
}


class _Side:
    """`standing` is in the order in which the other side picks targets, so none is searched for."""

    def __init__(self, actors: list[Actor], aimed_at: Aim) -> None:
        self.rank, self.at_random = _FIRST_TARGET[aimed_at], aimed_at == "random"
        self.standing = sorted((a for a in actors if a.health.state == "up"), key=self.rank)
        self.dying = [actor for actor in actors if actor.health.state == "dying"]


class Arena:
    def __init__(
        self, cards: Sequence[Card], rulings: Rulings, tactics: Tactics, dice: SeededDice
    ) -> None:
        self.actors = [Actor(card, rulings, place) for place, card in enumerate(cards)]
        self._rulings, self._rules = rulings, rulings.pool
        self._tactics, self._dice = tactics, dice

    def fight(self, progress: float = 0) -> Generator[float, None, tuple[Winner, int]]:
        """Yields `progress` after each round. Returns who won, and in which round.

        Turns go on after that until nobody is dying, so that every life is decided.
        """
        order = self.actors
        for actor in order:
            actor.reset()
        party = _Side([actor for actor in order if not actor.card.enemy], self._tactics.enemies)
        enemies = _Side([actor for actor in order if actor.card.enemy], self._tactics.party)
        rounds = 0
        while True:
            fighting = bool(party.standing and enemies.standing) and rounds < MAX_ROUNDS
            if not (fighting or party.dying or enemies.dying):
                break
            if order is self.actors or self._rulings.initiative == "round":
                order = self._initiative(order)
            rounds += fighting
            for actor in order:
                own, other = (enemies, party) if actor.card.enemy else (party, enemies)
                state = actor.health.state
                if state == "dying":
                    self._stabilise(actor, own)
                elif state != "up":
                    continue
                elif own.dying and actor.aid and self._tactics.first_aid:
                    self._give_aid(actor, own)
                elif fighting and other.standing:
                    self._attack(actor, other)
            yield progress
        if party.standing and enemies.standing:
            return "nobody", rounds
        return "party" if party.standing else "enemies", rounds

    def _initiative(self, order: list[Actor]) -> list[Actor]:
        faces = self._dice.throw(len(order))
        scores = [
            Initiative(die + a.prowess, a.prowess) for a, die in zip(order, faces, strict=True)
        ]
        parted = roll_off(scores, self._dice)
        return [order[at] for at in sorted(range(len(order)), key=parted.__getitem__, reverse=True)]

    def _roll(self, size: int) -> Pool:
        rules = self._rules
        faces, rerolls = throw_pool(self._dice.throw, size, rules)
        successes, ones = count_pool(faces, rerolls, rules)
        return Pool(successes, ones, botch=rules.botch, size=size)

    def _attack(self, actor: Actor, side: _Side) -> None:
        at = int(self._dice.chance() * len(side.standing)) if side.at_random else 0
        target = side.standing[at]
        attack = self._roll(actor.attack)
        damage = resolve_attack(attack, self._roll(target.defence[actor.skill]), actor.hit).damage
        if not damage:
            return
        before = target.health
        after = target.health = before.hurt(damage)
        actor.dealt += after.damage - before.damage
        target.taken += after.damage - before.damage
        if after.state == "dying":
            target.went_down = True
            side.dying.append(side.standing.pop(at))

    def _stabilise(self, actor: Actor, side: _Side) -> None:
        actor.health = actor.health.after_dying_turn(self._dice.roll(6))
        if actor.health.state != "dying":
            side.dying.remove(actor)

    def _give_aid(self, medic: Actor, side: _Side) -> None:
        patient = min(side.dying, key=lambda actor: (actor.health.turns_left, actor.place))
        patient.health = patient.health.after_first_aid(self._roll(medic.aid), self._rulings.aid)
        if patient.health.state == "up":
            side.dying.remove(patient)
            insort(side.standing, patient, key=side.rank)
