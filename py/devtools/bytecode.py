"""The Python that the browser gets, compiled ahead so that no phone has to compile it."""

import ast
import json
import lzma
import marshal
import re
import sys
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZIP_DEFLATED, ZipFile

from devtools import node
from devtools.project import (
    CACHE,
    NODE_MODULES,
    PACKAGE,
    ROOT,
    Files,
    archive,
    cached,
    call,
    digest,
    read_tree,
    write_tree,
)

OURS_IN_STDLIB = ("sitecustomize.py", "packed.py")
# Python needs these before it can read a pack.
UNPACKED = {"encodings/__init__", "encodings/aliases", "encodings/utf_8", "types"}
UNPACKED |= {name.removesuffix(".py") for name in OURS_IN_STDLIB}
# The dictionary is allocated in the browser's memory.
XZ = [{"id": lzma.FILTER_LZMA2, "preset": 6, "dict_size": 4 << 20, "pb": 0, "nice_len": 273}]
WHEELS = ["msgspec"]
HOST_ONLY = ("ashneon/serve.py", ".po", "/py.typed", ".pyc")
# Ours, or made by JavaScript at run time.
NOT_FILES = {"ashneon", "packed", "js", "pyodide_js", "polyscript", "_pyscript"}
# Python itself imports these by name: to report a fault or a warning, and for a text's encoding.
IMPLIED = ["linecache", "traceback", "warnings"]
IMPLIED += [f"encodings.{name}" for name in ("ascii", "latin_1", "utf_8_sig", "utf_16")]


def runtime_info() -> dict[str, str]:
    lock = json.loads((NODE_MODULES / "pyodide" / "pyodide-lock.json").read_bytes())
    return dict(lock["info"])


def _locks() -> list[bytes]:
    return [(ROOT / name).read_bytes() for name in ("package-lock.json", "requirements.lock")]


def _toolchain() -> list[bytes]:
    ours = [node.SCRIPTS / name for name in ("inside.py", "pyodide.js", *OURS_IN_STDLIB)]
    return _locks() + [path.read_bytes() for path in [Path(__file__), *ours]]


def libraries() -> Path:
    """The app's libraries as built for Pyodide, at the versions that the tests use."""
    info = runtime_info()
    lock = ROOT / "requirements.lock"

    def fetch(folder: Path) -> None:
        print("Fetching the browser's Python packages", flush=True)
        call(
            *(sys.executable, "-m", "pip", "install", "--quiet", "--disable-pip-version-check"),
            *("--no-deps", "--no-compile", "--only-binary=:all:", "--root-user-action=ignore"),
            *("--platform", f"pyemscripten_{info['abi_version']}_wasm32"),
            *("--python-version", info["python"], "--constraint", lock, "--target", folder),
            *WHEELS,
        )
        pyscript = node.run("pyscript-sources.js")
        write_tree(folder / "pyscript", {name: text.encode() for name, text in pyscript.items()})

    return cached("wheels", _locks(), fetch)


def extension() -> Path:
    """msgspec's compiled half, the only one that the libraries may have."""
    (found,) = libraries().rglob("*.so")
    return found


def runtime() -> Path:
    """A folder with Pyodide's WebAssembly and its script, less what the app cannot reach."""

    def make(folder: Path) -> None:
        print("Trimming Pyodide's WebAssembly", flush=True)
        node.run("runtime.js", folder=folder, extension=extension())

    scripts = [(node.SCRIPTS / name).read_bytes() for name in ("runtime.js", "shrink.js")]
    return cached("runtime", [*_locks(), *scripts], make)


def app_sources() -> Files:
    files = {f"ashneon/{name}": content for name, content in read_tree(PACKAGE).items()}
    files |= {name: (PACKAGE.parent / name).read_bytes() for name in ("main.py", "snapshot.py")}
    return {
        name: content
        for name, content in files.items()
        if not name.endswith(HOST_ONLY) and "/." not in name
    }


def _imports(tree: ast.AST) -> Iterator[str]:
    """The outside modules that import statements name."""
    for found in ast.walk(tree):
        named = []
        if isinstance(found, ast.Import):
            named = [alias.name for alias in found.names]
        elif isinstance(found, ast.ImportFrom) and found.module and not found.level:
            inner = {f"{found.module}.{alias.name}" for alias in found.names}
            named = [found.module, *(inner & _modules())]
        yield from (name for name in named if name.partition(".")[0] not in NOT_FILES)


def _stock_stdlib() -> Files:
    with ZipFile(NODE_MODULES / "pyodide" / "python_stdlib.zip") as stdlib:
        return {name: stdlib.read(name) for name in stdlib.namelist() if not name.endswith("/")}


@cache
def _modules() -> set[str]:
    """The name of every module that could be shipped."""
    paths = _stock_stdlib() | read_tree(libraries())
    return {re.sub(r"(/__init__)?\.py$", "", path).replace("/", ".") for path in paths}


def imported_by(sources: Files) -> list[str]:
    trees = [ast.parse(text, name) for name, text in sources.items() if name.endswith(".py")]
    return sorted({name for tree in trees for name in _imports(tree)})


def pack(files: Files) -> bytes:
    """What node/packed.py reads."""
    # Version 2 is the same in every Python, and does not vary with reference counts.
    return lzma.compress(marshal.dumps(dict(sorted(files.items())), 2), filters=XZ)


def _stdlib(sources: Files) -> bytes:
    """A zip of as much of the standard library and the others as these sources can reach."""
    used = imported_by(sources) + IMPLIED

    def make(folder: Path) -> None:
        print("Compiling the standard library", flush=True)
        with TemporaryDirectory() as given, TemporaryDirectory() as made:
            ours = {name: (node.SCRIPTS / name).read_bytes() for name in OURS_IN_STDLIB}
            stdlib = _stock_stdlib() | ours
            # Python starts from the zip, and modulefinder reads only folders.
            write_tree(Path(given), stdlib | {"stdlib.zip": archive(stdlib)})
            node.run(
                "pyodide.js",
                task="compile_libraries",
                stdlib=Path(given, "stdlib.zip"),
                mounts={"/in": given, "/libraries": libraries(), "/out": made},
                options={"used": used},
            )
            files = read_tree(Path(made))
        loose = {f"{name}.pyc": files.pop(f"{name}.pyc") for name in UNPACKED}
        zipped = archive(loose | {"stdlib.pack": pack(files)}, ZIP_DEFLATED)
        write_tree(folder, {"stdlib.zip": zipped})

    folder = cached("stdlib", [*_toolchain(), repr(used).encode()], make)
    return (folder / "stdlib.zip").read_bytes()


def _compiled(sources: Files) -> Files:
    store = cached("bytecode", _toolchain(), lambda _folder: None)
    targets = {
        name: digest(name.encode(), text) for name, text in sources.items() if name.endswith(".py")
    }
    missing = {name: target for name, target in targets.items() if not (store / target).exists()}
    if missing:
        with TemporaryDirectory() as given, TemporaryDirectory(dir=CACHE) as made:
            write_tree(Path(given), {name: sources[name] for name in missing})
            node.run(
                "pyodide.js",
                task="compile_app",
                mounts={"/in": given, "/out": made},
                options={"targets": missing},
            )
            # Each file enters the store whole, since another build may be reading there.
            for target in missing.values():
                Path(made, target).replace(store / target)
    data = {name: content for name, content in sources.items() if name not in targets}
    return data | {f"{name}c": (store / target).read_bytes() for name, target in targets.items()}


def python_files(sources: Files) -> Files:
    """Apart, so that a change to our code sends only app.pack again."""
    return {
        "stdlib.zip": _stdlib(sources),
        "app.pack": pack(_compiled(sources)),
        "msgspec.wasm": extension().read_bytes(),
    }
