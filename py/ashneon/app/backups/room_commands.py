"""Making room in the storage."""

from ashneon.core.refusal import Refusal
from ashneon.core.words import _, ngettext
from ashneon.session.command import Command
from ashneon.session.session import Message, Session

KEPT_LINES = 1_000


class ShortenLog(Command):
    """The only way that a log loses lines. `count` is how many the user was told of."""

    table: str
    count: int

    def run(self, session: Session) -> None:
        history = session.history(self.table)
        if history.log.spare_lines(KEPT_LINES) != self.count:
            raise Refusal("log_changed", _("The log has changed meanwhile. Look at it again."))
        history.log.shorten(KEPT_LINES)
        session.tables.forget_steps(self.table)
        done = ngettext("{count} old line dropped.", "{count} old lines dropped.", self.count)
        session.message = Message(done.format(count=self.count))
