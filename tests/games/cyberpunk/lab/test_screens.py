"""The laboratory and the handout, as they are tapped."""

import pytest

from ashneon.core.text import percent
from ashneon.games.cyberpunk.character.moves import AddReadyMade
from ashneon.games.cyberpunk.health.moves import SetState
from ashneon.games.cyberpunk.lab import Rulings, simulate, sweep
from ashneon.session import jobs
from ashneon.session.wire import Refreshed
from tests.games.cyberpunk.sessions import evening, play, second_playtest, sheet, table


@pytest.fixture(autouse=True)
def one_step_a_slice(monkeypatch):
    monkeypatch.setattr(jobs, "SLICE_SECONDS", 0)


def lab():
    return table().tap("Table").tap("Laboratory").tap("100").fill("Enemies", "Guard")


def test_the_screen_gives_what_python_does_and_changes_nothing():
    phone = lab()
    before, lines = phone.table, list(phone.app.session.history().log.records())
    phone.tap("Simulate").wait()
    result = simulate(["Juno", "Saint"], ["Guard"] * 2, fights=100)
    assert f"The party wins {percent(result.party_wins.value)} ±" in phone.main
    assert (phone.table, list(phone.app.session.history().log.records())) == (before, lines)
    rows = sheet(phone.tap("Simulation as CSV"))
    (row,) = (row for row in rows if (row["Figure"], row["Name"]) == ("Chance of dying", "Saint"))
    assert float(row["Estimate"]) == result.party[1].dead.value
    assert (row["Seed"], row["Enemies"]) == ("1", "2 × Guard")


def test_it_shows_progress_and_cancelling_stops_the_work():
    phone = lab().tap("Simulate")
    assert phone.frame.working
    for _slice in range(100):
        phone.app.session.jobs.step()
    (bar,) = phone.send(Refreshed(progress=True)).all("progress")
    assert 0 < int(bar.value) < 100
    assert phone.tap("Cancel").title == "Laboratory"
    assert not phone.app.session.jobs.step()


def test_it_goes_on_behind_other_screens_and_a_reload_repeats_it():
    phone = lab().tap("Simulate").tap("Dice").tap("Roll 6 dice")
    assert not phone.frame.working
    shown = phone.wait().tap("Table").tap("Laboratory").main
    assert "Who wins" in shown
    assert "Simulating" in phone.reload().main
    assert phone.wait().main == shown


def test_a_result_never_outlives_the_party_that_gave_it():
    phone = lab().tap("Simulate").wait()
    assert "Simulating" in play(phone, AddReadyMade("Brick")).main
    assert "Brick" in phone.wait().main
    assert "No party yet" in phone.undo().undo().undo().main


def test_one_more_enemy_is_beyond_chance_and_the_same_again_is_not():
    phone = lab().tap("Simulate").wait().tap("Compare one more enemy").wait()
    assert "The party does better in A, beyond chance." in phone.main
    assert "Enemies 2 × Guard 3 × Guard" in phone.main
    assert "Guard 3" in phone.tap("Enemies").main
    phone.tap("Change the choices").tap("Variant B").fill("How many", 2).tap("Simulate").wait()
    assert "A and B are the same" in phone.main
    assert "≠" not in phone.main


def test_other_rulings_get_their_own_curves_and_the_table_keeps_its_own():
    phone = lab().tap("Simulate").wait().tap("Compare other rulings").tap("No botches")
    phone.tap("Simulate").wait()
    assert "Dice 2 4 8 12 16 A 19% 19% 15% 12% 9% B 0% 0% 0% 0% 0%" in phone.main
    assert phone.table.rulings.botch == "more"


def test_a_prepared_encounter_is_simulated_from_its_own_screen():
    phone = table().tap("Table").tap("Prepared encounters").tap("Prepare an encounter")
    phone.tap("Ganger").tap("Ganger", nth=-1).tap("Bruiser").tap("Simulate").tap("Cancel")
    assert "2 × Ganger, Bruiser" in phone.main
    assert "4 × Ganger, Bruiser" in phone.fill("How many", 5).main


def test_with_nobody_chosen_it_says_why_it_cannot_run():
    phone = lab().tap("Juno").tap("Saint")
    assert "Each side needs someone" in phone.text


def test_the_handout_follows_the_rulings():
    phone = (
        table().tap("Table").tap("Rule sets").tap("Rulings").tap("4, 5 or 6").tap("Points to a hit")
    )
    shown = phone.tap("Table").tap("One-page handout").main
    assert "4 3 2 1 1 Success" in shown
    assert "A weapon's damage value adds: Points to a hit" in shown
    assert "A tied attack" not in shown
    assert phone.tap("Print").effect.kind == "print"


def test_a_result_says_on_paper_and_in_its_sheet_how_it_was_made():
    phone = lab().tap("Start at full health").tap("Simulate").wait()
    assert "Table 1 Simulation · 100 fights, seed 1" in phone.main
    assert (
        "Party Juno, Saint Health boxes 8 Enemies 2 × Guard Start at full health No" in phone.main
    )
    row = sheet(phone.tap("Simulation as CSV"))[0]
    assert (row["Party"], row["Start at full health"]) == ("Juno, Saint", "No")


def test_comparing_rulings_leads_to_them_and_asks_for_a_change():
    phone = lab().tap("Simulate").wait().tap("Compare other rulings")
    (current,) = (each for each in phone.all("div") if each.attrs.get("aria-current") == "true")
    assert "No botches" in current.text
    assert "A and B are the same" in phone.text
    assert "A and B are the same" not in phone.tap("No botches").text


def test_too_many_fighters_are_the_simulations_limit():
    assert "at most 100 fighters, both sides together" in lab().fill("How many", 99).text


def test_the_fallen_of_an_earlier_fight_are_not_offered_again():
    phone = evening(table(), "Juno")
    assert phone.tap("Fight").find("Żółw").attrs["aria-checked"] == "false"
    assert "The enemies on the table" not in phone.tap("Table").tap("Laboratory").main


def test_two_rule_sets_are_compared_with_their_boxes_and_b_is_adopted_in_one_tap():
    phone = lab()
    second_playtest(phone, boxes=14)
    phone.tap("Simulate").wait().tap("Compare with Playtest 2").wait()
    tough = simulate(["Juno", "Saint"], ["Guard"] * 2, fights=100, rulings=Rulings(boxes=14))
    wins = f"B: The party wins {percent(tough.party_wins.value)}"
    assert wins in phone.main
    assert "Health boxes 8 14" in phone.main
    assert "Juno, Saint: Health boxes 8 → 14." in phone.main
    before = phone.table
    assert wins in phone.tap("Adopt B").main
    assert "Health boxes 8 14" in phone.main
    assert (phone.table.rules.label, phone.table.cards[0].boxes) == ("Playtest 2", 14)
    assert phone.undo().table == before


def test_rulings_tried_in_the_laboratory_are_adopted_as_a_new_rule_set():
    phone = lab().tap("Simulate").wait().tap("Compare other rulings").tap("Points to a hit")
    phone.tap("Simulate").wait().tap("Adopt B")
    assert (phone.table.rules.label, phone.table.rulings.damage) == ("Playtest 2", "points")
    assert "Dice to the pool Points to a hit" in phone.wait().main


def test_a_dead_character_fights_at_full_health():
    phone = lab()
    alive = phone.tap("Simulate").wait().main
    assert play(phone, SetState(phone.table.cards[0].id, "dead")).wait().main == alive


def test_a_sweep_shows_progress_can_be_cancelled_and_gives_what_python_does():
    phone = lab().tap("Sweep").fill("Highest value", 3).tap("Simulate")
    assert "Simulating" in phone.main
    assert phone.tap("Cancel").app.session.jobs.step() == ""
    found = sweep(["Juno", "Saint"], ["Guard"], "enemies", range(1, 4), fights=100)
    best = found.nearest(0.7)
    chance = percent(found.at(best).party_wins.value)
    assert f"{best} Nearest to 70%: the party wins {chance}" in phone.tap("Simulate").wait().main
    rows = [r for r in sheet(phone.tap("Simulation as CSV").wait()) if r["Figure"] == "Anyone dies"]
    assert [float(r["Estimate"]) for r in rows] == [r.anyone_dies.value for r in found.results]


def test_a_sweep_sets_two_skills_side_by_side_and_says_what_it_cannot_do():
    phone = lab().tap("Sweep").fill("What varies", "Armour")
    assert "Armour does nothing" in phone.text
    phone.fill("What varies", "Dodge").fill("Beside it", "Firearms").fill("Highest value", 1)
    assert phone.tap("Simulate").wait().main.count("for each point added") == 2
