"""What live phones and the display are told of a roll, and of what came of it."""

import pytest

from ashneon.games.neuroshima.fight.hits.moves import ApplyHits, EnterHit
from ashneon.games.neuroshima.fight.order.display_screen import TableDisplay
from ashneon.games.neuroshima.fight.order.moves import RollInitiative
from ashneon.games.neuroshima.fight.shooting.moves import RollShot
from ashneon.games.neuroshima.model.fight import ShotChoice
from ashneon.play.enemies.moves import DeleteEnemies
from ashneon.play.fight.moves import EndFight, HurtSeveral, NextTurn
from tests.exchange.live.lines import LiveTable
from tests.games.neuroshima.fight.fights import Skirmish, enemy, person
from tests.games.neuroshima.fight.test_live_seat import Fight


@pytest.fixture
def live():
    return Fight()


@pytest.mark.parametrize(("face", "victim"), [(19, "thug"), (4, "bob")])
def test_the_display_gives_a_shot_no_wound_that_it_did_not_deal(live, face, victim):
    live.tap(live.ann.roll(face), "Roll 1d20")
    live.tap(live.gm, "Apply")
    shown = live.do(live.gm, TableDisplay()).part("Last roll")
    assert ("wound" in shown) == (face == 4)
    live.do(live.gm, HurtSeveral((victim,), 2))
    assert live.wounds(victim)
    assert live.do(live.gm, TableDisplay()).part("Last roll") == shown


def test_a_roll_is_not_shown_as_sent_once_the_fight_is_over(live):
    live.tap(live.ann.roll(4), "Roll 1d20")
    live.tap(live.gm, "Apply", "End the fight")
    assert "No fight is going on" in live.ann.main
    assert "Sent to the GM" not in live.ann.main


def test_an_attack_that_lapses_says_so(live):
    live.tap(live.ann.roll(4), "Roll 1d20")
    live.do(live.gm, DeleteEnemies("thug"))
    assert "Attack refused" in live.ann.main
    assert "Attack refused" in live.tap(live.gm, "Log").main


@pytest.mark.parametrize(
    "by_hand", [[HurtSeveral(("thug",), 2)], [EnterHit(victim="thug"), ApplyHits()]]
)
def test_a_wound_entered_on_the_victim_is_not_the_attacks(live, by_hand):
    live.tap(live.ann.roll(4), "Roll 1d20")
    live.tap(live.gm, "Apply")
    on_phone = live.ann.part("Dice tray")
    on_display = live.do(live.gm, TableDisplay()).part("Last roll")
    for move in by_hand:
        live.do(live.gm.roll(10), move)
    assert len(live.wounds("thug")) == 2
    assert live.ann.part("Dice tray") == on_phone
    assert live.do(live.gm, TableDisplay()).part("Last roll") == on_display


@pytest.mark.parametrize("harm", ["by hand", "shot"])
def test_a_phones_dice_do_not_stand_over_what_befell_it_later(live, harm):
    live.tap(live.ann.roll(4), "Roll 1d20")
    live.tap(live.gm, "Apply")
    if harm == "by hand":
        live.do(live.gm, HurtSeveral(("ann",), 2))
        assert "Ann · Light wound" in live.ann.main
    else:
        while live.fight.acting != "runner":
            live.do(live.gm, NextTurn())
        gun = live.gm.table.card("runner").equipment[0].id
        live.do(live.gm.roll(17), RollShot("runner", ShotChoice("ann", gun)))
        assert "Runner → Ann Missed" in live.ann.main
    assert "Ann → Thug" not in live.ann.main
    assert "%" in live.ann.part("Dice tray")
    assert "Ann" not in live.ann.part("Dice tray")


def test_a_phone_hears_that_its_hit_was_discarded_and_puts_its_keys_away(live):
    live.tap(live.ann, "My dice", "4")
    live.tap(live.gm, "Ann → Thug", "Change the hit", "Discard")
    assert "Hit discarded" in live.ann.part("Dice tray")
    assert "17 18 19 20" not in live.ann.text


def test_tests_from_before_the_fight_are_no_news_of_it():
    live = LiveTable("Neuroshima", table=Skirmish(person("ann"), enemy("thug"), fights=True).table)
    (ann,) = live.phones
    live.do(live.gm, EndFight())
    ann.tap("Cards").tap("Agility", nth=0).roll(2, 2, 2).tap("Roll 3d20")
    live.network.settle()
    live.do(live.gm, RollInitiative(cards=("ann", "thug")))
    assert "Round 1" in ann.tap("Fight").main
    assert "Passed" not in ann.main


@pytest.mark.parametrize("is_applied", [True, False])
def test_a_lost_line_asks_to_call_out_only_a_roll_with_no_answer(live, is_applied):
    live.tap(live.ann.roll(4), "Roll 1d20")
    if is_applied:
        live.tap(live.gm, "Apply")
    tray = live.ann.reload().part("Dice tray")
    assert ("1 hit" in tray, "Tell the GM" in tray) == (is_applied, not is_applied)


def test_a_held_wound_that_the_defender_deals_names_the_attacker():
    live = Fight(simple_fights=True)
    live.do(live.gm, NextTurn())
    live.tap(live.gm, "Attack Bob", "Ask for the defence")
    live.tap(live.bob.roll(1, 1, 1), "Roll 3d20")
    assert "Thug → Bob Thug: " in live.gm.text
    live.tap(live.gm, "Apply")
    assert live.wounds("thug")
