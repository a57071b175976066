import pytest
from msgspec.structs import replace

from ashneon.games.cyberpunk.character.moves import DeleteCard
from ashneon.games.cyberpunk.fight.attack.moves import RollAttack
from ashneon.games.cyberpunk.fight.order.moves import AddEnemies, RollInitiative
from ashneon.games.cyberpunk.fight.order.public_order import PublicFighter, public_order
from ashneon.games.cyberpunk.health.moves import GiveAid, MarkBoxes, SetState, Stabilise
from ashneon.games.cyberpunk.model.card import StatBlock
from ashneon.games.cyberpunk.model.rulings import Rulings
from ashneon.games.cyberpunk.rolls.choices import PoolChoice, plan_attack
from ashneon.games.cyberpunk.ruleset.moves import SetRulings
from ashneon.play.enemies.templates import numbered_names
from ashneon.play.fight.moves import EndFight, GiveTurn, NextTurn, SetScore, Shift, Withdraw
from tests.games.cyberpunk.gm import Gm, attack, person


@pytest.fixture
def gm():
    """a, b and c fight in that order, on 9, 7 and 5. d looks on."""
    return Gm("a", "b", "c", "d").fight(5, 3, 1, without="d")


def test_rounds_go_highest_first(gm):
    assert gm.turn == "a1"
    assert gm.turns(4) == "b1 c1 a2 b2"
    assert gm.play(EndFight()) == ["The fight is over: 2 rounds"]


def test_ties_go_to_prowess_and_then_to_a_roll_off():
    quick = person("q", attributes=(("physical_prowess", 4),))
    assert Gm("a", "b", quick).fight(6, 6, 5, 3, 3, 2, 4).order == "q b a"


def test_typed_scores_take_no_die():
    gm = Gm("a", "b", "c")
    gm.play(RollInitiative(("a", "b", "c"), real_scores=(("a", 3), ("c", 15))), 4)
    assert (gm.order, gm.turn) == ("c b a", "c1")


@pytest.mark.parametrize(("die", "turns"), [(6, "c1 d2 a2"), (2, "d1 c1 a2")])
def test_a_latecomer_acts_this_round_only_if_the_place_is_still_to_come(gm, die, turns):
    gm.turns(1)
    gm.play(RollInitiative(("d",)), die)
    assert gm.turn == "b1"
    assert gm.turns(3) == turns


def test_a_latecomer_keeps_a_place_that_someone_acting_out_of_turn_jumped(gm):
    gm.play(GiveTurn("c"))
    gm.play(RollInitiative(("d",)), 2)
    assert gm.turns(4) == "a1 b1 d1 a2"


@pytest.mark.parametrize(
    ("move", "turns"),
    [
        (Shift("a", 1), "c1 b2 a2 c2"),
        (Shift("c", -1), "c1 a2 c2 b2"),
        (Shift("b", 1), "c1 a2 c2 b2"),
        (SetScore("a", 1), "c1 b2 c2 a2"),
        (SetScore("c", 20), "c1 c2 a2 b2"),
    ],
)
def test_moving_anyone_neither_gives_nor_costs_a_turn(gm, move, turns):
    gm.turns(1)
    gm.play(move)
    assert gm.turn == "b1"
    assert gm.turns(4) == turns


def test_the_gm_can_hand_the_turn_to_someone_who_is_owed_one(gm):
    gm.play(GiveTurn("c"))
    assert gm.turns(2) == "a1 b1"
    assert gm.refused(GiveTurn("c")) == "no_turn_left"


@pytest.mark.parametrize("leave", [Withdraw, DeleteCard])
def test_removing_the_actor_the_last_in_the_round_and_everyone(gm, leave):
    gm.play(leave("a"))
    assert gm.turn == "b1"
    gm.turns(1)
    gm.play(leave("c"))
    assert gm.turn == "b2"
    gm.play(leave("b"))
    assert gm.refused(NextTurn()) == "nobody_acts"
    gm.play(RollInitiative(("d",)), 1)
    assert gm.turn == "d2"


@pytest.mark.parametrize(("card", "turns"), [("a", "b1 c1 a2"), ("b", "a1 c1 b2")])
def test_leaving_and_rejoining_with_a_higher_score_costs_no_turn(gm, card, turns):
    gm.play(Withdraw(card))
    gm.play(RollInitiative((card,), real_scores=((card, 12),)))
    assert (gm.turn, gm.turns(3)) == (f"{card}1", turns)


@pytest.mark.parametrize("card", "bc")
def test_a_dying_fighter_who_leaves_and_rejoins_keeps_her_roll_and_her_count(gm, card):
    gm.play(MarkBoxes(card, 8))
    gm.turns("abc".index(card))
    gm.play(Withdraw(card))
    gm.play(RollInitiative((card,), real_scores=((card, 12),)))
    gm.turns(card == "b")
    assert gm.turn == f"{card}1"
    assert gm.play(Stabilise(card), 1) == [f"{card} · Stabilising roll: Dying · 1 turn left"]


@pytest.mark.parametrize(
    ("move", "dice"), [(RollAttack(attack("a", "b")), 7), (GiveAid(PoolChoice("a"), "b"), 2)]
)
def test_whoever_has_attacked_or_given_aid_is_done_when_another_acts_now(gm, move, dice):
    gm.play(MarkBoxes("b", 1))
    gm.play(move, *[2] * dice)
    gm.play(GiveTurn("c"))
    assert gm.turns(2) == "b1 a2"


def test_scores_typed_over_a_new_round_decide_who_begins_it(gm):
    gm.play(SetRulings(Rulings("again", False, "round", 8)))
    gm.turns(2)
    gm.play(NextTurn(), 6, 4, 2)
    assert gm.play(SetScore("a", 2)) == ["a · Initiative: 10 → 2", "Round 2: b acts"]
    gm.play(SetScore("c", 15))
    assert (gm.turn, gm.turns(2)) == ("c2", "b2 a2")


def test_the_last_weapon_outlasts_a_new_order_and_a_spell_away(gm):
    gm.play(SetRulings(Rulings("again", False, "round", 8)))
    gm.play(RollAttack(replace(attack("a", "b"), weapon=1)), *[2] * 4)
    gm.turns(2)
    gm.play(NextTurn(), 6, 4, 2)
    gm.play(Withdraw("a"))
    gm.play(RollInitiative(("a",)), 6)
    assert plan_attack(gm.table, attack("a", "b")).weapon.label == "Unarmed"


def test_leaving_and_rejoining_gives_no_second_turn(gm):
    gm.play(RollAttack(attack("a", "b")), *[2] * 7)
    gm.play(Withdraw("a"))
    gm.play(RollInitiative(("a",)), 2)
    assert gm.turns(3) == "c1 b2 a2"


def test_the_order_can_be_rolled_each_round(gm):
    gm.play(SetRulings(Rulings("again", False, "round", 8)))
    gm.turns(2)
    assert "next" not in [row.cue for row in public_order(gm.table).order]
    gm.play(NextTurn(), 1, 2, 6)
    assert (gm.order, gm.turn) == ("c b a", "c2")


def test_the_dead_and_the_stable_are_skipped_until_healed(gm):
    gm.play(SetState("a", "dead"))
    gm.play(SetState("b", "stable"))
    assert gm.turns(2) == "c1 c2"
    gm.play(MarkBoxes("b", -1))
    assert gm.turns(2) == "b3 c3"


def test_the_count_starts_with_the_next_turn_and_runs_without_a_roll(gm):
    gm.play(MarkBoxes("a", 8))
    assert gm.refused(Stabilise("a")) == "not_their_turn"
    assert gm.turns(3) == "b1 c1 a2"
    assert gm.table.card("a").turns_left == 2
    assert gm.turns(3) == "b2 c2 a3"
    assert gm.play(NextTurn()) == ["a · Stabilising roll: Dead", "Round 3: b acts"]


def test_a_turn_of_dying_has_one_roll_and_is_spent_once(gm):
    gm.play(MarkBoxes("b", 8))
    gm.turns(1)
    assert gm.play(Stabilise("b"), 4) == ["b · Stabilising roll: Dying · 1 turn left"]
    assert gm.refused(Stabilise("b")) == "not_their_turn"
    assert gm.turns(3) == "c1 a2 b2"
    assert gm.play(Stabilise("b", face=5)) == ["b · Stabilising roll: Stable"]


def test_outside_the_fight_each_roll_is_a_turn(gm):
    gm.play(MarkBoxes("d", 8))
    gm.play(Stabilise("d"), 1)
    assert gm.play(Stabilise("d"), 4) == ["d · Stabilising roll: Dead"]


@pytest.mark.parametrize(
    ("count", "taken", "names"),
    [
        (1, ["Guard"], ["Ganger"]),
        (3, [], ["Ganger 1", "Ganger 2", "Ganger 3"]),
        (1, ["Ganger"], ["Ganger 2"]),
        (2, ["Ganger 1", "Ganger 4", "Ganger boss"], ["Ganger 5", "Ganger 6"]),
    ],
)
def test_only_clashing_names_are_numbered(count, taken, names):
    assert numbered_names("Ganger", count, taken) == names


def test_enemies_join_a_running_fight_each_with_its_own_health(gm):
    gm.play(AddEnemies(StatBlock("G" * 60), 2), 1, 6)
    first, second = gm.table.cards[-2:]
    gm.play(MarkBoxes(first.id, 3))
    assert [card.damage for card in gm.table.cards[-2:]] == [3, 0]
    assert (gm.order, gm.turn) == (f"{second.name} a b {first.name} c", f"{second.id}1")


def test_the_public_order_has_none_of_an_enemys_numbers():
    dying = {"damage": 8, "state": "dying", "turns_left": 2}
    gm = Gm(
        person("a", **dying), person("b", enemy=True, **dying), person("c", enemy=True, damage=4)
    )
    gm.fight(3, 2, 1)
    assert public_order(gm.table).order == (
        PublicFighter("a", 7, "dying", "acting", boxes=8, damage=8, turns_left=2),
        PublicFighter("b", None, "dying", "next"),
        PublicFighter("c", None, "badly_hurt"),
    )
