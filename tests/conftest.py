import os
import pkgutil
import random
import secrets
from importlib import import_module
from pathlib import Path

import pytest
from filelock import FileLock
from hypothesis import HealthCheck, settings
from xdist import is_xdist_worker

import ashneon
from ashneon.core.words import SOURCE_LANGUAGE, set_language
from devtools.browsers import Host
from devtools.build import build
from devtools.words import compile_catalogues

settings.register_profile(
    "quick",
    max_examples=50,
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.register_profile("deep", settings.get_profile("quick"), max_examples=2000)
settings.load_profile("quick")
# For the workers, and every other Python that a test starts: it sets the order of sets.
os.environ.setdefault("PYTHONHASHSEED", "0")


def pytest_addoption(parser):
    parser.addoption("--quick", action="store_true", help="no browser, and no random play")


def pytest_ignore_collect(collection_path, config):
    in_browser = collection_path == Path(__file__).with_name("browser")
    return (in_browser and config.getoption("quick")) or None


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(config, items):
    if config.getoption("quick"):
        slow = {"slow", "hypothesis"}
        items[:] = [each for each in items if slow.isdisjoint(m.name for m in each.iter_markers())]


@pytest.hookimpl(tryfirst=True)
def pytest_xdist_auto_num_workers(config):
    """For a few named files, workers would take longer to start than they save."""
    return None if any(Path(target).is_dir() for target in config.args) else 0


@pytest.hookimpl(tryfirst=True)
def pytest_sessionstart(session):
    if not is_xdist_worker(session):  # once, before any worker reads the catalogues
        compile_catalogues()
    # Which screens and moves exist, and which constants Hypothesis tries, follow from the imports.
    for module in pkgutil.walk_packages(ashneon.__path__, "ashneon."):
        if not module.name.startswith("ashneon.browser"):
            import_module(module.name)


@pytest.fixture(autouse=True)
def _seeded_ids_and_dice(monkeypatch):
    chance = random.Random(0)
    monkeypatch.setattr(secrets, "choice", chance.choice)
    monkeypatch.setattr(secrets, "randbelow", chance.randrange)
    monkeypatch.setattr(secrets, "randbits", chance.getrandbits)


@pytest.fixture(autouse=True)
def _english():
    yield
    set_language(SOURCE_LANGUAGE)


@pytest.fixture(scope="session")
def site(request, tmp_path_factory):
    """One fresh build for all workers; not dist/, which another build may replace meanwhile."""
    own = tmp_path_factory.getbasetemp()
    folder = (own.parent if is_xdist_worker(request) else own) / "site"
    with FileLock(folder.with_suffix(".lock")):
        if not folder.exists():
            build(folder)
    return folder


@pytest.fixture
def host(site):
    with Host(site) as host:
        yield host
