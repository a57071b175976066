"""This tab's steps in the browser's history, and which of them each screen belongs in.

docs/architecture.md gives the model. The page only carries out what a frame says.
"""

import contextlib
from collections.abc import Iterator

import msgspec
from msgspec.structs import replace

from ashneon.core.model import Model
from ashneon.session.wire import Event, Frame, Refreshed, Scanned, Standing, Visited

# What Chrome and Firefox keep. A step beyond them cannot be gone back to.
MAX_STEPS = 50


class Step(Model, array_like=True):
    screen: str
    inner: bool
    hash: str

    def holds(self, standing: Standing) -> bool:
        return (self.screen, self.inner) == (standing.screen, standing.inner)


def _is_unasked(event: Event) -> bool:
    """A browser's Back passes over a step from which another was added without a tap."""
    return isinstance(event, Refreshed) or (isinstance(event, Scanned) and not event.picture)


class Trail:
    def __init__(self) -> None:
        self._steps: dict[int, Step | None] = {}
        """By number, lowest first. None is a step that was closed, and is passed over."""
        self._at = 0
        self._shown: Standing | None = None
        self._scanner: Step | None = None
        """The screen whose code led to this one, which took its step."""

    def earlier(self) -> Iterator[str]:
        """The addresses of other screens that the user came through, nearest first."""
        here = self._steps.get(self._at)
        if self._scanner:
            yield self._scanner.hash
        for _number, step in self._onwards(self._at - 1, -1):
            if not here or step.screen != here.screen:
                yield step.hash

    def visit(self, event: Visited) -> Iterator[str]:
        """Move with the browser. Yields addresses to try, and stays at the last one taken."""
        start, self._at = self._at, event.step
        if self._shown is None:
            with contextlib.suppress(msgspec.DecodeError):
                self._steps = msgspec.json.decode(event.trail, type=dict[int, Step | None])
        elif self._shown.on_back and not event.added:
            self._at = start
            yield self._shown.on_back
            return
        if self._shown is None or event.added or event.step not in self._steps:
            if event.added:
                self._drop_later()
            elif event.step not in self._steps:
                self._steps = {}
            return
        way = 1 if event.step > start else -1
        for number, step in self._onwards(event.step, way):
            self._at = number
            if number == event.step:
                yield event.hash
            elif not step.holds(self._shown):
                yield step.hash
        # Nothing is left that way.
        if way > 0 and (step_left := self._steps.get(start)):
            self._at = start
            yield step_left.hash
        self._at = min(self._steps)
        yield "#/"

    def follow(self, frame: Frame, event: Event) -> Frame:
        """Give a frame its step."""
        left, here = self._shown, frame.standing
        sent = frame.deed in ("roll", "change")
        step = self._steps.get(self._at)
        stays = bool(step and step.holds(here))
        pushes = False
        if isinstance(event, Visited) or left is None:
            before = self._steps.get(self._at - 1)
            # An address that was refused, or is the one shown already, makes no step.
            if before and before.hash == frame.hash:
                self._steps[self._at] = None
                self._at -= 1
        elif stays:
            self._steps[self._at] = Step(here.screen, here.inner, frame.hash)
            self._shown = here
            return replace(frame, step=self._at)
        # With a refusal or another window's change, the screen that was shown is gone.
        elif frame.refused or _is_unasked(event) or self._closes(left, here, sent):
            self._close(left, here, sent)
        else:
            pushes = True
            self._at += 1
            self._drop_later()
        self._steps[self._at] = Step(here.screen, here.inner, frame.hash)
        self._shown = here
        self._scanner = step if isinstance(event, Scanned) and not pushes else None
        return replace(
            frame,
            step=self._at,
            trail=msgspec.json.encode(self._steps).decode(),
            pushes=pushes,
            arrives=not isinstance(event, Visited),
        )

    def _closes(self, left: Standing, here: Standing, sent: bool) -> bool:
        if left.on_back:  # or Back would lead into it, and never past it
            return True
        if here.is_home or left.is_tab:
            return here.is_home
        below = self._scanner or next(self._onwards(self._at - 1, -1), (0, None))[1]
        return sent or here.screen == left.above or bool(below and below.holds(here))

    def _close(self, left: Standing, here: Standing, sent: bool) -> None:
        earlier = (number for number, step in self._onwards(self._at - 1, -1) if step.holds(here))
        self._at = next(earlier, min(self._steps) if here.is_home else self._at)
        for number, step in self._steps.items():
            if number > self._at or (sent and step and step.screen == left.screen):
                self._steps[number] = None

    def _onwards(self, number: int, way: int) -> Iterator[tuple[int, Step]]:
        while number in self._steps:
            if step := self._steps[number]:
                yield number, step
            number += way

    def _drop_later(self) -> None:
        kept = range(self._at - MAX_STEPS + 1, self._at)
        self._steps = {number: step for number, step in self._steps.items() if number in kept}
