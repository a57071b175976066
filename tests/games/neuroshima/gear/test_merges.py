"""Gear, disease and reputation between two devices."""

import random
import secrets

import pytest
from msgspec.structs import replace

from ashneon.games.neuroshima.gear.samples import outfit, sample_diseases
from ashneon.games.neuroshima.gear.trade_moves import Acquire, Give, UseOne
from ashneon.games.neuroshima.gear.use_moves import Ready
from ashneon.games.neuroshima.health.disease_moves import AddDisease, SetStage
from ashneon.games.neuroshima.reputation.moves import RaiseReputation
from ashneon.session.addresses import Send
from tests.exchange.devices import MAGS, accept, joined
from tests.tables import card, do, link_from, started

DUTCH = "Dutch Okafor"


@pytest.fixture
def pair():
    return joined()


def move(phone, kind, *values, who=MAGS):
    assert not do(phone, kind(card(phone, who).id, *values)).alert


def counts(phone, who=MAGS):
    return {gear.name: gear.count for gear in card(phone, who).equipment}


def swapped(gm, player):
    """Both ways. Returns what the GM saw."""
    preview = gm.visit(link_from(player, "The table")).main
    accept(player.visit(link_from(accept(gm), "The table")))
    assert gm.table == player.table
    return preview


def test_adding_using_and_giving_on_two_devices_all_stand(pair):
    gm, player = pair
    rope, torch = outfit("rope", "torch")
    move(gm, Acquire, rope)
    move(gm, UseOne, "water")
    move(gm, Give, "knife", card(gm, MAGS).id, who=DUTCH)
    move(player, Acquire, torch, 1, True)
    move(player, UseOne, "bandage")
    move(player, Give, "food", card(gm, "Tally").id, 2)
    preview = swapped(gm, player)
    assert "conflict" not in preview
    expected = {"Rope": 1, "Torch": 1, "Hunting knife": 1, "Water": 2, "Bandage": 3, "Food": 1}
    assert expected.items() <= counts(gm).items()
    assert (counts(gm, "Tally")["Food"], "Hunting knife" in counts(gm, DUTCH)) == (5, False)


def test_one_count_changed_on_both_adds_up_and_a_like_thing_is_flagged(pair):
    gm, player = pair
    for phone in (gm, gm, player):
        move(phone, UseOne, "bandage")
        move(phone, Acquire, *outfit("axe"))
    preview = gm.visit(link_from(player, "The table")).main
    assert "conflict" not in preview
    assert "“Fire axe” was added on both copies" in preview
    assert counts(accept(gm))["Bandage"] == 1


def test_one_thing_given_to_two_characters_is_flagged(pair):
    gm, player = pair
    move(gm, Give, "rifle", card(gm, MAGS).id, who=DUTCH)
    move(player, Give, "rifle", card(gm, "Tally").id, who=DUTCH)
    assert "“5.56 mm rifle” went to Mags Corvin on one copy and to Tally" in swapped(gm, player)


def test_a_hand_holds_one_weapon(pair):
    gm, player = pair
    move(gm, Ready, "knife", who=DUTCH)
    move(player, Ready, "pistol", who=DUTCH)
    assert "another weapon in hand" in swapped(gm, player)
    assert [each.id for each in card(gm, DUTCH).equipment if getattr(each, "held", 0)] == ["pistol"]


def test_one_disease_entered_twice_is_one_and_too_much_reputation_is_flagged(pair):
    gm, player = pair
    for phone, region in ((gm, "texas"), (player, "iowa")):
        move(phone, AddDisease, *sample_diseases())
        move(phone, RaiseReputation, region, True)
        move(phone, RaiseReputation, region, True)
    assert "more than is allowed" in swapped(gm, player)
    (disease,) = card(gm, MAGS).diseases
    move(player, SetStage, disease.id, "acute")
    assert "Acute stage" in gm.visit(link_from(player, "The table")).main


@pytest.mark.parametrize("language", ["en", "pl"])
def test_a_new_equipped_cards_link_fits_900_characters(language, monkeypatch):
    monkeypatch.setattr(secrets, "choice", random.Random(0).choice)
    phone = started("neuroshima", language=language)
    # One card is also fitted out tap by tap, which gives its things random ids and marks.
    for gear in outfit("knife", "jacket", "torch"):
        move(phone, Acquire, replace(gear, price=5), 1, True)
    move(phone, AddDisease, *sample_diseases(), 5)
    links = [
        do(phone, Send(what="card", card=each.id)).field("Link").value for each in phone.table.cards
    ]
    print(list(map(len, links)))
    assert max(map(len, links)) <= 900
