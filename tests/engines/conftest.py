"""WebKit, Firefox, and Chromium as an iPhone, from Debian's packages, driven by Selenium."""

import os
import shutil
import signal
import subprocess
from contextlib import contextmanager

import pytest
from selenium import webdriver

from devtools.browsers import LOOPBACK_ONLY, apt_install
from devtools.project import BuildError, cached, call

DEBIAN_PACKAGES = {
    "Xvfb": "xvfb",
    "WebKitWebDriver": "webkit2gtk-driver",
    "firefox-esr": "firefox-esr",
    "chromedriver": "chromium-driver",
}
IPHONE = (
    "Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15 "
    "(KHTML, like Gecko) Version/17.5 Mobile/15E148 Safari/604.1"
)


@pytest.fixture(scope="session")
def display():
    """The environment of a program on a virtual screen, since WebKitGTK has no headless mode."""
    missing = [package for name, package in DEBIAN_PACKAGES.items() if not shutil.which(name)]
    if missing:
        apt_install(*missing)
    command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x1024x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        yield {**os.environ, "DISPLAY": f":{screen.stdout.readline().strip()}", "LANG": "C.UTF-8"}
        screen.terminate()


def geckodriver():
    """Debian does not package it; conda-forge does."""
    if found := shutil.which("geckodriver"):
        return found
    if not shutil.which("micromamba"):
        raise BuildError("Firefox needs geckodriver on PATH, or micromamba to fetch it with.")
    create = ["micromamba", "create", "--quiet", "--yes", "--channel", "conda-forge"]
    folder = cached("geckodriver", [], lambda to: call(*create, "-p", to / "env", "geckodriver"))
    return str(folder / "env" / "bin" / "geckodriver")


def own_group():
    return {"start_new_session": True}


@contextmanager
def frozen(engine):
    """As a locked phone. A dialog would not do: behind one, Firefox still runs a line's events."""
    os.killpg(engine.service.process.pid, signal.SIGSTOP)
    try:
        yield
    finally:
        os.killpg(engine.service.process.pid, signal.SIGCONT)


def webkit(environment):
    service = webdriver.WebKitGTKService(shutil.which("WebKitWebDriver"), env=environment)
    return webdriver.WebKitGTK(options=webdriver.WebKitGTKOptions(), service=service)


def firefox(environment):
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox-esr")
    options.add_argument("--headless")
    options.set_preference("network.dns.disabled", True)
    options.set_preference("network.proxy.type", 0)
    # As when a real camera is on, and on a machine with no network.
    options.set_preference("media.peerconnection.ice.obfuscate_host_addresses", False)
    options.set_preference("media.peerconnection.ice.loopback", True)
    options.set_preference("media.navigator.permission.disabled", True)
    service = webdriver.FirefoxService(geckodriver(), env=environment, popen_kw=own_group())
    return webdriver.Firefox(options, service)


def iphone(environment):
    options = webdriver.ChromeOptions()
    for argument in ["--headless", f"--user-agent={IPHONE}", *LOOPBACK_ONLY]:
        options.add_argument(argument)
    options.add_argument("--disable-features=WebRtcHideLocalIpsWithMdns")  # as with a camera on
    if os.geteuid() == 0:
        options.add_argument("--no-sandbox")  # Chromium does not start as root without it
    service = webdriver.ChromeService(
        shutil.which("chromedriver"), env=environment, popen_kw=own_group()
    )
    return webdriver.Chrome(options, service)


@pytest.fixture(params=[webkit, firefox, iphone])
def engine(request, display):
    """A browser with a new profile."""
    with request.param(display) as driver:
        driver.set_window_size(500, 900)
        yield driver
