"""Plays moves on a table with dice of the test's choosing."""

import random

import msgspec
import pytest

from ashneon.core.dice import RealDice
from ashneon.core.log import LogPart, Record, worded
from ashneon.core.refusal import Refusal
from ashneon.games.cyberpunk.fight.order.moves import RollInitiative
from ashneon.games.cyberpunk.lab.notebook import finished
from ashneon.games.cyberpunk.model.card import Card, Weapon
from ashneon.games.cyberpunk.model.table import Table
from ashneon.games.cyberpunk.playtest.figures import playtest
from ashneon.games.cyberpunk.rolls.choices import AttackChoice, PoolChoice
from ashneon.play.fight.moves import NextTurn


def person(name, **fields):
    """Prowess sum 4 and Resistance 2; shoots with 5 dice and dodges with 2."""
    levels = (("mental_prowess", 2), ("physical_prowess", 2), ("physical_resistance", 2))
    usual = {
        "attributes": levels,
        "skills": (("firearms", 2),),
        "weapons": (Weapon("Gun", damage=1),),
    }
    return Card(name, name, **usual | fields)


class SeededDice(random.Random):
    def roll(self, sides):
        return self.randint(1, sides)


def attack(attacker, target):
    return AttackChoice(PoolChoice(attacker), PoolChoice(target))


class Gm:
    def __init__(self, *cards):
        self.table = Table(tuple(person(card) if isinstance(card, str) else card for card in cards))
        self.log = []

    def play(self, move, *faces):
        """Every face must be used, and the table must come back whole from its save."""
        dice = iter(faces)
        outcome = move.play(self.table, RealDice(dice))
        assert list(dice) == []
        self.table = msgspec.json.decode(msgspec.json.encode(outcome.table), type=Table)
        self.table.check()
        self.log += [Record(len(self.log), 0, entry) for entry in outcome.entries]
        return [worded(entry).headline for entry in outcome.entries]

    def playtest(self):
        return finished(playtest([LogPart(repr(self.log), lambda: self.log)], self.table.session))

    def refused(self, move):
        with pytest.raises(Refusal) as refusal:
            move.play(self.table, RealDice(()))
        return refusal.value.code

    def fight(self, *faces, without=""):
        cards = tuple(card.id for card in self.table.cards if card.id != without)
        self.play(RollInitiative(cards), *faces)
        return self

    @property
    def order(self):
        return " ".join(self.table.card(fighter.card).name for fighter in self.table.fight.order)

    @property
    def turn(self):
        return f"{self.table.fight.acting}{self.table.fight.round}"

    def turns(self, count):
        """The next turns, as "b1 c1 a2"."""
        taken = []
        for _ in range(count):
            self.play(NextTurn())
            taken.append(self.turn)
        return " ".join(taken)
