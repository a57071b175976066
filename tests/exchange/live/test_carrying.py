"""What the app does around the protocol's hooks."""

import pytest

from ashneon.core.refusal import Refusal
from ashneon.exchange.live import line, protocol
from ashneon.session.session import Message
from ashneon.session.wire import LineReceived
from tests.exchange.codes.scanning import party_code, scan
from tests.exchange.live.lines import Network
from tests.tables import SITE


@pytest.fixture
def table():
    network = Network()
    gm = network.window(address=SITE).tap("Start Cyberpunk").tap("Take all four")
    phone = scan(network.window(address=SITE), party_code(gm)).tap("Vex")
    return network, gm, phone, network.join(gm, phone)


def test_a_tap_is_flushed_and_its_arrival_draws_nothing_unless_asked(table, monkeypatch):
    network, gm, phone, peer = table
    heard = []
    monkeypatch.setattr(protocol, "received", lambda _s, *message: bool(heard.append(message)))
    monkeypatch.setattr(
        protocol, "flush", lambda session: session.mine == "" and line.send(session, peer, "hi")
    )
    redraws = phone.redraws
    gm.tap("Log")
    network.settle()
    assert (heard, phone.redraws) == ([(peer, "hi")], redraws)


def test_an_arrival_keeps_the_message_and_the_step(table, monkeypatch):
    _network, _gm, phone, peer = table
    monkeypatch.setattr(protocol, "received", lambda *_: True)
    phone.app.session.message, step = Message("Still here."), phone.frame.step
    phone.hear(LineReceived(peer, ""))
    assert "Still here." in phone.text
    assert (phone.frame.step, phone.frame.pushes) == (step, False)


def test_a_hook_that_fails_writes_and_sends_nothing(table, monkeypatch):
    network, gm, _phone, peer = table

    def fail(session, peer, text):
        session.store.write("ashneon:trace", text)
        line.send(session, peer, text)
        raise Refusal("bad", "Not that.")

    monkeypatch.setattr(protocol, "received", fail)
    gm.hear(LineReceived(peer, "x"))
    assert (gm.alert, gm.storage.get("ashneon:trace"), network.waiting) == ("Not that.", None, [])
