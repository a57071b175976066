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
    # For hints on a syntax error, for finding catalogues, for signing, and for other formats.
    *("difflib", "locale", "hashlib", "hmac"),
    *("msgspec._json_schema", "msgspec.inspect", "msgspec.toml", "msgspec.yaml"),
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


def on_fewer_lines(node: ast.AST, kept: type | tuple[type, ...], line: int = 1) -> None:
    """Move all that is inside a `kept` node to its first line, which a traceback then names.

    Bytecode notes every change of position, and those notes compress badly.
    """
    if isinstance(node, kept):
        line = vars(node)["lineno"]
    if hasattr(node, "lineno"):
        vars(node).update(lineno=line, end_lineno=line, col_offset=0, end_col_offset=0)
    for child in ast.iter_child_nodes(node):
        on_fewer_lines(child, kept, line)


def write_bytecode(source: ast.Module, name: str, target: Path) -> None:
    # Level 2 drops docstrings and assertions.
    code = compile(source, name, "exec", dont_inherit=True, optimize=2)
    target.parent.mkdir(parents=True, exist_ok=True)
    target.write_bytes(importlib.util.MAGIC_NUMBER + UNCHECKED_HASH + marshal.dumps(code))


def compile_app(targets: dict[str, str]) -> None:
    for name, target in targets.items():
        tree = ast.parse(Path("/in", name).read_bytes(), name)
        on_fewer_lines(tree, ast.stmt)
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
            tree = ast.parse(source.read_bytes(), path)
            on_fewer_lines(tree, (ast.FunctionDef, ast.AsyncFunctionDef))
            write_bytecode(tree, path, Path("/out", path + "c"))
