"""Windows that show each other QR codes."""

import json
import re
from contextlib import contextmanager
from unittest import mock

from ashneon.exchange.codes.parts import Collector, read_part
from ashneon.exchange.links import link
from ashneon.session.wire import Scanned, Tapped, Typed
from tests.tables import SITE
from tests.window import Window


def shown(window):
    """The texts of the code on the screen, one for each part."""
    (box,) = (each for each in window.page.walk() if "data-qr" in each.attrs)
    return box.attrs["data-qr"].split()


def party_code(gm):
    return shown(gm.tap("Table").tap("Send"))


def hand_in(phone):
    return shown(phone.tap("Table").tap("Send"))


def point_at(window, texts):
    for text in texts:
        window.send(Scanned(text))
    return window


def scan(window, texts):
    if window.title not in ("Receive", "Join a table"):
        if window.title == "Ash & Neon":
            window.tap("Join a table")
        else:
            if not any(each.name.endswith("Receive") for each in window.all("button")):
                window.tap("Table")
            window.tap(re.compile("Receive$"), nth=0)
    window.now += 5
    return point_at(window, texts)


def player(gm, name, seed=1):
    """A new phone that has joined the GM's table."""
    return scan(Window(address=SITE, seed=seed), party_code(gm)).tap(name)


def called(phone):
    """What the phone shows large."""
    (box,) = (each for each in phone.all("p") if "to-call" in each.attrs.get("class", ""))
    return next(each.text for each in box.walk() if each.tag == "strong")


def rolls(window):
    records = window.app.session.history().log.records()
    return [each.entry for each in records if each.entry.is_roll() and not each.undone]


def content(texts):
    if len(texts) == 1:
        return json.loads(link.decode(link.find_payload(texts[0])))
    collector = Collector()
    *_, payload = (collector.add(read_part(text.partition("#/scan/")[2])) for text in texts)
    return json.loads(link.decode(payload))


@contextmanager
def counted_taps():
    """Of all windows together."""
    taps, send = [], Window.send

    def counting(window, event):
        taps.extend([event] * isinstance(event, Tapped | Typed))
        return send(window, event)

    with mock.patch.object(Window, "send", counting):
        yield taps


def roll(phone, times=1):
    phone.tap("Dice")
    for _ in range(times):
        phone.now += 1
        phone.key("r")
    return phone
