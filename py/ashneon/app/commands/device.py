"""Settings, and what the browser is asked to do."""

from ashneon.app.commands.base import Command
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
    def run(self, session: Session) -> None:
        table, screen = session.before_detour
        session.go(screen, table)


class Dismiss(Command):
    def run(self, session: Session) -> None:
        session.message = None


class PutOffUpdate(Command):
    def run(self, session: Session) -> None:
        session.update_put_off = True
