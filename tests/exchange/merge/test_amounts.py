"""Amounts and gifts between the GM's device and phones, by codes."""

import sys

import pytest
from msgspec.structs import replace

from ashneon.core.model import lookup
from ashneon.games.cyberpunk.health.moves import GiveAid, MarkBoxes
from ashneon.games.cyberpunk.rolls.choices import PoolChoice
from ashneon.games.neuroshima.character.moves import SetGambles
from ashneon.games.neuroshima.checks.choices import SideChoice
from ashneon.games.neuroshima.gear.trade_moves import Give, RemoveGear, Sell, UseOne
from ashneon.games.neuroshima.gear.use_moves import Reload, SetLoaded
from ashneon.games.neuroshima.health.rest_moves import Rest
from ashneon.games.neuroshima.health.wound_moves import AddWound, RollTreatment
from ashneon.games.neuroshima.model.card import Award, NewReputation
from ashneon.games.neuroshima.model.gear import Ammo
from ashneon.games.neuroshima.reputation.moves import RaiseReputation
from ashneon.session.undo import Undo
from tests.exchange.codes.scanning import hand_in, party_code, player, scan
from tests.exchange.devices import MAGS, accept, card_link, joined
from tests.tables import card, do, edit, started

DUTCH, TALLY = "Dutch Okafor", "Tally"
ONE_EVENT = "Was it one event?"


@pytest.fixture
def gm():
    return edit(started("neuroshima"), MAGS, gambles=100)


@pytest.fixture
def phone(gm):
    return player(gm, MAGS)


def move(window, kind, *values, who=MAGS):
    assert not do(window, kind(card(window, who).id, *values)).alert
    return window


def count(window, name, who=MAGS):
    return sum(each.count for each in card(window, who).equipment if each.name == name)


def gun(window, key="pistol"):
    return lookup(card(window, DUTCH).equipment, key)


def rounds(window, calibre):
    """Loose, and in any gun."""
    gear = card(window, DUTCH).equipment
    loose = sum(each.count for each in gear if isinstance(each, Ammo) and each.name == calibre)
    return loose + sum(each.loaded for each in gear if getattr(each, "calibre", "") == calibre)


def exchanged(gm, *phones):
    """With no question, and no warning either."""
    for phone in phones:
        assert scan(gm, hand_in(phone)).title == "Receive", gm.main
    return passed_on(gm, *phones)


def passed_on(gm, *phones):
    code = party_code(gm.visit(f"#/t/{gm.app.session.route.table}/log"))
    for phone in phones:
        assert scan(phone, code).table.cards == gm.table.cards
    return gm


def test_a_gift_on_a_phone_reaches_the_friend_everywhere(gm, phone):
    friend, had = player(gm, TALLY, seed=2), count(gm, "Bandage", TALLY)
    move(phone, Give, "bandage", card(gm, TALLY).id, 4)
    exchanged(gm, phone, friend)
    assert (count(friend, "Bandage"), count(friend, "Bandage", TALLY)) == (0, had + 4)


def test_a_treatment_on_a_phone_reaches_the_gm(gm):
    [wound] = card(move(gm, AddWound, "heavy", "torso", who=TALLY), TALLY).wounds
    phone, medic = player(gm, MAGS), SideChoice(card(gm, MAGS).id, "first_aid")
    do(phone.roll(1, 2, 3), RollTreatment(medic, card(gm, TALLY).id, wound.id))
    assert card(exchanged(gm, phone), TALLY).wounds[0].penalty < wound.penalty


def test_a_rest_on_a_phone_reaches_the_gm(gm, phone):
    had = count(gm, "Water", TALLY)
    assert count(exchanged(gm, do(phone, Rest())), "Water", TALLY) == had - 1


def test_first_aid_on_a_phone_reaches_the_gm():
    gm = started("cyberpunk")
    medic, patient, *_rest = gm.table.cards
    phone = player(do(gm, MarkBoxes(patient.id, 4)), medic.name)
    do(phone.roll(*[5] * 20), GiveAid(PoolChoice(medic.id, extra=6), patient.id))
    assert exchanged(gm, phone).table.card(patient.id).damage < 4


def test_what_the_gm_gives_and_the_player_spends_add_up(gm, phone):
    exchanged(move(gm, SetGambles, 150), move(phone, SetGambles, 90))
    assert card(gm, MAGS).gambles == 140


@pytest.mark.parametrize(("answer", "times"), [(None, 2), ("Yes, count it once", 1)])
@pytest.mark.parametrize("deed", [(SetGambles, 90), (UseOne, "bandage")])
def test_the_same_change_on_both_counts_twice_unless_it_was_one(gm, phone, deed, answer, times):
    def total():
        return card(gm, MAGS).gambles + 10 * count(gm, "Bandage")

    before = total()
    assert ONE_EVENT in scan(move(gm, *deed), hand_in(move(phone, *deed))).main
    passed_on(accept(gm.tap(answer) if answer else gm), phone)
    assert total() == before - 10 * times


def test_an_answer_given_on_both_counts_once(gm, phone):
    codes = hand_in(move(phone, SetGambles, 90)), party_code(move(gm, SetGambles, 90))
    for window, code in zip((gm, phone), codes, strict=True):
        accept(scan(window, code).tap("Yes, count it once"))
    assert card(exchanged(gm, phone), MAGS).gambles == 90


def test_an_answer_comes_back_with_the_change_that_it_is_about(gm, phone):
    accept(scan(move(gm, SetGambles, 90), hand_in(move(phone, SetGambles, 90))).tap("Yes, count"))
    do(passed_on(gm, phone), Undo())
    assert card(exchanged(gm, phone), MAGS).gambles == 90


def test_one_gift_entered_on_both_is_one_question_about_both_cards(gm, phone):
    gift, had = (Give, "food", card(gm, TALLY).id, 1), count(gm, "Food", TALLY)
    assert scan(move(gm, *gift), hand_in(move(phone, *gift))).main.count(ONE_EVENT) == 1
    passed_on(accept(gm.tap("Yes, count it once")), phone)
    assert (count(gm, "Food"), count(gm, "Food", TALLY)) == (2, had + 1)


def test_a_rest_entered_on_both_is_a_question(gm, phone):
    assert ONE_EVENT in scan(do(gm, Rest()), hand_in(do(phone, Rest()))).main


def test_like_changes_that_cannot_be_one_event_are_no_question(gm, phone):
    tally, had = card(gm, TALLY).id, count(gm, "Food", TALLY)
    move(gm, Give, "food", tally, 1, who=DUTCH)
    assert count(exchanged(gm, move(phone, Give, "food", tally, 1)), "Food", TALLY) == had + 2
    had = count(gm, "Water")
    assert count(exchanged(do(gm, Rest()), move(phone, UseOne, "water")), "Water") == had - 2


@pytest.mark.parametrize(("other_medic", "is_asked"), [(DUTCH, False), (MAGS, True)])
def test_two_treatments_may_be_one_only_if_one_medic_gave_them(gm, other_medic, is_asked):
    [wound] = card(move(gm, AddWound, "heavy", "torso", who=TALLY), TALLY).wounds
    phone = player(gm, MAGS)
    for window, name in ((phone, MAGS), (gm, other_medic)):
        medic = SideChoice(card(gm, name).id, "first_aid")
        do(window.roll(20, 20, 20), RollTreatment(medic, card(gm, TALLY).id, wound.id))
    assert (ONE_EVENT in scan(gm, hand_in(phone)).main) == is_asked


def test_two_typed_totals_are_a_question(gm, phone):
    for window, total in ((gm, "150"), (phone, "120")):
        window.tap("Cards").tap(MAGS).tap("100 gambles").fill("Gambles", total)
    assert "Mine Theirs Both 150 120 170" in scan(gm, hand_in(phone)).main
    assert card(passed_on(accept(gm.tap("Take theirs")), phone), MAGS).gambles == 120


def test_the_rounds_of_a_gun_that_is_fired_here_and_reloaded_there_add_up(gm, phone):
    assert (gun(gm, "rifle").loaded, rounds(gm, "5.56 mm")) == (30, 44)
    move(gm, SetLoaded, "rifle", 28, who=DUTCH)
    move(phone, SetLoaded, "rifle", 29, who=DUTCH)
    exchanged(gm, move(phone, Reload, "rifle", who=DUTCH))
    assert (gun(gm, "rifle").loaded, rounds(gm, "5.56 mm")) == (28, 41)


def test_a_pistol_that_is_sold_stays_sold_when_its_removal_is_undone(gm, phone):
    calibre = gun(gm).calibre
    move(phone, Sell, "pistol", 1, 40, who=DUTCH)
    sold = card(phone, DUTCH).gambles, rounds(phone, calibre)
    exchanged(do(move(gm, RemoveGear, "pistol", who=DUTCH), Undo()), phone)
    assert (gun(gm), card(gm, DUTCH).gambles, rounds(gm, calibre)) == (None, *sold)


def test_the_last_one_used_here_and_given_away_there_is_a_warning(gm):
    move(gm, Sell, "bandage", 3, 0)
    phone = move(player(gm, MAGS), Give, "bandage", card(gm, TALLY).id, 1)
    assert "used 1 more than there was" in scan(move(gm, UseOne, "bandage"), hand_in(phone)).main
    assert count(passed_on(accept(gm), phone), "Bandage") == 0


@pytest.fixture
def famous(gm):
    return player(edit(gm, MAGS, ledger=(Award("a", 0, 500),)), MAGS)


def test_a_point_of_reputation_that_is_bought_and_one_that_is_awarded_both_stand(gm, famous):
    exchanged(move(gm, RaiseReputation, "iowa", True), move(famous, RaiseReputation, "iowa"))
    lines = [each for each in card(gm, MAGS).ledger if isinstance(each, NewReputation)]
    assert (card(gm, MAGS).reputation["iowa"], len(lines)) == (2, 2)


def test_a_point_that_is_undone_goes_though_another_was_bought_on_top_of_it(gm, famous):
    passed_on(move(gm, RaiseReputation, "iowa", True), famous)
    exchanged(do(gm, Undo()), move(famous, RaiseReputation, "iowa"))
    assert card(gm, MAGS).reputation["iowa"] == 1


def test_a_list_that_is_reordered_here_and_added_to_there_keeps_both(gm, phone):
    first, second, *rest = card(gm, MAGS).equipment
    new = replace(rest[-1], id="new", name="New")
    edit(gm, MAGS, equipment=(*rest, second, first))
    exchanged(gm, edit(phone, MAGS, equipment=(first, second, new, *rest)))
    assert card(gm, MAGS).equipment == (*rest, second, new, first)


def test_a_preview_shows_one_spent_round_and_no_more(gm, phone):
    loaded = gun(gm).loaded
    move(phone, SetLoaded, "pistol", loaded - 1, who=DUTCH)
    shown = gm.visit(card_link(phone, DUTCH)).part(DUTCH)
    assert str(loaded - 1) in shown
    assert "rifle" not in shown
    assert len(shown) < 150


def calls_to_merge(things):
    gm, phone = joined()

    def gear(word):
        return "\n".join(f"{n}, {word}{n}" for n in range(things))

    accept(phone.visit(card_link(edit(gm, MAGS, gear=gear("a")))))
    edit(gm, MAGS, gear=gear("b"))
    link, calls = card_link(edit(phone, MAGS, gear=gear("c"))), []
    sys.setprofile(lambda _frame, event, _arg: calls.append(event))
    try:
        gm.visit(link)
    finally:
        sys.setprofile(None)
    assert f"{things} conflicts need your choice" in gm.main
    return len(calls)


@pytest.mark.slow
def test_the_work_of_merging_gear_text_grows_in_proportion():
    assert calls_to_merge(1_000) < 4.2 * calls_to_merge(250)
