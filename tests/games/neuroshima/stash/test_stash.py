"""The party's stash, found gambles, and days on the road."""

import random

import pytest
from msgspec.structs import replace

from ashneon.core.dice import RepeatableDice
from ashneon.games.neuroshima.gear.queries import held_count
from ashneon.games.neuroshima.health.rest_moves import Rest
from ashneon.games.neuroshima.model.card import Card, Wound
from ashneon.games.neuroshima.model.disease import Disease
from ashneon.games.neuroshima.model.gear import Item
from ashneon.games.neuroshima.model.table import Table
from ashneon.games.neuroshima.stash.moves import PassGambles, TakeFromStash
from tests.exchange.codes.scanning import hand_in, party_code, player, scan
from tests.exchange.live.lines import LiveTable
from tests.tables import card, do, put_table, started
from tests.window import Window

MAGS = "Mags Corvin"
BANDAGES = Item("bandages", "Bandages", 10)


def stocked(gm):
    return put_table(gm, replace(gm.table, stash=(BANDAGES,), gambles=100))


def books(window):
    return [each.count for each in window.table.stash], window.table.gambles


def test_things_and_gambles_go_in_and_come_out():
    gm = started("neuroshima").tap("100 gambles").tap("Bandage", nth=0).tap("Give")
    gm.tap("All of them").tap("To the stash").tap("The party’s stash", nth=0)
    gm.tap("Bandage", nth=-1).fill("Quantity", 3).tap("Tally", nth=0)
    assert held_count(card(gm, "Tally").equipment, "Bandage") >= 3
    gm.fill("Gambles", 50).tap("Put in")
    assert books(gm) == ([1], 50)
    assert "holds 50" in gm.fill("Gambles", 60).tap("Take out").alert
    before = sum(each.gambles for each in gm.table.cards)
    assert gm.tap("Split it all evenly").table.gambles == 2
    assert sum(each.gambles for each in gm.table.cards) == before + 48


def test_found_gambles_are_split_evenly_and_the_rest_is_stashed():
    gm = (
        Window().tap("Try Neuroshima").tap("Fight").tap("Attack Ganger 1").roll(20, 20, 19).key("r")
    )
    before = [each.gambles for each in gm.tap("End the fight").table.cards]
    assert "Rounds fired: Mags Corvin 1" in gm.main
    gm.fill("Gambles", 43).tap("Split evenly")
    assert [each.gambles - 10 for each in gm.table.cards] == before
    assert gm.table.gambles == 3
    assert "how many" in gm.tap("Split evenly").alert


def take(window, count, gambles):
    mine = window.app.session.mine or window.table.cards[-1].id
    do(window, TakeFromStash("bandages", mine, count))
    return do(window, PassGambles(gambles, mine, ""))


def test_its_amounts_balance_across_phones_by_code():
    gm = stocked(started("neuroshima"))
    phones = [player(gm, name, seed) for seed, name in enumerate((MAGS, "Tally"), 1)]
    for window, count in zip((gm, *phones), (1, 2, 3), strict=True):
        take(window, count, 10 * count)
    for phone in phones:
        assert scan(gm, hand_in(phone)).title == "Receive"
    assert [books(scan(each, party_code(gm))) for each in phones] == [books(gm)] * 2
    assert books(gm) == ([4], 40)


def test_its_amounts_balance_over_the_line_with_no_question():
    live = LiveTable("Neuroshima")
    stocked(live.gm)
    live.network.settle()
    for window, count in zip((live.gm, *live.phones), (1, 2, 3), strict=True):
        take(window, count, 10 * count)
    live.network.settle()
    assert [books(each) for each in (live.gm, *live.phones)] == [([4], 40)] * 3


def traveller(key, water, *more):
    wound = Wound("w", "light", "torso", 30)
    return Card(
        key, key.title(), wounds=(wound,), equipment=(Item("w", "Water", water, daily=1), *more)
    )


def travelled(table, days):
    return Rest(days=days, travelling=True).play(table, RepeatableDice(0)).table


def test_the_road_says_first_who_runs_short_and_when():
    table = Table(
        (traveller("ann", 1), traveller("bob", 5)), stash=(Item("b", "Water barrel", 1, daily=1),)
    )
    gm = put_table(started("neuroshima"), table).tap("Table").tap("On the road")
    assert "Nobody runs short" in gm.fill("Days of travel", 2).main
    assert "From day 3, no Water for Ann." in gm.fill("Days of travel", 3).main
    assert "Water barrel 1 → 0" in gm.main
    ann, bob = gm.tap("Travel for 3 days").table.cards
    assert [held_count(each.equipment, "Water") for each in (ann, bob)] == [0, 2]
    assert (bool(ann.penalties), bool(bob.penalties)) == (True, False)
    assert "Days so far: 3" in gm.text


def test_wounds_heal_on_every_second_day_however_the_days_are_entered():
    table = Table((traveller("ann", 9),))
    at_once, day_by_day = travelled(table, 4), table
    for _ in range(4):
        day_by_day = travelled(day_by_day, 1)
    assert at_once == day_by_day
    assert (at_once.cards[0].wounds[0].penalty, at_once.day) == (20, 4)


def test_doses_come_from_the_stash_and_spare_ones_go_back():
    ill = replace(
        traveller("ann", 9), diseases=(Disease("d", "Cough", medicine="Pills", stage="acute"),)
    )
    after = travelled(Table((ill,), stash=(Item("p", "Pills", 20),)), 5)
    own = replace(ill, equipment=(*ill.equipment, Item("p", "Pills", 20)))
    (alone,) = travelled(Table((own,)), 5).cards
    assert after.cards[0].diseases == alone.diseases
    assert after.stash[0].count == held_count(alone.equipment, "Pills") < 20
    assert [each.name for each in after.cards[0].equipment] == ["Water"]


@pytest.mark.parametrize("seed", range(30))
def test_the_road_uses_what_is_needed_and_there_and_no_more(seed):
    chance = random.Random(seed)
    own, stashed, days = (
        [chance.randint(0, 5) for _ in range(3)],
        chance.randint(0, 9),
        chance.randint(1, 6),
    )
    cards = tuple(traveller(f"c{number}", water) for number, water in enumerate(own))
    after = travelled(Table(cards, stash=(Item("s", "Water", stashed, daily=1),)), days)
    lacking = sum(max(0, days - each) for each in own)
    assert after.stash[0].count == max(0, stashed - lacking)
    assert [held_count(each.equipment, "Water") for each in after.cards] == [
        max(0, n - days) for n in own
    ]


def test_a_ration_that_counts_for_more_on_a_card_does_not_multiply_in_the_stash():
    thirsty = Card("ann", "Ann", equipment=(Item("w", "Water", 2, daily=3),))
    after = travelled(Table((thirsty,), stash=(Item("s", "Water", 5, daily=1),)), 1)
    assert (after.stash[0].count, held_count(after.cards[0].equipment, "Water")) == (4, 2)
