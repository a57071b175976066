"""Shipped in stdlib.zip, where Python runs it before anything else.

Pyodide, PyScript and our libraries import these modules at every start, and the app seldom or
never calls them. Each stands in `sys.modules` as a shell that loads the real one on first use.
"""

import gc
import sys
from types import ModuleType

import packed  # type: ignore[import-not-found]

gc.disable()  # starting makes little garbage; main.py turns collection back on
packed.install()


class Deferred(ModuleType):
    def __getattr__(self, name: str) -> object:
        module = self.__name__
        if name.startswith("__") and not (name == "__path__" and module in ("asyncio", "pyscript")):
            raise AttributeError(name)  # the import system's probing is not a use
        if sys.modules.get(module) is self:
            del sys.modules[module]
            __import__(module)
            if module == "asyncio":
                Deferred.__getattr__(webloop, "_initialize_event_loop")()  # type: ignore[operator]
        return getattr(sys.modules[module], name)


class Folder:
    """In place of a `Path`, which is slow to import. Pyodide only turns these into text."""

    def __init__(self, path: str) -> None:
        self._path = path

    def __str__(self) -> str:
        return self._path


def defer(module: str, *functions: str, **values: object) -> Deferred:
    """`functions` and `values` are what others take from the module while they start."""
    shell = sys.modules[module] = Deferred(module)

    def forward(name: str) -> object:
        return lambda *given, **named: shell.__getattr__(name)(*given, **named)  # type: ignore[operator]

    vars(shell).update({name: forward(name) for name in functions}, **values)
    return shell


defer("_colorize")
defer("asyncio", "get_event_loop")
defer("base64")
defer("hmac", "compare_digest")
defer("ipaddress")
defer("msgspec._json_schema", "schema", "schema_components")
defer("msgspec.inspect")
defer("msgspec.toml")
defer("msgspec.yaml")
defer("pyscript")
defer(
    "pyodide._package_loader",
    SITE_PACKAGES=Folder("/lib/python{}.{}/site-packages".format(*sys.version_info)),
    DSO_DIR=Folder("/usr/lib"),
    init_loaded_packages=lambda: None,
)
webloop = defer("pyodide.webloop", _initialize_event_loop=lambda: None)
