"""Long jobs, done in slices between taps. Their results last as long as the window."""

from collections.abc import Callable, Hashable
from time import perf_counter
from typing import Any, Literal

from ashneon.kit.jobs import File, R, S, Steps, Work
from ashneon.session.routes import Route

SLICE_SECONDS = 0.01
REDRAW_SECONDS = 0.25
KEPT_RESULTS = 4  # for each screen

Owner = tuple[str, type]
Lull = Literal["", "more", "redraw"]
"""What the page is to do next: rest, call again, or ask for a frame."""


class Job:
    def __init__(self, steps: Steps[Any], at_once: int) -> None:
        self._steps = steps
        self._work: Work[Any] = Work(0, None)
        self._fault: Exception | None = None
        self.done = False
        for _step in range(at_once):
            self.advance(0)

    def advance(self, until: float) -> None:
        """At least one step. A fault waits for whoever asks for the result."""
        if self.done:
            return
        try:
            progress = next(self._steps)
            while perf_counter() < until:
                progress = next(self._steps)
            self._work = Work(progress, None)
        except StopIteration as end:
            self._work, self.done = Work(1, end.value), True
        except Exception as fault:
            self._fault, self.done = fault, True

    def work(self) -> Work[Any]:
        if self._fault:
            raise self._fault
        return self._work


class JobQueue:
    """See `kit.jobs.Jobs` for the screens' side."""

    def __init__(self) -> None:
        self._jobs: dict[Owner, dict[Hashable, Job]] = {}
        self._screens: dict[Owner, Any] = {}
        self._owner: Owner = ("", object)
        self._shown: list[Job] = []
        self._drawn_at = 0.0
        self.export: Job | None = None
        """It makes a `File`, and shows its progress on every screen."""

    def start_export(self, steps: Steps[File]) -> None:
        self.export = Job(steps, at_once=3)

    def before_draw(self, route: Route) -> None:
        self._owner, self._shown = (route.table, type(route.screen)), []

    def work(self, key: Hashable, start: Callable[[], Steps[R]], at_once: int = 0) -> Work[R]:
        jobs = self._jobs.setdefault(self._owner, {})
        job = jobs.pop(key) if key in jobs else Job(start(), at_once)
        jobs[key] = job  # the last asked for is the last forgotten
        self._shown.append(job)
        return job.work()

    def resumed(self, screen: S) -> S:
        last: S = self._screens.get((self._owner[0], type(screen)), screen)
        return last

    def after_draw(self, route: Route) -> None:
        self._drawn_at = perf_counter()
        if self._owner in self._jobs:
            jobs = self._jobs[self._owner].items()
            kept = [(key, job) for key, job in jobs if job.done or job in self._shown]
            self._jobs[self._owner] = dict(kept[-KEPT_RESULTS:])
            self._screens[self._owner] = route.screen

    def awaited(self) -> list[Job]:
        """The unfinished jobs whose progress is on the screen."""
        return [job for job in (self.export, *self._shown) if job and not job.done]

    def step(self) -> Lull:
        awaited = self.awaited()
        others = (job for jobs in self._jobs.values() for job in jobs.values() if not job.done)
        job = awaited[0] if awaited else next(others, None)
        if job is None:
            return ""
        job.advance(perf_counter() + SLICE_SECONDS)
        due = job.done or perf_counter() - self._drawn_at > REDRAW_SECONDS
        return "redraw" if awaited and due else "more"
