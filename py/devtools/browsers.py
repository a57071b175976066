"""Chromium and a server on loopback, for the browser tests and the benchmark."""

import os
import shutil
import socket
import subprocess
import sys
import threading
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any, Self
from weakref import WeakSet

from playwright.sync_api import Playwright

from ashneon.serve import SiteHandler, SiteServer
from devtools.project import DIST, BuildError

CHROMIUMS = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")
PHONE: dict[str, Any] = {"viewport": {"width": 390, "height": 844}, "has_touch": True}
# A name for loopback that the browser does not trust, as it does not trust a local network.
INSECURE_HOST = "table.test"
# Every other name fails to resolve, so nothing can leave the machine.
LOOPBACK_ONLY = [
    f"--host-resolver-rules=MAP {INSECURE_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, "
    "EXCLUDE localhost",
    "--no-proxy-server",
    "--allow-loopback-in-peer-connection",  # so that pages pair on a machine with no network
]


def apt_install(*packages: str) -> None:
    if not shutil.which("apt-get"):
        raise BuildError(f"Install these, then run the command again: {', '.join(packages)}")
    print(f"Installing with apt-get: {' '.join(packages)}", flush=True)
    apt = ["env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq", "-o", "Acquire::Retries=3"]
    apt = ["sudo", *apt] if os.geteuid() else apt
    subprocess.call([*apt, "update"])  # one dead source fails this, and need not stop the install
    command = [*apt, "install", "--yes", "--no-install-recommends", *packages]
    if subprocess.call(command, stdout=subprocess.DEVNULL):
        raise BuildError(f"apt-get could not install {', '.join(packages)}.")


@cache
def _chromium(playwrights_own: str) -> str:
    """One on PATH, else Playwright's, else Debian's."""
    if found := next(filter(None, map(shutil.which, CHROMIUMS)), None):
        return found
    download = [sys.executable, "-m", "playwright", "install", "--no-shell", "chromium"]
    present = Path(playwrights_own).exists() or not subprocess.call(download)
    # On a bare Linux it may lack its libraries.
    if present and not subprocess.call([playwrights_own, "--version"], stdout=subprocess.DEVNULL):
        return playwrights_own
    apt_install("chromium")
    return shutil.which("chromium") or "chromium"


def launch_options(playwright: Playwright) -> dict[str, Any]:
    return {
        "executable_path": _chromium(playwright.chromium.executable_path),
        "args": LOOPBACK_ONLY,
    }


class _Unpluggable(SiteServer):
    """Closing it also cuts the connections that a browser has opened ahead of need."""

    def server_activate(self) -> None:
        self._connections: WeakSet[socket.socket] = WeakSet()
        super().server_activate()

    def get_request(self) -> tuple[socket.socket, Any]:
        connection, address = super().get_request()
        self._connections.add(connection)
        return connection, address

    def shutdown(self) -> None:
        super().shutdown()
        for connection in list(self._connections):
            with suppress(OSError):
                connection.shutdown(socket.SHUT_RDWR)


class Host:
    """Serves a folder from a thread, under netlify.toml's headers. It can stop and start again."""

    def __init__(self, site: Path = DIST, handler: type[SiteHandler] = SiteHandler) -> None:
        self.site = site
        self.handler = handler
        self.port = 0
        self._server: SiteServer | None = None

    @property
    def url(self) -> str:
        return f"http://127.0.0.1:{self.port}/"

    @property
    def insecure_url(self) -> str:
        return f"http://{INSECURE_HOST}:{self.port}/"

    def start(self) -> None:
        self._server = _Unpluggable(("127.0.0.1", self.port), self.site, self.handler)
        self.port = self._server.server_port
        threading.Thread(target=self._server.serve_forever, args=(0.02,), daemon=True).start()

    def stop(self) -> None:
        if self._server:
            self._server.shutdown()
            self._server.server_close()
            self._server = None

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *_error: object) -> None:
        self.stop()
