"""Elements for views: `h.p(".note", role="alert")["text"]`, with this module imported as `h`.

The notation is htpy's. An element becomes a string as soon as it has its children, which is far
quicker than building a tree and walking it.
"""

import functools
from collections.abc import Iterator
from html import escape

from ashneon.kit.markup import Markup, Node, drawn

Attribute = str | float | bool | None
"""`True` gives the bare name; `False` and `None` leave the attribute out."""


class Element:
    __slots__ = ("_end", "_start")

    def __init__(self, start: str, end: str) -> None:
        self._start = start
        self._end = end

    @functools.lru_cache(maxsize=2048, typed=True)  # noqa: B019 (most tags are as on the last tap)
    def __call__(self, classes: str = "", /, **attributes: Attribute) -> "Element":
        """`classes` is like ".panel.wide". In names, `class_` is class and `data_do` is data-do."""
        start = self._start + _classes(classes) if classes else self._start
        for name, value in attributes.items():
            if value is True:
                start += _spelt(name)
            elif value is not None and value is not False:
                start += f"{_spelt(name)}={_quoted(str(value))}"
        return Element(start, self._end)

    def __getitem__(self, children: Node) -> Markup:
        return Markup(f"{self._start}>{drawn(children)}{self._end}")

    def __iter__(self) -> Iterator[Markup]:
        """With no children it is a node too."""
        yield self[None]


def _quoted(value: str) -> str:
    """An action is JSON, and escaping its every quote would add a third to a page."""
    if '"' not in value:
        return f'"{escape(value)}"'
    return "'" + escape(value, quote=False).replace("'", "&#x27;") + "'"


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
br = Element("<br", "")
button = _paired("button")
dd = _paired("dd")
details = _paired("details")
div = _paired("div")
dl = _paired("dl")
dt = _paired("dt")
figcaption = _paired("figcaption")
figure = _paired("figure")
footer = _paired("footer")
g = _paired("g")
h1 = _paired("h1")
h2 = _paired("h2")
h3 = _paired("h3")
header = _paired("header")
html = _paired("html")
i = _paired("i")
input = Element("<input", "")
kbd = _paired("kbd")
label = _paired("label")
li = _paired("li")
line = _paired("line")
main = _paired("main")
mark = _paired("mark")
meta = Element("<meta", "")
nav = _paired("nav")
noscript = _paired("noscript")
ol = _paired("ol")
option = _paired("option")
p = _paired("p")
path = _paired("path")
pre = _paired("pre")
progress = _paired("progress")
rect = _paired("rect")
s = _paired("s")
section = _paired("section")
select = _paired("select")
small = _paired("small")
span = _paired("span")
strong = _paired("strong")
style = _paired("style")
summary = _paired("summary")
svg = _paired("svg")
table = _paired("table")
tbody = _paired("tbody")
td = _paired("td")
text = _paired("text")
textarea = _paired("textarea")
th = _paired("th")
thead = _paired("thead")
time = _paired("time")
title = _paired("title")
tr = _paired("tr")
ul = _paired("ul")
use = _paired("use")
video = _paired("video")
