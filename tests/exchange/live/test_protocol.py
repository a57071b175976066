"""What travels on a line, and what is refused."""

import json
from functools import partial
from unittest import mock

import pytest

from ashneon.core.moves import Outcome
from ashneon.core.refusal import Refusal
from ashneon.core.words import _
from ashneon.exchange.codes.commands import SetMine
from ashneon.exchange.live import protocol
from ashneon.exchange.live.conversation import conversations
from ashneon.exchange.live.messages import Asked
from ashneon.exchange.live.seat import with_seat
from ashneon.games.cyberpunk.character.moves import DeleteCard, SetSide, SetText
from ashneon.games.cyberpunk.fight.order.moves import RollInitiative
from ashneon.games.cyberpunk.health.moves import MarkBoxes
from ashneon.play.fight.moves import NextTurn
from ashneon.play.seat.moves import Request
from ashneon.session.wire import LineOversized, LineReceived, Painted
from tests.exchange.codes.scanning import roll, rolls
from tests.exchange.live.lines import LiveTable, command


class Bleed(Request):
    """Stands for a game's request."""

    points: int = 1

    def play(self, table, dice):
        if self.points > 5:
            raise Refusal("no", _("No fight is going on."))
        return Outcome(*MarkBoxes(self.card, self.points).play(table, dice)[:2])


@pytest.fixture
def live():
    return LiveTable()


def ids(live):
    return [card.id for card in live.gm.table.cards]


def seat(window):
    session = window.app.session
    return with_seat(session, session.scene()).seat


def everywhere(live, read):
    return [read(window) for window in (live.gm, *live.phones)]


def damage(live, card):
    return everywhere(live, lambda window: window.table.card(card).damage)


def stored(window):
    keys = window.storage.keys()
    return {key: window.storage.get(key) for key in keys if ":table:" in key or ":log:" in key}


def steps(window):
    return len(window.app.session.history().steps.past)


def test_changes_travel_both_ways_and_take_no_undo_step(live):
    own, _friend, third, _fourth = ids(live)
    before = everywhere(live, steps)
    live.do(live.gm, MarkBoxes(third, 3))
    live.do(live.phones[0], MarkBoxes(own, 2))
    assert (damage(live, third), damage(live, own)) == ([3] * 3, [2] * 3)
    assert everywhere(live, steps) == [before[0] + 1, before[1] + 1, before[2]]
    assert "0 → 2" in live.gm.tap("Log").main


def test_undo_takes_back_only_the_devices_own_change(live):
    own = ids(live)[0]
    live.do(live.gm, MarkBoxes(own, 3))
    live.do(live.phones[0], MarkBoxes(own, 2))
    live.gm.undo()
    live.network.settle()
    assert damage(live, own) == [2] * 3


def test_a_roll_reaches_everyone_once_and_so_does_its_undoing(live):
    roll(live.phones[0])
    live.network.settle()
    assert everywhere(live, lambda window: len(rolls(window))) == [1] * 3
    live.network.cut(live.peers[0])
    live.phones[0].undo()
    live.network.restore(live.peers[0])
    live.network.settle()
    assert everywhere(live, lambda window: len(rolls(window))) == [0] * 3


def test_a_secret_roll_travels_once_it_is_shown(live):
    live.gm.tap("Dice").tap("Roll in secret").key("r")
    live.network.settle()
    assert everywhere(live, lambda window: len(rolls(window))) == [1, 0, 0]
    live.gm.tap("Show")
    live.network.settle()
    assert everywhere(live, lambda window: len(rolls(window))) == [1, 1, 1]


def test_a_phone_that_was_away_catches_up_both_ways(live):
    own, phone = ids(live)[0], live.phones[0]
    live.network.cut(live.peers[0])
    live.do(live.gm, RollInitiative(tuple(ids(live))))
    live.do(phone, SetText(own, "role", "Fixer"))
    roll(phone, 130)
    phone.now += 600
    assert (seat(phone).live, seat(phone).order, seat(phone).age) == (False, None, "12 min ago")
    live.network.restore(live.peers[0])
    live.network.settle()
    assert seat(phone).live
    assert len(seat(phone).order.order) == 4
    assert live.gm.table.card(own).role == "Fixer"
    assert len(rolls(live.gm)) == 131


def test_a_message_follows_the_change_and_not_the_table_or_the_log(live):
    def size():
        command(live.gm, MarkBoxes(ids(live)[0], 1))
        sent = len(live.network.waiting[0].text)
        live.network.settle()
        return sent

    early = size()
    for card in ids(live)[1:]:
        live.do(live.gm, SetText(card, "gear", "rope, " * 300))
    for _round in range(8):
        roll(live.gm, 10)
        live.network.settle()
    assert size() < 1.1 * early < 2_500


def test_nothing_is_sent_while_nothing_changes(live):
    live.gm.tap("Log")
    live.phones[0].tap("Log")
    assert live.network.waiting == []


def test_help_for_a_friend_is_a_line_in_the_gms_log_that_can_be_undone(live):
    friend = ids(live)[1]
    live.do(live.gm, MarkBoxes(friend, 4))
    live.do(live.phones[0], MarkBoxes(friend, -3))
    live.do(live.phones[1], SetText(friend, "role", "Fixer"))
    assert damage(live, friend) == [1] * 3
    assert "Changed from Juno’s phone" in live.gm.tap("Log").main
    live.gm.undo()
    live.network.settle()
    assert damage(live, friend) == [4] * 3
    assert everywhere(live, lambda window: window.table.card(friend).role) == ["Fixer"] * 3


def test_undoing_a_friends_change_stops_at_the_limit_of_what_has_changed_since(live):
    friend = ids(live)[1]
    live.do(live.phones[0], MarkBoxes(friend, 3))
    live.do(live.phones[1], MarkBoxes(friend, -2))
    live.gm.undo()
    live.network.settle()
    assert damage(live, friend) == [0] * 3
    live.do(live.phones[1], MarkBoxes(friend, 1))
    assert damage(live, friend) == [1] * 3


@pytest.mark.parametrize(("decision", "role"), [("Accept", "Clown"), ("Decline", None)])
def test_any_other_change_to_a_friend_waits_for_the_gm(live, decision, role):
    own, friend = ids(live)[:2]
    before = live.gm.table.card(friend).role
    live.network.cut(live.peers[0])
    for move in (SetText(friend, "role", "Clown"), MarkBoxes(friend, 1), MarkBoxes(own, 2)):
        command(live.phones[0], move)
    live.network.restore(live.peers[0])
    live.network.settle()
    assert (live.gm.table.card(friend).role, damage(live, own)) == (before, [2] * 3)
    assert "Clown" not in live.gm.tap("Log").main
    assert "Clown" in live.gm.tap("1 question waits").main
    live.gm.tap(decision)
    live.network.settle()
    assert everywhere(live, lambda window: window.table.card(friend).role) == [role or before] * 3
    assert damage(live, friend) == [1] * 3
    assert "Nothing waits" in live.gm.main


def test_a_tap_accepts_only_what_the_gm_saw(live):
    friend = ids(live)[1]
    live.do(live.phones[0], SetText(friend, "role", "Clown"))
    accept = live.gm.tap("1 question waits").find("Accept")
    live.do(live.phones[0], SetText(friend, "name", "Bozo"))
    assert "changed meanwhile" in live.gm.press(accept).alert
    assert live.gm.table.card(friend).name != "Bozo"


def test_a_question_waits_in_a_badge_and_its_answer_travels(live):
    own, phone = ids(live)[0], live.phones[0]
    command(live.gm, SetText(own, "role", "Fixer"))
    live.do(phone, SetText(own, "role", "Nomad"))
    assert everywhere(live, lambda window: "question waits" in window.frame.html) == [
        True,
        True,
        False,
    ]
    assert "As it stands now" in phone.tap("1 question waits").main
    phone.tap("Role: Nomad")
    live.network.settle()
    assert everywhere(live, lambda window: window.table.card(own).role) == ["Nomad"] * 3
    assert not any(everywhere(live, lambda window: "question waits" in window.frame.html))


@pytest.mark.parametrize(
    "move", [DeleteCard, partial(SetSide, enemy=True)], ids=["deleted", "enemy"]
)
def test_a_card_that_leaves_the_party_leaves_the_phones_and_its_player_keeps_a_copy(live, move):
    own = ids(live)[0]
    live.do(live.gm, move(own))
    assert [own in [card.id for card in phone.table.cards] for phone in live.phones] == [False] * 2
    assert "Juno has left the GM’s table" in live.phones[0].text


def test_a_card_deleted_on_a_phone_comes_back(live):
    before = ids(live)
    live.do(live.phones[0], DeleteCard(before[1]))
    assert ids(live) == before
    assert {card.id for card in live.phones[0].table.cards} == set(before)


def test_a_phone_that_changes_character_leaves_the_line(live):
    live.do(live.phones[0], SetMine(ids(live)[2]))
    assert not seat(live.phones[0]).live


def test_the_word_that_an_answer_is_awaited_goes_when_it_comes(live):
    own, phone = ids(live)[0], live.phones[0]
    command(phone, Bleed(card=own))
    assert "not answered yet" in command(phone, Bleed(card=own)).text
    live.network.settle()
    assert "not answered yet" not in phone.text


def test_a_phone_that_joins_logs_each_new_card_once(live):
    assert live.phones[0].tap("Log").main.count("New card: Juno") == 1


def test_a_request_counts_once_however_often_it_is_sent(live):
    own, phone = ids(live)[0], live.phones[0]
    command(phone, Bleed(card=own))
    assert seat(phone).waiting
    assert "not answered yet" in command(phone, Bleed(card=own)).alert
    (packet,) = live.network.waiting
    live.network.deliver(packet)
    live.network.deliver(packet)
    live.network.cut(live.peers[0])
    live.network.restore(live.peers[0])
    live.network.settle()
    assert (damage(live, own), seat(phone).waiting) == ([1] * 3, False)


def test_a_request_is_refused_in_the_phones_language():
    live = LiveTable(language="pl")
    assert "Nie toczy się" in live.do(live.phones[0], Bleed(card=ids(live)[0], points=6)).alert
    assert "Log" in live.gm.text


def test_a_request_for_a_past_turn_or_another_character_changes_nothing(live):
    own, friend = ids(live)[:2]
    live.do(live.gm, RollInitiative(tuple(ids(live))))
    late = Bleed(card=own).now(live.gm.table)
    live.do(live.gm, NextTurn())
    before = stored(live.gm)
    for request, words in (
        (late, "already passed"),
        (Bleed(card=own), "already passed"),
        (Bleed(card=friend).now(live.gm.table), "only as its own character"),
    ):
        assert words in live.do(live.phones[0], request).alert
    assert stored(live.gm) == before


def test_a_message_cannot_carry_any_other_move(live):
    phone, before = live.phones[0], stored(live.gm)
    session = phone.app.session
    talk, session.effects = conversations(session)[live.peers[0]], []
    talk.asked = Asked(1, {"type": "MarkBoxes", "card": ids(live)[0], "points": 3}, "en")
    talk.say(session, talk.asked)
    live.network.perform(phone, session.effects)
    live.network.settle()
    assert (phone.alert, stored(live.gm)) == ("Only the GM can do that.", before)


def test_without_a_line_a_request_says_so(live):
    live.network.cut(live.peers[0])
    assert "not live" in live.do(live.phones[0], Bleed(card=ids(live)[0])).alert


@pytest.mark.parametrize(
    "spoil",
    [
        lambda text: text[:-9],
        lambda text: "[" * 5_000,
        lambda text: text.replace('"damage":2', '"damage":-2'),
        lambda text: text.replace('"Changes"', '"News"'),
        lambda text: None,
    ],
    ids=["cut short", "too deep", "out of range", "not a phone's", "oversized"],
)
def test_a_bad_message_is_refused_and_the_change_arrives_later(live, spoil):
    own, phone, before = ids(live)[0], live.phones[0], stored(live.gm)
    command(phone, MarkBoxes(own, 2))
    text = spoil(live.network.waiting.pop().text)
    live.gm.hear(LineReceived(live.peers[0], text) if text else LineOversized(live.peers[0]))
    live.network.settle()
    assert stored(live.gm) == before
    assert "from Juno’s phone was refused" in live.gm.alert
    assert "safe here" in phone.alert
    assert not seat(phone).live
    phone.now += 2
    phone.hear(Painted())
    live.network.settle()
    assert (damage(live, own), seat(phone).live) == ([2] * 3, True)


def test_a_flood_is_refused_once(live):
    command(live.phones[0], MarkBoxes(ids(live)[0], 2))
    packet = live.network.waiting.pop()
    for _each in range(3 * protocol.MAX_IN_A_SECOND):
        live.network.deliver(packet)
    said = [json.loads(each.text)["body"] for each in live.network.waiting]
    assert [each["code"] for each in said if each["type"] == "Refused"] == ["too_often"]


def test_another_release_is_asked_to_update(live):
    own, phone, before = ids(live)[0], live.phones[0], stored(live.gm)
    phone.refresh(version="other")
    live.do(phone, MarkBoxes(own, 2))
    assert stored(live.gm) == before
    assert "Update both" in live.gm.alert
    assert "Update both" in phone.alert


@pytest.mark.parametrize("full", ["gm", "phone"])
def test_a_full_storage_on_either_side_loses_nothing(live, full):
    own, phone = ids(live)[0], live.phones[0]
    giver, taker = (phone, live.gm) if full == "gm" else (live.gm, phone)
    with mock.patch.object(taker.storage, "set", return_value=False):
        live.do(giver, SetText(own, "gear", "rope, " * 50))
        assert "no room" in taker.alert
        assert "storage is full" in giver.alert
    phone.now += 2
    phone.hear(Painted())
    live.network.settle()
    assert (
        everywhere(live, lambda window: window.reload().table.card(own).gear.count("rope"))
        == [50] * 3
    )
