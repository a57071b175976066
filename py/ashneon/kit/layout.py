"""The blocks that a screen is laid out in. The shared style sheets list further plain classes."""

import functools
from collections.abc import Callable, Iterable
from typing import Any, Generic, ParamSpec, TypeVar

import msgspec

from ashneon.core.words import language
from ashneon.kit import tags as h
from ashneon.kit.markup import Markup, Node, fragment

P = ParamSpec("P")
Value = TypeVar("Value")
CACHED_DRAWINGS = 256


def section(title: Node, *children: Node, aside: Node = None) -> Markup:
    return h.section(".section")[h.header[h.h2[title], aside], children]


def empty(picture: Node, title: str, advice: str, *actions: Node) -> Markup:
    """A screen with nothing on it says what to do next."""
    return h.div(".empty")[picture, h.h2[title], h.p[advice], actions]


def note(text: Node, *, warning: bool = False) -> Markup:
    return h.p(class_="note warning" if warning else "note")[text]


def folded(title: Node, *children: Node, opened: bool = False) -> Markup:
    """For reading only. The browser opens it, with no tap of the app's."""
    return h.details(".folded", open=opened)[h.summary[title], h.div(".stack")[children]]


def facts(pairs: Iterable[tuple[Node, Node]]) -> Markup:
    return h.dl(".facts")[[h.div[h.dt[name], h.dd[value]] for name, value in pairs]]


class ByContent(Generic[Value]):
    """Lets a model that holds a dict, and so has no hash, be given to a `cached` view."""

    def __init__(self, value: Value) -> None:
        self.value = value
        self._key = type(value), msgspec.json.encode(value)

    def __hash__(self) -> int:
        return hash(self._key)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, ByContent) and self._key == other._key


def cached(view: Callable[P, Node]) -> Callable[P, Markup]:
    """Remember a view of hashable, frozen values: most taps leave most of a screen as it was."""

    @functools.lru_cache(maxsize=CACHED_DRAWINGS)
    def draw(_language: str, /, *args: Any, **kwargs: Any) -> Markup:
        return fragment(view(*args, **kwargs))

    @functools.wraps(view)
    def remembered(*args: P.args, **kwargs: P.kwargs) -> Markup:
        return draw(language(), *args, **kwargs)  # type: ignore[arg-type]

    return remembered
