"""A table to try, with hints that lead through one roll and one attack."""

from ashneon.app.tables.commands import DeleteTable
from ashneon.core.dice import RepeatableDice
from ashneon.core.model import new_id
from ashneon.core.moves import Table
from ashneon.core.words import _
from ashneon.kit import tags as h
from ashneon.kit.controls import icon, icon_button
from ashneon.kit.game import Page, Scene
from ashneon.kit.markup import Node
from ashneon.session.addresses import Front
from ashneon.session.command import Command
from ashneon.session.session import Session
from ashneon.session.tables import new_table
from ashneon.storage.loading import FORMAT, game_of
from ashneon.storage.save import Save

# A table is a sample by its id, so nothing else has to be stored or migrated.
PREFIX = "sample_"
SEED = 1


class StartSample(Command):
    game: str

    def run(self, session: Session) -> None:
        table = game_of(self.game).sample.table(RepeatableDice(SEED))
        save = Save(FORMAT, PREFIX + new_id(), self.game, _("Sample table"), table)
        session.go(Front(), new_table(session, save).id)


def sample_bar(session: Session, scene: Scene[Table], page: Page) -> Node:
    table = session.route.table
    if not table.startswith(PREFIX):
        return None
    hint = session.game.sample.hint(scene, page) or _(
        "That is the heart of it. Look around, or throw the sample away."
    )
    return h.div(".standing.hint.no-print", id="standing")[
        icon("lightbulb"),
        h.p(role="status")[hint],
        icon_button(icon("trash-2"), _("Throw the sample away"), DeleteTable(table)),
    ]
