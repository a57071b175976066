"""The works of others that a build holds, for licences.txt and the About screen."""

import json
from email.parser import HeaderParser
from pathlib import Path
from typing import NamedTuple

from devtools import bytecode
from devtools.project import STATIC

# The runtime has no list of its parts, so each is known by a text that only it contains.
IN_RUNTIME = {
    "Python": ("PSF-2.0", b"PYTHONHOME"),
    "Emscripten": ("MIT", b"emscripten_"),
    "musl": ("MIT", b"Illegal byte sequence"),
    "bzip2": ("bzip2-1.0.6", b"libbzip2"),
    "Expat": ("MIT", b"XML_ERROR_"),
    "HACL": ("MIT", b"Hacl_"),
    "libffi": ("MIT", b"ffi_prep_cif"),
    "libmpdec": ("BSD-2-Clause", b"mpd_setminalloc"),
    "mimalloc": ("MIT", b"mimalloc: "),
    "zlib": ("Zlib", b"incorrect header check"),
    "zstd": ("BSD-3-Clause", b"ZSTD_c_"),
}
MODIFIED = {
    "pyodide": "Modified: unused code is left out of its WebAssembly, and its scripts are patched.",
    "@pyscript/core": "Modified: it is patched, and the parts that go unused are stubs.",
}
HOW = "The changes are made by py/devtools/node/ in the source of Ash & Neon."


class Work(NamedTuple):
    name: str
    licence: str
    text: str
    modified: bool = False


def works(packages: set[Path], runtime: bytes) -> list[Work]:
    """`packages` are the folders of the npm packages that went into the site."""
    found = [
        Work(name, licence, _kept_text(name))
        for name, (licence, sign) in IN_RUNTIME.items()
        if sign in runtime
    ]
    found += map(_npm_work, packages)
    found += map(_python_work, bytecode.libraries().glob("*.dist-info"))
    return sorted(found, key=lambda work: work.name.lower().lstrip("@"))


def _kept_text(name: str) -> str:
    return (STATIC / "licences" / f"{name}.txt").read_text("utf-8")


def _npm_work(package: Path) -> Work:
    about = json.loads((package / "package.json").read_bytes())
    name, licence = about["name"], about["license"].strip("()")
    files = sorted(path for path in package.iterdir() if path.name.upper().startswith("LICEN"))
    text = "\n".join(path.read_text("utf-8") for path in files) or f"Licence: {licence}"
    if name == "pyodide":  # its package comes without the text
        text = _kept_text("Pyodide")
    if name in MODIFIED:
        text = f"{MODIFIED[name]}\n{HOW}\n\n{text}"
    return Work(f"{name} {about['version']}", licence, text, name in MODIFIED)


def _python_work(wheel: Path) -> Work:
    about = HeaderParser().parsestr((wheel / "METADATA").read_text("utf-8"))
    text = "\n".join(path.read_text("utf-8") for path in sorted(wheel.rglob("LICEN*")))
    licence = about["License-Expression"] or about["License"]
    return Work(f"{about['Name']} {about['Version']}", licence, text)


def licences_file(shipped: list[Work]) -> bytes:
    rule = "=" * 78
    sections = [f"{rule}\n{work.name}\n{rule}\n\n{work.text.strip()}\n" for work in shipped]
    # The byte order mark tells browsers the encoding on hosts that do not.
    return "\n".join(["Ash & Neon ships the following works.\n", *sections]).encode("utf-8-sig")


def shipped_module(shipped: list[Work]) -> bytes:
    """It takes the place of ashneon/app/device/shipped.py."""
    listed = tuple((each.name, each.licence, each.modified) for each in shipped)
    return f"WORKS = {listed!r}\n".encode()
