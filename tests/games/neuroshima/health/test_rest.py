"""Rest, disease and reputation, played through the screens."""

import pytest

from ashneon.games.neuroshima.experience import ledger
from ashneon.games.neuroshima.gear import queries
from ashneon.games.neuroshima.model.card import Wound
from ashneon.games.neuroshima.model.gear import Item
from tests.tables import card, edit

MAGS = "Mags Corvin"


def stock(phone, name):
    return queries.held_count(card(phone, MAGS).equipment, name)


def stage(phone):
    return card(phone, MAGS).diseases[0].stage


@pytest.fixture
def sick(party):
    party.tap("Disease and medicine").tap("Dust lung").fill("Doses", 1)
    return party.tap("Save the disease")


def test_a_rest_moves_wounds_supplies_and_disease_in_one_step(sick):
    wounds = (Wound("a", "heavy", "head", 60), Wound("b", "critical", "head", 160, bruise=True))
    before = edit(sick, MAGS, wounds=wounds).table
    sick.tap("Rest").fill("Days of rest", 4)
    assert "Food: too little (days short: 1)" in sick.main
    sick.roll(15, 16, 17).tap("Rest for 4 days")
    assert [wound.penalty for wound in card(sick, MAGS).wounds] == [40, 40]
    assert (stock(sick, "Food"), stock(sick, "Lung drops"), stage(sick)) == (0, 0, "first")
    for words in ("ran out: Food, Water, Lung drops", "No symptoms → First symptoms", "15, 16, 17"):
        assert words in sick.main
    assert sick.undo().table == before


def test_real_dice_are_asked_for_only_while_they_matter(sick):
    edit(sick, MAGS, equipment=())
    sick.tap("Critical stage").fill("Doses", 0).tap("Rest").fill("Days of rest", 9).tap("My dice")
    assert "Dust lung, day 2: worse on 18" in sick.tap("17").text
    assert "Your dice: 17, 18" in sick.tap("18").reload().text
    assert stage(sick.roll(1, 1).tap("Rest for 9 days")) == "terminal"
    assert "real dice" in sick.main


def test_double_doses_take_the_days_back(sick):
    sick.tap("Acute stage").fill("Days at this stage", 2).fill("Doses", 6).tap("Rest")
    stages = [stage(sick.tap("Rest for 1 day").tap("Rest again")) for _day in range(4)]
    assert (stages, stock(sick, "Lung drops")) == (["acute", "first", "none", "none"], 0)


def test_only_the_present_stage_weighs_on_rolls(sick):
    assert (
        "Dust lung +20%"
        in sick.tap("First symptoms").tap("Back").tap("All abilities").tap("Condition").main
    )
    sick.tap("Cards").tap("Dust lung: first symptoms").tap("Acute stage").tap("Back").tap("Build 7")
    assert ("Target 7" in sick.main, "Dust lung +" in sick.main) == (True, False)
    assert card(sick, MAGS).attributes[0] == 9


def test_a_disease_in_words_starts_the_form_and_doses_follow_their_medicine(party):
    edit(party, MAGS, disease="Shakes").tap("Disease and medicine").tap("Type one in")
    party.fill("Doses", 4).tap("Add an effect").tap("Points of an attribute")
    party.fill("Applies to", "Agility").fill("Points of an attribute", -2).tap("Save the disease")
    party.tap("Edit Shakes").fill("Its medicine", "Tonic").tap("Save the disease")
    assert "First symptoms Agility −2" in party.main
    assert (stock(party, "Tonic"), stock(party, "Pills")) == (4, 0)


def test_two_lines_of_one_supply_feed_one_mouth(party):
    food = (Item("a", "Food", 1, daily=2), Item("b", "food", 9, daily=2, stowed=True))
    edit(party, MAGS, equipment=food).tap("100 gambles").tap("Rest").tap("Rest for")
    assert [each.count for each in card(party, MAGS).equipment] == [0, 8]


def test_a_bruise_may_be_borne_with_build(party):
    party.tap("No wounds").tap("A bruise").tap("Add with a pain test").tap("Build")
    assert "Target 9 − 2" in party.main
    assert card(party.tap("Roll 3d20"), MAGS).wounds[0].bruise


def test_reputation_has_a_price_and_limits(party):
    assert "Needs 25 XP, you have 0" in party.tap("Reputation").tap("Buy a point").alert
    party.tap("Back").tap("Edit").fill("Opening balance", 200).tap("Done").tap("Reputation")
    awards = [party.tap("The GM awards a point").alert for _point in range(4)]
    purchases = [party.fill("Region", "Texas").tap("Buy a point").alert for _point in range(3)]
    assert (any(awards[:3]), "at most 3" in awards[3]) == (False, True)
    assert (any(purchases[:2]), "at most 5" in purchases[2]) == (False, True)
    mags = card(party, MAGS)
    assert (mags.reputation, ledger.balance(mags)) == ({"colorado": 4, "texas": 2}, 150)
    party.tap("Experience").tap("Ledger").tap("Refund Reputation: Texas 2")
    mags = card(party, MAGS)
    assert (mags.reputation["texas"], ledger.balance(mags)) == (1, 175)


def test_both_tests_of_reputation_are_free_of_penalties(party):
    hat, wound = Item("a", "Hat", reputation=1), Wound("w", "heavy", "head", 60)
    edit(party, MAGS, reputation={"texas": 9, "iowa": 20}, equipment=(hat,), wounds=(wound,))
    party.tap("Reputation").tap("Texas 9").tap("My dice").tap("4").tap("11").tap("17")
    assert ("Recognised 2 successes" in party.main, "Target 11" in party.main) == (True, True)
    party.tap("Hide the keys").tap("Fame").roll(4, 5, 9).tap("Roll 3d20")
    assert ("Not recognised" in party.main, "Target 11 − 8 = 3" in party.main) == (True, True)


def test_a_nobody_can_be_tested_too(party):
    party.tap("Reputation").fill("Region", "Miami").tap("Roll 3d20")
    assert "Recognition, Miami" in party.reload().tap("Log").main


def test_the_rules_in_brief_have_a_page_for_all_this(phone):
    page = phone.tap("Table").tap("How to play").main
    assert ("Acute stage 18–20 two doses a day" in page, "25 XP" in page) == (True, True)
