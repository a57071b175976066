"""A file that a game's screen makes, which may take a while."""

from ashneon.core import dates
from ashneon.core.moves import Action
from ashneon.core.words import _
from ashneon.kit.controls import Look
from ashneon.kit.game import GameScreen
from ashneon.session.command import Command, stale_tap
from ashneon.session.files import offer_file
from ashneon.session.session import Message, Session


def start_export(session: Session, what: str) -> None:
    screen = session.route.screen
    if not isinstance(screen, GameScreen):
        raise stale_tap()
    session.jobs.start_export(screen.export(session.scene(), what))
    follow_export(session)


def follow_export(session: Session) -> None:
    job = session.jobs.export
    if job is None:
        return
    if job.done:
        session.jobs.export = None
    progress, file = job.work()
    if file:
        stem, _dot, kind = file.name.rpartition(".")
        offer_file(session, f"ashneon-{stem}-{dates.stamp(session.now())}.{kind}", file.text)
        return
    cancel: tuple[tuple[str, Action, Look]] = ((_("Cancel"), CancelExport(), "plain"),)
    # Another message is left to be read. Each change of this one is spoken, so there are few.
    if session.message is None or session.message.choices == cancel:
        text = _("Making the file: {share}%").format(share=10 * int(10 * progress))
        session.message = Message(text, choices=cancel)


class CancelExport(Command):
    def run(self, session: Session) -> None:
        session.jobs.export = None
