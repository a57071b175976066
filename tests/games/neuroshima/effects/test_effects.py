"""Effects from the form to the roll."""

import pytest
from msgspec.structs import replace

from ashneon.core.dice import RealDice
from ashneon.games.neuroshima.checks.choices import SideChoice, set_up
from ashneon.games.neuroshima.checks.moves import RollTest
from ashneon.games.neuroshima.checks.penalties import level_now
from ashneon.games.neuroshima.effects.form_widgets import KINDS
from ashneon.games.neuroshima.effects.moves import StartEffects
from ashneon.games.neuroshima.effects.sources import all_effects
from ashneon.games.neuroshima.gear.trade_moves import UseOne
from ashneon.games.neuroshima.health.rest_moves import Rest
from ashneon.games.neuroshima.health.wound_moves import AddWound
from ashneon.games.neuroshima.lists.kinds import with_entries
from ashneon.games.neuroshima.lists.moves import ListTrick
from ashneon.games.neuroshima.model.card import Award, Card, Trick
from ashneon.games.neuroshima.model.gear import ArmourPiece, Item
from ashneon.games.neuroshima.model.table import Table
from ashneon.games.neuroshima.rules.character import ATTRIBUTES
from ashneon.games.neuroshima.rules.effects import Effect
from ashneon.games.neuroshima.rules.ladder import Difficulty
from ashneon.games.neuroshima.rules.odds import chance
from ashneon.storage.loading import table_of


def having(*effects, **fields):
    return Table((Card("a", tricks=(Trick("Knack", effects=effects),), **fields),))


def check(table, stat, *flipped):
    return set_up(table, SideChoice("a", stat, left_out=flipped)).check


def test_a_circumstance_is_a_switch_on_just_its_rolls(party):
    assert "Rag and wire" not in party.tap("Pistols 3").main
    assert "penalties" not in party.tap("Cards").tap("First aid 4").main.split("Target")[0]
    assert "penalties −20%" in party.tap("Rag and wire: −20%, without a kit").main
    party.roll(9, 9, 9).tap("Roll 3d20")
    assert "Rag and wire" in party.part("Dice tray")
    assert "Rag and wire" not in party.roll(9, 9, 9).tap("Roll 3d20").part("Dice tray")


@pytest.mark.parametrize("place", range(4))
def test_each_ready_made_trick_changes_the_test_that_it_names(party, place):
    card = party.table.cards[place]
    stat = ("first_aid", "pistols", "lookout", "persuasion")[place]
    plain = set_up(party.table, SideChoice(card.id, stat))
    switches = tuple(each.id for each in plain.penalties if each.label == card.tricks[0].name)
    switched = set_up(party.table, SideChoice(card.id, stat, left_out=switches))
    assert chance(switched.check) > chance(plain.check)


def test_a_reroll_is_spent_only_when_it_is_needed_and_can_be_brought_back(party):
    party.tap("Silas Penny").tap("Persuasion 4").tap("Friend of a friend")
    party.roll(2, 2, 2).tap("Roll 3d20").tap("Friend of a friend").tap("My dice")
    assert "Roll all three again" in party.tap("20").tap("20").tap("19").reload().main
    assert "rerolled from 20, 20, 19" in party.tap("3").tap("4").tap("5").main
    assert "Passed" in party.main
    assert "once a game session" not in party.main
    party.tap("Cards").tap("Bring back").tap("Persuasion 4")
    assert "once a game session" in party.main


@pytest.mark.parametrize("kind", [name for name, _start in KINDS])
def test_every_kind_is_typed_once_for_the_whole_table(party, kind):
    party.tap("Edit").tap("Tricks").tap("Type in a trick").fill("Trick’s name", "Knack")
    party.tap("Add an effect").tap(kind).fill("Only when", "at night").reload()
    assert "only at night." in party.tap("Save the trick").main
    party.tap("Done").tap("Tally").tap("Edit").tap("Tricks").tap("Put on the card", nth=0)
    mags, _dutch, tally, _silas = party.table.cards
    assert tally.tricks[-1].effects == mags.tricks[-1].effects != ()


def test_what_lasts_is_started_runs_out_and_comes_back_with_an_award():
    table = having(Effect("points", 3, "build", once=True, lasts="hours", length=2))
    start = StartEffects("a", all_effects(table.cards[0])[0].source)
    assert level_now(table.cards[0], "build") == 12
    table = start.play(table, RealDice(())).table
    assert check(table, "climbing").attribute == level_now(table.cards[0], "build") == 15
    table = Rest("a", hours=2).play(table, RealDice(())).table
    assert check(table, "climbing").attribute == 12
    with pytest.raises(ValueError, match="used up"):
        start.play(table, RealDice(()))
    table = table.with_card(replace(table.cards[0], ledger=(Award("x", 1, 200),)))
    assert start.play(table, RealDice(())).table.cards[0].statuses


def test_an_item_that_was_left_behind_can_be_used():
    tonic = Item("t", "Tonic", stowed=True, effects=(Effect("points", 3, "build", lasts="hours"),))
    table = UseOne("a", "t").play(Table((Card("a", equipment=(tonic,)),)), RealDice(())).table
    assert level_now(table.cards[0], "build") == 15
    assert table.cards[0].equipment == (replace(tonic, count=0),)
    with pytest.raises(ValueError, match="used up"):
        StartEffects("a", "g:t").play(table, RealDice(()))


def test_why_names_the_ceiling_that_held_the_test():
    side = SideChoice("a", difficulty=Difficulty.MIRACLE)
    [entry] = RollTest(side).play(having(Effect("ceiling", of="hard")), RealDice((5, 6, 7))).entries
    assert entry.why()[1:4] == [
        "The difficulty is Miracle.",
        "Effects: never above Hard.",
        "The target is the attribute, 12, with −5 for Hard: 7.",
    ]


def test_gear_works_while_it_is_in_use():
    boon = (Effect("steps", -1),)
    things = (
        Item("a", "Charm", effects=boon),
        Item("b", "Lost charm", stowed=True, effects=boon),
        ArmourPiece("c", "Coat", effects=boon),
    )
    assert check(having(equipment=things), "build").steps == -1


def test_a_penalty_is_waived_only_where_it_weighs():
    table = having(Effect("halve", of="load"), equipment=(Item("a", "Anvil", grams=13_000),))
    assert check(table, "build").penalty == 10
    assert not set_up(table, SideChoice("a", "character")).penalties


def test_pain_tests_pass_unrolled_up_to_a_grade():
    table = having(Effect("painless", of="light"))
    for grade in ("light", "heavy"):
        table = AddWound("a", grade, "torso").play(table, RealDice(())).table
    assert [each.penalty for each in table.cards[0].wounds] == [15, 60]


def test_format_2_weighs_as_it_did():
    both = {"stage": "acute", "stat": "build", "points": 2, "percent": 10}
    card = {
        "id": "a",
        "penalties": [
            {"id": "p", "name": "Dark", "percent": 5},
            {"id": "q", "name": "Coat", "percent": 20, "attributes": ["agility", "build"]},
        ],
        "conditions": [{"id": "c", "name": "Dazed", "change": 40}],
        "diseases": [{"id": "d", "name": "Cough", "stage": "acute", "symptoms": [both] * 40}],
    }
    table = table_of("neuroshima", {"cards": [card]}, 2)
    found = [check(table, stat) for stat in ("build", "pistols", "bluff")]
    assert [(each.attribute, each.penalty) for each in found] == [(1, 465), (12, 65), (12, 45)]


def test_a_listed_trick_hands_its_effects_to_its_copies_and_keeps_them_in_a_paste():
    plain, own, new = Trick("Knack"), (Effect("steps", 1),), (Effect("steps", -1),)
    cards = Card("a", tricks=(plain,)), Card("b", tricks=(replace(plain, effects=own),))
    edit = ListTrick(replace(plain, effects=new), "Knack")
    table = edit.play(Table(cards, tricks=(plain,)), RealDice(())).table
    assert [card.tricks[0].effects for card in table.cards] == [new, own]
    assert with_entries(table, "tricks", [Trick("Knack", "Pasted")]).tricks[0].effects == new


def test_a_card_keeps_the_sheets_order_of_attributes(party):
    for name in ("Tally", "Silas Penny"):
        text = party.tap(name).main
        assert sorted(ATTRIBUTES.values(), key=text.index) == list(ATTRIBUTES.values())
