import json
import lzma
import marshal
import subprocess
import zipfile

import pytest

from devtools import assets, bytecode, node
from devtools.build import preview_tags
from devtools.project import NODE_MODULES, ROOT, BuildError, write_tree


@pytest.fixture(scope="module", autouse=True)
def _npm_packages():
    node.install()


def test_the_sprite_holds_just_the_icons_asked_for():
    sprite = assets.sprite({"a.py": b'icon("x"), icon(\n    "dices"\n), lexicon("sun"), icon("x")'})
    assert sprite.count("<symbol") == 2
    assert 'id="i-x"' in sprite
    assert 'id="i-dices"' in sprite


def test_an_unknown_icon_fails_the_build_by_name():
    with pytest.raises(BuildError, match=r"a\.py asks for the icon 'd21'"):
        assets.sprite({"a.py": b'icon("d21")'})


def test_the_outside_modules_are_those_that_import_statements_name():
    source = b"""
from collections import deque
from urllib import parse
from ashneon.core import words
import js

def restore(data):
    import csv
"""
    assert bytecode.imported_by({"a.py": source}) == [
        "collections",
        "csv",
        "urllib",
        "urllib.parse",
    ]


@pytest.mark.slow
def test_the_standard_library_has_what_is_imported_late_and_no_more(site):
    (zipped,) = site.glob("assets/stdlib-*")
    pack = zipfile.Path(zipped, "stdlib.pack").read_bytes()
    shipped = {name.removesuffix(".pyc") for name in marshal.loads(lzma.decompress(pack))}
    # By Counter.most_common, by a traceback's colours, by Pyodide's JavaScript, and by str.decode.
    assert {"heapq", "_colorize", "pyodide/code", "encodings/utf_8_sig"} <= shipped
    assert not {"asyncio/__init__", "argparse", "modulefinder", "difflib"} & shipped


@pytest.mark.parametrize(
    ("file", "renamed"),
    [("pyodide.asm.mjs", "getPyEMTrampolinePtr"), ("pyodide.mjs", "WebAssembly.compile")],
)
def test_a_pyodide_that_cannot_be_guarded_for_ios_fails_the_build(file, renamed):
    script = f"""
        import {{ text }} from "node:stream/consumers";
        import {{ patched }} from "{(node.SCRIPTS / "patches.js").as_uri()}";
        console.log(patched("{file}", await text(process.stdin)));"""

    def patch(source):
        command = ["node", "--input-type=module", "--eval", script]
        return subprocess.run(command, input=source, capture_output=True, encoding="utf-8")

    source = (NODE_MODULES / "pyodide" / file).read_text("utf-8")
    assert "if(ashneonBoot.onIos)return" in patch(source).stdout
    upgraded = patch(source.replace(renamed, "somethingElse"))
    assert upgraded.returncode
    assert "that keeps iOS off the WebAssembly GC" in upgraded.stderr


def test_a_stub_that_replaces_nothing_fails_the_build():
    script = f"""
        import {{ build }} from "esbuild";
        import {{ trimPyScript }} from "{(node.SCRIPTS / "patches.js").as_uri()}";
        const plugins = [trimPyScript({{ "js/ios.js": "", "js/moved.js": "" }})];
        await build({{ entryPoints: ["static/js/ios.js"], write: false, plugins }});"""
    command = ["node", "--input-type=module", "--eval", script]
    result = subprocess.run(command, capture_output=True, encoding="utf-8", cwd=ROOT)
    assert result.returncode
    assert "no longer loads js/moved.js" in result.stderr
    assert "js/ios.js:" not in result.stderr


def test_the_preview_picture_has_a_whole_address_or_none():
    assert '"https://example.org/dice/preview.png"' in preview_tags("https://example.org/dice/")
    assert preview_tags("") == ""
    with pytest.raises(BuildError, match="must start with https://"):
        preview_tags("example.org")


def test_building_without_node_says_so(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(BuildError, match="needs Node 20 or later"):
        node.install()


def test_packages_are_installed_when_one_is_missing_or_of_another_version(tmp_path):
    locked = {"node_modules/a": {"version": "2"}, "node_modules/b": {"optional": True}}
    write_tree(tmp_path, {"package-lock.json": json.dumps({"packages": locked}).encode()})
    assert node.lacks_packages(tmp_path)
    write_tree(tmp_path, {"node_modules/a/package.json": b'{"version": "1"}'})
    assert node.lacks_packages(tmp_path)
    write_tree(tmp_path, {"node_modules/a/package.json": b'{"version": "2"}'})
    assert not node.lacks_packages(tmp_path)
