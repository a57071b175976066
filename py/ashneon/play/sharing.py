"""How what both games have reads in a preview."""

from collections.abc import Callable
from typing import Any, TypeVar

from ashneon.core.model import name_of
from ashneon.core.text import dotted
from ashneon.core.words import N_, _
from ashneon.kit.sharing import Facts, Part, numbered
from ashneon.play.conditions.model import Bearer, Unit, change_words, end_words
from ashneon.play.encounters.model import B, Encounter
from ashneon.play.sessions.model import Noted, NotedTable, session_words

Bearing = TypeVar("Bearing", bound=Bearer)


def notes_part() -> Part[Noted]:
    def facts(table: NotedTable) -> Facts:
        sessions = {session_words(each.number): each.text for each in table.session_notes}
        return {_("Notes on the table"): table.notes} | sessions

    return Part(N_("The GM's notes"), ("notes", "session_notes"), facts)


def conditions_part(unit: Unit) -> Part[Bearing]:
    def facts(card: Bearer) -> Facts:
        return numbered(
            (each.name, f"{change_words(each.change, unit)} {end_words(each)}".strip())
            for each in card.conditions
        )

    return Part(N_("Statuses"), ("conditions",), facts)


def templates_part(stats: Callable[[B], str]) -> Part[Any]:
    return Part(
        N_("Enemy templates"),
        ("templates",),
        lambda table: {block.name: stats(block) for block in table.templates},
    )


def encounters_part(stats: Callable[[B], str]) -> Part[Any]:
    def words(encounter: Encounter[B]) -> str:
        groups = (
            f"{group.words()} ({dotted(stats(group.block), group.entrance.words())})"
            for group in encounter.groups
        )
        return "\n".join(filter(None, (*groups, encounter.note))) or encounter.summary()

    def facts(table: Any) -> Facts:
        return numbered((name_of(each), words(each)) for each in table.encounters)

    return Part(N_("Prepared encounters"), ("encounters",), facts)


def sessions_part() -> Part[Noted]:
    def facts(table: NotedTable) -> Facts:
        recaps = {session_words(each.number): each.text for each in table.recaps}
        return {_("Game session"): str(table.session)} | recaps

    return Part(N_("Game sessions"), ("session", "recaps"), facts)
