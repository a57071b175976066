"""Experience: its limits through the screens, and its ledger under any run of moves."""

from contextlib import suppress

import msgspec
import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule

from ashneon.core.dice import RealDice
from ashneon.core.refusal import Refusal
from ashneon.games.neuroshima.character import stats
from ashneon.games.neuroshima.experience import ledger
from ashneon.games.neuroshima.experience.moves import (
    BuyLevel,
    BuyTrick,
    GiveAwards,
    Grant,
    RefundLatest,
    SetOpeningBalance,
)
from ashneon.games.neuroshima.model.card import Card, Trick
from ashneon.games.neuroshima.model.table import Table
from ashneon.games.neuroshima.rules import ability_price, attribute_price


def awarded(phone, xp):
    phone.tap("Experience").tap("Record an award").fill("XP for Mags Corvin", xp)
    return phone.tap(f"Award {xp} XP")


def balances(phone):
    return [ledger.balance(card) for card in phone.table.cards]


def test_splitting_an_award_and_joining_it_again_keep_its_total(party):
    party.tap("Experience").tap("Record an award").fill("XP for Mags Corvin", 350)
    party.tap("Split by reason")
    assert (party.field("Deeds").value, party.field("Role-play").value) == ("85", "180")
    party.fill("Special moments", 20).tap("Split by reason").tap("Award 370 XP")
    assert balances(party)[0] == 370


def test_the_gm_awards_each_their_own(party):
    party.tap("Experience").tap("End the session").fill("XP for Dutch Okafor", 350).tap(
        "Missed it", nth=3
    )
    party.tap("Split by reason", nth=0).fill("Deeds", 90).reload().tap("Award 790 XP")
    assert balances(party) == [240, 350, 200, 0]
    assert [ledger.session(card) for card in party.table.cards] == [1, 1, 1, 0]
    assert "Deeds 90 · Role-play 100" in party.tap("Experience").tap("Ledger").main
    assert balances(party.undo()) == [0, 0, 0, 0]


def test_one_level_a_session_and_only_with_the_xp(party):
    awarded(party, 240)
    assert "Car 1 → 2 71% → 76%" in party.main
    assert party.tap("Buy First aid 5").alert == "Needs 250 XP, you have 240"
    assert "Already raised" in party.tap("Buy Car 2").tap("Buy Car 3").alert
    assert balances(awarded(party, 0).tap("Buy Car 3"))[0] == 90


def test_a_new_ability_needs_its_story_and_a_refund_takes_it_back(party):
    awarded(party, 200).tap("Learn").fill("New ability", "Bow").tap("Learn the ability")
    assert "Describe how" in party.alert
    party.fill("How it was learned", "From Tally").tap("Learn the ability").tap("Ledger")
    assert "Bow 1 From Tally" in party.main
    party.tap("Refund Bow 1")
    assert (balances(party)[0], stats.level(party.table.cards[0], "bow")) == (200, 0)
    assert "Refunded" in party.main


def test_the_discount_is_for_the_specialisations_abilities(party):
    party.tap("Table").tap("Rulings").tap("Rulebook 1.5").tap("Table").tap("Experience")
    for offer in ("Buy First aid 5: 200 XP", "Buy Chemistry 4: 160 XP", "Buy Pistols 4: 200 XP"):
        assert offer in party.main


def test_a_trick_with_alternatives_and_a_condition(party):
    awarded(party, 1000).tap("Tricks").tap("Type in a trick").fill("Trick’s name", "Snap shot")
    party.fill("Attribute or ability", "Bow").tap("Add the requirement")
    party.fill("Attribute or ability", "Pistols").fill("At least", 4).tap("Add as “or”")
    party.fill("Attribute or ability", "Agility").fill("At least", 12)
    party.fill("Condition in words", "Owns a holster").tap("Save the trick")
    assert party.tap("Buy Snap shot").alert == "Missing: Bow 3 or Pistols 4"
    party.tap("Raise").tap("Buy Pistols 4").tap("Tricks").tap("Buy Snap shot")
    assert "Owns a holster" in party.alert
    party.tap("The condition holds").tap("Buy Snap shot")
    assert balances(party)[0] == 600
    assert "One trick per game session" in party.tap("Buy Dust reader").alert
    party.tap("Cards").tap("Edit").fill("Agility", 11).tap("Done")
    assert "✓ Bow 3 or Pistols 4 ✕ Missing: Agility 12" in party.main


def test_the_highest_level_is_the_end(party):
    party.tap("Edit").fill("Build", 40).fill("Opening balance", 99999).tap("Experience")
    assert "Build 40 Already at the highest level" in party.main


def rename(phone, old, new):
    phone.tap("Cards").tap("Edit").tap("Tricks").tap(f"Edit {old}")
    return phone.fill("Trick’s name", new).tap("Save the trick")


def tricks(phone):
    return [trick.name for trick in phone.table.cards[0].tricks][1:]


@pytest.fixture
def shopper(party):
    awarded(party, 200).tap("Tricks").tap("Type in a trick")
    return party.fill("Trick’s name", "Snap").tap("Save the trick")


def test_a_refund_takes_back_a_trick_under_any_name(shopper):
    rename(rename(shopper.tap("Buy Snap"), "Snap", "Crackle"), "Crackle", "Pop")
    shopper.tap("Type in a trick").fill("Trick’s name", "Snap").tap("Save the trick")
    assert tricks(shopper) == ["Pop", "Snap"]
    shopper.tap("Experience").tap("Ledger").tap("Refund Pop")
    assert (tricks(shopper), balances(shopper)[0]) == (["Snap"], 200)


def test_a_trick_may_be_renamed_before_it_is_bought_too(shopper):
    rename(shopper, "Snap", "Crackle").tap("Experience").tap("Tricks").tap("Buy Crackle")
    rename(shopper, "Crackle", "Pop").tap("Experience").tap("Ledger").tap("Refund Pop")
    assert tricks(shopper) == []


def test_a_renamed_trick_is_not_offered_again_to_a_card_that_has_it(shopper):
    shopper.tap("Buy Snap").tap("Cards").tap("Tally")
    rename(shopper, "Snap", "Crackle").tap("Cards").tap("Mags Corvin")
    assert "Crackle" not in shopper.tap("Experience").tap("Tricks").main


def test_an_old_award_is_corrected_even_if_it_was_spent(party):
    awarded(party, 2000).tap("Buy First aid 5")
    awarded(party, 20).tap("Ledger").tap("Correct: Game session 1").fill("XP awarded", 200)
    assert "Balance will be −30 XP" in party.main
    assert "Withdraw" not in party.main
    assert "30 XP more is spent than earned" in party.tap("Correct to 200 XP").main
    assert balances(party.tap("Refund First aid 5"))[0] == 220
    assert "corrected from 2000 to 200 XP" in party.tap("Log").main


def test_a_split_award_is_corrected_by_reason_and_a_second_one_withdrawn(party):
    party.tap("Experience").tap("Record an award").tap("Split by reason").tap("Award 200 XP")
    awarded(party, 200).tap("Ledger").tap("Correct: Game session 2").tap("Withdraw the award")
    party.tap("Correct: Game session 1").fill("Deeds", "+30").tap("Correct to 230 XP")
    assert (balances(party)[0], ledger.session(party.table.cards[0])) == (230, 1)
    assert "Deeds 80" in party.main


def test_a_late_opening_balance_opens_one_round_of_purchases(party):
    awarded(party, 60).tap("Buy Car 2").tap("Cards").tap("Edit").fill("Opening balance", 500)
    assert not party.tap("Experience").tap("Buy Car 3").alert
    party.tap("Cards").tap("Edit").fill("Opening balance", 600)
    assert "Already raised" in party.tap("Experience").tap("Buy Car 4").alert


def test_the_ledger_shows_no_ids(party):
    awarded(party, 60).tap("Buy Car 2").tap("Ledger")
    assert "#" not in party.main


START = Card("a", abilities={"pistols": 2, "bow": 29})
STATS = ("pistols", "bow", "car", "agility")
TRICKS = (Trick("Any"), Trick("Other"), Trick("Aim", requires=({"pistols": 3, "car": 1},)))


class Campaign(RuleBasedStateMachine):
    """A plain model says beforehand whether each move is allowed, and what it costs."""

    def __init__(self):
        super().__init__()
        self.table = Table(cards=(START,), tricks=TRICKS)
        self.xp = self.opening = self.session = self.late = 0
        self.bought = []

    @property
    def card(self):
        return self.table.cards[0]

    def play(self, move, allowed):
        played = False
        with suppress(Refusal):
            self.table = move.play(self.table, RealDice(())).table
            played = True
        assert played == allowed
        return played

    def buy(self, move, what, price, allowed, rivals):
        now = self.session, 0 < self.late == self.session
        fresh = not any(each[0] >= now and each[1] in rivals for each in self.bought)
        if self.play(move, allowed and fresh and price <= self.xp):
            self.xp -= price
            self.bought.append((now, what, price))

    @rule(xp=st.sampled_from([0, 60, 250, 1500, 7000]))
    def award(self, xp):
        self.play(GiveAwards((Grant("a", xp),)), True)
        self.xp += xp
        self.session += 1

    @rule(xp=st.sampled_from([0, 100, 2000]))
    def open_with(self, xp):
        if self.play(SetOpeningBalance("a", xp), self.xp - self.opening + xp >= 0):
            if xp and not self.opening and self.session:
                self.late = self.session
            self.late *= xp > 0
            self.xp, self.opening = self.xp - self.opening + xp, xp

    @rule(stat=st.sampled_from(STATS), story=st.sampled_from(["", " ", "Practice"]))
    def raise_level(self, stat, story):
        level = stats.level(self.card, stat) + 1
        price = attribute_price(level) if stat == "agility" else ability_price(min(level, 30))
        allowed = level <= 30 and (level > 1 or story == "Practice")
        self.buy(BuyLevel("a", stat, story), stat, price, allowed, [stat])

    @rule(trick=st.sampled_from(TRICKS))
    def learn_trick(self, trick):
        able = self.card.abilities["pistols"] >= 3 or "car" in self.card.abilities
        allowed = trick not in self.card.tricks and (able or not trick.requires)
        self.buy(BuyTrick("a", trick.name), trick.name, 200, allowed, [t.name for t in TRICKS])

    @rule()
    def refund(self):
        if self.play(RefundLatest("a"), bool(self.bought)):
            self.xp += self.bought.pop()[2]

    @invariant()
    def the_ledger_adds_up_and_explains_the_card(self):
        assert ledger.balance(self.card) == self.xp >= 0
        names = [what for _session, what, _price in self.bought]
        for stat in STATS:
            assert stats.level(self.card, stat) == stats.level(START, stat) + names.count(stat)
        assert [trick.name for trick in self.card.tricks] == [n for n in names if n not in STATS]

    @invariant()
    def the_table_reloads(self):
        self.table.check()
        assert msgspec.json.decode(msgspec.json.encode(self.table), type=Table) == self.table


TestCampaign = Campaign.TestCase
TestCampaign.settings = settings(stateful_step_count=30)
