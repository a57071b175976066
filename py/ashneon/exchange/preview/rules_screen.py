"""A rule set that has arrived, and adding it to a table."""

from typing import Any

from msgspec.structs import replace

from ashneon.core.model import new_id
from ashneon.core.moves import Move
from ashneon.core.words import _
from ashneon.exchange.links.excerpt import Excerpt
from ashneon.exchange.preview.commands import Choose
from ashneon.exchange.preview.plans import INTO, arrived, homes_for
from ashneon.games import GAMES
from ashneon.kit.controls import Option, button, chips
from ashneon.kit.game import GameScreen, Page
from ashneon.kit.layout import note, section
from ashneon.kit.markup import Node
from ashneon.kit.sharing import SharedRules
from ashneon.session.addresses import Incoming
from ashneon.session.command import Command, Return, stale_tap
from ashneon.session.session import Session
from ashneon.session.tables import new_table
from ashneon.session.undo import step_name, undoable
from ashneon.storage.loading import FORMAT, sharing_of
from ashneon.storage.player import read_player
from ashneon.storage.save import Save


def _shared(excerpt: Excerpt) -> SharedRules[Any]:
    shared = sharing_of(excerpt.game).rules
    assert shared is not None
    return shared


def _homes(session: Session, excerpt: Excerpt) -> list[Save]:
    """A player's copy of a table gets its rules from the GM."""
    homes = homes_for(session, excerpt, "")
    return [save for save in homes if not read_player(session.store, save.id).has_gm]


def _home(homes: list[Save], choices: dict[str, str]) -> Save | None:
    return next((save for save in homes if choices.get(INTO) in (None, save.id)), None)


def rules_page(session: Session, excerpt: Excerpt, choices: dict[str, str], dated: Node) -> Page:
    name, contents = _shared(excerpt).draw(excerpt.rules())
    homes = _homes(session, excerpt)
    home = _home(homes, choices)
    options = [Option(save.name, Choose(INTO, save.id), save is home) for save in homes]
    options.append(Option(_("New table"), Choose(INTO, "copy"), home is None))
    body = [
        dated,
        bool(homes) and section(_("Into which table?"), chips(_("Table"), options)),
        home is not None and note(_("The table goes on with its present rules until you switch.")),
        contents,
    ]
    verb = _("Add the rule set") if home else _("Start a table with it")
    actions = [button(_("Not now"), Return()), button(verb, AcceptRules(), "primary")]
    context = f"{GAMES[excerpt.game].name} · {_('Rule set')}"
    return Page(name, body, context, actions, back=Return(), theme=excerpt.game)


class AcceptRules(Command):
    def run(self, session: Session) -> None:
        screen = session.route.screen
        excerpt = arrived(session, screen).source if isinstance(screen, Incoming) else None
        if not (
            isinstance(screen, Incoming)
            and isinstance(excerpt, Excerpt)
            and excerpt.kind == "ruleset"
        ):
            raise stale_tap()
        shared, sent = _shared(excerpt), excerpt.rules()
        home = _home(_homes(session, excerpt), screen.choices)
        if home is None:
            save = Save(FORMAT, new_id(), excerpt.game, shared.draw(sent)[0], sent)
            session.go(shared.screen, new_table(session, save).id)
            return
        move, shown = shared.add(sent), shared.screen
        assert isinstance(move, Move)
        assert isinstance(shown, GameScreen)
        outcome = move.play(home.table, session.dice)
        session.go(shown.after(outcome), home.id)
        step = session.record(replace(home, table=outcome.table), outcome.entries)
        session.message = undoable(step_name(session.history(), step))
