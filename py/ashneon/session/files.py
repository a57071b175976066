"""The one way to give the user a file.

A page cannot tell whether a download happened, and in a chat app's browser it does not. So the
message claims nothing, and offers the share sheet and the clipboard too.
"""

from typing import Literal

from ashneon.core.moves import Action
from ashneon.core.text import without_overrides
from ashneon.core.words import N_, _
from ashneon.kit.controls import Look
from ashneon.session.command import Command, stale_tap
from ashneon.session.session import Message, OfferedFile, Session
from ashneon.session.wire import Effect

STAGES = {
    "ready": N_("{file} is ready."),
    "download": N_("Look for {file} in your downloads. A chat app’s browser may save nothing."),
    "share_file": N_("Send the file somewhere that will keep it."),
    "file_not_shared": N_("The browser would not send {file}. Try copying its text."),
    "file_copied": N_("The text of {file} is copied. Paste it somewhere that will keep it."),
    "file_not_copied": N_("The browser would not copy the text of {file}."),
}


def offer_file(
    session: Session, name: str, text: str, *, exact: bool = False, confirm: Action | None = None
) -> None:
    """`exact` is for data that the app reads back. `confirm` runs on “I have it”."""
    session.offered = OfferedFile(name, text if exact else without_overrides(text), confirm)
    device = session.device
    if not (device.iphone and device.installed):
        SendOffered("download").run(session)
    # There a download can open as a page with no way back. The share sheet opens only in a tap.
    elif device.can_share_files and session.deed:
        SendOffered("share_file").run(session)
    else:
        tell_of_file(session, "ready")


class SendOffered(Command):
    way: Literal["download", "share_file", "copy_file"]

    def run(self, session: Session) -> None:
        file = _offered(session)
        session.effects.append(Effect(self.way, file.text, file.name))
        if self.way in STAGES:
            tell_of_file(session, self.way)


def tell_of_file(session: Session, stage: str) -> None:
    file = _offered(session)
    choices: list[tuple[str, Action, Look]] = []
    if file.confirm:
        choices.append((_("I have it"), file.confirm, "primary"))
    if session.device.can_share_files:
        choices.append((_("Send the file"), SendOffered("share_file"), "plain"))
    choices.append((_("Copy the text"), SendOffered("copy_file"), "plain"))
    text = _(STAGES[stage]).format(file=file.name)
    session.message = Message(text, error=stage.startswith("file_not"), choices=tuple(choices))


def _offered(session: Session) -> OfferedFile:
    if session.offered is None:
        raise stale_tap()
    return session.offered
