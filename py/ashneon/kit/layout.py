"""The blocks that a screen is laid out in. The shared style sheets list further plain classes."""

import functools
from collections.abc import Callable, Iterable
from typing import Any, ParamSpec

from ashneon.core.words import language
from ashneon.kit import tags as h
from ashneon.kit.markup import Markup, Node, fragment

P = ParamSpec("P")
CACHED_DRAWINGS = 256


def section(title: Node, *children: Node, aside: Node = None) -> Markup:
    return h.section(".section")[h.header[h.h2[title], aside], children]


def empty(picture: Node, title: str, advice: str, *actions: Node) -> Markup:
    """A screen with nothing on it says what to do next."""
    return h.div(".empty")[picture, h.h2[title], h.p[advice], actions]


def note(text: Node, *, warning: bool = False) -> Markup:
    return h.p(class_="note warning" if warning else "note")[text]


def facts(pairs: Iterable[tuple[Node, Node]]) -> Markup:
    return h.dl(".facts")[[h.div[h.dt[name], h.dd[value]] for name, value in pairs]]


def cached(view: Callable[P, Node]) -> Callable[P, Markup]:
    """Remember a view of hashable, frozen values: most taps leave most of a screen as it was."""

    @functools.lru_cache(maxsize=CACHED_DRAWINGS)
    def draw(_language: str, /, *args: Any, **kwargs: Any) -> Markup:
        return fragment(view(*args, **kwargs))

    @functools.wraps(view)
    def remembered(*args: P.args, **kwargs: P.kwargs) -> Markup:
        return draw(language(), *args, **kwargs)  # type: ignore[arg-type]

    return remembered
