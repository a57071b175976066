"""Shipped in stdlib.zip. It imports from packs: each the bytecode of many modules in one file.

Looking for a file of each of 200 modules, and reading it, would be a tenth of the start.
"""

import marshal
import os
import sys
import zipimport
from _frozen_importlib import ModuleSpec  # importlib.machinery is itself in a pack
from types import ModuleType

PYC_HEADER = 16


class Pack:
    """A finder and a loader. `data` is a marshalled dict of .pyc files, by path under `root`."""

    def __init__(self, root: str, data: bytes) -> None:
        self._root = root
        self._files: dict[str, bytes] = marshal.loads(data)
        # After the built-in and the frozen modules.
        sys.meta_path.insert(2, self)

    def find_spec(self, name: str, *_where: object) -> ModuleSpec | None:
        stem = name.replace(".", "/")
        is_package = f"{stem}/__init__.pyc" in self._files
        path = f"{stem}/__init__.pyc" if is_package else f"{stem}.pyc"
        if path not in self._files:
            return None
        spec = ModuleSpec(name, self, origin=f"{self._root}/{path}", loader_state=path)  # type: ignore[arg-type]
        spec.has_location = True
        if is_package:
            spec.submodule_search_locations = [f"{self._root}/{stem}"]
        return spec

    def create_module(self, _spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        assert module.__spec__ is not None
        bytecode = memoryview(self._files[module.__spec__.loader_state])[PYC_HEADER:]
        exec(marshal.loads(bytecode), vars(module))


def add_stdlib() -> None:
    archive = os.path.dirname(__file__)
    Pack(archive, zipimport.zipimporter(archive).get_data("stdlib.pack"))


def add_unpacked() -> None:
    """The packs that PyScript has put in the working folder."""
    for name in os.listdir():
        if name.endswith(".pack"):
            with open(name, "rb") as file:
                Pack(os.getcwd(), file.read())
