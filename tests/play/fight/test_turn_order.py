import random
from collections import Counter
from typing import ClassVar

import msgspec
import pytest
from msgspec.structs import replace

from ashneon.core.model import Model
from ashneon.core.refusal import Refusal
from ashneon.play.fight.model import TurnOrder, placed

ALL = set("abcd")


class Card(Model):
    id: str
    name: str = ""


class Fighter(Model):
    card: str


class One(TurnOrder[Fighter]):
    pass


class Three(TurnOrder[Fighter]):
    SEGMENTS: ClassVar[int] = 3


def order(cards):
    return tuple(map(Fighter, cards))


def start(kind, cards="abc"):
    return kind().join(order(cards), ALL).advance(ALL)


def after(fight, count, able=ALL):
    for _ in range(count):
        fight = fight.end_turn().advance(able)
    return fight


def turns(fight, count, able=ALL):
    """This turn and the next ones, each as who, round and segment."""
    fights = (after(fight, number, able) for number in range(count))
    return " ".join(f"{each.acting}{each.round}.{each.segment}" for each in fights)


def test_everyone_acts_in_each_segment_before_the_round_ends():
    assert turns(start(One, "ab"), 5) == "a1.1 b1.1 a2.1 b2.1 a3.1"
    assert turns(start(Three, "ab"), 7) == "a1.1 b1.1 a1.2 b1.2 a1.3 b1.3 a2.1"


def test_a_round_of_one_segment_stores_nothing_about_segments():
    stored = msgspec.to_builtins(after(start(One), 4))
    assert list(stored) == ["round", "order", "acting", "done"]


def test_a_long_action_passes_over_the_segments_that_it_takes():
    fight = start(Three, "ab").skip("a", 2)
    assert turns(fight, 5) == "a1.1 b1.1 b1.2 b1.3 a2.1"
    assert turns(after(fight, 2).free("a"), 3) == "b1.2 a1.3 b1.3"


def test_lost_segments_start_with_the_next_turn_and_add_up_across_rounds():
    assert turns(start(Three, "ab").skip("b", 1), 3) == "a1.1 a1.2 b1.2"
    fight = after(start(Three, "ab"), 1).skip("a", 1).skip("a", 2).skip("b", 0)
    assert turns(fight, 5) == "b1.1 b1.2 b1.3 b2.1 a2.2"


def test_whoever_yields_keeps_the_turn_unless_it_began_a_long_action():
    assert turns(start(Three, "ab").give_turn(Card("b"), ALL), 3) == "b1.1 a1.1 a1.2"
    fight = start(Three, "ab").skip("a", 1).give_turn(Card("b"), ALL)
    assert turns(fight.free("a"), 2) == "b1.1 a1.2"


def test_segments_in_which_everyone_is_busy_go_by():
    assert turns(start(Three, "ab").skip("a", 2).skip("b", 4), 4) == "a1.1 a2.1 a2.2 b2.2"


def test_time_stands_still_while_nobody_is_able():
    fight = after(start(Three), 1, able=set())
    assert turns(fight, 1) == "1.1"
    assert turns(fight.advance({"a"}), 2, {"a"}) == "a1.2 a1.3"


def test_a_latecomer_whose_place_has_passed_waits_for_the_next_segment():
    fight = after(start(Three), 1)
    assert turns(fight.join(order("dabc"), ALL), 3) == "b1.1 c1.1 d1.2"
    assert turns(fight.join(order("abdc"), ALL), 3) == "b1.1 d1.1 c1.1"


def test_rejoining_brings_back_neither_a_turn_nor_a_lost_segment():
    fight = start(Three, "ab").skip("a", 1).leave({"a"}).advance(ALL)
    assert turns(fight.join(order("ba"), ALL), 4) == "b1.1 b1.2 b1.3 a1.3"
    fight.forget({"a"}).check("b")


@pytest.mark.parametrize(("card", "then"), [("b", "c1.1 b1.1 b1.2"), ("c", "b1.1 c1.1 c1.2")])
def test_whoever_leaves_before_using_the_turn_still_has_it_on_rejoining_at_the_top(card, then):
    fight = after(start(Three), 1).leave({card}).advance(ALL)
    assert turns(fight.join(order([card, *fight.ids()]), ALL), 3) == then


def test_a_segment_that_ended_because_its_last_fighter_left_reopens_for_that_turn():
    left = after(start(One), 2).leave({"c"}).advance(ALL)
    assert turns(left, 1) == "a2.1"
    assert turns(left.join(order("cab"), ALL).advance(ALL), 3) == "c1.1 c2.1 a2.1"
    assert turns(left.spend("a").join(order("cab"), ALL), 3) == "a2.1 b2.1 c3.1"


def test_a_spent_turn_is_over_whoever_acts_next_and_whoever_leaves():
    fight = start(One).spend("a")
    assert turns(fight.give_turn(Card("c"), ALL), 3) == "c1.1 b1.1 a2.1"
    assert turns(fight.leave({"a"}).advance(ALL).join(order("bac"), ALL), 3) == "b1.1 c1.1 b2.1"
    assert not start(One).spend("b").spent


def test_a_new_leader_begins_only_while_nobody_has_acted():
    def acts(fight):
        return fight.reorder(order("cba"), ALL).advance(ALL).acting

    assert acts(start(One)) == "c"
    assert acts(start(One).spend("a")) == "a"
    assert acts(after(start(One), 1)) == "b"
    assert acts(start(One).give_turn(Card("b"), ALL)) == "b"


@pytest.mark.parametrize("card", ["a", "b", "c", "d"])
def test_the_done_the_acting_the_busy_and_outsiders_cannot_be_given_the_turn(card):
    with pytest.raises(Refusal, match="no turn left"):
        after(start(Three), 1).skip("c", 1).give_turn(Card(card), ALL)


def test_a_new_order_is_asked_for_once_a_round():
    fight, firsts = start(Three, "ab"), ""
    for _ in range(6):
        fight = after(fight, 1).end_turn().advance(ALL, lambda old: old.order[::-1])
        firsts += fight.acting
    assert firsts == "aabbba"


def test_who_is_next_looks_past_the_busy_but_not_into_an_order_still_to_be_rolled():
    assert after(start(Three), 2).skip("a", 1).cues(ALL, rerolled=True) == {
        "a": "done",
        "b": "next",
        "c": "acting",
    }
    assert after(start(One), 2).cues(ALL)["a"] == "next"
    assert after(start(One), 2).cues(ALL, rerolled=True)["a"] == "done"


@pytest.mark.parametrize("fight", [One(segment=2), Three(segment=0), Three(busy=(("x", 1),))])
def test_an_impossible_fight_is_refused(fight):
    with pytest.raises(Refusal):
        fight.check(ALL)


def test_newcomers_are_placed_highest_first():
    assert placed(order("ca"), order("bd"), lambda fighter: (fighter.card,)) == order("dcba")


@pytest.mark.parametrize("kind", [One, Three])
@pytest.mark.parametrize("seed", range(5))
def test_nobody_gains_or_loses_a_turn_whatever_the_gm_does(kind, seed):
    chance, fight = random.Random(seed), start(kind, "abcd")
    taken, skipped = Counter(), Counter()
    for step in range(300):
        card = chance.choice("abcd")
        match chance.randrange(6) if step < 150 else 5:
            case 0 if fight.ids()[0] != card:
                fight = fight.shift(Card(card), -1, ALL).advance(ALL)
            case 1 if card in fight.ready(ALL):
                taken[fight.acting] += fight.acting in dict(fight.busy)
                fight = fight.give_turn(Card(card), ALL)
            case 2 if card not in dict(fight.busy):
                lost = chance.randint(1, 3)
                fight = fight.skip(card, lost)
                skipped[card] += lost
            case 3:
                fight = replace(fight, order=order(chance.sample("abcd", 4)))
            case 4:
                back = order(chance.sample("abcd", 4))
                taken[card] += card == fight.acting and card in dict(fight.busy)
                left = fight.leave({card})
                # Alone among the busy, a leaver would let whole segments go by.
                fight = (left if fight.busy else left.advance(ALL)).join(back, ALL).advance(ALL)
            case _:
                taken[fight.acting] += 1
                fight = after(fight, 1)
        fight = msgspec.json.decode(msgspec.json.encode(fight), type=kind)
        fight.check(ALL)
    past = (fight.round - 1) * kind.SEGMENTS + fight.segment - 1
    assert taken + skipped == {card: past + (card in fight.done) for card in ALL}
