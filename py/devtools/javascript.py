"""Check the style and the types of all JavaScript but the files that biome.json leaves out."""

import json
import re
import subprocess
from pathlib import Path

from devtools import node
from devtools.project import NODE_MODULES, ROOT, BuildError

BIOME = ("@biomejs/biome/bin/biome", "check", "--error-on-warnings", "--colors=off")
TSC = ("typescript/bin/tsc", "--pretty", "false")


def _complaints(root: Path, tool: str, *arguments: str) -> str:
    command = ["node", str(NODE_MODULES / tool), *arguments]
    result = subprocess.run(command, cwd=root, capture_output=True, encoding="utf-8")
    if not result.returncode:
        return ""
    return result.stdout + result.stderr or f"{tool} ended with status {result.returncode}."


def faults(root: Path) -> str:
    patterns = json.loads((root / "biome.json").read_bytes())["files"]["includes"]
    exempt = tuple(f"{pattern[1:]}(" for pattern in patterns if pattern.startswith("!"))
    # tsc checks an excluded file once another imports it, so its reports are sorted out here.
    reports = re.split(r"(?m)^(?=\S)", _complaints(root, *TSC))
    types = "".join(report for report in reports if not report.startswith(exempt))
    return _complaints(root, *BIOME) + types


if __name__ == "__main__":
    node.install()
    if found := faults(ROOT):
        raise BuildError(found)
    print("The JavaScript is in order.")
