"""Ratings and the playtest report, as they are tapped."""

from collections import Counter

import pytest

from ashneon.games.cyberpunk.fight.attack.moves import DiscardAttack, RollAttack
from ashneon.games.cyberpunk.fight.order.moves import AddEnemies, RollInitiative
from ashneon.games.cyberpunk.health.moves import MarkBoxes, SetState
from ashneon.games.cyberpunk.model.card import StatBlock
from ashneon.games.cyberpunk.playtest.moves import EndSession
from ashneon.games.cyberpunk.rolls.choices import PoolChoice
from ashneon.games.cyberpunk.rolls.moves import RollPool
from ashneon.games.cyberpunk.ruleset.moves import SwitchRuleSet
from ashneon.play.fight.moves import EndFight, HurtSeveral, SetScore
from ashneon.play.sessions.moves import NoteLine, SetSessionNotes
from ashneon.session import jobs
from ashneon.storage import log
from tests.exchange.codes.scanning import hand_in, player, scan
from tests.games.cyberpunk.gm import attack
from tests.games.cyberpunk.sessions import evening, play, second_playtest, sheet, table
from tests.tables import SITE


@pytest.fixture(autouse=True)
def one_step_a_slice(monkeypatch):
    monkeypatch.setattr(jobs, "SLICE_SECONDS", 0)


def rate(phone, who, fun, ease, comment=""):
    phone.tap(who).tap(f"Fun {fun}").tap(f"Ease of use {ease}").fill("Comment", comment)
    return phone.tap("Save my rating")


def test_a_session_ends_in_ratings_of_which_each_players_last_stands():
    phone = table().tap("Table").tap("The GM's notes").tap("End game session 1")
    assert "Rate both" in phone.tap("Juno").tap("Save my rating").alert
    rate(phone, "Juno", 1, 1, "Too slow")
    rate(phone, "Juno", 5, 4, "<b>Better</b> now")
    rate(phone, "The GM", 2, 3)
    rate(phone, "Saint", 1, 1).undo()
    shown = phone.tap("Table").tap("Playtest report").main
    assert "Game session 1 2 3.5 3.5" in shown
    assert "<b>Better</b> now" in shown
    assert "Too slow" not in shown


def test_a_rating_made_on_a_phone_arrives_once_with_the_hand_in():
    gm = table().refresh(address=SITE)
    phone = player(gm, "Saint").tap("Table").tap("Send").tap("Rate the session")
    phone.tap("Fun 4").tap("Ease of use 2").fill("Comment", "Za dużo kości").tap("Save my rating")
    for _scan in range(2):
        scan(gm, hand_in(phone))
    shown = gm.tap("Table").tap("Playtest report").main
    assert "Game session 1 1 4.0 2.0 Saint" in shown
    assert shown.count("Za dużo kości") == 1


def test_the_report_has_the_fights_and_the_rulings_of_each_session():
    phone = evening(table(), "Juno").tap("Table").tap("Rule sets").tap("Rulings").tap("No botches")
    play(phone, RollPool(PoolChoice())).tap("Table").tap("Playtest report")
    assert "Who fights: Juno, Żółw Went down: Żółw 1 1/1 3" in phone.main
    assert "More 1s than successes (×3) No botches (×1)" in phone.main
    assert "A botch is More 1s than successes Sixes" in phone.tap("Game session 1").main
    assert "No fight has ended" in phone.tap("Game session 2").main


def test_notes_are_in_the_report_only_when_asked_for():
    phone = evening(table(), "Juno")
    roll = next(phone.app.session.history().log.records())
    play(phone, SetSessionNotes(1, "A twist"), NoteLine(roll.id, "Off the roof"))
    phone.tap("Table").tap("Playtest report").tap("Save as a file")
    assert "twist" not in phone.main + phone.app.session.offered.text
    saved = phone.tap("Include the GM’s notes").tap("Save as a file").app.session.offered.text
    for text in (phone.main, saved):
        assert "A twist" in text
        assert "Off the roof" in text
    assert "Off the roof" not in phone.tap("Game session 1").main
    assert "Off the roof" in phone.tap("Game session 2").main


@pytest.mark.parametrize("name", ["=1+1", "+48", "-x", '@a";=b,=c', "007", "3/4", "May 5", "1e3"])
def test_a_name_stays_text_in_every_sheet(name):
    phone = evening(table(), name).tap("Table").tap("Playtest report")
    first, _second, shot, dodge, test = sheet(phone.tap("Rolls as CSV").wait())
    assert first["Who rolls"] == shot["Who rolls"] == f"'{name}"
    assert (shot["Successes"], shot["Damage"], dodge["First throw"]) == ("3", "3", "[2 2 2]")
    assert (test["Game session"], test["Difficulty"]) == ("2", "2")
    (fight,) = sheet(phone.tap("Fights as CSV").wait())
    assert (fight["Who fights"], fight["Went down"]) == (
        "'" * (name[0] in "=+-@") + f"{name}, Żółw",
        "Żółw",
    )
    phone.tap("Table").tap("Laboratory").tap("100").tap("Simulate").wait()
    assert f"'{name}" in {row["Name"] for row in sheet(phone.tap("Simulation as CSV"))}


def test_a_polish_sheet_has_semicolons_and_decimal_commas():
    phone = (
        evening(table("pl"), "Łucja")
        .tap("Stół")
        .tap("Raport z testów")
        .tap("Rzuty jako CSV")
        .wait()
    )
    shot = sheet(phone, ";")[2]
    assert (shot["Kto rzuca"], shot["Przewidywane sukcesy"]) == ("Łucja", "4,4000")


def test_a_long_log_is_read_in_slices_and_only_once(monkeypatch):
    phone = table()
    session = phone.app.session
    entries = [RollPool(PoolChoice()).play(phone.table, phone.dice).entries for _ in range(600)]
    for each in entries:
        session.history().log.append(phone.now, each, "x")
    session.store.commit()
    assert "Reading the log" in phone.tap("Table").tap("Playtest report").main
    assert "Pools rolled 600" in phone.wait().main

    pages, read = [], log.TableLog._records_in
    monkeypatch.setattr(log.TableLog, "_records_in", lambda *it: pages.append(1) or read(*it))
    play(phone, RollPool(PoolChoice())).wait()
    assert "Pools rolled 601" in phone.main
    assert len(pages) == 1

    assert "Making the file" in phone.tap("Rolls as CSV").text
    assert phone.tap("Cancel").wait().app.session.offered is None
    assert len(sheet(phone.tap("Rolls as CSV").wait())) == 601
    assert phone.effect.kind == "download"


def test_a_second_rating_on_one_device_starts_from_an_empty_form():
    phone = rate(table().tap("Table").tap("Rate the session"), "Juno", 2, 3, "Too slow")
    assert "Too slow" not in phone.tap("Juno").main
    assert phone.find("Fun 2").attrs["aria-pressed"] == "false"
    assert "Too slow" in phone.tap("Start from my earlier rating").main
    assert "Too slow" not in phone.tap("Fun 1").tap("Saint").main


def test_a_mark_can_be_changed_without_losing_the_earlier_comment():
    phone = rate(table().tap("Table").tap("Rate the session"), "Juno", 2, 3, "Too slow")
    phone.tap("Juno").tap("Start from my earlier rating").tap("Fun 5").tap("Save my rating")
    assert "fun 5/5 · ease of use 3/5 Too slow" in phone.tap("Table").tap("Playtest report").main


def test_only_a_phone_can_rate_a_session_that_its_table_has_not_reached():
    gm = play(table().refresh(address=SITE), EndSession())
    for device, last in (
        (player(gm, "Saint").tap("Table").tap("Send"), "7"),
        (gm.tap("Table"), "2"),
    ):
        assert device.tap("Rate the session").field("Game session").attrs["aria-valuemax"] == last
    assert gm.fill("Game session", 50).field("Game session").value in ("1", "2")


def report(phone):
    return phone.tap("Table").tap("Playtest report").wait()


def duel(*faces):
    phone = play(table(), AddEnemies(StatBlock("Thug", boxes=4, dodge=0), 1))
    hero, _medic, foe = (card.id for card in phone.table.cards)
    return play(phone.roll(*faces), RollInitiative((hero, foe))), hero, foe


def test_a_death_that_the_gm_takes_back_is_not_reported():
    phone, hero, foe = duel(6, 1)
    play(phone, SetState(hero, "dead"), SetState(foe, "dead"), SetState(hero, "up"), EndFight())
    assert "Died: Thug" in report(phone).main
    assert sheet(phone.tap("Fights as CSV").wait())[0]["Died"] == "Thug"


def test_damage_by_hand_counts_and_a_discarded_hit_does_not():
    phone, hero, foe = duel(6, 1)
    play(phone.roll(5, 5, 5, *[2] * 11), RollAttack(attack(hero, foe)), DiscardAttack())
    play(phone, MarkBoxes(foe, 1), MarkBoxes(foe, 1), EndFight())
    (fight,) = sheet(report(phone).tap("Fights as CSV").wait())
    assert (fight["Hits"], fight["Damage"]) == ("0", "2")
    assert "Attacks 0 Damage 2" in phone.main
    dealt = Counter()
    for row in sheet(phone.tap("Rolls as CSV").wait()):
        dealt[row["Kind of roll"]] += int(row["Damage"] or 0)
    assert +dealt == {"Damage marked by hand": 2}


@pytest.mark.parametrize(("successes", "attacks"), [(0, 1), (3, 0)])
def test_damage_to_several_is_not_that_of_a_miss_or_of_a_discarded_hit(successes, attacks):
    phone, hero, foe = duel(6, 1)
    play(phone.roll(*[5] * successes, *[2] * 14), RollAttack(attack(hero, foe)))
    play(phone, HurtSeveral((hero, foe), 2), *[DiscardAttack()] * bool(successes), EndFight())
    assert f"Attacks {attacks} Damage 4" in report(phone).main
    rows = sheet(phone.tap("Rolls as CSV").wait())
    assert [(row["Kind of roll"], row["Damage"]) for row in rows if row["Damage"]] == [
        ("Attack", "0"),
        *[("Damage marked by hand", "2")] * 2,
    ]


def test_a_roll_off_is_in_the_rolls():
    phone = play(table(), AddEnemies(StatBlock("Thug"), 3))
    first, second, late = (card.id for card in phone.table.cards[2:])
    play(phone.roll(3, 3, 2, 5), RollInitiative((first, second)))
    play(phone.roll(1), RollInitiative((late,)))
    play(phone.roll(6), SetScore(late, 8))
    rows = sheet(report(phone).tap("Rolls as CSV").wait())
    thrown = {(r["Who rolls"], r["First throw"]) for r in rows if r["Kind of roll"] == "Roll-off"}
    assert thrown == {("Thug 1", "2"), ("Thug 2", "5"), ("Thug 3", "6")}


def test_the_report_sets_rule_sets_side_by_side_and_a_late_rating_keeps_its_own():
    phone = evening(table(), "Juno")
    play(phone, SwitchRuleSet(second_playtest(phone, success=4)))
    play(phone.roll(4, 4), RollPool(PoolChoice(dice=2)))
    rate(phone.tap("Table").tap("Rate the session"), "Juno", 5, 4)
    rate(phone.fill("Game session", 1), "Saint", 2, 3)
    shown = report(phone).main
    assert (
        "Playtest sheet Playtest 2 Ratings 1 1 Fun 2.0 5.0 Ease of use 3.0 4.0 Fights 1 0" in shown
    )
    assert "A die succeeds on: 4, 5 or 6 (was: 5 or 6)." in shown
    assert sheet(phone.tap("Rolls as CSV").wait())[-1]["Rule set"] == "Playtest 2"
    assert phone.visit(phone.frame.hash.split("report")[0] + "figures").main == shown
