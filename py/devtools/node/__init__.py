"""The build steps that run under Node."""

import json
import shutil
import subprocess
from pathlib import Path
from typing import Any

from devtools.project import NODE_MODULES, ROOT, BuildError, call, digest, lock

SCRIPTS = Path(__file__).parent
OLDEST_NODE = 20


def install() -> None:
    npm = shutil.which("npm")
    if not npm or not shutil.which("node") or _major_version() < OLDEST_NODE:
        raise BuildError(
            f"Building Ash & Neon needs Node {OLDEST_NODE} or later, with npm: https://nodejs.org/"
        )
    wanted = digest((ROOT / "package-lock.json").read_bytes())
    record = NODE_MODULES / ".installed"
    with lock("npm"):
        if not record.exists() or record.read_text() != wanted:
            print("Installing npm packages into node_modules", flush=True)
            call(npm, "ci", "--include=dev", "--ignore-scripts", "--loglevel=error")
            record.write_text(wanted)


def _major_version() -> int:
    return int(subprocess.check_output(["node", "--version"]).lstrip(b"v").split(b".")[0])


def run(script: str, **job: object) -> Any:
    """Give a script its job as JSON, and return the JSON that it prints."""
    result = subprocess.run(
        ["node", SCRIPTS / script],
        input=json.dumps(job, default=str).encode(),
        stdout=subprocess.PIPE,
        cwd=ROOT,
    )
    if result.returncode:
        raise BuildError(f"The build step {script} failed, for the reason above.")
    return json.loads(result.stdout)
