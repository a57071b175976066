"""Runs inside Pyodide at build time. It reads /in and /libraries, and writes /out."""

import ast
import importlib.util
import marshal
import sys
from contextlib import suppress
from importlib.machinery import FrozenImporter
from modulefinder import ModuleFinder
from pathlib import Path

UNCHECKED_HASH = b"\x01\0\0\0" + bytes(8)
# Libraries name these for command lines, prompts and self-tests, for other systems, or for features
# that need a network or a process. Each is shipped only if it is really imported.
ON_REQUEST = {
    *("argparse", "doctest", "getopt", "pdb", "pydoc", "statistics", "tracemalloc", "unittest"),
    *("_pyrepl", "code", "pkgutil", "rlcompleter", "signal", "urllib.error"),
    *("_pydatetime", "_pydecimal", "ctypes", "platform", "sysconfig", "tomllib"),
    *("email", "http", "socket", "subprocess", "threading", "urllib.request"),
    *("importlib.metadata", "importlib.readers", "importlib.resources", "zipfile"),
    *("logging", "pickle", "shutil", "tempfile"),
    *("asyncio", "pyodide._package_loader", "pyodide.webloop", "pyscript"),
}
# The interpreter has the first two inside it, under other names. Only this script needs the rest.
NOT_SHIPPED = {"importlib._bootstrap", "importlib._bootstrap_external", "__main__", "modulefinder"}


def without_signatures(tree: ast.Module) -> ast.Module:
    """Python 3.14 compiles each function's annotations into a function, which nothing calls."""
    for node in ast.walk(tree):
        if isinstance(node, ast.FunctionDef):
            node.returns = None
        elif isinstance(node, ast.arg):
            node.annotation = None
    return tree


def write_bytecode(source: bytes | ast.Module, name: str, target: Path) -> None:
    # Level 2 drops docstrings and assertions. Pyodide reads its own docstrings as it starts.
    optimize = 0 if name.startswith(("pyodide/", "_pyodide/")) else 2
    code = compile(source, name, "exec", dont_inherit=True, optimize=optimize)
    target.parent.mkdir(parents=True, exist_ok=True)
    target.write_bytes(importlib.util.MAGIC_NUMBER + UNCHECKED_HASH + marshal.dumps(code))


def compile_app(targets: dict[str, str]) -> None:
    for name, target in targets.items():
        tree = ast.parse(Path("/in", name).read_bytes(), name)
        write_bytecode(without_signatures(tree), name, Path("/out", target))


def loaded_by(used: list[str]) -> set[str]:
    """What Python holds after importing these, which includes what Pyodide and C code import."""
    sys.dont_write_bytecode = True
    sys.path.append("/libraries")
    for name in used:
        hasattr(importlib.import_module(name), "anything")  # loads one that is deferred
    deferred = {name for name, module in sys.modules.items() if type(module).__name__ == "Deferred"}
    return set(sys.modules) - (deferred & ON_REQUEST) - NOT_SHIPPED


def compile_libraries(used: list[str]) -> None:
    """Compile the modules that are loaded, and those that their functions may import later."""
    loaded = loaded_by(used)
    finder = ModuleFinder(["/in", "/libraries"], excludes=[*ON_REQUEST - loaded, *NOT_SHIPPED])
    for name in sorted(loaded):
        with suppress(ImportError):  # JavaScript makes some, and they have no file
            finder.import_hook(name)
    for name, module in finder.modules.items():
        source = Path(vars(module)["__file__"] or "")
        if source.suffix == ".py" and not FrozenImporter.find_spec(name):
            path = "/".join(source.parts[2:])
            write_bytecode(source.read_bytes(), path, Path("/out", path + "c"))
