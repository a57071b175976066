"""Elements for views: `h.p(".note", role="alert")["text"]`, with this module imported as `h`.

The notation is htpy's. An element becomes a string as soon as it has its children, which is far
quicker than building a tree and walking it.
"""

import functools
from collections.abc import Iterator
from html import escape

from ashneon.kit.markup import Markup, Node, drawn

Attribute = str | int | bool | None
"""`True` gives the bare name; `False` and `None` leave the attribute out."""


class Element:
    __slots__ = ("_end", "_start")

    def __init__(self, start: str, end: str) -> None:
        self._start = start
        self._end = end

    def __call__(self, classes: str = "", /, **attributes: Attribute) -> "Element":
        """`classes` is like ".panel.wide". In names, `class_` is class and `data_do` is data-do."""
        start = self._start + _classes(classes) if classes else self._start
        for name, value in attributes.items():
            if value is True:
                start += _spelt(name)
            elif value is not None and value is not False:
                start += f'{_spelt(name)}="{escape(str(value))}"'
        return Element(start, self._end)

    def __getitem__(self, children: Node) -> Markup:
        return Markup(f"{self._start}>{drawn(children)}{self._end}")

    def __iter__(self) -> Iterator[Markup]:
        """With no children it is a node too."""
        yield self[None]


@functools.cache
def _classes(dotted: str) -> str:
    return f' class="{escape(dotted.replace(".", " ").strip())}"'


@functools.cache
def _spelt(name: str) -> str:
    return " " + name.removesuffix("_").replace("_", "-")


def _paired(name: str) -> Element:
    return Element(f"<{name}", f"</{name}>")


a = _paired("a")
article = _paired("article")
aside = _paired("aside")
b = _paired("b")
button = _paired("button")
dd = _paired("dd")
details = _paired("details")
div = _paired("div")
dl = _paired("dl")
dt = _paired("dt")
footer = _paired("footer")
h1 = _paired("h1")
h2 = _paired("h2")
h3 = _paired("h3")
header = _paired("header")
i = _paired("i")
kbd = _paired("kbd")
label = _paired("label")
li = _paired("li")
nav = _paired("nav")
noscript = _paired("noscript")
ol = _paired("ol")
option = _paired("option")
p = _paired("p")
path = _paired("path")
pre = _paired("pre")
progress = _paired("progress")
s = _paired("s")
section = _paired("section")
select = _paired("select")
small = _paired("small")
span = _paired("span")
strong = _paired("strong")
summary = _paired("summary")
svg = _paired("svg")
table = _paired("table")
tbody = _paired("tbody")
td = _paired("td")
textarea = _paired("textarea")
th = _paired("th")
thead = _paired("thead")
tr = _paired("tr")
ul = _paired("ul")
video = _paired("video")
input = Element("<input", "")
