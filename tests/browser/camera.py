"""Chromium's fake camera, fed with screenshots of a real screen as a hand-held phone sees it."""

import base64
from typing import NamedTuple

from devtools.phones import Phones

# The fake camera plays thirty frames a second, and the app shows four parts.
FRAMES_A_PART = 8
# Notes each stream, so that a test can tell whether the camera is on.
WATCH_STREAMS = """
window.streams = [];
const devices = navigator.mediaDevices, ask = devices?.getUserMedia.bind(devices);
if (devices) devices.getUserMedia = async (wish) => streams[streams.push(await ask(wish)) - 1];
"""
# Lets the code move on by one part and holds it there, since a screenshot can outlast a part.
HOLD_NEXT_PART = """() => new Promise((held) => {
    window.later ??= setTimeout.bind(window);
    window.setTimeout = (show, delay, ...part) => {
        if (delay !== 250) return later(show, delay, ...part);
        window.nextPart = () => show(...part);
        held();
    };
    const next = window.nextPart;
    window.nextPart = null;
    next?.();
})"""
CAMERA_IS_ON = "streams.some((stream) => stream.active)"


class View(NamedTuple):
    """`code` is the code's width in a frame of 1280×720; angles are degrees, `blur` is pixels."""

    code: int = 420
    tilt: int = 0
    turn: int = 2
    blur: float = 0.5


class Film(NamedTuple):
    """One screenshot for each part, and where the code is in them."""

    shots: list[bytes]
    box: dict[str, float]


def film(page):
    """The code stands still afterwards."""
    code, shots = page.locator("[data-qr]"), {}
    code.locator("svg").wait_for()
    parts = len(code.get_attribute("data-qr").split())
    for _ in range(parts):
        if parts > 1:
            page.evaluate(HOLD_NEXT_PART)
        shots[code.inner_html()] = page.screenshot(animations="disabled")
    assert len(shots) == parts
    return Film(list(shots.values()), code.bounding_box())


class Camera:
    """A browser whose phones all look at `file`, which is read when a camera starts."""

    def __init__(self, browser, launch, host, file):
        flags = ["--use-fake-device-for-media-stream", f"--use-file-for-fake-video-capture={file}"]
        launch = launch | {"args": [*launch["args"], *flags]}
        self.phones = Phones(browser.browser_type.launch(**launch), launch, host)
        self._file = file
        self._studio = self.phones.browser.new_page(viewport={"width": 1280, "height": 720})
        self.show([self.dark()])

    def phone(self, url="", **options):
        return self.phones.new(url, script=WATCH_STREAMS, permissions=["camera"], **options)

    def frames(self, film, view=View()):  # noqa: B008 (a tuple)
        box = film.box
        centre = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        style = (
            f"position:absolute;left:{640 - centre[0]}px;top:{360 - centre[1]}px;"
            f"transform-origin:{centre[0]}px {centre[1]}px;transform:perspective(900px) "
            f"rotateY({view.tilt}deg) rotate({view.turn}deg) scale({view.code / box['width']})"
        )
        pictures = (base64.b64encode(shot).decode() for shot in film.shots)
        return [
            self._frame(f'<img style="{style}" src="data:image/png;base64,{each}">', view.blur)
            for each in pictures
        ]

    def dark(self):
        return self._frame("", 0)

    def show(self, frames):
        fresh = self._file.with_suffix(".new")
        fresh.write_bytes(b"".join(frame * FRAMES_A_PART for frame in frames))
        fresh.replace(self._file)

    def close(self):
        try:
            self.phones.close()
        finally:
            self.phones.browser.close()

    def _frame(self, content, blur):
        lens = f"position:fixed;inset:0;background:#332;filter:blur({blur}px) contrast(0.7)"
        self._studio.set_content(f'<div style="{lens}">{content}</div>')
        return self._studio.screenshot(type="jpeg", quality=60)
