"""What the page tells the app, and what it gets back. Each crosses as one JSON string."""

from typing import Literal

from ashneon.core.model import Model

CameraFault = Literal["", "refused", "missing", "busy", "insecure", "no_reader"]


class Device(Model):
    languages: tuple[str, ...] = ()
    address: str = "http://localhost/"
    """The site, without a hash."""
    version: str = ""
    offline: Literal["unavailable", "caching", "ready", "update", "failed"] = "unavailable"
    wide: bool = False
    can_share: bool = False
    can_share_files: bool = False
    can_copy: bool = False
    can_install: bool = False
    persistent: bool | None = None
    """Whether the browser has promised to keep the storage; None where it cannot be asked."""
    iphone: bool = False
    installed: bool = False
    camera_fault: CameraFault = ""
    cameras: tuple[str, ...] = ()
    """Their names, while one of them is on."""
    camera: str = ""
    secure: bool = True
    can_connect: bool = False
    """Whether it has WebRTC, and may ask for a camera."""

    @property
    def may_be_cleared(self) -> bool:
        """Whether Safari's seven-day rule applies."""
        return self.iphone and not self.installed


class Visited(Model, tag=True):
    """The page opened, or its hash changed from outside, as with the back button."""

    hash: str
    step: int = 0
    """The number of the browser's history entry."""
    added: bool = False
    """Whether that entry is new, as after following a link."""
    trail: str = ""
    """What the entry keeps of an earlier frame, for a page that has just opened."""


class Tapped(Model, tag=True):
    action: str


class Typed(Model, tag=True):
    """A field was left, or a stepper's button tapped. Numbers have `low` and `high`."""

    action: str
    field: str
    label: str
    text: str
    low: int | None = None
    high: int | None = None
    step: int = 0
    limit: int | None = None
    live: bool = False
    amount: int | None = None
    """What the field holds, where a leading sign adds to it or takes from it."""


class Picked(Model, tag=True):
    """A file was chosen. One past the size limit is not read."""

    size: int
    text: str = ""


class Scanned(Model, tag=True):
    """The camera saw a code, or a picture was chosen. One that holds no code has no text."""

    text: str
    picture: bool = False


class Reported(Model, tag=True):
    """How an effect ended."""

    outcome: Literal[
        "copied", "not_copied", "not_shared", "not_read", "not_utf8", "no_reader", "not_persistent"
    ]


class FileReported(Model, tag=True):
    """How sharing or copying the offered file ended."""

    outcome: Literal["file_copied", "file_not_copied", "file_not_shared"]


class Refreshed(Model, tag=True):
    """Something changed around the app: another window wrote, or the device's facts did."""

    progress: bool = False
    """Only that a long job has got further."""
    news: bool = False
    """Only that a line's event asked for a redraw, or that an age on show has moved on."""


Event = Visited | Tapped | Typed | Picked | Scanned | Reported | FileReported | Refreshed


class CameraStarted(Model, tag=True):
    pass


class LineDescribed(Model, tag=True):
    """This end's offer or answer is ready."""

    peer: str
    sdp: str


class LineOpened(Model, tag=True):
    peer: str
    """The id of a pairing, which is the same at both ends and for each of its connections."""


class LineReceived(Model, tag=True):
    peer: str
    text: str


class LineOversized(Model, tag=True):
    """A message past the limit was refused before it was put together."""

    peer: str


class LineClosed(Model, tag=True):
    peer: str
    for_good: bool = False
    """The other end dropped it, or it never opened. Otherwise it may come back."""
    silence: int = 0
    """Seconds since the other end was last heard."""


class Painted(Model, tag=True):
    """Follows any other event while a line is up, once the user can see its result."""


# These are answered by `Carried`, and draw nothing.
LineEvent = (
    CameraStarted | LineDescribed | LineOpened | LineReceived | LineOversized | LineClosed | Painted
)


class Request(Model):
    event: Event | LineEvent
    device: Device


class Effect(Model):
    """Something for the browser to do, within the tap that asked for it."""

    kind: Literal[
        "download",
        "share_file",
        "copy_file",
        "copy",
        "share",
        "share_text",
        "print",
        "camera",
        "close",
        "persist",
        "install",
        "update",
        "repair",
        "buzz",
        "offer",
        "answer",
        "accept",
        "send",
        "drop",
    ]
    text: str = ""
    name: str = ""
    """Of a file, or of a line's peer."""


class Carried(Model, omit_defaults=False):
    effects: tuple[Effect, ...]
    redraw: bool
    """The page sends `Refreshed(news=True)` as soon as no finger is down."""


class Standing(Model):
    """What a drawn screen is to the back button."""

    screen: str
    """Its table and its tag."""
    above: str = ""
    """The same of the screen that its arrow leads to, where that is fixed."""
    is_tab: bool = False
    is_home: bool = False
    on_back: str = ""
    """The address that Back and Forward lead to, if they must not leave this screen."""

    @property
    def inner(self) -> bool:
        """A page within a screen, such as a picker: its arrow leads to the same screen."""
        return self.above == self.screen


# What a tap did: it led to a screen, made a move that only the log shows, or did anything more.
Deed = Literal["", "choice", "roll", "change"]


class Frame(Model, omit_defaults=False):
    html: str
    title: str
    theme: str
    language: str
    hash: str
    place: str
    """Equal for as long as the user is on the same page; scrolling and typed text belong to it."""
    standing: Standing
    keeps_scroll: bool = False
    landing: str = ""
    """Where a user who leaves now should come back to; if empty, where they would have before."""
    step: int = 0
    """The number of the history entry that it belongs in."""
    pushes: bool = False
    """Whether that entry is to be added."""
    trail: str = ""
    """For the entry to keep; empty while the tab stays in its step."""
    arrives: bool = False
    """Whether the app has led to another screen."""
    deed: Deed = ""
    working: bool = False
    """Whether it shows the progress of a job, which so does not wait for a lull."""
    awake: bool = False
    shortcuts: bool = True
    refused: bool = False
    announcement: str = ""
    effects: tuple[Effect, ...] = ()


class Answer(Model):
    frame: Frame
    """Without its `html`."""
    regions: list[str | int]
    """Each is markup, or the place of the same markup among the last answer's regions."""


class Regions:
    """Cuts each frame up, so that what the page has from the one before is not sent again."""

    END = "</button>"
    """Nearly every row has a button. page/regions.js joins the regions with it."""

    def __init__(self) -> None:
        self._places: dict[str, int] = {}

    def of(self, html: str) -> list[str | int]:
        regions, known = html.split(self.END), self._places
        self._places = {region: place for place, region in enumerate(regions)}
        return [known.get(region, region) for region in regions]
