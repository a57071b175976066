"""Shipped in stdlib.zip. It imports from packs, which devtools/bytecode.py writes.

A pack is a marshalled dict of files by path, compressed whole with xz.
"""

import _lzma
import marshal
import os
import sys
import zipimport
from _frozen_importlib import ModuleSpec  # importlib.machinery is itself in a pack
from types import ModuleType

PYC_HEADER = 16
ROOT = os.getcwd()

_bytecode: dict[str, bytes] = {}
_data: dict[str, bytes] = {}


def _unpack(pack: bytes) -> None:
    for name, content in marshal.loads(_lzma.LZMADecompressor().decompress(pack)).items():
        (_bytecode if name.endswith(".pyc") else _data)[name] = content


class Importer:
    def find_spec(self, name: str, *_where: object) -> ModuleSpec | None:
        stem = name.replace(".", "/")
        is_package = f"{stem}/__init__.pyc" in _bytecode
        path = f"{stem}/__init__.pyc" if is_package else f"{stem}.pyc"
        if path not in _bytecode:
            return None
        spec = ModuleSpec(name, self, origin=f"{ROOT}/{path}", loader_state=path)  # type: ignore[arg-type]
        spec.has_location = True
        if is_package:
            spec.submodule_search_locations = [f"{ROOT}/{stem}"]
        return spec

    def create_module(self, _spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        assert module.__spec__ is not None
        path = module.__spec__.loader_state
        exec(marshal.loads(memoryview(_bytecode[path])[PYC_HEADER:]), vars(module))
        del _bytecode[path]  # or the memory snapshot would hold it twice


def install() -> None:
    """Take in the standard library's pack."""
    if not __file__.endswith(".pyc"):
        return  # the build is running Python from its source
    stdlib = zipimport.zipimporter(os.path.dirname(__file__))
    _unpack(stdlib.get_data("stdlib.pack"))
    sys.meta_path.insert(2, Importer())  # after the built-in and the frozen modules


def add_app() -> None:
    """Its pack arrives while Python starts, and interpreter.js has written it."""
    with open("app.pack", "rb") as app:
        _unpack(app.read())
    os.remove("app.pack")


def write_data() -> None:
    """Files are kept outside Python's memory, so a start from a snapshot writes them again."""
    for name, content in _data.items():
        os.makedirs(os.path.dirname(name), exist_ok=True)
        with open(name, "wb") as file:
            file.write(content)


def import_all(*packages: str) -> None:
    """Import every module in these packages that has not been imported yet."""
    folders = tuple(f"{name.replace('.', '/')}/" for name in packages)
    for path in [path for path in _bytecode if path.startswith(folders)]:
        __import__(path.removesuffix(".pyc").removesuffix("/__init__").replace("/", "."))
