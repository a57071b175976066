import pytest
from hypothesis import HealthCheck, settings

from ashneon.core.words import SOURCE_LANGUAGE, set_language
from devtools.browsers import Host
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


@pytest.fixture(scope="session", autouse=True)
def _catalogues():
    compile_catalogues()


@pytest.fixture(autouse=True)
def _english():
    yield
    set_language(SOURCE_LANGUAGE)


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """The folder of a fresh build; not dist/, which another build may replace meanwhile."""
    from devtools.build import build  # it imports the whole app, which the rules' tests need not

    folder = tmp_path_factory.mktemp("site")
    build(folder)
    return folder


@pytest.fixture
def host(site):
    with Host(site) as host:
        yield host
