"""Settings, and what the browser is asked to do."""

from ashneon.app.commands.base import Command
from ashneon.app.screens import Front, Home
from ashneon.app.session import Session
from ashneon.app.wire import Effect
from ashneon.core.words import set_language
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


class Ask(Command):
    effect: Effect

    def run(self, session: Session) -> None:
        session.effects.append(self.effect)


class Return(Command):
    """The arrow of a screen that is reached from many places leads to wherever that was."""

    def run(self, session: Session) -> None:
        if not any(map(session.reopen, session.trail.earlier())):
            session.go(Front() if session.route.table else Home())


class Dismiss(Command):
    def run(self, session: Session) -> None:
        session.message = None


class PutOffUpdate(Command):
    def run(self, session: Session) -> None:
        session.update_put_off = True
