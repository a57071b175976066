"""One fight, by the rules of play but without its table and log.

It draws the same dice in the same order as the moves would, and the tests hold it to that.
"""

from bisect import insort
from collections.abc import Callable, Generator, Iterable, Sequence
from typing import Literal

from msgspec.structs import replace

from ashneon.games.cyberpunk.lab.dice import SeededDice
from ashneon.games.cyberpunk.lab.variants import Aim, Tactics
from ashneon.games.cyberpunk.model.card import Card
from ashneon.games.cyberpunk.model.ruleset import RuleSet
from ashneon.games.cyberpunk.model.table import Table
from ashneon.games.cyberpunk.model.throws import Recipe
from ashneon.games.cyberpunk.model.traits import FIRST_AID
from ashneon.games.cyberpunk.rolls.choices import (
    PoolChoice,
    best_defence,
    defence_recipe,
    recipe_for,
)
from ashneon.games.cyberpunk.rules.attack import ARMOUR, resolve_attack
from ashneon.games.cyberpunk.rules.initiative import Initiative, roll_off
from ashneon.games.cyberpunk.rules.pool import POOL, Pool, count_pool, throw_pool

MAX_ROUNDS = 100

Winner = Literal["party", "enemies", "nobody"]


class Actor:
    """A card's pools before any wounds, and what has become of it in the fight at hand."""

    def __init__(self, card: Card, rules: RuleSet, place: int, met: Iterable[str]) -> None:
        rulings, choice = rules.rulings, PoolChoice(card.id)
        table = Table((replace(card, damage=0),), rulings, rules.attributes, rules.skills)
        usable = (arm for arm in card.arms if rulings.can_attack(arm.skill))
        attacks = [(recipe_for(table, choice, arm.skill, arm), arm.skill) for arm in usable]
        attack, self.skill = max(
            attacks, key=lambda pair: pair[0].asked + pair[0].points, default=(Recipe(), "")
        )
        self.card, self.place, self.prowess = card, place, rulings.initiative_bonus(card)
        self.attack, self.points = attack.asked, attack.points
        guards = {key: defence_recipe(table, choice, best_defence(table, card, key)) for key in met}
        self.defence = {skill: recipe.asked for skill, recipe in guards.items()}
        self.soak = rulings.protection(card.armour)[1]
        self.hits = [attack.hit(Recipe(soak=soak)) for soak in range(ARMOUR.high + 1)]
        trained = card.level("skills", FIRST_AID)
        self.aid = recipe_for(table, choice, FIRST_AID).asked if trained else 0
        self._health_before = card.health
        self.reset()

    def reset(self) -> None:
        self.health = self._health_before
        self.went_down = self.health.state != "up"
        self.has_acted = self.went_down
        self.dealt = self.taken = 0


_FIRST_TARGET: dict[Aim, Callable[[Actor], tuple[int, int]]] = {
    "random": lambda actor: (0, actor.place),
    "weakest": lambda actor: (actor.health.boxes - actor.health.damage, actor.place),
    "strongest": lambda actor: (-actor.attack - actor.points, actor.place),
}


class _Side:
    """`standing` is in the order in which the other side picks targets, so none is searched for."""

    def __init__(self, actors: list[Actor], aimed_at: Aim) -> None:
        self.rank, self.at_random = _FIRST_TARGET[aimed_at], aimed_at == "random"
        self.standing = sorted((a for a in actors if a.health.state == "up"), key=self.rank)
        self.dying = [actor for actor in actors if actor.health.state == "dying"]


class Arena:
    def __init__(
        self, cards: Sequence[Card], rules: RuleSet, tactics: Tactics, dice: SeededDice
    ) -> None:
        met = {arm.skill for card in cards for arm in card.arms}
        self.actors = [Actor(card, rules, place, met) for place, card in enumerate(cards)]
        self._rulings, self._rules = rules.rulings, rules.rulings.pool
        self.botches = self.turns = self.idle_turns = self.fell_first = 0
        """Of the last fight. Turns count for as long as both sides have someone up."""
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
        rounds = self.botches = self.turns = self.idle_turns = self.fell_first = 0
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
                contested = fighting and bool(own.standing and other.standing)
                if state == "dying":
                    eventful = self._stabilise(actor, own)
                elif state != "up":
                    continue
                elif own.dying and actor.aid and self._tactics.first_aid:
                    eventful = self._give_aid(actor, own)
                else:
                    eventful = contested and bool(actor.skill) and self._attack(actor, other)
                actor.has_acted = True
                if contested:
                    self.turns += 1
                    self.idle_turns += not eventful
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

    def _roll(self, actor: Actor, size: int) -> Pool:
        rules = self._rules
        if self._rulings.wounds:
            size = max(POOL.low, size - self._rulings.wound_penalty(actor.health.damage))
        faces, rerolls = throw_pool(self._dice.throw, size, rules)
        successes, ones = count_pool(faces, rerolls, rules)
        pool = Pool(successes, ones, (), (), 0, rules.botch, size)
        if ones and pool.botched:
            self.botches += 1
        return pool

    # Each of these says whether anyone's boxes or state changed.

    def _attack(self, actor: Actor, side: _Side) -> bool:
        at = int(self._dice.chance() * len(side.standing)) if side.at_random else 0
        target = side.standing[at]
        attack = self._roll(actor, actor.attack)
        defence = self._roll(target, target.defence[actor.skill])
        damage = resolve_attack(attack, defence, actor.hits[target.soak]).damage
        if not damage:
            return False
        before = target.health
        after = target.health = before.hurt(damage)
        actor.dealt += after.damage - before.damage
        target.taken += after.damage - before.damage
        if after.state == "dying":
            self.fell_first += not target.has_acted
            target.went_down = target.has_acted = True
            side.dying.append(side.standing.pop(at))
        return True

    def _stabilise(self, actor: Actor, side: _Side) -> bool:
        actor.health = actor.health.after_dying_turn(self._dice.roll(6), self._rulings.stabilises)
        if actor.health.state == "dying":
            return False
        side.dying.remove(actor)
        return True

    def _give_aid(self, medic: Actor, side: _Side) -> bool:
        patient = min(side.dying, key=lambda actor: (actor.health.turns_left, actor.place))
        pool = self._roll(medic, medic.aid)
        patient.health = patient.health.after_first_aid(pool, self._rulings.aid)
        if patient.health.state != "up":
            return False
        side.dying.remove(patient)
        insort(side.standing, patient, key=side.rank)
        return True
