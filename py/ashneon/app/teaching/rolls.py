"""A roll in words: step by step, or as one line for a chat."""

from ashneon.core.log import Cast, Entry, in_words, worded
from ashneon.core.moves import Action
from ashneon.core.text import without_overrides
from ashneon.core.words import _
from ashneon.kit.actions import CopyRoll
from ashneon.kit.controls import Look
from ashneon.play.secrets.cast import cast_of
from ashneon.session.command import stale_tap
from ashneon.session.session import Message, Session
from ashneon.session.wire import Effect


def _entries(session: Session, step: int, record: str) -> list[Entry]:
    log = session.history().log
    if record:
        found = [next((each for each in log.records() if each.id == record), None)]
    else:
        found = list(log.step(step))
    entries = [each.entry for each in found if each]
    if not entries:
        raise stale_tap()
    return [each for each in entries if each.why()] or entries[:1]


def explain(session: Session, step: int, record: str) -> None:
    first, *others = _entries(session, step, record)
    steps = [*first.why()]
    for entry in others:
        steps += [worded(entry).headline, *entry.why()]
    copy: tuple[str, Action, Look] = _("Copy as text"), CopyRoll(step, record), "plain"
    session.deed = "choice"
    session.message = Message(
        worded(first).headline,
        steps=tuple(in_words(each) for each in steps if each),
        choices=(copy,) if session.device.can_copy else (),
        lasting=True,
    )


def copy_roll(session: Session, step: int, record: str) -> None:
    """For the players' eyes, so one of the GM's own cards gives away none of its numbers."""
    entries, table = _entries(session, step, record), session.save.table
    cast = Cast(cast_of(entries, table, table).party, shown=True)
    seen = (worded(entry.for_players(cast) or entry) for entry in entries)
    line = "; ".join(
        f"{each.headline} ({each.detail})" if each.detail else each.headline for each in seen
    )
    session.deed = "choice"
    session.effects.append(Effect("copy", without_overrides(" · ".join(line.splitlines()))))
