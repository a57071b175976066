"""HTML as strings. Whatever is not `Markup` is text, and is escaped on its way in."""

import re
from collections.abc import Iterable
from html import escape
from typing import TypeAlias

from ashneon.core.text import OVERRIDES, without_overrides


class Markup(str):
    """Safe as it is. String operations on it give plain text, which would be escaped again."""

    __slots__ = ()


Node: TypeAlias = str | int | bool | Iterable["Node"] | None
"""What a view returns or an element holds. `None` and booleans draw nothing."""


def drawn(node: Node) -> str:
    if type(node) is Markup:
        return node
    if isinstance(node, str):
        return escape(node)
    if node is None or node is False or node is True:
        return ""
    if isinstance(node, int):
        return str(node)
    return "".join([each if type(each) is Markup else drawn(each) for each in node])


def page_without_overrides(html: str) -> str:
    """An action keeps them, as JSON escapes, since it may name what is stored."""
    if not any(mark in html for mark in OVERRIDES):
        return html

    def escaped(action: re.Match[str]) -> str:
        return action[0].translate({ord(mark): f"\\u{ord(mark):04x}" for mark in OVERRIDES})

    return without_overrides(re.sub(r" data-(?:do|submit)='[^']*'", escaped, html))


def fragment(*nodes: Node) -> Markup:
    return Markup(drawn(nodes))
