"""Build the site: static files that work under any path of any host."""

import argparse
import json
import os
import re
import shutil
import tomllib
import zipfile
from html import escape
from pathlib import Path, PurePosixPath
from string import Template

from ashneon.app import shell
from ashneon.app.prerender import home_html
from ashneon.core.words import LANGUAGES, SOURCE_LANGUAGE, set_language
from ashneon.serve import header_rules
from devtools import assets, bytecode, node, notices, words
from devtools.project import DIST, ROOT, STATIC, BuildError, Files, archive, digest, write_tree

# The large files, whose bytes the first visit's progress bar counts.
DOWNLOADS = ("pyodide.asm.wasm", "msgspec.wasm", "stdlib.zip", "app.pack")
# Only chat apps fetch it, so it is no part of the offline copy.
PREVIEW = "preview.png"


def project_version() -> str:
    return str(tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["version"])


def _hashed(name: str, content: bytes) -> str:
    path = PurePosixPath(name)
    if path.suffix == ".woff2":  # esbuild has named these, in the style sheet too
        return f"assets/{name}"
    suffix = ".bin" if path.suffix in (".zip", ".pack") else path.suffix  # which every host serves
    return f"assets/{path.stem}-{digest(content)}{suffix}"


def _pyscript_config(urls: dict[str, str]) -> str:
    config = tomllib.loads((ROOT / "pyscript.toml").read_text("utf-8"))
    return json.dumps(config | {"interpreter": "./" + urls[Path(config["interpreter"]).name]})


def preview_tags(address: str) -> str:
    """Chat apps take only the picture's whole address, so without the site's there is none."""
    if not address:
        return ""
    if not re.match(r"https?://[^/]", address):
        raise BuildError(f"URL must start with https:// or http://, and it is {address!r}.")
    picture = escape(f"{address.rstrip('/')}/{PREVIEW}")
    return (
        f'<meta property="og:image" content="{picture}">'
        '<meta property="og:image:width" content="1200">'
        '<meta property="og:image:height" content="630">'
        '<meta name="twitter:card" content="summary_large_image">'
    )


def _font_preloads(urls: dict[str, str]) -> str:
    """So that the first screen is laid out once, in its own fonts."""
    basic = sorted(url for url in urls.values() if re.search(r"-latin-\d.*\.woff2$", url))
    return "".join(f'<link rel="preload" as="font" crossorigin href="{url}">' for url in basic)


def _screens() -> dict[str, str]:
    boot, home = [], []
    for code in LANGUAGES:
        set_language(code)
        boot.append(str(shell.boot_screen()))
        home.append(f'<template id="home-{code}">{home_html(code)}</template>')
    set_language(SOURCE_LANGUAGE)
    return {"boot_screen": "".join(boot), "home_screens": "".join(home)}


def site_files(sources: Files) -> Files:
    """Every file of the site that runs these Python sources."""
    bundled, packages = assets.bundle()
    worker = bundled.pop("sw.js")
    icons = {path.name: path.read_bytes() for path in STATIC.glob("icons/*.png")}
    preview = icons.pop(PREVIEW)
    runtime = (bytecode.runtime() / "pyodide.asm.wasm").read_bytes()
    shipped = notices.works(packages | {assets.LUCIDE}, runtime)
    sources = sources | {"ashneon/app/device/shipped.py": notices.shipped_module(shipped)}
    named = bundled | icons | bytecode.python_files(sources) | {"pyodide.asm.wasm": runtime}
    urls = {name: _hashed(name, content) for name, content in named.items()}
    files = {urls[name]: content for name, content in named.items()}

    manifest = json.loads((STATIC / "manifest.webmanifest").read_bytes())
    for icon in manifest["icons"]:
        icon["src"] = urls[icon["src"]]
    files["manifest.webmanifest"] = json.dumps(manifest).encode()
    files["licences.txt"] = notices.licences_file(shipped)

    boot_files = {
        "urls": {name: urls[name] for name in sorted(urls) if name.endswith((".js", *DOWNLOADS))},
        "sizes": {name: len(named[name]) for name in DOWNLOADS},
        "languages": list(LANGUAGES),
    }
    attributes = {
        "boot": urls["boot.js"],
        "config": _pyscript_config(urls),
        "description": manifest["description"],
        "files": json.dumps(boot_files),
        "icon": urls["icon-48.png"],
        "styles": urls["styles.css"],
        "touch_icon": urls["icon-192.png"],
    }
    fields = {name: escape(value) for name, value in attributes.items()}
    fields |= _screens() | {"sprite": assets.sprite(sources), "fonts": _font_preloads(urls)}
    fields["preview"] = preview_tags(os.environ.get("URL", ""))  # Netlify sets it for its builds
    page = Template((ROOT / "index.html").read_text("utf-8"))
    content = [page.safe_substitute(fields).encode(), worker, *map(files.get, sorted(files))]
    version = f"{project_version()}+{digest(*filter(None, content))[:7]}"
    files["index.html"] = page.substitute(fields, version=version).encode()

    offline = [{"url": "./", "revision": version}] + [
        {"url": name, "revision": None if name.startswith("assets/") else digest(files[name])}
        for name in sorted(files)
        if name != "index.html"
    ]
    release = json.dumps({"version": version, "files": offline})
    return files | {"sw.js": f"const RELEASE = {release};\n".encode() + worker, PREVIEW: preview}


def _headers_file() -> bytes:
    """netlify.toml's headers in the form that Netlify reads from a dropped folder."""
    lines = []
    for rule in header_rules():
        lines += [rule["for"], *(f"  {name}: {value}" for name, value in rule["values"].items())]
    return "\n".join([*lines, ""]).encode()


def build(target: Path = DIST) -> Files:
    node.install()
    words.require_complete(words.compile_catalogues())
    files = site_files(bytecode.app_sources())
    shutil.rmtree(target, ignore_errors=True)
    write_tree(target, files)
    return files


def main() -> None:
    parser = argparse.ArgumentParser(prog="./run build", description=__doc__)
    parser.add_argument("--zip", action="store_true", help="also leave a zip of it in build/")
    options = parser.parse_args()
    files = build()
    print("Built dist/")
    if options.zip:
        name = f"build/ash-and-neon-{project_version()}.zip"
        files["_headers"] = _headers_file()
        write_tree(ROOT, {name: archive(files, zipfile.ZIP_DEFLATED)})
        print(f"Packed it as {name}")
        if not os.environ.get("URL"):
            print("Links to it will show no picture in chats; docs/hosting.md says how to add it.")


if __name__ == "__main__":
    main()
