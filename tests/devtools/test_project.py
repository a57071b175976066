import runpy
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from devtools import project


@pytest.fixture(autouse=True)
def _own_cache(monkeypatch, tmp_path):
    monkeypatch.setattr(project, "CACHE", tmp_path / "cache")


def test_builds_that_run_at_once_do_a_cached_step_once():
    made = []

    def make(folder):
        made.append(folder)
        time.sleep(0.1)
        (folder / "result").write_text("whole")

    def read(_build):
        return (project.cached("step", [b"input"], make) / "result").read_text()

    with ThreadPoolExecutor(3) as builds:
        assert list(builds.map(read, range(3))) == ["whole"] * 3
    assert len(made) == 1


def test_a_step_that_fails_is_not_cached():
    def fail(folder):
        (folder / "half").touch()
        raise project.BuildError("cut short")

    with pytest.raises(project.BuildError, match="cut short"):
        project.cached("step", [], fail)
    assert project.read_tree(project.cached("step", [], lambda _folder: None)) == {}


def test_run_makes_the_venv_anew_when_its_python_is_gone(tmp_path, monkeypatch):
    script = (project.ROOT / "run").read_bytes()
    settings = b"[project]\ndependencies = ['babel']"
    files = {"run": script, "pyproject.toml": settings, "requirements.lock": b""}
    project.write_tree(tmp_path, files | {".venv/installed.txt": b"babel", ".venv/bin/old": b""})
    (tmp_path / ".venv/bin/python").symlink_to(tmp_path / "removed")
    install = runpy.run_path(tmp_path / "run")["install"]
    calls = []
    monkeypatch.setitem(install.__globals__, "python", lambda *command: calls.append(command))
    monkeypatch.setattr("venv.EnvBuilder._setup_pip", lambda *_: None)  # it takes seconds

    install([])
    assert (tmp_path / ".venv/bin/python").exists()
    assert not (tmp_path / ".venv/bin/old").exists()
    assert [(command[:3], command[-1]) for command in calls] == [
        (("-m", "pip", "install"), "babel")
    ]
