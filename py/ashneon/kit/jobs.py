"""Work that is too long for a tap. A screen names it, and the app does it between taps."""

from collections.abc import Callable, Generator, Hashable
from typing import Generic, NamedTuple, Protocol, TypeVar

from ashneon.kit import tags as h
from ashneon.kit.actions import Screen
from ashneon.kit.markup import Markup

R = TypeVar("R")
S = TypeVar("S", bound=Screen)

Steps = Generator[float, None, R]
"""Yields the share that is done, every few milliseconds, and returns the result."""


class Work(NamedTuple, Generic[R]):
    progress: float
    result: R | None


class File(NamedTuple):
    name: str
    text: str


class Jobs(Protocol):
    def work(self, key: Hashable, start: Callable[[], Steps[R]], at_once: int = 0) -> Work[R]:
        """How far the job has got. `key` holds all that its result depends on.

        It goes on while other screens are shown, and is cancelled when its own screen is drawn
        without it. Its first `at_once` steps are taken now, so that a short job shows no progress.
        """

    def resumed(self, screen: S) -> S:
        """The screen as this window last showed it, if it has ever had a job."""


def progress_bar(label: str, share: float) -> Markup:
    done = int(100 * share)
    return h.div(".job")[
        h.p[h.span[label], h.b[f"{done}%"]], h.progress(max=100, value=done, aria_label=label)
    ]
