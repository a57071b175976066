"""Scripts, styles, fonts and icons."""

import base64
import json
import re
from pathlib import Path

from devtools import bytecode, node
from devtools.project import NODE_MODULES, ROOT, STATIC, BuildError, Files

FONTS = {
    "Atkinson Hyperlegible Next": (400, 700),
    "Barlow Condensed": (600,),
    "Special Elite": (400,),
    "Chakra Petch": (600,),
}
SUBSETS = ("latin-ext", "latin")
LUCIDE = NODE_MODULES / "lucide-static"


def _font_faces() -> list[str]:
    faces = []
    for family, weights in FONTS.items():
        slug = family.lower().replace(" ", "-")
        ranges = json.loads((NODE_MODULES / "@fontsource" / slug / "unicode.json").read_bytes())
        faces += [
            f"@font-face {{ font-family: '{family}'; font-weight: {weight}; font-display: swap;"
            f" src: url(@fontsource/{slug}/files/{slug}-{subset}-{weight}-normal.woff2);"
            f" unicode-range: {ranges[subset]} }}"
            for weight in weights
            for subset in SUBSETS
        ]
    return faces


def bundle() -> tuple[Files, set[Path]]:
    """The bundled files, and the npm packages that went into them."""
    css = STATIC / "css"
    sheets = [css / "app.css", css / "boot.css", *sorted(css.glob("games/*.css"))]
    styles = [f"@import './{sheet.relative_to(ROOT).as_posix()}';" for sheet in sheets]
    result = node.run(
        "bundle.js",
        styles="\n".join(styles + _font_faces()),
        runtime=bytecode.runtime(),
        runtimeInfo=bytecode.runtime_info(),
        extension=bytecode.extension().relative_to(bytecode.libraries()).as_posix(),
    )
    packages = {
        ROOT / found[0]
        for path in result["inputs"]
        if (found := re.match(r".*node_modules/(@[^/]+/)?[^/]+", path))
    }
    return {name: base64.b64decode(text) for name, text in result["files"].items()}, packages


def sprite(sources: Files) -> str:
    """The Lucide icons that the code asks for, as symbols."""
    symbols = {}
    for file, text in sources.items():
        for found in re.findall(rb'\bicon\(\s*"([^"]*)"', text):
            name = found.decode()
            drawing = LUCIDE / "icons" / f"{name}.svg"
            if not drawing.exists():
                raise BuildError(f"{file} asks for the icon {name!r}, which Lucide does not have.")
            shapes = re.split(r"</?svg[^>]*>", drawing.read_text("utf-8"))[1]
            shapes = re.sub(r"\s*\n\s*", "", shapes)
            # Fewer elements for each tap to draw. A path may begin with a relative move.
            shapes = re.sub(r'(?<=<path d=")[^"]*(?:" /><path d="[^"]*)+', _joined, shapes)
            symbols[name] = f'<symbol id="i-{name}" viewBox="0 0 24 24">{shapes}</symbol>'
    return f'<svg id="sprite" aria-hidden="true">{"".join(sorted(symbols.values()))}</svg>'


def _joined(paths: re.Match[str]) -> str:
    return paths[0].replace('" /><path d="', "M0 0")
