"""The build steps that run under Node."""

import json
import shutil
import subprocess
from pathlib import Path
from typing import Any

from devtools.project import ROOT, BuildError, call, lock

SCRIPTS = Path(__file__).parent
OLDEST_NODE = 20


def install() -> None:
    npm = shutil.which("npm")
    if not npm or not shutil.which("node") or _major_version() < OLDEST_NODE:
        raise BuildError(
            f"Building Ash & Neon needs Node {OLDEST_NODE} or later, with npm: https://nodejs.org/"
        )
    with lock("npm"):
        if lacks_packages(ROOT):
            print("Installing npm packages into node_modules", flush=True)
            call(npm, "ci", "--include=dev", "--ignore-scripts", "--loglevel=error")


def lacks_packages(root: Path) -> bool:
    """Whether a package of the lock file is missing, or is there in another version."""
    for folder, locked in json.loads((root / "package-lock.json").read_bytes())["packages"].items():
        about = root / folder / "package.json"
        if about.exists():
            if json.loads(about.read_bytes()).get("version") != locked.get("version"):
                return True
        elif not locked.get("optional"):  # those are for other systems
            return True
    return False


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
