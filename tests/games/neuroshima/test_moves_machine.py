"""Any run of moves, without a screen: the cards agree with a tally kept beside them."""

import random
from collections import Counter

import msgspec
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from ashneon.core.dice import RealDice
from ashneon.core.model import find
from ashneon.core.refusal import Refusal
from ashneon.games.neuroshima.character import moves as cards
from ashneon.games.neuroshima.character import stats
from ashneon.games.neuroshima.checks import moves as rolls
from ashneon.games.neuroshima.checks.choices import GroupChoice, SideChoice
from ashneon.games.neuroshima.creation import budgets
from ashneon.games.neuroshima.creation import moves as guide
from ashneon.games.neuroshima.effects.moves import EndStatus, GiveStatus
from ashneon.games.neuroshima.experience import ledger
from ashneon.games.neuroshima.experience import moves as experience
from ashneon.games.neuroshima.gear import trade_moves, use_moves
from ashneon.games.neuroshima.gear.samples import samples
from ashneon.games.neuroshima.health import wound_moves
from ashneon.games.neuroshima.health.rest_moves import Rest
from ashneon.games.neuroshima.lists.moves import Unlist
from ashneon.games.neuroshima.model.card import Trick
from ashneon.games.neuroshima.model.gear import Ranged
from ashneon.games.neuroshima.model.table import Rulings, Table
from ashneon.games.neuroshima.reputation import standing
from ashneon.games.neuroshima.reputation.moves import RaiseReputation
from ashneon.games.neuroshima.rules.character import ATTRIBUTES
from ashneon.games.neuroshima.rules.ladder import Difficulty
from ashneon.games.neuroshima.ruleset.moves import SetRulings
from ashneon.games.neuroshima.tricks import moves as tricks

PAIN = {"scratch": (10, 5), "light": (30, 15), "heavy": (60, 30), "critical": (160, 160)}
STATS = ["agility", "pistols", "first_aid", "bow", "Chess"]

picks = st.integers(0, 5)
some_stats = st.sampled_from(STATS)
attributes = st.sampled_from(list(ATTRIBUTES))
trick_names = st.sampled_from(["Quick draw", "Rag and wire", " "])
difficulties = st.sampled_from(Difficulty)


class Campaign(RuleBasedStateMachine):
    """`xp`, `hurt` and `levels` are kept apart from the table, by each card's id."""

    @initialize(seed=st.integers(0, 999), rulings=st.builds(Rulings, *[st.booleans()] * 4))
    def start(self, seed, rulings):
        self.random = random.Random(seed)
        self.table, self.xp, self.hurt, self.levels = Table(), {}, {}, {}
        self.treated = Counter()
        self.play(SetRulings(rulings))
        self.add(cards.AddReadyMade("mags"))
        self.add(cards.AddReadyMade("dutch"))
        self.add(guide.StartCreation())
        self.award(0, 2000)

    def play(self, move):
        """The move's entries, or None if it was refused."""
        before = msgspec.json.encode(self.table)
        dice = RealDice(self.random.choices(range(1, 21), k=30))
        try:
            outcome = move.play(self.table, dice)
        except Refusal:
            return None
        finally:
            # Models are frozen, but their dicts are not.
            assert msgspec.json.encode(self.table) == before
        assert outcome.entries or outcome.table == self.table
        for entry in outcome.entries:
            assert msgspec.json.decode(msgspec.json.encode(entry), type=type(entry)) == entry
            assert entry.wording().title
        self.table = outcome.table
        return outcome.entries

    def pick(self, number):
        return self.table.cards[number % len(self.table.cards)]

    def now(self, card):
        return find(self.table.cards, card.id)

    def note_levels(self, card):
        self.levels[card.id] = {stat: stats.level(self.now(card), stat) for stat in STATS}

    def add(self, move, xp=0, hurt=0):
        self.play(move)
        card = self.table.cards[-1]
        self.xp[card.id], self.hurt[card.id] = xp, hurt
        self.note_levels(card)

    @rule(who=picks)
    def copy_or_delete(self, who):
        card = self.pick(who)
        if len(self.table.cards) < 4:
            self.add(cards.CopyCard(card.id), self.xp[card.id], self.hurt[card.id])
            for wound in card.wounds:
                self.treated[wound.id, self.table.cards[-1].id] = wound.treated
        else:
            assert self.play(cards.DeleteCard(card.id))

    @rule(who=picks, stat=some_stats, level=st.sampled_from([-1, 0, 3, 30, 40, 41]))
    def set_level(self, who, stat, level):
        card = self.pick(who)
        in_range = 1 <= level <= 40 if stat == "agility" else 0 <= level <= 30
        played = self.play(cards.SetLevel(card.id, stat, level)) is not None
        assert played == (in_range and stats.has(card, stat) and not card.creation)
        if played:
            self.levels[card.id][stat] = level

    @rule(who=picks)
    def own_ability(self, who):
        card = self.pick(who)
        if not self.play(cards.AddAbility(card.id, "Chess")):
            assert self.play(cards.RemoveAbility(card.id, "Chess"))
            self.levels[card.id]["Chess"] = 0

    @rule(who=picks, name=trick_names, stat=some_stats, kind=st.integers(0, 3))
    def change_tricks(self, who, name, stat, kind):
        card = self.pick(who).id
        moves = (
            tricks.SaveTrick(card, Trick(name, requires=({stat: 2},)), purpose="buy"),
            tricks.GiveTrick(card, name),
            tricks.RemoveTrick(card, name),
            Unlist("tricks", name),
        )
        self.play(moves[kind])

    @rule(who=picks, xp=st.sampled_from([0, 100, 2000]))
    def award(self, who, xp):
        card = self.pick(who)
        assert self.play(experience.GiveAwards((experience.Grant(card.id, xp),)))
        self.xp[card.id] += xp

    @rule(who=picks, stat=some_stats, trick=st.none() | trick_names, regret=st.booleans())
    def buy(self, who, stat, trick, regret):
        card = self.pick(who)
        level = experience.BuyLevel(card.id, stat, "Practice")
        for entry in self.play(experience.BuyTrick(card.id, trick) if trick else level) or ():
            self.xp[card.id] -= entry.xp
            self.levels[card.id][stat] += not trick
        if regret:
            self.refund(who)

    @rule(who=picks)
    def refund(self, who):
        card = self.pick(who)
        for entry in self.play(experience.RefundLatest(card.id)) or ():
            self.xp[card.id] -= entry.xp
            if entry.level and self.levels[card.id][entry.what] >= entry.level:
                self.levels[card.id][entry.what] -= 1

    @rule(who=picks, grade=st.sampled_from(list(PAIN)))
    def wound(self, who, grade):
        card = self.pick(who)
        _change, tested = self.play(wound_moves.RollPain(SideChoice(card.id), grade, "head"))
        assert tested.roll.penalty >= self.hurt[card.id]
        self.hurt[card.id] += PAIN[grade][tested.roll.passed]

    @rule(who=picks, first_aid=st.booleans(), skill=st.sampled_from([1, 25]))
    def treat(self, who, first_aid, skill):
        card = self.pick(who)
        if not card.wounds:
            self.wound(who, "heavy")
            card = self.now(card)
        medic = SideChoice(stat="first_aid" if first_aid else "treating_wounds", attribute=skill)
        for wound in card.wounds:
            relief = (5 if first_aid else 15) - self.treated[wound.id, card.id]
            entries = self.play(wound_moves.RollTreatment(medic, card.id, wound.id))
            assert bool(entries) == (relief > 0)
            if entries and entries[1].roll.passed:
                self.hurt[card.id] -= min(relief, wound.penalty)
                self.treated[wound.id, card.id] += relief
            elif entries:
                self.hurt[card.id] += 5

    def goods(self):
        """All that the party owns by name, with the rounds in its guns, and its gambles."""
        tally = Counter(gambles=sum(card.gambles for card in self.table.cards))
        for gear in (gear for card in self.table.cards for gear in card.equipment):
            tally[gear.name] += gear.count
            if isinstance(gear, Ranged):
                tally[gear.calibre] += gear.loaded
        return tally

    def trade(self, move, **changes):
        """If the move is made, the goods change by exactly that much."""
        expected = self.goods()
        if self.play(move):
            expected.update(changes)
        assert self.goods() == expected

    @rule(who=picks, gear=st.sampled_from(samples()), count=st.sampled_from([1, 2, 30]))
    def shop(self, who, gear, count):
        paid = count < 30
        purchase = trade_moves.Acquire(self.pick(who).id, gear, count, paid)
        self.trade(purchase, gambles=-paid * count * gear.price, **{gear.name: count})

    @rule(who=picks, to=picks, count=st.sampled_from([1, 2, 3, 30]), kind=st.integers(0, 5))
    def handle_gear(self, who, to, count, kind):
        card = self.pick(who)
        for gear in self.random.sample(card.equipment, min(3, len(card.equipment))):
            ids = card.id, gear.id
            if kind == 0:
                self.trade(
                    trade_moves.Sell(*ids, count, 7), gambles=7 * count, **{gear.name: -count}
                )
            elif kind == 1:
                self.trade(trade_moves.UseOne(*ids), **{gear.name: -1})
            elif kind == 2:
                self.trade(use_moves.Unload(*ids))
                self.trade(use_moves.Stow(*ids, count == 1))
            elif kind == 3:
                self.trade(use_moves.Reload(*ids))
                self.trade(use_moves.Ready(*ids, count != 1))
            else:
                self.trade(trade_moves.Give(*ids, self.pick(to).id, count))

    @rule(who=picks, award=st.booleans(), points=st.integers(1, 6))
    def gain_reputation(self, who, award, points):
        card = self.pick(who)
        for _point in range(points):
            for entry in self.play(RaiseReputation(card.id, "texas", award)) or ():
                self.xp[card.id] -= entry.xp
        awarded, bought = standing.gained(self.now(card))
        assert awarded <= 3
        assert awarded + bought <= 5

    @invariant()
    def gear_is_in_a_possible_state(self):
        for card in self.table.cards:
            assert sum(getattr(gear, "held", False) for gear in card.equipment) <= 1
            guns = (gear for gear in card.equipment if isinstance(gear, Ranged))
            assert all(gun.loaded <= gun.capacity for gun in guns)

    @rule(days=st.integers(1, 4))
    def rest(self, days):
        for card in self.table.cards:
            self.hurt[card.id] -= sum(min(wound.penalty, 5 * days) for wound in card.wounds)
        self.play(Rest(days=days))

    @rule(who=picks, percent=st.sampled_from([0, 30]))
    def penalise(self, who, percent):
        card = self.pick(who)
        remove = card.penalties and EndStatus(card.id, card.penalties[0].id)
        assert self.play(remove or GiveStatus(card.id, "Armour", percent))

    @rule(who=picks, stat=some_stats, difficulty=difficulties, combat=st.booleans())
    def roll(self, who, stat, difficulty, combat):
        before, side = self.table, SideChoice(self.pick(who).id, stat, difficulty=difficulty)
        assert self.play(rolls.RollTest(side, "open", combat))
        assert self.play(rolls.RollOpposed(side, SideChoice(), combat))
        group = self.play(rolls.RollGroup(GroupChoice(side, combat=combat))) or [None]
        assert len(group) - 1 == sum(card.creation is None for card in before.cards)
        assert self.table == before

    def unfinished(self):
        if not any(card.creation for card in self.table.cards):
            self.add(guide.StartCreation())
        return next(card for card in self.table.cards if card.creation)

    @rule(first=attributes, second=attributes, level=st.integers(3, 20), kind=st.integers(0, 3))
    def set_attributes(self, first, second, level, kind):
        card = self.unfinished()
        moves = (
            guide.RollAttributes(card.id),
            guide.BuyAttributes(card.id),
            guide.SetBought(card.id, first, level),
            guide.SwapRolled(card.id, first, second),
        )
        self.play(moves[kind])
        if kind == 3:
            assert sum(self.now(card).attributes) == sum(card.attributes)
        self.note_levels(card)

    @rule(abilities=st.permutations(["pistols", "rifles", "bow", "car", "bluff", "first_aid"]))
    def train(self, abilities):
        card = self.unfinished()
        floor = min(0, budgets.ability_points(card).free)
        for ability in abilities:
            self.play(guide.TakePack(card.id, ability))
            self.play(guide.Train(card.id, ability, 5))
            assert budgets.ability_points(self.now(card)).free >= floor
        self.note_levels(card)

    @rule(bonus=attributes, specialisation=st.sampled_from([None, "warrior", "ranger"]))
    def finish(self, bonus, specialisation):
        card = self.unfinished()
        chosen = self.play(guide.ChooseOrigin(card.id, "Nowhere", bonus)) is not None
        self.play(cards.SetSpecialisation(card.id, specialisation))
        self.note_levels(card)
        card = self.now(card)
        if self.play(guide.FinishCreation(card.id)) and chosen:
            assert specialisation
            assert card.creation.rolls or sum(card.attributes) <= 61
            assert min(budgets.ability_points(card)) >= 0

    @invariant()
    def each_card_is_what_its_moves_made_it(self):
        for card in self.table.cards:
            assert ledger.balance(card) == self.xp[card.id] >= 0
            assert sum(wound.penalty for wound in card.wounds) == self.hurt[card.id]
            assert all(each.treated == self.treated[each.id, card.id] for each in card.wounds)
            assert {stat: stats.level(card, stat) for stat in STATS} == self.levels[card.id]

    @invariant()
    def the_table_loads_again(self):
        loaded = msgspec.json.decode(msgspec.json.encode(self.table), type=Table)
        loaded.check()
        assert loaded == self.table


TestCampaign = Campaign.TestCase
TestCampaign.settings = settings(stateful_step_count=40)
