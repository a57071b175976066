"""Undo and redo. They always name what they changed."""

from ashneon.core.log import worded
from ashneon.core.words import _
from ashneon.session.command import Command
from ashneon.session.session import Message, Session
from ashneon.storage.history import History


class Undo(Command):
    table: str = ""
    anyway: int = 0
    """The step from another window that the user has agreed to undo."""

    def run(self, session: Session) -> None:
        history = session.history(self.table)
        past = history.steps.past
        familiar = session.familiar_steps(history.save.id)
        if past and (last := past[-1].number) not in familiar and last != self.anyway:
            warning = _("The last change was made in another window: {change}")
            session.message = Message(
                warning.format(change=step_name(history, last)),
                error=True,
                offer=(_("Undo anyway"), Undo(table=self.table, anyway=last)),
            )
            return
        change = step_name(history, history.undo())
        session.message = Message(
            _("Undone: {change}").format(change=change),
            offer=(_("Redo"), Redo(table=history.save.id)),
        )


class Redo(Command):
    table: str = ""

    def run(self, session: Session) -> None:
        history = session.history(self.table)
        change = step_name(history, history.redo())
        session.message = Message(_("Redone: {change}").format(change=change))


def step_name(history: History, step: int) -> str:
    records = history.log.step(step)
    if not records:
        return _("an earlier change")
    first, *rest = (record.entry for record in records)
    name = worded(first).headline
    alike = sum(type(entry) is type(first) for entry in rest)
    return _("{change} (and {count} more)").format(change=name, count=alike) if alike else name


def undoable(text: str, table: str = "") -> Message:
    return Message(text, offer=(_("Undo"), Undo(table=table)))
