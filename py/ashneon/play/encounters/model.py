"""Prepared encounters: named groups of enemies with a note, kept until their fight."""

from collections.abc import Sequence
from typing import Annotated, Generic, TypeVar

from ashneon.core.model import Id, Model, Name, Named, Text, at_most, check_unique, within
from ashneon.core.span import Span
from ashneon.core.text import dotted
from ashneon.core.words import N_, _

GROUP_SIZE = Span(1, 30)

HARM = Span(0, 30)
MAX_ENCOUNTERS = 60

MAX_GROUPS = 12

MAX_ENEMIES = 50

B = TypeVar("B", bound=Named, covariant=True)
"""A game's stat block."""

GroupSize = Annotated[int, within(GROUP_SIZE)]
Harm = Annotated[int, within(HARM)]

UNTITLED = N_("Untitled")


class Entrance(Model):
    """How new enemies come in. `harm` is in the game's own measure."""

    hidden: bool = False
    cover_name: Name = ""
    harm: Harm = 0

    def words(self) -> str:
        cover = self.cover_name and _("known as “{name}”").format(name=self.cover_name)
        return dotted(
            self.hidden and _("hidden"), cover, self.harm and f"{_('enters hurt')} ({self.harm})"
        )


class Group(Model, Generic[B]):
    """It has its own copy of the stat block, so a template can change or go."""

    id: Id
    block: B
    count: GroupSize = 1
    entrance: Entrance = Entrance()

    def words(self) -> str:
        name = self.block.name or _("Enemy")
        return f"{self.count} × {name}" if self.count > 1 else name


class Encounter(Model, Generic[B]):
    id: Id
    name: Name = ""
    note: Text = ""
    groups: Annotated[tuple[Group[B], ...], at_most(MAX_GROUPS)] = ()

    @property
    def title(self) -> str:
        return self.name or _(UNTITLED)

    def blocks(self) -> list[B]:
        """One for each enemy."""
        return [group.block for group in self.groups for _enemy in range(group.count)]

    def summary(self) -> str:
        return ", ".join(group.words() for group in self.groups) or _("No enemies yet")


def check_encounters(encounters: Sequence[Encounter[B]]) -> None:
    check_unique(each.id for each in encounters)
    for encounter in encounters:
        check_unique(group.id for group in encounter.groups)
