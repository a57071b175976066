"""The names of enemies made from one template."""

from collections.abc import Iterable

from ashneon.core.model import NAME_LENGTH

MAX_TEMPLATES = 40
NUMBER_DIGITS = 4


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
