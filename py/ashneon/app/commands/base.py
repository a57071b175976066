from ashneon.app.session import Session
from ashneon.core.moves import Action
from ashneon.core.refusal import Refusal
from ashneon.core.words import _


def _tag(name: str) -> str:
    # Apart from the names of the games' moves.
    return f"app.{name}"


class Command(Action, tag=_tag):
    def run(self, session: Session) -> None:
        raise NotImplementedError


def stale_tap() -> Refusal:
    return Refusal("stale_tap", _("That button belongs to another screen. Try again."))
