"""Enemies in numbered groups, and the templates that a table keeps for them."""

from collections.abc import Iterable
from typing import Protocol, TypeVar

from ashneon.core.model import NAME_LENGTH
from ashneon.core.refusal import Refusal
from ashneon.core.words import _

MAX_TEMPLATES = 40
NUMBER_DIGITS = 4


class Template(Protocol):
    @property
    def name(self) -> str: ...


Block = TypeVar("Block", bound=Template)


def numbered_names(name: str, count: int, taken: Iterable[str]) -> list[str]:
    """Number only names that clash, going on from the highest number in use."""
    names = set(taken)
    stem = name[: NAME_LENGTH - NUMBER_DIGITS - 2]
    numbers = [1] if name in names else []
    for other in names:
        head, _space, tail = other.rpartition(" ")
        if head == stem and tail.isdecimal() and len(tail) <= NUMBER_DIGITS:
            numbers.append(int(tail))
    if count == 1 and not numbers:
        return [name]
    first = max(numbers, default=0) + 1
    return [f"{stem} {number}" for number in range(first, first + count)]


def name_range(names: list[str]) -> str:
    return names[0] if len(names) == 1 else f"{names[0]}–{names[-1].rpartition(' ')[2]}"


def without_template(templates: Iterable[Block], name: str) -> tuple[Block, ...]:
    return tuple(block for block in templates if block.name != name)


def with_template(templates: Iterable[Block], block: Block) -> tuple[Block, ...]:
    """It replaces a saved template of the same name."""
    if not block.name:
        raise Refusal("no_name", _("Type a name first."))
    kept = (*without_template(templates, block.name), block)
    if len(kept) > MAX_TEMPLATES:
        reason = _("A table holds at most {limit} templates.").format(limit=MAX_TEMPLATES)
        raise Refusal("too_many_templates", reason)
    return kept
