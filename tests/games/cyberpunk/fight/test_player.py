"""A fight with each player on a phone."""

import json
import re
from typing import get_args

import pytest
from msgspec.structs import replace

from ashneon.games.cyberpunk.fight.addresses import Attack, FightScreen
from ashneon.games.cyberpunk.model.throws import Recipe
from ashneon.games.cyberpunk.rolls.choices import BOTCH, as_called
from ashneon.games.cyberpunk.rolls.entries import Attacked
from ashneon.games.cyberpunk.rules.pool import Botch
from tests.exchange.codes.scanning import (
    called,
    content,
    counted_taps,
    hand_in,
    party_code,
    player,
    rolls,
    scan,
    shown,
)
from tests.tables import card, do, started
from tests.window import Window


@pytest.fixture
def gm():
    gm = started("cyberpunk").tap("Fight").tap("Add enemies").tap("Guard").fill("How many", 3)
    gm.tap("Add 3 enemies").tap("Saint")
    return gm.tap("Roll initiative")


def test_six_attacks_take_at_most_forty_taps_and_every_screen_agrees(gm):
    phones = {name: player(gm, name, seed) for seed, name in enumerate(("Juno", "Vex", "Brick"))}
    gm.tap("Fight")
    targets = {"Juno": "Guard 1", "Vex": "Guard 2", "Brick": "Guard 3"}
    targets |= {guard: name for name, guard in targets.items()}
    with counted_taps() as taps:
        for _ in targets:
            actor = gm.table.card(gm.table.fight.acting).name
            phone = phones.get(actor) or phones[targets[actor]]
            if phone.title != "My side":
                phone.tap("Fight")
            gm.dice.faces = [5, 2] * 6  # so that nobody is down before their turn
            phone.tap("Attack" if actor in phones else "Defend")
            gm.tap("Attack").tap(targets[actor]).tap(called(phone))
            exchange = gm.table.pending.exchange
            theirs, mine = (
                exchange.attack if actor in phones else exchange.defence,
                rolls(phone)[0].throw,
            )
            assert (theirs.pool.counted, theirs.pool.botched) == (
                mine.pool.counted,
                mine.pool.botched,
            )
            gm.tap(re.compile("^(Deal|Next turn)"))
    assert gm.table.fight.round == 2
    assert len(taps) == 33  # the budget is 40

    for phone in [*phones.values()] * 2:
        scan(gm, hand_in(phone))
    assert "Pools rolled 12 " in gm.tap("Table").tap("Playtest report").wait().main
    for name, phone in phones.items():
        assert card(scan(phone, party_code(gm)), name) == card(gm, name)


def test_no_way_to_an_attack_on_a_phone_has_an_opponent(gm):
    phone = player(gm, "Juno")
    ways = [["Attack"], ["Defend"], [card(phone, "Juno").arms[-1].label], ["Fight"]]
    for way in ways:
        assert phone.tap("Cards").tap(*way).title == "My side"
    for screen in (FightScreen(), Attack(card="-", target="-")):
        assert do(phone, screen).title == "My side"
    phone.roll(5, 6, *[2] * 20).tap("Attack")
    assert called(phone) == "2"
    phone.roll(*[1] * 20).tap("Defend")
    assert called(phone) == "Botch"
    assert not any(isinstance(entry, Attacked) for entry in rolls(phone))
    assert phone.table.pending is None


@pytest.mark.parametrize("rule", get_args(Botch))
@pytest.mark.parametrize("dice", [1, 2, 9])
def test_a_called_result_means_the_same_under_every_rule_of_botches(rule, dice):
    recipe = replace(Recipe(extra=dice), botch=rule)
    assert as_called(recipe, BOTCH).pool.botched == (rule != "none")
    assert [as_called(recipe, n).pool.counted for n in range(4)] == [0, 1, 2, 3]
    assert not as_called(recipe, 0).pool.botched


def test_two_players_each_call_their_own(gm):
    gm.tap("Cards").tap("Juno").tap("Attack").tap("Vex").tap("4", nth=0)
    assert gm.table.pending is None
    assert gm.tap("1").table.pending.exchange.blow.damage == 3


def test_the_code_has_the_order_and_nothing_of_an_enemy_but_its_name_and_place(gm):
    sent = content(party_code(gm))
    assert not {each.id for each in gm.table.cards if each.enemy} & set(sent["marks"])
    assert "Guard" not in json.dumps(sent["content"])
    guards = [each for each in sent["party"]["order"]["order"] if "Guard" in each["name"]]
    assert len(guards) == 3
    assert {key for each in guards for key in each} <= {"name", "score", "cue"}


def test_a_phone_shows_the_order_from_the_display_until_the_fight_is_over(gm):
    phone = player(gm, "Juno").tap("Fight")
    assert "Round 1" in phone.main
    display = Window(gm.frame.hash, storage=gm.storage).tap("Table").tap("Table display")
    gm.tap("Fight")
    for _ in range(6):
        gm.tap("Next turn")
    assert scan(phone, shown(display.refresh())).title == "My side"
    assert "Round 2" in phone.reload().main
    gm.tap("End the fight")
    assert "Round" not in scan(phone, shown(display.refresh())).main
    assert "Scan it to join" not in display.tap("Hide the code").reload().main
