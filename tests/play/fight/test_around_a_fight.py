"""Several at once, latecomers, reinforcements, and what follows a fight."""

import pytest

from ashneon.games import GAMES
from ashneon.play.conditions.moves import GiveCondition
from ashneon.play.encounters.moves import AddEncounter, AddGroup, DescribeEncounter
from ashneon.play.fight.contract import known_templates
from ashneon.play.fight.moves import HurtSeveral, NextTurn, Withdraw
from tests.exchange.codes.scanning import counted_taps
from tests.tables import do, started
from tests.window import Window

pytestmark = pytest.mark.parametrize("game", GAMES)


def sample(game):
    return Window().tap(f"Try {GAMES[game].name}").tap("Fight")


def harm(card):
    return card.damage if hasattr(card, "damage") else len(card.wounds)


def gangers(gm):
    return [each for each in gm.table.everyone if each.name.startswith("Ganger")]


def several(gm):
    return (
        gm.tap("Ganger 1", nth=-1)
        .tap("Several at once")
        .tap("Ganger 2")
        .tap(gm.table.cards[1].name)
    )


def test_harm_goes_to_several_in_one_step_with_one_undo(game):
    gm = sample(game)
    before = gm.table
    several(gm).key("a")
    assert [harm(each) for each in gm.table.everyone] == [0, 1, 0, 0, 1, 1]
    assert gm.undo().table == before


def test_a_status_goes_to_several_in_one_step_with_one_undo(game):
    gm = sample(game)
    before = gm.table
    several(gm).tap("Status").tap("Stunned").tap("Give the status")
    assert [len(each.conditions) for each in gm.table.everyone] == [0, 1, 0, 0, 1, 1]
    assert gm.undo().table == before


@pytest.mark.parametrize("seed", range(8))
def test_enemies_added_before_anyone_has_acted_act_in_round_one(game, seed):
    gm = started(game, seed=seed).tap("Table")
    gm.visit(gm.frame.hash.replace("/table", "/fight")).tap("Roll initiative")
    gm.tap("Add enemies").fill("How many", 6).tap("Add 6")
    acted = []
    while gm.table.fight.round == 1:
        acted.append(gm.table.fight.acting)
        order = gm.table.fight.ids()
        do(gm, NextTurn())
    assert acted == order
    assert len(acted) == 10


def test_reinforcements_leave_the_first_encounters_note(game):
    gm = sample(game)
    for note in ("The bridge is mined", "They come from behind"):
        key = do(gm, AddEncounter()).table.encounters[-1].id
        do(gm, DescribeEncounter(key, note=note))
        do(gm, AddGroup(key, next(iter(known_templates(gm.table).values()))))
        gm.tap("Add to the fight").tap("Start:", nth=-1)
    assert "The bridge is mined They come from behind" in gm.main


def test_taking_the_last_fighter_out_and_back_leaves_conditions_as_they_were(game):
    gm = sample(game)
    for card in gm.table.everyone:
        do(
            gm,
            GiveCondition(card.id, "Dazed", 1, "dice", "rounds", 1 + (card is gm.table.cards[1])),
        )
    last = gm.table.card(gm.table.fight.ids()[-1])
    while gm.table.fight.acting != last.id:
        do(gm, NextTurn())
    before, shown = gm.table.everyone, gm.main.count("Dazed")
    do(gm, Withdraw(last.id)).tap("Add to the fight").tap(last.name).tap("Roll initiative")
    assert gm.table.everyone == before
    assert (gm.main.count("Dazed"), gm.table.fight.round) == (shown, 1)


def after_a_fight(game):
    gm = sample(game)
    do(gm, HurtSeveral((gm.table.cards[1].id,), 2))
    do(gm, HurtSeveral(tuple(each.id for each in gangers(gm)), 30))
    return gm.tap("End the fight", nth=-1)


def test_after_a_fight_treatment_is_one_tap_away_and_a_thing_two(game):
    gm = after_a_fight(game)
    patient, taker = gm.table.cards[1:3]
    assert gm.title == "After the fight"
    assert gm.tap(patient.name).title in ("First aid", "Who treats it?")
    gm.back()
    things = "weapons" if game == "cyberpunk" else "equipment"
    had, dropped = getattr(taker, things), getattr(gangers(gm)[0], things)
    with counted_taps() as taps:
        gm.tap(dropped[0].name, nth=0).tap(taker.name, nth=-1)
    assert len(taps) == 2
    (new,) = getattr(gm.table.card(taker.id), things)[len(had) :]
    assert new.name == dropped[0].name
    assert getattr(gangers(gm)[0], things) == dropped[1:]
    assert game == "cyberpunk" or new.grams
    assert gm.tap("Done").tap("After the fight").title == "After the fight"


def test_a_fight_that_nobody_lost_says_so(game):
    assert "No enemy fell" in sample(game).tap("End the fight").main
