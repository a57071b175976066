"""Showing the players a roll that was kept from them."""

from itertools import islice

from ashneon.core.model import Name
from ashneon.core.words import _
from ashneon.kit import tags as h
from ashneon.kit.controls import button, icon
from ashneon.kit.game import Page
from ashneon.kit.markup import Node
from ashneon.play.secrets.entries import RollShown
from ashneon.play.secrets.players_log import can_be_shown, with_secrets
from ashneon.session.command import Command
from ashneon.session.session import Session
from ashneon.session.undo import step_name, undoable

# An older roll is shown from the log.
_SEARCHED_RECORDS = 150


class ShowRoll(Command):
    """Not a move, which would take the roll's place in the tray."""

    line: Name

    def run(self, session: Session) -> None:
        step = session.record(session.save, [RollShown(self.line)])
        session.message = undoable(step_name(session.history(), step))


def secret_line(line: str) -> Node:
    return h.div(".secret")[
        icon("eye-off"),
        h.span[_("Secret roll")],
        button(_("Show the players"), ShowRoll(line), "quiet"),
    ]


def above_actions(session: Session, page: Page) -> Node:
    """Says that the roll on the screen is secret, or that the next will be."""
    log, step = session.history().log, session.route.screen.result
    if any(map(can_be_shown, log.step(step))):
        records = islice(with_secrets(log.records()), _SEARCHED_RECORDS)
        if roll := next((each for each in records if each.step == step and each.secret), None):
            return secret_line(roll.line)
    return (
        page.secret
        and h.div(".secret")[icon("eye-off"), h.span[_("Players will not see the next roll.")]]
    )
