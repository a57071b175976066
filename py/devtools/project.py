"""Where the project's parts are, and the file handling that the build steps share."""

import hashlib
import io
import subprocess
import zipfile
from collections.abc import Callable, Iterable
from pathlib import Path
from tempfile import TemporaryDirectory

from filelock import FileLock

Files = dict[str, bytes]  # content by relative path

ROOT = Path(__file__).resolve().parents[2]
PACKAGE = ROOT / "py" / "ashneon"
STATIC = ROOT / "static"
NODE_MODULES = ROOT / "node_modules"
CACHE = ROOT / ".build"
DIST = ROOT / "dist"


class BuildError(SystemExit):
    """Ends the command with a message for whoever ran it, and no traceback."""


def digest(*parts: bytes) -> str:
    """A short name for some content."""
    whole = hashlib.sha256()
    for part in parts:
        whole.update(hashlib.sha256(part).digest())
    return whole.hexdigest()[:10]


def lock(name: str) -> FileLock:
    """Keeps builds that run at once from doing the same step together."""
    CACHE.mkdir(exist_ok=True)
    return FileLock(CACHE / f"{name}.lock")


def cached(name: str, inputs: Iterable[bytes], make: Callable[[Path], object]) -> Path:
    """A folder that `make` fills, once for each set of inputs."""
    folder = CACHE / f"{name}-{digest(*inputs)}"
    with lock(folder.name):
        if not folder.exists():
            with TemporaryDirectory(dir=CACHE) as scratch:
                draft = Path(scratch, name)
                draft.mkdir()
                make(draft)
                draft.rename(folder)
    return folder


def read_tree(folder: Path) -> Files:
    paths = sorted(path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def write_tree(folder: Path, files: Files) -> None:
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)


def archive(files: Files, compression: int = zipfile.ZIP_STORED) -> bytes:
    """A zip with no dates in it, so that the same files always give the same bytes."""
    result = io.BytesIO()
    with zipfile.ZipFile(result, "w") as target:
        for name in sorted(files):
            entry = zipfile.ZipInfo(name)
            entry.external_attr = 0o100644 << 16
            target.writestr(entry, files[name], compression)
    return result.getvalue()


def call(*command: str | Path) -> None:
    if subprocess.call(command, cwd=ROOT):
        raise BuildError(f"This failed, for the reason above: {' '.join(map(str, command))}")
