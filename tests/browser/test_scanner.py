"""Codes from one real screen to another phone's camera."""

import re

import pytest
from playwright.sync_api import expect

from devtools.phones import START_TIMEOUT_MS, address, check_access, offline_ready, reload
from tests.browser.camera import CAMERA_IS_ON, Camera, View, film
from tests.browser.playing import says, start_cyberpunk, tap

HIDE = """(hidden) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
}"""
VIEWS = {
    "small": View(code=250),
    "tilted": View(tilt=30, turn=17),
    "blurred": View(code=480, blur=2),
    "all three": View(code=340, tilt=20, turn=-12, blur=1.1),
}


@pytest.fixture
def camera(chromium, host, tmp_path):
    camera = Camera(*chromium, host, tmp_path / "camera.mjpeg")
    yield camera
    camera.close()


def sees(page, words, view=""):
    """On a busy machine the fake camera plays slowly, where a real one would drop frames."""
    expect(page.get_by_role("main"), view).to_contain_text(words, timeout=START_TIMEOUT_MS)


def wait_for_camera(page, on):
    page.wait_for_function(f"() => {CAMERA_IS_ON} === {str(on).lower()}")


def test_a_phone_joins_offline_from_a_poor_view_and_hands_in(camera, host):
    gm = start_cyberpunk(camera.phone())
    tap(gm, "Fight", "Roll initiative", "Send", "The table")
    address(gm)
    party = film(reload(gm))  # the picture that the page starts with has only one part
    assert len(party.shots) > 1
    check_access(gm)
    phone = offline_ready(camera.phone(offline_copy=True, viewport={"width": 360, "height": 640}))
    assert not phone.evaluate("performance.getEntries().some(({ name }) => /qr-/.test(name))")
    tap(gm, "Back")
    host.stop()

    for name, view in VIEWS.items():
        camera.show(camera.frames(party, view))
        tap(phone, "Join a table")
        sees(phone, "I am the GM", name)
        wait_for_camera(phone, False)
        phone.get_by_role("button", name="Undo", exact=True).last.click()

    # One part is never seen, and half of the time the camera sees nothing at all.
    missed, *others = camera.frames(party)
    camera.show([frame for each in others[::-1] for frame in (each, camera.dark())])
    tap(phone, "Join a table")
    sees(phone, f"Parts caught: {len(others)} of {len(party.shots)}")
    check_access(phone)
    phone.evaluate(HIDE, True)
    wait_for_camera(phone, False)
    camera.show([missed])
    phone.evaluate(HIDE, False)
    sees(phone, "I am the GM")
    tap(phone, "Vex", "Back", "Fight", "Attack", "Defend")
    expect(phone.get_by_text("Tell the GM")).to_be_in_viewport()
    check_access(phone)

    tap(phone, "Send")
    camera.show(camera.frames(film(phone), VIEWS["all three"]))
    tap(gm, "Receive")
    sees(gm, re.compile(r"Received.*Vex\s*2 rolls"))
    wait_for_camera(gm, True)
    gm.go_back()
    wait_for_camera(gm, False)


def test_without_a_camera_there_is_a_plain_message_and_a_picture_will_do(phones, host):
    gm = phones.new()
    tap(gm, "Start Neuroshima", "Rulebook 1.5", "Take all four", "Send", "The table")
    shots = film(gm).shots
    phone = phones.new(host.insecure_url)
    tap(phone, "Join a table")
    says(phone, "https://", "alert")
    check_access(phone)

    def choose(*pictures):
        files = [{"name": "a.png", "mimeType": "image/png", "buffer": each} for each in pictures]
        phone.get_by_label("File or picture").set_input_files(files)

    choose(b"no picture")
    expect(phone.get_by_text("could not read that file")).to_be_visible()
    choose(phone.screenshot())
    expect(phone.get_by_text("There is no code in that picture")).to_be_visible()
    choose(*shots)
    says(phone, "Mags Corvin")

    says(gm, "phones cannot go live")
    tap(gm, "Receive")
    says(gm, "finds no camera", "alert")
    expect(gm.get_by_label("Paste a link here")).to_be_visible()


def test_a_refused_camera_can_be_tried_again(camera):
    phone = camera.phones.new("#/scan", permissions=[])
    says(phone, "may not use the camera", "alert")
    phone.context.grant_permissions(["camera"])
    tap(phone, "Try again")
    phone.wait_for_function("() => document.querySelector('video')?.videoWidth > 0")
