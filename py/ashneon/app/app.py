"""The app as the page sees it: an event goes in, a frame comes out."""

import contextlib
import time
import traceback
from collections.abc import Callable

import msgspec
from msgspec.structs import replace

from ashneon.app import dispatch, saving
from ashneon.app.backups.reminders import remind_on_return
from ashneon.app.frame import Redirect, draw
from ashneon.core.dice import Dice, RandomDice
from ashneon.core.refusal import Refusal
from ashneon.core.words import LANGUAGES, N_, SOURCE_LANGUAGE, _, set_language
from ashneon.exchange.codes.scanning import read
from ashneon.exchange.live.events import hear
from ashneon.exchange.preview.commands import preview_file
from ashneon.session.addresses import Home
from ashneon.session.exports import follow_export
from ashneon.session.files import tell_of_file
from ashneon.session.routes import Route
from ashneon.session.session import Message, Session
from ashneon.session.wire import (
    Answer,
    Carried,
    Device,
    Event,
    FileReported,
    Frame,
    LineEvent,
    Painted,
    Picked,
    Refreshed,
    Regions,
    Reported,
    Request,
    Scanned,
    Tapped,
    Typed,
    Visited,
)
from ashneon.storage.save import to_text
from ashneon.storage.settings import LANGUAGE, PLACE
from ashneon.storage.store import Storage

REPORTS = {
    "copied": N_("Copied."),
    "not_copied": N_("The browser would not copy it. Select the text and copy it yourself."),
    "not_shared": N_("The browser would not send it. Copy the link instead."),
    "not_utf8": N_("That file is not UTF-8 text. If an editor saved it, save it again as UTF-8."),
    "no_reader": N_("The scanner could not be downloaded. Check the connection."),
    "not_read": N_("The browser could not read that file."),
    "not_persistent": N_("The browser said no. Installing the app usually changes its mind."),
}


class App:
    def __init__(
        self, storage: Storage, dice: Dice | None = None, clock: Callable[[], float] = time.time
    ) -> None:
        self.session = Session(storage, dice or RandomDice(), clock)
        self.theme = ""
        """That of the screen on show; empty until the first is drawn."""
        self._messages = 0
        self._regions = Regions()
        self._news = ""
        """What a line's event announced, until it is drawn."""

    def respond(self, request: str) -> str:
        asked = msgspec.json.decode(request, type=Request)
        if isinstance(asked.event, LineEvent):
            return to_text(self.carry(asked.event, asked.device))
        frame = self.handle(asked.event, asked.device)
        return to_text(Answer(replace(frame, html=""), self._regions.of(frame.html)))

    def handle(self, event: Event, device: Device) -> Frame:
        """All or nothing: a tap is saved only once its result has been drawn."""
        session = self.session
        route, offline = session.route, session.device.offline
        session.device = device
        self._begin()
        if not isinstance(event, Refreshed | Scanned):
            session.message = None
            self._messages += 1
        elif (offline, device.offline) == ("caching", "ready") and session.message is None:
            session.message = Message(_("Ready for offline use."))
            self._messages += 1
        try:
            saving.catch_up(session)
            frame = self._retrace(event) if isinstance(event, Visited) else None
            if frame is None:
                self._apply(event)
                frame = self._draw()
            frame = self._save(frame, event)
        except Exception as fault:
            frame = self._save(self._draw_fault(fault, route), event)
        self.theme = frame.theme
        return session.trail.follow(frame, event)

    def carry(self, event: LineEvent, device: Device) -> Carried:
        """All or nothing too, but without drawing, so that an arrival moves nothing by itself."""
        session = self.session
        route, message, problem = session.route, session.message, session.store.problem()
        # The next frame is the one to find that the offline copy has become ready.
        session.device = replace(device, offline=session.device.offline)
        self._begin()
        try:
            saving.catch_up(session)
            redraw = hear(session, event)
            saving.commit(session, retry=False)
        except Exception as fault:
            self._begin()
            session.route, session.message = route, self._explain(fault)
            # Drawing is followed by `Painted`, which may well fail in the same way again.
            redraw = not isinstance(event, Painted)
        told = session.message != message
        self._messages += told
        self._news = session.announcement or self._news
        return Carried(tuple(session.effects), redraw or told or session.store.problem() != problem)

    def _begin(self) -> None:
        session = self.session
        session.store.begin()
        session.deed, session.announcement, session.effects = "", "", []
        wishes = [session.store.read(LANGUAGE)]
        wishes += [tag.lower().partition("-")[0] for tag in session.device.languages]
        set_language(next((code for code in wishes if code and code in LANGUAGES), SOURCE_LANGUAGE))

    def _retrace(self, event: Visited) -> Frame | None:
        """After Back or Forward, the first screen that way that is still there."""
        session = self.session
        for location in session.trail.visit(event):
            with contextlib.suppress(Refusal):
                if session.reopen(location):
                    wanted, frame = type(session.route.screen), self._draw()
                    if type(session.route.screen) is wanted:
                        return frame
        return None

    def _apply(self, event: Event) -> None:
        session = self.session
        match event:
            case Visited(location):
                last = None if self.theme else session.store.read(PLACE)
                dispatch.visit(session, location or last or "")
            case Tapped(action):
                dispatch.tap(session, action)
            case Typed():
                dispatch.enter(session, event)
            case Picked(size, text):
                preview_file(session, size, text)
            case Scanned():
                before = session.message
                read(session, event)
                self._messages += session.message is not before
            case Reported(outcome):
                session.message = Message(_(REPORTS[outcome]), error=outcome != "copied")
            case FileReported(stage):
                tell_of_file(session, stage)
            case Refreshed(progress=True):
                follow_export(session)
            case Refreshed(news=True):
                session.announcement, self._news = self._news, ""
            case Refreshed():
                session.store.read_all()
                if session.message is None:
                    remind_on_return(session)

    def _draw(self) -> Frame:
        saving.count_if_shown(self.session)
        try:
            return draw(self.session, self._messages)
        except Redirect as redirect:
            self.session.route = redirect.route
            return draw(self.session, self._messages)

    def _draw_fault(self, fault: Exception, route: Route) -> Frame:
        session = self.session
        self._begin()
        session.message = self._explain(fault)
        session.route = route
        try:
            return self._draw()
        except Exception:
            # The screen itself is what fails, or its table is gone.
            session.route = Route("", Home())
            return self._draw()

    def _explain(self, fault: Exception) -> Message:
        if isinstance(fault, Refusal):
            return Message(str(fault), error=True)
        trace = "".join(traceback.format_exception(fault))
        return Message(
            _("Something went wrong, and nothing was changed. These details help to fix it:"),
            error=True,
            details=f"Ash & Neon {self.session.device.version}\n{trace}",
        )

    def _save(self, frame: Frame, event: Event) -> Frame:
        session = self.session
        store = session.store
        if not isinstance(event, Refreshed) and frame.landing not in ("", store.read(PLACE)):
            store.write(PLACE, frame.landing)
        drawn_with = store.problem()
        # Two full windows would otherwise wake each other with their failed writes for ever.
        saving.commit(session, retry=not isinstance(event, Refreshed))
        return frame if store.problem() == drawn_with else self._draw()
