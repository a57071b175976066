from ashneon.core.moves import Action
from ashneon.core.refusal import Refusal
from ashneon.core.words import _
from ashneon.session.addresses import Front, Home
from ashneon.session.session import Session
from ashneon.session.wire import Effect


def _tag(name: str) -> str:
    # Apart from the names of the games' moves.
    return f"app.{name}"


class Command(Action, tag=_tag):
    def run(self, session: Session) -> None:
        raise NotImplementedError


def stale_tap() -> Refusal:
    return Refusal("stale_tap", _("That button belongs to another screen. Try again."))


class Ask(Command):
    effect: Effect

    def run(self, session: Session) -> None:
        session.effects.append(self.effect)


class Return(Command):
    """The arrow of a screen that is reached from many places leads to wherever that was."""

    def run(self, session: Session) -> None:
        if not any(map(session.reopen, session.trail.earlier())):
            session.go(Front() if session.route.table else Home())
