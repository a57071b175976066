from typing import ClassVar

import pytest
from msgspec.structs import replace

from ashneon.core.model import Model, swap
from ashneon.core.refusal import Refusal
from ashneon.play.conditions.model import time_left
from ashneon.play.conditions.moves import GiveCondition, run_out
from ashneon.play.fight.model import TurnOrder


class Card(Model):
    id: str
    name: str = ""
    conditions: tuple = ()


class Fighter(Model):
    card: str


class Thirds(TurnOrder[Fighter]):
    SEGMENTS: ClassVar[int] = 3


class Table(Model):
    everyone: tuple = (Card("a"), Card("b"), Card("c"))
    fight: TurnOrder | None = None

    def with_conditions(self, card, conditions):
        return replace(self, everyone=swap(self.everyone, Card(card, "", conditions)))


def start(table, kind):
    return replace(table, fight=kind().join(tuple(map(Fighter, "abc")), "abc").advance("abc"))


def next_turn(table):
    return run_out(replace(table, fight=table.fight.end_turn().advance("abc")))[0]


def give(table, card, lasts="rounds", rounds=1, name="Stunned"):
    return GiveCondition(card, name, -1, "dice", lasts, rounds).play(table, None).table


def borne(table, card):
    return table.everyone["abc".index(card)].conditions


def own_turns_under_it(table, card):
    turns = 0
    while borne(table, card):
        table = next_turn(table)
        turns += table.fight.acting == card and bool(borne(table, card))
    return turns


@pytest.mark.parametrize("kind", [TurnOrder, Thirds])
@pytest.mark.parametrize("card", "abc")
@pytest.mark.parametrize("rounds", [1, 3])
@pytest.mark.parametrize("turns_before", [0, 1, 5, 7])
def test_it_lasts_its_rounds_whenever_it_is_given(kind, card, rounds, turns_before):
    table = start(Table(), kind)
    for _ in range(turns_before):
        table = next_turn(table)
    table = give(table, card, rounds=rounds)
    assert time_left(borne(table, card)[0], card, table.fight).startswith(f"{rounds} round")
    assert own_turns_under_it(table, card) == rounds * kind.SEGMENTS


@pytest.mark.parametrize("kind", [TurnOrder, Thirds])
def test_rounds_given_before_a_fight_count_from_its_start(kind):
    table = start(give(Table(), "b", rounds=2), kind)
    assert own_turns_under_it(table, "b") == 2 * kind.SEGMENTS


def test_the_end_of_the_fight_leaves_only_what_stays_until_removed():
    table = start(Table(), TurnOrder)
    for lasts in ("rounds", "fight", "removed"):
        table = give(table, "a", lasts, 99, name=lasts)
    table, entries = run_out(replace(next_turn(table), fight=None))
    assert [each.name for each in borne(table, "a")] == ["removed"]
    assert [each.name for each in entries] == ["rounds", "fight"]


def test_the_same_name_replaces_and_a_ninth_or_a_nameless_one_is_refused():
    table = give(give(Table(), "a"), "a", name="STUNNED")
    for number in range(7):
        table = give(table, "a", name=str(number))
    with pytest.raises(Refusal, match="at most 8 statuses"):
        give(table, "a", name="More")
    with pytest.raises(Refusal, match="Type a name"):
        give(table, "b", name="")
