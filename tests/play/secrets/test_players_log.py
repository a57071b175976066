"""Nothing that is made for players holds a secret."""

import json
import re

import msgspec
import pytest
from msgspec.structs import replace

from ashneon.core.decoding import convert
from ashneon.core.kinds import kind_of
from ashneon.core.log import Cast, Changed, Entry, Record, worded
from ashneon.core.words import set_language
from ashneon.games import GAMES
from ashneon.play.secrets.players_log import players_log
from ashneon.storage.log_lines import LogChange
from tests.secrets import MARKERS, MET, leaks, play_secrets, table_with_secrets
from tests.tables import edit, started
from tests.window import Window

SECRET, SHOW = "Roll in secret", "Show the players"


@pytest.fixture(params=GAMES)
def gm(request):
    return started(request.param)


def whole(gm):
    return gm.app.session.history().log.records()


def public(gm):
    return list(players_log(whole(gm)))


def display_of(gm):
    return Window(f"#/t/{gm.app.session.route.table}/display", storage=gm.storage)


def last_roll(gm):
    trays = [each.text for each in display_of(gm).all("section") if each.name == "Last roll"]
    return "".join(trays)


def stored(records):
    return msgspec.json.encode(
        [(record.entry, record.cast, record.note) for record in records]
    ).decode()


@pytest.mark.parametrize("seed", [0, *(pytest.param(n, marks=pytest.mark.slow) for n in (1, 2, 3))])
@pytest.mark.parametrize("game", GAMES)
def test_no_marker_reaches_the_players_log_the_display_or_a_default_export(game, seed):
    gm = started(game, seed=seed)
    display = display_of(gm).tap("Hide the code")
    seen = public(gm), display.main
    for is_secret in play_secrets(gm, seed):
        before, seen = seen, (public(gm), display.refresh().main)
        assert not leaks(display.frame.html)
        assert not is_secret or seen == before
    assert not leaks(stored(public(gm)))
    export = gm.tap("Log").tap("Export the log as text").effect.text
    assert not leaks(export)
    assert all(name in export for name in MET)
    assert not leaks(gm.visit(f"#/t/{gm.app.session.route.table}/handout").main)


def test_the_markers_are_all_there_to_be_found():
    gms = [table_with_secrets(game).tap("Log") for game in GAMES]
    texts = [gm.tap("Export the whole log").effect.text for gm in gms]
    for text in ("".join(texts), "".join(stored(whole(gm)) for gm in gms)):
        missing = [name for name, marker in MARKERS.items() if not re.search(marker, text)]
        assert missing in ([], ["a Cyberpunk pool"] * text.startswith("["))


@pytest.mark.parametrize("game", GAMES)
def test_it_can_be_stored_sent_and_read_in_another_language(game):
    records = public(table_with_secrets(game))
    for record in records:
        plain = json.loads(msgspec.json.encode(record.entry))
        assert convert(plain, kind_of(Entry, game, plain["type"])) == record.entry
    assert list(players_log(records)) == records
    english = [worded(record.entry) for record in records if record.entry.is_roll()]
    set_language("pl")
    polish = [worded(record.entry) for record in records if record.entry.is_roll()]
    assert all(one != other for one, other in zip(english, polish, strict=True))


def test_a_kind_is_secret_until_it_says_otherwise():
    assert Entry().for_players(Cast(shown=True)) is None


def test_the_newest_lines_cost_no_older_ones():
    entry, cast = Changed("Juno", "Gear"), Cast(("Juno",))
    records = (Record(step, 0, entry, id=f"{step}.0", cast=cast) for step in range(999, 0, -1))
    assert next(players_log(records)).step == 999
    assert next(records).step > 990


def test_what_is_public_is_settled_when_it_is_logged(gm):
    name = gm.table.cards[0].name
    gm.tap("Dice").key("r")
    before = public(gm)
    gm.tap("Cards").tap("Edit").tap("The GM’s own").tap("Dice").key("r")
    assert public(gm) == before
    gm.tap("Cards").tap("Edit").tap("A player’s")
    assert public(gm) == before
    assert public(gm.tap("Delete"))[1:] == before
    assert name in last_roll(gm)


def test_a_namesake_in_the_party_gives_no_secret_away(gm):
    first, second = (card.name for card in gm.table.cards[:2])
    edit(gm, first, gm=True, name=second).tap("Cards").tap(f"{second} (").tap("Dice").key("r")
    assert not last_roll(gm)


def test_lines_of_earlier_formats_are_only_in_the_whole_log(gm):
    gm.tap("Dice").key("r")
    log = gm.app.session.history().log
    old = [replace(line, cast=None) for line in log.lines()]
    log.change(LogChange(tuple(range(len(old))), tuple(enumerate(old))))
    gm.app.session.store.commit()
    name = gm.table.cards[0].name
    assert not last_roll(gm)
    export = gm.tap("Log").tap("Export the log as text").effect.text
    assert "earlier version" in export
    assert name not in export
    assert name in gm.tap("Export the whole log").effect.text


def test_a_secret_roll_is_one_tap_and_can_be_shown_later_from_the_log(gm):
    name = gm.table.cards[0].name
    assert "will not see" in gm.tap("Dice").tap(SECRET).text
    assert not last_roll(gm.key("r"))
    gm.tap("Cards").tap(gm.table.cards[1].name).tap("Dice").key("r")
    other = last_roll(gm)
    assert gm.table.cards[1].name in other
    assert name in last_roll(gm.tap("Log").tap(SHOW))
    assert SHOW not in gm.main
    assert sum(record.entry.is_roll() for record in public(gm)) == 2
    assert last_roll(gm.undo()) == other
    assert SHOW in gm.main


def test_a_roll_of_the_gms_own_card_is_secret_until_shown_from_the_tray(gm):
    edit(gm, gm.table.cards[0].name, gm=True, name="Barman").tap("Cards").tap("Barman").tap("Dice")
    assert "will not see" in gm.text
    assert not last_roll(gm.key("r"))
    tray = gm.part("Dice tray")
    assert "Barman" in last_roll(gm.tap(SHOW))
    assert gm.part("Dice tray") == tray
    assert public(gm)[0].entry != list(whole(gm))[1].entry


def test_a_players_phone_has_no_secret_rolls(gm):
    assert SECRET not in gm.tap("This is my character").tap("Dice").frame.html


def test_the_choice_of_secrecy_follows_to_other_kinds_of_test():
    gm = started("neuroshima").tap("Dice").tap(SECRET)
    assert not last_roll(gm.tap("Opposed").key("r").tap("Group").key("r"))
    assert "Group test" in last_roll(gm.tap(SHOW))
