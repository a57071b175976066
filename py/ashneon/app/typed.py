"""What the text of a field means."""

import re

from ashneon.core.refusal import Refusal
from ashneon.core.span import Span
from ashneon.core.text import plain
from ashneon.core.words import _
from ashneon.session.wire import Typed

# Spaces may part thousands. A comma or a point may not: "1,200" is a fraction in Polish.
_DIGITS = r"\d{1,9}|\d{1,3}(?:\s\d{3}){1,2}"
_NUMBER = rf"(?:({_DIGITS})?\s*([-+−–])\s*)?({_DIGITS})"


def read(typed: Typed) -> int | str:
    if typed.low is None or typed.high is None:
        return _text(typed)
    return _number(typed, Span(typed.low, typed.high))


def is_total(typed: Typed) -> bool:
    """Whether it says what an amount now is, and not by how much it changes."""
    return typed.amount is not None and not typed.step and not re.search("[-+−–]", typed.text)


def _number(typed: Typed, span: Span) -> int:
    if typed.step:
        before = int(typed.text)
        nearest = span.clamp(before + typed.step)
        # A long step stops at the end of the range; a step from the end is told why it cannot.
        return nearest if nearest != before else span.check(typed.label, before + typed.step)
    parts = re.fullmatch(_NUMBER, typed.text.strip())
    if parts is None or (parts[1] and typed.amount is None):
        raise span.refusal(typed.label)
    first, sign, digits = parts.groups()
    number = _whole(digits) * (1 if sign in (None, "+") else -1)
    if not sign or typed.amount is None:
        return span.check(typed.label, number)
    # A caret left after the old amount makes "20+5" of "+5".
    total = (_whole(first) if first else typed.amount) + number
    if span.clamp(total) != total:
        reason = _("{label} would be {total}, and must be from {low} to {high}.")
        low, high = map(plain, span)
        reason = reason.format(label=typed.label, total=plain(total), low=low, high=high)
        raise Refusal("out_of_range", reason)
    return total


def _whole(digits: str) -> int:
    return int("".join(digits.split()))


def _text(typed: Typed) -> str:
    text = typed.text if typed.live else typed.text.strip()
    if typed.limit is not None and len(text) > typed.limit:
        reason = _("{label} is too long: the limit is {limit} characters, and this has {length}.")
        raise Refusal(
            "too_long", reason.format(label=typed.label, limit=typed.limit, length=len(text))
        )
    return text
