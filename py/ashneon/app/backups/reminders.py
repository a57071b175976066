"""When to mention that there is play which no backup holds."""

from ashneon.app.backups.commands import BackUp
from ashneon.core import dates
from ashneon.core.words import N_, _
from ashneon.session.session import Message, Session
from ashneon.storage.log import TableLog

REMINDER = N_("There is play here that no backup holds.")
# Short of Safari's seven days, and long enough not to nag.
QUIET_SPELL = 3 * dates.DAY
# A table with fewer steps is somebody looking around.
WORTH_KEEPING = 20
# A break this long means that the last evening is over.
NIGHT = dates.DAY // 4


def play_at_risk(session: Session) -> int:
    """The moment of the latest such play, or 0 when it is no time to speak of it."""
    settings = session.settings
    if session.now() < max(settings.backed_up, settings.reminded) + QUIET_SPELL:
        return 0
    logs = (TableLog(session.store, key, "") for key in session.tables.ids())
    played = max((log.last_played() for log in logs if log.length() >= WORTH_KEEPING), default=0)
    return played if played > settings.backed_up else 0


def remind_on_return(session: Session) -> None:
    """A player who lands in a table every week never sees the home screen's banner."""
    if session.route.table and 0 < play_at_risk(session) < session.now() - NIGHT:
        session.message = Message(_(REMINDER), offer=(_("Back up now"), BackUp()))
        session.configure(reminded=session.now())
