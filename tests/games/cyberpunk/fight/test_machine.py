"""Any sequence of a GM's moves keeps a fight sound."""

import contextlib

import msgspec
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from ashneon.core.model import lookup
from ashneon.core.refusal import Refusal
from ashneon.games.cyberpunk.character.moves import AddReadyMade, DeleteCard
from ashneon.games.cyberpunk.fight.attack.moves import ApplyDamage, RollAttack
from ashneon.games.cyberpunk.fight.entries import Turn
from ashneon.games.cyberpunk.fight.order.moves import AddEnemies, RollInitiative
from ashneon.games.cyberpunk.fight.order.public_order import PublicOrder, public_order
from ashneon.games.cyberpunk.health.moves import GiveAid, MarkBoxes, SetBoxes, SetState, Stabilise
from ashneon.games.cyberpunk.model.card import StatBlock
from ashneon.games.cyberpunk.model.rulings import Rulings
from ashneon.games.cyberpunk.model.table import Table
from ashneon.games.cyberpunk.rolls.choices import PoolChoice
from ashneon.games.cyberpunk.rolls.entries import DyingTurn
from ashneon.games.cyberpunk.ruleset.moves import SetRulings
from ashneon.play.enemies.moves import DeleteEnemies
from ashneon.play.fight.moves import EndFight, GiveTurn, NextTurn, SetScore, Shift, Withdraw
from tests.games.cyberpunk.gm import SeededDice, attack

someone = st.integers(0, 20)


class FightMachine(RuleBasedStateMachine):
    """It keeps its own account of the round, from the log's `Turn` entries alone."""

    @initialize(seed=st.integers(0, 999), initiative=st.sampled_from(["fight", "round"]))
    def start(self, seed, initiative):
        self.dice, self.table = SeededDice(seed), Table()
        self.round, self.acted, self.owed, self.counted = 0, [], set(), []
        self.play(AddReadyMade())
        self.play(SetRulings(Rulings("again", False, initiative, 8)))
        self.play(RollInitiative(tuple(card.id for card in self.table.cards)))

    def card(self, number):
        cards = self.table.cards
        return cards[number % len(cards)].id if cards else "nobody"

    def able(self):
        fight = self.table.fight
        fighters = [self.table.card(fighter.card) for fighter in fight.order] if fight else []
        return {card.id for card in fighters if card.state in ("up", "dying")}

    def is_fresh(self):
        return len(self.able().intersection(self.acted)) <= 1 and not self.used

    def play(self, move, *, may_pass_turn=False):
        before = self.table.fight
        with contextlib.suppress(Refusal):
            outcome = move.play(self.table, self.dice)
            self.table = outcome.table
            self.follow(move, before, outcome.entries)
        after = self.table.fight
        if before and after and before.acting and not may_pass_turn:
            assert (after.acting, after.round) == (before.acting, before.round)

    def follow(self, move, before, entries):
        fight = self.table.fight
        if fight is None:
            self.round, self.acted, self.owed, self.counted = 0, [], set(), []
            return
        for entry in entries:
            if isinstance(entry, DyingTurn) and before and isinstance(move, NextTurn | Stabilise):
                dying = getattr(move, "card", before.acting)
                if before.fighter(dying):
                    assert dying == before.acting
                    assert dying not in self.counted, "two turns of dying in one round"
                    self.counted.append(dying)
        if before and fight.round == before.round - 1:
            assert before.stepped_out == fight.acting
            self.round, self.acted, self.owed, self.counted = self.last_round
        elif before and before.acting not in ("", fight.acting) and self.is_put_off(move):
            self.acted.remove(before.acting)
        elif before and self.has_used_turn(move, before):
            self.used = True
        # Only those able and present all through a round are certain of a turn in it.
        self.owed &= self.able()
        if any(isinstance(entry, Turn) for entry in entries):
            if fight.round != self.round:
                assert fight.round == self.round + 1
                assert self.owed <= set(self.acted), "someone lost a turn"
                self.last_round = self.round, self.acted, set(), self.counted
                self.round, self.acted, self.owed, self.counted = fight.round, [], self.able(), []
            assert fight.acting in self.able()
            assert fight.acting not in self.acted, "someone gained a turn"
            self.acted.append(fight.acting)
            self.used = False

    def is_put_off(self, move):
        return not self.used and not isinstance(move, NextTurn)

    def has_used_turn(self, move, before):
        if isinstance(move, RollAttack) and move.choice.attack.card == before.acting:
            return True
        if isinstance(move, GiveAid) and move.medic.card == before.acting:
            return True
        if isinstance(move, Stabilise) and move.card == before.acting:
            return True
        actor = lookup(self.table.cards, before.acting)
        return actor and actor.state != "up" and not self.table.fight.roll_due

    @rule(times=st.integers(1, 4))
    def next_turn(self, times):
        for _ in range(times):
            self.play(NextTurn(), may_pass_turn=True)

    @rule(who=someone)
    def give_turn(self, who):
        self.play(GiveTurn(self.card(who)), may_pass_turn=True)

    @rule(who=someone, kind=st.sampled_from([Withdraw, Withdraw, DeleteCard]))
    def leave(self, who, kind):
        acting = self.table.fight and self.table.fight.acting
        self.play(kind(self.card(who)), may_pass_turn=self.card(who) == acting)

    @rule()
    def delete_enemies(self):
        enemies = {card.id for card in self.table.cards if card.enemy}
        acting = self.table.fight and self.table.fight.acting
        self.play(DeleteEnemies(), may_pass_turn=acting in enemies)

    @rule(who=someone, score=st.integers(0, 15))
    def join(self, who, score):
        card = self.card(who)
        back = self.table.fight and self.table.fight.stepped_out == card
        self.play(
            RollInitiative((card,), real_scores=((card, score),) if score else ()),
            may_pass_turn=back or self.is_fresh(),
        )

    @rule(count=st.integers(1, 3))
    def reinforce(self, count):
        self.play(AddEnemies(StatBlock("Ganger", boxes=2), count), may_pass_turn=self.is_fresh())

    @rule(who=someone, by=st.sampled_from([-1, 1]))
    def shift(self, who, by):
        self.play(Shift(self.card(who), by), may_pass_turn=self.is_fresh())

    @rule(who=someone, score=st.integers(1, 20))
    def type_score(self, who, score):
        self.play(SetScore(self.card(who), score), may_pass_turn=self.is_fresh())

    @rule(who=someone, points=st.sampled_from([-3, -1, 1, 8, 8]))
    def mark(self, who, points):
        self.play(MarkBoxes(self.card(who), points))

    @rule(who=someone, state=st.sampled_from(["up", "dying", "stable", "dead"]))
    def overrule(self, who, state):
        self.play(SetState(self.card(who), state))

    @rule(who=someone, boxes=st.integers(1, 30))
    def resize(self, who, boxes):
        self.play(SetBoxes(self.card(who), boxes))

    @rule(who=someone, victim=someone)
    def attack(self, who, victim):
        self.play(RollAttack(attack(self.card(who), self.card(victim))))

    @precondition(lambda self: self.table.pending)
    @rule(damage=st.integers(0, 12))
    def apply_damage(self, damage):
        self.play(ApplyDamage(damage))

    @rule(who=someone, actor=st.booleans())
    def stabilise(self, who, actor):
        fight = self.table.fight
        self.play(Stabilise(fight.acting if fight and actor else self.card(who)))

    @rule(who=someone, patient=someone)
    def first_aid(self, who, patient):
        self.play(GiveAid(PoolChoice(self.card(who)), self.card(patient)))

    @precondition(lambda self: self.round > 2)
    @rule()
    def end(self):
        self.play(EndFight())

    @invariant()
    def health_is_in_range(self):
        for card in self.table.cards:
            assert 0 <= card.damage <= card.boxes
            assert (card.damage == card.boxes) == (card.state != "up")
            assert (card.turns_left > 0) == (card.state == "dying")

    @invariant()
    def exactly_one_acts_while_anyone_can(self):
        if self.able():
            board = public_order(self.table)
            assert [fighter.cue for fighter in board.order].count("acting") == 1
            assert msgspec.json.decode(msgspec.json.encode(board), type=PublicOrder) == board

    @invariant()
    def the_save_reloads(self):
        loaded = msgspec.json.decode(msgspec.json.encode(self.table), type=Table)
        loaded.check()
        assert loaded == self.table


TestFight = FightMachine.TestCase
TestFight.settings = settings(stateful_step_count=60)
