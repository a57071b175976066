"""Settings, and what the browser is asked to do."""

from ashneon.core.words import set_language
from ashneon.session.command import Command
from ashneon.session.session import Session
from ashneon.storage.settings import LANGUAGE


class SetLanguage(Command):
    language: str

    def run(self, session: Session) -> None:
        session.store.write(LANGUAGE, self.language)
        set_language(self.language)


class UseShortcuts(Command):
    on: bool

    def run(self, session: Session) -> None:
        session.configure(shortcuts=self.on)


class Dismiss(Command):
    def run(self, session: Session) -> None:
        session.message = None


class PutOffUpdate(Command):
    def run(self, session: Session) -> None:
        session.update_put_off = True
