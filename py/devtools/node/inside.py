"""Runs inside Pyodide at build time. It reads /in and /libraries, and writes /out."""

import ast
import codecs
import importlib
import importlib.util
import marshal
import sys
import zipimport
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from types import ModuleType

STDLIB = f"/lib/python{sys.version_info.major}{sys.version_info.minor}.zip"
UNCHECKED_HASH = b"\x01\0\0\0" + bytes(8)
COMMAND_LINES = {"main", "_main", "test", "_test"}
# Of the modules that sitecustomize.py defers, these are left out unless the app asks for them.
ON_REQUEST = {"asyncio", "pyodide._package_loader", "pyodide.webloop", "pyscript"}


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


def late_imports(source: bytes, names: list[str]) -> Iterator[str]:
    """What a module imports only when called: in its private functions, and in those named."""
    for function in ast.walk(ast.parse(source)):
        if not isinstance(function, ast.FunctionDef) or function.name in COMMAND_LINES:
            continue
        if function.name.startswith("_") or function.name in names:
            for node in ast.walk(function):
                if isinstance(node, ast.Import):
                    yield from (alias.name for alias in node.names)
                elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
                    yield node.module


def origin(module: ModuleType) -> tuple[str, bytes] | None:
    """A module's path in its library, and its content."""
    path = getattr(getattr(module, "__spec__", None), "origin", None)
    if isinstance(path, str) and path.startswith(STDLIB):
        name = path.removeprefix(STDLIB + "/")
        return name, zipimport.zipimporter(STDLIB).get_data(name)
    if isinstance(path, str) and path.startswith("/libraries/"):
        return path.removeprefix("/libraries/"), Path(path).read_bytes()
    return None  # built into the interpreter, or made by JavaScript


def load(name: str) -> ModuleType:
    """Import a module, even one that is deferred."""
    hasattr(importlib.import_module(name), "anything")
    return sys.modules[name]


def trim(used: list[str], encodings: list[str], names: list[str]) -> None:
    """Compile every module that Pyodide and the modules in `used` load, early or late."""
    sys.dont_write_bytecode = True
    sys.path.append("/libraries")
    late: list[str] = []
    for name in used:
        if found := origin(load(name)):
            late += late_imports(found[1], names)
    deferred = {name for name, module in sys.modules.items() if type(module).__name__ == "Deferred"}
    for name in [*late, *sorted(deferred - ON_REQUEST)]:
        with suppress(ImportError):
            load(name)
    for name in encodings:
        codecs.lookup(name)

    for module in list(sys.modules.values()):
        if (found := origin(module)) and found[0].endswith(".py"):
            name, content = found
            write_bytecode(content, name, Path("/out", name + "c"))


def east_asian_tables() -> list[tuple[int, int]]:
    """Where the tables of the Chinese, Japanese and Korean codecs lie in memory.

    The structures are those of CPython's Modules/cjkcodecs/cjkcodecs.h.
    """
    import ctypes

    class Row(ctypes.Structure):
        _fields_ = (("map", ctypes.c_size_t), ("bottom", ctypes.c_uint8), ("top", ctypes.c_uint8))

    class Map(ctypes.Structure):
        _fields_ = (("charset", ctypes.c_char_p), ("indexes", ctypes.c_size_t * 2))

    pointer = ctypes.pythonapi.PyCapsule_GetPointer
    pointer.argtypes, pointer.restype = (ctypes.py_object, ctypes.c_char_p), ctypes.c_size_t
    ranges = []
    for region in ("cn", "hk", "jp", "kr", "tw"):
        for name, capsule in vars(importlib.import_module(f"_codecs_{region}")).items():
            if not name.startswith("__map_") or name.endswith("_pair"):  # pairs have no rows
                continue
            found = Map.from_address(pointer(capsule, b"multibytecodec.map"))
            if name != f"__map_{found.charset.decode()}":
                raise RuntimeError("The codecs have changed: mend east_asian_tables in inside.py.")
            for index in filter(None, found.indexes):
                rows = (Row * 256).from_address(index)
                ranges += [(r.map, r.map + 2 * (r.top - r.bottom + 1)) for r in rows if r.map]
    return ranges
