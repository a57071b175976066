"""A line between Chromium and Firefox, each in both roles."""

import json
import time

import pytest

from ashneon.exchange.live.handshake import PREFIX
from devtools.phones import STAND_IN_CAMERA
from tests.browser.test_live import IS_PREPARED, WATCH_CONNECTIONS
from tests.engines.conftest import firefox, frozen, iphone
from tests.engines.test_journey import find, ready, tap, text, wait

# Past the time after which Firefox gives up on a connection that has nobody to call.
FROZEN_SECONDS = 12


def run(engine, script):
    """As the page itself. Firefox's driver has globals of its own."""
    return engine.execute_script("return window.eval(arguments[0])", script)


def hold_up(shower, reader, start=""):
    texts = find(shower, f"[data-qr]{start and f'[data-qr^={start!r}]'}").get_attribute("data-qr")
    run(reader, f"void standInCamera.show({json.dumps(texts.split())})")


@pytest.mark.parametrize(
    "engines", [(firefox, iphone), (iphone, firefox)], ids=["firefox", "chromium"]
)
def test_a_gm_in_one_engine_keeps_a_line_to_a_phone_in_the_other(engines, display, host):
    with engines[0](display) as gm, engines[1](display) as phone:
        for engine in (gm, phone):
            engine.set_window_size(500, 900)
            engine.get(host.url)
        for engine in (gm, phone):
            ready(engine)
            run(engine, WATCH_CONNECTIONS + STAND_IN_CAMERA.read_text("utf-8"))
        tap(gm, "Start Cyberpunk", "Take all four", "Table", "Send")
        tap(phone, "Join a table")
        hold_up(gm, phone)
        tap(phone, "VVex")  # its monogram comes first
        hold_up(phone, gm, f"{PREFIX}offer")
        hold_up(gm, phone, f"{PREFIX}answer")
        find(phone, ".standing.live")
        tap(gm, "Log")
        find(gm, ".standing.live")

        wait(phone, lambda: run(phone, IS_PREPARED))
        made = run(gm, "connections.length")
        with frozen(phone):
            wait(gm, lambda: "Reconnecting" in text(gm, "#standing"))
            run(gm, "connections[0].close()")
            time.sleep(FROZEN_SECONDS)
            assert run(gm, "[connections.length, unclosed().length]") == [made, 4]
        for engine in (gm, phone):
            find(engine, ".standing.live")
        wait(phone, lambda: run(phone, IS_PREPARED))

        tap(gm, "Phones live", "Remove")
        wait(phone, lambda: "Pair again" in text(phone, "#standing"))
