"""Help on every screen, the rules in one place, and the why of a roll."""

import pytest

from ashneon.app.teaching.help_texts import HELP
from ashneon.games import GAMES
from ashneon.play.help_texts import PLAY_HELP
from ashneon.storage.loading import game_of, model_of
from tests.random_player import play_at_random
from tests.tables import screen_tags, started
from tests.window import Window


def told(window):
    (box,) = (each for each in window.all("div") if each.attrs.get("id", "").startswith("message"))
    return box.text


@pytest.mark.parametrize("game", GAMES)
def test_every_screen_of_a_game_has_help_and_no_help_is_left_over(game):
    own = game_of(game).help(model_of(game).table())
    # The display faces the players, and has no header.
    screens = set(screen_tags(game)) - {"display"}
    assert screens <= {*own, *PLAY_HELP}
    assert set(own) - screens <= {"hit", "held"}
    assert not set(HELP) & screens


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_the_help_button_answers_wherever_play_leads(game):
    phone, seen = started(game, language="pl"), set()
    for _ in play_at_random(phone, 3, 400, curious=True):
        if phone.frame.place not in seen and phone.all("header"):
            seen.add(phone.frame.place)
            if any(each.name == "Pomoc" for each in phone.all("button")):
                assert 20 < len(told(phone.tap("Pomoc"))) < 330
    assert len(seen) > 20


@pytest.mark.parametrize(
    "place",
    ["", "start", "start?game=neuroshima", "scan", "open", "backup", "about", "room", "share/3"],
)
def test_screens_outside_a_table_have_help(place):
    assert len(told(Window(f"#/{place}").tap("Help"))) > 20


def test_help_follows_what_is_drawn_and_the_tables_own_rules():
    gm = started("neuroshima").tap("Table").tap("Fight")
    assert "roll initiative" in told(gm.tap("Help"))
    assert "one action a turn" in told(gm.tap("Roll initiative").tap("Help"))
    assert gm.tap("How to play").title == "How to play"


@pytest.mark.parametrize("address", ["rules", "rules?gear=true", "fightrules"])
def test_the_rules_are_one_page_that_opens_with_a_worked_roll(address):
    gm = started("neuroshima")
    gm.visit(f"{gm.frame.hash.rpartition('/')[0]}/{address}")
    assert "Passed 2 successes" in gm.part("Dice tray")
    assert "13, less 2 from the ability, is 11: a success." in gm.main
    assert all(words in gm.main for words in ("Initiative", "Recognition", "Pain test"))


def test_the_cyberpunk_rules_open_with_a_worked_roll():
    main = started().tap("Table").tap("How to play").main
    assert "The dice show 6, 5, 4, 3, 2, 1. Each 6 earns another die: 5." in main
    assert "Successes: 3. It takes 2 to pass." in main


def test_a_verdict_opens_into_its_steps_in_the_tray_and_in_the_log():
    gm = started("neuroshima").tap("Dice").tap("No card").fill("Ability", 4).tap("Hard")
    steps = told(gm.roll(1, 14, 19).key("r").tap("Why?"))
    assert (
        "The difficulty is Hard. An ability of 4: 1 step easier. Dice that show 1: 1 step easier. "
        "The target is the attribute, 12, with 0 for Normal: 12. 1 is a success. "
        "14, less 2 from the ability, is 12: a success. 19 is over the target: a miss. "
        "Successes: 2. It takes 2 to pass."
    ) in steps
    assert "Passed" in gm.part("Dice tray")
    assert told(gm.tap("Log").tap("Attribute 12, ability 4")) == steps


def test_a_botch_says_why():
    gm = started().tap("Dice").tap("No card").fill("Dice", 3).roll(1, 1, 5).key("r")
    assert "More 1s than successes" in told(gm.tap("Why?"))


@pytest.mark.parametrize("game", GAMES)
def test_a_roll_is_copied_as_one_line(game):
    gm = started(game).tap("Dice").key("r")
    copied = gm.tap("Copy as text").effect
    assert copied.kind == "copy"
    assert copied.text.startswith(gm.table.cards[0].name)
    assert "\n" not in copied.text


def test_a_copied_attack_gives_away_no_enemys_dice():
    gm = Window().tap("Try Cyberpunk").tap("Fight").tap("Attack")
    foe = next(each for each in gm.table.cards if each.enemy)
    line = gm.tap(foe.name).tap("Roll attack").tap("Copy as text").effect.text
    assert foe.name in line
    assert line.count(" dice") == 1
