"""A file that a game's screen makes, which may take a while."""

from ashneon.app import dates
from ashneon.app.commands.base import Command, stale_tap
from ashneon.app.commands.files import offer_file
from ashneon.app.session import Message, Session
from ashneon.core.words import _
from ashneon.kit.game import GameScreen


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
    else:
        text = _("Making the file: {share}%").format(share=int(100 * progress))
        session.message = Message(text, choices=((_("Cancel"), CancelExport(), "plain"),))


class CancelExport(Command):
    def run(self, session: Session) -> None:
        session.jobs.export = None
