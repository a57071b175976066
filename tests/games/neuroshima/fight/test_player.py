"""Opposed tests and fights with the players on phones."""

import json
import re

import pytest

from ashneon.games.neuroshima.checks.entries import FightDice
from ashneon.games.neuroshima.checks.opposed_entries import Opposed
from ashneon.games.neuroshima.fight.addresses import FightScreen
from ashneon.games.neuroshima.fight.shooting.shots import remedy, usual_weapon
from ashneon.games.neuroshima.rules import opposed
from ashneon.storage.log import Unreadable, _entry
from tests.exchange.codes.scanning import (
    called,
    content,
    counted_taps,
    hand_in,
    party_code,
    player,
    rolls,
    scan,
)
from tests.games.neuroshima.fight.fights import tactical
from tests.tables import card, do, started

MAGS = "Mags Corvin"


def at_the_test(window):
    return window.tap("Cards").tap(MAGS).tap("Build").tap("Opposed")


@pytest.mark.parametrize("by_points", [False, True])
@pytest.mark.parametrize("faces", [(1, 1, 1), (20, 20, 20), (3, 9, 18), (19, 20, 17), (2, 2, 5)])
def test_the_gm_takes_any_score_from_a_phone_in_one_tap(by_points, faces):
    gm = started("neuroshima")
    if by_points:
        gm.tap("Table").tap("Rulings").tap("Opposed tests compare")
    phone = at_the_test(player(gm, MAGS)).roll(*faces).tap("Roll 3d20")
    assert "Side B" not in phone.main
    assert "wins" not in phone.main
    at_the_test(gm).tap("Rolled on a phone").roll(4, 10, 15).tap(called(phone))
    (entry,), (side,) = rolls(gm), rolls(phone)
    assert entry.winner == opposed.winner(side.roll.working(), entry.second.working())
    assert entry.called.passed == side.roll.passed
    assert entry.verdict in gm.main
    assert len(rolls(scan(gm, hand_in(phone)))) == 2


def test_the_keys_stay_for_the_next_test_and_serve_either_side():
    gm = at_the_test(started("neuroshima")).tap("Rolled on a phone").roll(2, 3, 19).tap("2")
    assert "Side B wins" in gm.tap("Higher ability wins").main
    at_the_test(gm).tap("Side B").roll(19, 19, 19).tap("1")
    assert f"{MAGS} wins" in gm.main
    gm.tap("Use a card").tap("Tally").tap("Build").roll(19, 19, 19).tap("3")
    assert "Tally wins" in gm.main
    assert rolls(gm)[0].first.who == MAGS


def test_an_opposed_test_with_a_side_missing_cannot_be_read():
    plain = {"type": Opposed.__struct_config__.tag, "first": None, "second": None, "winner": "draw"}
    assert _entry("neuroshima", plain) == Unreadable()


def test_a_phone_rolls_for_nobody_else_and_awards_nothing_to_the_party():
    phone = player(started("neuroshima"), MAGS)
    assert "Group" not in phone.tap("Dice").main
    assert "End the session" not in phone.tap("Experience").text


@pytest.fixture
def gm():
    gm = tactical(started("neuroshima")).tap("Table").tap("Rulings").tap("Fights", nth=0)
    gm.tap("Fight").tap("Add enemies")
    gm.fill("How many", 6).tap("Add 6")
    return gm.tap("Roll initiative")


def test_a_phone_rolls_only_dice_and_shows_the_order_without_enemies_numbers(gm):
    sent = content(party_code(gm))
    enemies = [each for each in sent["party"]["order"]["order"] if each.get("enemy")]
    assert enemies
    assert not any(type(value) is int for each in enemies for value in each.values())
    assert not any(each.id in json.dumps(sent) for each in gm.table.enemies)
    phone = player(gm, MAGS)
    before = phone.table
    assert do(phone, FightScreen()).title == "My side"
    assert gm.table.enemies[0].name in phone.main
    assert called(phone.tap("Aim for 2").roll(17, 4, 9).tap("Roll 3d20")) == "4"
    assert called(phone.roll(12).tap("Roll 1d20")) == "12"
    assert called(phone.tap("Fists").roll(3, 20, 8).tap("Roll 3d20")) == "3 · 20 · 8"
    assert phone.table == before


def test_six_shots_take_at_most_forty_taps_and_the_ammunition_comes_back(gm):
    phones = {each.name: player(gm, each.name, n) for n, each in enumerate(gm.table.cards)}
    gm.tap("Fight")
    taps = shots = 0
    while shots < 6:
        actor = gm.table.card(gm.table.fight.acting)
        if actor.name not in phones or not ready_to_shoot(gm, actor):
            gm.tap(re.compile("^(Wait|Continue)"))
            continue
        phone, shots = phones[actor.name], shots + 1
        with counted_taps() as counted:
            if phone.title != "My side":
                phone.tap("Fight")
            phone.roll(1 + shots).tap("Roll 1d20")
            gm.tap("Shoot", nth=-1).tap(gm.table.enemies[shots % len(gm.table.enemies)].name, nth=0)
            if not gm.table.fight.fighter(actor.id).real_dice:
                gm.tap("My dice")
            gm.tap(called(phone))
            if gm.table.fight.pending:
                gm.tap("Apply")
        taps += len(counted)
    assert taps <= 40
    for name, phone in phones.items():
        scan(gm, hand_in(phone))
        assert card(scan(phone, party_code(gm)), name) == card(gm, name)
    assert sum(isinstance(each, FightDice) for each in rolls(gm)) == 6


def ready_to_shoot(gm, actor):
    fighter = gm.table.fight.fighter(actor.id)
    weapon = usual_weapon(actor, fighter)
    return weapon and weapon.jam and not fighter.task and not remedy(actor, fighter, weapon)
